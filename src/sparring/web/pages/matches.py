"""The home page, the list of matches, and one match."""

from collections.abc import Sequence
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from sparring.library import catalog
from sparring.store.listing import page_of_matches
from sparring.web import policy
from sparring.web.access import ANYONE
from sparring.web.pages import breakdown
from sparring.web.pages.layout import render
from sparring.web.readers import CurrentReader
from sparring.web.refusals import NotFound
from sparring.web.site import CurrentSite
from sparring.web.views import ENDED, RatedAgent

PAGE_SIZE = 50
_ON_THE_HOME_PAGE = 8

router = APIRouter(dependencies=[ANYONE])


@router.get("/")
def home_page(request: Request, site: CurrentSite) -> HTMLResponse:
    latest = [policy.match_line(match) for match in site.store.matches(limit=_ON_THE_HOME_PAGE)]
    leaders = _leaders(policy.standings(site).value.rated)
    return render(request, "home.html", matches=latest, leaders=leaders, templates=len(catalog.active()))


@router.get("/matches")
def matches_page(
    request: Request,
    site: CurrentSite,
    agent: str = "",
    template: str = "",
    status: str = "",
    after: str = "",
) -> HTMLResponse:
    chosen = {"agent": agent.strip(), "template": template, "status": status}
    filters = {name: value for name, value in chosen.items() if value}
    found = page_of_matches(site.store, filters, policy.find(site, after) if after else None, PAGE_SIZE + 1)
    older = urlencode(filters | {"after": found[PAGE_SIZE - 1].id}) if len(found) > PAGE_SIZE else None
    return render(
        request,
        "matches.html",
        matches=[policy.match_line(match) for match in found[:PAGE_SIZE]],
        chosen=chosen,
        templates=sorted({*catalog.templates(), template} - {""}),
        statuses=("live", *ENDED),
        older=older,
        newest=urlencode(filters) if after else None,
    )


@router.get("/matches/{match_id}")
def match_page(request: Request, site: CurrentSite, reader: CurrentReader, match_id: str) -> HTMLResponse:
    try:
        match = policy.find(site, match_id)
    except NotFound:
        # One that is being prepared has no row yet.
        match = None
    if match and match.status != "live":
        # With the score in the key, only what comes from other matches can lag.
        key = ("match page", match.id, match.score_hash, policy.owns_match(reader, match), reader.operator)
        shown = site.cache.lately(
            key, lambda: breakdown.written(site, reader, policy.match_view(site, reader, match_id))
        )
        return render(request, "written.html", written=shown)
    view = policy.match_view(site, reader, match_id)
    if view.status in ENDED:
        return render(request, "written.html", written=breakdown.written(site, reader, view))
    return render(request, "live.html", match=view, limits=match and site.store.profile(match).limits)


def _leaders(rated: Sequence[RatedAgent]) -> list[RatedAgent]:
    """Of one group, since groups cannot be compared: the first that has an established rating."""
    group = next((row.group for row in rated if not row.provisional), 1)
    return [row for row in rated if row.group == group][:_ON_THE_HOME_PAGE]
