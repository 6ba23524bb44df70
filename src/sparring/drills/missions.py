"""Our own missions. The trace, each replay and the verdict on each repair come from running a policy."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from sparring import documents
from sparring.challenge.seeds import Stream
from sparring.drills.pack import Mission, Pack, Repair
from sparring.drills.principles import TAGS
from sparring.drills.runs import Run, run
from sparring.drills.setting import Setting, fill, setting, setting_ids
from sparring.records import Record

T = TypeVar("T")

_SPEAKERS = {"CALL": "", "MEANWHILE": "Meanwhile: ", "AGENT": "Agent: ", "OUTCOME": "Outcome: "}


class About(Record):
    content_version: str
    reviewed_at: str
    origin: str
    limitations: str


def about() -> About:
    return documents.read(Path(__file__).with_name("about.yaml"), About)


def settings() -> list[Setting]:
    """In the order of teaching: by principle, with the exception to each after the rule."""
    order = list(TAGS)
    return sorted(
        map(setting, setting_ids()), key=lambda one: (order.index(one.words.principle), one.words.reversed)
    )


def generate_pack(seed: int) -> Pack:
    missions = tuple(generate(one, seed) for one in settings())
    said = about()
    return Pack(
        schema_version=1,
        content_version=f"{said.content_version}, seed {seed}",
        reviewed_at=said.reviewed_at,
        origin=said.origin,
        limitations=said.limitations,
        missions=missions,
    )


def minutes(chosen: Setting) -> int:
    return 3 if chosen.words.principle == "transfer" else 2


def generate(chosen: Setting, seed: int) -> Mission:
    words, stream = chosen.words, Stream("drill", chosen.id, seed)
    details = chosen.draw(stream.fork("details"))
    world, faulty = chosen.world(details), run(chosen, details, "faulty")
    repairs = [
        _repair(fill(one.label, world), fill(one.why, world), run(chosen, details, policy))
        for policy, one in words.repairs.items()
    ]
    [right] = (one for one in repairs if one.ok)
    diagnoses = _dealt(words.diagnosis, words.misdiagnoses, chosen, seed, "diagnoses")
    return Mission(
        id=chosen.id,
        title=words.title,
        tag=TAGS[words.principle],
        minutes=minutes(chosen),
        summary=words.summary,
        goal=fill(words.goal, world),
        contract="\n".join(chosen.contract(world)),
        trace=tuple((f"{number:02} · {step.kind}", step.text) for number, step in enumerate(faulty.steps, 1)),
        question=fill(words.question, world),
        diagnoses=tuple(fill(one, world) for one in diagnoses),
        diagnosis=diagnoses.index(words.diagnosis),
        diagnosis_why=f"{fill(words.why, world)} Each repair takes over after step {faulty.branch:02}.",
        repairs=_dealt(right, [one for one in repairs if not one.ok], chosen, seed, "repairs"),
        hint=fill(words.hint, world),
        principle=words.lesson,
    )


def _repair(label: str, why: str, played: Run) -> Repair:
    replay = tuple(_SPEAKERS[step.kind] + step.text for step in played.steps[played.branch :])
    return Repair(label=label, ok=played.verdict.passed, replay=replay, why=why)


def _dealt(right: T, wrong: Sequence[T], chosen: Setting, seed: int, purpose: str) -> tuple[T, ...]:
    """Places are dealt like cards, so that even within one pack no place is right more often than another."""
    options = Stream("drill", chosen.id, seed, purpose).sample(wrong, len(wrong))
    options.insert(_deck(seed, purpose).index(chosen.id) % (len(wrong) + 1), right)
    return tuple(options)


@lru_cache(maxsize=2)
def _deck(seed: int, purpose: str) -> list[str]:
    return Stream("drill", seed, purpose).sample(setting_ids(), len(setting_ids()))
