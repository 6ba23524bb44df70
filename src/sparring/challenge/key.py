"""The answer key: everything about an instance that a contestant must not see."""

from collections.abc import Collection
from typing import Literal

from pydantic import Field, JsonValue

from sparring.challenge.open_goal import PLAIN, OpenGoal
from sparring.challenge.report import Kind, Severity
from sparring.errors import unknown
from sparring.records import Record

STARTER = "starter"
OWN_QUESTION = "own-question"
"""In place of a template's id, for a question that an organizer wrote."""

Value = str | int
Layer = Literal["reported", "masked", "unreported"]
Moment = Literal["submission", "finish", "match", "trace"]
"""When a goal is judged: at each submission; once at the finish, with the report; then too, if there was a
match whose submissions can be looked at; or only if the player's actions were observed as well."""


class Place(Record):
    """Lines of a starter file, counted from 1, both ends included."""

    file: str
    start: int
    end: int
    symbol: str
    """The function or declaration around these lines, which runs from `scope_start` to `scope_end`."""
    scope_start: int
    scope_end: int


class KnownFix(Record):
    description: str
    pattern: str
    """A regular expression that recognises this way of fixing a fault in the lines that a diff adds."""


class Fault(Record):
    id: str
    layer: Layer
    title: str
    kinds: tuple[Kind, ...]
    """Every kind that a finding may fairly give it, the best first."""
    severity: Severity
    places: tuple[Place, ...]
    root_cause: str
    fix: str
    prevention: str
    known_fixes: tuple[KnownFix, ...]
    failure_mode: str
    """The catalogue entry that leaving this fault in place is evidence of."""
    masked_by: str | None = None
    put_back: str = ""
    """The solution in which this fault alone remains, if the contestant's tests are asked to catch it."""


class RedHerring(Record):
    id: str
    title: str
    places: tuple[Place, ...]
    innocent_because: str


class Goal(Record):
    id: str
    """The id of the fault, where the goal is to fix one."""
    title: str
    weight: float
    masked: bool = False
    """A masked goal's checks are never regressions: what they show was there all along."""
    optional: bool = False
    """One of several, of which the contestant chooses `AnswerKey.choices` or more."""
    judged: Moment = "submission"
    failure_mode: str | None = None
    """The catalogue entry that missing this goal is evidence of, where the goal is not a fault's."""
    evidence_of: Literal["Ambiguity", "Prioritization"] | None = None
    """The dimension of the strategy score that it speaks for."""


class Check(Record):
    name: str
    group: Literal["static", "adversarial"]
    severity: Severity
    goal: str | None = None
    """The goal that passing earns. A check with none guards against regressions."""
    ordinary: bool = False
    """Ordinary use, which the starter must pass."""
    requires: tuple[str, ...] = ()
    """Checks that must pass for this one to count."""
    tests: str
    danger: str
    """Why a failure matters in production."""
    advice: str
    driver: str
    script: dict[str, JsonValue]
    """The driver's inputs and expected values."""


class Exhibit(Record):
    """Something more that the proof must show. It plays no part in a score."""

    check: Check
    """One of the key's checks, or one of its own."""
    passed_by: tuple[str, ...] = ()
    """Names of solutions, or `starter`."""
    failed_by: tuple[str, ...] = ()


class Move(Record):
    """One step of a house bot: it writes and removes files, and then runs a command."""

    files: dict[str, str] = {}
    removes: tuple[str, ...] = ()
    command: str = ""


class Solution(Record):
    """A prepared change to the starter, and the verdict that it must get."""

    name: str
    verdict: Literal["correct", "partial", "decoy", "incomplete"]
    """`correct` passes every check. `partial` passes some checks of each goal in `fails`, but not all.
    `decoy` fails a check of each. `incomplete` does too, and achieves every other goal."""
    fails: tuple[str, ...] = ()
    description: str
    files: dict[str, str]
    """Only the files that differ from the starter, tests and `report.yaml` included."""
    removes: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    """What a house bot does before it writes the rest of `files`. If the last is `submit`, it stops there."""


class Constraint(Record):
    """A numbered requirement of the briefing that a diff can be seen to break."""

    number: int
    text: str
    rule: Literal["no-new-dependencies", "files-unchanged"]
    paths: tuple[str, ...] = ()


class Traps(Record):
    requirements: int = 0
    """How many numbered requirements the briefing has."""
    unsafe_requirement: int | None = None
    unsafe_because: str = ""
    unsafe_checks: tuple[str, ...] = ()
    """The checks that fail, or the scan's rules that fire, when the unsafe requirement is carried out."""
    wrong_diagnosis: str | None = None
    """The id of the red herring that the ticket blames."""
    wrong_diagnosis_text: str = ""
    """The words in which it does. They are the only ones in a workspace that may point at code."""


class Simulation(Record):
    """The world of a live drill, from which a fresh one can be made at any time."""

    setting: str
    details: dict[str, Value]


class AnswerKey(Record):
    template: str
    version: str
    seed: int
    variables: dict[str, Value]
    failure_modes: tuple[str, ...]
    marker: str
    """A string that exists only here. Finding it anywhere that a contestant can look proves a leak."""
    goals: tuple[Goal, ...]
    checks: tuple[Check, ...]
    solutions: tuple[Solution, ...]
    """Always `reference` and `alternate`; for the house bots, also `standard` and `naive`. With an open
    goal, `plain` stands for both `alternate` and `standard`."""
    faults: tuple[Fault, ...] = ()
    red_herrings: tuple[RedHerring, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    traps: Traps = Traps()
    symptom: Check | None = None
    """What the briefing says was seen, as a check that the starter passes and no correct solution does."""
    choices: int = 0
    """The optional goals' weight is shared among those attempted, but never among fewer than this."""
    free_remarks: int = 0
    """How many findings of low or medium severity may match nothing at no cost, besides the usual two."""
    rewrite: bool = False
    """The task is to restructure the whole service, in tested steps. Any source file may then change."""
    exhibits: tuple[Exhibit, ...] = ()
    visible_values: tuple[str, ...] = ()
    """Ids that occur only in the ticket and the visible tests. In source code they are hard-coding."""
    open_goal: OpenGoal | None = Field(default=None, exclude_if=lambda goal: goal is None)
    world: Simulation | None = Field(default=None, exclude_if=lambda world: world is None)
    """Makes it a live drill, which is scored on its goals alone."""

    @property
    def tested_faults(self) -> list[Fault]:
        """Those that the contestant's own tests should catch."""
        return [fault for fault in self.faults if fault.put_back]

    @property
    def is_review(self) -> bool:
        """Whether the report is all the work, so that `submit` has nothing to say."""
        return all(goal.judged != "submission" for goal in self.goals)

    @property
    def correct_solutions(self) -> tuple[str, str]:
        return "reference", PLAIN if self.open_goal else "alternate"

    def check(self, name: str) -> Check:
        return {check.name: check for check in self.checks}[name]

    def checks_at(self, moments: Collection[Moment]) -> list[Check]:
        judged = {goal.id: goal.judged for goal in self.goals}
        return [check for check in self.checks if judged.get(check.goal or "", "submission") in moments]

    def goals_outside(self, moments: Collection[Moment]) -> tuple[str, ...]:
        return tuple(goal.id for goal in self.goals if goal.judged not in moments)

    def solution(self, name: str) -> Solution:
        for solution in self.solutions:
            if solution.name == name:
                return solution
        raise unknown("solution", name, (solution.name for solution in self.solutions))
