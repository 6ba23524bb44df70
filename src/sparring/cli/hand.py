"""A match played by hand: `spar start`, `exec`, `submit` and `finish`.

The last three only talk to the match's supervisor, and import neither the engine nor the store.
"""

import os
import select
import shlex
import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

from sparring.cli.options import (
    FreshSeed,
    Minutes,
    Name,
    Server,
    Settings,
    TemplateName,
    Tier,
    draw,
    parse_settings,
)
from sparring.cli.output import Json, err, out, progress
from sparring.errors import UsageError

if TYPE_CHECKING:
    from sparring.cli.hosted import Hosted
    from sparring.match.remote import Answer

LiveId = Annotated[
    str | None, typer.Argument(metavar="ID", help="Needed only when several matches are live.")
]

IDLE_SECONDS = 3


def start(
    template: TemplateName,
    seed: FreshSeed = None,
    tier: Tier = None,
    settings: Settings = None,
    name: Name = None,
    minutes: Minutes = None,
    server: Server = None,
    as_json: Json = False,
) -> None:
    """Begin a match to play by hand, or from an editor's agent."""
    if server:
        chosen = {"seed": seed, "variables": parse_settings(settings), "minutes": minutes}
        new = {"template": template, "agent": name, "tier": tier, **chosen}
        _hosted(server).start(new).show(as_json=as_json)
        return

    from sparring.cli.opening import Opening
    from sparring.match import remote
    from sparring.match.play import Terms, enter
    from sparring.match.settle import settle_abandoned
    from sparring.match.supervisor import ByHand
    from sparring.store.db import Store

    terms = Terms(name, minutes)
    instance = draw(template, seed, tier, settings)
    with Store() as store:
        settle_abandoned(store)
        with enter(
            store, instance, terms, name or ByHand.name, ByHand.traced, ByHand.scripted, progress
        ) as lease:
            remote.supervise(lease)
        folder = lease.folder
        limits = store.profile(store.match(folder.id)).limits
    if (answer := remote.ask(folder, remote.Request("wait"))).status:
        _pass_on(answer)
    briefing = instance.challenge.lasting(limits.minutes).briefing
    deadline = folder.deadline() or time.time()
    opening = Opening(folder.id, briefing, limits.minutes, limits.submissions, deadline, folder.workspace)
    opening.show(as_json=as_json)


class ExecCommand(TyperCommand):
    """Keeps what follows `--` apart, since the parser would take its first word for the optional id."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        split = args.index("--") if "--" in args else len(args)
        ctx.meta["words"] = args[split + 1 :]
        if not ctx.meta["words"] and "--help" not in args:
            raise UsageError("Put the command after two dashes, as in: spar exec -- npm test")
        return super().parse_args(ctx, args[:split])

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [*super().collect_usage_pieces(ctx), "-- COMMAND..."]


def execute(
    context: typer.Context,
    match_id: LiveId = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="Stop the command after this long.")
    ] = 120,
    server: Server = None,
) -> None:
    """Run a command in a live match's sandbox.

    One argument is a shell line. Piped input and the exit status are passed on.
    """
    from sparring.match import remote

    if not timeout > 0:
        raise UsageError("--timeout takes a number of seconds above 0.")
    words = context.meta["words"]
    command = words[0] if len(words) == 1 else shlex.join(words)
    piped = sys.stdin is not None and not sys.stdin.isatty()
    stdin = _Input()
    if server:
        answer = _hosted(server).run(match_id, command, timeout, stdin if piped else ())
    else:
        answer = remote.ask(remote.find(match_id), remote.Request("run", command, timeout, piped), stdin)
    if stdin.was_awaited():
        err.print(f"spar: Nothing was piped in for {IDLE_SECONDS} s, so the command got no input.")
    _pass_on(answer)


def submit(match_id: LiveId = None, server: Server = None, as_json: Json = False) -> None:
    """Grade a live match's workspace, spending one submission."""
    from sparring.match import remote

    if server:
        raise typer.Exit(_hosted(server).submit(match_id, as_json=as_json))
    folder = remote.find(match_id)
    progress("Grading")
    _pass_on(remote.ask(folder, remote.Request("run", "submit --json" if as_json else "submit")))


def finish(match_id: LiveId = None, server: Server = None, as_json: Json = False) -> None:
    """End a live match and explain its score."""
    from sparring.match import remote

    if server:
        raise typer.Exit(_hosted(server).finish(match_id, as_json=as_json))
    request = remote.Request("finish", as_json=as_json, width=out.width, colour=out.color_system is not None)
    folder = remote.find(match_id)
    progress("Grading and scoring, which goes on if this command is stopped")
    _pass_on(remote.ask(folder, request))


def _hosted(server: str) -> "Hosted":
    from sparring.cli.hosted import Hosted

    return Hosted(server)


class _Input:
    """Standard input as it arrives. Editors' agents leave theirs open and silent, so silence ends it."""

    def __init__(self) -> None:
        self._gave_up_at = -1.0

    def __iter__(self) -> Iterator[bytes]:
        if select.select([0], [], [], IDLE_SECONDS)[0]:
            yield from iter(lambda: os.read(0, 1 << 16), b"")
        else:
            self._gave_up_at = time.monotonic()

    def was_awaited(self) -> bool:
        """A command that ends the moment its input does was waiting for it."""
        return time.monotonic() - self._gave_up_at < 0.5


def _pass_on(answer: "Answer") -> None:
    sys.stdout.write(answer.output)
    sys.stdout.flush()
    if answer.remark:
        err.print(f"spar: {answer.remark}", soft_wrap=True)
    raise typer.Exit(answer.status)
