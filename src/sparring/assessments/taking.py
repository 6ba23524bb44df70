"""What a participant can do. Everything starts from their token, and reaches their own attempts alone."""

import hmac
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from sparring.arena import NotFound, NotLive, QuotaExceeded, State
from sparring.assessments import starting
from sparring.assessments.ai.chat import Chat, Exchange, Situation
from sparring.assessments.hall import Hall, token_hash
from sparring.assessments.question import Kind
from sparring.assessments.records import Helper, Paper, Turn, copy_of, settings_of
from sparring.assessments.workbench import Workbench, version_of
from sparring.challenge.report import REPORT_FILE
from sparring.challenge.report_file import parse_report
from sparring.errors import UsageError
from sparring.store.assessments import AssessmentRow, AttemptRow, ParticipantRow, QuestionRow, TurnRow
from sparring.store.db import new_id

MOST_MESSAGES = 40
LONGEST_MESSAGE = 4_000

Progress = Literal["not started", "preparing", "under way", "scoring", "finished", "failed"]


class ChangedElsewhere(UsageError):
    """The file is no longer the one that the editor loaded."""


@dataclass(frozen=True)
class Listed:
    id: str
    title: str
    kind: Kind
    progress: Progress


def progress_of(hall: Hall, state: State | None) -> Progress:
    """`failed` is our failure. A match that failed before its clock ran counts as not started."""
    if state is None or (state.phase == "ended" and hall.store.status(state.id) is None):
        return "not started"
    if state.phase == "ended":
        return "finished" if state.status == "scored" else "failed"
    return "under way" if state.phase == "live" else state.phase


def admit(hall: Hall, participant_id: str, token: str) -> "Taking | None":
    participant = hall.tables.one(ParticipantRow, id=participant_id)
    if participant is None or not hmac.compare_digest(participant.token_hash, token_hash(token)):
        return None
    assessment = hall.tables.one(AssessmentRow, id=participant.assessment_id)
    return Taking(hall, assessment, participant) if assessment else None


class Taking:
    def __init__(self, hall: Hall, assessment: AssessmentRow, participant: ParticipantRow) -> None:
        self.hall, self.assessment, self.participant = hall, assessment, participant
        self.settings = settings_of(assessment)
        self.model = hall.model_for(assessment.organizer)

    def questions(self) -> list[Listed]:
        rows = self.hall.tables.all(QuestionRow, assessment_id=self.assessment.id)
        copies = {row.id: copy_of(row) for row in rows}
        return [
            Listed(id, copy.heading, copy.kind, self._progress(self._attempt(id)))
            for id, copy in copies.items()
        ]

    def start(self, question_id: str) -> None:
        """Starting again changes nothing, so it gives no more time."""
        question = self.hall.tables.one(QuestionRow, id=question_id, assessment_id=self.assessment.id)
        if question is None:
            raise NotFound("This assessment has no such question.")
        # Read once: a second look could find, and remove, the attempt that a second click has just made.
        attempt = self._attempt(question_id)
        if self._progress(attempt) == "not started":
            if attempt:
                self.hall.tables.remove(attempt)
            starting.begin(self.hall, self.assessment, self.participant, question)

    def sitting(self, question_id: str) -> "Sitting":
        if (attempt := self._attempt(question_id)) is None:
            raise NotFound("You have not started this question.")
        return Sitting(self, attempt)

    def _attempt(self, question_id: str) -> AttemptRow | None:
        return self.hall.tables.one(AttemptRow, participant_id=self.participant.id, question_id=question_id)

    def _progress(self, attempt: AttemptRow | None) -> Progress:
        return progress_of(self.hall, self.hall.arena.state(attempt.id) if attempt else None)


@dataclass(frozen=True)
class Clock:
    progress: Progress
    seconds_left: float
    submissions_left: int


class Sitting:
    """One participant at one question."""

    def __init__(self, taking: Taking, attempt: AttemptRow) -> None:
        self.taking, self._hall, self._attempt = taking, taking.hall, attempt
        self._saved = Paper.model_validate_json(attempt.paper)
        self.match_id, self.title = attempt.id, self._saved.title
        self.bench = Workbench(self._hall.arena, attempt.id, self._saved.test_command)

    @cached_property
    def paper(self) -> Paper:
        """By the settings of this moment, whenever the copy was saved."""
        return self._saved.shown(hints=self.taking.settings.hints)

    def clock(self, wait: float = 0) -> Clock:
        """It waits up to `wait` seconds for the workspace, or for the score."""
        state = self._hall.arena.state(self.match_id, wait=wait)
        left = max(0, (state.submissions_left or 0) - starting.KEPT_BACK)
        return Clock(progress_of(self._hall, state), state.seconds_left or 0, left)

    def save(self, path: str, text: str, based_on: str | None) -> str:
        """`based_on` is the version that was edited. It returns what is wrong with a report, if anything."""
        try:
            standing = version_of(self.bench.read(path))
        except NotFound:
            standing = None
        if standing not in (based_on, version_of(text), None):
            raise ChangedElsewhere(f"{path} has changed since this page loaded it.")
        self.bench.write(path, text)
        try:
            if path == REPORT_FILE:
                parse_report(text.encode(), self._saved.sections)
        except UsageError as error:
            return str(error)
        return ""

    def submit(self) -> str:
        if not self._require_live().submissions_left:
            raise QuotaExceeded("No submission is left. Your work is still graded as it stands at the end.")
        reply = self._hall.arena.submit(self.match_id)
        if not reply.accepted:
            raise UsageError(reply.message)
        if reply.objective is None:
            return "Received. It is graded when you finish."
        score, counts = f"Score so far: {reply.objective:.0f} of 100.", (reply.checks or {}).values()
        if self._saved.own:
            return "\n".join([score, *(f"Checks passed: {n.passed} of {n.total}" for n in counts)])
        # The receipt's first and last lines count the submission that is kept back.
        return "\n".join([score, *reply.message.split("\n")[1:-1]])

    def finish(self) -> None:
        """A report that cannot be read stops it, since that would count as no report."""
        state = self._hall.arena.state(self.match_id)
        if state.phase != "live":
            return
        if state.submissions_left and not (reply := self._hall.arena.submit(self.match_id)).accepted:
            raise UsageError(reply.message)
        self._hall.arena.finish(self.match_id)

    def turns(self) -> list[Turn]:
        return [exchange.turn for exchange in exchanges(self._hall, self.match_id)]

    def ask(self, helper: Helper, message: str, open_file: str) -> Iterator[str | Turn]:
        """Refusals are raised at once. The model is called as the answer is read."""
        settings, model = self.taking.settings, self.taking.model
        if model is None or helper not in settings.helpers:
            raise UsageError(f"This assessment has no {helper}.")
        if not 0 < len(message.strip()) <= LONGEST_MESSAGE:
            raise UsageError(f"A message has 1 to {LONGEST_MESSAGE:,} characters.")
        self._require_live()
        situation = Situation(model, self.paper, settings, self.bench, exchanges(self._hall, self.match_id))
        chat = Chat(situation, helper, message, self._attempt.notes)
        content = chat.exchange.model_dump_json()
        row = TurnRow(id=new_id(), created_at=time.time(), attempt_id=self.match_id, content=content)
        # Counted once it is on record, so that messages sent together cannot all slip under the limit.
        self._hall.tables.add(row)
        outcomes = [turn.outcome for turn in self.turns()]
        if len(outcomes) - min(outcomes.count("outage"), MOST_MESSAGES) > MOST_MESSAGES:
            self._hall.tables.remove(row)
            raise QuotaExceeded(f"You have used all {MOST_MESSAGES} messages for this question.")
        return self._recorded(chat, row, open_file)

    def _recorded(self, chat: Chat, row: TurnRow, open_file: str) -> Iterator[str | Turn]:
        try:
            for piece in chat.reply(open_file):
                if isinstance(piece, Turn):
                    self._hall.tables.change(row, content=chat.exchange.model_dump_json())
                yield piece
        except UsageError:
            # Time ran out, or the workspace cannot be read. The turn stays on record as interrupted.
            yield chat.exchange.turn

    def _require_live(self) -> Clock:
        if (clock := self.clock()).progress != "under way":
            raise NotLive("This question is not under way.")
        return clock


def exchanges(hall: Hall, attempt_id: str) -> list[Exchange]:
    return [
        Exchange.model_validate_json(row.content) for row in hall.tables.all(TurnRow, attempt_id=attempt_id)
    ]
