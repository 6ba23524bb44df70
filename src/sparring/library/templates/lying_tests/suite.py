"""A project's test file, with any of its lies told or repaired."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sparring.challenge.key import Place
from sparring.challenge.scripts.accusation import Liar
from sparring.library.kit import slots
from sparring.library.templates.lying_tests.dialect import in_dialect
from sparring.library.templates.lying_tests.project import Project

HONEST = "honest"


@dataclass(frozen=True)
class Test:
    id: str
    title: str
    body: str


@dataclass(frozen=True)
class Suite:
    project: Project

    @property
    def path(self) -> str:
        return f"test/{self.project.domain.module}.test.js"

    def tests(self, lying: Mapping[str, str]) -> list[Test]:
        """In an order that the seed draws, after the test of ordinary use."""
        titles = {name: test.title for name, test in self.project.common.tests.items()}
        titles |= {name: behavior.test for name, behavior in self.project.contract.behaviors.items()}
        first, *rest = (
            Test(name, title, self._bodies[lying.get(name, HONEST)][name]) for name, title in titles.items()
        )
        return [first, *self.project.plan.stream("order of tests").sample(rest, len(rest))]

    def text(self, tests: Sequence[Test]) -> str:
        declared = "".join(f"\n{self._declaration(test)}" for test in tests)
        helpers = self._bodies["helpers"]["suite"]
        return self.project.render("project/suite.js.j2", tests=declared, helpers=helpers) + declared

    @cached_property
    def starter(self) -> dict[str, str]:
        return {self.path: self.text(self.tests(self.project.lying))}

    @cached_property
    def places(self) -> dict[str, Place]:
        """Where each test stands in the starter."""
        text, places = self.starter[self.path], {}
        for test in self.tests(self.project.lying):
            declaration = self._declaration(test)
            start = text[: text.index(declaration)].count("\n") + 1
            end = start + declaration.count("\n") - 1
            places[test.id] = Place(
                file=self.path, start=start, end=end, symbol=test.title, scope_start=start, scope_end=end
            )
        return places

    @property
    def liars(self) -> tuple[Liar, ...]:
        return tuple(
            Liar(test=self.places[name], lie=kind, rule=self.project.rule_number(name))
            for name, kind in self.project.lying.items()
        )

    def _declaration(self, test: Test) -> str:
        quote = '"' if "'" in test.title else "'"
        body = textwrap.indent(in_dialect(test.body, self.project.runner), "  ")
        return f"test({quote}{test.title}{quote}, async () => {{\n{body}\n}});\n"

    @cached_property
    def _bodies(self) -> dict[str, slots.Patch]:
        return slots.read_variants(
            self.project.render("common_tests.js.j2") + self.project.own("tests.js.j2")
        )
