"""Where a question parts in two: the instance goes to the arena, and the paper to the participant."""

import json
import time

from sparring.arena import QuotaExceeded
from sparring.assessments.hall import Hall
from sparring.assessments.instances import TEST_COMMAND, grading_text, own_instance, template_instance
from sparring.assessments.question import Question
from sparring.assessments.records import OwnCopy, Paper, TemplateCopy, copy_of, settings_of
from sparring.challenge.instance import Challenge, Limits
from sparring.store.assessments import AssessmentRow, AttemptRow, ParticipantRow, QuestionRow

AT_ONCE_WITHOUT_TRUST = 3
KEPT_BACK = 1
"""A submission beyond the participant's own, so that the work is always graded as it stands at the end."""


def begin(hall: Hall, assessment: AssessmentRow, participant: ParticipantRow, question: QuestionRow) -> None:
    _require_room(hall, assessment.organizer, AT_ONCE_WITHOUT_TRUST - 1)
    copy, minutes = copy_of(question), settings_of(assessment).minutes
    if isinstance(copy, OwnCopy):
        instance, notes = own_instance(copy.question, copy.starter_fails), copy.question.notes
        paper = own_paper(copy.question)
    else:
        instance, notes = template_instance(copy.template, copy.tier), ""
        paper = _template_paper(copy, instance.challenge.lasting(minutes))
    limits = Limits(minutes=minutes, submissions=instance.challenge.limits.submissions + KEPT_BACK)
    # The label names nobody, and is the participant's alone, so that no history joins two people's work.
    label = f"participant:{participant.id}"
    match = hall.arena.start_instance(None, label, instance, limits, kept_back=KEPT_BACK)
    attempt = AttemptRow(
        id=match.id,
        created_at=time.time(),
        participant_id=participant.id,
        question_id=question.id,
        paper=paper.model_dump_json(),
        notes=notes,
    )
    if not hall.tables.add(attempt):
        # Another request got there first, and its attempt stands.
        hall.arena.finish(match.id)
        return
    try:
        _require_room(hall, assessment.organizer, AT_ONCE_WITHOUT_TRUST)
    except QuotaExceeded:
        hall.tables.remove(attempt)
        hall.arena.finish(match.id)
        raise


def _require_room(hall: Hall, organizer: str, most: int) -> None:
    if not hall.trusts(organizer) and hall.tables.under_way(organizer) > most:
        raise QuotaExceeded(
            f"This organizer may have {AT_ONCE_WITHOUT_TRUST} questions under way at once. "
            "Your clock has not started: try again when someone has finished."
        )


def own_paper(question: Question) -> Paper:
    return Paper(
        title=question.title,
        kind=question.kind,
        text=question.text,
        grading=grading_text(question),
        own=True,
        test_command=TEST_COMMAND,
    )


def _template_paper(copy: TemplateCopy, challenge: Challenge) -> Paper:
    scripts = json.loads(challenge.files.get("package.json", "{}")).get("scripts", {})
    return Paper(
        title=copy.heading,
        kind=copy.kind,
        text=challenge.briefing,
        own=False,
        test_command="npm test" if "test" in scripts else None,
        sections=challenge.sections,
    )
