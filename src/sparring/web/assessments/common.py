"""What the routes of assessments share: who may open which, and where a form leads."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Depends, Form, Request
from fastapi.responses import RedirectResponse

from sparring.assessments.hall import Hall
from sparring.assessments.organizing import Organizing
from sparring.assessments.taking import Sitting, Taking, admit
from sparring.web.access import Rule
from sparring.web.readers import CurrentReader
from sparring.web.refusals import Forbidden
from sparring.web.site import CurrentSite, Site

T = TypeVar("T")

Text = Annotated[str, Form()]
Ticked = Annotated[bool, Form()]

COOKIE = "sparring_participant"
_COOKIE_SECONDS = 30 * 86_400


def hall_of(site: Site) -> Hall:
    return Hall(site.store, site.arena, site.assessment_model, site.public)


def see(path: str) -> RedirectResponse:
    return RedirectResponse(path, 303)


def back(own: Organizing) -> RedirectResponse:
    return see(f"/assessments/{own.assessment.id}")


def enter_as(request: Request, participant_id: str, token: str) -> RedirectResponse:
    """The cookie is for this participant's pages alone, so one browser can hold several invitations."""
    response = see(path := f"/take/{participant_id}")
    secure = request.url.scheme == "https"
    response.set_cookie(
        COOKIE, token, _COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="lax"
    )
    return response


class _Slow:
    def __init__(self, site: CurrentSite, participant_id: str) -> None:
        # An id alone could also be an account's name, and the two would share one limit.
        self._site, self._who = site, f"participant {participant_id}"

    async def __call__(self, call: Callable[[], T]) -> T:
        return await self._site.slowly(self._who, call)


Slow = Annotated[_Slow, Depends()]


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

ORGANIZER = Rule(_organizing)
PARTICIPANT = Rule(_taking)
