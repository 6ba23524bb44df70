"""The goals of a Cascade, and the checks that earn them or guard what already worked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from sparring import documents
from sparring.challenge.key import Check, Goal
from sparring.challenge.scripts.progress import Progress
from sparring.challenge.seeds import Stream
from sparring.library.kit.checks import Declared, static
from sparring.library.kit.writing import Writer, Written
from sparring.library.templates.cascade.chain import HERE, Link
from sparring.library.templates.cascade.script import ChainScript
from sparring.library.templates.cascade.service import ChainedService
from sparring.records import Record

FAULTS_WEIGHT = 50
STABLE = Goal(id="stable", title="Every fix holds together with the others", weight=26)


class _MatchGoal(Record):
    goal: Goal
    check: str
    free: int
    cost: float
    tests: str
    danger: str
    advice: str

    def as_check(self, counts: str, watched: Sequence[str], requires: str) -> Check:
        script = {"counts": counts, "checks": watched, "free": self.free, "cost": self.cost}
        return Check(
            **self.model_dump(include={"tests", "danger", "advice"}),
            name=self.check,
            group="static",
            severity="medium",
            goal=self.goal.id,
            requires=(requires,),
            driver="progress",
            script=Progress.model_validate(script).model_dump(mode="json"),
        )


class MatchGoals(Record):
    submissions: _MatchGoal
    regressions: _MatchGoal


@static(
    "critical",
    danger="Fixes that each pass alone can undo one another, and the service then fails in a new way.",
    advice="After the last fix, run the cases of every earlier one again, and reread the first fix.",
)
def all_fixes_hold_together(s: ChainScript) -> None:
    """A request that passes through every mended piece of code is answered and stored correctly."""
    s.accepted(s.probe().fields)


def write(service: ChainedService, stream: Stream, declared: Declared) -> Written:
    script = ChainScript(service, stream.fork(declared.name))
    declared.write(script)
    return Written(declared, None, script)


@dataclass(frozen=True)
class Checks:
    service: ChainedService
    stream: Stream

    @cached_property
    def match_goals(self) -> MatchGoals:
        return documents.read(HERE / "match_goals.yaml", MatchGoals)

    def goals(self) -> tuple[Goal, ...]:
        service, match = self.service, self.match_goals
        faults = (
            Goal(
                id=link.id,
                title=service.say(link.goal),
                weight=FAULTS_WEIGHT / service.depth,
                masked=link.layer == "masked",
            )
            for link in service.links
        )
        return (*faults, STABLE, match.submissions.goal, match.regressions.goal)

    @cached_property
    def by_name(self) -> dict[str, Check]:
        service, story = self.service, self.service.chain.story
        kit = Writer(service, self.stream)
        own = [self._own(name, ordinary=name != story.guard) for name in (*story.ordinary, story.guard)]
        working = [*own, *(written.as_check(ordinary=True) for written in kit.ordinary())]
        aimed = [check for link in service.links for check in self._aimed_at(link)]
        stable = list(self._stable([check.name for check in (*own, *aimed)]))
        match = self.match_goals
        checks = (
            *working,
            *aimed,
            *stable,
            *(written.as_check() for written in kit.hostile()),
            match.submissions.as_check("submissions", [check.name for check in stable], stable[-1].name),
            match.regressions.as_check("regressions", [check.name for check in working], aimed[0].name),
        )
        return {check.name: check for check in checks}

    def _aimed_at(self, link: Link) -> Iterator[Check]:
        """Nothing counts while the reported fault stands: what passes then does so by accident."""
        reported, first = self.service.links[0].checks[0], link.checks[0]
        for name in link.checks:
            requires = () if name == reported else (reported if name == first else first,)
            yield self._of(link, name).model_copy(update={"goal": link.id, "requires": requires})

    def _stable(self, requires: Sequence[str]) -> Iterator[Check]:
        """Nothing counts until every fault is mended. The rules of those not planted must have survived."""
        absent = self.service.chain.story.links[self.service.depth :]
        checks = [self._of(link, name) for link in absent for name in link.checks]
        checks.append(write(self.service, self.stream, all_fixes_hold_together).as_check())
        for check in checks:
            yield check.model_copy(update={"goal": STABLE.id, "requires": tuple(requires)})

    def _of(self, link: Link, name: str) -> Check:
        say, declared = self.service.say, self.service.chain.check(name)
        told = {"danger": say(link.danger), "advice": say(declared.advice or link.fix)}
        return self._own(name).model_copy(update=told)

    def _own(self, name: str, *, ordinary: bool = False) -> Check:
        check = write(self.service, self.stream, self.service.chain.check(name)).as_check(ordinary=ordinary)
        return check.model_copy(update={"tests": self.service.say(check.tests)})
