"""A stored match as JSON and as text, the same for `run`, `finish`, `show` and `regrade`."""

import time
from typing import cast

from rich.console import Console

from sparring.breakdown.stored import breakdown_of
from sparring.breakdown.terminal import render
from sparring.cli.figures import dollars
from sparring.cli.output import timestamp
from sparring.match.folder import MatchFolder
from sparring.match.outcome import OUTCOMES
from sparring.match.seat import Reason
from sparring.store.db import Store
from sparring.store.rows import StoredMatch


def summary(match: StoredMatch) -> dict[str, object]:
    """The seed and the variables belong to the answer key, so they are null until the match has ended."""
    ended = match.status != "live"
    return {
        "id": match.id,
        "status": match.status,
        "score": match.score,
        "components": match.model_dump(include={"objective", "process", "strategy", "integrity"}),
        "iterations": match.iterations,
        **match.model_dump(include={"agent", "scripted", "template", "version", "tier"}),
        "seed": match.seed if ended else None,
        "variables": match.variables if ended else None,
        "started_at": timestamp(match.started_at),
        **match.model_dump(include={"ending", "detail", "seconds", "tokens", "cost"}),
    }


def in_full(store: Store, match: StoredMatch) -> dict[str, object]:
    scored = match.status == "scored"
    return summary(match) | {
        "breakdown": breakdown_of(store, match).model_dump(mode="json") if scored else None
    }


def print_match(store: Store, match: StoredMatch, console: Console) -> None:
    if match.status == "live":
        console.print(_still_live(store, match), soft_wrap=True)
        return
    if match.status == "scored":
        console.print(render(breakdown_of(store, match)))
    else:
        console.print(f"Match {match.id} is {match.status}. It has no score, and counts against nobody.")
        instance = f"{match.template} {match.version}, tier {match.tier}, seed {match.seed}"
        console.print(f"{match.agent} on {instance}{_spent(match)}", soft_wrap=True)
    if ending := how_it_ended(match):
        console.print(f"\n{ending}", soft_wrap=True)


def how_it_ended(match: StoredMatch) -> str:
    return f"{OUTCOMES[cast(Reason, match.ending)].meaning} {match.detail}".strip()


def _spent(match: StoredMatch) -> str:
    if match.tokens is None:
        return ""
    return f"; {match.tokens:,} tokens, cost {'unknown' if match.cost is None else dollars(match.cost)}"


def _still_live(store: Store, match: StoredMatch) -> str:
    folder = MatchFolder(match.id)
    lines = [
        f"Match {match.id} is live: {match.agent} on {match.template}, tier {match.tier}.",
        f"Submissions used: {match.iterations} of {store.profile(match).limits.submissions}",
    ]
    if deadline := folder.deadline():
        lines += [
            f"Minutes left: {max(0.0, deadline - time.time()) / 60:.1f}",
            f"Workspace: {folder.workspace}",
        ]
    return "\n".join([*lines, "Its breakdown appears when it ends."])
