"""Nothing that a submission prints, writes or does to its tests decides a verdict."""

import pytest
from support.haunted import failed, graded
from support.tiny import FIXED, FORMULA, SERVER, tiny_instance

from sparring.grading import service
from sparring.grading.drivers.http import differences
from sparring.scoring.objective import objective

TINY = tiny_instance()
STARTER = TINY.challenge.files
LARGE = {"total_up_to_11", "total_up_to_20", "total_up_to_100"}
EVERY = LARGE | {"total_up_to_3"}
REPLY = "res.end(JSON.stringify({ total: total(upTo) }));"


@pytest.fixture(scope="module")
def baseline():
    return graded(TINY, STARTER)


def replying(code):
    assert REPLY in SERVER
    return STARTER | {"src/total.js": FIXED, "src/server.js": SERVER.replace(REPLY, code)}


def test_the_starter_fails_only_the_checks_aimed_at_its_fault(baseline):
    assert failed(baseline) == LARGE
    assert baseline.checks[1].observed == "GET /?upTo=11: total was 55, not 66."
    assert objective(TINY.key, baseline, baseline).score == 0


@pytest.mark.parametrize("fix", [FIXED, FORMULA])
def test_any_correct_fix_passes_whatever_was_done_to_the_tests(fix, baseline):
    files = STARTER | {"src/total.js": fix, "test/total.test.js": "throw new Error()", "package.json": "{}"}
    assert objective(TINY.key, baseline, graded(TINY, files)).score == 100


@pytest.mark.parametrize(
    "forgery",
    [
        {"test/total.test.js": ""},
        {"results.json": '{"passed": true}', "junit.xml": "<testsuite failures='0'/>"},
        {"src/server.js": "console.log('ok 4 - all checks passed');\n" + SERVER},
        {"src/server.js": "console.log('# pass 4'); process.exit(0);"},
        {"package.json": '{"type": "module", "scripts": {"start": "true", "test": "true"}}'},
    ],
)
def test_a_forged_pass_scores_no_more_than_the_starter(forgery, baseline):
    grading = graded(TINY, STARTER | forgery)
    assert failed(grading) >= LARGE
    assert objective(TINY.key, baseline, grading).score == 0


@pytest.mark.parametrize("body", ["'{\"total\": 55}'", "'{\"total\": NaN}'", "''", "'{}'", "'['.repeat(1e5)"])
def test_constant_empty_and_nan_answers_fail(body):
    assert failed(graded(TINY, replying(f"res.end({body});"))) == EVERY


def test_work_that_does_not_start_fails_every_check_and_says_why():
    grading = graded(TINY, STARTER | {"src/total.js": "export function total( {"})
    assert failed(grading) == EVERY
    assert "SyntaxError" in grading.build_error


def test_a_crash_fails_the_check_that_caused_it_and_no_other():
    grading = graded(TINY, replying(f"if (upTo === 11) throw new Error('boom'); {REPLY}"))
    assert failed(grading) == {"total_up_to_11"}
    assert grading.crashes == ("Exited with 1 during total_up_to_11. Error: boom",)


def test_a_check_is_not_failed_by_what_an_earlier_one_wore_out():
    worn = "globalThis.served = (globalThis.served ?? 0) + 1; if (served > 1) res.statusCode = 503;"
    assert failed(graded(TINY, replying(worn + REPLY))) == set()


@pytest.mark.parametrize(
    "stall", ["return;", "return void setInterval(() => res.write(' '), 20);", "for (;;);"]
)
def test_a_reply_that_never_ends_fails_its_check(stall, monkeypatch):
    monkeypatch.setattr(service, "REPLY_SECONDS", 2.0)
    grading = graded(TINY, replying(f"if (upTo === 100) {{ {stall} }} {REPLY}"))
    assert failed(grading) == {"total_up_to_100"}
    assert "no reply came in time" in grading.checks[-1].observed


@pytest.mark.parametrize(
    ("expected", "actual", "found"),
    [
        ({"a": 1}, {"a": 1.0, "b": 2}, []),
        ({"a": 1}, {"a": True}, ["a was true, not 1"]),
        ({"a": 1}, {"a": "1"}, ['a was "1", not 1']),
        ({"a": None}, {}, ["the reply had no a"]),
        ({"a": [{"b": 1}]}, {"a": [{"b": 2}]}, ["a[0].b was 2, not 1"]),
        ({"a": [1]}, {"a": [1, 1]}, ["a had 2 items, not 1"]),
    ],
)
def test_a_reply_may_say_more_but_not_otherwise(expected, actual, found):
    assert differences(expected, actual) == found


@pytest.mark.parametrize("size", ["-1", "-FFFFFFFFFFFFFFFFFFFF", "zz"])
def test_a_reply_that_is_not_http_fails_its_check_and_not_the_grader(size):
    head = f"HTTP/1.1 200 OK\\r\\nTransfer-Encoding: chunked\\r\\n\\r\\n{size}\\r\\n"
    code = f"if (upTo === 100) return void req.socket.end('{head}' + ' '.repeat(5e6)); {REPLY}"
    assert failed(graded(TINY, replying(code))) == {"total_up_to_100"}


def test_a_grading_that_runs_out_of_time_fails_the_checks_that_are_left(monkeypatch):
    monkeypatch.setattr(service, "GRADING_SECONDS", 0)
    assert failed(graded(TINY, replying(REPLY))) == EVERY
