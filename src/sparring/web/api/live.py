"""A running match, as server-sent events."""

from collections.abc import AsyncIterator, Iterator
from itertools import count
from typing import Annotated

import anyio
from fastapi import APIRouter, Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event

from sparring.records import Record
from sparring.trace.actions import ActionLog
from sparring.trace.events import ModelCall
from sparring.trace.timeline import describe
from sparring.web import policy
from sparring.web.access import ANYONE
from sparring.web.readers import CurrentReader, Reader, address
from sparring.web.site import CurrentSite, Site
from sparring.web.views import ENDED, MatchLine

router = APIRouter(prefix="/matches", tags=["results"])

_EVENTS = "text/event-stream"
_LOOK_SECONDS = 0.5
_LOOKS_TO_A_PING = 30


class Step(Record):
    position: int
    label: str
    summary: str


class Watch:
    """What one reader has been told of one match."""

    def __init__(self, site: Site, reader: Reader, match_id: str) -> None:
        self._site, self._id = site, match_id
        self._owner = policy.owns_match(reader, policy.progress(site, match_id))
        self._line: MatchLine | None = None
        self._log = ActionLog()
        self._cursor = self._position = 0

    @property
    def ended(self) -> bool:
        return self._line is not None and self._line.status in ENDED

    def news(self) -> list[tuple[str, Record]]:
        # The row is read first, so that no step can follow the news that the match has ended.
        line = policy.match_line(policy.progress(self._site, self._id))
        told: list[tuple[str, Record]] = [("step", step) for step in self._steps()] if self._owner else []
        if line != self._line:
            self._line = line
            told.append(("match", line))
        return told

    def _steps(self) -> Iterator[Step]:
        while (feed := self._site.arena.events(self._id, self._cursor)).events:
            self._cursor = feed.cursor
            for event in feed.events:
                self._position += 1
                done = self._log.add(self._position, event)
                if not isinstance(event, ModelCall):
                    label, summary = describe(event, done)
                    yield Step(position=self._position, label=label, summary=summary)


def _watch(request: Request, site: CurrentSite, reader: CurrentReader, match_id: str) -> Iterator[Watch]:
    with site.streams.one_of(None if reader.local else reader.account or address(request)):
        yield Watch(site, reader, match_id)


@router.get(
    "/{match_id}/events",
    dependencies=[ANYONE],
    response_class=StreamingResponse,
    responses={200: {"content": {_EVENTS: {}}}},
)
async def watch_match(watch: Annotated[Watch, Depends(_watch)]) -> StreamingResponse:
    """Anyone gets a `match` event at each change, and the owner also a `step` for each thing the agent does.

    The stream closes after the `match` event whose status is `scored`, `void` or `cancelled`.
    """
    # FastAPI's own event source logs an error when a reader leaves in the middle of a burst.
    return StreamingResponse(_stream(watch), media_type=_EVENTS, headers={"X-Accel-Buffering": "no"})


async def _stream(watch: Watch) -> AsyncIterator[bytes]:
    for look in count(1):
        for event, data in await run_in_threadpool(watch.news):
            yield format_sse_event(event=event, data_str=data.model_dump_json())
        if watch.ended:
            return
        if look % _LOOKS_TO_A_PING == 0:
            yield format_sse_event(comment="ping")
        await anyio.sleep(_LOOK_SECONDS)
