"""The participant's pages."""

from fastapi import APIRouter, Request, Response

from sparring.assessments import results
from sparring.assessments.taking import LONGEST_MESSAGE, admit
from sparring.web.access import ANYONE
from sparring.web.assessments.common import (
    PARTICIPANT,
    Admitted,
    OwnSitting,
    OwnTaking,
    Slow,
    Text,
    enter_as,
    hall_of,
    see,
)
from sparring.web.pages.layout import render
from sparring.web.site import CurrentSite

router = APIRouter(prefix="/take/{participant_id}")


@router.get("", dependencies=[ANYONE])
def overview(request: Request, taking: Admitted) -> Response:
    """Without the cookie it shows nothing, and its script hands in the token from the link."""
    if taking is None:
        return render(request, "assess/join.html", refused=False)
    return render(
        request,
        "assess/overview.html",
        title=taking.assessment.title,
        name=taking.participant.name,
        preview_of=taking.assessment.id if taking.participant.preview else None,
        settings=taking.settings,
        has_model=taking.model is not None,
        released=taking.assessment.released,
        questions=taking.questions(),
    )


@router.post("", dependencies=[ANYONE])
def join(request: Request, site: CurrentSite, participant_id: str, token: Text = "") -> Response:
    if admit(hall_of(site), participant_id, token) is None:
        return render(request, "assess/join.html", status_code=403, refused=True)
    return enter_as(request, participant_id, token)


@router.post("/{question_id}/start", dependencies=[PARTICIPANT])
async def start_question(slow: Slow, taking: OwnTaking, participant_id: str, question_id: str) -> Response:
    await slow(lambda: taking.start(question_id))
    return see(f"/take/{participant_id}/{question_id}")


@router.get("/{question_id}", dependencies=[PARTICIPANT])
def question(request: Request, sitting: OwnSitting, participant_id: str) -> Response:
    clock, taking = sitting.clock(), sitting.taking
    usual = {"home": f"/take/{participant_id}", "title": sitting.title, "progress": clock.progress}
    # The question is served while its clock runs, and not before.
    if clock.progress != "under way":
        return render(
            request, "assess/outside.html", status_code=200, marked=results.released(sitting), **usual
        )
    return render(
        request,
        "assess/workspace.html",
        status_code=200,
        paper=sitting.paper,
        attempt=sitting.match_id,
        helpers=taking.settings.helpers,
        has_model=taking.model is not None,
        turns=sitting.turns(),
        longest=LONGEST_MESSAGE,
        **usual,
    )
