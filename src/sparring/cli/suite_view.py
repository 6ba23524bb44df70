"""A suite on the screen: a line for each match, a live footer on a terminal, and the summary."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from shlex import quote
from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from sparring.cli.figures import dollars
from sparring.cli.output import err, out
from sparring.jobs.summary import Summary
from sparring.jobs.tally import Tally
from sparring.scoring.wording import count
from sparring.text import inert, shorten

if TYPE_CHECKING:
    from sparring.jobs.suite import Finished, Snapshot

_REDRAW_SECONDS = 0.5
# CI services end a job that has been silent for some minutes.
_SILENCE_SECONDS = 60
_CUT_SHORT = {"crashed": "crashed", "out-of-time": "ran out of time", "out-of-budget": "ran out of budget"}


@contextmanager
def watching(*, calls_a_model: bool) -> Iterator[Callable[["Snapshot"], None]]:
    shown_at, told_of_stop = time.monotonic(), False

    def show(now: "Snapshot") -> None:
        nonlocal shown_at, told_of_stop
        for finished in now.finished:
            err.print(_line(finished), soft_wrap=True)
        if now.stopping and now.playing and not told_of_stop:
            err.print(f"Stopping. Waiting for {_matches(len(now.playing))} to end.", style="dim")
            told_of_stop = True
        silence = _REDRAW_SECONDS if err.is_interactive else _SILENCE_SECONDS
        if now.finished or time.monotonic() - shown_at > silence:
            shown_at = time.monotonic()
            if err.is_interactive:
                live.update(_footer(now, calls_a_model), refresh=True)
            else:
                err.print(_standing(now, calls_a_model), soft_wrap=True)

    with Live(console=err, auto_refresh=False, transient=True) as live:
        yield show


def print_summary(summary: Summary, tally: Tally, rival: str | None) -> None:
    name = summary.agent + (" (scripted)" if summary.scripted else "")
    out.print(f"\n{name}: {summary.scored} of {count(summary.instances, 'instance')} scored", style="bold")
    table = Table.grid(padding=(0, 2))
    if summary.mean is not None:
        spread = "95% interval {:.1f} to {:.1f}".format(*summary.interval) if summary.interval else None
        table.add_row("Mean score", f"{summary.mean:.1f} ({spread or 'one match gives no interval'})")
        for component, mean in summary.components.items():
            table.add_row(f"  {component.capitalize()}", _component(component, mean))
    endings = Counter(match.ending for match in tally.scored.values())
    if cut_short := [
        f"{endings[ending]:,} {words}" for ending, words in _CUT_SHORT.items() if endings[ending]
    ]:
        table.add_row("Cut short", f"{', '.join(cut_short)}; the mean includes them")
    table.add_row("Void matches", str(summary.voids))
    table.add_row(
        "Time", f"{_duration(summary.seconds)} for this run, which scored {_matches(summary.played)}"
    )
    table.add_row("Cost", _dollars(summary.cost) if tally.calls_a_model else "no model was called")
    out.print(table)
    if crashes := [match for match in tally.scored.values() if match.ending == "crashed"]:
        crash = max(crashes, key=lambda match: match.started_at)
        out.print(f"\nThe latest crash, in match {crash.id}: {crash.detail or ''}", soft_wrap=True)
    out.print("\n" + "\n".join(_next_steps(summary, rival)), soft_wrap=True)


def _component(name: str, mean: float | None) -> str:
    if mean is None:
        return "not observed"
    return f"{mean:+.1f} in bonuses and penalties" if name == "integrity" else f"{mean:.1f}"


def _next_steps(summary: Summary, rival: str | None) -> Iterator[str]:
    if summary.status != "complete":
        yield summary.detail
        more = " with a higher --max-total-cost" if summary.status == "capped" else ""
        yield f"Run the same command again{more} to play the rest."
        return
    if not summary.played:
        yield "Nothing was left to play. A changed agent needs a new --name, and new seeds a new --round."
    if summary.at_ceiling:
        yield "This agent is at the ceiling of these challenges, so they cannot show a gain. Try --tier 4."
    name = quote(summary.agent)
    worst = min(summary.matches, key=lambda row: row.score or 0.0)
    yield f"Its lowest score:  spar show {worst.id}"
    yield f"What to fix next:  spar insights {name}"
    if rival:
        yield f"Is it better?      spar compare {quote(rival)} {name}"
    else:
        yield f"After a change:    run this suite with a new --name, then spar compare {name} NEW-NAME"


def _line(finished: "Finished") -> Text:
    pick, match = finished.pick, finished.match
    result = "not played" if match is None else match.status if match.score is None else f"{match.score:.1f}"
    parts = [f"{result:>10}", pick.template, match.id if match else f"seed {pick.seed}"]
    if finished.number > 1:
        parts.append(f"attempt {finished.number}")
    if finished.trouble:
        parts.append(shorten(inert(" ".join(finished.trouble.split())), 400))
    return Text("  ".join(parts), style="" if match and match.status == "scored" else "yellow")


def _standing(now: "Snapshot", calls_a_model: bool) -> str:
    parts = [f"{now.scored} of {now.total} scored"]
    if now.seconds_left and not now.stopping:
        parts.append(f"about {_duration(now.seconds_left)} left")
    if calls_a_model:
        parts.append("cost unknown" if now.cost is None else f"{_dollars(now.cost)} spent")
    return ", ".join(parts)


def _footer(now: "Snapshot", calls_a_model: bool) -> RenderableType:
    bar = Table.grid(padding=(0, 2))
    bar.add_row(ProgressBar(now.total, now.scored, width=20), _standing(now, calls_a_model))
    lines = (
        f"{_duration(time.monotonic() - one.began):>10}  {one.pick.template}  {inert(one.stage)}"
        for one in now.playing
    )
    return Group(*(Text(line, style="dim", no_wrap=True, overflow="ellipsis") for line in lines), bar)


def _matches(number: int) -> str:
    return f"{number:,} match{'' if number == 1 else 'es'}"


def _dollars(cost: float | None) -> str:
    return "unknown" if cost is None else dollars(cost)


def _duration(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
