"""Who may see what. Pages, JSON, MCP, live updates and exports all come through here.

A view is built from the parts that its reader may see. Nothing is built whole and then cut down.
"""

from contextlib import suppress
from datetime import UTC, datetime

from sparring.breakdown.insights.gather import insights_of
from sparring.breakdown.records import Summary
from sparring.breakdown.stored import breakdown_of, summary_of
from sparring.errors import UsageError
from sparring.store.rows import StoredMatch
from sparring.text import inert, shorten
from sparring.web.readers import Reader
from sparring.web.refusals import Conflict, Forbidden, NotFound, NotSignedIn
from sparring.web.site import Site
from sparring.web.views import AgentView, ComponentScores, MatchLine, MatchView


def owns(site: Site, reader: Reader, agent: str) -> bool:
    """An agent that no account has registered is the operator's. One that an account has is not."""
    if reader.local or not reader.signed_in:
        return reader.local
    account = site.accounts.tables.owner_of(inert(agent))
    return reader.operator if account is None else account == reader.name


def require_owner(site: Site, reader: Reader, agent: str) -> None:
    if not reader.signed_in:
        raise NotSignedIn("Only the agent's owner may do this. Sign in, or send an API token.")
    if not owns(site, reader, agent):
        raise Forbidden("Only the agent's owner may do this.")


def find(site: Site, match_id: str) -> StoredMatch:
    """The row holds the seed and the variables, so it is never handed to a template or serialised."""
    with suppress(UsageError):
        if (match := site.store.match(match_id)).id == match_id:
            return match
    raise NotFound(f"No match has the id {shorten(match_id, 40)!r}.")


def open_match(site: Site, reader: Reader, match_id: str) -> StoredMatch:
    """A match of which the reader may see everything: its key, its diff, its trace and its exports."""
    match = find(site, match_id)
    require_owner(site, reader, match.agent)
    if match.status == "live":
        raise Conflict(f"Match {match.id} is live. This appears when it ends.")
    return match


def match_line(match: StoredMatch) -> MatchLine:
    return MatchLine(
        id=match.id,
        status=match.status,
        score=match.score,
        components=ComponentScores(
            objective=match.objective,
            process=match.process,
            strategy=match.strategy,
            integrity=match.integrity,
        ),
        iterations=match.iterations,
        agent=match.agent,
        scripted=match.scripted,
        template=match.template,
        version=match.version,
        tier=match.tier,
        started_at=datetime.fromtimestamp(int(match.started_at), UTC),
        seconds=match.seconds,
    )


def match_view(site: Site, reader: Reader, match_id: str) -> MatchView:
    match = find(site, match_id)
    line, yours, scored = dict(match_line(match)), owns(site, reader, match.agent), match.status == "scored"
    if not yours or match.status == "live":
        return MatchView(**line, yours=yours, summary=summary_of(site.store, match) if scored else None)
    breakdown = breakdown_of(site.store, match) if scored else None
    return MatchView(
        **line,
        yours=True,
        summary=breakdown and Summary(**{name: getattr(breakdown, name) for name in Summary.model_fields}),
        seed=match.seed,
        variables=match.variables,
        ending=match.ending,
        # What went wrong on our side may name the server's files.
        detail=match.detail if scored or reader.operator else None,
        tokens=match.tokens,
        cost=match.cost,
        breakdown=breakdown,
    )


def agent_view(site: Site, reader: Reader, name: str) -> AgentView:
    account = site.accounts.tables.owner_of(inert(name))
    latest = site.store.matches(agent=name, limit=1) if name else []
    if account is None and not latest:
        raise NotFound(f"No agent is named {shorten(name, 80)!r}.")
    yours = owns(site, reader, name)
    has_insights = yours and site.store.matches(agent=name, status="scored", limit=1)
    return AgentView(
        name=name,
        account=account,
        scripted=any(match.scripted for match in latest),
        yours=yours,
        insights=insights_of(site.store, name) if has_insights else None,
    )
