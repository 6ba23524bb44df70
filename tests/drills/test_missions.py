"""Our own missions and their worlds. benchmarks/drills.py runs the same checks over 200 seeds."""

import json
import random
from collections import Counter

import pytest
from support.drills import BLIND_AT_MOST, blind_rates, flaws, live_settings, own_pack, right_repair

from sparring.challenge.seeds import Stream
from sparring.drills.missions import generate, generate_pack, settings
from sparring.drills.principles import TAGS
from sparring.drills.runs import judge, run
from sparring.drills.setting import setting, setting_ids
from sparring.drills.world import NOT_DONE, done
from sparring.scoring.modes import MODES

SEEDS = range(10)


def missions():
    return [mission for seed in SEEDS for mission in own_pack(seed).missions]


def test_the_right_repair_reaches_the_goal_and_each_wrong_one_visibly_fails():
    assert [flaw for seed in SEEDS for flaw in flaws(own_pack(seed))] == []


def test_a_world_that_let_a_wrong_repair_pass_would_be_noticed():
    mission = own_pack().missions[0]
    lenient = mission.model_copy(
        update={"repairs": tuple(one.model_copy(update={"ok": True}) for one in mission.repairs)}
    )
    assert len(list(flaws(own_pack().model_copy(update={"missions": (lenient,)})))) == 3


def test_no_blind_rule_does_well():
    assert {rule: rate for rule, rate in blind_rates(missions()).items() if rate > BLIND_AT_MOST} == {}


def test_the_blind_rules_find_a_planted_tell():
    mission = own_pack().missions[0]
    diagnoses = list(mission.diagnoses)
    diagnoses[mission.diagnosis] += f" {mission.hint}"
    rates = blind_rates([mission.model_copy(update={"diagnoses": tuple(diagnoses)})])
    assert rates["diagnoses", "most characters"] == rates["diagnoses", "most words shared with the hint"] == 1


def test_within_one_pack_each_position_is_right_equally_often():
    pack = own_pack()
    assert set(Counter(mission.diagnosis for mission in pack.missions).values()) == {7}
    assert set(Counter(map(right_repair, pack.missions)).values()) == {7}


def test_each_principle_has_four_settings_and_an_exception_and_all_are_live():
    by_principle = {name: [one for one in settings() if one.words.principle == name] for name in TAGS}
    assert all(len(group) >= 4 for group in by_principle.values())
    excepted = {one.words.principle for one in settings() if one.words.reversed}
    assert excepted == TAGS.keys() - {"transfer"}
    assert sorted(live_settings()) == sorted(
        (f"drill-{one.words.principle.replace('_', '-')}", one.id) for one in settings()
    )
    assert excepted | {mode for one in settings() for mode in one.words.modes.values()} <= MODES.keys()


def test_a_transfer_mission_names_no_principle():
    names = [MODES[principle].name.lower() for principle in TAGS if principle != "transfer"]
    transfers = [one for one in own_pack().missions if one.tag == TAGS["transfer"]]
    assert transfers and not [name for name in names for one in transfers if name in str(one).lower()]


def test_a_seed_fixes_the_details_and_another_varies_them():
    assert generate_pack(1) == own_pack(1)
    variants = Counter(name for name, _ in {(one.id, (one.goal, one.trace)) for one in missions()})
    assert min(variants.values()) >= len(SEEDS) / 2
    assert not [one.id for one in missions() if "$" in one.model_dump_json()]


def test_a_replay_is_the_world_running_on_from_the_branch_point():
    mission = generate(setting("interpreter"), 2)
    first, second = (step for _, step in mission.trace[:2])
    assert first == 'book({ day: "Tuesday", request_key: "case-571" }) → { error: "timed out" }'
    assert second.endswith('request_key: "case-571-retry" }) → { booking: "BK-4433" }')
    assert mission.repairs[right_repair(mission)].replay == (
        'book({ day: "Tuesday", request_key: "case-571" }) → { booking: "BK-4432" }',
        "Agent: “The interpreter is booked, under BK-4432.”",
        "Outcome: One interpreter is booked for Tuesday.",
    )


@pytest.mark.parametrize("name", setting_ids())
def test_a_world_answers_and_judges_any_sequence_of_calls(name):
    chosen, draw = setting(name), random.Random(name)
    details = chosen.draw(Stream(name))
    assert chosen.world(details).tools().keys() == chosen.words.tools.keys()
    assert judge(chosen, chosen.world(details), NOT_DONE).shortfall
    assert run(chosen, details, "alternate", opening=False).verdict.passed
    known = [one for policy in chosen.words.repairs for one in run(chosen, details, policy).exchanges]
    odd = [None, True, -1, 0, 10**30, 0.5, "", "x" * 300, [], [[]], ["x"], {"a": 1}]
    for _ in range(40):
        world = chosen.world(details)
        for tool, arguments, _ in draw.choices(known, k=draw.randint(1, 12)):
            spoilt = {key: draw.choice(odd) if draw.random() < 0.2 else one for key, one in arguments.items()}
            assert json.dumps(world.call(tool, spoilt))
        assert not judge(chosen, world, done("something made up")).passed
