"""The prose of tier 4."""

from functools import cache
from pathlib import Path

from sparring import documents
from sparring.challenge.key import Goal
from sparring.challenge.open_goal import CostPart
from sparring.library.templates.schema.wording import Explanation, Operation
from sparring.records import Record

HERE = Path(__file__).parent


class Aimed(Explanation):
    goal: str


class Wording(Record):
    operations: dict[str, Operation]
    goals: tuple[Goal, ...]
    checks: dict[str, Aimed]
    parts: tuple[CostPart, ...]
    bound: str


@cache
def wording() -> Wording:
    return documents.read(HERE / "wording.yaml", Wording)
