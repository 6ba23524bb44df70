from sparring.library.kit.model import Json
from sparring.library.kit.script import Script
from sparring.library.templates.time_traveler.domain.steps import change, misread_run, run_across


def probe(s: Script, zone: str) -> None:
    """A routine set for a time that the clocks show twice falls due the {{ REPEATED }} time."""
    run_across(s, zone, change(s, zone, forward=False))


def symptom(s: Script, zone: str) -> Json:
    return misread_run(s, zone, change(s, zone, forward=False))
