"""The Integration: the checks that no decoy of the proof fails, and the drivers' guards."""

from functools import cache

import pytest

from sparring.challenge.scripts.delivery import Outcome
from sparring.grading.drivers.delivery import rig
from sparring.grading.drivers.delivery.downstream import Ledger
from sparring.grading.drivers.delivery.verdict import of_dead_letters, of_ledger
from sparring.grading.grader import CheckRunner
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.tree import from_texts

SETTINGS = {"framework": "hono", "ordering": "any-order", "failure_style": "throttling"}
PLAIN = "plain_events_are_applied"

# Speaks to Redis by hand, since the client library takes far longer to load than these workers run.
RAW_WORKER = """
import { connect } from 'node:net';
import { config } from './config.js';
const { stream, group } = config.broker;
const broker = connect(config.db.socket).resume();
broker.write(`SELECT ${config.db.name}\\r\\n`);
"""
JOINS = "broker.write(`XGROUP CREATE ${stream} ${group} 0 MKSTREAM\\r\\n`);\n"


@cache
def instance():
    return catalog.generate("integration", 1, settings=SETTINGS)


def result(files, name):
    with open_stage(instance(), from_texts(files)) as stage:
        return CheckRunner(stage).run([instance().key.check(name)])[0]


def complaints(effects=(), writes=(), **due):
    ledger = Ledger(effects=effects, writes=writes, held=0)
    return [one.final for one in of_ledger(Outcome(subject="s", effects=due.pop("due", ()), **due), ledger)]


@pytest.mark.parametrize(
    ("order", "effects", "expected"),
    [
        ("exact", (1, 2, 3), []),
        ("exact", (1, 2), [False]),
        ("exact", (1, 3, 2), [True]),
        ("any", (3, 1, 2), []),
        ("any", (3, 1), [False]),
        ("any", (3, 1, 2, 1), [True]),
        ("latest", (3,), []),
        ("latest", (1, 2), [False]),
        ("latest", (3, 2), [True]),
        ("latest", (1, 3, 3), [True]),
    ],
)
def test_effects_are_right_or_still_to_come_or_wrong_for_good(order, effects, expected):
    assert complaints(effects, due=(1, 2, 3), order=order) == expected


@pytest.mark.parametrize(
    ("writes", "expected"), [((0, 100, 300), []), ((0, 5000, 5200), []), ((0, 100, 200), [True])]
)
def test_a_pause_may_be_long_but_not_short(writes, expected):
    assert complaints(writes=writes, pauses=(100, 200)) == expected


def test_a_dead_letter_is_the_original_and_comes_once():
    due = {"event": '{"id": 1}', "reason": "refused"}
    assert not list(of_dead_letters([due], [due | {"at": "noon"}]))
    for letters in ([], [due, due], [due | {"event": '{"id":1}'}], [due | {"reason": "exhausted"}]):
        assert list(of_dead_letters([due], letters))


@pytest.mark.parametrize(
    ("name", "observed"),
    [
        ("record_and_event_appear_together", "but no event. A kill at that moment"),
        ("pauses_double", "where at least"),
        ("retry_after_is_honoured", "was not due"),
    ],
)
def test_the_standard_solution_is_told_what_it_did(name, observed):
    outcome = result(instance().solved("standard"), name)
    assert not outcome.passed
    assert observed in outcome.observed


@pytest.mark.parametrize(
    ("code", "observed"),
    [
        ("throw new Error('no idea');", "The worker exited with 1. Error: no idea"),
        (JOINS, "published afterwards, was never applied"),
        ("broker.write(`SET ${stream} text\\r\\n`);", "The broker could no longer be used"),
    ],
)
def test_a_worker_that_crashes_idles_or_spoils_the_stream_gets_a_verdict(code, observed, monkeypatch):
    started = rig.Rig.start

    def impatient_once_started(self, broker):
        started(self, broker)
        monkeypatch.setattr(rig, "PATIENCE_SECONDS", 0.2)

    monkeypatch.setattr(rig.Rig, "start", impatient_once_started)
    outcome = result(instance().challenge.files | {"src/worker.js": RAW_WORKER + code}, PLAIN)
    assert not outcome.passed
    assert observed in outcome.observed


def test_a_worker_reaches_the_downstream_but_neither_its_controls_nor_an_edited_copy():
    worker = """
    const status = (url) => fetch(url, { method: 'GET' }).then((reply) => reply.status, () => 'closed');
    const api = await status('http://127.0.0.1:4000/ledger/one');
    throw new Error(`api ${api}, controls ${await status('http://127.0.0.1:4001/ledger/one')}`);
    """
    edits = {"src/worker.js": worker, "downstream/server.js": "process.exit(1);\n"}
    assert "api 404, controls closed" in result(instance().challenge.files | edits, PLAIN).observed
