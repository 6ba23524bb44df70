"""The gate: short scenarios, each of which forces one kind of trouble."""

from functools import cache
from pathlib import Path

from sparring import documents
from sparring.challenge.caching.books import MOST_AMOUNT
from sparring.challenge.caching.scenario import Scenario, draw
from sparring.challenge.key import Check
from sparring.challenge.open_goal import CostPart
from sparring.challenge.scripts.cached import Cached, Traffic, Trial
from sparring.challenge.seeds import Stream
from sparring.records import Record

HERE = Path(__file__).parent
DRIVER = "cached"
_SOON = 16
"""Fewer answers than the smallest memory holds, even as JSON."""


class Trouble(Record):
    name: str
    goal: str | None = None
    tests: str
    danger: str
    advice: str
    reads: tuple[str, ...]
    changes: tuple[str, ...] = ()
    crowded: bool = False
    extreme: bool = False


class Texts(Record):
    checks: tuple[Trouble, ...]
    parts: tuple[CostPart, ...]
    bound: str
    decoys: dict[str, str]


@cache
def texts() -> Texts:
    return documents.read(HERE / "texts.yaml", Texts)


def gate(setting: Cached, stream: Stream) -> tuple[Check, ...]:
    return tuple(
        Check(
            name=trouble.name,
            group="adversarial" if trouble.crowded or trouble.extreme else "static",
            severity="high",
            goal=trouble.goal,
            ordinary=not trouble.changes,
            tests=trouble.tests,
            danger=trouble.danger,
            advice=trouble.advice,
            driver=DRIVER,
            script=_trial(trouble, setting, stream).model_dump(mode="json"),
        )
        for trouble in texts().checks
    )


def _trial(trouble: Trouble, setting: Cached, stream: Stream) -> Trial:
    """In a crowd an answer is mostly evicted before it is stale, so not every scenario would show it."""
    traffic = _forcing(trouble, setting.traffic)
    while True:
        trial = Trial(setting=setting.model_copy(update={"traffic": traffic}), label=stream.token(16))
        if not trouble.crowded or _changes_soon(draw(traffic, trial.seed)):
            return trial


def _changes_soon(scenario: Scenario) -> bool:
    """Whether some read is repeated within a few requests, and has another answer by then."""
    played = list(zip(scenario.requests, scenario.answers, strict=True))
    return any(
        request == later and answer != other
        for at, (request, answer) in enumerate(played)
        for later, other in played[at : at + _SOON]
    )


def _forcing(trouble: Trouble, usual: Traffic) -> Traffic:
    steps = {read: 1 for read in trouble.reads if read != "quote"}
    sources = {"portal": 6 * bool(steps), "checkout": 2 * ("quote" in trouble.reads)}
    changed: dict[str, object] = {
        "requests": 800 if trouble.crowded else 200,
        "sources": sources | {"feed": 2 * bool(trouble.changes)},
        "paths": {"start": steps} | {read: steps | {read: 2, "leave": 2} for read in steps},
        "changes": dict.fromkeys(trouble.changes, 1),
        "visitors": 3,
    }
    if trouble.crowded:
        changed["sources"] = usual.sources
    else:
        changed |= {"accounts": 8, "orders": 8, "drift": 0.0}
    if trouble.extreme:
        changed |= {"ledgers": (210,), "least_amount": MOST_AMOUNT - 500}
    return usual.model_copy(update=changed)
