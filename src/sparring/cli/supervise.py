"""The process that `spar start` leaves behind. `match.remote` starts it with an id, a lease and a socket."""

import socket
import sys
from io import StringIO

from sparring.cli import results
from sparring.cli.output import InertConsole, json_text
from sparring.cli.stopping import exit_status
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
    status = exit_status(match.status)
    if request.verb != "finish":
        remark = f"Match {match.id} has ended ({match.status}). {results.how_it_ended(match)}".strip()
        return Answer(status or UsageError.exit_status, remark=f"{remark} See: spar show {match.id}")
    if request.as_json:
        return Answer(status, json_text(results.in_full(store, match)))
    text = StringIO()
    colours = "standard" if request.colour else None
    results.print_match(store, match, InertConsole(file=text, width=request.width, color_system=colours))
    return Answer(status, text.getvalue())


if __name__ == "__main__":
    main(*sys.argv[1:])
