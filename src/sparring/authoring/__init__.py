"""All that a template's `generator.py` needs. See docs/authoring.md.

`Instance`, `Plan` and `Step` are here for annotations. What that page does not list of them is internal.
"""

from sparring.authoring.assembly import assemble
from sparring.authoring.checks import check, clock, overlapping, request
from sparring.challenge.instance import Instance
from sparring.challenge.plan import Plan
from sparring.challenge.scenario import Step

__all__ = ["Instance", "Plan", "Step", "assemble", "check", "clock", "overlapping", "request"]
