"""Matches and agents as a reader sees them. Their JSON is a public interface."""

from datetime import datetime

from sparring.breakdown.insights.records import Insights
from sparring.breakdown.records import Breakdown, Summary
from sparring.challenge.key import Value
from sparring.records import Record
from sparring.store.rows import Status


class ComponentScores(Record):
    objective: float | None
    process: float | None
    strategy: float | None
    integrity: float | None


class MatchLine(Record):
    """What anyone may know of a match."""

    id: str
    status: Status
    score: float | None
    components: ComponentScores
    iterations: int
    agent: str
    scripted: bool
    template: str
    version: str
    tier: int
    started_at: datetime
    seconds: float | None


class MatchView(MatchLine):
    """What follows `yours` is null for everyone while the match is live, and then for all but its owner."""

    summary: Summary | None
    """Level 1 of the breakdown, once the match is scored."""
    yours: bool
    seed: int | None = None
    variables: dict[str, Value] | None = None
    ending: str | None = None
    detail: str | None = None
    tokens: int | None = None
    cost: float | None = None
    breakdown: Breakdown | None = None


class AgentView(Record):
    name: str
    account: str | None
    """Null for an agent that the operator runs."""
    scripted: bool
    yours: bool
    insights: Insights | None = None
    """Patterns and recommendations. Null for all but its owner, and until it has a scored match."""
