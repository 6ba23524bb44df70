"""Who may open which assessment, and how slow work stays out of the way of pages."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from anyio import to_thread
from fastapi import Depends, Request
from fastapi.responses import RedirectResponse

from sparring.assessments.hall import Hall
from sparring.assessments.organizing import Organizing
from sparring.assessments.taking import Sitting, Taking, admit
from sparring.web.access import rule
from sparring.web.readers import CurrentReader
from sparring.web.refusals import Forbidden
from sparring.web.site import CurrentSite, Site

T = TypeVar("T")

COOKIE = "sparring_participant"
_COOKIE_SECONDS = 30 * 86_400


def hall_of(site: Site) -> Hall:
    return Hall(site.store, site.arena, site.assessment_model, site.public)


def see(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)


def enter_as(request: Request, participant_id: str, token: str) -> RedirectResponse:
    """The cookie is for this participant's pages alone, so one browser can hold several invitations."""
    response = see(path := f"/take/{participant_id}")
    secure = request.url.scheme == "https"
    response.set_cookie(
        COOKIE, token, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax"
    )
    return response


async def slowly(site: Site, who: str, call: Callable[[], T]) -> T:
    def counted() -> T:
        with site.calls.one_of(who):
            return call()

    return await to_thread.run_sync(counted, limiter=site.slow_threads)


def _organizing(site: CurrentSite, reader: CurrentReader, assessment_id: str) -> Organizing:
    return Organizing(hall_of(site), reader.name, assessment_id)


def _admitted(request: Request, site: CurrentSite, participant_id: str) -> Taking | None:
    return admit(hall_of(site), participant_id, request.cookies.get(COOKIE, ""))


Admitted = Annotated[Taking | None, Depends(_admitted)]


def _taking(taking: Admitted) -> Taking:
    if taking is None:
        raise Forbidden(
            "Open the link in your invitation. If it no longer works, ask the organizer for another."
        )
    return taking


OwnAssessment = Annotated[Organizing, Depends(_organizing)]
OwnTaking = Annotated[Taking, Depends(_taking)]


def _sitting(taking: OwnTaking, question_id: str) -> Sitting:
    return taking.sitting(question_id)


OwnSitting = Annotated[Sitting, Depends(_sitting)]

ORGANIZER = rule(_organizing)
PARTICIPANT = rule(_taking)
