"""The combinations of variables' values that no rule refuses, counted and searched without listing them."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sparring.challenge.key import Value

Variables = Mapping[str, tuple[Value, ...]]
Rule = Mapping[str, Collection[Value]]
"""It refuses a combination in which each of these variables has one of its listed values."""

MOST_GROUPS = 10_000
"""Rules can state any problem of satisfiability, so no way of counting is quick for all of them."""


class _Group(NamedTuple):
    size: int
    first: tuple[int, ...]
    """The earliest in the order of `itertools.product`, as the position of each value."""


class Combinations:
    def __init__(self, variables: Variables, rules: Sequence[Rule]) -> None:
        self._variables = variables
        self._rules = frozenset(range(len(rules)))
        self._escaped = {
            (name, value): {number for number, rule in enumerate(rules) if escapes(rule, name, value)}
            for name, values in variables.items()
            for value in values
        }
        self._decided_by: dict[str, set[int]] = {name: set() for name in variables}
        for number, rule in enumerate(rules):
            self._decided_by[max(rule, key=list(variables).index)].add(number)

    def count(self, fixed: Mapping[str, Value] = {}) -> int:
        """Raises ValueError for rules that are too entangled. If it does not, nothing else here will."""
        return self._supported(fixed).size

    def values_of(self, name: str, fixed: Mapping[str, Value]) -> list[Value]:
        """Those that a variable can still take, in the order in which a listing would first show them."""
        tried = [fixed[name]] if name in fixed else self._variables[name]
        found = {value: self._supported({**fixed, name: value}) for value in tried}
        return sorted((value for value in tried if found[value].size), key=lambda value: found[value].first)

    def _supported(self, fixed: Mapping[str, Value]) -> _Group:
        # Part-made combinations are grouped by the rules that could still refuse them.
        groups = {self._rules: _Group(1, ())}
        for name, values in self._variables.items():
            allowed = [(at, value) for at, value in enumerate(values) if fixed.get(name, value) == value]
            extended: dict[frozenset[int], _Group] = {}
            for threats, group in groups.items():
                for at, value in allowed:
                    left = threats - self._escaped[name, value]
                    if left.isdisjoint(self._decided_by[name]):
                        size, first = extended.get(left) or (0, (*group.first, at))
                        extended[left] = _Group(size + group.size, first)
                if len(extended) > MOST_GROUPS:
                    raise ValueError(
                        "has too many rules that span one another: "
                        "list the variables of each rule next to each other, or use fewer rules"
                    )
            groups = extended
        return groups.get(frozenset(), _Group(0, ()))


def escapes(rule: Rule, name: str, value: Value | None) -> bool:
    """Whether this one setting is enough to be clear of the rule. Values are compared as text."""
    return name in rule and (value is None or str(value) not in map(str, rule[name]))
