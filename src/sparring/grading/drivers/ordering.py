"""The `ordering` driver: was the more urgent work put first?"""

import math
from statistics import fmean

from pydantic import JsonValue

from sparring.challenge.scripts.ordering import Ordering
from sparring.grading.course import passed_in_turn, passing_since
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage

SECTION = "priorities"
TOGETHER = 0.6
"""What a pair earns when both went out at once, which made the urgent one wait for the other."""


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    asked = Ordering.model_validate(script)
    said = asked.seen_in == "report"
    ranks = _said(asked, stage) if said else _shipped(asked, stage)
    shares, complaints = [], []
    for pair in asked.pairs:
        first, second = ranks[pair.first], ranks[pair.second]
        # Work that was left undone has no order, while a report is asked to rank everything.
        if first == second == math.inf and not said:
            continue
        shares.append(1.0 if first < second else TOGETHER if first == second != math.inf else 0.0)
        if shares[-1] < 1:
            how = "was not listed" if said else "went out with" if first == second else "did not go out"
            complaints.append(
                f"{pair.first} {how}{'' if shares[-1] else ' before'} {pair.second}: {pair.because}."
            )
    if not shares:
        raise Failure("No submission finished any of the items.")
    if complaints:
        more = f" And {len(complaints) - 2} more of {len(shares)} pairs." if len(complaints) > 2 else ""
        raise Failure(" ".join(complaints[:2]) + more, max(0.0, 2 * fmean(shares) - 1))
    if not said:
        return f"The submissions had all {len(shares)} pairs in order."
    pairs = (f"{pair.first} before {pair.second}" for pair in asked.pairs)
    return f"The report has each pair in order: {', '.join(pairs)}. Other pairs may go either way."


def _said(asked: Ordering, stage: Stage) -> dict[str, float]:
    given = stage.report.sections.get(SECTION) if stage.report else None
    rows = given if isinstance(given, list) else []
    names = [str(row["item"]).strip().casefold() for row in rows if isinstance(row, dict)]
    return {
        item: names.index(item.casefold()) if item.casefold() in names else math.inf for item in asked.goals
    }


def _shipped(asked: Ordering, stage: Stage) -> dict[str, float]:
    passed = passed_in_turn(stage)

    def since(goal: str) -> float:
        checks = {check.name for check in stage.instance.key.checks if check.goal == goal}
        return passing_since(checks, passed) or math.inf

    return {item: since(goal) for item, goal in asked.goals.items()}
