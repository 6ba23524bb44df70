"""Abandoning, replaying and choosing cannot raise a rating. Each test also shows what would have."""

import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from support.arena import TINY, live, stock, turn
from support.cohorts import entry, series
from support.tiny import FIXED, tiny_instance

from sparring.arena import Arena, NotLive, QuotaExceeded, Settings, admission, supply
from sparring.errors import HostError
from sparring.grading.proof import prove
from sparring.grading.results import Proof
from sparring.match import referee
from sparring.ranking.cohorts import rivals
from sparring.ranking.leaderboard import leaderboard
from sparring.ranking.ratings import fit
from sparring.store import fleet, hosted
from sparring.store.db import Store
from sparring.store.entries import entries
from sparring.store.hold import Hold
from sparring.store.hosted_tables import hosted as hosted_table
from sparring.store.trials import voids


@pytest.fixture
def own_store():
    with Store() as opened:
        yield opened


@pytest.fixture
def arena(own_store):
    return Arena(own_store, Settings(slots=0))


def play(arena, started, fix=False):
    with turn(arena, started.id):
        if fix:
            arena.write_file(live(arena, started), "src/total.js", FIXED)
        return arena.finish(live(arena, started))


def rating(played):
    """Of `bot`, which has a middling record against a rival in the cohort of these matches."""
    like = played[0].cohort._asdict()
    record = [*series("rival", [30] * 8, **like), *series("bot", [20, 40] * 2, account="blue", **like)]
    return fit([*record, *played[1:]])["bot"].rating


def test_an_abandoned_match_is_scored_as_it_stands(arena, own_store):
    stock(own_store)
    started = arena.start("blue", "bot", TINY)
    with turn(arena, started.id) as (hold, _):
        match = live(arena, started)
        hosted.cancel(own_store, match)
        assert arena.state(match).phase == "live"
    hold.release()
    with own_store.engine.begin() as connection:
        connection.execute(hosted_table.update().values(deadline=hosted_table.c.paused_at + 0.2))
    with turn(arena, match) as (_, hosting):
        hosting.result(240)

    stored = own_store.match(match)
    assert (stored.status, stored.ending, stored.objective) == ("scored", "out-of-time", 0)
    [loss] = entries(own_store)
    assert rating([loss, loss]) < rating([loss])


def test_a_chosen_seed_and_a_replayed_instance_leave_the_rating_where_it_was(arena, own_store):
    [instance] = stock(own_store)
    play(arena, arena.start("blue", "bot", TINY))
    play(arena, arena.start("blue", "bot", TINY, seed=instance.key.seed), fix=True)
    play(arena, arena.start("blue", "bot", TINY, seed=1), fix=True)
    loss, replay, chosen = entries(own_store)
    assert (loss.objective, replay.objective, chosen.objective) == (0, 100, 100)
    assert loss.instance_id == replay.instance_id
    assert loss.cohort == replay.cohort == chosen.cohort

    honest = rating([loss, loss])
    assert rating([loss, loss, replay, chosen]) == honest
    assert rating([loss, loss, replace(replay, standing="rated")]) == honest
    assert rating([loss, loss, replace(replay, standing="rated", instance_id="fresh")]) > honest
    assert rating([loss, loss, replace(chosen, standing="rated")]) > honest
    assert rivals(replace(loss, agent="other"), [loss, replay, chosen]) == [loss]


def test_only_an_account_s_first_attempt_counts_whichever_agent_made_it():
    other = entry("other", 9, 50)
    scout, then = entry("scout", 0, 10, account="blue"), entry("bot", 0, 90, account="blue")
    assert rivals(other, [scout, then]) == [scout]
    assert rivals(other, [replace(scout, standing="practice"), then]) == []
    assert len(rivals(other, [replace(scout, account="green"), then])) == 2


def test_an_account_s_agent_is_marked_unverified():
    rows = leaderboard([*series("remote", [60] * 3, account="blue"), *series("local", [50] * 3)], {})
    assert {row.agent: row.unverified for row in rows} == {"remote": True, "local": False}


def test_a_grader_fault_regrades_the_same_snapshot_and_voids_are_shown_and_capped(
    arena, own_store, monkeypatch
):
    real, trees = referee.grade, []

    def faulty(instance, tree):
        trees.append(tree)
        if len(trees) != 2:
            raise HostError("The sandbox did not start.")
        return real(instance, tree)

    monkeypatch.setattr(referee, "grade", faulty)
    monkeypatch.setattr(admission, "MOST_VOIDS", 1)
    stock(own_store)
    started = arena.start("blue", "bot", TINY)
    with turn(arena, started.id):
        match = live(arena, started)
        arena.write_file(match, "src/total.js", FIXED)
        assert arena.submit(match).objective == 100
        assert trees[0] == trees[1]
        assert arena.start("blue", "bot", TINY).standing == "rated"
        arena.write_file(match, "more.txt", "")
        with pytest.raises(NotLive):
            arena.submit(match)
    assert (own_store.match(match).ending, voids(own_store)) == ("grader-fault", {"bot": 1})
    with pytest.raises(QuotaExceeded, match="void matches"):
        arena.start("blue", "bot", TINY)
    assert arena.start("blue", "bot", TINY, seed=1).standing == "practice"


def test_a_prepared_instance_is_served_once(store):
    arena = Arena(store, Settings(slots=0))
    prepared = {instance.id for instance in stock(store, 3)}
    holds = [Hold(store, arena.start(None, "bot", TINY).id, 0) for _ in range(6)]
    with ThreadPoolExecutor(6) as threads:
        taken = list(threads.map(lambda hold: hold.take_prepared(TINY, "1.0", 1), holds))
    assert sum(taken) == 3
    assert {hold.row().instance_id for hold in holds} == {*prepared, None}


def test_the_pool_proves_what_is_played_with_secret_seeds_and_gives_way_to_matches(
    arena, own_store, monkeypatch
):
    proof, proved = prove(tiny_instance()), []
    monkeypatch.setattr(supply, "prove", lambda instance: proved.append(instance.id) or proof)
    pool = supply.Pool(own_store, Settings(pool=1))
    assert pool.add_one() is None
    started = arena.start("blue", "bot", TINY)
    assert pool.add_one() is None
    arena.finish(started.id)
    assert pool.add_one() == (TINY, "1.0", 1)
    assert pool.add_one() is None

    hold = Hold(own_store, arena.start("blue", "bot", TINY).id, 0)
    assert not hold.take_prepared(TINY, "2.0", 1)
    supply.supply(hold)
    assert own_store.instance(hold.row().instance_id).key.seed.bit_length() > 96
    assert proved == [hold.row().instance_id]
    assert not fleet.stock(own_store)


def test_an_unfair_instance_is_never_served_and_its_defects_stay_secret(arena, own_store, monkeypatch):
    unfair, seeds = (
        Proof(defects=("The fault is in total.js.",), baseline=prove(tiny_instance()).baseline),
        [],
    )
    monkeypatch.setattr(supply, "prove", lambda instance: seeds.append(instance.key.seed) or unfair)
    started = arena.start("blue", "bot", TINY)
    with turn(arena, started.id):
        state = arena.state(started.id, wait=240)
    assert (state.status, state.briefing, len(set(seeds))) == ("void", None, supply.DRAWS)
    assert "failed its proof" in state.problem
    assert "total.js" not in state.problem
    with own_store.engine.connect() as connection:
        assert hosted.voids_since(connection, "bot", time.time() - 3_600) == 0

    pool = supply.Pool(own_store, Settings(pool=1))
    with pytest.raises(supply.Unplayable):
        pool.add_one()
    assert pool.add_one() is None
