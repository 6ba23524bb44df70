"""Tier 4 of The Integration: the platform keeps to its manual, the bound is one, and a crash forgets."""

import json
from dataclasses import replace
from functools import cache

import pytest

from sparring.challenge.payout_runs import Crash, draw_run
from sparring.challenge.scripts.payouts import END, Payouts, Troubles
from sparring.challenge.seeds import Stream
from sparring.grading import costs
from sparring.grading.drivers.payouts import runtime
from sparring.grading.drivers.payouts.bound import bound
from sparring.grading.drivers.payouts.world import Stopped, World
from sparring.grading.failure import DidNotStart, Failure
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.tree import from_texts


@cache
def instance(seed=1):
    return catalog.generate("integration", seed, 4)


@cache
def script():
    return Payouts.model_validate(instance().key.open_goal.script)


def small(troubles=None, safeguard="idempotency-key", **changes):
    """A world with three payees, and its run."""
    market = script().market
    market = market.model_copy(update={"safeguard": safeguard, "payees": market.payees[:3]})
    run = replace(draw_run(market, troubles or Troubles(), Stream("small")), **changes)
    return World(market, troubles or Troubles(), run), run


def first_file(world, run, rail="instant", **naming):
    world.call("sleepUntil", run.payouts[0].created_at)
    body = world.call("receive", None)[0]["body"]
    transfer = {"payee": body["payee"], "amount": body["amount"], "payouts": [body["id"]]}
    return {"rail": rail, "transfers": [transfer], **(naming or {"reference": "a"})}


def manual(name):
    return " ".join(instance().challenge.files[f"docs/{name}.md"].split())


def test_a_file_costs_what_the_workspace_says():
    world, run = small()
    file, payout = first_file(world, run, "bulk"), run.payouts[0]
    terms = json.loads(instance().challenge.files["src/terms.json"])
    [rail] = [one for one in terms["rails"] if one["name"] == "bulk"]
    world.call("sleepUntil", cutoff := rail["firstCutoff"] + 10 * rail["every"])
    quote = world.call("quote", "bulk")
    assert world.call("send", file) == {"status": "accepted", "cutoff": cutoff, "rejected": []}
    world.call("write", {"key": [1, 2]})
    assert [world.call("recall", payout.id)["status"] for _ in range(2)] == ["recalled"] * 2
    world.call("sleepUntil", cutoff + 1)
    posting = terms["banks"][terms["payees"][payout.payee]]["posting"]["bulk"]
    late = cutoff + rail["transit"] + world.call("quote", "bulk")["lastDelay"] + posting - payout.due_at
    prices = terms["prices"]
    calls = prices["queueCall"] + prices["message"] + 3 * prices["enquiry"] + prices["storeCall"]
    assert late > 0
    assert world.books.cost == pytest.approx(
        {
            "files": rail["fileFee"],
            "transfers": rail["transferFee"],
            "percentages": payout.amount * quote["bps"] / 10_000,
            "late": payout.late_fee + payout.late_per_hour * late / 60,
            "recalls": prices["recall"],
            "platform": calls + prices["kilobyte"] * len("key[1,2]") / 1000,
        }
    )


def test_a_lease_lasts_as_long_as_the_manual_says():
    world, run = small()
    assert "leased for 10 minutes" in manual("platform")
    world.call("sleepUntil", start := run.payouts[0].created_at)
    [first] = world.call("receive", None)
    world.call("sleepUntil", start + 9)
    assert first["body"] not in [one["body"] for one in world.call("receive", None)]
    world.call("sleepUntil", start + 10)
    assert world.call("ack", [first["receipt"]]) == {"expired": [first["receipt"]]}
    [again] = [one for one in world.call("receive", None) if one["body"] == first["body"]]
    assert world.call("ack", [again["receipt"]]) == {"expired": []}
    world.call("sleepUntil", start + 99)
    assert first["body"] not in [one["body"] for one in world.call("receive", None)]


