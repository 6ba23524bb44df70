"""The module that holds a service's rules, with each function correct, correct in another way, or broken."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from sparring.challenge.key import Place
from sparring.library.kit import slots
from sparring.library.templates.lying_tests.project import Project

REFERENCE, ALTERNATE, FAULT = "reference", "alternate", "fault"
Choice = Mapping[str, str]
"""The variant of each behaviour that is not the reference's."""


@dataclass(frozen=True)
class Source:
    project: Project

    @property
    def path(self) -> str:
        return f"src/{self.project.domain.module}.js"

    def written(self, choice: Choice) -> dict[str, str]:
        """As a person would write it."""
        return {self.path: slots.joined(self._lines(self._patch(choice)))}

    def disguised(self, choice: Choice) -> dict[str, str]:
        """The same behaviour, from a text that holds every variant of every function.

        Versions differ in nothing but one line of numbers, and there in every number, so a test that
        searches the source for a fault or for its fix finds both in all of them.
        """
        stream = self.project.plan.stream("disguise")
        patch, numbers = {}, []
        for index, behavior in enumerate(self._variants[REFERENCE]):
            order = stream.fork(behavior).sample(list(self._variants), len(self._variants))
            arms = [textwrap.indent(self._variants[variant][behavior], "  ") for variant in order]
            patch[behavior] = " else ".join(
                f"if (build[{index}] % {len(arms)} === {number}) {{\n{arm}\n}}"
                for number, arm in enumerate(arms)
            )
            noise = stream.fork(behavior, *sorted(choice.items())).between(10**5, 3 * 10**5)
            numbers.append(noise * len(arms) + order.index(choice.get(behavior, REFERENCE)))
        return {self.path: f"{slots.joined(self._lines(patch))}\nconst build = {numbers};\n"}

    def place(self, behavior: str, choice: Choice) -> Place:
        """Each slot is the whole body of a function."""
        lines = self._lines(self._patch(choice))
        start, *_, end = (number for number, line in enumerate(lines, 1) if behavior in line.slots)
        [symbol] = re.findall(r"function (\w+)", lines[start - 2].text)
        return Place(
            file=self.path, start=start, end=end, symbol=symbol, scope_start=start - 1, scope_end=end + 1
        )

    def variant(self, variant: str, behavior: str) -> str:
        return self._variants[variant][behavior]

    def _patch(self, choice: Choice) -> slots.Patch:
        return {behavior: self.variant(variant, behavior) for behavior, variant in choice.items()}

    def _lines(self, patch: slots.Patch) -> list[slots.Line]:
        # The first is the blank line that follows a module's added declarations, and there are none.
        return slots.apply(self.path, self._module, patch)[1:]

    @cached_property
    def _module(self) -> str:
        return self.project.own("service.js")

    @cached_property
    def _variants(self) -> dict[str, slots.Patch]:
        return {REFERENCE: slots.defaults(self._module)} | slots.read_variants(
            self.project.own("variants.js")
        )
