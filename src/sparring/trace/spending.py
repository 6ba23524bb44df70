"""What a trace's model calls used in all. A sum with a figure missing would understate, so it is unknown."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from sparring.trace.events import Event, ModelCall

N = TypeVar("N", int, float)


class Spending(NamedTuple):
    input_tokens: int | None
    cached_tokens: int | None
    output_tokens: int | None
    dollars: float | None

    @property
    def tokens(self) -> int | None:
        return total([self.input_tokens, self.output_tokens])


def spending(events: Iterable[Event]) -> Spending:
    calls = [event for event in events if isinstance(event, ModelCall)]
    if not calls:
        return Spending(None, None, None, None)
    calls = [call for call in calls if call.total] or calls
    return Spending(
        input_tokens=total([call.input_tokens for call in calls]),
        cached_tokens=total([call.cached_tokens for call in calls]),
        output_tokens=total([call.output_tokens for call in calls]),
        dollars=total([call.cost for call in calls]),
    )


def total(figures: Sequence[N | None]) -> N | None:
    return None if None in figures else sum(filter(None, figures))
