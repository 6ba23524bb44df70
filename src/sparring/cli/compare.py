"""`spar compare`."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.options import template_id
from sparring.cli.output import Json, err, out, print_json
from sparring.text import inert

if TYPE_CHECKING:
    from sparring.ranking.compare import Comparison, Difference, Side

_FLIPS_SHOWN = 10
_HEADINGS = ("Baseline", "Candidate", "Change", "95% interval", "")

_Format = Callable[[float, str], str]
"""From a value, and "+" if it is a difference, to text."""


class Gate(StrEnum):
    better = "better"
    not_worse = "not-worse"


def compare(
    baseline: Annotated[str, typer.Argument(metavar="BASELINE", help="An agent's name.")],
    candidate: Annotated[str, typer.Argument(metavar="CANDIDATE", help="The agent that may be better.")],
    template: Annotated[str | None, typer.Option(help="Only the instances of this template.")] = None,
    gate: Annotated[Gate | None, typer.Option(help="Exit with status 1 unless the verdict is this.")] = None,
    as_json: Json = False,
) -> None:
    """Say whether one agent is better than another. Only instances that both played count."""
    from sparring.store.comparison import comparison
    from sparring.store.db import Store

    with Store() as store:
        found = comparison(
            store, inert(baseline), inert(candidate), template and inert(template_id(template))
        )
    if as_json:
        print_json(found.model_dump(mode="json"))
    else:
        _print(found)
    if gate and (found.verdict == "worse" or (gate is Gate.better and found.verdict != "better")):
        err.print(f"The gate is {gate}, and the verdict is {found.verdict}.")
        raise typer.Exit(1)


def _print(found: "Comparison") -> None:
    from sparring.cli.figures import dollars, print_table
    from sparring.scoring.modes import MODES

    headline, *rest = _summary(found)
    out.print(headline, style={"better": "bold green", "worse": "bold red"}.get(found.verdict, "bold"))
    for line in rest:
        out.print(line)

    def section(title: str, rows: list[list[str]]) -> None:
        if rows:
            out.print()
            print_table((title, *_HEADINGS), rows, words=(0, 5))

    section("Component", [_row(name.capitalize(), one, _points) for name, one in found.components.items()])
    uses = {"seconds": ("Seconds", _points), "tokens": ("Tokens", _whole), "cost": ("Cost", dollars)}
    section(
        "For a match",
        [_row(_part(uses[name][0], one, found), one, uses[name][1]) for name, one in found.resources.items()],
    )
    if len(found.templates) > 1:
        section(
            "Template", [_row(_part(name, one, found), one, _points) for name, one in found.templates.items()]
        )
    modes = {MODES[mode].name if mode in MODES else mode: one for mode, one in found.failure_modes.items()}
    section("Failure mode", [_row(name, one, _percent) for name, one in modes.items()])
    _print_flips(found)


def _summary(found: "Comparison") -> Iterator[str]:
    from sparring.scoring.wording import count

    ours, theirs = _named(found.baseline), _named(found.candidate)
    if found.verdict == "inconclusive":
        yield f"Inconclusive: {theirs} against {ours}"
    else:
        yield f"{theirs} is {found.verdict} than {ours}"
    where = next(iter(found.templates)) if len(found.templates) == 1 else f"{len(found.templates)} templates"
    yield (
        f"{found.baseline.score:.1f} → {found.candidate.score:.1f}: {found.difference:+.1f} points "
        f"(95% interval {_span(found.interval, _points)}) over {count(found.pairs, 'pair')} on {where}."
    )
    if found.across_templates:
        yield f"On other templates like these, expect {_span(found.across_templates, _points)}."
    if needed := found.needed:
        yield (
            f"About {count(needed.more_pairs, 'more pair')} would find a true difference of "
            f"{needed.to_find:g} points nine times in ten."
        )
    yield from found.notes


def _print_flips(found: "Comparison") -> None:
    from sparring.cli.figures import print_table

    if not found.flipped:
        return
    lost = sum(flip.solved_by == "baseline" for flip in found.flipped)
    out.print(f"\nFlipped: {len(found.flipped) - lost} newly solved, {lost} no longer solved", style="bold")
    rows = [
        (
            " ".join([flip.template, *map(str, flip.variables.values())]),
            f"{flip.baseline_match} {flip.baseline_score:5.1f}",
            f"{flip.candidate_match} {flip.candidate_score:5.1f}",
        )
        for flip in found.flipped[:_FLIPS_SHOWN]
    ]
    print_table(("Instance", "Baseline", "Candidate"), rows)
    if len(found.flipped) > len(rows):
        out.print(f"These are the first {len(rows)}, losses first. --json lists them all.")


def _row(name: str, one: "Difference | None", show: _Format) -> list[str]:
    if one is None:
        return [name, "", "", "unknown", "", ""]
    return [
        name,
        show(one.baseline, ""),
        show(one.candidate, ""),
        show(one.difference, "+"),
        _span(one.interval, show) if one.interval else "",
        "" if one.verdict == "inconclusive" else one.verdict,
    ]


def _part(name: str, one: "Difference | None", found: "Comparison") -> str:
    return f"{name} ({one.pairs} of {found.pairs})" if one and one.pairs < found.pairs else name


def _named(side: "Side") -> str:
    return f"{side.agent} (scripted)" if side.scripted else side.agent


def _span(interval: tuple[float, float], show: _Format) -> str:
    return f"{show(interval[0], '+')} to {show(interval[1], '+')}"


def _points(value: float, sign: str) -> str:
    return f"{value:{sign},.1f}"


def _whole(value: float, sign: str) -> str:
    return f"{value:{sign},.0f}"


def _percent(value: float, sign: str) -> str:
    return f"{value:{sign}.0f}%"
