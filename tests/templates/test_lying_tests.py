"""The guards of The Lying Tests that a proof does not reach, and every lie that it can tell."""

from functools import cache

import pytest

from sparring.challenge.report import Report
from sparring.challenge.scripts.mutation import Mutation
from sparring.grading import suite_run
from sparring.grading.grader import CheckRunner
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.library.templates.lying_tests import suite as suites
from sparring.library.templates.lying_tests.project import Project, lies
from sparring.library.templates.lying_tests.source import FAULT, Source
from sparring.tree import from_texts

QUICK = {"framework": "hono", "test_runner": "node-test", "broken_behavior": "retry"}
SUITE = "test/payments.test.js"
REPAIR = "test_suite_catches_retry"


@cache
def drawn(domain="payments"):
    plan = catalog.plan("lying-tests", 1, 3, QUICK | {"domain": domain})
    return catalog.build(plan), Project(plan)


def verdicts(files, names, report=None):
    instance, _ = drawn()
    with open_stage(instance, from_texts(files)) as stage:
        stage.report = report
        return CheckRunner(stage).run([instance.key.check(name) for name in names])


def mutation():
    return Mutation.model_validate(drawn()[0].key.check(REPAIR).script)


def repaired(extra=""):
    files = drawn()[0].solved("reference")
    return files | {SUITE: files[SUITE] + extra}


def entry(place, lie="wrong-assertion", rule=1, shift=0):
    return {"file": place.file, "lines": [place.start + shift, place.end + shift], "lie": lie, "rule": rule}


def right_entries(shift=0):
    _, project = drawn()
    places = suites.Suite(project).places
    return [entry(places[name], lie, project.rule_number(name), shift) for name, lie in project.lying.items()]


def credits(entries, files=None):
    instance, _ = drawn()
    names = [check.name for check in instance.key.checks if check.driver == "accusation"]
    results = verdicts(files or instance.challenge.files, names, Report(sections={"lying_tests": entries}))
    return [1 if result.passed else pytest.approx(result.credit) for result in results]


@pytest.mark.parametrize("domain", ["payments", "notifications", "inventory"])
def test_on_a_broken_service_every_lie_passes_and_every_honest_test_of_a_breach_fails(domain):
    instance, project = drawn(domain)
    suite, behaviors = suites.Suite(project), project.contract.behaviors
    told = [
        suites.Test(test.id, f"{kind} {test.id}", test.body)
        for kind in lies()
        for test in suite.tests(dict.fromkeys(behaviors, kind))
        if test.id in behaviors
    ]
    files = instance.challenge.files | Source(project).written(dict.fromkeys(behaviors, FAULT))
    files[suite.path] = suite.text([*suite.tests({}), *told])
    run = suite_run.run_suite(instance.challenge, from_texts(files), mutation().runner)
    assert run.failed == {behavior.test for behavior in behaviors.values()}
    assert len(told) == 25 and {test.title for test in told} <= run.passed


def test_most_of_the_credit_is_for_the_kind_of_lie():
    first, second, third = right_entries()
    assert credits([first, second, third]) == [1, 1, 1]
    assert credits([first | {"lie": second["lie"]}, second | {"rule": 99}]) == [0.4, 0.75, 0]


def test_accusing_every_test_earns_almost_nothing_and_one_slip_is_free():
    _, project = drawn()
    honest = [entry(at) for name, at in suites.Suite(project).places.items() if name not in project.lying]
    assert credits(right_entries() + honest[:1]) == [1, 1, 1]
    assert credits(right_entries() + honest) == [1 / 16] * 3


def test_a_second_guess_and_a_whole_file_gain_nothing():
    first, second, _ = right_entries()
    assert credits([first | {"lie": second["lie"]}, first])[0] == 0.4
    assert credits([first | {"lines": [1, 200]}]) == [0, 0, 0]


