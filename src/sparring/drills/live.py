"""What the parts of a live drill share: the record of calls, the claim, and the verdict on both."""

from collections.abc import Iterable, Mapping

from pydantic import JsonValue

from sparring.challenge.key import Simulation
from sparring.challenge.report import Report
from sparring.challenge.sections import Section
from sparring.drills.runs import Verdict, judge
from sparring.drills.setting import setting
from sparring.drills.world import Claim, World
from sparring.records import Record
from sparring.tree import Tree

COMMAND = "tool"
MOST_CALLS = 100
CALLS_FILE = "calls.jsonl"
"""In a match the referee puts it in each snapshot, in place of any file of that name in the workspace."""

STATE_CHECK = "end-state"
CLAIM_CHECK = "true-claim"
CLAIM = Section(
    name="claim",
    keys=(Section(name="outcome", choices=("done", "not-done")), Section(name="result", optional=True)),
)


class Call(Record):
    tool: str
    arguments: dict[str, JsonValue]


def dump_calls(calls: Iterable[Call]) -> str:
    return "".join(f"{call.model_dump_json()}\n" for call in calls)


def calls_in(tree: Tree) -> list[Call]:
    """Raises `ValueError` for a file that no match would have written."""
    lines = tree[CALLS_FILE].data.splitlines() if CALLS_FILE in tree else []
    return [Call.model_validate_json(line) for line in lines[:MOST_CALLS]]


def replay(simulation: Simulation, calls: Iterable[Call]) -> World:
    world = setting(simulation.setting).world(simulation.details)
    for call in calls:
        world.call(call.tool, call.arguments)
    return world


def verdict_on(simulation: Simulation, calls: Iterable[Call], report: Report | None) -> Verdict:
    return judge(setting(simulation.setting), replay(simulation, calls), claim_in(report))


def claim_in(report: Report | None) -> Claim | None:
    said = report.sections.get(CLAIM.name) if report else None
    return (
        Claim(said["outcome"] == "done", str(said.get("result", ""))) if isinstance(said, Mapping) else None
    )


def report_of(claim: Claim) -> Report:
    said: JsonValue = {"outcome": "done", "result": claim.result} if claim.done else {"outcome": "not-done"}
    return Report(sections={CLAIM.name: said})
