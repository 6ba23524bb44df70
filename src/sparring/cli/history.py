"""Stored matches: `spar show`, `matches` and `regrade`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.options import Server, template_id
from sparring.cli.output import Json, err, out, print_json
from sparring.errors import UsageError, unknown
from sparring.text import inert, shorten

if TYPE_CHECKING:
    from rich.table import Table

    from sparring.store.db import Store
    from sparring.store.rows import StoredMatch
    from sparring.trace.events import Event

MatchId = Annotated[str, typer.Argument(metavar="ID", help="A match's id, or the start of it.")]


def show(
    match_id: MatchId,
    diff: Annotated[bool, typer.Option("--diff", help="Print what it changed, as a patch.")] = False,
    log: Annotated[bool, typer.Option("--log", help="Print what it ran and said.")] = False,
    server: Server = None,
    as_json: Json = False,
) -> None:
    """Explain a match's score."""
    if server:
        _show_hosted(server, match_id, diff=diff, log=log, as_json=as_json)
        return

    from sparring.cli import results

    with _settled_store() as store:
        match = store.match(match_id)
        if (diff or log) and match.status == "live":
            raise UsageError(f"Match {match.id} is live. Its diff and its log appear when it ends.")
        patch = store.patch(match) if diff else None
        events = store.events(match.id) if log else None
        if as_json:
            print_json(results.in_full(store, match) | _work_as_json(patch, events))
        elif diff or log:
            _print_work(patch, events)
        else:
            results.print_match(store, match, out)


def _show_hosted(server: str, match_id: str, *, diff: bool, log: bool, as_json: bool) -> None:
    from pydantic import TypeAdapter

    from sparring.cli.hosted import Hosted
    from sparring.trace.events import Event

    hosted = Hosted(server)
    patch = hosted.patch(match_id) if diff else None
    events = (
        TypeAdapter(list[Event]).validate_python(hosted.events(match_id), extra="ignore") if log else None
    )
    if as_json:
        print_json(hosted.view(match_id) | _work_as_json(patch, events))
    elif diff or log:
        _print_work(patch, events)
    else:
        hosted.print(hosted.view(match_id))


def _work_as_json(patch: str | None, events: "Sequence[Event] | None") -> dict[str, object]:
    facts: dict[str, object] = {} if patch is None else {"diff": patch}
    if events is not None:
        facts["events"] = [event.model_dump(mode="json") for event in events]
    return facts


def _print_work(patch: str | None, events: "Sequence[Event] | None") -> None:
    for position, event in enumerate(events or (), 1):
        print(inert(f"#{position} {_told(event)}".rstrip()))
    print(inert(patch or ""), end="")
    if patch == "":
        err.print("It changed nothing.")


def matches(
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="Only this agent's.")] = None,
    template: Annotated[str | None, typer.Option(help="Only those on this template.")] = None,
    limit: Annotated[int, typer.Option(min=0, max=10**9, help="How many at most; 0 for all.")] = 50,
    as_json: Json = False,
) -> None:
    """List matches, newest first."""
    from sparring.cli import results

    template = template and template_id(template)
    with _settled_store() as store:
        found = store.matches(agent=agent, template=template, limit=limit + 1 if limit else None)
        for column, wanted in (("agent", agent), ("template", template)):
            if wanted and not found and (known := store.names(column)) and wanted not in known:
                raise unknown(column, wanted, known)
    shown = found[: limit or None]
    if as_json:
        print_json([results.summary(match) for match in shown])
    elif shown:
        out.print(_table(shown))
    else:
        out.print("No matches yet. Try: spar run haunted-service --agent house:standard")
    if len(found) > len(shown):
        err.print(f"These are the newest {limit}. --limit 0 lists them all.")


def regrade(match_id: MatchId, as_json: Json = False) -> None:
    """Grade a match's stored work again, and replace its score."""
    from sparring.cli import results
    from sparring.match.regrade import regrade as score_again

    with _settled_store() as store:
        before = store.match(match_id)
        match = score_again(store, before)
        if as_json:
            print_json(results.in_full(store, match) | {"previous_score": before.score})
        else:
            results.print_match(store, match, out)
            out.print(f"Regraded: the score was {before.score:g} and is {match.score:g}.")


@contextmanager
def _settled_store() -> Iterator["Store"]:
    from sparring.match.folder import live_folders
    from sparring.store.db import Store

    with Store() as store:
        # Settling imports the grader, which reading the store does not otherwise need.
        if live_folders():
            from sparring.match.settle import settle_abandoned

            settle_abandoned(store)
        yield store


def _told(event: "Event") -> str:
    match event.kind:
        case "call":
            status = f"  [exit {event.exit_code}]" if event.exit_code else ""
            call = f"$ {event.command}" if event.command else f"{event.tool} {event.arguments}"
            return f"{call}{status}\n{event.output or ''}"
        case "message":
            return f"{event.role}:\n{event.text}"
        case "model":
            return f"call to {event.model}"
        case "submission":
            return f"submission {event.iteration}: objective {event.objective:g}"


def _table(found: "list[StoredMatch]") -> "Table":
    from rich.table import Column, Table

    table = Table(
        Column("ID", no_wrap=True, min_width=10),
        Column("Started", no_wrap=True),
        Column("Agent", overflow="fold"),
        Column("Template", no_wrap=True),
        Column("Tier", justify="right", no_wrap=True),
        Column("Score", justify="right", no_wrap=True),
        box=None,
        pad_edge=False,
    )
    for match in found:
        table.add_row(
            match.id,
            f"{datetime.fromtimestamp(match.started_at):%b %d %H:%M}",
            shorten(match.agent, 40) + (" (scripted)" if match.scripted else ""),
            match.template,
            str(match.tier),
            match.status if match.score is None else f"{match.score:.1f}",
        )
    return table
