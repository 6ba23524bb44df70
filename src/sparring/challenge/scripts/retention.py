"""The script of a `retention` check: a load, after which a service must hold no more than it did before."""

import json

from sparring.challenge.scenario import Exchange, Scenario
from sparring.records import Record

INSPECTOR_PORT = 9229
"""Where the runtime's start command must open Node's inspector."""
ROUND = "{round}"
FILLER = "{filler}"


class Load(Record):
    title: str
    """What is sent, as a failure words it: `accepted POST /orders`."""
    setup: Scenario
    exchanges: tuple[Exchange, ...]
    """One round. In its text `ROUND` stands for the round's number, and `FILLER` for the filler."""
    filler: str
    repeats: int
    """The filler is sent this many times over, so that a large body is stored as a small one."""
    warm_up: int
    """Rounds before the first reading, in which every cache with a limit fills."""
    rounds: int
    """Rounds from one reading to the next."""
    windows: int
    """Readings after the first."""
    census: bool = False
    """Whether objects are counted afterwards, which finds a leak that is too small to weigh."""

    def play(self, start: int, count: int) -> Scenario:
        filler = json.dumps(self.filler)[1:-1] * self.repeats
        texts = [exchange.model_dump_json() for exchange in self.exchanges]
        steps = (
            Exchange.model_validate_json(text.replace(ROUND, str(number)).replace(FILLER, filler))
            for number in range(start, start + count)
            for text in texts
        )
        return Scenario(headers=self.setup.headers, steps=tuple(steps))
