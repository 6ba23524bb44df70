"""For each goal that a match missed, the ways in which other agents achieved it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from sparring.breakdown.insights.records import Lesson, Way
from sparring.breakdown.played import with_scores
from sparring.challenge.key import Fault
from sparring.scoring.changes import Change, source_changes, submitted
from sparring.scoring.final import Score
from sparring.scoring.objective import GoalResult
from sparring.scoring.score import Work
from sparring.store.db import Store
from sparring.store.recent import others_like, others_on
from sparring.store.rows import StoredMatch

MOST_SCORES = 40
MOST_DIFFS = 12
_MOST_ROWS = 500
_MOST_SEARCHED = 8000
"""Characters of one diff. The patterns may backtrack, and the text is a contestant's."""
_COMMENT = ("//", "/*", "* ", "-- ", "# ")


def lessons(store: Store, match: StoredMatch, work: Work, score: Score) -> Iterator[Lesson]:
    # The ways are read from diffs, and a live drill has none.
    if work.instance.key.world:
        return
    missed = [goal for goal in score.objective.goals if goal.failed]
    used = _ways_used(store, match, [goal.id for goal in missed]) if missed else {}
    faults = {fault.id: fault for fault in work.instance.key.faults}
    for goal in missed:
        yield _lesson(match, goal, faults.get(goal.id), list(used[goal.id].values()))
    if broken := tuple(one.name for one in score.objective.regressions if one.kind == "check"):
        yield Lesson(
            match=match.id,
            goal=None,
            title="Behaviour outside the goals",
            checks=broken,
            source="starter",
            passers=0,
            ways=(),
            unrecognised=0,
        )


def recognise(work: Work, fault: Fault) -> set[str]:
    """The known ways that a diff shows: in the fault's own files or, failing that, in no other fault's."""
    changes = source_changes(work.instance.challenge.files, submitted(work))
    own = {place.file for place in fault.places}
    taken = {place.file for other in work.instance.key.faults for place in other.places}
    for scope in (
        [change for change in changes if change.path in own],
        [change for change in changes if change.path not in taken],
    ):
        added = _added(scope)
        if found := {way.description for way in fault.known_fixes if re.search(way.pattern, added)}:
            return found
    return set()


def _added(changes: Iterable[Change]) -> str:
    lines = (change.after[number - 1] for change in changes for number in change.added)
    return "\n".join(line for line in lines if not line.startswith(_COMMENT))[:_MOST_SEARCHED]


def _ways_used(store: Store, match: StoredMatch, goals: Sequence[str]) -> dict[str, dict[str, set[str]]]:
    """By goal and then by agent, so that an agent counts once however often it passed."""
    used: dict[str, dict[str, set[str]]] = {goal: {} for goal in goals}
    opened = 0
    for other, score in with_scores(store, _likeliest(store, match)):
        passed = [goal for goal in goals if score.objective.achieved(goal) and other.agent not in used[goal]]
        if not passed:
            continue
        work = store.work(other, with_trace=False)
        faults = {fault.id: fault for fault in work.instance.key.faults}
        for goal in passed:
            used[goal][other.agent] = recognise(work, faults[goal]) if goal in faults else set()
        if (opened := opened + 1) == MOST_DIFFS:
            break
    return used


def _likeliest(store: Store, match: StoredMatch) -> list[StoredMatch]:
    """Matches in the same domain: those on this instance first, then by how many variables they share."""

    def likeness(other: StoredMatch) -> tuple[bool, int, float]:
        shared = sum(other.variables.get(name) == value for name, value in match.variables.items())
        return other.instance_id == match.instance_id, shared, other.objective or 0

    found = others_on(store, match.agent, [match.instance_id], _MOST_ROWS)
    found += others_like(store, match.agent, _MOST_ROWS, template=match.template, version=match.version)
    domain = match.variables.get("domain")
    alike = {other.id: other for other in found if other.variables.get("domain") == domain}
    return sorted(alike.values(), key=likeness, reverse=True)[:MOST_SCORES]


def _lesson(match: StoredMatch, goal: GoalResult, fault: Fault | None, passers: Sequence[set[str]]) -> Lesson:
    counts = Counter(way for ways in passers for way in sorted(ways))
    if not counts and fault:
        counts = Counter({way.description: 0 for way in fault.known_fixes})
    return Lesson(
        match=match.id,
        goal=goal.id,
        title=goal.title,
        checks=goal.failed,
        source="agents" if passers else "template",
        passers=len(passers),
        ways=tuple(Way(description=way, agents=agents) for way, agents in counts.most_common()),
        unrecognised=sum(not ways for ways in passers),
    )
