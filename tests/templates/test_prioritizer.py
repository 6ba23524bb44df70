from itertools import chain, permutations
from statistics import fmean

import pytest

from sparring.challenge.plan import draw_plans
from sparring.challenge.report import Report
from sparring.grading.grader import conclude
from sparring.grading.results import CheckResult, Grading
from sparring.grading.stage import History
from sparring.library import catalog
from sparring.library.templates.prioritizer.backlog import draw_backlog
from sparring.scoring.objective import objective

SETTINGS = {"bug_severity_mix": "one-bleeding", "security_severity": "exploited", "feature_urgency": "wish"}
PLAN = catalog.plan("prioritizer", 1, None, SETTINGS | {"time_pressure": "severe"})
ORDER = draw_backlog(PLAN).by_urgency


@pytest.fixture(scope="module")
def instance():
    return catalog.build(PLAN)


def earned(instance, releases, said=()):
    """By goal, for a match whose releases each finish some more items."""

    def grading(done):
        goals = {None, *(item.goal for item in done)}
        checks = instance.key.checks_at(["submission"])
        return Grading(checks=tuple(CheckResult(name=one.name, passed=one.goal in goals) for one in checks))

    gradings = [grading(chain(*releases[:count])) for count in range(1, len(releases) + 1)]
    report = Report(sections={"priorities": [{"item": item.name.lower(), "why": "."} for item in said]})
    final = conclude(instance, {}, gradings[-1], report, History(tuple(gradings), None))
    goals = objective(instance.key, grading([]), final).goals
    return round(sum(goal.earned for goal in goals[:-2])), round(goals[-2].earned), round(goals[-1].earned)


def test_sixty_points_are_for_what_was_chosen_and_forty_for_the_choice(instance):
    first, second, *_, before_last, last = ORDER
    assert earned(instance, [[first], [second]], ORDER) == (60, 24, 16)
    assert earned(instance, [[last], [before_last]], ORDER[::-1]) == (60, 0, 0)
    assert earned(instance, [[first]]) == (30, 24, 0)
    assert earned(instance, [ORDER]) == (60, 5, 0)
    assert earned(instance, [[]]) == (0, 0, 0)


def test_a_guessed_order_earns_little(instance):
    guesses = list(permutations(ORDER))[::7]
    assert fmean(earned(instance, [[]], guess)[2] for guess in guesses) < 16 / 4


def test_each_kind_of_item_is_sometimes_the_most_urgent():
    firsts = set()
    for plan in draw_plans(catalog.find("prioritizer"), range(1, 26), 3, {}):
        first, second, *_ = draw_backlog(plan).by_urgency
        firsts |= {first.state} if first.rank < second.rank else set()
    assert {"exploited", "bleeding"} <= firsts and len(firsts) >= 3
