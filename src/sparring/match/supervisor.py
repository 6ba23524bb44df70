"""Play by hand: a player that does what separate commands ask of it, until told to finish."""

import json
import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedReader

from sparring.errors import HostError
from sparring.match.folder import MatchFolder
from sparring.match.outcome import describe
from sparring.match.play import Match
from sparring.match.remote import Answer, Request, encode
from sparring.match.seat import Ending, Seat
from sparring.match.settle import can_resume, settle
from sparring.sandbox.box import Mount
from sparring.store.db import Store
from sparring.store.rows import StoredMatch
from sparring.text import inert

TIMED_OUT = 124
_LOOK_SECONDS = 0.25


@dataclass(frozen=True)
class _Caller:
    connection: socket.socket
    stream: BufferedReader
    request: Request

    def chunks(self) -> Iterator[bytes]:
        return iter(lambda: self.stream.read1(1 << 16), b"")

    def answer(self, answer: Answer) -> None:
        with suppress(OSError), self.connection, self.stream:
            try:
                self.connection.sendall(encode(answer))
            finally:
                # This also wakes the thread that may still be waiting for the caller's input.
                self.connection.shutdown(socket.SHUT_RDWR)


class ByHand:
    name = "by-hand"
    traced = True
    scripted = False

    def __init__(self, folder: MatchFolder, listener: socket.socket) -> None:
        self._folder = folder
        self._listener = listener
        self._running: list[threading.Thread] = []
        self._finishing: list[_Caller] = []
        self._fault: HostError | None = None

    def prepare(self) -> tuple[Mount, ...]:
        return ()

    def play(self, seat: Seat) -> Ending:
        if self._folder.deadline() is None:
            self._folder.keep_deadline(time.time() + seat.seconds_left)
        while seat.seconds_left:
            if self._fault:
                raise self._fault
            if not self._folder.path.exists():
                return Ending("cancelled", "Its folder was removed.")
            if (caller := self._next_caller(_LOOK_SECONDS)) is None:
                continue
            if caller.request.verb == "finish":
                self._finishing.append(caller)
                return Ending("finished")
            if caller.request.verb == "wait":
                caller.answer(Answer())
            else:
                thread = threading.Thread(target=self._run, args=(seat, caller), daemon=True)
                self._running = [*filter(threading.Thread.is_alive, self._running), thread]
                thread.start()
        return Ending("out-of-time")

    def wait_for_commands(self) -> None:
        for thread in self._running:
            thread.join()

    def callers_left(self) -> Iterator[_Caller]:
        yield from self._finishing
        while caller := self._next_caller(0):
            yield caller

    def _next_caller(self, seconds: float) -> _Caller | None:
        if not select.select([self._listener], [], [], seconds)[0]:
            return None
        connection = self._listener.accept()[0]
        stream = connection.makefile("rb")
        try:
            connection.settimeout(5)
            request = Request(**json.loads(stream.readline()))
            connection.settimeout(None)
        except (OSError, ValueError):
            # The command was interrupted before it had said what it wanted.
            stream.close()
            connection.close()
            return None
        return _Caller(connection, stream, request)

    def _run(self, seat: Seat, caller: _Caller) -> None:
        request = caller.request
        try:
            done = seat.run(request.command, request.timeout, caller.chunks() if request.has_input else None)
        except HostError as error:
            self._fault = error
            caller.answer(Answer(error.exit_status, remark=str(error)))
            return
        if not done.timed_out:
            caller.answer(Answer(done.exit_code, inert(done.output)))
        elif request.timeout and seat.seconds_left:
            remark = f"The command was stopped after {request.timeout:g} s. --timeout allows longer."
            caller.answer(Answer(TIMED_OUT, inert(done.output), remark))
        else:
            caller.answer(
                Answer(TIMED_OUT, inert(done.output), f"Time is up. See: spar show {self._folder.id}")
            )


def supervise(
    folder: MatchFolder, listener: socket.socket, tell: Callable[[Store, StoredMatch, Request], Answer]
) -> None:
    """Under the lease, look after a match until it ends, then `tell` the result to whoever is waiting."""
    player = ByHand(folder, listener)
    try:
        with Store() as store:
            _see_through(store, folder, player)
            match = store.match(folder.id)
            for caller in player.callers_left():
                caller.answer(tell(store, match, caller.request))
    except (HostError, OSError) as error:
        # On a full disk the log cannot tell them.
        for caller in player.callers_left():
            caller.answer(Answer(HostError.exit_status, remark=describe(error)))
        raise


def _see_through(store: Store, folder: MatchFolder, player: ByHand) -> None:
    if store.match(folder.id).status == "live" and (folder.deadline() is None or can_resume(folder)):
        match = Match(store, folder)
        with match.guarded():
            ending = match.play(player)
            player.wait_for_commands()
            match.end(ending)
    else:
        settle(store, folder)
