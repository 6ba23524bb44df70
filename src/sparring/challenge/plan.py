"""From a template, a seed and the user's settings to the value of every variable."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations, product
from math import prod

from sparring.challenge.combinations import Combinations
from sparring.challenge.instance import TIER_LIMITS, Limits
from sparring.challenge.key import Value
from sparring.challenge.seeds import Stream
from sparring.challenge.template import Template
from sparring.errors import UsageError, unknown

Values = dict[str, Value]

MOST_COVERED = 10_000
"""Covering lists every combination, the unsupported ones too."""


@dataclass(frozen=True)
class Plan:
    template: Template
    seed: int
    tier: int
    variables: Values
    chosen: frozenset[str]
    """The variables that the user set, as opposed to those that the seed drew."""

    def stream(self, purpose: str) -> Stream:
        return Stream(self.template.id, self.template.version, self.seed, purpose)

    @property
    def limits(self) -> Limits:
        if self.tier == self.template.tier:
            return Limits(minutes=self.template.time_limit, submissions=self.template.max_iterations)
        return TIER_LIMITS[self.tier]


def draw_plan(template: Template, seed: int, tier: int, settings: Mapping[str, str]) -> Plan:
    return draw_plans(template, [seed], tier, settings)[0]


def draw_plans(
    template: Template, seeds: Iterable[int], tier: int, settings: Mapping[str, str]
) -> list[Plan]:
    chosen = dict(_setting(template, name, value) for name, value in settings.items())
    space = template.space()
    if not space.count(chosen):
        first = {name: values[0] for name, values in template.variables.items()}
        raise UsageError(template.refusal(first | chosen) or "No supported combination has those settings.")
    return [
        Plan(template, seed, tier, _draw(template, seed, space, chosen), frozenset(chosen)) for seed in seeds
    ]


def _draw(template: Template, seed: int, space: Combinations, chosen: Values) -> Values:
    drawn = dict(chosen)
    # The variable with the most values goes first, so that refused combinations skew it least.
    for name in sorted(template.variables, key=lambda name: -len(template.variables[name])):
        stream = Stream(template.id, template.version, seed, "variable", name)
        drawn[name] = stream.choice(space.values_of(name, drawn))
    return {name: drawn[name] for name in template.variables}


def supported(template: Template) -> Iterator[Values]:
    for row in product(*template.variables.values()):
        values = dict(zip(template.variables, row, strict=True))
        if template.refusal(values) is None:
            yield values


def covering(template: Template, strength: int, known: Iterable[Values] = ()) -> list[Values]:
    """A few combinations that, with those `known`, hold every value (strength 1) or supported pair (2)."""
    if prod(map(len, template.variables.values())) > MOST_COVERED:
        raise UsageError(
            f"The variables of {template.id} have more than {MOST_COVERED:,} combinations, "
            "too many for --cover. Draw a sample with --seeds, and fix a rare value with --set."
        )
    size = min(strength, len(template.variables))
    options = [(values, set(combinations(values.items(), size))) for values in supported(template)]
    missing = set().union(*(holds for _, holds in options))
    missing -= {held for values in known for held in combinations(values.items(), size)}
    picked = []
    while missing:
        values, holds = max(options, key=lambda option: len(option[1] & missing))
        picked.append(values)
        missing -= holds
    return picked


def _setting(template: Template, name: str, value: str) -> tuple[str, Value]:
    variable = name.lower().replace("-", "_")
    if variable not in template.variables:
        raise unknown("variable", name, template.variables)
    by_text = {str(option).lower(): option for option in template.variables[variable]}
    if value.lower() not in by_text:
        raise unknown(variable, value, by_text)
    return variable, by_text[value.lower()]
