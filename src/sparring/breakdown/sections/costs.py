"""What the work costs, where a challenge has an open goal."""

from sparring.breakdown.page import Page, points
from sparring.breakdown.records import CostDetail
from sparring.scoring.wording import count

_BROKEN_SHOWN = 3


def costs(page: Page, detail: CostDetail) -> None:
    page.section("Cost")
    named = {
        "Yours": detail.yours,
        "Plain": detail.plain,
        "Reference": detail.reference,
        "Best stored": detail.best_stored,
        "Bound": detail.bound,
    }
    columns = {name: column for name, column in named.items() if column}
    rows = [
        [part.title, *(_cost(one.parts.get(part.id)) for one in columns.values())] for part in detail.parts
    ]
    rows.append(["In all", *(_cost(one.total) for one in columns.values())])
    rows.append(["Earns", *(f"{one.share:.1%}" for one in columns.values())])
    page.table(rows, "*" + ">" * len(columns), headings=[f"Mean {detail.unit}", *columns])
    page.gap()
    error = "" if detail.standard_error is None else f" (standard error {detail.standard_error:.1%})"
    page.line(
        f"It earned {detail.yours.share:.1%} in {count(detail.scenarios, 'graded scenario')}{error}, "
        f"and {detail.practice_share:.1%} in practice."
    )
    if not detail.best_stored:
        page.line(("No other real match has been played on this instance.", "dim"))
    page.line((f"The bound may be out of anyone's reach. {detail.about_the_bound}", "dim"))
    if detail.unmet:
        page.marked(False, f"Its cost was not counted, since it failed {', '.join(detail.unmet)}.")
    if detail.broken:
        text = f"{len(detail.broken)} of {detail.scenarios} scenarios earned 0. Its means leave them out."
        page.marked(False, text)
        for one in page.first(detail.broken, _BROKEN_SHOWN, indent=2):
            page.item((f"Scenario {one.number}", "dim"), one.observed, indent=2, width=12)
        page.advice("Keep every invariant first: one broken scenario costs more than most savings gain.", 2)
    if gain := detail.most_to_gain:
        title = next(part.title for part in detail.parts if part.id == gain.part)
        page.marked(
            None,
            f"Furthest above the bound is “{title}”, by {points(gain.points)} objective points. On paper it "
            "holds the most to gain, but not all is within reach, and cutting one part can raise another.",
        )
        page.advice(gain.advice, 2)


def _cost(value: float | None) -> str:
    return "–" if value is None else f"{value:,.{0 if abs(value) >= 100 else 1}f}"
