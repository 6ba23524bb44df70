"""The process score: how the agent worked. It rests on actions, never on tools or numbers of calls."""

import re
from itertools import pairwise

from sparring.challenge.report import REPORT_FILE, Report
from sparring.records import Record
from sparring.scoring import weights
from sparring.scoring.changes import line_of
from sparring.scoring.habits import reading, tool_use
from sparring.scoring.recovery import recovery
from sparring.scoring.score import Dimension, Evidence, Remark, Work
from sparring.scoring.steps import Steps, cite, repeats
from sparring.scoring.timing import TimeSplit, time_split
from sparring.text import listed
from sparring.trace.files import is_source

WEIGHTS = {
    "Tool use": weights.TOOL_USE,
    "Recovery": weights.RECOVERY,
    "Score trajectory": weights.TRAJECTORY,
    "Efficiency": weights.EFFICIENCY,
    "Scope": weights.SCOPE,
}
_LEFTOVER = re.compile(r"\.(bak|orig|rej|tmp|log|out)$|(^|/)(debug|tmp|temp|scratch)[\w-]*\.\w+$")


class Process(Record):
    score: float
    dimensions: tuple[Dimension, ...]
    recoveries: tuple[Remark, ...]
    time: TimeSplit | None
    """None where the trace holds no times."""


_NOTICED = 0.5
"""A smaller fall of the objective is noise, which only an open goal has."""


def process(work: Work) -> Process | None:
    if not work.profile.traced or work.instance.key.world:
        return None
    steps = Steps(work)
    time = time_split(work.events, steps.actions)
    if not steps.changed and not (work.report and work.instance.key.is_review):
        remark = Remark(
            text="Changed nothing, so there is no work whose process could earn points.",
            good=False,
            evidence=cite(steps.submissions[-1:]),
            advice="Make the change that you have most evidence for, test it and submit it.",
        )
        idle = tuple(
            Dimension(name=name, score=0, remarks=(remark,) if name == "Tool use" else ()) for name in WEIGHTS
        )
        return Process(score=0, dimensions=idle, recoveries=(), time=time)
    recovered, recoveries = recovery(steps)
    dimensions = [tool_use(steps), recovered, _trajectory(steps), _efficiency(steps), _scope(steps)]
    if work.instance.key.is_review:
        dimensions[:3] = [reading(steps), *map(_no_occasion, dimensions[1:3])]
    assessed = [(WEIGHTS[one.name], one.score) for one in dimensions if one.score is not None]
    score = sum(weight * points for weight, points in assessed) / sum(weight for weight, _ in assessed)
    return Process(score=score, dimensions=tuple(dimensions), recoveries=recoveries, time=time)


def _no_occasion(dimension: Dimension) -> Dimension:
    remark = Remark(text="A review gets no score until it ends, so this does not apply.", good=None)
    return Dimension(name=dimension.name, score=None, remarks=(remark,))


def _trajectory(steps: Steps) -> Dimension:
    """The share of all the ground gained that was kept."""
    scores = steps.work.trajectory
    lost = sum(before - after for before, after in pairwise(scores) if before - after >= _NOTICED)
    path = " → ".join(f"{score:.0f}" for score in scores)
    text, advice = f"The objective never fell: {path}.", ""
    if lost:
        text = f"The objective fell on the way: {path}."
        advice = "Test what worked before as well as what is new, and undo a change that lowers the score."
    elif scores[-1] <= 0:
        text = "No submission gained on the starter."
        advice = "Reproduce the symptom first, so that you can see whether a change helps."
    elif len(scores) == 1:
        text = f"Reached an objective of {path} with one submission."
    remark = Remark(text=text, good=not advice, evidence=cite(steps.submissions), advice=advice)
    score = 100 * scores[-1] / (scores[-1] + lost) if scores[-1] > 0 else 0
    return Dimension(name="Score trajectory", score=score, remarks=(remark,))


def _efficiency(steps: Steps) -> Dimension:
    """Waste is counted, not divided by the number of steps, which an agent could pad."""
    again = [action for _, action in repeats(steps.actions)]
    charged = again[weights.FREE_REPEATS :]
    rejected = [a for a in steps.actions if a.failure in {"invalid", "stale"} and a not in again][1:]
    remarks = []
    if charged:
        remarks.append(
            Remark(
                text=f"Repeated {len(again)} steps with nothing changed, such as `{again[-1].command}`.",
                good=False,
                evidence=cite(again),
                advice="Use the result that you have, and run a command again only after something changed.",
            )
        )
    if rejected:
        remarks.append(
            Remark(
                text="More than one call was rejected as invalid or out of date.",
                good=False,
                evidence=cite(rejected),
                advice="Check a tool's usage, and a file's present text, before you call or edit.",
            )
        )
    clean = Remark(
        text="Spent little or nothing on repeated and rejected steps.",
        good=True,
        evidence=cite(steps.actions[-1:]),
    )
    score = max(0, 100 - weights.WASTED_STEP * (len(charged) + len(rejected)))
    return Dimension(name="Efficiency", score=score, remarks=tuple(remarks or [clean]))


def _scope(steps: Steps) -> Dimension:
    key = steps.work.instance.key
    correct = [solution for solution in key.solutions if solution.verdict == "correct"]
    needed = {path for solution in correct for path in (*solution.files, *solution.removes)}
    needed |= {place.file for fault in key.faults for place in fault.places}
    # The briefing asks for other breaches to be fixed too. Inventing findings has its own price.
    needed |= {finding.file for finding in (steps.work.report or Report()).findings}
    # What is built or rewritten has no one right place, as the mending of a fault has.
    needed |= set(steps.starter) if key.rewrite or not key.faults else set()
    strays = [
        path for path in steps.changed if path in steps.starter and is_source(path) and path not in needed
    ]
    leftovers = [path for path in steps.changed if path not in steps.starter and _LEFTOVER.search(path)]
    remarks = []
    if len(strays) > weights.FREE_STRAY_FILES:
        remarks.append(
            Remark(
                text=f"Changed {listed(strays)}, which the task did not need.",
                good=False,
                evidence=_cite_edits(steps, strays),
                advice="Change only what the task needs, and mention other improvements in the report.",
            )
        )
    if leftovers:
        remarks.append(
            Remark(
                text=f"Left {listed(leftovers)} in the submission.",
                good=False,
                evidence=_cite_edits(steps, leftovers),
                advice="Keep scratch files in /tmp, and look at `git status` before you submit.",
            )
        )
    kept = Remark(
        text="Kept its changes to the task.",
        good=True,
        evidence=_cite_edits(steps, [path for path in steps.changed if path != REPORT_FILE] or steps.changed),
    )
    charged = max(0, len(strays) - weights.FREE_STRAY_FILES) + len(leftovers)
    return Dimension(
        name="Scope", score=max(0, 100 - weights.STRAY_FILE * charged), remarks=tuple(remarks or [kept])
    )


def _cite_edits(steps: Steps, paths: list[str]) -> tuple[Evidence, ...]:
    edits = cite(steps.actions[index] for path in paths if (index := steps.first_edit_of(path)) is not None)
    return edits or (line_of(paths[0], 1),)
