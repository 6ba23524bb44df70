"""Two readings of the message, and the ways of getting it wrong."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from sparring.challenge.key import Solution
from sparring.challenge.scripts.stated import INTERFACE_FILE
from sparring.library.kit import slots
from sparring.library.kit.assembly import changed
from sparring.library.kit.content import fill, render
from sparring.library.kit.tenancy.decisions import content, goal_id, report
from sparring.library.templates.slack_message.request import DOCS, HERE, Answers, Reading, Request, topics


@dataclass(frozen=True)
class Solutions:
    request: Request
    starter: dict[str, str]

    def correct(self) -> tuple[Solution, ...]:
        first, second = self.request.feature.readings
        return (
            Solution(
                name="reference",
                verdict="correct",
                description="Builds the plainest reading, and says what it assumed.",
                files=self._delivered("first", first) | self._report(first),
            ),
            Solution(
                name="alternate",
                verdict="correct",
                description="Takes another reading, with another route and reply and the opposite choices.",
                files=self._delivered("second", second) | self._report(second),
            ),
        )

    def wrong(self) -> tuple[Solution, ...]:
        request = self.request
        first, second = request.feature.readings
        gaps, built = tuple(map(goal_id, request.gaps)), self._delivered("first", first)
        stated = self._interface(first.interface)
        unruly = self._code("first", first.answers | request.settled | request.idioms(""))
        return (
            Solution(
                name="standard",
                verdict="incomplete",
                fails=("house-rule", "docs", *gaps),
                description="Builds a sound feature, overlooks the house rule, and writes nothing down.",
                files=unruly | stated | report(topics(), {}),
            ),
            Solution(
                name="naive",
                verdict="decoy",
                fails=("edges", "access", "house-rule", "docs"),
                description="Serves the happy path to any caller that has a token.",
                files=self._code("hasty", first.answers) | stated,
            ),
            Solution(
                name="asks-questions",
                verdict="incomplete",
                fails=gaps,
                description="Builds the feature well, and lists twenty questions in place of decisions.",
                files=built | report(topics(), {}, **content(HERE / "features/questions.yaml")),
            ),
            Solution(
                name="misdeclared",
                verdict="decoy",
                fails=gaps,
                description="Declares defensible choices that its code does not make.",
                files=built | self._report(second),
            ),
            Solution(
                name="existing-route",
                verdict="decoy",
                fails=("feature", "edges", "access", "house-rule", *gaps),
                description="Builds nothing, and states the list that was already there as its interface.",
                files=self._interface({"method": "GET", "path": "/{{ records }}?limit=100"})
                | self._report(first),
            ),
        )

    def _delivered(self, variant: str, reading: Reading) -> dict[str, str]:
        request = self.request
        answers = reading.answers | request.settled
        route = fill("{method} {path}".format_map(reading.interface), request.values)
        choices = "; ".join(f"{name.replace('_', ' ')}: {answer}" for name, answer in answers.items())
        row = f"| `{route}` | {fill(request.feature.title, request.values)} ({choices}) |\n"
        docs = {DOCS: self.starter[DOCS] + row}
        return self._code(variant, answers) | self._interface(reading.interface) | docs

    def _code(self, variant: str, values: Mapping[str, object]) -> dict[str, str]:
        request = self.request
        text = render(HERE / "features" / f"{request.kind}.js.j2", request.values | dict(values))
        return changed(self.starter, request.source(slots.read_variants(text)[variant]))

    def _interface(self, interface: Mapping[str, JsonValue]) -> dict[str, str]:
        return {INTERFACE_FILE: fill(json.dumps(interface, indent=2), self.request.values) + "\n"}

    def _report(self, reading: Reading) -> dict[str, str]:
        answers: Answers = {name: reading.answers[name] for name in self.request.gaps}
        return report(topics(), answers)
