"""The player of a hosted match. It takes its orders through the store, and leaves its answers there."""

import math
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict

from sparring.arena import files
from sparring.arena.calls import INTERRUPTED, Answer, Call
from sparring.arena.folder import HostedFolder
from sparring.arena.records import Ran
from sparring.errors import UsageError
from sparring.match import desk
from sparring.match.commands import AS_HOST
from sparring.match.reply import Reply, receipt
from sparring.match.seat import Ending, Seat
from sparring.sandbox.box import Mount
from sparring.store.bell import Bell
from sparring.store.blobs import encode
from sparring.store.engine import StoreError
from sparring.store.hold import Hold, TakenAway, Unanswered
from sparring.text import inert
from sparring.trace.events import ToolCall
from sparring.tree import Capture

COMMANDS_AT_ONCE = 4


class ThroughTheStore:
    """Commands run side by side. Submissions have their own lane, so files can be saved meanwhile."""

    name = "hosted"
    traced = True
    scripted = False

    def __init__(self, hold: Hold, folder: HostedFolder, bell: Bell, stop: threading.Event) -> None:
        self._hold = hold
        self._folder = folder
        self._bell = bell
        self._stop = stop
        self._commands = ThreadPoolExecutor(COMMANDS_AT_ONCE, "command")
        self._submissions = ThreadPoolExecutor(1, "submission")
        self._seen: set[str] = set()
        self._over = False
        self._fault: Exception | None = None

    def prepare(self) -> tuple[Mount, ...]:
        return ()

    def play(self, seat: Seat) -> Ending:
        submissions = self._hold.profile(self._hold.match(self._hold.match_id)).limits.submissions
        challenge = seat.challenge
        self._hold.go_live(challenge.title, challenge.briefing, submissions, time.time() + seat.seconds_left)
        self._bell.ring(self._hold.match_id)
        try:
            ending = self._take_calls(seat)
            # A submission that came before the end counts.
            self._submissions.shutdown()
            self._check()
            return ending
        finally:
            self._over = True

    def wait_for_calls(self) -> None:
        """Once the sandbox is closed, which ends them."""
        for lane in (self._commands, self._submissions):
            lane.shutdown(cancel_futures=True)

    def _take_calls(self, seat: Seat) -> Ending:
        for _ in self._bell.changes(self._hold.match_id, math.inf):
            self._check()
            if not seat.seconds_left:
                break
            for key, call in self._new_calls():
                if call.verb == "finish":
                    return Ending("finished")
                if call.verb == "run":
                    self._commands.submit(self._serve, seat, key, call, self._run)
                elif call.verb == "submit":
                    self._submissions.submit(self._serve, seat, key, call, self._submit)
                else:
                    self._serve(seat, key, call, files.handle)
        return Ending("out-of-time")

    def _check(self) -> None:
        if self._fault:
            raise self._fault
        if self._stop.is_set():
            raise TakenAway("The worker is stopping.")

    def _new_calls(self) -> list[tuple[str, Call]]:
        # A match in which nothing is happening sits out a restart of the database.
        with suppress(StoreError):
            keys = [waiting.key for waiting in self._hold.unanswered() if waiting.key not in self._seen]
            found = [(key, Call.model_validate_json(self._hold.request(key))) for key in keys]
            self._seen.update(keys)
            return found
        return []

    def _serve(self, seat: Seat, key: str, call: Call, handle: Callable[[Seat, Call], Answer]) -> None:
        if self._over or self._fault or not seat.seconds_left:
            return
        try:
            if call.verb in ("run", "submit"):
                self._hold.take_up(key)
            try:
                answer = handle(seat, call)
            except UsageError as error:
                answer = Answer(refusal=str(error))
            if self._over or _cut_off(seat, answer):
                return
            if call.verb in ("write", "delete", "run"):
                self._folder.save()
            self._hold.answer(key, encode(answer))
        except Exception as error:
            self._fault = self._fault or error
        self._bell.ring(self._hold.match_id)

    def _run(self, seat: Seat, call: Call) -> Answer:
        done = seat.run(call.command, call.timeout, [call.text.encode()] if call.text else None)
        return Answer(ran=Ran(**asdict(done) | {"output": inert(done.output)}))

    def _submit(self, seat: Seat, call: Call) -> Answer:
        began = time.time()
        reply = Reply.model_validate_json(desk.ask(seat.box, "submit", *AS_HOST).text)
        traced = ToolCall(
            at=began,
            call_id=secrets.token_hex(6),
            tool="submit",
            output=reply.message,
            failed=not reply.accepted,
            seconds=time.time() - began,
        )
        seat.record(traced)
        return Answer(reply=reply)


def _cut_off(seat: Seat, answer: Answer) -> bool:
    """A fault of ours stops the seat's clock. What the desk says then may not hold: the match can resume."""
    final = (answer.reply and answer.reply.accepted) or (answer.ran and answer.ran.timed_out)
    return not seat.seconds_left and bool(answer.reply or answer.ran) and not final


def answer_leftovers(hold: Hold) -> None:
    """Settle the calls that were taken up and not answered, so that none of them is carried out twice."""
    for waiting in hold.unanswered():
        if waiting.iterations_before is not None and (answer := _leftover(hold, waiting)):
            hold.answer(waiting.key, encode(answer))


def _leftover(hold: Hold, waiting: Unanswered) -> Answer | None:
    if Call.model_validate_json(hold.request(waiting.key)).verb == "run":
        return Answer(ran=INTERRUPTED)
    # A submission that was not stored did nothing, and is left to be made again.
    if not (since := hold.submissions(hold.match_id)[waiting.iterations_before :]):
        return None
    match, made = hold.match(hold.match_id), since[0]
    snapshot = Capture(hold.tree(made.tree_hash) if made.tree_hash else {}, ())
    left = hold.profile(match).limits.submissions - made.iteration
    return Answer(reply=receipt(hold.instance(match.instance_id), made, snapshot, left))
