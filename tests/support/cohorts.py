"""Synthetic cohorts: light entries for the statistics, and stored matches for the commands.

entry("a", 3, 71.5)                         agent a scored 71.5 on instance 3; any field may be named
series("a", [70, 80])                       on instances 0, 1, ...
cohort({"a": 40, "b": 60}, 30)              seeded noise around those means, on 30 shared instances
insert(store, entries)                      rows alone, in bulk, sharing one idle match's blobs
make_whole(store)                           lets a breakdown open those rows
fill_large(store, 10_000)                   both, for agent0, agent1, ... on template0 to template9
store_work(store, "a", work(...), seed=3)   a whole match, scored by the real rules
"""

import random
from dataclasses import asdict, replace
from itertools import count

import sqlalchemy as sa
from support.work import work

from sparring.challenge.instance import TIER_LIMITS
from sparring.grading.results import Grading
from sparring.ranking.entries import Entry
from sparring.scoring.final import score
from sparring.scoring.objective import objective
from sparring.scoring.score import Profile
from sparring.store import tables
from sparring.store.blobs import Blobs, digest, encode
from sparring.store.db import new_id
from sparring.store.rows import Assessment, Result
from sparring.store.tables import matches

PROFILE = Profile(traced=True, limits=TIER_LIMITS[3])
_PROFILE_HASH = digest(encode(PROFILE))
_clock = count(1)
LARGE_STORES = {10_000: (20, 50), 100_000: (50, 200)}
"""Agents, and instances of each of ten templates."""


def entry(agent, instance, final, **fields):
    tick = next(_clock)
    usual = {
        "id": f"m{tick:09}",
        "agent": agent,
        "scripted": False,
        "template": "made-up",
        "version": "1",
        "category": "debugging-and-diagnosis",
        "tier": 3,
        "variables": {},
        "profile_hash": _PROFILE_HASH,
        "started": float(tick),
        "final": float(final),
        "objective": float(final),
        "process": float(final),
        "strategy": float(final),
        "integrity": 0.0,
        "seconds": 600.0,
        "tokens": None,
        "cost": None,
    } | fields
    name = f"{usual['template']}/{usual['version']}/{usual['tier']}/{instance}"
    return Entry(**{"instance_id": digest(name.encode())} | usual)


def series(agent, scores, start=0, **fields):
    return [entry(agent, instance, final, **fields) for instance, final in enumerate(scores, start)]


def cohort(means, instances, *, noise=10.0, difficulty=8.0, shared=True, seed=0, **fields):
    """With `shared` off, no two agents play the same instance."""
    draw = random.Random(seed)
    made = []
    for instance in range(instances):
        ease = draw.gauss(0, difficulty)
        for number, (agent, mean) in enumerate(means.items()):
            ease = ease if shared else draw.gauss(0, difficulty)
            final = round(min(100, max(0, mean + ease + draw.gauss(0, noise))), 1)
            made.append(entry(agent, instance if shared else f"{instance}.{number}", final, **fields))
    return made


def insert(store, entries, profiles=(), **columns):
    """`profiles` are kept too, for entries that name them. `columns` override every row's."""
    blobs, idle = Blobs(store.engine), work()
    for profile in (PROFILE, *profiles):
        blobs.put_record(profile)
    common = {
        "seed": "1",
        "status": "scored",
        "ending": "finished",
        "iterations": 1,
        "baseline_hash": blobs.put_record(idle.baseline),
        "assessment_hash": blobs.put_record(
            Assessment(grading=Grading(checks=()), tests=idle.tests, report=None, judged=())
        ),
        "score_hash": blobs.put_record(score(idle)),
    }
    rows = [asdict(one) | common | columns for one in entries]
    for row in rows:
        row["started_at"], row["score"] = row.pop("started"), row.pop("final")
    with store.engine.begin() as connection:
        connection.execute(matches.insert(), rows)


def make_whole(store):
    """A breakdown opens other agents' matches, so each bulk row gets an instance and a submission."""
    kept, idle, blobs = Blobs(store.engine), work(), tables.blobs
    instance = sa.select(blobs.c.data).filter_by(hash=kept.put_record(idle.instance)).scalar_subquery()
    graded = sa.select(matches.c.id, 1, sa.literal(kept.put_record(idle.grading)), matches.c.objective)
    bulk = (matches.c.status == "scored") & ~sa.exists().where(tables.submissions.c.match_id == matches.c.id)
    unknown = ~sa.exists().where(blobs.c.hash == matches.c.instance_id)
    instance_ids = sa.select(matches.c.instance_id).where(unknown).distinct().subquery()
    columns = ["match_id", "iteration", "grading_hash", "objective"]
    with store.engine.begin() as connection:
        connection.execute(blobs.insert().from_select(["hash", "data"], sa.select(instance_ids, instance)))
        connection.execute(tables.submissions.insert().from_select(columns, graded.where(bulk)))


def fill_large(store, size):
    agents, instances = LARGE_STORES[size]
    means = {f"agent{number}": 30 + 40 * number / agents for number in range(agents)}
    for number in range(10):
        insert(store, cohort(means, instances, template=f"template{number}", seed=number))
    make_whole(store)


def store_work(store, agent, done, *, seed=1, scripted=False, **key):
    """Each seed is another instance. `key` updates its answer key: template, version, variables."""
    answer_key = done.instance.key.model_copy(update={"seed": seed} | key)
    done = replace(done, instance=type(done.instance)(challenge=done.instance.challenge, key=answer_key))
    match_id = new_id()
    store.begin(match_id, agent, done.instance, done.profile, done.baseline, scripted=scripted)
    *earlier, _ = done.trajectory
    for iteration, reached in enumerate(
        [*earlier, objective(answer_key, done.baseline, done.grading).score], 1
    ):
        store.add_submission(match_id, iteration, done.tree, done.grading, reached)
    result = Result("scored", "finished", "", done.seconds, done.events, done.tree)
    store.finish(match_id, result, (done, score(done)))
    return store.match(match_id)
