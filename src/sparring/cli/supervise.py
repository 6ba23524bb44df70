"""The process that `spar start` leaves behind. `match.remote` starts it with an id, a lease and a socket."""

import json
import socket
import sys
from io import StringIO
from typing import Literal

from rich.console import Console

from sparring.cli import results
from sparring.errors import UsageError
from sparring.match.folder import Lease, MatchFolder
from sparring.match.remote import Answer, Request
from sparring.match.supervisor import supervise
from sparring.store.db import Store
from sparring.store.rows import StoredMatch


def main(match_id: str, lease: str, listener: str) -> None:
    folder = MatchFolder(match_id)
    with Lease(folder, int(lease)), socket.socket(fileno=int(listener)) as callers:
        supervise(folder, callers, _tell)


def _tell(store: Store, match: StoredMatch, request: Request) -> Answer:
    status = results.exit_status(match)
    if request.verb != "finish":
        remark = f"Match {match.id} has ended ({match.status}). {results.how_it_ended(match)}".strip()
        return Answer(status or UsageError.exit_status, remark=f"{remark} See: spar show {match.id}")
    if request.as_json:
        return Answer(status, json.dumps(results.in_full(store, match), indent=2) + "\n")
    text = StringIO()
    colours: Literal["standard"] | None = "standard" if request.colour else None
    console = Console(
        file=text, width=request.width, color_system=colours, markup=False, highlight=False, emoji=False
    )
    results.print_match(store, match, console)
    return Answer(status, text.getvalue())


if __name__ == "__main__":
    main(*sys.argv[1:])
