"""All that a template's `generator.py` needs. See docs/authoring.md."""

from sparring.authoring.assembly import assemble
from sparring.authoring.checks import check, clock, overlapping, request
from sparring.challenge.instance import Instance
from sparring.challenge.plan import Plan
from sparring.challenge.scenario import Step

__all__ = ["Instance", "Plan", "Step", "assemble", "check", "clock", "overlapping", "request"]
