import pytest
from support.matches import played, write
from support.priced import GRADED, PRACTICE, names, priced_driver, priced_instance, work  # noqa: F401
from support.tiny import FIXED

from sparring.breakdown.page import Page
from sparring.breakdown.sections import write_breakdown
from sparring.breakdown.stored import breakdown_of
from sparring.grading.proof import prove_some
from sparring.match.regrade import regrade


def match_of(store, files, *commands):
    steps = [write(path, text) for path, text in files.items()]
    match, seen = played(store, *steps, *commands, instance=priced_instance())
    return match, seen[len(steps) :]


def test_tuning_to_the_practice_scenarios_moves_only_the_practice_figure(store):
    tuned = work(50, 60, tuned=dict.fromkeys(names(PRACTICE), 10))
    match, seen = match_of(store, tuned, "practice", "practice 2", "practice 3", "submit")
    assert "earns 50.0% of the open goal" in seen[0].output
    assert f"Played {names(PRACTICE)[1]}." in seen[1].output
    assert (seen[2].exit_code, match.iterations) == (2, 1)
    assert "objective 65/100" in seen[3].output
    assert not any(name in done.output for name in names(GRADED) for done in seen)
    assert match.objective == regrade(store, match).objective == 37


def test_the_breakdown_sets_the_cost_beside_its_yardsticks(store):
    match_of(store, work(10, 30))
    match, _ = match_of(store, work(20, 40, breaks=names(GRADED)[:1]))
    assert match.objective == 30 + 70 * 0.6 * 3 / 4
    shown = breakdown_of(store, match)
    cost = shown.cost
    columns = (cost.yours, cost.plain, cost.reference, cost.best_stored, cost.bound)
    assert [(one.total, one.share) for one in columns] == [
        (60, 0.45),
        (120, 0),
        (70, 0.5),
        (40, 0.8),
        (20, 1),
    ]
    assert (cost.most_to_gain.part, cost.most_to_gain.points) == ("late", 21)
    assert [one.number for one in cost.broken] == [1]
    write_breakdown(page := Page(), shown)
    assert "Cut late." in str(page.blocks)


def test_work_that_is_far_longer_than_the_reference_is_not_over_built(store):
    long = FIXED + "".join(f"export const v{number} = {number};\n" for number in range(300))
    match, _ = match_of(store, work(10, 30) | {"src/total.js": long})
    shown = breakdown_of(store, match)
    assert "over_building" not in [one.mode for one in shown.failure_modes]
    assert [goal.open for goal in shown.objective.goals][-2:] == [False, True]


def test_no_cost_counts_until_the_gate_is_passed(store):
    match, (done,) = match_of(store, {"prices.json": work(10, 10)["prices.json"]}, "submit")
    assert "No cost is counted" in done.output
    assert (match.objective, breakdown_of(store, match).cost.unmet) == (0, ("total_up_to_100",))


@pytest.mark.parametrize(
    ("name", "files", "defect"),
    [
        ("reference", work(55, 55), "has an objective of 37.0"),
        ("reference", work(15, 15), "has an objective of 93.0"),
        ("reference", work(20, 50, tuned={names(GRADED)[1]: -40}), "beats the bound in scenario 2"),
        ("plain", work(60, 60, breaks=names(PRACTICE)), "breaks an invariant in practice scenario 1"),
        ("naive", work(60, 59), "earns 1.0% of the open goal"),
    ],
)
def test_the_proof_refuses(name, files, defect):
    assert defect in " ".join(prove_some(priced_instance(**{name: files}), [name]))
