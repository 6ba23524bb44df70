"""Tier 4 of the Pipeline: the feed and the look-ups keep to their docs, and the bound is one."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from sparring.challenge.directory.feed import make_feed
from sparring.challenge.scripts.linkage import Linkage
from sparring.grading import costs
from sparring.grading.drivers.linkage import pricing
from sparring.grading.drivers.linkage.lookups import Lookups
from sparring.grading.drivers.linkage.results import Listed, accounted_for
from sparring.grading.failure import Failure
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.pipeline.frontier.drawing import draw_linkage
from sparring.tree import from_texts

FEES = {"profile": 50, "identify": 20, "compare": 8, "occupants": 9, "dial": 3}


@cache
def instance(seed=1):
    return catalog.generate("pipeline", seed, 4)


def drawn(seed):
    return draw_linkage(catalog.plan("pipeline", seed, 4, {}))


@cache
def linkage():
    return Linkage.model_validate(instance().key.open_goal.script)


@cache
def feed():
    return make_feed(linkage(), 7)


@cache
def records():
    whole = [line for number, line in enumerate(feed().lines, 1) if number not in feed().damaged]
    return [json.loads(line) for line in dict.fromkeys(whole)]


def lookups(budget=10**9, **changes):
    terms = linkage().terms.model_copy(update={"fees": FEES, "budget": budget})
    return Lookups(linkage().model_copy(update={"terms": terms} | changes), feed())


def site(record):
    return feed().sites[feed().site_of[record["id"]]]


def perfect():
    own = {}
    for record, index in feed().site_of.items():
        own.setdefault(index, []).append(record)
    return [
        Listed(records=ids, **{field: feed().sites[index].now.value(field) for field in pricing.FIELDS})
        for index, ids in own.items()
    ]


def percent(flags):
    flags = list(flags)
    return 100 * sum(flags) / len(flags)


def stated(pattern, seed=1):
    return float(re.search(pattern, instance(seed).challenge.files["docs/lookups.md"])[1])


def test_each_source_errs_as_often_as_the_workspace_says():
    sources = json.loads(instance().challenge.files["data/sources.json"])
    sent = Counter(record["source"] for record in records())
    for name, said in sources.items():
        own = [record for record in records() if record["source"] == name]
        assert 100 * sent[name] / len(records()) == pytest.approx(said["share"], abs=2.5)
        assert {record["grade"] == site(record).grade for record in own} == {said["graded"]}
        if not said["copies"]:
            assert percent(one["street"] is None for one in own) == pytest.approx(said["no_address"], abs=5)
            assert percent(one["taxId"] is None for one in own) == pytest.approx(said["no_tax_id"], abs=5)
    assert percent(one.registry_id is None for one in feed().sites) == pytest.approx(
        stated(r"(\d+)% of sites are not in the registry"), abs=3
    )


def test_the_lookups_answer_as_their_page_says():
    service = lookups()
    for record in records()[:200]:
        true = site(record)
        profile = service.answer({"kind": "profile", "record": record["id"]})
        assert profile["site"] == true.registry_id
        assert service.answer({"kind": "identify", "record": record["id"]}) == {"site": true.registry_id}
        if true.registry_id:
            assert profile["phone"] == true.on(true.registered_on).phone
        occupants = service.answer({"kind": "occupants", "address": true.now.value("address")})
        assert true.now.name in occupants["names"]
        assert service.answer({"kind": "dial", "phone": true.now.phone}) == {"live": True}
    assert service.answer({"kind": "dial", "phone": "1"}) == {"live": False}
    assert service.spent == 200 * (50 + 20 + 9 + 3) + 3


def test_the_clerk_errs_at_the_stated_rate_and_never_changes_a_view():
    service = lookups()
    pairs = list(zip(records(), records()[1:], strict=False))

    def view(one, other):
        return service.answer({"kind": "compare", "record": one["id"], "other": other["id"]})["same"]

    wrong = percent(view(one, other) != (site(one) is site(other)) for one, other in pairs)
    offered = next(seed for seed in range(1, 26) if "compare" in drawn(seed).terms.fees)
    assert wrong == pytest.approx(stated(r"wrong for (\d+)% of pairs", offered), abs=1.5)
    assert all(view(one, other) == view(other, one) for one, other in pairs[:100])


def test_an_error_is_free_and_the_budget_holds():
    ask = {"kind": "profile", "record": records()[0]["id"]}
    service = lookups(budget=99)
    for bad in (None, [], {"kind": "truth"}, ask | {"record": 1}, ask | {"record": "r0"}):
        assert service.answer(bad) == {"error": "invalid"}
    assert "site" in service.answer(ask)
    assert (service.answer(ask), service.spent) == ({"error": "over-budget"}, 50)
    assert lookups(outage=True).answer(ask) == {"error": "unavailable"}


def test_each_mistake_has_the_briefings_price():
    terms, listed = linkage().terms, perfect()
    assert pricing.outcome(terms, feed(), listed, lookups()).total == 0
    large = next(one for one in listed if len(one.records) > 2)
    weight = feed().sites[feed().site_of[large.records[0]]].weight

    def cost(*entries):
        rest = [one for one in listed if one is not large]
        parts = pricing.outcome(terms, feed(), [*entries, *rest], lookups()).cost
        return {part: cents for part, cents in parts.items() if cents}

    assert cost(large.model_copy(update={"phone": "1", "name": None})) == {
        "phone": terms.wrong["phone"] * weight,
        "name": terms.blank["name"] * weight,
    }
    halves = (large.model_copy(update={"records": large.records[1:]}), Listed(records=large.records[:1]))
    assert cost(*halves) == {"split": terms.split * weight}
    assert f"| Split | {terms.split} |" in instance().challenge.files["BRIEFING.md"]


def test_the_bound_is_what_hindsight_pays_for_values_that_no_record_held():
    def unless_unseen(value):
        return value if value in feed().written else None

    hindsight = [
        one.model_copy(update={"address": unless_unseen(one.address), "phone": unless_unseen(one.phone)})
        for one in perfect()
    ]
    outcome = pricing.outcome(linkage().terms, feed(), hindsight, lookups())
    assert 0.7 * outcome.total < outcome.least <= outcome.total


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda sites, rejects: (sites[1:], rejects), "belong to no site"),
        (lambda sites, rejects: ([*sites, sites[0]], rejects), "more than once"),
        (lambda sites, rejects: ([*sites, '{"records":["r0"]}'], rejects), "no readable record"),
        (lambda sites, rejects: (sites, rejects[1:]), "not in rejects.ndjson"),
        (lambda sites, rejects: (sites, [*rejects, '{"line":0}']), "were not unreadable"),
        (lambda sites, rejects: (['{"records":1}'], rejects), "sites.ndjson:1: records"),
    ],
)
def test_every_line_must_be_accounted_for(change, said, tmp_path):
    def read(sites, rejects):
        (tmp_path / "sites.ndjson").write_text("\r\n".join(sites))
        (tmp_path / "rejects.ndjson").write_text("\n".join(rejects))
        return accounted_for(feed(), tmp_path)

    whole = [one.model_dump_json() for one in perfect()], [json.dumps({"line": n}) for n in feed().damaged]
    assert read(*whole) == perfect()
    with pytest.raises(Failure, match=said):
        read(*change(*whole))


def test_seeds_differ_in_the_lookups_on_offer_and_the_source_to_trust():
    many = [drawn(seed) for seed in range(1, 26)]
    assert len({frozenset(one.terms.fees) for one in many}) == 4
    assert len({min(one.sources, key=lambda source: source.lag).id for one in many}) == 5


def test_a_job_is_stopped_by_its_processor_time_and_only_once():
    goal = instance().key.open_goal
    hurried = goal.model_copy(update={"script": goal.script | {"seconds": 1}})
    with open_stage(
        instance(), from_texts(instance().challenge.files | {"src/job.js": "for (;;);"})
    ) as stage:
        outcomes = costs.play(hurried, goal.practice.streams(), stage)
    assert all("1 seconds of processor time" in one.broke for one in outcomes)


def test_practice_is_told_what_the_job_printed_and_how_long_it_computed():
    goal, files = instance().key.open_goal, instance().solved("plain")
    with open_stage(
        instance(), from_texts(files | {"src/job.js": files["src/job.js"] + "console.error(6 * 7);"})
    ) as stage:
        [outcome] = costs.play(goal, goal.practice.streams()[:1], stage)
    assert outcome.transcript.startswith("The job printed:\n42\n")
    assert outcome.processor_seconds > 0
    assert "processor_seconds" not in outcome.model_dump()
