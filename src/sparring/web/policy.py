"""Who may see what. Pages, JSON, MCP, live updates and exports all come through here.

A view is built from the parts that its reader may see. Nothing is built whole and then cut down.
"""

from contextlib import suppress
from datetime import UTC, datetime

from sparring import paths
from sparring.arena import State
from sparring.arena import errors as arena
from sparring.breakdown.insights.gather import insights_of
from sparring.breakdown.stored import breakdown_of, summary_of
from sparring.challenge.template import DRILL, Template, canonical_id
from sparring.errors import UsageError
from sparring.library import catalog
from sparring.ranking.leaderboard import leaderboard as rank
from sparring.store.db import Store
from sparring.store.entries import entries
from sparring.store.rows import StoredMatch
from sparring.store.trials import voids
from sparring.text import inert, shorten
from sparring.web.cache import Recent
from sparring.web.readers import Reader
from sparring.web.refusals import Conflict, Forbidden, NotFound, NotSignedIn
from sparring.web.site import Site
from sparring.web.views import AgentView, ComponentScores, MatchLine, MatchView, RatedAgent, Standings


def owns(site: Site, reader: Reader, agent: str) -> bool:
    return reader.local or (reader.signed_in and _is(reader, site.arena.owner(inert(agent))))


def owns_match(reader: Reader, match: StoredMatch | State) -> bool:
    return reader.local or (reader.signed_in and _is(reader, match.account))


def discloses(reader: Reader, template: Template) -> bool:
    """An operator's own template may be private, and its variables would hint at its faults."""
    return reader.operator or catalog.folder(template).is_relative_to(paths.PACKAGE)


def require_owner(reader: Reader, match: StoredMatch | State) -> None:
    if not reader.signed_in:
        raise NotSignedIn("This is for the match's owner. Sign in, or send an API token.")
    if not owns_match(reader, match):
        raise Forbidden("This is for the match's owner.")


def require_disclosed(reader: Reader, name: str) -> None:
    """Before variables are chosen: the answer to a wrong one lists the right ones."""
    if (template := catalog.playable().get(canonical_id(name))) and not discloses(reader, template):
        raise Forbidden(f"Only the server's operator can choose the variables of {template.id}.")


def require_player(site: Site, reader: Reader, match_id: str) -> None:
    """Whether the reader may act in this match. The arena says whether it is too late to."""
    if state := _hosted(site, match_id):
        return require_owner(reader, state)
    require_owner(reader, find(site, match_id))
    raise Conflict(f"Match {match_id} was started from the command line, and is not played through a server.")


def find(site: Site, match_id: str) -> StoredMatch:
    """The row holds the seed and the variables, so it is never handed to a template or serialised."""
    if match := _stored(site, match_id):
        return match
    raise _no_match(match_id)


def open_match(site: Site, reader: Reader, match_id: str) -> StoredMatch:
    """A match of which the reader may see everything: its key, its diff, its trace and its exports."""
    match = find(site, match_id)
    require_owner(reader, match)
    if match.status == "live":
        raise Conflict(f"Match {match.id} is live. This appears when it ends.")
    return match


def match_line(match: StoredMatch | State) -> MatchLine:
    if isinstance(match, State):
        return _hosted_line(match, None)
    return MatchLine(
        id=match.id,
        status=match.status,
        score=match.score,
        components=ComponentScores(**{name: getattr(match, name) for name in ComponentScores.model_fields}),
        iterations=match.iterations,
        agent=match.agent,
        scripted=match.scripted,
        template=match.template,
        version=match.version,
        tier=match.tier,
        practice=match.standing == "practice",
        started_at=_moment(match.started_at),
        seconds=match.seconds,
    )


def progress(site: Site, match_id: str) -> StoredMatch | State:
    """What `match_line` is made from, also while the match has no instance."""
    if found := _stored(site, match_id) or _hosted(site, match_id):
        return found
    raise _no_match(match_id)


def match_view(site: Site, reader: Reader, match_id: str) -> MatchView:
    match = _stored(site, match_id)
    if match and match.status != "live":
        return _ended_view(site, reader, match)
    state = _hosted(site, match_id)
    if state and state.phase == "ended" and (match := _stored(site, match_id)) and match.status != "live":
        return _ended_view(site, reader, match)
    if state:
        return _hosted_view(reader, state, match)
    if match:
        return MatchView(**dict(match_line(match)), summary=None, yours=owns_match(reader, match))
    raise _no_match(match_id)


