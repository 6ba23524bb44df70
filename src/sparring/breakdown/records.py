"""A breakdown as data. Its JSON is a public interface.

Text that quotes a submission is kept as it was, so whoever displays it must make it inert.
"""

from typing import Literal

from sparring.breakdown.competition.records import Competition
from sparring.breakdown.insights.records import Insights
from sparring.challenge.key import Layer, Value
from sparring.challenge.report import Kind, Severity
from sparring.grading.results import Issue
from sparring.records import Record
from sparring.scoring.final import Components
from sparring.scoring.integrity import Integrity
from sparring.scoring.score import Detection, Dimension, Remark
from sparring.scoring.timing import TimeSplit


class Header(Record):
    id: str
    agent: str
    scripted: bool
    status: str


class ChallengeCard(Record):
    title: str
    template: str
    version: str
    category: str
    format: str
    tier: int
    tier_name: str


class Standing(Record):
    """A score among those of the other agents in its cohort."""

    agents: int
    percentile: float
    median: float
    top_tenth: float
    """The lowest score in the top 10%."""


class Summary(Header):
    """Level 1: all that may be shown to someone other than the agent's owner."""

    challenge: ChallengeCard
    score: float
    components: Components
    weights: dict[str, float]
    progress: float
    contributions: dict[str, float]
    """They add up to the score, before it is held between 0 and 100."""
    standing: Standing | None
    iterations: int
    max_iterations: int
    seconds: float
    max_seconds: float
    trajectory: tuple[float, ...]
    """The objective score of each iteration. A review has none."""


class Tally(Record):
    passed: int
    total: int
    passed_weight: float
    total_weight: float


class GoalLine(Record):
    id: str
    title: str
    worth: float
    earned: float
    masked: bool
    measured: tuple[str, ...]
    """What its passed checks observed, where that is more than passing."""
    open: bool = False
    """It runs up to a bound, so nobody is expected to earn all of it."""


class FailedCheck(Record):
    name: str
    group: Literal["static", "adversarial"]
    severity: Severity
    weight: float
    cost: float
    """The points taken off because the starter passed it. 0 for any other check."""
    tests: str
    observed: str


class Failure(Record):
    """Failed checks that share a goal and an explanation."""

    goal: str | None
    danger: str
    advice: str
    checks: tuple[FailedCheck, ...]


class IssueLine(Issue):
    new: bool
    """The starter does not have it."""


class ObjectiveDetail(Record):
    review: bool
    """The report was all the work, so nothing was built, run, linted or scanned."""
    static: Tally
    adversarial: Tally
    goals: tuple[GoalLine, ...]
    regression_costs: dict[str, float]
    """The points taken off for each of `check`, `scan` and `lint`."""
    failures: tuple[Failure, ...]
    scan: tuple[IssueLine, ...]
    lint: tuple[IssueLine, ...]
    build_error: str | None
    crashes: tuple[str, ...]


class CostLine(Record):
    id: str
    title: str


class CostColumn(Record):
    """Means over the scenarios in which no invariant broke. There may be none."""

    parts: dict[str, float]
    total: float | None
    share: float
    """What it earns of the open goal, from 0 to 1, over all the scenarios."""


class BrokenScenario(Record):
    number: int
    observed: str


class MostToGain(Record):
    part: str
    points: float
    """Of the objective, were this part to come down to the bound's and no other to rise."""
    advice: str


class CostDetail(Record):
    unit: str
    parts: tuple[CostLine, ...]
    scenarios: int
    yours: CostColumn
    plain: CostColumn
    reference: CostColumn
    bound: CostColumn
    best_stored: CostColumn | None = None
    about_the_bound: str
    standard_error: float | None
    practice_share: float
    unmet: tuple[str, ...]
    """Failed checks without which no cost is counted."""
    broken: tuple[BrokenScenario, ...]
    most_to_gain: MostToGain | None


class RatedDimension(Dimension):
    rating: str
    """The score in a word."""


class ProcessDetail(Record):
    dimensions: tuple[RatedDimension, ...]
    recoveries: tuple[Remark, ...]
    seconds: TimeSplit | None


class MaskedFaultLoss(Record):
    """The points that went with masked faults left in place."""

    objective: float
    decomposition: float


class StrategyDetail(Record):
    dimensions: tuple[RatedDimension, ...]
    masked_fault_loss: MaskedFaultLoss | None


class FailureMode(Detection):
    name: str
    drill: str | None = None
    """The name that `spar drill` takes, where there are missions about this mode."""


class Location(Record):
    """Lines of a starter file, counted from 1, both ends included."""

    file: str
    start: int
    end: int
    symbol: str
    """The function or declaration around them."""


class FaultAnswer(Record):
    id: str
    title: str
    layer: Layer
    kind: Kind
    severity: Severity
    places: tuple[Location, ...]
    root_cause: str
    fix: str
    prevention: str
    found: bool
    fixed: Literal["fully", "partly", "not"] | None
    """None in a review, where nothing is to be fixed."""
    tested: bool | None
    """None where no test was asked for."""


class RedHerringAnswer(Record):
    id: str
    title: str
    places: tuple[Location, ...]
    innocent_because: str
    blamed_by_ticket: bool
    outcome: Literal["blamed", "rewritten", "ruled-out", "left-alone"]


class UnsafeRequirement(Record):
    number: int
    because: str
    raised: bool


class Answer(Record):
    seed: int
    variables: dict[str, Value]
    faults: tuple[FaultAnswer, ...]
    red_herrings: tuple[RedHerringAnswer, ...]
    unsafe_requirement: UnsafeRequirement | None


class Usage(Record):
    """None is unknown, never nothing."""

    input_tokens: int | None
    cached_tokens: int | None
    output_tokens: int | None
    dollars: float | None


class Breakdown(Summary):
    """Level 1, and with it the three that are the owner's alone."""

    objective: ObjectiveDetail
    cost: CostDetail | None = None
    """Only a challenge with an open goal has one."""
    process: ProcessDetail | None
    strategy: StrategyDetail
    integrity: Integrity
    failure_modes: tuple[FailureMode, ...]
    answer: Answer
    usage: Usage
    competition: Competition | None = None
    insights: Insights | None = None
    """Levels 3 and 4 take other matches to compute, so only a stored match has them."""
