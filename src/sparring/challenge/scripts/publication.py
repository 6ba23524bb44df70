"""The script of a `publication` check: requests to a service, and the events that they put on a stream."""

from pydantic import JsonValue

from sparring.challenge.scenario import Exchange, Scenario
from sparring.records import Record


class Stepwise(Record):
    """A write that reaches Redis one round trip at a time. Its key and its event must appear together."""

    exchange: Exchange
    key: str


class Publication(Record):
    stream: str
    scenario: Scenario
    stepwise: Stepwise | None = None
    """Played after the scenario, with its headers."""
    events: tuple[dict[str, JsonValue], ...]
    """All that is published, in any order. Each has an `id`, and may come with further keys."""
    sequences: tuple[int, ...] = ()
    """The events' `sequence` numbers in ascending order, where a race decides which has which."""
