"""`spar leaderboard`."""

from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.output import Json, out, print_json
from sparring.errors import unknown
from sparring.text import inert, shorten

if TYPE_CHECKING:
    from sparring.ranking.leaderboard import Row

_RULE = "A rating takes two real agents on the same template version, tier (above 0) and profile."


def leaderboard(
    category: Annotated[str | None, typer.Option(help="Rate on this category's matches alone.")] = None,
    as_json: Json = False,
) -> None:
    """Rate the agents, with what a match of theirs costs."""
    from sparring.ranking.leaderboard import leaderboard as rank
    from sparring.store.db import Store
    from sparring.store.entries import entries
    from sparring.store.trials import voids

    category = None if category is None else inert(category).strip().lower()
    with Store() as store:
        played = entries(store, category=category)
        if category is not None and not played:
            _check_category(category, store.names("category"))
        rows = rank(played, voids(store, category))
    if as_json:
        print_json([row.model_dump(mode="json") for row in rows])
        return
    _print(rows)
    unrated = sorted({entry.agent for entry in played if not entry.scripted} - {row.agent for row in rows})
    if unrated:
        out.print(f"Not rated: {shorten(', '.join(unrated), 300)}. {_RULE}")
    elif not rows:
        out.print(f"No ratings yet. {_RULE}")


def _check_category(category: str, stored: list[str]) -> None:
    from sparring.library import catalog

    known = {*stored, *(template.category for template in catalog.templates().values())}
    if category not in known:
        raise unknown("category", category, known)


def _print(rows: "list[Row]") -> None:
    from sparring.cli.figures import print_table
    from sparring.ranking.ratings import ESTABLISHED_AT

    apart = any(row.group > 1 for row in rows)
    for group, members in groupby(rows, lambda row: row.group):
        if apart:
            out.print(f"Group {group}", style="bold")
        headings = ("#", "Agent", "Rating", "95% interval", "Cost", "Seconds", "Matches", "Void")
        print_table(headings, map(_cells, members), words=(1,))
        out.print()
    if apart:
        out.print("These groups never met, so a rating in one says nothing about a rating in another.")
    if any(row.provisional for row in rows):
        out.print(f"? Provisional: it, or its rivals, played fewer than {ESTABLISHED_AT} matches.")
    if any(row.unverified for row in rows):
        out.print("* Unverified: it played from its owner's machine.")
    if rows:
        out.print("Cost and seconds are means for a rated match.")


def _cells(row: "Row") -> tuple[str, ...]:
    from sparring.cli.figures import dollars

    return (
        "?" if row.rank is None else str(row.rank),
        shorten(row.agent, 40) + " *" * row.unverified,
        f"{row.rating:.0f}",
        f"{row.interval[0]:.0f} to {row.interval[1]:.0f}",
        "unknown" if row.cost is None else dollars(row.cost),
        "unknown" if row.seconds is None else f"{row.seconds:,.0f}",
        f"{row.matches:,}",
        f"{row.void:,}",
    )
