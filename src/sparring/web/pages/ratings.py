"""The leaderboard."""

from functools import lru_cache

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from sparring.errors import unknown
from sparring.ranking.ratings import ESTABLISHED_AT
from sparring.web import policy
from sparring.web.access import ANYONE
from sparring.web.pages.layout import fragment, render
from sparring.web.readers import CurrentReader
from sparring.web.refusals import NotFound
from sparring.web.site import CurrentSite
from sparring.web.views import Standings

router = APIRouter(dependencies=[ANYONE])


@router.get("/leaderboard")
def leaderboard_page(
    request: Request, site: CurrentSite, reader: CurrentReader, category: str = ""
) -> HTMLResponse:
    categories = policy.categories(site)
    if category and category not in categories:
        raise NotFound(str(unknown("category", category, categories)))
    found = policy.standings(site, category)
    table = _table(found.value, costs=reader.operator)
    return render(
        request, "leaderboard.html", table=table, categories=categories, category=category, as_of=found.as_of
    )


@lru_cache(maxsize=32)
def _table(standings: Standings, *, costs: bool) -> Markup:
    """Each fit is a new object, so it is set in HTML once."""
    return fragment("ratings.html", standings=standings, costs=costs, established_at=ESTABLISHED_AT)
