import json

import pytest
from support import kept, priced
from support.haunted import QUICK
from support.matches import spar, spar_json

from sparring import tree

priced_driver = priced.priced_driver

INSTANCE = ["--seed", "5", "--tier", "0", *(f"--set={name}={value}" for name, value in QUICK.items())]


def test_templates_have_the_documented_keys():
    [found] = [template for template in spar_json("templates") if template["id"] == "haunted-service"]
    assert {"id", "name", "category", "tier", "version", "failure_modes", "variables"} <= set(found)
    assert found["combinations"] == 4 * 5 * (4 * 6 - 2) * 3 * 3


@pytest.mark.parametrize(("solution", "score"), [((), 0), (("--solution", "reference"), 100)])
def test_a_generated_folder_is_graded(solution, score, tmp_path):
    spar("generate", "tmpl-haunted-service", "--out", str(tmp_path), *INSTANCE, *solution)
    assert (tmp_path / "report.yaml").exists() == bool(solution)
    result = spar_json("grade", "haunted-service", str(tmp_path), *INSTANCE)
    assert result["objective"] == score
    assert set(result["checks"][0]) == {"name", "group", "severity", "passed", "observed"}
    assert spar_json("matches") == []


def test_a_graded_folder_has_the_breakdowns_cost(tmp_path, monkeypatch):
    instance = priced.priced_instance()
    monkeypatch.setattr("sparring.library.catalog.generate", lambda *_: instance)
    tree.write(tree.from_texts(instance.solved("reference")), tmp_path)
    result = kept.spar_json("grade", "priced", tmp_path, "--seed", 1)
    assert result["objective"] == 30 + 70 / 2
    assert result["cost"]["yours"] == {"parts": {"fees": 20, "late": 50}, "total": 70, "share": 0.5}


def test_generate_overwrites_nothing(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert (
        "not empty" in spar("generate", "haunted-service", "--out", str(tmp_path), *INSTANCE, status=2).stderr
    )
    assert (tmp_path / "README.md").read_text() == "mine"


@pytest.mark.long
def test_verify_reports_each_instance():
    result = json.loads(spar("verify", "haunted-service", *INSTANCE, "--json").stdout)
    assert (result["proved"], result["failed"], result["instances"][0]["seed"]) == (1, 0, 5)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("verify", "haunted"), "Did you mean 'haunted-service'"),
        (("verify", "--set", "koa"), "NAME=VALUE"),
        (("verify", "--cover", "pairs", "--set", "framework=koa"), "leave out --set"),
        (("generate", "haunted-service", "--out", "x", *INSTANCE, "--solution", "refrence"), "'reference'"),
        (("grade", "haunted-service", "nowhere", *INSTANCE), "does not exist"),
    ],
)
def test_a_mistake_gets_a_message(arguments, message, tmp_path):
    assert message in spar(*arguments, status=2, cwd=tmp_path).stderr
