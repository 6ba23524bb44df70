"""What the store says about a suite: which instances have a score, and what has been spent on them."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from sparring.jobs.lineup import Pick
from sparring.store.db import Store
from sparring.store.rows import StoredMatch
from sparring.store.suites import suite_matches
from sparring.trace.events import ModelCall
from sparring.trace.spending import total


class Tally:
    def __init__(self, store: Store, name: str, picks: Sequence[Pick], *, calls_a_model: bool) -> None:
        self.name = name
        self.picks = picks
        self.calls_a_model = calls_a_model
        self.ended: dict[str, StoredMatch] = {}
        """By id: every match on these instances, of this run and of earlier ones."""
        self.scored: dict[str, StoredMatch] = {}
        """By instance: the first match to be scored."""
        self._store = store
        self._costs: list[float | None] = []
        wanted = {pick.hash for pick in picks}
        self._add(match for match in suite_matches(store, name) if match.instance_id in wanted)

    def look_again(self, instance_id: str) -> StoredMatch | None:
        """The match on this instance that has ended since the last look, if one has."""
        new = self._add(suite_matches(self._store, self.name, instance_id))
        return new[-1] if new else None

    @property
    def unscored(self) -> list[Pick]:
        return [pick for pick in self.picks if pick.hash not in self.scored]

    @property
    def cost(self) -> float | None:
        """Void and cancelled matches were paid for too. None is unknown."""
        return total([0.0, *self._costs])

    @property
    def typical_cost(self) -> float:
        return fmean([match.cost for match in self.scored.values() if match.cost] or [0.0])

    def _add(self, matches: Iterable[StoredMatch]) -> list[StoredMatch]:
        new = [match for match in matches if match.status != "live" and match.id not in self.ended]
        for match in new:
            self.ended[match.id] = match
            if self.calls_a_model and self._made_a_call(match):
                self._costs.append(match.cost)
            if match.status == "scored":
                self.scored.setdefault(match.instance_id, match)
        return new

    def _made_a_call(self, match: StoredMatch) -> bool:
        return match.tokens is not None or any(
            isinstance(event, ModelCall) for event in self._store.events(match.id)
        )
