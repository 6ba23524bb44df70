"""`spar worker`, `spar backup`, `spar restore` and `spar prune`."""

import signal
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.output import Json, out, print_json

if TYPE_CHECKING:
    from sparring.store.backup import Copied


def worker(
    slots: Annotated[
        int, typer.Option(min=1, metavar="N", help="Matches at once, for each worker of this store.")
    ] = 16,
    pool: Annotated[
        int, typer.Option(min=0, metavar="N", help="Proved instances to keep ready of each template.")
    ] = 1,
) -> None:
    """Host a server's matches. Give it the server's SPARRING_DATABASE_URL."""
    from sparring.arena import Settings
    from sparring.arena.logs import log_as_json
    from sparring.arena.shift import work_until
    from sparring.library import catalog
    from sparring.sandbox.box import Box

    # A machine that cannot load its templates or open a sandbox must not take matches.
    catalog.playable()
    Box(cwd="/").close()
    log_as_json()
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    work_until(stop, Settings(slots=slots, pool=pool, pool_all=True))


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file. It will hold answer keys.")],
    as_json: Json = False,
) -> None:
    """Copy the whole store, as it is at one moment, into a file. The server can keep running."""
    from sparring.store.backup import back_up
    from sparring.store.db import Store

    with Store() as store:
        _report(back_up(store, file), f"Backed up to {file}", as_json)


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from `spar backup`.")],
    as_json: Json = False,
) -> None:
    """Fill an empty store from a backup. Either may be on SQLite or PostgreSQL."""
    from sparring.store.backup import restore as fill
    from sparring.store.db import Store

    with Store() as store:
        _report(fill(store, file), f"Restored from {file}", as_json)


def prune(
    days: Annotated[
        int, typer.Option(min=0, max=36_500, metavar="N", help="Spare the matches begun in the last N days.")
    ] = 30,
    as_json: Json = False,
) -> None:
    """Delete old workspaces and calls. Whatever a score, a breakdown or regrading needs is kept."""
    from sparring.store.db import Store
    from sparring.store.prune import prune as clear

    with Store() as store:
        pruned = clear(store, days)
    if as_json:
        print_json(pruned.model_dump())
        return
    out.print(f"Calls of hosted matches deleted: {pruned.calls:,}")
    out.print(f"Workspaces of void and cancelled matches deleted: {pruned.workspaces:,}")
    out.print(f"Stored files deleted: {pruned.files:,} ({pruned.bytes / 1e6:,.1f} MB)")
    out.print("Every scored match keeps its submissions, its trace and its breakdown.")


def _report(copied: "Copied", done: str, as_json: bool) -> None:
    if as_json:
        print_json(copied.model_dump())
    else:
        matches = f"{copied.matches:,} match{'' if copied.matches == 1 else 'es'}"
        out.print(f"{done}: {matches}, {copied.rows:,} rows in all.", soft_wrap=True)
