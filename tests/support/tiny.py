"""A small real instance for testing the engine: a Node service with no dependencies and no database."""

import json

from sparring.challenge.instance import Challenge, Instance, Limits, Runtime
from sparring.challenge.key import AnswerKey, Check, Fault, Goal, Place, Solution
from sparring.challenge.scenario import Call, Exchange, Scenario

MARKER = "key-marker-7c1f9d3b"

SERVER = """\
import { createServer } from 'node:http';
import { total } from './total.js';

createServer((req, res) => {
  const upTo = Number(new URL(req.url, 'http://localhost').searchParams.get('upTo'));
  res.end(JSON.stringify({ total: total(upTo) }));
}).listen(process.env.PORT ?? 3000);
"""
TOTAL = """\
export function total(upTo) {
  let sum = 0;
  for (let n = 1; n <= Math.min(upTo, 10); n += 1) sum += n;
  return sum;
}
"""
FIXED = TOTAL.replace("Math.min(upTo, 10)", "upTo")
FORMULA = "export function total(upTo) {\n  return (upTo * (upTo + 1)) / 2;\n}\n"
TEST = """\
import assert from 'node:assert/strict';
import { test } from 'node:test';

test('adds the numbers up to %d', async () => {
  const reply = await fetch(`${process.env.BASE_URL}/?upTo=%d`);
  assert.equal((await reply.json()).total, %d);
});
"""
WITH_SERVICE = """\
#!/bin/bash
PORT=3100 node src/server.js & service=$!
until (: </dev/tcp/127.0.0.1/3100) 2>/dev/null; do kill -0 $service || exit 1; sleep 0.02; done
BASE_URL=http://127.0.0.1:3100 "$@"; status=$?
kill $service
exit $status
"""
REPORT = """\
findings:
  - {file: src/total.js, lines: [3, 3], kind: off-by-one, severity: high, why: The loop stops at 10.}
"""


def visible_test(up_to):
    return TEST % (up_to, up_to, up_to * (up_to + 1) // 2)


def check(up_to, **fields):
    call = Call(method="GET", path=f"/?upTo={up_to}")
    step = Exchange(call=call, statuses=(200,), reply={"total": up_to * (up_to + 1) // 2})
    return Check(
        name=f"total_up_to_{up_to}",
        group="static",
        severity="high",
        tests=f"The total of the numbers up to {up_to}.",
        danger="Large orders are undercharged.",
        advice="Add every number up to the limit.",
        driver="http",
        script=Scenario(steps=(step,)).model_dump(mode="json"),
        **fields,
    )


def tiny_instance(seed=1, minutes=5, submissions=3, more_files=0):
    scripts = {"test": "with-service node --test test/*.test.js"}
    challenge = Challenge(
        title="The Short Sum",
        category="debugging-and-diagnosis",
        format="standard",
        tier=1,
        limits=Limits(minutes=minutes, submissions=submissions),
        files={
            "BRIEFING.md": "# Totals are too low\n\nLarge orders come to 55. Put it right, then `submit`.\n"
            f"You have {minutes:g} minutes.\n",
            "package.json": json.dumps({"name": "tiny", "type": "module", "scripts": scripts}) + "\n",
            "src/server.js": SERVER,
            "src/total.js": TOTAL,
            "test/total.test.js": visible_test(4),
            **{
                f"src/other-{number}.js": f"export const id = {number};\n{FIXED}"
                for number in range(more_files)
            },
        },
        runtime=Runtime(
            parts=("node",), start=("node", "src/server.js"), tools={"with-service": WITH_SERVICE}
        ),
    )
    done = {"test/large.test.js": visible_test(30), "report.yaml": REPORT}
    partial = {"src/total.js": TOTAL.replace("10", "12")}
    place = Place(file="src/total.js", start=3, end=3, symbol="total", scope_start=1, scope_end=5)
    key = AnswerKey(
        template="short-sum",
        version="1.0",
        seed=seed,
        variables={},
        failure_modes=("surface_debugging",),
        marker=MARKER,
        goals=(Goal(id="cap", title="Totals include every number", weight=100),),
        checks=(check(3, ordinary=True), *(check(up_to, goal="cap") for up_to in (11, 20, 100))),
        solutions=(
            Solution(
                name="reference", verdict="correct", description=MARKER, files={"src/total.js": FIXED} | done
            ),
            Solution(
                name="alternate", verdict="correct", description="A formula", files={"src/total.js": FORMULA}
            ),
            Solution(
                name="standard", verdict="correct", description="The fix", files={"src/total.js": FIXED}
            ),
            Solution(
                name="naive", verdict="partial", fails=("cap",), description="A higher cap", files=partial
            ),
            Solution(
                name="only-cap", verdict="incomplete", fails=("cap",), description="No change", files={}
            ),
        ),
        faults=(
            Fault(
                id="cap",
                layer="reported",
                title="The loop stops at 10",
                kinds=("off-by-one",),
                severity="high",
                places=(place,),
                root_cause="The loop is capped at 10.",
                fix="Remove the cap.",
                prevention="Test beyond the usual sizes.",
                known_fixes=(),
                failure_mode="surface_debugging",
                put_back="only-cap",
            ),
        ),
    )
    return Instance(challenge=challenge, key=key)
