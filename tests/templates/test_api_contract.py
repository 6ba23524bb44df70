"""The API Contract's documents, and the guards of the `conformance` driver."""

import json
from functools import cache

import pytest
import yaml
from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator

from sparring.challenge.report_file import parse_report
from sparring.grading.client import Reply
from sparring.grading.decisions import agreed
from sparring.grading.drivers.conformance.document import Document
from sparring.grading.failure import Failure
from sparring.grading.grader import CheckRunner
from sparring.grading.stage import open_stage
from sparring.grading.tenants import Answer
from sparring.library import catalog
from sparring.library.templates.api_contract.contract import kinds
from sparring.tree import from_texts

VALIDATORS = {"3.0": OpenAPIV30SpecValidator, "3.1": OpenAPIV31SpecValidator}
PAYOUT = {
    "id": "0b0e8a3c-5f0d-4c56-9a53-1f6f0e6f7a11",
    "merchantId": "7c1d2a44-90be-4f0e-8a53-2e7f0e6f7a22",
    "name": "north",
    "reference": "ext-1",
    "amount": 1,
    "note": None,
    "status": "pending",
    "createdAt": "2026-01-05T12:00:00.000Z",
}


@cache
def contract(seed=1, **settings):
    return catalog.generate("api-contract", seed, settings={"domain": "payments"} | settings)


def gaps(instance):
    return [check.script["probe"] for check in instance.key.checks if check.name.startswith("decides_")]


def results(instance, files, names, report=None):
    with open_stage(instance, from_texts(files)) as stage:
        stage.report = parse_report((report or files["report.yaml"]).encode(), instance.challenge.sections)
        return CheckRunner(stage).run([instance.key.check(name) for name in names])


@pytest.mark.parametrize("version", VALIDATORS)
@pytest.mark.parametrize(("seed", "kind"), list(enumerate(kinds())))
def test_the_document_is_valid(version, seed, kind):
    text = contract(seed, openapi_version=version, ambiguity_type=kind).challenge.files["openapi.yaml"]
    VALIDATORS[version](yaml.safe_load(text)).validate()


@pytest.mark.parametrize(("version", "other"), [("3.0", "3.1"), ("3.1", "3.0")])
def test_its_schemas_are_not_valid_in_the_other_dialect(version, other):
    document = yaml.safe_load(contract(openapi_version=version).challenge.files["openapi.yaml"])
    document["info"].pop("summary", None)
    assert not VALIDATORS[other](document | {"openapi": f"{other}.0"}).is_valid()


@pytest.mark.parametrize("count", ["3", "4", "5"])
def test_the_gaps_are_as_the_variables_say_and_the_briefing_does_not_tell_which(count):
    one, other = (
        contract(seed, ambiguity_count=count, ambiguity_type="unclear_auth_scope") for seed in (1, 2)
    )
    assert len(gaps(one)) == int(count)
    assert len(set(gaps(one)) & set(kinds()["unclear_auth_scope"])) == 2
    assert gaps(one) != gaps(other)
    assert one.challenge.sections == other.challenge.sections
    assert len({each.challenge.briefing.partition("## How this")[2] for each in (one, other)}) == 1


@pytest.mark.parametrize("version", VALIDATORS)
def test_replies_are_held_to_the_schema(version):
    document = Document(contract(openapi_version=version).challenge.files["openapi.yaml"])

    def check(body, status=200, media_type="application/json; charset=utf-8"):
        reply = Reply(status, [("Content-Type", media_type)], json.dumps(body).encode())
        document.check(Answer("GET it", reply), "GET", "/payouts/{id}")

    check(PAYOUT)
    for field, value in {"name": None, "amount": 0, "id": "7", "createdAt": "today", "note": 3}.items():
        with pytest.raises(Failure, match=rf"breaks its schema at \$\.{field}"):
            check(PAYOUT | {field: value})
    with pytest.raises(Failure, match="does not list"):
        check(PAYOUT, status=202)
    with pytest.raises(Failure, match="content type"):
        check(PAYOUT, media_type="text/plain")


def test_an_answer_must_fit_every_operation():
    assert agreed({"one": ["a", "b"], "two": ["b"]}) == {"b"}
    with pytest.raises(Failure, match="a for one; b for two"):
        agreed({"one": ["a"], "two": ["b"]})


@pytest.mark.parametrize(
    ("topic", "kind", "sound", "indefensible", "observed"),
    [
        (
            "delete_scope",
            "unclear_auth_scope",
            "'write');\n    const row",
            "'read');\n    const row",
            "not 403",
        ),
        ("delete_with_dependents", "missing_edge_case_behavior", "beforeDelete?.(row);", "", "be fetched"),
    ],
)
def test_an_indefensible_choice_fails_whatever_is_declared(topic, kind, sound, indefensible, observed):
    drawn = (contract(seed, ambiguity_type=kind, framework="hono") for seed in range(20))
    instance = next(one for one in drawn if topic in gaps(one))
    files, names = instance.solved("reference"), [f"decides_{topic}"]
    assert results(instance, files, names)[0].passed
    files["src/resource.js"] = files["src/resource.js"].replace(sound, indefensible)
    [result] = results(instance, files, names)
    assert not result.passed and not result.credit and observed in result.observed


def test_a_decision_needs_a_reason_and_needless_ones_dilute_it():
    instance = contract(ambiguity_count="3", framework="hono")
    files, names = instance.solved("declares-everything"), [f"decides_{gap}" for gap in gaps(instance)]
    report = yaml.safe_load(files["report.yaml"])
    report["decisions"][gaps(instance)[0]]["why"] = " "
    assert [one.credit for one in results(instance, files, names, yaml.dump(report))] == [0, 0.25, 0.25]
