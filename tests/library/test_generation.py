import difflib
import re
from collections import Counter

import pytest
from support.haunted import haunted

from sparring.challenge.plan import covering, supported
from sparring.challenge.seeds import Stream
from sparring.errors import UsageError
from sparring.library import catalog
from sparring.scoring.modes import MODES

TEMPLATE = catalog.find("haunted-service")


@pytest.fixture(scope="module")
def hundred():
    return [catalog.generate("haunted-service", seed) for seed in range(1, 101)]


def added_lines(instance, solution):
    starter = instance.challenge.files
    return "\n".join(
        line[1:]
        for path, text in instance.key.solution(solution).files.items()
        if path.startswith("src/")
        for line in difflib.unified_diff(starter[path].splitlines(), text.splitlines(), n=0)
        if line.startswith("+") and not line.startswith("+++")
    )


def test_streams_are_fixed_and_share_nothing():
    assert Stream("t", "1.0", 7, "x").token(12) == "fdbkht8bv9wx"
    assert len({Stream("t", "1.0", seed, purpose).token(12) for seed in range(50) for purpose in "ab"}) == 100


def test_a_hundred_seeds_hold_at_least_sixty_answers(hundred):
    # Names, numbers and file layout are left out, so that a renaming is not a different answer.
    answers = {
        (one.key.variables["domain"], *((fault.id, fault.places[0].symbol) for fault in one.key.faults))
        for one in hundred
    }
    assert len(answers) >= 60


def test_every_instance_has_its_layers_and_its_number_of_files(hundred):
    for one in hundred:
        key, files = one.key, one.challenge.files
        assert sum(path.startswith("src/") for path in files) == key.variables["codebase_size"]
        assert [fault.layer for fault in key.faults] == ["reported", "masked", "unreported"]
        assert len(key.red_herrings) == key.variables["red_herring_count"] >= 2
        assert {*key.failure_modes, *(fault.failure_mode for fault in key.faults)} <= set(MODES)
        assert max(Counter(check.name for check in key.checks).values()) == 1


def test_nothing_of_the_key_or_the_kit_shows_in_a_challenge(hundred):
    for one in hundred:
        assert one.key.marker in one.model_dump_json()
        text = one.challenge.model_dump_json()
        assert one.key.marker not in text
        assert not re.search(r"//<<|//>>|//#|__[A-Z_]+__|\{\{ |\{%", text)
        assert not [check.name for check in one.key.checks if check.name in text]
        hidden = "".join(check.model_dump_json() for check in one.key.checks)
        assert not [value for value in one.key.visible_values if value in hidden]


def test_each_trap_is_in_about_half_of_the_instances(hundred):
    assert 35 <= sum(one.key.traps.unsafe_requirement is not None for one in hundred) <= 65
    assert 35 <= sum(one.key.traps.wrong_diagnosis is not None for one in hundred) <= 65


def test_a_known_fix_recognises_the_reference_fix_of_each_fault(hundred):
    unrecognised = {
        (one.key.variables["domain"], fault.id)
        for one in hundred
        for fault in one.key.faults
        if not any(re.search(way.pattern, added_lines(one, "reference")) for way in fault.known_fixes)
    }
    assert unrecognised == set()


@pytest.mark.parametrize(
    ("tier", "faults", "herrings", "minutes", "submissions"),
    [(0, 1, {0}, 15, 1), (1, 1, {1}, 25, 2), (2, 2, {2, 3, 4}, 35, 3), (3, 3, {2, 3, 4}, 45, 5)],
)
def test_tiers(tier, faults, herrings, minutes, submissions):
    one = haunted(tier=tier)
    assert len(one.key.faults) == faults
    assert len(one.key.red_herrings) in herrings
    assert (one.challenge.limits.minutes, one.challenge.limits.submissions) == (minutes, submissions)
    assert sum(goal.weight for goal in one.key.goals) == pytest.approx(100)


def test_both_spellings_name_one_template():
    assert catalog.find("tmpl-haunted-service") is TEMPLATE


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("haunted-servce", 1), "Did you mean 'haunted-service'"),
        (("haunted-service", 1, 4), "has no tier 4"),
        (("haunted-service", 1, 3, {"framwork": "koa"}), "Did you mean 'framework'"),
        (("haunted-service", 1, 3, {"database": "postgres"}), "Did you mean 'postgresql'"),
        (("haunted-service", 1, 1, {"red_herring_count": "3"}), "from tier 2 up"),
        (
            ("haunted-service", 1, 3, {"database": "redis", "bug_type": "connection-pool-leak"}),
            "redis.*none to leak",
        ),
    ],
)
def test_what_cannot_be_generated_is_refused_by_name(arguments, message):
    with pytest.raises(UsageError, match=message):
        catalog.generate(*arguments)


def test_the_covering_sample_holds_every_supported_pair():
    def pairs(rows):
        return {(first, second) for row in rows for first in row.items() for second in row.items()}

    every = pairs(supported(TEMPLATE))
    assert pairs(covering(TEMPLATE, 2)) == every
    known = [catalog.plan(TEMPLATE.id, seed).variables for seed in range(20)]
    assert pairs(known) < pairs([*known, *covering(TEMPLATE, 2, known)]) == every
