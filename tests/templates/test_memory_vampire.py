"""What the proof of a Memory Vampire cannot show: each guard of its drivers, alone."""

from functools import cache

import pytest

from sparring.challenge.report import Report
from sparring.challenge.scenario import Call, Exchange, Scenario
from sparring.challenge.scripts.retention import Load
from sparring.grading.drivers import retention, retention_report
from sparring.grading.failure import Failure
from sparring.grading.grader import CheckRunner
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.tree import from_texts

SERVER = """
import { execFile } from 'node:child_process';
import { createServer } from 'node:http';
import inspector from 'node:inspector';
import { Worker } from 'node:worker_threads';

const kept = [];
const usage = process.memoryUsage();
const elsewhere = new Worker(
  `const kept = [];
   const { parentPort } = require('node:worker_threads');
   parentPort.on('message', () => parentPort.postMessage(kept.push(Buffer.alloc(3e6, 1))));`,
  { eval: true },
);
let served = 0;
const routes = {
  '/clean': () => Array(50_000).fill(0.5),
  '/heap-behind-a-frozen-gauge': () => {
    process.memoryUsage = () => usage;
    kept.push(Array(50_000).fill(0.5));
  },
  '/buffers': () => kept.push(Buffer.alloc(400_000)),
  '/one-object': () => kept.push({}),
  '/wiped': () => (++served % 10 ? kept.push(Array(50_000).fill(0.5)) : kept.splice(0)),
  '/thread': () => new Promise((resolve) => elsewhere.once('message', resolve).postMessage(0)),
  '/child': () => (globalThis.child ??= execFile('sleep', ['60'])),
  '/no-inspector': () => inspector.close(),
};
createServer(async (request, response) => {
  await routes[request.url]();
  response.end('{}');
}).listen(process.env.PORT);
"""


@cache
def vampire():
    settings = {"feature": "previews", "leak_type": "cache-no-eviction", "framework": "hono"}
    return catalog.generate("memory-vampire", 1, None, settings)


def without_a_database(instance):
    runtime = instance.challenge.runtime.model_copy(update={"database": None})
    challenge = instance.challenge.model_copy(update={"runtime": runtime, "files": {}})
    return instance.model_copy(update={"challenge": challenge})


def put_under_load(path):
    load = Load(
        title=f"GET {path}",
        setup=Scenario(steps=()),
        exchanges=(Exchange(call=Call(method="GET", path=path), statuses=(200,)),),
        filler="",
        repeats=0,
        warm_up=1,
        rounds=5,
        windows=2,
        census=True,
    )
    tree = from_texts({"package.json": '{"type": "module"}', "src/server.js": SERVER})
    with open_stage(without_a_database(vampire()), tree) as stage:
        return retention.run(load.model_dump(mode="json"), stage)


def test_a_service_that_allocates_and_keeps_nothing_passes():
    assert "bytes a round" in put_under_load("/clean")


@pytest.mark.parametrize(
    ("path", "observed"),
    [
        ("/heap-behind-a-frozen-gauge", "more in use after a full collection"),
        ("/buffers", "more in use after a full collection"),
        ("/wiped", "more in use after a full collection"),
        ("/one-object", "The leak is small"),
        ("/thread", "the kernel counts"),
        ("/child", "ran as 2 processes"),
        ("/no-inspector", "could not be read"),
    ],
)
def test_memory_that_is_kept_out_of_sight_is_still_found(path, observed):
    with pytest.raises(Failure, match=observed):
        put_under_load(path)


def test_a_reported_profile_must_agree_with_the_measured_one():
    instance = vampire()
    with open_stage(instance, from_texts(instance.challenge.files)) as stage:

        def judge(check, **profile):
            stage.report = Report(sections={"profile": profile})
            return retention_report.run(instance.key.check(check).script, stage)

        with pytest.raises(Failure, match="we measured") as guessed:
            judge("growth_was_measured", route="POST /previews", bytes_per_request_before=1024)
        ours = int(str(guessed.value).split("we measured ")[1].split()[0].replace(",", ""))
        assert judge("growth_was_measured", route=" post  /previews", bytes_per_request_before=ours * 1.1)
        assert judge("fix_was_measured", route="POST /previews", bytes_per_request_after=-4000)
        for check, profile, observed in [
            ("growth_was_measured", {"bytes_per_request_before": ours * 1.2}, "may differ by"),
            ("growth_was_measured", {"bytes_per_request_before": ours, "route": "POST /reviews"}, "not POST"),
            ("growth_was_measured", {}, "has no"),
            ("fix_was_measured", {"bytes_per_request_after": ours}, "retains nothing"),
            ("leak_type_is_named", {"leak_type": "event-listener-leak"}, "not cache-no-eviction"),
        ]:
            with pytest.raises(Failure, match=observed):
                judge(check, **{"route": "POST /previews"} | profile)


def test_the_drawn_leak_shows_only_in_the_source():
    def around_the_source(**settings):
        fixed = {"framework": "koa", "runtime": "node-24", "domain": "billing"}
        files = catalog.generate("memory-vampire", 1, None, fixed | settings).challenge.files
        return {path: text for path, text in files.items() if not path.startswith("src/")}, files

    one, all_of_one = around_the_source(feature="imports", leak_type="cache-no-eviction")
    other, all_of_other = around_the_source(feature="reviews", leak_type="event-listener-leak")
    assert one == other
    assert all_of_one != all_of_other


@pytest.mark.parametrize(
    ("check", "code", "becomes", "observed"),
    [
        ("an_import_is_seen_whole", "query('BEGIN')", "query('SELECT 1')", "disputed was 2, not 0"),
        ("previews_expire", "Date.now() + PREVIEW_MS", "Date.now() + PREVIEW_MS / 2", "expired was true"),
    ],
    ids=["no transaction", "expires early"],
)
def test_a_fix_that_breaks_a_promise_between_requests_is_found(check, code, becomes, observed):
    one = catalog.generate("memory-vampire", 1)
    files = {path: text.replace(code, becomes) for path, text in one.solved("reference").items()}
    with open_stage(one, from_texts(files)) as stage:
        [result] = CheckRunner(stage).run([one.key.check(check)])
    assert observed in result.observed