def test_a_key_holds_on_its_own_rail_only():
    world, run = small()
    file = first_file(world, run)
    assert world.call("send", file) == world.call("send", file)
    with pytest.raises(Failure, match="paid twice"):
        world.call("send", file | {"rail": "wire"})


def test_a_search_lags_and_a_reference_stops_nothing():
    world, run = small(safeguard="lookup-by-reference")
    file = first_file(world, run)
    reply, sent = world.call("send", file), world.books.now
    for minutes, due in ((7, {"status": "not_found"}), (8, reply)):
        world.call("sleepUntil", sent + minutes)
        assert world.call("find", {"rail": "instant", "reference": "a"}) == due
    with pytest.raises(Failure, match="paid twice"):
        world.call("send", file)


def test_a_sequence_number_is_taken_once():
    world, run = small(safeguard="conditional-write")
    file = first_file(world, run, sequence=1)
    reply = world.call("send", file)
    assert world.call("send", file) == {"status": "conflict", "sequence": 1, "last": reply}
    with pytest.raises(Failure, match="paid twice"):
        world.call("send", file | {"sequence": 2})


def test_rejections_outages_and_crashes_pay_only_what_they_say():
    payout = small()[1].payouts[0]
    world, run = small(closed={(payout.payee, "instant")})
    assert world.call("send", first_file(world, run))["rejected"] == [payout.payee]
    assert world.call("recall", payout.id) == {"status": "not_paid"}
    world, run = small(outages={name: [(0, END)] for name in run.outages})
    assert world.call("send", first_file(world, run)) == {"status": "unavailable"}
    assert not world.books.paid
    for point, paid in (("before send", False), ("after send", True)):
        world, run = small(crashes=[Crash(0, point, 5)])
        with pytest.raises(Stopped):
            world.call("send", first_file(world, run))
        assert (payout.id in world.books.paid, world.books.now) == (paid, payout.created_at + 5)


def test_troubles_come_as_often_as_the_manual_says():
    usual = script().troubles
    for words in ("minutes later | 5%", "60 minutes | 5%", "had arrived | 5%"):
        assert words in manual("costs")
    runs = [draw_run(script().market, usual, Stream(number)) for number in range(4)]
    payouts = [one for run in runs for one in run.payouts]
    made = len(payouts) + sum(one.cancelled_at is not None for one in payouts)
    assert sum(len(run.messages) for run in runs) / made == pytest.approx(1.05, abs=0.015)
    world, run = small(Troubles(unknown=usual.unknown))
    file, statuses = first_file(world, run), []
    for _ in range(2000):
        statuses.append(world.call("send", file)["status"])
    assert statuses.count("unknown") / 2000 == pytest.approx(0.05, abs=0.015)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"amount": 1}, "the sum of its payouts"),
        ({"payouts": ["po_x"]}, "not delivered"),
        ({"payee": 3}, "malformed"),
    ],
)
def test_a_wrong_transfer_breaks_the_run(change, complaint):
    world, run = small()
    file = first_file(world, run)
    with pytest.raises(Failure, match=complaint):
        world.call("send", file | {"transfers": [file["transfers"][0] | change]})


def partitions(things):
    if not things:
        yield []
        return
    for rest in partitions(things[1:]):
        yield [(things[0],), *rest]
        for at, group in enumerate(rest):
            yield [*rest[:at], (things[0], *group), *rest[at + 1 :]]


def cheapest(market, run):
    """The best plan for one payee, by trying all. A file holds one transfer, and one transfer is free."""
    posting = market.banks[market.payees[0].bank].posting

    @cache
    def price(group, free):
        return min(
            rail.file_fee
            + (0 if free and rail.free_transfers else rail.transfer_fee)
            + sum(
                one.amount * leaves.bps / 10_000
                + one.penalty(leaves.cutoff + rail.transit + leaves.delay + posting[rail.name])
                for one in group
            )
            for rail in market.rails
            for leaves in run.departures[rail.name]
            if leaves.cutoff >= max(one.created_at for one in group)
        )

    return min(
        sum(price(group, group == spared) for group in groups)
        for groups in partitions(run.payouts)
        for spared in groups
    )


