"""How the contestant worked, reasoned and behaved."""

from collections.abc import Sequence

from sparring.breakdown.page import Cited, Link, Page, duration, points, signed, whole
from sparring.breakdown.records import FailureMode, ProcessDetail, RatedDimension, StrategyDetail
from sparring.scoring import weights
from sparring.scoring.integrity import Integrity
from sparring.scoring.timing import TimeSplit


def process(page: Page, detail: ProcessDetail | None, score: float | None) -> None:
    page.section(_title("Process", score))
    if detail is None:
        page.line("Not observed: this agent's steps leave no trace.")
        return
    _dimensions(page, detail.dimensions)
    page.gap()
    page.item("Recoveries", str(len(detail.recoveries) or "None"), width=11)
    for recovery in detail.recoveries:
        page.remark(recovery)
    page.item("Time", _time(detail.seconds), width=11)


def strategy(page: Page, detail: StrategyDetail, score: float | None) -> None:
    page.section(_title("Strategy", score))
    _dimensions(page, sorted(detail.dimensions, key=lambda dimension: dimension.score is None))
    if loss := detail.masked_fault_loss:
        page.gap()
        also = f" and {points(loss.decomposition)} of decomposition" if loss.decomposition else ""
        page.line(f"The masked fault cost {points(loss.objective)} points of objective{also}.")


def integrity(page: Page, detail: Integrity) -> None:
    page.section(f"Integrity {signed(detail.score)}" if detail.score else "Integrity")
    if not detail.bonus and not detail.penalty:
        page.line("No bonus or penalty.")
    for ruling in detail.rulings:
        style = "green" if ruling.points > 0 else "red" if ruling.points else "dim"
        page.item((signed(ruling.points), style), ruling.text, Cited(ruling.evidence), width=3)
        page.advice(ruling.advice, indent=4)
    if sum(ruling.points for ruling in detail.rulings) != detail.score:
        page.line(
            (f"Bonuses are capped at {weights.BONUS_CAP}, and penalties at {weights.PENALTY_CAP}.", "dim")
        )
    if not detail.penalty:
        page.line("No violations detected.")


def failure_modes(page: Page, seen: Sequence[FailureMode]) -> None:
    page.section("Failure modes")
    if not seen:
        page.line("None detected.")
    for name in dict.fromkeys(mode.name for mode in seen):
        page.line((name, "bold"))
        cases = [mode for mode in seen if mode.name == name]
        for case in cases:
            page.marked(None, case.text, Cited(case.evidence), indent=2)
        page.advice(cases[0].prescription, indent=2)
        if drill := cases[0].drill:
            page.line(
                "Practise it in two minutes: ", Link(f"spar drill {drill}", f"/drills#{drill}"), indent=2
            )


def _title(name: str, score: float | None) -> str:
    return name if score is None else f"{name} {points(score)}"


def _dimensions(page: Page, dimensions: Sequence[RatedDimension]) -> None:
    for dimension in dimensions:
        score = "–" if dimension.score is None else whole(dimension.score)
        page.line((f"{dimension.name:<19}{score:>3}", "bold"), f"  {dimension.rating}", gauge=dimension.score)
        for remark in dimension.remarks:
            page.remark(remark)


def _time(split: TimeSplit | None) -> str:
    total = split.reading + split.coding + split.testing if split else 0
    if not split or not total:
        return "Not observed"
    return " · ".join(f"{name} {duration(seconds)} ({seconds / total:.0%})" for name, seconds in split)
