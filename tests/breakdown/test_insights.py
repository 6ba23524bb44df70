import json
import random
from dataclasses import replace

import pytest
from scipy.stats import binomtest
from support.cohorts import entry, store_work
from support.planted import (
    false_pattern_rate,
    history,
    planted_rates,
    reviewed,
    slipped,
    worst_false_pattern_rate,
)
from support.rivals import haunted, played
from support.work import FAULTS, grading, work

from sparring.breakdown.insights.gather import insights_of
from sparring.breakdown.insights.patterns import FEWEST_CHALLENGES, SLIP, patterns
from sparring.breakdown.insights.recommend import recommend
from sparring.breakdown.insights.review import review
from sparring.breakdown.insights.weaknesses import WEAKNESSES
from sparring.breakdown.stored import breakdown_of
from sparring.errors import UsageError
from sparring.ranking.ratings import fit
from sparring.scoring.final import score


def run_of(*slips):
    """One challenge for each string of slips."""
    reviews = [reviewed(frozenset(names.split())) for names in slips]
    return [replace(one, entry=entry("me", index, one.entry.final)) for index, one in enumerate(reviews)]


def claimed(reviews):
    return {pattern.weakness: pattern for pattern in patterns(reviews)}


@pytest.mark.parametrize("planted", ["masked", "unreported", "adversarial", "objections"])
def test_a_planted_weakness_ranks_first(planted):
    first, as_pattern = planted_rates(planted, trials=10)
    assert first >= 0.9
    assert as_pattern >= 0.8


def test_an_agent_with_no_weakness_gets_no_pattern():
    assert false_pattern_rate(0.1, trials=300) <= 0.01
    assert worst_false_pattern_rate(trials=1000) <= 0.05


def test_a_pattern_takes_seven_of_ten_or_five_of_five():
    assert "unreported" not in claimed(run_of(*["unreported"] * 6, *[""] * 4))
    assert not claimed(run_of(*["unreported"] * (FEWEST_CHALLENGES - 1)))
    assert "unreported" in claimed(run_of(*["unreported"] * FEWEST_CHALLENGES))
    found = claimed(run_of(*["regression_tests"] * 7, *[""] * 3))["regression_tests"]
    exact = binomtest(7, 10, SLIP, alternative="greater").pvalue
    assert found.p_value == pytest.approx(exact * len(WEAKNESSES), rel=0.05)


def test_static_and_adversarial_are_compared_on_what_the_starter_fails():
    assert (
        "0% of them, against 100% of the static" in claimed(run_of(*["adversarial"] * 10))["adversarial"].text
    )
    # Doing nothing passes most static checks, which is no strength in them.
    idle = run_of(*["reported unreported"] * 10)
    assert "reported" in claimed(idle)
    assert "adversarial" not in claimed(idle)
    assert "adversarial" not in [one.weakness for one in recommend(idle, [], ())]


def test_a_fault_that_was_still_masked_was_not_missed():
    assert "masked" not in reviewed(frozenset(["reported"])).chances


@pytest.mark.parametrize("weakness", ["regressions", "objections", "regression_tests"])
def test_rescoring_gives_the_score_of_the_work_without_the_weakness(weakness):
    flawed = reviewed(frozenset([weakness, "unreported"]))
    assert flawed.entry.final < flawed.losses[weakness].without == score(slipped(["unreported"])).final


def test_the_rating_gain_is_that_of_a_refit_and_there_is_none_without_a_rival():
    own = run_of(*["objections"] * 10)
    rivals = [one.entry for one in history(random.Random(1), "rival", 0.1)]
    cured = [one.entry for one in run_of(*[""] * 10)]
    expected = fit(cured + rivals)["me"].rating - fit([one.entry for one in own] + rivals)["me"].rating
    best = recommend(own, rivals, ())[0]
    assert (best.weakness, best.rating_gain, best.score_gain) == ("objections", round(expected, 1), 10)
    assert expected > 0
    assert recommend(own, [], ())[0].rating_gain is None


def test_the_same_gain_is_not_recommended_twice():
    reviews = run_of(*["masked"] * 5)
    assert "surface_debugging" in claimed(reviews)
    assert "surface_debugging" not in [one.weakness for one in recommend(reviews, [], ())]


def test_a_failure_mode_that_runs_across_the_layers_is_recommended():
    assert recommend(run_of(*["masked", "reported"] * 4), [], ())[0].weakness == "surface_debugging"


def test_a_good_dimension_can_be_improved_but_is_no_pattern():
    done = slipped([])
    done = replace(done, report=done.report.model_copy(update={"ruled_out": done.report.ruled_out[:1]}))
    scored = score(done)
    reviews = [review(entry("me", index, scored.final), done, scored) for index in range(10)]
    assert [one.weakness for one in recommend(reviews, [], ())] == ["prioritization"]
    assert not claimed(reviews)


def test_a_service_that_does_not_start_is_told_only_that(store):
    store_work(store, "me", work(FAULTS, graded=grading(build_error="SyntaxError")))
    assert [one.weakness for one in insights_of(store, "me").recommendations] == ["build"]


def test_every_weakness_that_can_be_seen_has_a_prescription():
    done = played(haunted(1), "naive", hasty=True)
    scored = score(done)
    dimensions = {part.name for part in (*scored.process.dimensions, *scored.strategy.dimensions)}
    assert dimensions <= {weakness.title for weakness in WEAKNESSES.values()}
    assert review(entry("me", 1, scored.final), done, scored).chances <= WEAKNESSES.keys()


def test_the_window_is_the_last_ten_instances_up_to_the_match(store):
    matches = [store_work(store, "me", work(), seed=seed) for seed in (*range(11), 10)]
    assert insights_of(store, "me").matches == tuple(match.id for match in (matches[11], *matches[9:0:-1]))
    assert breakdown_of(store, matches[1]).insights.matches == (matches[1].id, matches[0].id)


def test_instructions_hold_habits_and_nothing_of_any_answer(season, spar):
    habits, next_steps = spar("insights", "learner", "--instructions")
    assert WEAKNESSES["masked"].prescription in habits
    assert len(habits.splitlines()) <= 8
    assert "spar suite --round 2" in next_steps
    assert "spar compare learner learner-coached" in next_steps

    secrets = set()
    for key in (haunted(seed).key for seed in range(1, 6)):
        secrets |= {key.marker, *(check.name for check in key.checks), *(goal.title for goal in key.goals)}
        for thing in (*key.faults, *key.red_herrings):
            secrets |= {thing.title, *(word for place in thing.places for word in (place.file, place.symbol))}
        secrets |= {way.description for fault in key.faults for way in fault.known_fixes}
    owners_view = json.dumps(json.loads(spar("insights", "learner", "--json")[0]), ensure_ascii=False)
    assert [secret for secret in secrets if secret in owners_view]
    assert [secret for secret in secrets if secret in habits] == []


def test_flawless_work_gets_no_advice(store, spar):
    store_work(store, "me", slipped([]))
    assert spar("insights", "me", "--instructions")[0] == ""
    assert "No habit" in spar("insights", "me")[0]


def test_an_unknown_agent_is_named(store, spar):
    with pytest.raises(UsageError, match="No matches yet"):
        spar("insights", "lerner")
    store_work(store, "learner", work())
    with pytest.raises(UsageError, match="Did you mean 'learner'"):
        spar("insights", "lerner")
