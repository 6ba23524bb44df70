"""The overview, and a page for each attempt. That is made from a `View`, so it holds no unearned answer."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Path, Request, UploadFile
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from sparring.challenge.seeds import fresh_seed
from sparring.drills.course import course_of, own_course
from sparring.drills.pack import MAX_BYTES, load_pack
from sparring.drills.play import Play, call_and_reply
from sparring.drills.principles import NOTICE
from sparring.errors import UsageError
from sparring.store.drills import Learner
from sparring.text import shorten
from sparring.web.access import ANYONE, SIGNED_IN
from sparring.web.pages.layout import render
from sparring.web.readers import CurrentReader
from sparring.web.refusals import NotFound
from sparring.web.site import CurrentSite

router = APIRouter(prefix="/drills", include_in_schema=False)

AttemptId = Annotated[str, Path(pattern=r"^[\w-]{1,100}$")]


def _learner(site: CurrentSite, reader: CurrentReader) -> Learner | None:
    # A visitor has no account, and must not be taken for the owner of the data folder, who has none either.
    return Learner(site.store, reader.account) if reader.signed_in else None


SignedIn = Annotated[Learner, Depends(_learner)]
"""For routes under `SIGNED_IN`."""


@router.get("", dependencies=[ANYONE])
def drills(request: Request, learner: Annotated[Learner | None, Depends(_learner)]) -> HTMLResponse:
    return _overview(request, learner)


@router.post("/pack", dependencies=[SIGNED_IN], max_body_size=MAX_BYTES + 100_000)
def load_drill_pack(request: Request, learner: SignedIn, pack: UploadFile) -> Response:
    try:
        learner.use_pack(load_pack(pack.file.read(), shorten(pack.filename or "The pack", 60)))
    except UsageError as error:
        return _overview(request, learner, str(error).split("\n"))
    return RedirectResponse("/drills", 303)


@router.post("/pack/remove", dependencies=[SIGNED_IN])
def remove_drill_pack(learner: SignedIn) -> Response:
    learner.use_pack(None)
    return RedirectResponse("/drills", 303)


@router.post("/attempts", dependencies=[SIGNED_IN])
def begin_drill(learner: SignedIn, name: Annotated[str | None, Form()] = None) -> Response:
    course = course_of(pack) if (pack := learner.pack()) else own_course()
    results, cards = learner.results(), course.named(name)
    # The same mission twice running would only test the memory.
    others = [card for card in cards if not results or card.id != results[-1].mission]
    mission = course.mission(course.next(others or cards, results).id, fresh_seed())
    return RedirectResponse(f"/drills/attempts/{learner.begin(Play(mission))}", 303)


@router.get("/attempts/{attempt}", dependencies=[SIGNED_IN])
def drill(request: Request, learner: SignedIn, attempt: AttemptId, after: str = "") -> HTMLResponse:
    """`after` is the move that was just made, and says where the focus goes."""
    view = _play(learner, attempt).view()
    return render(
        request,
        "drills/play.html",
        view=view,
        attempt=attempt,
        after=after,
        notice=NOTICE,
        parts=call_and_reply,
    )


@router.post("/attempts/{attempt}", dependencies=[SIGNED_IN])
def move_in_drill(
    learner: SignedIn,
    attempt: AttemptId,
    diagnosis: Annotated[int | None, Form()] = None,
    repair: Annotated[int | None, Form()] = None,
    hint: Annotated[bool, Form()] = False,
) -> Response:
    _play(learner, attempt)
    if diagnosis is not None:
        move = "diagnosis"
        learner.move(attempt, lambda play: play.diagnose(diagnosis))
    elif repair is not None:
        move = "repair"
        learner.move(attempt, lambda play: play.repair(repair))
    elif hint:
        move = "hint"
        learner.move(attempt, Play.hint)
    else:
        raise UsageError("Choose a diagnosis, a repair or the hint.")
    return RedirectResponse(f"/drills/attempts/{attempt}?after={move}", 303)


def _play(learner: Learner, attempt: str) -> Play:
    if (play := learner.play(attempt)) is None:
        raise NotFound("You have no open mission at this address. Start one from the drills page.")
    return play


def _overview(request: Request, learner: Learner | None, problems: Sequence[str] = ()) -> HTMLResponse:
    pack = learner.pack() if learner else None
    course = course_of(pack) if pack else own_course()
    return render(
        request,
        "drills/overview.html",
        status_code=400 if problems else 200,
        course=course,
        standings=course.standings(learner.results() if learner else ()),
        loaded=pack is not None,
        problems=problems,
        notice=NOTICE,
    )
