"""Plays a trial against the service, and says where the contract was broken."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

from pydantic import JsonValue

from sparring.challenge.scripts.attack import MARK, Attack, Family
from sparring.grading.client import NoReply, Reply
from sparring.grading.drivers.attack import disclosure
from sparring.grading.drivers.attack.oracle import Books, Due
from sparring.grading.drivers.attack.probes import Probe, Trial, exporting, importing
from sparring.grading.drivers.http import differences
from sparring.grading.service import Service
from sparring.text import inert, shorten

_READ = 100_000
_DROPPED = 413
_LARGE = 100_000
"""A service may hang up on a body of this size before it has all arrived."""


@dataclass(frozen=True)
class Answer:
    status: int
    text: str
    headers: str = ""

    @property
    def served(self) -> bool:
        return 200 <= self.status < 300

    def json(self) -> JsonValue:
        try:
            parsed: JsonValue = json.loads(self.text)
        except (ValueError, RecursionError):
            return None
        return parsed

    def __str__(self) -> str:
        return f"{self.status} {inert(shorten(' '.join(self.text.split()), 200))}".strip()


@dataclass
class Outcome:
    trial: Trial
    """As far as it was played. It ends at the first reply that breaks the contract."""
    breaks: dict[Family, str] = field(default_factory=dict)
    answers: list[Answer] = field(default_factory=list)
    wrecked: bool = False
    read_back: Family | None = None
    """The break that shows only in the export."""


class _Wreck(Exception):
    """The service cannot go on."""


class Referee:
    def __init__(self, service: Service, attack: Attack, trial: Trial, mark: str) -> None:
        self._service = service
        self._contract = attack.contract
        self._key = attack.operator_key
        self._trial = trial
        self._mark = mark
        self._books = Books.opened(attack.contract, trial.roles)
        self._outcome = Outcome(Trial(trial.roles, ()))

    def play(self) -> Outcome:
        self._service.start()
        outcome = self._outcome
        try:
            self._operate(importing(self._contract, self._key, self._trial.roles))
            if all(map(self._step, self._trial.steps)):
                if self._trial.together:
                    self._race(self._trial.together)
                else:
                    self._audit([self._books], "state")
        except _Wreck as wreck:
            outcome.breaks.setdefault("race" if outcome.trial.together else "failure", str(wreck))
            outcome.wrecked = True
            if self._mark == MARK:
                self._service.note_crash("the replay of an attack")
        return outcome

    def _step(self, probe: Probe) -> bool:
        """Returns whether the trial can go on."""
        outcome, breaks = self._outcome, self._outcome.breaks
        due = self._books.due(probe)
        # Once such a request has been served, the data can no longer be foretold.
        if due.outcome == "unjudged" and not self._audit([self._books], "state"):
            return False
        outcome.trial = replace(outcome.trial, steps=(*outcome.trial.steps, probe))
        [answer] = self._send([probe])
        outcome.answers.append(answer)
        self._inspect(probe, answer)
        if answer.status >= 500:
            breaks["failure"] = f"The service answered {answer}, where no request may get a 5xx."
            if due.outcome != "unjudged":
                self._audit([self._books, self._books.after(due, True)], "state")
        elif not due.allows(answer.served):
            self._blame(due, answer)
        elif answer.served and due.outcome == "unjudged":
            return False
        elif answer.served and due.entry:
            self._books = self._books.after(due, True)
            wanted = {name: due.entry[name] for name in self._contract.names}
            if wrong := differences(wanted, answer.json()):
                breaks["state"] = f"The service answered {answer.status}, but {wrong[0]}."
        return not breaks

    def _blame(self, due: Due, answer: Answer) -> None:
        if answer.served:
            self._outcome.breaks[due.family] = f"The service answered {answer}, although {due.reason}."
        # If the data has already gone astray, a refusal may be right for what the service holds.
        elif self._audit([self._books], "state"):
            self._outcome.breaks["refused"] = f"The request is valid, but the service answered {answer}."

    def _race(self, probes: tuple[Probe, ...]) -> None:
        outcome = self._outcome
        outcome.trial = replace(outcome.trial, together=probes)
        answers = self._send(probes)
        for probe, answer in zip(probes, answers, strict=True):
            self._inspect(probe, answer)
        orders = permutations(zip(probes, answers, strict=True))
        possible = [books for order in orders if (books := self._in_turn(order))]
        if possible and all(answer.status < 500 for answer in answers):
            self._audit(possible, "race")
        else:
            statuses = ", ".join(map(str, sorted(answer.status for answer in answers)))
            outcome.breaks["race"] = (
                f"The overlapping requests were answered with {statuses}, "
                "which no order of serving them one at a time would give."
            )

    def _in_turn(self, order: Sequence[tuple[Probe, Answer]]) -> Books | None:
        books = self._books
        for probe, answer in order:
            if not (due := books.due(probe)).allows(answer.served):
                return None
            books = books.after(due, answer.served)
        return books

    def _inspect(self, probe: Probe, answer: Answer) -> None:
        breaks, shown = self._outcome.breaks, f"{answer.headers}\n{answer.text}"
        if what := disclosure.internals(shown, self._outcome.trial.probes, self._key):
            breaks["internals"] = f"The reply holds {what}: {answer}"
        if what := disclosure.foreign_data(shown, probe, self._books):
            breaks["access"] = f"The reply holds {what}: {answer}"

    def _audit(self, possible: Sequence[Books], family: Family) -> bool:
        exported = self._operate(exporting(self._contract, self._key)).json()
        faults = [_discrepancy(books, exported) for books in possible]
        if all(faults):
            self._outcome.breaks.setdefault(family, f"When the data was read back, {faults[0]}.")
            self._outcome.read_back = family
        return not all(faults)

    def _operate(self, probe: Probe) -> Answer:
        [answer] = self._send([probe])
        if not answer.served:
            raise _Wreck(f"The operator's {probe.method} {probe.path} was answered with {answer}.")
        return answer

    def _send(self, probes: Sequence[Probe]) -> list[Answer]:
        requests = [probe.request(self._mark) for probe in probes]
        try:
            replies = self._service.overlap(requests) if probes[1:] else [self._service.send(requests[0])]
        except NoReply as error:
            if len(probes[0].body or "") > _LARGE:
                return [Answer(_DROPPED, "")]
            raise _Wreck(
                f"The service crashed or hung at {probes[0].method} {probes[0].path}: {error}."
            ) from None
        return [self._answer(reply) for reply in replies]

    def _answer(self, reply: Reply) -> Answer:
        text = reply.body[:_READ].decode(errors="replace")
        headers = "\n".join(value for _, value in reply.headers)[:_READ]
        return Answer(reply.status, text.replace(self._mark, MARK), headers.replace(self._mark, MARK))


def _discrepancy(books: Books, exported: JsonValue) -> str | None:
    contract = books.contract
    records, entries = _rows(exported, contract.records), _rows(exported, contract.entries)
    by_id = {str(row.get("id")): row for row in records}
    for name, holding in books.holdings.items():
        if name not in by_id:
            return f"{name} was gone"
        if wrong := differences(contract.row(holding, books.counts[name]), by_id[name], name):
            return wrong[0]
    if len(records) != len(books.holdings):
        return f"there were {len(records)} {contract.records}, not {len(books.holdings)}"
    if len(entries) != len(books.entries):
        return f"there were {len(entries)} {contract.entries}, not {len(books.entries)}"
    wanted, found = (
        Counter(json.dumps({name: row.get(name) for name in ("userId", *contract.names)}) for row in rows)
        for rows in (books.entries, entries)
    )
    if stray := next(iter(found - wanted), None):
        return f"one of the {contract.entries} was not what had been sent: {shorten(stray, 300)}"
    return None


def _rows(exported: JsonValue, name: str) -> list[dict[str, JsonValue]]:
    rows = exported.get(name) if isinstance(exported, dict) else None
    return [row for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []
