"""What an organizer does to an assessment."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

from sparring.arena import NotFound
from sparring.assessments.checks import Defect, check_question
from sparring.assessments.hall import Hall, token_hash
from sparring.assessments.question import Kind, source_text
from sparring.assessments.records import Copy, OwnCopy, Settings, TemplateCopy
from sparring.errors import UsageError, unknown
from sparring.library import catalog
from sparring.store.assessments import AssessmentRow, AttemptRow, ParticipantRow, QuestionRow
from sparring.store.db import new_id
from sparring.text import shorten

MOST_ASSESSMENTS = 200
MOST_QUESTIONS = 20
MOST_PARTICIPANTS = 1000
LONGEST_NAME = 100

# Python does not count these as printable, but Persian and Sinhala names are spelled with them.
_JOINERS = str.maketrans("", "", "\u200c\u200d")
_KINDS: dict[str, Kind] = {
    "debugging-and-diagnosis": "fix",
    "refactoring": "clean-up",
    "code-review": "review",
}


@dataclass(frozen=True)
class Invitation:
    """Only the token's hash is kept, so this is the one time that it can be shown."""

    participant_id: str
    name: str
    token: str


def create(hall: Hall, organizer: str, title: str) -> AssessmentRow:
    _require_room(
        len(hall.tables.all(AssessmentRow, organizer=organizer)) + 1, MOST_ASSESSMENTS, "assessments"
    )
    row = AssessmentRow(
        id=new_id(),
        created_at=time.time(),
        organizer=organizer,
        title=_one_line(title, "title"),
        settings=Settings().model_dump_json(),
        released=False,
    )
    hall.tables.add(row)
    return row


class Organizing:
    """One assessment, in the hands of the organizer who made it."""

    def __init__(self, hall: Hall, organizer: str, assessment_id: str) -> None:
        self.hall, self._tables = hall, hall.tables
        if (row := self._tables.one(AssessmentRow, id=assessment_id, organizer=organizer)) is None:
            raise NotFound("You have no such assessment.")
        self.assessment = row

    def configure(self, title: str, settings: Settings) -> None:
        self._tables.change(
            self.assessment, title=_one_line(title, "title"), settings=settings.model_dump_json()
        )

    def release(self, *, released: bool) -> None:
        self._tables.change(self.assessment, released=released)

    def delete(self) -> None:
        for participant in self._tables.all(ParticipantRow, assessment_id=self.assessment.id):
            self._end_matches(participant_id=participant.id)
        self._tables.remove(self.assessment)

    def questions(self) -> list[QuestionRow]:
        return self._tables.all(QuestionRow, assessment_id=self.assessment.id)

    def question(self, question_id: str) -> QuestionRow:
        if (row := self._tables.one(QuestionRow, id=question_id, assessment_id=self.assessment.id)) is None:
            raise NotFound("This assessment has no such question.")
        return row

    def add_template(self, name: str, tier: int | None) -> None:
        # Looked up by id alone, since the catalogue would also load a path.
        if (template := catalog.active().get(name)) is None:
            raise unknown("template", name, catalog.active())
        tier = catalog.plan(template.id, 0, tier).tier
        kind = _KINDS.get(template.category, "build")
        heading = template.category.replace("-", " ").capitalize()
        copy = TemplateCopy(template=template.id, tier=tier, title=template.name, heading=heading, kind=kind)
        self._keep(copy, None)

    def save_question(self, data: bytes, source: str, question_id: str | None) -> tuple[Defect, ...]:
        """It is saved only if it has no defect."""
        existing = self.question(question_id) if question_id else None
        checked = check_question(data, source)
        if not checked.defects:
            text = source_text(data, source)
            self._keep(
                OwnCopy(source=text, question=checked.question, starter_fails=checked.starter_fails), existing
            )
        return checked.defects

    def remove_question(self, question_id: str) -> None:
        question = self.question(question_id)
        begun = {attempt.participant_id for attempt in self._tables.all(AttemptRow, question_id=question.id)}
        if any(participant.id in begun for participant in self.participants()):
            raise UsageError("A participant has started this question, so it cannot be removed.")
        self._end_matches(question_id=question.id)
        self._tables.remove(question)

    def participants(self) -> list[ParticipantRow]:
        return self._tables.all(ParticipantRow, assessment_id=self.assessment.id, preview=False)

    def participant(self, participant_id: str) -> ParticipantRow:
        row = self._tables.one(ParticipantRow, id=participant_id, assessment_id=self.assessment.id)
        if row is None:
            raise NotFound("This assessment has no such participant.")
        return row

    def invite(self, names: Sequence[str]) -> list[Invitation]:
        wanted = [_one_line(name, "name") for name in names if name.strip()]
        if not wanted:
            raise UsageError("Give a name or an address for each participant, one to a line.")
        _require_room(len(self.participants()) + len(wanted), MOST_PARTICIPANTS, "participants")
        return [self._admit(name, preview=False) for name in wanted]

    def invite_again(self, participant_id: str) -> Invitation:
        """The old link stops working, in browsers that have opened it too."""
        participant, token = self.participant(participant_id), _new_token()
        self._tables.change(participant, token_hash=token_hash(token))
        return Invitation(participant.id, participant.name, token)

    def remove_participant(self, participant_id: str) -> None:
        participant = self.participant(participant_id)
        self._end_matches(participant_id=participant.id)
        self._tables.remove(participant)

    def reset_attempt(self, participant_id: str, question_id: str) -> None:
        which = {"participant_id": self.participant(participant_id).id, "question_id": question_id}
        self._end_matches(**which)
        for attempt in self._tables.all(AttemptRow, **which):
            self._tables.remove(attempt)

    def preview(self) -> Invitation:
        """A participant like any other, but in no result. It takes the place of the last preview."""
        for earlier in self._tables.all(ParticipantRow, assessment_id=self.assessment.id, preview=True):
            self.remove_participant(earlier.id)
        return self._admit("Preview", preview=True)

    def _keep(self, copy: Copy, existing: QuestionRow | None) -> None:
        content = copy.model_dump_json()
        if existing:
            self._tables.change(existing, content=content)
            return
        _require_room(len(self.questions()) + 1, MOST_QUESTIONS, "questions")
        row = QuestionRow(
            id=new_id(), created_at=time.time(), assessment_id=self.assessment.id, content=content
        )
        self._tables.add(row)

    def _admit(self, name: str, *, preview: bool) -> Invitation:
        token = _new_token()
        row = ParticipantRow(
            id=new_id(),
            created_at=time.time(),
            assessment_id=self.assessment.id,
            name=name,
            token_hash=token_hash(token),
            preview=preview,
        )
        self._tables.add(row)
        return Invitation(row.id, name, token)

    def _end_matches(self, **which: str) -> None:
        for attempt in self._tables.all(AttemptRow, **which):
            self.hall.arena.finish(attempt.id)


def _new_token() -> str:
    """Letters and digits, since a mail program may leave a closing sign out of a link."""
    return secrets.token_hex(16)


def _one_line(text: str, what: str) -> str:
    line = " ".join(text.split())
    seen = line.translate(_JOINERS)
    if not (seen.strip() and seen.isprintable() and len(line) <= LONGEST_NAME):
        raise UsageError(
            f"A {what} is 1 to {LONGEST_NAME} printable characters, and {shorten(line, 40)!r} is not."
        )
    return line


def _require_room(count: int, most: int, what: str) -> None:
    if count > most:
        raise UsageError(f"That would make {count:,} {what}, and the limit is {most:,}.")