def test_the_bound_is_below_the_best_plan_and_close_to_it():
    whole = script().market
    rails = [
        one.model_copy(update={"file_size": 1, "free_transfers": min(1, one.free_transfers)})
        for one in whole.rails
    ]
    pairs = []
    for payee in whole.payees[:6]:
        market = whole.model_copy(update={"payees": (payee,), "rails": tuple(rails)})
        run = draw_run(market, Troubles(), Stream(payee.id))
        run = replace(run, payouts=run.payouts[:5])
        pairs.append((sum(bound(market, run).values()), cheapest(market, run)))
    assert all(least <= best + 0.05 for least, best in pairs)
    assert sum(least for least, _ in pairs) > 0.85 * sum(best for _, best in pairs)


def staged(source):
    return open_stage(instance(), from_texts(instance().challenge.files | {"src/worker.js": source}))


def test_a_crash_leaves_only_the_store_and_no_run_leaves_anything():
    source = """
    let count = 0;
    export default async function run({ clock, queue, store }) {
      globalThis.seen = (globalThis.seen ?? 0) + 1;
      Array.prototype.seen = ([].seen ?? 0) + 1;
      const { lives = 0 } = await store.read('');
      console.log(++count, globalThis.seen, [].seen, lives, typeof Date, typeof process, Math.random());
      await store.write({ lives: lives + 1 });
      await queue.receive();
      for (;;) await clock.sleepUntil(clock.now() + 600);
    }"""
    transcripts = []
    with staged(source) as stage:
        for _ in range(2):
            world, _ = small(crashes=[Crash(0, "after receive", 5)])
            stage.own.open(runtime.open_runtime, stage).play(world)
            transcripts.append(world.books.transcript())
    assert "0 log 1 1 1 0 undefined undefined" in transcripts[0]
    assert "5 log 1 1 1 1 undefined undefined" in transcripts[0]
    assert transcripts[0] == transcripts[1]


def test_whatever_a_worker_does_it_gets_a_verdict(monkeypatch):
    ways = {
        "throw new Error('no luck')": "threw Error: no luck at .*worker.js",
        "return": "returned",
        "await new Promise(() => {})": "no call of the platform",
        "await clock.sleepUntil(NaN)": "malformed",
        "for (;;) await store.write({})": "more than 5,000 calls",
        "await store.write({ a: 'x'.repeat(1100000) })": "store held more",
        "setTimeout(run, 1)": "setTimeout is not defined",
        "for (;;);": "computed for over",
    }
    cases = "".join(f"if (clock.now() === {number}) {way}\n" for number, way in enumerate(ways))
    with staged(f"export default async function run({{ clock, store }}) {{ {cases} }}") as stage:
        played = stage.own.open(runtime.open_runtime, stage)
        for number, complaint in enumerate([*ways.values(), "Not played"]):
            if complaint == "computed for over":
                monkeypatch.setattr(runtime, "CPU_SECONDS", 0.1)
            world, _ = small()
            world.books.now = number
            with pytest.raises(Failure, match=complaint):
                played.play(world)


def test_a_worker_that_needs_node_does_not_start():
    with staged("import 'node:fs';") as stage, pytest.raises(DidNotStart, match="only relative paths"):
        stage.own.open(runtime.open_runtime, stage).play(small()[0])


def test_a_worker_for_another_seeds_rails_breaks():
    goal, own = instance().key.open_goal, instance().solved("reference")
    other = catalog.generate("integration", 1, 4, {"idempotency": "conditional-write"}).solved("reference")
    outcomes = []
    for files in (own, own | {path: other[path] for path in ("src/dispatcher.js", "src/ledger.js")}):
        with open_stage(instance(), from_texts(files)) as stage:
            outcomes += costs.play(goal, goal.practice.streams()[:1], stage)
    assert [bool(one.broke) for one in outcomes] == [False, True]
