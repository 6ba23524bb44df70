"""One attack on one service: spends the budget, and confirms what it finds.

It goes only as far as each question needs, and takes up from there for the next.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count

from sparring.challenge.scripts.attack import MARK, Attack, Family
from sparring.challenge.seeds import Stream
from sparring.grading.drivers.attack import ideas
from sparring.grading.drivers.attack.aiming import aimed
from sparring.grading.drivers.attack.curl import curl
from sparring.grading.drivers.attack.learning import Learner
from sparring.grading.drivers.attack.oracle import Books
from sparring.grading.drivers.attack.probes import Maker, Probe, Trial, exporting, importing
from sparring.grading.drivers.attack.reading import Reading
from sparring.grading.drivers.attack.referee import Outcome, Referee
from sparring.grading.drivers.attack.shrinking import shrink
from sparring.grading.service import Service
from sparring.text import inert

PACK = 24
"""How many requests that stand alone share one import and one export."""
VALID_EVERY = 12
ADAPTING = 60
"""The requests that are kept for what replies suggest."""
MOST_WRECKS = 6
MOST_REPLAYS = 4
SHRINKING_TRIALS = 40
WRECK_COST = 20
"""A trial that brings the service down costs a restart, and perhaps a time-out."""


@dataclass(frozen=True)
class _Suspect:
    trial: Trial
    history: tuple[Trial, ...]
    """What the same process had been sent before it."""


class Campaign:
    def __init__(self, service: Service, attack: Attack, reading: Reading) -> None:
        self._service = service
        self._attack = attack
        self._make = Maker(attack.contract)
        self._learner = Learner(self._make, Stream(attack.seed))
        self._marks = count(1)
        self._sent = 0
        self._wrecks = 0
        self._fatal: set[str] = set()
        self._history: list[Trial] = []
        self._suspects: defaultdict[Family, deque[_Suspect]] = defaultdict(deque)
        self._outcomes = self._run(reading)

    @property
    def abandoned(self) -> bool:
        return self._wrecks >= MOST_WRECKS

    @property
    def spent(self) -> str:
        return f"{self._sent} requests"

    def confirmed(self, family: Family) -> str | None:
        """A break of this family that a freshly started service shows again, with the way to reproduce it."""
        suspects = self._suspects[family]
        for attempt in range(MOST_REPLAYS):
            while not suspects:
                if self.abandoned or next(self._outcomes, None) is None:
                    return None
            suspect = suspects.popleft()
            small = self._shrunk(suspect.trial, family)
            self._stop()
            if family in (outcome := self._play(small, MARK)).breaks:
                return self._account(outcome, family)
            if not attempt and (worn := self._worn_down(suspect, family)):
                return worn
        return None

    def _run(self, reading: Reading) -> Iterator[Outcome]:
        make, budget = self._make, self._attack.budget
        yield from map(self._try, chain(ideas.stories(make), ideas.races(make)))
        planned = chain(ideas.singles(make), aimed(make, reading))
        yield from self._in_packs(planned, budget - ADAPTING)
        yield from self._in_packs(iter(self._learner.next, None), self._sent + ADAPTING)

    def _in_packs(self, probes: Iterator[Probe], until: int) -> Iterator[Outcome]:
        unplayed: tuple[Probe, ...] = ()
        while pack := self._pack(unplayed, probes, min(PACK, until - self._sent)):
            outcome = self._try(self._make.trial(*pack))
            unplayed = tuple(pack[max(1, len(outcome.trial.steps)) :])
            yield outcome

    def _pack(self, unplayed: tuple[Probe, ...], probes: Iterator[Probe], size: int) -> list[Probe]:
        """It ends before its quantities could use up an allowance, which would hide the rest."""
        contract = self._attack.contract
        books = Books.opened(contract, tuple(contract.holdings))
        pack: list[Probe] = []
        total = 0
        for probe in chain(unplayed, probes) if size > 0 else ():
            # One request that brings the service down says as much as all its kin.
            pack.append(self._make.valid("ordinary use") if probe.aim in self._fatal else probe)
            if len(pack) > len(unplayed) and len(pack) % VALID_EVERY == VALID_EVERY - 1 and len(pack) < size:
                pack.append(self._make.valid("ordinary use"))
            if contract.allowance and (due := books.due(probe)).outcome == "serve":
                total += books.quantity(due.entry)
            if len(pack) >= size or (total > 2 * contract.quantity.high and len(pack) >= len(unplayed)):
                break
        return pack

    def _try(self, trial: Trial) -> Outcome:
        history = tuple(self._history)
        outcome = self._play(trial)
        played = outcome.trial
        self._sent += len(played.probes)
        for probe, answer in zip(played.steps, outcome.answers, strict=False):
            self._learner.observe(probe, answer)
        for family in outcome.breaks:
            self._suspects[family].append(_Suspect(played, history))
        if outcome.wrecked:
            self._wrecks += 1
            self._fatal.update(probe.aim for probe in played.probes[-1:])
        return outcome

    def _play(self, trial: Trial, mark: str = "") -> Outcome:
        mark = mark or f"{MARK[0]}{next(self._marks):04}"
        outcome = Referee(self._service, self._attack, trial, mark).play()
        self._history.append(outcome.trial)
        if outcome.wrecked:
            self._stop()
        return outcome

    def _stop(self) -> None:
        self._service.stop()
        self._history.clear()

    def _shrunk(self, trial: Trial, family: Family) -> Trial:
        left = SHRINKING_TRIALS

        def breaks(smaller: Trial) -> bool:
            nonlocal left
            if left <= 0:
                return False
            outcome = self._play(smaller)
            left -= WRECK_COST if outcome.wrecked else 1
            return family in outcome.breaks

        return shrink(self._attack.contract, trial, breaks)

    def _worn_down(self, suspect: _Suspect, family: Family) -> str | None:
        """A leak shows only after many requests.

        They are played twice over, since other checks may have begun the wear before the attack did.
        """
        self._stop()
        before = 0
        for trial in (*suspect.history, suspect.trial) * 2:
            outcome = self._play(trial)
            if family in outcome.breaks:
                return self._account(outcome, family, before)
            before += len(outcome.trial.probes)
        return None

    def _account(self, outcome: Outcome, family: Family, before: int = 0) -> str:
        contract, key, trial = self._attack.contract, self._attack.operator_key, outcome.trial
        lines = [curl(importing(contract, key, trial.roles)), *map(curl, trial.steps)]
        if trial.together:
            lines.append(" ".join(f"{curl(probe)} &" for probe in trial.together) + " wait")
        if outcome.read_back == family:
            lines.append(curl(exporting(contract, key)))
        aim = "".join(f" Aimed at {inert(probe.aim)}." for probe in trial.probes[-1:])
        where = f"after the attack's {before} earlier requests" if before else "on a fresh service"
        what = outcome.breaks[family].removesuffix(".")
        # The semicolons keep the commands apart where a page runs the lines together.
        return f"{what}.{aim} It happened again {where}, with:\n" + ";\n".join(lines)
