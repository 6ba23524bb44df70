"""What holds for each template, whatever it is about. Nothing here runs a workspace."""

import re
from functools import cache

import pytest

from sparring.grading.soundness import unsound
from sparring.library import catalog
from sparring.scoring.modes import MODES

pytestmark = pytest.mark.parametrize("name", catalog.templates())


@cache
def instances(name):
    return [catalog.generate(name, seed) for seed in range(1, 26)]


def answer(key):
    """Names, numbers and layout are left out, so that a renaming is not a different answer."""
    goals, faults = [goal.id for goal in key.goals], [fault.id for fault in key.faults]
    aimed = sorted(check.name for check in key.checks if check.goal)
    return (key.variables.get("domain"), *goals, *faults, *aimed)


def test_it_is_varied_and_gives_nothing_away(name):
    template = catalog.find(name)
    assert template.combinations() >= 200
    assert len({answer(one.key) for one in instances(name)}) >= 12
    assert list(unsound(instances(name)[0])) == []
    for one in instances(name):
        key, text = one.key, one.challenge.model_dump_json()
        assert not re.search(rf"//<<|//>>|//# |\b__[A-Z][A-Z0-9_]*__\b|\{{% |{key.marker}", text)
        assert not [check.name for check in key.checks if check.name in text]
        named = {one.failure_mode for one in (*key.faults, *key.goals)} - {None}
        assert {*key.failure_modes, *named} <= set(MODES)
        assert sum(goal.weight for goal in key.goals) == pytest.approx(100)
        assert all(check.tests and check.danger and check.advice for check in key.checks)
