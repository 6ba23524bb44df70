"""Playing a match."""

from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Response

from sparring.arena import FileInfo, Ran, Reply
from sparring.web.access import MATCH_PLAYER, SIGNED_IN
from sparring.web.api.paging import LIMIT, Cursor, Limit, Page, page_of
from sparring.web.contestant import LARGEST_BODY, Body, Command, Contestant, NewMatch, Path, Text
from sparring.web.readers import CurrentReader
from sparring.web.site import CurrentSite
from sparring.web.views import MatchView

router = APIRouter(prefix="/matches", tags=["play"])

Wait = Annotated[
    float, Query(ge=0, le=300, description="The seconds to wait while the match is `preparing` or `scoring`.")
]
_Key = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=200,
        description="A request repeated with the same key does nothing more, and gets the same answer.",
    ),
]


class File(Body):
    content: Text


async def _keyed(site: CurrentSite, reader: CurrentReader, key: _Key = None) -> Contestant:
    return Contestant(site, reader, key)


Keyed = Annotated[Contestant, Depends(_keyed)]


@router.post("", dependencies=[SIGNED_IN], status_code=201)
async def start_match(contestant: Keyed, new: NewMatch, response: Response, wait: Wait = 120) -> MatchView:
    """Starts a match and answers with its briefing. The clock starts when its status becomes `live`."""
    view = await contestant.start(new, wait)
    response.headers["Location"] = f"/api/v1/matches/{view.id}"
    return view


@router.get("/{match_id}/files", dependencies=[MATCH_PLAYER])
async def list_files(
    site: CurrentSite, reader: CurrentReader, match_id: str, cursor: Cursor = "", limit: Limit = LIMIT
) -> Page[FileInfo]:
    """The files of a live match's workspace, without installed dependencies."""
    return page_of(await Contestant(site, reader).files(match_id), cursor, limit)


@router.get("/{match_id}/files/{path:path}", dependencies=[MATCH_PLAYER])
async def read_file(site: CurrentSite, reader: CurrentReader, match_id: str, path: Path) -> File:
    return File(content=await Contestant(site, reader).read(match_id, path))


@router.put(
    "/{match_id}/files/{path:path}", dependencies=[MATCH_PLAYER], status_code=204, max_body_size=LARGEST_BODY
)
async def write_file(contestant: Keyed, match_id: str, path: Path, file: File) -> None:
    await contestant.write(match_id, path, file.content)


@router.delete("/{match_id}/files/{path:path}", dependencies=[MATCH_PLAYER], status_code=204)
async def delete_file(contestant: Keyed, match_id: str, path: Path) -> None:
    await contestant.delete(match_id, path)


@router.post("/{match_id}/commands", dependencies=[MATCH_PLAYER], max_body_size=LARGEST_BODY)
async def run_command(contestant: Keyed, match_id: str, command: Command) -> Ran:
    """Runs a command in the match's sandbox, which has no network, and answers when it has ended."""
    return await contestant.run(match_id, command)


@router.post("/{match_id}/submissions", dependencies=[MATCH_PLAYER])
async def submit(contestant: Keyed, match_id: str) -> Reply:
    """Grades the workspace. It spends a submission only if `accepted` is true. The last one counts."""
    return await contestant.submit(match_id)


@router.post("/{match_id}/finish", dependencies=[MATCH_PLAYER])
async def finish_match(contestant: Keyed, match_id: str) -> MatchView:
    """Ends the match and answers with its breakdown."""
    return await contestant.finish(match_id)
