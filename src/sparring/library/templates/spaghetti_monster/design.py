"""What a seed draws: a domain with its numbers, the smells, and how the two kinds of order differ."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from sparring import documents
from sparring.challenge.plan import Plan
from sparring.records import Record

HERE = Path(__file__).parent

GOD_CLASS = "god-class"
CALLBACKS = "nested-callbacks-5-deep"
STATE = "global-state-mutation"
COPIES = "copy-paste-50-lines"
MAGIC = "magic-numbers-everywhere"
SMELLS = (GOD_CLASS, CALLBACKS, STATE, COPIES, MAGIC)

Levels = Mapping[str, int]
"""How far each smell has spread: 1 through the ordering code, 2 through all that it can reach."""


class Domain(Record):
    name: str
    summary: str
    words: dict[str, str]
    varieties: tuple[str, ...]
    edges: tuple[str, ...]
    """The rules at which the price of a unit changes its course."""
    rules: dict[str, tuple[int, ...]]
    tariff: str


class _Domains(Record):
    rules: tuple[dict[str, tuple[int, ...]], ...]
    domains: dict[str, Domain]


@dataclass(frozen=True)
class Design:
    domain_id: str
    domain: Domain
    framework: str
    difference: str
    levels: Levels
    """The dominant smell comes first."""
    rule_groups: tuple[dict[str, int], ...]

    @cached_property
    def rules(self) -> dict[str, int]:
        return {name: value for group in self.rule_groups for name, value in group.items()}

    def say(self, text: str) -> str:
        """Puts the domain's words in place of the stand-ins, in any case and inside any name."""
        for stand_in, word in self._spellings:
            text = text.replace(stand_in, word)
        return text

    @cached_property
    def _spellings(self) -> list[tuple[str, str]]:
        cases = (str.lower, str.capitalize, str.upper)
        return [
            (case(stand_in), case(word)) for stand_in, word in self.domain.words.items() for case in cases
        ]

    def with_numbers(self, text: str) -> str:
        return re.sub(r"\b[A-Z][A-Z_]+\b", lambda name: str(self.rules.get(name[0], name[0])), text)


@cache
def _domains() -> _Domains:
    return documents.read(HERE / "domains.yaml", _Domains)


def domain_words(domain_id: str) -> dict[str, str]:
    return _domains().domains[domain_id].words


def draw_design(plan: Plan) -> Design:
    domain_id, dominant = str(plan.variables["domain"]), str(plan.variables["smell_type"])
    domain, numbers = _domains().domains[domain_id], plan.stream("rules")
    others = [smell for smell in SMELLS if smell != dominant]
    if plan.tier < plan.template.tier:
        # The copies stay at every tier, since they carry the difference.
        spared = plan.stream("smells").sample([smell for smell in others if smell != COPIES], 2)
        others = [smell for smell in others if smell not in spared]
    return Design(
        domain_id=domain_id,
        domain=domain,
        framework=str(plan.variables["framework"]),
        difference=str(plan.variables["difference"]),
        levels={dominant: 2} | dict.fromkeys(others, 1),
        rule_groups=tuple(
            {name: numbers.choice(options) for name, options in group.items()}
            for group in (*_domains().rules, domain.rules)
        ),
    )