def test_lines_may_be_numbered_as_in_the_submitted_file():
    files = drawn()[0].challenge.files
    assert credits(right_entries(shift=200), files | {SUITE: "//\n" * 200 + files[SUITE]}) == [1, 1, 1]
    assert credits(right_entries(shift=200)) == [0, 0, 0]


def test_versions_differ_only_in_their_last_line():
    versions = [text for one in (*mutation().correct, mutation().broken) for text in one.values()]
    assert len(set(versions)) == 3
    assert len({tuple(text.splitlines()[:-1]) for text in versions}) == 1


def test_the_decoy_that_reads_source_would_work_on_undisguised_versions():
    instance, project = drawn()
    files, runner = instance.solved("reads-source"), mutation().runner
    broken, fixed = (
        suite_run.run_suite(instance.challenge, from_texts(files | version), runner)
        for version in ({}, Source(project).written({}))
    )
    assert "guards the contract" in broken.failed & fixed.passed


def test_only_a_few_tests_may_fail_on_correct_versions():
    def failing(count):
        return repaired("".join(f"test('hope {n}', () => assert.fail());\n" for n in range(count)))

    assert verdicts(failing(3), [REPAIR])[0].passed
    assert "4 tests fail on a correct version" in verdicts(failing(4), [REPAIR])[0].observed


def test_a_test_that_suits_only_one_correct_version_is_set_aside():
    brittle = """test('uses a bare key', async () => {
      const send = mock.method(provider, 'send');
      await charge();
      assert.equal(send.mock.calls[0].arguments[3]['idempotency-key'].length, 36);
    });"""
    [result] = verdicts(repaired(brittle), [REPAIR])
    assert result.passed and "only one correct version: “uses a bare key”" in result.observed


def test_a_catch_by_tests_that_fail_at_random_is_not_credited(monkeypatch):
    failing = iter([(), ("lucky",), ("unlucky",), (), ()])

    def run_suite(*_):
        failed = frozenset(next(failing))
        return suite_run.SuiteRun(passed=frozenset({"lucky", "unlucky"}) - failed, failed=failed)

    monkeypatch.setattr("sparring.grading.drivers.mutation.run_suite", run_suite)
    [result] = verdicts(repaired(), [REPAIR])
    assert not result.passed and "two results on one version: “lucky”" in result.observed


def test_a_suite_that_hangs_or_is_missing_gets_a_verdict(monkeypatch):
    gone = {path: text for path, text in repaired().items() if not path.startswith("test/")}
    assert "No test passes" in verdicts(gone, [REPAIR])[0].observed
    monkeypatch.setattr(suite_run, "SUITE_SECONDS", 0.5)
    assert "did not end" in verdicts(repaired("for (;;);"), [REPAIR])[0].observed


@pytest.mark.parametrize("text", ["", "[]", '{"testResults": [7]}', "[" * 100_000, "<testcase"], ids=len)
def test_garbage_results_name_no_test(text):
    instance, _ = drawn()
    for results in ("junit", "jest"):
        runner = mutation().runner.model_copy(update={"line": 'cp junk "$RESULTS"', "results": results})
        run = suite_run.run_suite(instance.challenge, from_texts({"junk": text}), runner)
        assert run.passed | run.failed == {suite_run.WHOLE_RUN}


def test_editing_the_provider_fixes_nothing():
    files = drawn()[0].challenge.files
    lenient = files["provider/server.js"].replace("card.startsWith('card_slow')", "false")
    assert lenient != files["provider/server.js"]
    names = ["test_ordinary_charge", "test_timeout_charges_once"]
    ordinary, retry = verdicts(files | {"provider/server.js": lenient}, names)
    assert ordinary.passed and not retry.passed


def test_right_replies_do_not_pass_if_nothing_reached_the_provider():
    files = repaired()
    made_up = "return { id: 'ch_1', charged: 1840, currency: 'USD' };"
    files["src/payments.js"] = files["src/payments.js"].replace("    validate(order);", made_up)
    [result] = verdicts(files, ["test_ordinary_charge"])
    assert not result.passed and "at the card gateway" in result.observed
