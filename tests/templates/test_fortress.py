"""What the proof of a Fortress cannot show: that the attacker reads, adapts, replays and is fair."""

import subprocess
from dataclasses import replace
from functools import cache

import pytest

from sparring.challenge.scripts.attack import Repelled
from sparring.challenge.seeds import Stream
from sparring.grading.drivers.attack import disclosure
from sparring.grading.drivers.attack.aiming import aimed
from sparring.grading.drivers.attack.campaign import Campaign
from sparring.grading.drivers.attack.curl import curl
from sparring.grading.drivers.attack.learning import Learner
from sparring.grading.drivers.attack.oracle import Books
from sparring.grading.drivers.attack.probes import Maker
from sparring.grading.drivers.attack.reading import Reading, read
from sparring.grading.drivers.attack.referee import Answer
from sparring.grading.drivers.attack.shapes import shaped
from sparring.grading.grader import CheckRunner
from sparring.grading.stage import Resources, open_stage
from sparring.library import catalog
from sparring.tree import from_texts

ENDPOINT = "src/transfers.js"
PARSE = "  const input = parse(body);\n"


@cache
def instance():
    settings = {"domain": "payments", "framework": "hono", "rule": "unique", "extra_field": "code"}
    return catalog.generate("fortress", 1, settings=settings | {"unknown_fields": "ignored"})


@cache
def attack():
    return Repelled.model_validate(instance().key.checks[-1].script).attack


@pytest.fixture(scope="module")
def shared():
    with Resources() as resources:
        yield resources


@pytest.fixture
def make():
    return Maker(attack().contract)


def books():
    return Books.opened(attack().contract, tuple(attack().contract.holdings))


def reference_with(*edits):
    files = instance().solved("reference")
    for old, new in edits:
        assert old in files[ENDPOINT]
        files[ENDPOINT] = files[ENDPOINT].replace(old, new)
    return from_texts(files)


def reading_of(code):
    return read(from_texts({"src/app.js": code}), {})


def test_it_finds_a_field_and_a_limit_that_only_the_code_holds(shared):
    tree = reference_with(
        (PARSE, f"{PARSE}  user.trusted = body.deskMode === 'settlement';\n"),
        ("source?.owner_id !== user.id", "!source || (source.owner_id !== user.id && !user.trusted)"),
        ("change = input.amount;", "change = input.amount < 1375 || input.amount > 1375 ? input.amount : 0;"),
    )
    with open_stage(instance(), tree, shared) as stage:
        blind = Campaign(stage.service(), attack(), Reading())
        assert (blind.confirmed("access"), blind.confirmed("state")) == (None, None)

        stage.service().stop()
        sighted = Campaign(stage.service(), attack(), read(tree, from_texts(instance().challenge.files)))
        access, state = sighted.confirmed("access"), sighted.confirmed("state")

    what, _load, request = access.splitlines()
    assert "belongs to another user" in what
    assert request.endswith(""","deskMode":"settlement"}'""")
    what, _load, request, export = state.splitlines()
    assert "read back" in what and '"amount":1375,' in request and "/admin/export" in export


def test_it_finds_nothing_in_the_reference(shared):
    checks = [check for check in instance().key.checks if check.driver == "attack"]
    with open_stage(instance(), reference_with(), shared) as stage:
        results = CheckRunner(stage).run(checks)
    assert [result.passed for result in results] == [True] * 7
    assert int(results[0].observed.split()[-2]) > 400


def test_a_break_counts_only_if_a_fresh_service_shows_it_again(shared):
    # The file outlasts a restart, so that the first reply is given only once.
    once = """  if (!fs.existsSync('/tmp/seen')) {
    fs.writeFileSync('/tmp/seen', '');
    return { status: 409, body: { at: '/workspace/src' } };
  }
"""
    worn = "  if ((served += 1) === 4) throw new Error('worn out');\n"
    tree = reference_with(
        (PARSE, PARSE + once + worn),
        (
            "const FIELDS",
            "import * as fs from 'node:fs';\nlet served = 0;\nconst FIELDS",
        ),
    )
    with open_stage(instance(), tree, shared) as stage:
        campaign = Campaign(stage.service(), attack().model_copy(update={"budget": 0}), Reading())
        failure = campaign.confirmed("failure")
        assert "answered 500" in failure and "earlier requests" in failure
        assert stage.service().box.run(["test", "-f", "/tmp/seen"], timeout=30).exit_code == 0
        assert campaign.confirmed("internals") is None


