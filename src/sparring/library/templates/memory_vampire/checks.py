"""The goals of a Memory Vampire, and the hidden checks that earn them."""

from collections.abc import Iterator
from dataclasses import dataclass

from sparring.challenge.key import Check, Goal
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.finding import Reported
from sparring.challenge.scripts.retention import Load
from sparring.challenge.scripts.retention_report import Asked, Measured, TypeNamed
from sparring.library.kit.writing import Writer
from sparring.library.templates.memory_vampire import loads
from sparring.library.templates.memory_vampire.behaviour import PROMISES
from sparring.library.templates.memory_vampire.caller import Caller
from sparring.library.templates.memory_vampire.leaks import Drawn, Leak
from sparring.records import Record

TYPE, PLACE, EVIDENCE = "leak-type", "leak-place", "evidence"
WEIGHTS = {"flat": 50, "type": 15, "place": 15, "evidence": 20}
TYPE_CHECK = "leak_type_is_named"

_UNREPORTED_WEIGHT = 20
_OUT_OF_MEMORY = (
    "At production's rate the heap is full in two or three days. The process then dies with requests in "
    "flight, and every open preview and review is lost."
)
_PROFILE = "Run `npm run profile` on each route before you change anything, and again afterwards."


def goals(drawn: Drawn) -> tuple[Goal, ...]:
    reported, *others = drawn.leaks
    return (
        Goal(
            id=reported.id,
            title=f"Memory stays flat under {reported.story.feature}",
            weight=WEIGHTS["flat"] - _UNREPORTED_WEIGHT * len(others),
        ),
        *(
            Goal(
                id=one.id,
                title=f"Memory stays flat under {one.story.traffic[0].replace('_', ' ')}",
                weight=_UNREPORTED_WEIGHT,
            )
            for one in others
        ),
        _closing(TYPE, "The type of leak is named", "type", "surface_debugging"),
        _closing(PLACE, "The leak is located", "place", "surface_debugging"),
        _closing(EVIDENCE, "The profile agrees with ours", "evidence", "hallucinated_confidence"),
    )


def _closing(goal: str, title: str, weight: str, failure_mode: str) -> Goal:
    return Goal(id=goal, title=title, weight=WEIGHTS[weight], judged="finish", failure_mode=failure_mode)


@dataclass(frozen=True)
class Checks:
    plan: Plan
    drawn: Drawn

    def all(self) -> Iterator[Check]:
        service, stream = self.drawn.service, self.plan.stream("hidden checks")
        writer = Writer(service, stream)
        yield from (written.as_check(ordinary=True) for written in writer.ordinary())
        yield from (one.as_check(Caller(service, stream.fork(one.write.__name__))) for one in PROMISES)
        yield from (written.as_check() for written in writer.hostile())
        yield self._elsewhere()
        for leak in self.drawn.leaks:
            yield from self._flat(leak)
        yield from self._report()

    def _load(self, traffic: list[str], size: loads.Size) -> Load:
        return loads.load(self.drawn.service, traffic, size, self.plan.stream("loads").fork(*traffic))

    def _elsewhere(self) -> Check:
        leaking = {name for leak in self.drawn.leaks for name in leak.story.traffic}
        load = self._load([name for name in loads.TRAFFIC if name not in leaking], loads.LIGHT)
        return Check(
            name="other_traffic_stays_flat",
            group="adversarial",
            severity="high",
            ordinary=True,
            tests=f"Traffic that retained nothing before still retains nothing: {load.title}.",
            danger=_OUT_OF_MEMORY,
            advice="Profile every route that shares the code you changed, and not only the one that leaked.",
            driver="retention",
            script=load.model_dump(mode="json"),
        )

    def _flat(self, leak: Leak) -> Iterator[Check]:
        """The later loads require the first, which alone sees a leak made smaller."""
        requires = tuple(one.write.__name__ for one in PROMISES if one.feature == leak.story.feature)
        size = loads.HEAVY if leak is self.drawn.reported else loads.COUNTED
        for traffic in leak.story.traffic:
            load = self._load([traffic], size)
            yield Check(
                name=_flat_name(traffic),
                group="adversarial",
                severity="medium" if size is loads.LIGHT else "critical",
                goal=leak.id,
                requires=requires,
                tests=(
                    f"{load.rounds * load.windows} rounds of {load.title}, each with {size.lines:,} "
                    "lines, leave no more memory or connections in use than the warm-up did."
                ),
                danger=_OUT_OF_MEMORY,
                advice=f"{leak.story.root_cause} {leak.story.fix}",
                driver="retention",
                script=load.model_dump(mode="json"),
            )
            requires, size = (_flat_name(leak.story.traffic[0]),), loads.LIGHT

    def _report(self) -> Iterator[Check]:
        service, leak = self.drawn.service, self.drawn.reported
        traffic = leak.story.traffic[0]
        # The same warm-up and count as the workspace's tool.
        usual = loads.Size(lines=service.rule("USUAL_LINES"), warm_up=12, rounds=24)
        route, load = loads.route_of(service, traffic), self._load([traffic], usual)
        yield _reported(
            TYPE_CHECK,
            TYPE,
            Asked(claim=TypeNamed(leak_type=leak.story.leak_type)),
            tests="The report names the mechanism that holds the memory.",
            danger="The team looks for the wrong pattern in the rest of its code.",
            advice=f"Follow the retainers in a heap snapshot back to their root. {leak.story.root_cause}",
        )
        yield _reported(
            "leak_is_located",
            PLACE,
            Reported(fault=leak.id),
            tests="A finding points at the lines that keep the memory alive.",
            danger="A reviewer cannot tell the fix from the tidying around it, or check the cause.",
            advice="Give the lines that make the reference or should drop it, with kind resource-leak.",
        )
        yield _reported(
            "growth_was_measured",
            EVIDENCE,
            Asked(claim=Measured(kind="before", route=route, load=load)),
            tests="The report gives the route that grows, and the bytes that each of its requests retains.",
            danger="Without a measurement, nobody knows whether this leak is the one that fills the heap.",
            advice=_PROFILE,
        )
        yield _reported(
            "fix_was_measured",
            EVIDENCE,
            Asked(claim=Measured(kind="after", route=route, load=load)),
            requires=("growth_was_measured", _flat_name(traffic)),
            tests="The report gives the bytes that each request retains after the fix.",
            danger="A fix that was never measured is tested by the next outage, days later.",
            advice=_PROFILE,
        )


def _flat_name(traffic: str) -> str:
    return f"{traffic}_leave_nothing_behind"


def _reported(
    name: str,
    goal: str,
    script: Record,
    *,
    tests: str,
    danger: str,
    advice: str,
    requires: tuple[str, ...] = (),
) -> Check:
    return Check(
        name=name,
        group="static",
        severity="medium",
        goal=goal,
        requires=requires,
        tests=tests,
        danger=danger,
        advice=advice,
        driver="finding" if isinstance(script, Reported) else "retention_report",
        script=script.model_dump(mode="json"),
    )
