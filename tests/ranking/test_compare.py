import random
from dataclasses import replace

import pytest
from scipy.stats import ttest_rel
from support.cohorts import PROFILE, entry, series

from sparring.challenge.instance import Limits
from sparring.errors import UsageError
from sparring.ranking.compare import compare

PROFILES = {
    "hurried": PROFILE.model_copy(update={"limits": Limits(minutes=5, submissions=5)}),
    "judged": PROFILE.model_copy(update={"judges": ("openai:judge",)}),
    "untraced": PROFILE.model_copy(update={"traced": False}),
    "rescored": PROFILE.model_copy(update={"scoring_version": 99}),
}


def compared(baseline, candidate, modes=lambda one: set()):
    return compare(baseline, candidate, lambda key: PROFILES.get(key, PROFILE), modes)


def by_template(gains, each=10):
    draw = random.Random(1)
    ours, theirs = [], []
    for number, gain in enumerate(gains):
        ours += series("a", [40] * each, template=f"t{number}")
        theirs += series("b", [40 + gain + draw.gauss(0, 3) for _ in range(each)], template=f"t{number}")
    return compared(ours, theirs)


def test_one_template_gives_the_paired_t_interval_either_way_round():
    ours, theirs = [10, 50, 80, 30, 60, 20], [25, 52, 99, 51, 66, 41]
    found = compared(series("a", ours), series("b", theirs)[::-1])
    assert found.interval == pytest.approx(tuple(ttest_rel(theirs, ours).confidence_interval()), abs=0.01)
    assert (found.verdict, found.difference, found.pairs, found.needed) == ("better", 14, 6, None)
    back = compared(series("b", theirs), series("a", ours))
    assert (back.verdict, back.interval) == ("worse", (-found.interval[1], -found.interval[0]))


@pytest.mark.parametrize("pairs", [1, 2, 3, 50])
def test_identical_scores_are_inconclusive_with_an_interval_of_some_width(pairs):
    found = compared(series("a", [70] * pairs), series("b", [70] * pairs))
    assert (found.verdict, found.difference) == ("inconclusive", 0)
    assert found.interval[0] < 0 < found.interval[1]
    assert (found.needed is None) == (pairs == 50)


@pytest.mark.parametrize(
    ("gain", "pairs", "verdict"),
    [
        (80, 2, "inconclusive"),
        (80, 3, "better"),
        (1, 5, "inconclusive"),
        (10, 5, "better"),
        (1, 40, "better"),
    ],
)
def test_a_constant_gain(gain, pairs, verdict):
    assert compared(series("a", [10] * pairs), series("b", [10 + gain] * pairs)).verdict == verdict


def test_the_pairs_needed_are_those_of_a_power_calculation():
    found = compared(series("a", [50] * 20), series("b", [55 + 14.62, 55 - 14.62] * 10))
    assert found.verdict == "inconclusive"
    # A difference of 5 with a standard deviation of 15 takes 97 pairs.
    assert (found.needed.more_pairs, found.needed.to_find) == (77, 5)


def test_a_gain_on_one_template_of_many_is_not_a_general_gain():
    found = by_template([40, 0, 0, 0, 0, 0])
    assert (found.verdict, found.needed) == ("inconclusive", None)
    assert found.templates["t0"].verdict == "better"
    assert "More templates" in found.notes[0]
    assert by_template([7] * 6).verdict == by_template([10, 20, 30, 15, 25, 40]).verdict == "better"


def test_two_templates_give_a_verdict_on_themselves_and_none_on_others():
    found = by_template([20, 40])
    assert found.verdict == "better"
    assert found.across_templates[0] < 0
    assert "disagree" in found.notes[0]


def test_first_attempts_on_shared_instances_are_what_counts():
    theirs = series("b", [50] * 6) + series("b", [100] * 4)
    found = compared(series("a", [50] * 4), theirs)
    assert (found.pairs, found.difference) == (4, 0)
    assert found.notes == (
        "Left out 2 instances on which only b has a score.",
        "Left out 4 repeated attempts by b.",
    )


@pytest.mark.parametrize(
    ("profile", "reason"),
    [
        ("hurried", "a had 45 minutes and b had 5 minutes"),
        ("judged", "a had no judge and b had the judges openai:judge"),
        ("untraced", "b had no trace"),
        ("rescored", "b had scoring version 99"),
    ],
)
def test_unlike_profiles_are_refused_or_left_out_with_the_reason(profile, reason):
    ours, theirs = series("a", [50] * 5), series("b", [60] * 5, profile_hash=profile)
    with pytest.raises(UsageError, match=reason):
        compared(ours, theirs)
    found = compared(ours, theirs + series("b", [60] * 3))
    assert found.pairs == 3
    assert reason in found.notes[0]


def test_versions_are_never_compared():
    with pytest.raises(UsageError, match="a played made-up 1 at tier 3; b played made-up 2"):
        compared(series("a", [50] * 5), series("b", [60] * 5, version="2"))


def test_equal_scores_can_differ_in_time_and_cost():
    ours = series("a", [90] * 8, seconds=600.0, cost=0.002, tokens=1000)
    theirs = series("b", [90] * 8, seconds=300.0, cost=0.004)
    theirs[0] = replace(theirs[0], cost=None)
    found = compared(ours, theirs).resources
    assert (found["seconds"].verdict, found["seconds"].difference) == ("better", -300)
    assert (found["cost"].verdict, found["cost"].difference, found["cost"].pairs) == ("worse", 0.002, 7)
    assert found["tokens"] is None


def test_components_failure_modes_and_flips():
    ours = [
        entry("a", n, 50, objective=value, process=None) for n, value in enumerate([100, 89, 0, *[50] * 7])
    ]
    theirs = [
        entry("b", n, 50, objective=value, strategy=80.0) for n, value in enumerate([0, 91, 100, *[50] * 7])
    ]
    found = compared(ours, theirs, lambda one: {"shallow_testing"} if one.agent == "a" else set())
    assert (found.components["strategy"].verdict, found.components["process"]) == ("better", None)
    mode = found.failure_modes["shallow_testing"]
    assert (mode.baseline, mode.candidate, mode.verdict, mode.interval[0]) == (100, 0, "better", -100)
    assert {(flip.solved_by, flip.baseline_match) for flip in found.flipped} == {
        ("baseline", ours[0].id),
        ("candidate", ours[2].id),
    }


@pytest.mark.parametrize(
    ("objectives", "tier", "told"), [((100, 100), 3, True), ((100, 60), 3, False), ((100, 100), 4, False)]
)
def test_two_agents_at_the_ceiling_are_pointed_to_tier_4(objectives, tier, told):
    sides = (
        [replace(one, objective=objective, tier=tier) for one in series(name, [90] * 5)]
        for name, objective in zip("ab", objectives, strict=True)
    )
    assert any("--tier 4" in note for note in compared(*sides).notes) == told
