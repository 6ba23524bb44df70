"""Sends a call to whichever worker has the match, and waits for the answer."""

from contextlib import suppress

from sparring.arena.admission import hashed
from sparring.arena.calls import INTERRUPTED, Answer, Call
from sparring.arena.errors import KeyReused, NoAnswerYet, NotFound, NotLive, QuotaExceeded
from sparring.errors import UsageError
from sparring.store import hosted
from sparring.store.bell import Bell
from sparring.store.blobs import encode
from sparring.store.db import Store
from sparring.store.engine import StoreError, exclusive
from sparring.store.hosted import Hosted
from sparring.text import shorten

WAIT_SECONDS = 900
MOST_UNANSWERED = 16
MOST_BYTES = 200_000_000
"""Of calls, answers, events and changed files. Past it a match can still be submitted and finished."""


def existing(match: Hosted | None, match_id: str) -> Hosted:
    if match is None:
        raise NotFound(f"No hosted match has the id {shorten(match_id, 40)!r}.")
    return match


def post(store: Store, bell: Bell, match_id: str, call: Call, key: str | None) -> str:
    """Put the call on record, unless its key has done so already. The answer is the key as it is stored."""
    stored_key, request = hashed(key), encode(call)
    with exclusive(store.engine, f"match {match_id!a}") as connection:
        match = existing(hosted.with_id(connection, match_id), match_id)
        if (earlier := hosted.request_under(connection, match.id, stored_key)) is None:
            _check(match, call, hosted.unanswered(connection, match.id))
            hosted.post(connection, match.id, stored_key, request)
        elif earlier != request:
            raise KeyReused("This idempotency key was used for another request in this match.")
    bell.ring(match.id)
    return stored_key


def send(store: Store, bell: Bell, match_id: str, call: Call, key: str | None = None) -> Answer:
    stored_key = post(store, bell, match_id, call, key)
    for _ in bell.changes(match_id, WAIT_SECONDS):
        # The call is on record, so it is worth waiting for a database that is restarting.
        with suppress(StoreError):
            found, phase = hosted.answer_to(store, match_id, stored_key)
            if found is not None:
                return _opened(Answer.model_validate_json(found))
            if phase == "ended" and call.verb == "run":
                return Answer(ran=INTERRUPTED)
            if phase == "ended":
                raise NotLive(f"Match {match_id} ended before this could be done.")
    raise NoAnswerYet(f"No worker has answered for match {match_id}. Repeat the call with the same key.")


def _check(match: Hosted, call: Call, unanswered: int) -> None:
    if match.phase == "preparing":
        raise NotLive(f"Match {match.id} is still being prepared. Wait until it is live.")
    if match.phase != "live":
        raise NotLive(f"Match {match.id} has ended.")
    if call.verb == "finish" and unanswered < 2 * MOST_UNANSWERED:
        return
    if unanswered >= MOST_UNANSWERED:
        raise QuotaExceeded(f"A match may have {MOST_UNANSWERED} calls under way. Wait for their answers.")
    if call.verb != "submit" and match.stored_bytes > MOST_BYTES:
        raise QuotaExceeded(
            f"This match has stored {MOST_BYTES // 10**6} MB. It can still submit and finish."
        )


def _opened(answer: Answer) -> Answer:
    if answer.refusal is not None:
        raise (NotFound if answer.missing else UsageError)(answer.refusal)
    return answer
