"""An agent's page."""

from collections.abc import Sequence
from statistics import fmean

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from sparring.breakdown.export import plots
from sparring.breakdown.export.suite import estimate
from sparring.breakdown.insights.instructions import instructions
from sparring.breakdown.page import Page
from sparring.breakdown.sections.insights import advice_for_agent
from sparring.ranking.entries import Entry, first_attempts
from sparring.ranking.history import Point, rating_history
from sparring.store.entries import entries
from sparring.web import policy
from sparring.web.access import ANYONE
from sparring.web.pages.chapters import chapters
from sparring.web.pages.layout import fragment, moment, render, unslug
from sparring.web.readers import CurrentReader
from sparring.web.site import CurrentSite, Site

_MATCHES_LISTED = 10
_SCORES_DRAWN = 40

router = APIRouter(dependencies=[ANYONE])


@router.get("/agents/{name:path}")
def agent_page(request: Request, site: CurrentSite, reader: CurrentReader, name: str) -> HTMLResponse:
    agent = policy.agent_view(site, reader, name)
    record = site.cache.recent(("record", name), lambda: _record(site, name))
    advice = Page(complete=True)
    if agent.insights:
        advice_for_agent(advice, agent.insights)
    latest = site.store.matches(agent=name, limit=_MATCHES_LISTED)
    return render(
        request,
        "agent.html",
        agent=agent,
        record=record,
        chapters=chapters(advice),
        instructions=agent.insights and instructions(agent.insights),
        matches=[policy.match_line(match) for match in latest],
    )


def _record(site: Site, name: str) -> Markup:
    """Ratings and scores, which anyone may see."""
    own = entries(site.store, agents=[name])
    if not own:
        return Markup()
    history = [] if all(one.scripted for one in own) else rating_history(entries(site.store), name)
    return fragment(
        "record.html",
        rating=history[-1].rating if history else None,
        played=len(own),
        mean=fmean(entry.final for entry in own),
        plots=[*([_over_time(history)] if len(history) > 1 else []), _scores(own), _by_category(own)],
    )


def _over_time(history: Sequence[Point]) -> plots.Plot:
    rows = [plots.Estimate(str(rating.matches), rating.rating, rating.interval) for _, rating in history]
    since = moment(history[0].at, "%d %b %Y")
    return plots.band("Rating over time", f"By matches rated, since {since}, with its 95% interval.", rows)


def _scores(own: Sequence[Entry]) -> plots.Plot:
    last = [entry.final for entry in own[-_SCORES_DRAWN:]]
    return plots.trajectory(
        "Scores", "Its latest matches, in the order played.", last, len(own) - len(last) + 1
    )


def _by_category(own: Sequence[Entry]) -> plots.Plot:
    groups: dict[str, list[Entry]] = {}
    for entry in first_attempts(own):
        groups.setdefault(unslug(entry.category), []).append(entry)
    rows = [estimate(name, groups[name]) for name in sorted(groups)]
    return plots.intervals("By category", "Mean scores, with 95% intervals.", rows, differences=False)
