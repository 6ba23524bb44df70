"""Matches, their traces and their exports."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from sparring.breakdown.export.as_csv import as_csv
from sparring.breakdown.export.as_html import as_html
from sparring.breakdown.export.as_markdown import as_markdown
from sparring.breakdown.export.match import match_document
from sparring.errors import UsageError
from sparring.store.listing import page_of_matches
from sparring.store.rows import Status, StoredMatch
from sparring.trace import atif
from sparring.trace.events import Event
from sparring.web import policy
from sparring.web.access import ANYONE, ENDED_MATCH_OWNER, OpenedMatch
from sparring.web.api.paging import LIMIT, Cursor, Limit, Page, bad_cursor, page_of
from sparring.web.api.play import Wait
from sparring.web.contestant import Contestant
from sparring.web.readers import CurrentReader, Reader
from sparring.web.refusals import Conflict, NotFound
from sparring.web.site import CurrentSite, Site
from sparring.web.views import MatchLine, MatchView

router = APIRouter(prefix="/matches", tags=["results"])

Format = Literal["html", "markdown", "csv", "atif", "diff"]

_FILES: dict[Format, tuple[str, str]] = {
    "html": ("html", "text/html"),
    "markdown": ("md", "text/markdown"),
    "csv": ("csv", "text/csv"),
    "atif": ("json", "application/json"),
    "diff": ("diff", "text/plain"),
}


@router.get("", dependencies=[ANYONE])
def list_matches(
    site: CurrentSite,
    agent: str = "",
    template: str = "",
    status: Status | None = None,
    cursor: Cursor = "",
    limit: Limit = LIMIT,
) -> Page[MatchLine]:
    """Newest first."""
    try:
        last = policy.find(site, cursor) if cursor else None
    except NotFound as error:
        raise bad_cursor() from error
    wanted = {"agent": agent, "template": template, "status": status or ""}
    found = page_of_matches(site.store, wanted, last, limit + 1)
    lines = [policy.match_line(match) for match in found[:limit]]
    return Page(items=lines, next=lines[-1].id if len(found) > limit else None)


@router.get("/{match_id}", dependencies=[ANYONE])
async def get_match(site: CurrentSite, reader: CurrentReader, match_id: str, wait: Wait = 0) -> MatchView:
    """Anyone gets the score and its summary. The owner gets the briefing, and at the end the breakdown."""
    return await Contestant(site, reader).match(match_id, wait)


@router.get("/{match_id}/trace", dependencies=[ENDED_MATCH_OWNER])
def get_trace(
    site: CurrentSite, match: OpenedMatch, cursor: Cursor = "", limit: Limit = LIMIT
) -> Page[Event]:
    """What the agent ran and said. The breakdown cites these events by position, counted from 1."""
    return page_of(site.store.events(match.id), cursor, limit)


@router.get(
    "/{match_id}/export",
    dependencies=[ENDED_MATCH_OWNER],
    response_class=Response,
    responses={200: {"content": {media_type: {} for _, media_type in _FILES.values()}}},
)
def export_match(
    site: CurrentSite,
    reader: CurrentReader,
    match: OpenedMatch,
    chosen: Annotated[Format, Query(alias="format")] = "markdown",
) -> Response:
    """The breakdown as a file, the trace as ATIF, or what the agent changed as a patch."""
    suffix, media_type = _FILES[chosen]
    headers = {"Content-Disposition": f'attachment; filename="{match.id}.{suffix}"'}
    text = _exported(site, reader, match, chosen)
    return Response(text.encode(errors="replace"), media_type=media_type, headers=headers)


def _exported(site: Site, reader: Reader, match: StoredMatch, chosen: Format) -> str:
    store = site.store
    if chosen == "atif":
        return "".join(atif.export(store.events(match.id), match.agent, match.id))
    if chosen == "diff":
        try:
            return store.patch(match)
        except UsageError as error:
            raise Conflict(str(error)) from error
    if match.status != "scored":
        raise Conflict(f"Match {match.id} is {match.status}, so it has no breakdown.")
    document = match_document(store, match, policy.match_view(site, reader, match.id).breakdown)
    return {"html": as_html, "markdown": as_markdown, "csv": as_csv}[chosen](document)
