"""Matches and agents as a reader sees them. Their JSON is a public interface."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sparring.breakdown.insights.records import Insights
from sparring.breakdown.records import Breakdown, Summary
from sparring.challenge.key import Value
from sparring.ranking.ratings import Rating
from sparring.records import Record
from sparring.store.rows import Status

ENDED = ("scored", "void", "cancelled")


class ComponentScores(Record):
    objective: float | None
    process: float | None
    strategy: float | None
    integrity: float | None


class MatchLine(Record):
    """What anyone may know of a match."""

    id: str
    status: Status | Literal["preparing", "scoring"]
    score: float | None
    components: ComponentScores
    iterations: int
    agent: str
    scripted: bool
    template: str
    version: str | None
    tier: int
    practice: bool
    """Its seed, variables or limits were chosen, so it is not rated."""
    started_at: datetime
    seconds: float | None


class MatchView(MatchLine):
    """What follows `yours` is the owner's alone: three fields while it is live, and the rest after."""

    summary: Summary | None
    """Level 1 of the breakdown, once the match is scored."""
    yours: bool
    briefing: str | None = None
    seconds_left: float | None = None
    submissions_left: int | None = None
    seed: int | None = None
    variables: dict[str, Value] | None = None
    ending: str | None = None
    detail: str | None = None
    tokens: int | None = None
    cost: float | None = None
    breakdown: Breakdown | None = None


class RatedAgent(Rating):
    """A row of the leaderboard. Tokens and costs are their owners' alone, so they are not here."""

    agent: str
    rank: int | None
    unverified: bool
    seconds: float | None
    void: int


@dataclass(frozen=True, eq=False)
class Standings:
    """One fit of the ratings. It is never serialised."""

    rated: list[RatedAgent]
    unrated: list[str]
    operator_costs: dict[str, float | None]
    """What a match of each of the operator's agents costs, for the operator alone."""


class AgentView(Record):
    name: str
    account: str | None
    """Null for an agent of the operator's."""
    scripted: bool
    yours: bool
    insights: Insights | None = None
    """Patterns and recommendations. Null for all but its owner, and until it has a scored match."""
