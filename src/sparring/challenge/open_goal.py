"""An open goal: a counted cost that a contestant can bring lower than the reference did."""

from pydantic import JsonValue

from sparring.challenge.seeds import Stream
from sparring.records import Record

PLAIN = "plain"
"""The solution that is correct and makes no effort to be cheap. Its cost earns 0."""


class CostPart(Record):
    id: str
    title: str
    advice: str
    """How this part is brought down, and what that is traded against."""


class Draw(Record):
    """Which scenarios to play. A driver makes each from its script and one of these streams."""

    label: str
    scenarios: int

    def streams(self) -> list[Stream]:
        return [Stream("scenario", self.label, number) for number in range(1, self.scenarios + 1)]


class OpenGoal(Record):
    goal: str
    """One of the key's goals. It is judged at the finish, and no check is aimed at it."""
    unit: str
    """What a cost is counted in, in the plural."""
    parts: tuple[CostPart, ...]
    bound: str
    """How the bound is computed, and why it may be out of reach."""
    driver: str
    """It has `measure(script, stream, stage)`, which plays one scenario and returns an `Outcome`."""
    script: dict[str, JsonValue]
    graded: Draw
    practice: Draw
    requires: tuple[str, ...] = ()
    """Checks that must pass for the goal to earn anything."""
