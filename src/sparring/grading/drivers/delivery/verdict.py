"""How the downstream's ledger and the dead letters differ from what was due."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from sparring.challenge.scripts.delivery import Effect, Entry, Outcome
from sparring.grading.drivers.delivery.downstream import Ledger
from sparring.text import shorten

TIMER_SLACK_MS = 5
"""Timers and clocks that count whole milliseconds may be this much early."""


@dataclass(frozen=True)
class Complaint:
    text: str
    final: bool
    """No further work could put it right."""


def of_ledger(outcome: Outcome, ledger: Ledger) -> Iterator[Complaint]:
    yield from _of_effects(outcome, ledger.effects)
    yield from of_writes(outcome, ledger)


def of_writes(outcome: Outcome, ledger: Ledger) -> Iterator[Complaint]:
    subject, tried = outcome.subject, len(ledger.writes)
    if outcome.writes is not None and tried > outcome.writes:
        yield Complaint(f"The writes for {subject} went on past the {outcome.writes} allowed.", final=True)
    elif outcome.writes is not None and tried < outcome.writes:
        yield Complaint(f"The writes for {subject} stopped at {tried} of {outcome.writes}.", final=False)
    pauses = [later - earlier for earlier, later in pairwise(ledger.writes)]
    for number, (pause, least) in enumerate(zip(pauses, outcome.pauses, strict=False), 1):
        if pause < least - TIMER_SLACK_MS:
            text = f"After failure {number}, {subject} was tried again in {pause:.0f} ms"
            yield Complaint(f"{text}, where at least {least} ms was due.", final=True)


def of_dead_letters(due: Sequence[Entry], letters: Sequence[Entry]) -> Iterator[Complaint]:
    spare, missing = list(letters), []
    for letter in due:
        if found := next((one for one in spare if letter.items() <= one.items()), None):
            spare.remove(found)
        else:
            missing.append(letter)
    if missing:
        instead = f" There was {_show(spare[0])}." if spare else ""
        yield Complaint(f"There was no dead letter {_show(missing[0])}.{instead}", final=bool(spare))
    elif spare:
        yield Complaint(f"The dead letter {_show(spare[0])} was not due.", final=True)


def _of_effects(outcome: Outcome, effects: tuple[Effect, ...]) -> Iterator[Complaint]:
    due = outcome.effects
    match outcome.order:
        case "exact":
            on_course, complete = effects == due[: len(effects)], effects == due
            wanted = _show(due)
        case "any":
            on_course, complete = Counter(effects) <= Counter(due), Counter(effects) == Counter(due)
            wanted = f"{_show(due)}, in any order,"
        case "latest":
            remaining = iter(due)
            on_course = all(effect in remaining for effect in effects)
            complete = on_course and effects[-1:] == due[-1:]
            wanted = f"{_show(due)}, or a part of it with the same end,"
    if not complete:
        text = f"The downstream had applied {_show(effects)} to {outcome.subject}, where {wanted} was due."
        yield Complaint(text, final=not on_course)


def _show(value: object) -> str:
    return shorten(json.dumps(value, ensure_ascii=False), 300)
