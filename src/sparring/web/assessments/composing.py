"""The organizer's pages: assessments, their settings and their questions."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile

from sparring.assessments import organizing, results
from sparring.assessments.hall import MODEL_VARIABLE
from sparring.assessments.question import example, examples, source_text
from sparring.assessments.records import LONGEST_MINUTES, Settings, TemplateCopy, copy_of, settings_of
from sparring.assessments.starting import AT_ONCE_WITHOUT_TRUST
from sparring.errors import SparringError, UsageError
from sparring.library import catalog
from sparring.store.assessments import AssessmentRow
from sparring.web.access import SIGNED_IN
from sparring.web.assessments.common import ORGANIZER, OwnAssessment, Text, Ticked, back, hall_of, see
from sparring.web.errors import explain
from sparring.web.pages.layout import render
from sparring.web.readers import CurrentReader
from sparring.web.site import CurrentSite

listing = APIRouter(prefix="/assessments", dependencies=[SIGNED_IN])
router = APIRouter(prefix="/assessments/{assessment_id}", dependencies=[SIGNED_IN, ORGANIZER])


@listing.get("")
def assessments(request: Request, site: CurrentSite, reader: CurrentReader) -> Response:
    rows = hall_of(site).tables.all(AssessmentRow, organizer=reader.name)
    return render(request, "assess/list.html", assessments=rows[::-1])


@listing.post("")
def create_assessment(site: CurrentSite, reader: CurrentReader, title: Text = "") -> Response:
    return see(f"/assessments/{organizing.create(hall_of(site), reader.name, title).id}")


@router.get("")
def assessment(request: Request, own: OwnAssessment) -> Response:
    return render(
        request,
        "assess/assessment.html",
        assessment=own.assessment,
        settings=settings_of(own.assessment),
        questions={row.id: copy_of(row) for row in own.questions()},
        standings=results.standings(own, own.participants()),
        templates=catalog.active(),
        model=own.hall.model and own.hall.model.label,
        trusted=own.hall.trusts(own.assessment.organizer),
        model_variable=MODEL_VARIABLE,
        at_once=AT_ONCE_WITHOUT_TRUST,
        longest=LONGEST_MINUTES,
    )


@router.post("/settings")
def configure(
    own: OwnAssessment,
    minutes: Annotated[float, Form(gt=0, le=LONGEST_MINUTES)],
    title: Text = "",
    agent: Ticked = False,
    tutor: Ticked = False,
    ai_sees_question: Ticked = False,
    hints: Ticked = False,
) -> Response:
    settings = Settings(
        minutes=minutes, agent=agent, tutor=tutor, ai_sees_question=ai_sees_question, hints=hints
    )
    own.configure(title, settings)
    return back(own)


@router.post("/delete")
async def delete_assessment(site: CurrentSite, reader: CurrentReader, own: OwnAssessment) -> Response:
    await site.slowly(reader.account, own.delete)
    return see("/assessments")


@router.post("/templates")
def add_template(
    own: OwnAssessment, template: Text, tier: Annotated[int | None, Form(ge=0, le=4)] = None
) -> Response:
    own.add_template(template, tier)
    return back(own)


@router.get("/question")
def question_form(request: Request, own: OwnAssessment, id: str = "", start: str = "fix-python") -> Response:
    copy = copy_of(own.question(id)) if id else None
    if isinstance(copy, TemplateCopy):
        raise UsageError("A template's questions are generated, so there is nothing to edit.")
    return _form(request, own, id, copy.source if copy else example(start), [], 200)


@router.post("/question")
async def save_question(
    request: Request,
    site: CurrentSite,
    reader: CurrentReader,
    own: OwnAssessment,
    id: Text = "",
    source: Text = "",
    file: UploadFile | None = None,
) -> Response:
    name, data = "question", source.encode(errors="replace")
    if file and file.filename:
        name, data = file.filename, await file.read()

    def save() -> list[str]:
        with site.question_checks.one_of(reader.account):
            return [defect.located(name) for defect in own.save_question(data, name, id or None)]

    # Whoever is at fault, the form comes back: it may hold the only copy of the question.
    try:
        source = source_text(data, name)
        status, problems = 400, await site.slowly(reader.account, save)
    except SparringError as error:
        status, message, _ = explain(error, public=site.public)
        problems = message.split("\n")
    return _form(request, own, id, source, problems, status) if problems else back(own)


@router.post("/questions/{question_id}/remove")
async def remove_question(
    site: CurrentSite, reader: CurrentReader, own: OwnAssessment, question_id: str
) -> Response:
    await site.slowly(reader.account, lambda: own.remove_question(question_id))
    return back(own)


def _form(
    request: Request, own: organizing.Organizing, id: str, source: str, problems: list[str], status: int
) -> Response:
    return render(
        request,
        "assess/question.html",
        status_code=status,
        assessment=own.assessment,
        id=id,
        source=source,
        problems=problems,
        examples={name: example(name) for name in examples()},
    )
