"""The organizer's pages: invitations, the preview and results."""

from fastapi import APIRouter, Request, Response

from sparring.assessments import results
from sparring.assessments.organizing import Invitation, Organizing
from sparring.breakdown.export.as_csv import csv_of
from sparring.errors import UsageError
from sparring.web.access import SIGNED_IN
from sparring.web.assessments.common import ORGANIZER, OwnAssessment, Text, Ticked, back, enter_as, see
from sparring.web.pages.layout import render
from sparring.web.readers import CurrentReader
from sparring.web.shield import is_loopback
from sparring.web.site import CurrentSite

router = APIRouter(prefix="/assessments/{assessment_id}", dependencies=[SIGNED_IN, ORGANIZER])


@router.post("/invitations")
def invite(request: Request, own: OwnAssessment, names: Text = "") -> Response:
    return _links(request, own, own.invite(names.splitlines()))


@router.post("/preview")
async def preview(request: Request, site: CurrentSite, reader: CurrentReader, own: OwnAssessment) -> Response:
    invitation = await site.slowly(reader.account, own.preview)
    return enter_as(request, invitation.participant_id, invitation.token)


@router.post("/release")
def release(own: OwnAssessment, released: Ticked = False) -> Response:
    own.release(released=released)
    return back(own)


@router.get("/results.csv")
def results_as_csv(own: OwnAssessment) -> Response:
    if not (rows := results.as_rows(results.standings(own, own.participants()))):
        raise UsageError("There are results once the assessment has a question and a participant.")
    download = {"Content-Disposition": f'attachment; filename="results-{own.assessment.id}.csv"'}
    # Without the mark, Excel reads names in its own code page.
    return Response(csv_of(rows).encode("utf-8-sig"), media_type="text/csv", headers=download)


@router.get("/participants/{participant_id}")
def participant_results(request: Request, own: OwnAssessment, participant_id: str) -> Response:
    [standing] = results.standings(own, [own.participant(participant_id)])
    marked = {
        result.question_id: results.marked(own.hall, result.match_id)
        for result in standing.results
        if result.match_id and result.progress == "finished"
    }
    return render(request, "assess/results.html", assessment=own.assessment, standing=standing, marked=marked)


@router.post("/participants/{participant_id}/link")
def invite_again(request: Request, own: OwnAssessment, participant_id: str) -> Response:
    return _links(request, own, [own.invite_again(participant_id)])


@router.post("/participants/{participant_id}/remove")
async def remove_participant(
    site: CurrentSite, reader: CurrentReader, own: OwnAssessment, participant_id: str
) -> Response:
    await site.slowly(reader.account, lambda: own.remove_participant(participant_id))
    return back(own)


@router.post("/participants/{participant_id}/{question_id}/reset")
async def reset_attempt(
    site: CurrentSite, reader: CurrentReader, own: OwnAssessment, participant_id: str, question_id: str
) -> Response:
    await site.slowly(reader.account, lambda: own.reset_attempt(participant_id, question_id))
    return see(f"/assessments/{own.assessment.id}/participants/{participant_id}")


def _links(request: Request, own: Organizing, invitations: list[Invitation]) -> Response:
    """A browser sends no fragment, so the token is in no log and no Referer."""
    links = [(one.name, f"{request.base_url}take/{one.participant_id}#{one.token}") for one in invitations]
    local = is_loopback(request.url.hostname or "")
    return render(request, "assess/links.html", assessment=own.assessment, links=links, local=local)
