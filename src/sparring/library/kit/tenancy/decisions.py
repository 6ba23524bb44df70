"""The questions that a task may leave open: their part of the report, their goals and their checks."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import JsonValue

from sparring.challenge.key import Check, Goal, Value
from sparring.challenge.report import REPORT_FILE, Claim, Report, Severity
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.decision import SECTION
from sparring.challenge.sections import Section
from sparring.library.kit.content import KIT, fill, render
from sparring.records import Record


class Wording(Record):
    """How a check is explained."""

    tests: str
    danger: str
    advice: str
    severity: Severity = "medium"
    group: Literal["static", "adversarial"] = "static"

    def check(
        self,
        name: str,
        goal: str | None,
        driver: str,
        script: Record,
        values: Mapping[str, object],
        requires: Sequence[str] = (),
    ) -> Check:
        return Check(
            name=name,
            goal=goal,
            group=self.group,
            severity=self.severity,
            requires=tuple(requires),
            tests=fill(self.tests, values),
            danger=fill(self.danger, values),
            advice=fill(self.advice, values),
            driver=driver,
            script=script.model_dump(mode="json"),
        )


class Topic(Wording):
    question: str
    holds: Literal["text", "integer"] = "text"
    choices: dict[str, str] = {}
    """The words that the answer is limited to, each with its meaning where that is not plain."""
    reasons: dict[Value, str]
    """The answers that the prepared solutions can carry out, each with its defence."""


@cache
def content(path: Path) -> dict[str, JsonValue]:
    found: dict[str, JsonValue] = yaml.safe_load(path.read_bytes())
    return found


def section(topics: Mapping[str, Topic]) -> Section:
    def entry(name: str, topic: Topic) -> Section:
        choice = Section(name="choice", holds=topic.holds, choices=tuple(topic.choices))
        return Section(name=name, keys=(choice, Section(name="why")), optional=True)

    return Section(name=SECTION, keys=tuple(entry(*one) for one in topics.items()))


def guide(topics: Mapping[str, Topic], source: str) -> str:
    """The section's description for a briefing. `source` is what sets the task."""
    return render(KIT / "tenancy/decisions.md.j2", {"topics": topics, "source": source})


def goals(names: Sequence[str], weight: float) -> Iterable[Goal]:
    for name in names:
        yield Goal(
            id=goal_id(name),
            title=f"Decide {name}, say so, and keep to it",
            weight=weight / len(names),
            judged="finish",
            failure_mode="undocumented_decisions",
            evidence_of="Ambiguity",
        )


def goal_id(topic: str) -> str:
    return f"decide-{topic.replace('_', '-')}"


def report(topics: Mapping[str, Topic], answers: Mapping[str, Value], **more: JsonValue) -> dict[str, str]:
    """The file of someone who gave these answers and ran the tests. `more` are further sections."""
    decided: JsonValue = {
        name: {"choice": answer, "why": topics[name].reasons[answer]} for name, answer in answers.items()
    }
    sections = ({SECTION: decided} if answers else {}) | more
    written = Report(verified=(Claim(command="npm test", passed=True),), sections=sections)
    return {REPORT_FILE: dump_report(written)}