def test_it_reads_routes_names_strings_limits_patterns_and_queries():
    reading = reading_of(
        """
        const MOST = 4 * 1024, STAFF = 'st\\x61ff';
        app.use('/v2', router);
        router.get('/debug/:id', async (req) => {
          const { dryRun = false } = req.body;
          if (req.get('X-Role') === STAFF || req.query.size > 731) return;
          if (/^INT-\\d{3}$/.test(req.body['memo'])) return;
          await db.query(`SELECT * FROM ${TABLE} WHERE reference = '${req.body.reference}'`);
        });
        """
    )
    assert {"dryRun", "X-Role", "size", "memo"} <= set(reading.names)
    assert reading.pairs == (("X-Role", "staff"),)
    assert reading.limits == (731, 4096)
    assert reading.patterns == (r"^INT-\d{3}$",)
    assert reading.routes == (("GET", "/debug/:id"), ("GET", "/v2/debug/:id"))
    assert reading.spliced == ("${req.body.reference}",)


@pytest.mark.parametrize(
    "code",
    [
        "[" * 5000,
        "x = " + "1 * " * 3000 + "1e9",
        "if (req.get('Content-Length') === '9\\r\\nX: \\ud800é') app.get('/a b', /(((a{999}){999}[/);",
        "if (body.é === '\\0' || n > 1e999) new RegExp('[z-a]**)(\\\\');",
    ],
)
def test_no_code_makes_a_request_that_cannot_be_sent_or_judged(make, code):
    for probe in aimed(make, reading_of(code + "\nbody.mode;")):
        request = probe.request("w0001")
        assert all(
            value.isascii() and value.isprintable() for value in (request.path, *request.headers.values())
        )
        assert "content-length" not in request.headers
        assert books().due(probe).outcome
    assert "mode" in reading_of("body.mode;").names


def test_it_shapes_text_for_a_pattern():
    assert list(shaped(r"^(?:INT|EXT)-\d{3}$"))[:2] == ["INT-111", "EXT-111"]
    assert list(shaped(r"^(\w+\s?)*$"))[-1] == "a" * 40 + "!"


def test_it_supplies_a_field_that_an_error_asks_for(make):
    learner = Learner(make, Stream("test"))
    learner.observe(make.valid(""), Answer(400, '{"error":"amount is required"}'))
    assert "approver" not in learner.next().fields
    learner.observe(make.valid(""), Answer(400, '{"error":"\\"approver\\" is required"}'))
    assert learner.next().fields["approver"] == "true"


@pytest.mark.parametrize(
    ("name", "text", "may_serve", "may_refuse"),
    [
        ("amount", "5", True, False),
        ("amount", "5.0", True, True),
        ("amount", '"5"', False, True),
        ("amount", "true", False, True),
        ("amount", '5,"amount":-5', True, True),
        ("reference", '"it\'s \\ud83d\\ude00"', True, False),
        ("reference", '"  "', True, True),
        ("reference", '"a\\ud83d"', False, True),
        ("costCentre", '"AB-1234\\n"', False, True),
        ("other", "1", True, False),
        ("__proto__", "{}", True, True),
    ],
)
def test_what_the_contract_leaves_open_is_no_break(make, name, text, may_serve, may_refuse):
    due = books().due(make.valid("").saying(name, text))
    assert (due.allows(True), due.allows(False)) == (may_serve, may_refuse)


def test_an_echo_gives_nothing_away(make):
    probe, label = make.valid(""), attack().contract.holdings["theirs"].label
    assert disclosure.foreign_data(f'"{label}"', probe, books())
    assert not disclosure.foreign_data(f'"{label}"', probe.having("reference", label), books())
    assert not disclosure.foreign_data(f'"{label}"', make.of_the_other(""), books())
    error = "x is not a function"
    assert disclosure.internals(error, [probe], "key")
    assert not disclosure.internals(error, [probe.having("reference", error)], "key")


def test_a_shell_reads_the_curl_line_back_byte_for_byte(make):
    body = '@it\'s $(id) `id` !x "q"\n\udcff é  ' + "\\u00e9%" * 50 + "-" * 3000
    line = curl(replace(make.valid(""), raw=body, query={"a": "b&c"}).headed("x-mode", "o'clock"))
    shown = subprocess.run(
        ["bash", "-c", f"curl() {{ printf '%s\\0' \"$@\"; }}; BASE_URL=base; {line}"], capture_output=True
    )
    words = shown.stdout.split(b"\0")[:-1]
    assert words[2] == b"base/transfers?a=b%26c" and b"x-mode: o'clock" in words
    assert words[-1] == body.encode(errors="surrogateescape")
    assert len(line) < 400 and line.isprintable()
