"""Two agents on the same instances."""

from collections.abc import Iterator, Mapping

from sparring.breakdown.export import plots
from sparring.breakdown.export.document import Cell, Document, instance_line
from sparring.breakdown.page import Link, Page, Piece, one_line, points, signed
from sparring.ranking.compare import Comparison, Difference
from sparring.scoring.modes import MODES
from sparring.scoring.wording import count

_RESOURCES = {"seconds": ("Seconds", 1), "tokens": ("Tokens", 0), "cost": ("Dollars", 4)}
_VERDICTS: dict[str, Piece] = {"better": ("better", "green"), "worse": ("worse", "red"), "inconclusive": ""}


def comparison_document(found: Comparison) -> Document:
    title = f"{found.candidate.agent} against {found.baseline.agent}"
    page = Page(complete=True)
    _verdict(page, found, title)
    components = {name.capitalize(): one for name, one in found.components.items() if one}
    modes = {MODES[mode].name if mode in MODES else mode: one for mode, one in found.failure_modes.items()}
    _table(page, "Components", [_line(name, one, 1) for name, one in components.items()])
    _table(page, "Templates", [_line(name, one, 1) for name, one in found.templates.items()])
    uses = [_line(name, found.resources[key], digits) for key, (name, digits) in _RESOURCES.items()]
    _table(page, "For a match", uses)
    _table(page, "Failure modes, in % of matches", [_line(name, one, 0) for name, one in modes.items()])
    _flips(page, found)
    drawn = [_differences("Differences", found, components)]
    if len(found.templates) > 1:
        drawn.append(_differences("By template", found, found.templates))
    sides = [plots.Bar("Score", found.candidate.score, found.baseline.score)]
    sides += [plots.Bar(n, one.candidate, one.baseline) for n, one in components.items() if n != "Integrity"]
    drawn.append(plots.bars("Means", "The candidate above, and the baseline below in grey.", sides))
    return Document(one_line(title), page, tuple(drawn), tuple(_rows(found)))


def _verdict(page: Page, found: Comparison, title: str) -> None:
    sides = {"Baseline": found.baseline, "Candidate": found.candidate}
    lines = (
        [f"{role}: ", side.agent, " (a scripted house bot)" * side.scripted, f", {points(side.score)}"]
        for role, side in sides.items()
    )
    page.banner(title, *lines)
    page.headline(f"{found.verdict.capitalize()}: {signed(found.difference)} points")
    low, high = map(signed, found.interval)
    page.line(f"95% interval {low} to {high}, over {count(found.pairs, 'pair')} of matches.")
    if found.across_templates:
        page.line(
            "For templates that were not played: {} to {}.".format(*map(signed, found.across_templates))
        )
    if found.needed:
        more, size = count(found.needed.more_pairs, "more pair"), points(found.needed.to_find)
        page.line(f"To settle a difference of {size} points, play about {more}.")
    for note in found.notes:
        page.line(note)


def _table(page: Page, title: str, rows: list[list[Piece]]) -> None:
    if rows:
        page.section(title)
        page.table(rows, "<>>>><", headings=("", "Baseline", "Candidate", "Change", "95% interval", ""))


def _line(name: str, one: Difference | None, digits: int) -> list[Piece]:
    if one is None:
        return [name, "", "", ("unknown", "dim"), "", ""]
    means = [f"{mean:,.{digits}f}" for mean in (one.baseline, one.candidate)]
    change, *ends = (f"{value:+,.{digits}f}" for value in (one.difference, *(one.interval or ())))
    return [name, *means, change, " to ".join(ends), _VERDICTS[one.verdict]]


def _flips(page: Page, found: Comparison) -> None:
    if found.flipped:
        page.section("Instances that only one solved")
        rows: Iterator[list[Piece]] = (
            [
                instance_line(flip.template, flip.variables),
                _match(flip.baseline_match, flip.baseline_score),
                _match(flip.candidate_match, flip.candidate_score),
            ]
            for flip in found.flipped
        )
        page.table(rows, "*>>", headings=("Instance", "Baseline", "Candidate"))


def _match(match_id: str, score: float) -> Link:
    return Link(f"{points(score)} ({match_id})", f"/matches/{match_id}")


def _differences(title: str, found: Comparison, parts: Mapping[str, Difference]) -> plots.Plot:
    rows = [plots.Estimate("Score", found.difference, found.interval)]
    rows += [plots.Estimate(name, one.difference, one.interval) for name, one in parts.items()]
    caption = "The candidate less the baseline, with 95% intervals."
    return plots.intervals(title, caption, rows, differences=True)


def _rows(found: Comparison) -> Iterator[dict[str, Cell]]:
    overall = Difference(
        baseline=found.baseline.score,
        candidate=found.candidate.score,
        **found.model_dump(include={"difference", "interval", "verdict", "pairs"}),
    )
    kinds: dict[str, Mapping[str, Difference | None]] = {
        "score": {"score": overall},
        "component": found.components,
        "template": found.templates,
        "resource": found.resources,
        "failure_mode": found.failure_modes,
    }
    agents = {"baseline_agent": found.baseline.agent, "candidate_agent": found.candidate.agent}
    for kind, measures in kinds.items():
        for name, one in measures.items():
            if one:
                low, high = one.interval or (None, None)
                figures = one.model_dump(exclude={"interval"})
                yield {**agents, "kind": kind, "name": name, **figures, "low": low, "high": high}
