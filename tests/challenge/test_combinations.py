from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from sparring.challenge.combinations import Combinations

VARIABLES = {"a": (1, 2, 3), "b": ("x", "y"), "c": (3, 1, 2), "d": ("p", "q")}
SOME = {name: st.sets(st.sampled_from(values), min_size=1) for name, values in VARIABLES.items()}
ONE = {name: st.sampled_from(values) for name, values in VARIABLES.items()}
RULES = st.lists(st.fixed_dictionaries({}, optional=SOME).filter(bool), max_size=5)


@settings(deadline=None, database=None, derandomize=True)
@given(RULES, st.fixed_dictionaries({}, optional=ONE))
def test_it_answers_as_a_full_listing_would(rules, fixed):
    every = (dict(zip(VARIABLES, row, strict=True)) for row in product(*VARIABLES.values()))
    listed = [
        values
        for values in every
        if fixed.items() <= values.items()
        if not any(all(values[name] in rule[name] for name in rule) for rule in rules)
    ]
    space = Combinations(VARIABLES, rules)
    assert space.count(fixed) == len(listed)
    for name in VARIABLES:
        assert space.values_of(name, fixed) == list(dict.fromkeys(values[name] for values in listed))


def test_values_come_in_the_order_of_the_listing_and_not_as_declared():
    assert Combinations(VARIABLES, [{"a": [1], "c": [3]}]).values_of("c", {}) == [1, 2, 3]
