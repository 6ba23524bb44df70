"""A sample of the proof, for each template and each part of the kit. `make proof` has all."""

import pytest
from support.haunted import aimed_at, failed, graded, haunted

from sparring.grading.proof import prove, prove_some
from sparring.library import catalog
from sparring.library.kit.service import FRAMEWORKS, STORES

PARTS = zip(FRAMEWORKS, STORES, strict=True)
QUICKEST = {"lying-tests": {"test_runner": "node-test"}, "cascade": {"cascade_depth": "3"}}
SLOWEST = {
    *("integration", "lying-tests", "memory-vampire", "migration", "pipeline"),
    *("prioritizer", "spaghetti-monster", "time-traveler", "widget"),
}
# The full proof takes each template at its own tier, so this one takes the easiest.
SAMPLE = [
    catalog.plan(name, 1, min(catalog.tiers(template)), QUICKEST.get(name, {}))
    for name, template in catalog.templates().items()
    if name != "haunted-service"
]
HAUNTED = [
    catalog.plan("haunted-service", 11 + tier, tier, {"framework": framework, "database": store})
    for tier, (framework, store) in enumerate(PARTS)
]


def named(plan):
    return "-".join(map(str, (plan.template.id, plan.tier, *plan.variables.values())))


def sampled(plan):
    return pytest.param(plan, marks=[pytest.mark.long] if plan.template.id in SLOWEST else [], id=named(plan))


@pytest.mark.parametrize("plan", [*map(sampled, [*SAMPLE, *HAUNTED[1:]])])
def test_the_starter_fails_and_the_reference_passes(plan):
    assert prove_some(catalog.build(plan), ["starter", "reference"]) == ()


def test_an_instance_is_proved_whole():
    assert prove(catalog.build(HAUNTED[0]), again=True).defects == ()


def test_one_seeds_fix_does_not_solve_another():
    # The hardest case: the same domain, stack and bug type, and even the same fault.
    first = haunted("floating-point-rounding", seed=1)
    second = haunted("floating-point-rounding", seed=2)
    assert first.key.faults[0].id == second.key.faults[0].id
    borrowed = graded(second, second.challenge.files | first.solved("reference"))
    assert borrowed.build_error is None
    assert aimed_at(second, second.key.faults[0].id) <= failed(borrowed)
