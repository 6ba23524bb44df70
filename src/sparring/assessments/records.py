"""An assessment's settings, its copies of questions, and what a participant is given of one."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, TypeAdapter

from sparring.assessments.hints import shown_text
from sparring.assessments.question import Kind, Question
from sparring.challenge.sections import Section
from sparring.records import Record
from sparring.store.assessments import AssessmentRow, QuestionRow

LONGEST_MINUTES = 480

Helper = Literal["tutor", "agent"]


class Settings(Record):
    minutes: Annotated[float, Field(gt=0, le=LONGEST_MINUTES)] = 30
    """For each question, from when the participant starts it."""
    agent: bool = False
    tutor: bool = False
    ai_sees_question: bool = True
    hints: bool = True

    @property
    def helpers(self) -> tuple[Helper, ...]:
        allowed: dict[Helper, bool] = {"tutor": self.tutor, "agent": self.agent}
        return tuple(helper for helper in allowed if allowed[helper])


class OwnCopy(Record):
    source: str
    """The file as the organizer wrote it."""
    question: Question
    starter_fails: tuple[str, ...]

    @property
    def title(self) -> str:
        return self.question.title

    @property
    def heading(self) -> str:
        return self.title

    @property
    def kind(self) -> Kind:
        return self.question.kind


class TemplateCopy(Record):
    template: str
    tier: int
    title: str
    heading: str
    """For participants. A template's name may be a clue, and leads to the page on how it is built."""
    kind: Kind


Copy = OwnCopy | TemplateCopy


class Paper(Record):
    """All that a participant, or their AI, is told of a question. It has no room for an answer."""

    title: str
    kind: Kind
    text: str
    grading: str = ""
    own: bool
    """Written by the organizer, and so perhaps with hints."""
    test_command: str | None
    sections: tuple[Section, ...] = ()

    def shown(self, *, hints: bool) -> Self:
        return self.model_copy(update={"text": shown_text(self.text, hints=hints)}) if self.own else self


class Step(Record):
    """One thing that the coding agent did."""

    summary: str
    output: str = ""
    diff: str = ""


class Turn(Record):
    """One message to an AI, and what the participant was shown of its reply."""

    helper: Helper
    asked: str
    reply: str = ""
    steps: tuple[Step, ...] = ()
    outcome: Literal["answered", "blocked", "outage", "interrupted"] = "interrupted"


def settings_of(assessment: AssessmentRow) -> Settings:
    return Settings.model_validate_json(assessment.settings)


def copy_of(question: QuestionRow) -> Copy:
    return _copies().validate_json(question.content)


@cache
def _copies() -> TypeAdapter[Copy]:
    return TypeAdapter(Copy)
