"""Templates, agents, the leaderboard, and the reader's own account."""

from fastapi import APIRouter

from sparring.records import Record
from sparring.web import policy
from sparring.web.access import ANYONE, SIGNED_IN
from sparring.web.api.paging import LIMIT, Cursor, Limit, Page, page_of
from sparring.web.contestant import Body, Name
from sparring.web.library import TemplateCard, template_cards
from sparring.web.readers import CurrentReader
from sparring.web.site import CurrentSite
from sparring.web.views import AgentView, RatedAgent

router = APIRouter(tags=["arena"])


class Agent(Body):
    name: Name


class Me(Record):
    account: str | None
    """Null on a server that is not public."""
    operator: bool
    unfinished_matches: tuple[str, ...]


@router.get("/templates", dependencies=[ANYONE])
def list_templates(
    reader: CurrentReader, drills: bool = False, cursor: Cursor = "", limit: Limit = LIMIT
) -> Page[TemplateCard]:
    """The coding challenges or, with `drills`, the live drills."""
    return page_of(template_cards(reader, drills), cursor, limit)


@router.get("/leaderboard", dependencies=[ANYONE])
def get_leaderboard(
    site: CurrentSite, category: str = "", cursor: Cursor = "", limit: Limit = LIMIT
) -> Page[RatedAgent]:
    """Ratings on the Elo scale, with 95% intervals."""
    return page_of(policy.leaderboard(site, category), cursor, limit)


@router.get("/me", dependencies=[SIGNED_IN])
def get_me(site: CurrentSite, reader: CurrentReader) -> Me:
    unfinished = tuple(state.id for state in site.arena.unfinished(reader.account))
    return Me(account=reader.account, operator=reader.operator, unfinished_matches=unfinished)


@router.get("/agents", dependencies=[SIGNED_IN])
def list_agents(
    site: CurrentSite, reader: CurrentReader, cursor: Cursor = "", limit: Limit = LIMIT
) -> Page[Agent]:
    """The reader's own agents."""
    names = site.arena.agents(reader.account) if reader.account else site.store.names("agent")
    return page_of([Agent(name=name) for name in names], cursor, limit)


@router.post("/agents", dependencies=[SIGNED_IN], status_code=201)
def register_agent(site: CurrentSite, reader: CurrentReader, agent: Agent) -> Agent:
    """Claims a name. Claiming it again changes nothing."""
    site.arena.register(reader.account, agent.name)
    return agent


@router.get("/agents/{name:path}", dependencies=[ANYONE])
def get_agent(site: CurrentSite, reader: CurrentReader, name: str) -> AgentView:
    """Its owner also gets its patterns and recommendations."""
    return policy.agent_view(site, reader, name)
