"""An agent's suites: the mean with its interval, every match, and what recurs."""

from collections.abc import Sequence
from statistics import fmean

from sparring.breakdown.export import plots
from sparring.breakdown.export.document import Cell, Document, instance_line
from sparring.breakdown.insights.gather import insights_of
from sparring.breakdown.page import Page, Piece, duration, one_line, points
from sparring.breakdown.sections.insights import advice_for_agent
from sparring.ranking.entries import COMPONENTS, Entry, first_attempts
from sparring.ranking.means import mean_interval
from sparring.scoring.wording import count
from sparring.store.db import Store
from sparring.store.entries import entry_of
from sparring.store.rows import StoredMatch
from sparring.store.suites import suite_matches

_COLUMNS = (
    *("id", "agent", "scripted", "template", "version", "tier", "status", "ending", "score"),
    *(*COMPONENTS, "iterations", "seconds", "tokens", "cost"),
)


def suite_document(store: Store, agent: str) -> Document:
    """An agent with no score in a suite stands for all its matches."""
    found = insights_of(store, agent)
    matches = suite_matches(store, agent)
    if not any(match.status == "scored" for match in matches):
        matches = store.matches(agent=agent)[::-1]
    scored = first_attempts(entry_of(match) for match in matches if match.status == "scored")
    overall = estimate("All", scored)

    page = Page(complete=True)
    counted = f"{count(len(scored), 'instance')}, each by its first scored attempt"
    page.banner(agent, ["A scripted house bot · " if found.scripted else "", counted])
    page.headline(f"Mean score {points(overall.value)} / 100")
    if overall.interval:
        page.line("95% interval {} to {}.".format(*map(points, overall.interval)))
    page.section("Matches")
    page.table(map(_line, matches), "<*>>>", headings=("Match", "Instance", "Score", "Objective", "Time"))
    advice_for_agent(page, found)
    return Document(one_line(agent), page, _plots(scored, overall), tuple(map(_row, matches)))


def estimate(name: str, entries: Sequence[Entry]) -> plots.Estimate:
    return plots.Estimate(name, fmean(entry.final for entry in entries), mean_interval(entries))


def _plots(scored: Sequence[Entry], overall: plots.Estimate) -> tuple[plots.Plot, ...]:
    groups: dict[str, list[Entry]] = {}
    for entry in scored:
        groups.setdefault(f"{entry.template}, tier {entry.tier}", []).append(entry)
    parts = [estimate(name, groups[name]) for name in sorted(groups)]
    means = [overall, *parts] if len(parts) > 1 else parts
    components = [
        plots.Bar(name.capitalize(), fmean(seen), None)
        for name in ("objective", "process", "strategy")
        if (seen := [value for entry in scored if (value := entry.components[name]) is not None])
    ]
    return (
        plots.trajectory("Scores", "In the order played.", [entry.final for entry in scored], 1),
        plots.bars("Components", "The mean of each.", components),
        plots.intervals("Mean score", "With 95% intervals.", means, differences=False),
    )


def _line(match: StoredMatch) -> list[Piece]:
    return [
        match.id,
        instance_line(f"{match.template}, tier {match.tier}", _revealed(match)),
        match.status if match.score is None else points(match.score),
        "" if match.objective is None else points(match.objective),
        "" if match.seconds is None else duration(match.seconds),
    ]


def _row(match: StoredMatch) -> dict[str, Cell]:
    variables = " ".join(f"{name}={value}" for name, value in _revealed(match).items())
    seed = None if match.status == "live" else str(match.seed)
    return {name: getattr(match, name) for name in _COLUMNS} | {"seed": seed, "variables": variables}


def _revealed(match: StoredMatch) -> dict[str, str | int]:
    """The variables belong to the answer key until the match has ended."""
    return {} if match.status == "live" else match.variables
