"""What the participant's editor calls."""

import json
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from sparring.arena import Ran
from sparring.assessments.records import Helper, Turn
from sparring.assessments.taking import LONGEST_MESSAGE, ChangedElsewhere, Clock
from sparring.assessments.workbench import version_of
from sparring.web.assessments.common import PARTICIPANT, OwnSitting, Slow
from sparring.web.contestant import LARGEST_BODY, Body, Path, Shell, Text
from sparring.web.pages.layout import fragment

router = APIRouter(
    prefix="/take/{participant_id}/{question_id}", dependencies=[PARTICIPANT], max_body_size=LARGEST_BODY
)

_WAIT_SECONDS = 20


class Edited(Body):
    path: Path
    text: Text
    version: str | None = None


class Saved(Body):
    version: str | None
    """None where nothing was saved, because the file had changed elsewhere."""
    problem: str = ""


class Line(Body):
    command: Shell


class Message(Body):
    text: Annotated[str, Field(max_length=LONGEST_MESSAGE)]
    open_file: Annotated[str, Field(max_length=1000)] = ""


@router.get("/clock")
async def clock(slow: Slow, sitting: OwnSitting) -> Clock:
    return await slow(lambda: sitting.clock(_WAIT_SECONDS))


@router.get("/files")
async def file_names(slow: Slow, sitting: OwnSitting) -> list[str]:
    return list(await slow(sitting.bench.files))


@router.get("/file")
async def open_file(slow: Slow, sitting: OwnSitting, path: str) -> Edited:
    text = await slow(lambda: sitting.bench.read(path))
    return Edited(path=path, text=text, version=version_of(text))


@router.put("/file")
async def save_file(slow: Slow, sitting: OwnSitting, edited: Edited) -> Saved:
    try:
        problem = await slow(lambda: sitting.save(edited.path, edited.text, edited.version))
    except ChangedElsewhere as error:
        return Saved(version=None, problem=str(error))
    return Saved(version=version_of(edited.text), problem=problem)


@router.delete("/file")
async def remove_file(slow: Slow, sitting: OwnSitting, path: str) -> None:
    await slow(lambda: sitting.bench.delete(path))


@router.post("/tests")
async def run_tests(slow: Slow, sitting: OwnSitting) -> Ran:
    return await slow(sitting.bench.run_tests)


@router.post("/run")
async def run_line(slow: Slow, sitting: OwnSitting, line: Line) -> Ran:
    return await slow(lambda: sitting.bench.run(line.command))


@router.post("/submit")
async def submit_work(slow: Slow, sitting: OwnSitting) -> str:
    return await slow(sitting.submit)


@router.post("/finish")
async def finish_question(slow: Slow, sitting: OwnSitting) -> None:
    await slow(sitting.finish)


@router.post("/ask/{helper}")
async def ask(slow: Slow, sitting: OwnSitting, helper: Helper, message: Message) -> Response:
    """Lines of JSON: `{"text"}` adds to the reply, and `{"turn"}` is HTML that replaces the whole turn."""
    pieces = await slow(lambda: sitting.ask(helper, message.text, message.open_file))

    async def lines() -> AsyncIterator[str]:
        while (piece := await slow(lambda: next(pieces, None))) is not None:
            event = (
                {"turn": fragment("assess/turn.html", turn=piece)}
                if isinstance(piece, Turn)
                else {"text": piece}
            )
            yield f"{json.dumps(event)}\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})
