"""What the proof of one Time Traveler cannot show: that the model, the zones and the draws are right."""

import re
from datetime import UTC, date, datetime
from functools import cache

import pytest

from sparring.challenge.scenario import Scenario, SetClock
from sparring.grading.grader import CheckRunner
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.time_traveler.domain import zones
from sparring.library.templates.time_traveler.domain.model import add_months, due_at, quarter_of
from sparring.library.templates.time_traveler.domain.trades import renamed, trades
from sparring.library.templates.time_traveler.itinerary import draw_itinerary
from sparring.tree import from_texts

SCENARIOS = catalog.find("time-traveler").variables["timezone_scenario"]


@cache
def instance(scenario):
    return catalog.generate("time-traveler", 3, settings={"timezone_scenario": scenario})


@pytest.mark.parametrize(
    ("zone", "forward", "wall", "minutes"),
    [
        ("America/New_York", True, datetime(2024, 3, 10, 2), 60),
        ("America/New_York", False, datetime(2024, 11, 3, 1), 60),
        ("Europe/Helsinki", True, datetime(2024, 3, 31, 3), 60),
        ("Australia/Adelaide", False, datetime(2024, 4, 7, 2), 60),
        ("Australia/Lord_Howe", True, datetime(2024, 10, 6, 2), 30),
        ("Australia/Lord_Howe", False, datetime(2024, 4, 7, 1, 30), 30),
    ],
)
def test_clock_changes_are_found(zone, forward, wall, minutes):
    change = zones.clock_change(zone, 2024, forward=forward)
    assert (change.wall, change.minutes) == (wall, minutes)


@pytest.mark.parametrize(
    ("day", "clock", "rule", "hour"),
    [
        (date(2024, 3, 10), "02:30", {"SKIPPED": "later"}, 7),
        (date(2024, 3, 10), "02:30", {"SKIPPED": "earlier"}, 6),
        (date(2024, 11, 3), "01:30", {"REPEATED": "first"}, 5),
        (date(2024, 11, 3), "01:30", {"REPEATED": "second"}, 6),
    ],
)
def test_skipped_and_repeated_times_follow_the_domains_rule(day, clock, rule, hour):
    expected = datetime(day.year, day.month, day.day, hour, 30, tzinfo=UTC)
    assert due_at(day, clock, "America/New_York", rule) == expected


def test_a_month_after_the_leap_day_is_29_march_and_31_january_does_not_overflow():
    assert add_months(date(2024, 2, 29), 1) == date(2024, 3, 29)
    assert add_months(date(2024, 1, 31), 1) == date(2024, 2, 29)
    assert add_months(date(2024, 2, 29), -12) == date(2023, 2, 28)


def test_a_financial_year_is_named_for_its_start():
    days = (date(2025, 3, 31), date(2025, 4, 1))
    assert [quarter_of(day, {"FISCAL_START": 4}) for day in days] == ["2024-Q4", "2025-Q1"]


def test_renaming_reaches_into_names_but_not_into_other_words():
    text = "loadTenant(tenant_id, LEASE_COLUMNS).release() // Leases, please"
    expected = "loadMerchant(merchant_id, RENTAL_COLUMNS).release() // Rentals, please"
    assert renamed(text, trades()["payments"].rules) == expected


def test_no_two_domains_have_the_same_rules():
    rules = {(one.fiscal_start, one.skipped, one.repeated) for one in trades().values()}
    assert len(rules) == len(catalog.find("time-traveler").variables["domain"])


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_tier_adds_a_fault_of_the_scenario_and_then_one_of_another(scenario):
    for tier, own in enumerate(([True], [True], [True, True], [True, True, False])):
        trip = draw_itinerary(catalog.plan("time-traveler", 3, tier, {"timezone_scenario": scenario}))
        assert [fault.story.bug_type == scenario for fault in trip.faults] == own
        assert len(trip.red_herrings) == tier


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_each_fault_is_checked_around_the_world_and_shown_to_be_right_in_utc(scenario):
    key = instance(scenario).key
    for goal, exhibit in zip(key.goals, key.exhibits, strict=True):
        visited = set().union(*(zones_of(check) for check in key.checks if check.goal == goal.id))
        half_hour = {zones.HALF_HOUR_EAST, zones.HALF_HOUR_WEST}
        assert all(visited & set(part) for part in (zones.NORTH, zones.SOUTH, half_hour, [zones.LORD_HOWE]))
        assert zones_of(exhibit.check) == {"UTC"}
        assert "starter" in exhibit.passed_by


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_no_clock_is_set_to_a_time_whose_zone_rules_may_still_change(scenario):
    steps = [step for check in instance(scenario).key.checks for step in scenario_of(check).steps]
    assert max(step.instant for step in steps if isinstance(step, SetClock)) < datetime(
        2026, 2, 2, tzinfo=UTC
    )


def test_a_failure_says_what_the_clock_showed():
    settings = {"timezone_scenario": "end-of-quarter", "persistence_layer": "redis", "domain": "payments"}
    made = catalog.generate("time-traveler", 3, settings=settings)
    checks = [made.key.check("quarter_label_on_lord_howe"), made.key.exhibits[0].check]
    with open_stage(made, from_texts(made.challenge.files)) as stage:
        wrong, right = CheckRunner(stage).run(checks)
    assert re.match(r"At 202[34]-12-31 13:00:00 UTC, POST /merchants/.*quarter was", wrong.observed)
    assert right.passed


def scenario_of(check):
    return Scenario.model_validate(check.script)


def zones_of(check):
    bodies = (exchange.call.body or {} for exchange in scenario_of(check).exchanges())
    return {body["timeZone"] for body in bodies if "timeZone" in body}
