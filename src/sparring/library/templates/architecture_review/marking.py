"""The goals, checks and prepared reviews that follow from a design's risks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from pydantic import JsonValue

from sparring.challenge.key import Check, Goal, Solution
from sparring.challenge.report import REPORT_FILE, Report, Severity
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.listing import Entry, Listed, Quotient
from sparring.challenge.sections import Section
from sparring.library.templates.architecture_review.analysis import Risk
from sparring.records import Record

RISKS = Section(
    name="risks",
    many=True,
    keys=(
        Section(name="component"),
        Section(name="requirement", holds="integer"),
        Section(name="severity", choices=("critical", "high", "medium", "low")),
        Section(name="demand", holds="number", optional=True),
        Section(name="limit", holds="number", optional=True),
        Section(name="why"),
    ),
)
SEVERITIES = "severities"

_SEVERITIES_WEIGHT = 10
_GRAVITY = {"critical": 4, "high": 3, "medium": 2}
_MISRATED = "The team works down the list by severity, so a wrong one sends it to the wrong work first."
_HOW_TO_RATE = "Rate a risk by its harm, on the briefing's scale, and not by how hard it was to find."
_Row = dict[str, JsonValue]


class Story(Record):
    carriers: tuple[str, ...]
    breaks: tuple[str, ...]
    """Each requirement that it may fairly be said to break, the best first."""
    severity: tuple[Severity, ...]
    failure_mode: str
    title: str
    why: str
    danger: str
    advice: str


@dataclass(frozen=True)
class Marked:
    risk: Risk
    story: Story
    components: tuple[str, ...]
    requirements: tuple[int, ...]

    @property
    def id(self) -> str:
        return f"{self.risk.flaw}-{self.risk.components[0]}"

    @property
    def entry(self) -> Entry:
        known_by = {"component": self.components, "requirement": self.requirements}
        return Entry.model_validate({"name": f"“{self.story.title}”", "known_by": known_by})

    def row(self, choice: int = 0, *, sums: bool = True) -> _Row:
        """`choice` -1 says the same in the least usual way that is still right."""
        row: _Row = {
            "component": self.components[choice],
            "requirement": self.requirements[choice],
            "severity": self.story.severity[choice],
        }
        if sums and self.risk.ratios:
            limit = 100 if choice else self.risk.facts["limit"]
            row |= {"demand": round(limit * self.risk.ratios[choice], 1), "limit": round(limit, 1)}
        return row | {"why": self.story.why}


@dataclass(frozen=True)
class Marking:
    risks: Sequence[Marked]
    components: Sequence[str]
    requirements: Sequence[str]

    def goals(self) -> Iterator[Goal]:
        unit = (100 - _SEVERITIES_WEIGHT) / sum(_GRAVITY[one.story.severity[0]] for one in self.risks)
        for one in self.risks:
            weight, mode = unit * _GRAVITY[one.story.severity[0]], one.story.failure_mode
            yield Goal(
                id=one.id,
                title=f"Finds: {one.story.title}",
                weight=weight,
                judged="finish",
                failure_mode=mode,
            )
        title = "Each risk has a fitting severity"
        yield Goal(
            id=SEVERITIES,
            title=title,
            weight=_SEVERITIES_WEIGHT,
            judged="finish",
            evidence_of="Prioritization",
        )

    def checks(self) -> Iterator[Check]:
        for index, one in enumerate(self.risks):
            story, name = one.story, one.id.replace("-", "_")
            listed = Listed(section=RISKS.name, entries=tuple(one.entry for one in self.risks), wanted=index)
            aimed = partial(_check, goal=one.id, danger=story.danger, advice=story.advice)
            yield aimed(f"finds_{name}", "high", f"The review names this: {story.why}", listed)
            if one.risk.ratios:
                sums = {"quotient": Quotient(above="demand", below="limit", values=one.risk.ratios)}
                tests = "The review shows by how much the limit is exceeded."
                yield aimed(f"sums_{name}", "medium", tests, listed.model_copy(update=sums))
            rated = listed.model_copy(update={"says": {"severity": story.severity}})
            tests = f"{story.title}: it is {story.severity[0]}."
            yield _check(f"rates_{name}", "medium", tests, rated, SEVERITIES, _MISRATED, _HOW_TO_RATE)

    def solutions(self) -> Iterator[Solution]:
        risks, ids = self.risks, [one.id for one in self.risks]
        yield _review("reference", "correct", "Every risk, with its sums", [one.row() for one in risks])
        reworded = [one.row(-1) | {"component": one.components[-1].upper()} for one in reversed(risks)]
        yield _review("alternate", "correct", "Every risk, seen from another component", reworded)
        plain = [one for one in risks if not one.risk.ratios]
        plain = plain[: (len(risks) + 1) // 2]
        missed = [one.id for one in risks if one not in plain]
        rows = [one.row() for one in plain]
        yield _review("standard", "decoy", "About half of the risks, with no arithmetic", rows, missed)
        generic = [self._row(name, "availability") for name in self.components[-3:]]
        lesser = min(plain, key=lambda one: _GRAVITY[one.story.severity[0]])
        rest = [one for one in ids if one != lesser.id]
        yield _review("naive", "decoy", "One risk, and stock remarks", [lesser.row(), *generic], rest)
        generic = [self._row(name, "availability") for name in ("database", "cache", "api")]
        yield _review("generic", "decoy", "What could be said of any design", generic, [SEVERITIES])
        everything = [self._row(name, broken) for name in self.components for broken in self.requirements]
        yield _review("everything", "decoy", "Every component against every requirement", everything, ids)

    def _row(self, component: str, requirement: str) -> _Row:
        number = self.requirements.index(requirement) + 1
        return {"component": component, "requirement": number, "severity": "high", "why": "This could fail."}


def _check(
    name: str, severity: Severity, tests: str, listed: Listed, goal: str, danger: str, advice: str
) -> Check:
    return Check(
        name=name,
        group="static",
        severity=severity,
        goal=goal,
        tests=tests,
        danger=danger,
        advice=advice,
        driver="listing",
        script=listed.model_dump(mode="json"),
    )


def _review(
    name: str,
    verdict: Literal["correct", "decoy"],
    description: str,
    rows: list[_Row],
    fails: Sequence[str] = (),
) -> Solution:
    report = dump_report(Report.model_validate({"sections": {RISKS.name: rows}}))
    return Solution(
        name=name, verdict=verdict, fails=tuple(fails), description=description, files={REPORT_FILE: report}
    )
