"""What the proof of a Frontier Performance Cliff cannot show."""

import json
import sqlite3
from collections import Counter
from functools import cache

import pytest

from sparring.challenge.caching.database import definition
from sparring.challenge.caching.scenario import Scenario, draw
from sparring.challenge.scripts.cached import Cached, Prices
from sparring.grading.drivers import cached
from sparring.grading.drivers.cached import worker
from sparring.grading.drivers.cached.bound import least_cost
from sparring.grading.failure import DidNotStart
from sparring.grading.proof import prove_some
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.performance_cliff.frontier.setting import draw_setting
from sparring.tree import from_texts

HANDLER = "src/handler.js"


@cache
def instance(seed=1):
    return catalog.generate("performance-cliff", seed, tier=4)


def play(files, requests=None, scenarios=1, seed=1):
    goal = instance(seed).key.open_goal
    script = goal.script | {"traffic": goal.script["traffic"] | ({"requests": requests} if requests else {})}
    with open_stage(instance(seed), from_texts(files)) as stage:
        return [cached.measure(script, stream, stage) for stream in goal.practice.streams()[:scenarios]]


def before_answering(code):
    handler = f"""exports.handle = (request, {{ db, memory }}) => {{
      {code};
      return require('./reads.js')[request.type]?.(db, request);
    }};"""
    return instance().challenge.files | {HANDLER: handler}


def logs(outcome):
    return [line.removeprefix("  log: ") for line in outcome.transcript.splitlines() if "log:" in line]


def test_only_the_bytes_of_memory_outlive_a_request_and_nothing_outlives_a_scenario():
    code = """
      const places = {
        exports, module, require, db, query: db.query, memory, buffer: memory.buffer,
        globalThis, Math, console,
        arrays: Array.prototype, iterators: Object.getPrototypeOf([].values()), errors: Error.prototype,
        generators: Object.getPrototypeOf(function* () {}), promises: (async () => {})().constructor,
        stack: Object.getOwnPropertyDescriptor(new Error(), 'stack').get,
      };
      const kept = Object.keys(places).filter((name) => places[name].seen);
      for (const place of Object.values(places)) Reflect.set(place, 'seen', true);
      /a/.test('a');
      console.log(memory[0]++, kept, typeof RegExp.lastMatch, typeof Date, typeof Math.random, typeof process)
    """
    expected = [f"{count} [] undefined undefined undefined undefined" for count in range(3)]
    assert [logs(one) for one in play(before_answering(code), requests=3, scenarios=2)] == [expected] * 2


def test_a_call_that_is_not_granted_throws_and_costs_nothing():
    code = """
      for (const call of [['DROP TABLE entries'], ['account'], ['account', '1'], ['account', 1e300], []]) {
        try { db.query(...call); } catch (error) { console.log(error.message); }
      }
    """
    [refused], [usual] = (play(before_answering(one), requests=1) for one in (code, ""))
    assert len(logs(refused)) == 5
    assert "account takes whole numbers" in logs(refused)[1]
    assert (refused.broke, refused.cost) == (None, usual.cost)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("for (;;);", "seconds of CPU"),
        ("for (;;) db.query('account', 1)", "more than 10 calls"),
        ("return 'x'.repeat(1e6)", "longer than 30,000 bytes"),
    ],
)
def test_a_hang_or_a_flood_is_ended_once_for_all_scenarios(code, said, monkeypatch):
    monkeypatch.setattr(worker, "CPU_SECONDS", 0.5 if "CPU" in said else 15)
    first, second = play(before_answering(code), requests=5, scenarios=2)
    assert said in first.broke
    assert second.broke.startswith("Not played")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "There is no src/handler.js"),
        ({HANDLER: "\nexport function handle() {}"}, "src/handler.js:2 SyntaxError"),
        ({HANDLER: "require('node:fs')"}, "requires node:fs"),
        ({HANDLER: ""}, "does not export"),
    ],
)
def test_code_that_cannot_be_loaded_says_why(files, said):
    with pytest.raises(DidNotStart, match=said):
        play(files, requests=1)


def test_each_statement_walks_one_range_of_an_index():
    database = sqlite3.connect(":memory:")
    database.executescript(definition().tables)
    for statement in definition().statements.values():
        plan = database.execute(f"EXPLAIN QUERY PLAN {statement.sql}", [1] * len(statement.takes)).fetchall()
        assert plan
        assert all(step[3].startswith("SEARCH") for step in plan), plan
    database.close()


def test_the_cost_and_the_traffic_are_as_the_workspace_says():
    files, goal = instance().challenge.files, instance().key.open_goal
    setting = Cached.model_validate(goal.script)
    lines = [json.loads(line) for line in files["practice/1/requests.jsonl"].splitlines()]
    [outcome] = play(before_answering(""), requests=300)
    profiles = sum(request["type"] == "profile" for request, _ in lines[:300])
    call, row = setting.prices.call, setting.prices.rows["account"]
    assert outcome.cost["profiles"] == profiles * (call + row) > 0
    assert f"A call costs **{call}**" in files["docs/platform.md"]
    assert f"| name | {row} | profiles |" in files["docs/platform.md"]

    sources = Counter(request["source"] for request, _ in lines)
    for source, weight in setting.traffic.sources.items():
        share = weight / sum(setting.traffic.sources.values())
        assert f"`{source}` {100 * share:.3g}%" in files["docs/traffic.md"]
        assert sources[source] / len(lines) == pytest.approx(share, abs=0.01)
    graded = draw(setting.traffic, goal.graded.streams()[0].below(2**64))
    assert graded.requests != [request for request, _ in lines]


def test_the_bound_pays_once_for_each_row_that_is_needed_and_was_not_announced():
    tables = {
        "accounts": [(1, "one"), (2, "two")],
        "entries": [(1, 1, 0, 5, 0), (1, 2, 0, 6, 0), (1, 3, 1, 7, 0), (1, 4, 2, 8, 0)],
        "documents": [],
        "products": [(1, 100), (2, 200)],
        "lines": [(1, 1, 1), (1, 2, 1), (2, 1, 1)],
    }
    changes = [
        {"type": "renamed", "account": 2},
        {"type": "voided", "account": 1, "seq": 1, "kind": 0},
        {"type": "repriced", "product": 2},
    ]
    reads = [
        *({"type": "profile", "account": account} for account in (1, 1, 2)),
        *({"type": "spend", "account": 1, "kind": kind} for kind in (0, 1, 0)),
        *({"type": "quote", "order": order} for order in (1, 2, 1)),
    ]
    requests = [one | {"source": "feed"} for one in changes] + [one | {"source": "portal"} for one in reads]
    prices = Prices(call=100, rows={"ledger": 1, "account": 7, "lines": 10, "pricedLines": 12, "prices": 3})
    least = least_cost(prices, Scenario(tables, requests, []))
    assert least == {"profiles": 107, "ledgers": 102, "quotes": 232}


def test_seeds_differ_in_the_statements_on_offer_and_the_memory():
    drawn = [draw_setting(catalog.plan("performance-cliff", seed, 4, {})) for seed in range(1, 26)]
    assert len({frozenset(one.prices.rows) for one in drawn}) >= 3
    assert len({one.memory for one in drawn}) >= 5


@pytest.mark.long
@pytest.mark.parametrize("seed", [5, 7])
def test_the_starter_is_seen_to_be_stale_even_where_it_evicts_most_answers_in_time(seed):
    assert prove_some(instance(seed), ["starter"]) == ()
