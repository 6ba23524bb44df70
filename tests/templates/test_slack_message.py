"""The Slack Message's split of the score, and the guards of the `stated` driver."""

import json
from functools import cache

import pytest

from sparring.challenge.report_file import parse_report, read_report
from sparring.grading.drivers.stated.interface import read_interface
from sparring.grading.failure import Failure
from sparring.grading.grader import WITHOUT_A_MATCH, CheckRunner
from sparring.grading.results import Grading
from sparring.grading.stage import open_stage
from sparring.library import catalog
from sparring.scoring.objective import objective
from sparring.tree import Entry, from_texts


@cache
def message(feature, kind="bare"):
    settings = {"feature": feature, "message": kind, "framework": "hono", "domain": "billing"}
    return catalog.generate("slack-message", 1, settings=settings)


def score(instance, solution):
    tree = from_texts(instance.solved(solution))
    with open_stage(instance, tree) as stage:
        stage.report = read_report(instance, tree)
        results = CheckRunner(stage).run(instance.key.checks_at(WITHOUT_A_MATCH))
    return objective(instance.key, Grading(checks=()), Grading(checks=results)).score


def result(instance, files, name):
    with open_stage(instance, from_texts(files)) as stage:
        stage.report = parse_report(files["report.yaml"].encode(), instance.challenge.sections)
        return CheckRunner(stage).run([instance.key.check(name)])[0]


def stating(text):
    return read_interface({"interface.json": Entry(text.encode())})


def test_twenty_questions_score_below_documented_assumptions():
    instance = message("undo")
    asking, deciding = instance.solved("asks-questions"), instance.solved("reference")
    assert [path for path in deciding if asking[path] != deciding[path]] == ["report.yaml"]
    assert asking["report.yaml"].count("?") == 20
    assert (score(instance, "asks-questions"), score(instance, "reference")) == (68, 100)


@pytest.mark.parametrize("feature", catalog.find("slack-message").variables["feature"])
def test_forty_points_are_for_the_deliverable_and_an_aside_settles_one_question(feature):
    bare, aside = message(feature).key, message(feature, "with-aside").key
    for key in (bare, aside):
        written = [goal.weight for goal in key.goals if goal.failure_mode == "undocumented_decisions"]
        assert sum(written) == pytest.approx(40)
    assert len(bare.goals) == len(aside.goals) + 1
    assert message(feature).challenge.sections == message("undo").challenge.sections


def test_placeholders_are_filled_in_the_path_and_the_body():
    stated = {"method": "POST", "path": "/a/{ids}?q={text}", "body": {"all": [{"of": "{ids}"}], "n": 3}}
    interface, values = stating(json.dumps(stated)), {"ids": ["x/1", "y"], "text": "a&b"}
    assert interface.path_with(values) == "/a/x%2F1,y?q=a%26b"
    assert interface.body_with(values) == {"all": [{"of": ["x/1", "y"]}], "n": 3}
    with pytest.raises(Failure, match=r"\{ids\} has no value here. This feature has \{text\}"):
        interface.path_with({"text": ""})
    forgetful = interface.without("ids")
    assert (forgetful.path, forgetful.body) == ("/a/?q={text}", {"all": [{}], "n": 3})


@pytest.mark.parametrize(
    ("text", "observed"),
    [
        ('{"method": "GET",\n "path": }', "line 2"),
        ('{"method": "FETCH", "path": "/a"}', "method: "),
        ('{"method": "GET", "path": "a"}', "path: "),
        ('{"method": "GET", "path": "/a b\\r\\n"}', "path: "),
        ('{"method": "GET", "path": "/a\\n"}', "path: "),
        ('{"method": "GET", "path": "/a", "query": {}}', "query: "),
        ("[" * 3000, "recursion limit"),
        (" " * 5000, "at most 4,000 bytes"),
    ],
    ids=range(8),
)
def test_a_malformed_interface_gets_a_located_message(text, observed):
    with pytest.raises(Failure, match=f"interface.json.*{observed}"):
        stating(text)


def test_a_missing_or_linked_interface_fails():
    with pytest.raises(Failure, match="There is no"):
        read_interface({})
    with pytest.raises(Failure, match="ordinary file"):
        read_interface({"interface.json": Entry(b"README.md", "link")})


@pytest.mark.parametrize(
    ("feature", "check", "path", "sound", "broken", "observed"),
    [
        ("export", "formulas", "src/export.js", '"\'$&"', "'$&'", "runs as a formula"),
        ("export", "format", "src/export.js", "value ?? ''", "value ?? 'undefined'", "has no note"),
        ("undo", "time_limit_minutes", "report.yaml", "43200", "60", "is “longer”"),
        ("undo", "time_limit_minutes", "report.yaml", "43200", "9" * 17, "must be from 0"),
        ("reminders", "days_ahead", "report.yaml", "choice: 7", "choice: 30", "is “less”"),
        (
            "bulk-update",
            "partial_failure",
            "src/bulk-update.js",
            "skipped.push({ id, code: 'final' })",
            "break",
            "only some of the others",
        ),
    ],
)
def test_one_slip_fails_its_check(feature, check, path, sound, broken, observed):
    instance = message(feature, "with-aside" if feature == "export" else "bare")
    files, name = instance.solved("reference"), f"{feature.replace('-', '_')}_{check}"
    assert result(instance, files, name).passed
    assert observed in result(instance, files | {path: files[path].replace(sound, broken)}, name).observed
