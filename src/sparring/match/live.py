"""The seat of a running match: its sandbox, its database and its clock."""

import os
import secrets
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from pydantic import JsonValue

from sparring.challenge.instance import Challenge
from sparring.errors import UsageError
from sparring.match.commands import Progress, commands
from sparring.match.desk import Answer, Service, open_desk, scripts
from sparring.match.journal import Journal
from sparring.match.referee import Referee
from sparring.match.reply import refusal
from sparring.sandbox.box import Box, Completed, Mount
from sparring.sandbox.databases import Server
from sparring.sandbox.workspace import open_box
from sparring.trace.events import Event, ToolCall

_TRACED_INPUT = 100_000


class LiveSeat:
    def __init__(self, challenge: Challenge, box: Box, journal: Journal, deadline: float) -> None:
        self.challenge = challenge
        self.box = box
        self.deadline = deadline
        self.fault: Exception | None = None
        """A failure of ours on another thread. It stops the clock, and so the player."""
        self._journal = journal

    @property
    def seconds_left(self) -> float:
        return 0.0 if self.fault else max(0.0, self.deadline - time.time())

    def run(
        self, command: str, timeout: float | None = None, stdin: Iterable[bytes] | None = None
    ) -> Completed:
        began = time.time()
        if not (left := self.seconds_left):
            return Completed(
                exit_code=124, output="Time is up.\n", timed_out=True, truncated=False, seconds=0.0
            )
        sent = bytearray()
        with _piped(stdin, sent) as source:
            done = self.box.run(["bash", "-c", command], timeout=min(timeout or left, left), stdin=source)
        arguments: dict[str, JsonValue] = {"command": command}
        if sent:
            cut = "\n[... input cut ...]" if len(sent) > _TRACED_INPUT else ""
            arguments["stdin"] = sent[:_TRACED_INPUT].decode(errors="replace") + cut
        self.record(
            ToolCall(
                at=began,
                call_id=secrets.token_hex(6),
                tool="bash",
                arguments=arguments,
                command=command,
                output=done.output,
                exit_code=done.exit_code,
                failed=done.timed_out or done.exit_code != 0,
                seconds=done.seconds,
            )
        )
        return done

    def record(self, event: Event) -> None:
        self._journal.record(event)


@contextmanager
def take_seat(
    referee: Referee,
    workspace: Path,
    journal: Journal,
    mounts: Sequence[Mount],
    deadline: float | None,
    progress: Progress,
) -> Iterator[LiveSeat]:
    """Open the sandbox and start the clock, unless a resumed match already has its deadline."""
    challenge = referee.challenge
    services = commands(referee, progress)
    with ExitStack() as stack:
        box = _open_sandbox(stack, challenge, workspace, mounts, scripts(services))
        seat = LiveSeat(
            challenge, box, journal, deadline or time.time() + referee.profile.limits.minutes * 60
        )
        with open_desk(box, {name: partial(_served, seat, one) for name, one in services.items()}):
            yield seat
    if seat.fault:
        raise seat.fault


@contextmanager
def _piped(chunks: Iterable[bytes] | None, sent: bytearray) -> Iterator[int | bytes]:
    """A command's input, fed as it arrives. The start of it is copied to `sent`, for the trace."""
    if chunks is None:
        yield b""
        return
    source, sink = os.pipe()

    def feed() -> None:
        with suppress(OSError, ValueError), open(sink, "wb") as pipe:
            for chunk in chunks:
                sent.extend(chunk[: max(0, _TRACED_INPUT + 1 - len(sent))])
                pipe.write(chunk)
                pipe.flush()

    threading.Thread(target=feed, name="stdin", daemon=True).start()
    try:
        yield source
    finally:
        os.close(source)


def _open_sandbox(
    stack: ExitStack, challenge: Challenge, workspace: Path, mounts: Sequence[Mount], tools: dict[str, str]
) -> Box:
    env: dict[str, str] = {}
    if challenge.runtime.database:
        server = stack.enter_context(Server(challenge.runtime.database))
        access = server.access(server.create())
        mounts, env = (*mounts, access.mount), dict(access.env)
    return stack.enter_context(open_box(challenge, workspace, mounts=mounts, env=env, tools=tools))


def _served(seat: LiveSeat, service: Service, arguments: Sequence[str]) -> Answer:
    if not seat.seconds_left:
        why = "Not done: the match is over."
    else:
        try:
            return service(arguments)
        except Exception as error:
            seat.fault = error
            # The cause may quote a check, so the contestant does not get it.
            why = "The grader failed. The match is void, and does not count against you."
    return Answer(
        UsageError.exit_status, refusal(why).model_dump_json(indent=2) if "--json" in arguments else why
    )