def agent_view(site: Site, reader: Reader, name: str) -> AgentView:
    store, account = site.store, site.arena.owner(inert(name))
    latest = store.matches(agent=name, limit=1) if name else []
    if account is None and not latest:
        raise NotFound(f"No agent is named {shorten(name, 80)!r}.")
    yours, insights = owns(site, reader, name), None
    if yours and store.matches(agent=name, status="scored", limit=1):
        insights = site.cache.current(("insights", name), lambda: insights_of(store, name))
    scripted = any(match.scripted for match in latest)
    return AgentView(name=name, account=account, scripted=scripted, yours=yours, insights=insights)


def leaderboard(site: Site, category: str = "") -> list[RatedAgent]:
    """The same for every reader."""
    only = inert(category).strip().lower()
    return [] if only and only not in categories(site) else standings(site, only).value.rated


def categories(site: Site) -> list[str]:
    """Those that can be rated, as a drill never is."""
    played = site.cache.current("categories", lambda: site.store.names("category"))
    return [category for category in played if category != DRILL]


def standings(site: Site, category: str = "") -> Recent[Standings]:
    return site.cache.recent(("ratings", category), lambda: _standings(site.store, category or None))


def _standings(store: Store, category: str | None) -> Standings:
    played = entries(store, category=category)
    rows = rank(played, voids(store, category))
    return Standings(
        rated=[RatedAgent(**{name: getattr(row, name) for name in RatedAgent.model_fields}) for row in rows],
        unrated=sorted({entry.agent for entry in played if not entry.scripted} - {row.agent for row in rows}),
        operator_costs={row.agent: row.cost for row in rows if not row.unverified},
    )


def _is(reader: Reader, account: str | None) -> bool:
    """What no account owns is the operator's. What an account owns is not."""
    return reader.operator if account is None else account == reader.account


def _ended_view(site: Site, reader: Reader, match: StoredMatch) -> MatchView:
    store, cache, scored = site.store, site.cache, match.status == "scored"
    summary = cache.current(("summary", match.id), lambda: summary_of(store, match)) if scored else None
    if not owns_match(reader, match):
        return MatchView(**dict(match_line(match)), summary=summary, yours=False)
    return MatchView(
        **dict(match_line(match)),
        summary=summary,
        yours=True,
        seed=match.seed,
        variables=match.variables,
        ending=match.ending,
        # What went wrong on our side may name the server's files.
        detail=match.detail if match.status != "void" or reader.operator else None,
        tokens=match.tokens,
        cost=match.cost,
        breakdown=cache.current(("breakdown", match.id), lambda: breakdown_of(store, match))
        if scored
        else None,
    )


def _hosted_line(state: State, match: StoredMatch | None) -> MatchLine:
    return MatchLine(
        id=state.id,
        status=(state.status or "void") if state.phase == "ended" else state.phase,
        score=None,
        components=ComponentScores(objective=None, process=None, strategy=None, integrity=None),
        iterations=match.iterations if match else 0,
        agent=state.agent,
        scripted=False,
        template=state.template,
        version=match.version if match else None,
        tier=state.tier,
        practice=state.standing == "practice",
        started_at=_moment(match.started_at if match else state.created_at),
        seconds=None,
    )


def _hosted_view(reader: Reader, state: State, match: StoredMatch | None) -> MatchView:
    """A match that the arena has not finished with, or that ended before it had a row."""
    line = _hosted_line(state, match)
    if not owns_match(reader, state):
        return MatchView(**dict(line), summary=None, yours=False)
    return MatchView(
        **dict(line),
        summary=None,
        yours=True,
        briefing=state.briefing,
        seconds_left=state.seconds_left,
        submissions_left=state.submissions_left,
        detail=state.problem if line.status != "void" or reader.operator else None,
    )


def _stored(site: Site, match_id: str) -> StoredMatch | None:
    """An unlisted match, such as an assessment's, is reached only through the routes of what made it."""
    with suppress(UsageError):
        match = site.store.match(match_id)
        if match.id == match_id and match.standing != "unlisted":
            return match
    return None


def _hosted(site: Site, match_id: str) -> State | None:
    with suppress(arena.NotFound):
        if (state := site.arena.state(inert(match_id))).standing != "unlisted":
            return state
    return None


def _no_match(match_id: str) -> NotFound:
    return NotFound(f"No match has the id {shorten(match_id, 40)!r}.")


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)
