"""The script of a `held` check."""

from datetime import datetime

from pydantic import JsonValue

from sparring.challenge.scenario import Call, Scenario
from sparring.records import Record


class Crowd(Record):
    """One call more than the service may have in progress. Its vendor holds them until the clock moves."""

    calls: tuple[Call, ...]
    held_at: datetime
    released_at: datetime


class Held(Record):
    setup: Scenario
    crowds: tuple[Crowd, ...]
    refusal: JsonValue
    """One call of each crowd must get this at once, with 503. The others get 201 when they are released."""
