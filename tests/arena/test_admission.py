"""Starting matches and taking names. No worker runs, so every match stays in preparation."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support.arena import TEMPLATES, TINY
from support.cohorts import entry, insert
from support.tiny import tiny_instance
from support.work import work

from sparring.arena import (
    Arena,
    KeyReused,
    NameTaken,
    NotFound,
    NotLive,
    QuotaExceeded,
    Settings,
    admission,
    names,
)
from sparring.errors import UsageError
from sparring.library import catalog
from sparring.store.db import new_id


@pytest.fixture
def arena(store):
    return Arena(store, Settings(slots=0, live_matches=2))


def at_once(action, count=6):
    def attempt(number):
        try:
            return action(number)
        except UsageError as error:
            return error

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(attempt, range(count)))


def test_one_key_starts_one_match_also_at_once(arena):
    states = at_once(lambda _: arena.start("keyed", "keyed-bot", TINY, key="first"))
    assert [state.id for state in arena.unfinished("keyed")] == [states[0].id]
    assert len(set(states)) == 1
    with pytest.raises(KeyReused):
        arena.start("keyed", "keyed-bot", TINY, seed=4, key="first")
    assert arena.start("keyed", "keyed-bot", TINY, key="second").id != states[0].id
    assert arena.start("other", "other-bot", TINY, key="first").id != states[0].id


def test_a_repeated_start_keeps_every_bit_of_its_seed(arena):
    first = arena.start("wide", "wide-bot", TINY, seed=2**128 - 1, minutes=2, key="k")
    assert arena.start("wide", "wide-bot", TINY, seed=2**128 - 1, minutes=2, key="k") == first
    with pytest.raises(KeyReused):
        arena.start("wide", "wide-bot", TINY, seed=2**128 - 2, minutes=2, key="k")


def test_the_quota_holds_against_starts_at_once(arena):
    outcomes = at_once(lambda number: arena.start("eager", f"eager-{number}", TINY))
    assert sum(isinstance(outcome, QuotaExceeded) for outcome in outcomes) == 4
    assert arena.start_instance("eager", "a participant", tiny_instance()).standing == "unlisted"
    first, _ = arena.unfinished("eager")
    assert arena.finish(first.id).status == "cancelled"
    assert arena.start("eager", "eager-0", TINY).phase == "preparing"
    assert len({arena.start(None, "the operator's", TINY).id for _ in range(3)}) == 3


def test_cancelling_is_no_way_round_the_quota(arena, monkeypatch):
    monkeypatch.setattr(admission, "MOST_CANCELLED", 2)
    for _ in range(2):
        arena.finish(arena.start("fickle", "fickle-bot", TINY).id)
    with pytest.raises(QuotaExceeded, match="cancel 2"):
        arena.start("fickle", "fickle-bot", TINY)


def test_nothing_is_served_while_a_match_is_prepared(arena):
    state = arena.start("early", "early-bot", TINY)
    assert (state.phase, state.briefing, state.seconds_left) == ("preparing", None, None)
    with pytest.raises(NotLive, match="being prepared"):
        arena.read_file(state.id, "BRIEFING.md")
    assert not arena.events(state.id).ended
    assert arena.finish(state.id).briefing is None
    assert arena.events(state.id).ended


def test_any_choice_makes_a_match_practice(arena):
    def standing(**choices):
        return arena.start(None, "chooser", TINY, **choices).standing

    assert standing() == standing(tier=1) == "rated"
    assert {standing(seed=0), standing(minutes=5), standing(settings={"resource": "orders"})} == {"practice"}
    catalog.retire(catalog.find(TINY), "Too easy.")
    assert standing() == "practice"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"template": f"{TEMPLATES}/{TINY}"}, "Unknown template"),
        ({"template": "short-sun"}, "Did you mean 'short-sum'"),
        ({"tier": 9}, "no tier 9"),
        ({"seed": -1}, "A seed"),
        ({"seed": 2**128}, "A seed"),
        ({"minutes": float("nan")}, "A match lasts"),
        ({"minutes": 11}, "at most 10 minutes"),
        ({"settings": {"colour": "red"}}, "Unknown variable"),
        ({"key": ""}, "idempotency key"),
        ({"agent": "house:elite"}, "An agent's name"),
        ({"agent": "bоt"}, "An agent's name"),
        ({"agent": "bot\n"}, "An agent's name"),
    ],
)
def test_a_bad_start_is_explained(arena, changes, message):
    with pytest.raises(UsageError, match=message):
        arena.start(**{"account": "clumsy", "agent": "clumsy-bot", "template": TINY} | changes)
    assert not arena.unfinished("clumsy")


def test_an_unknown_id_is_not_found(arena):
    for method in (arena.state, arena.submit, arena.finish, arena.events, arena.list_files):
        with pytest.raises(NotFound):
            method("no\0such\ud800")


def test_a_name_has_one_owner(arena, store):
    outcomes = at_once(lambda number: arena.register(f"rival-{number}", "Champion"))
    assert sum(isinstance(outcome, NameTaken) for outcome in outcomes) == 5
    winner = f"rival-{outcomes.index(None)}"
    arena.register(winner, "Champion")
    assert (arena.owner("Champion"), arena.agents(winner)) == (winner, ["Champion"])
    for account, name in ((winner, "champion"), ("loser", "CHAMPION"), (None, "Champion")):
        with pytest.raises(NameTaken):
            arena.start(account, name, TINY)

    done = work()
    with pytest.raises(UsageError, match="belongs to an account"):
        store.begin(new_id(), "champion", done.instance, done.profile, done.baseline, scripted=False)


def test_the_operator_s_names_cannot_be_taken(arena, store):
    insert(store, [entry("Nightly", 0, 50)])
    arena.start(None, "just-started", TINY)
    for name in ("nightly", "claude-code", "by-hand", "just-started"):
        with pytest.raises(NameTaken):
            arena.register("squatter", name)
    arena.register("squatter", "nightly-2")
    assert (arena.owner("Nightly"), arena.owner("nightly-2")) == (None, "squatter")


def test_an_account_has_only_so_many_agents(arena, monkeypatch):
    monkeypatch.setattr(names, "MOST_AGENTS", 1)
    arena.register("hoarder", "hoard-1")
    with pytest.raises(QuotaExceeded):
        arena.register("hoarder", "hoard-2")
