"""What holds for each template, whatever it is about. Nothing here runs a workspace."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from sparring.grading.soundness import unsound
from sparring.library import catalog, versions
from sparring.scoring.modes import MODES

DOCS = Path(__file__).parents[2] / "docs"
# No goal shows these: the rule that a refactoring must keep, and the framework that a widget is written in.
ALSO_CHANGES_THE_ANSWER = {"spaghetti-monster": "difference", "widget": "framework"}


def answer(key):
    """Names, numbers, layout and the domain are left out, so that a renaming is not a different answer."""
    goals, faults = [goal.id for goal in key.goals], [fault.id for fault in key.faults]
    aimed = sorted(check.name for check in key.checks if check.goal)
    return (key.variables.get(ALSO_CHANGES_THE_ANSWER.get(key.template)), *goals, *faults, *aimed)


@pytest.mark.parametrize("name", catalog.templates())
def test_it_is_varied_gives_nothing_away_and_generates_what_its_version_always_did(name, monkeypatch):
    template, build = catalog.find(name), catalog.build
    made = {seed: catalog.generate(name, seed) for seed in range(1, 26)}
    instances = list(made.values())
    # The fingerprint is taken from the same seeds, which need not be generated twice.
    monkeypatch.setattr(
        catalog, "build", lambda plan: made[plan.seed] if plan.tier == template.tier else build(plan)
    )
    assert versions.drift(template) is None
    assert template.combinations() >= 200
    assert len({answer(one.key) for one in instances}) >= 12
    assert list(unsound(instances[0])) == []
    for one in instances:
        key, text = one.key, one.challenge.model_dump_json()
        assert not re.search(rf"//<<|//>>|//# |__[A-Z][A-Z0-9_]*__|\{{% |{key.marker}", text)
        assert not [check.name for check in key.checks if check.name in text]
        named = {one.failure_mode for one in (*key.faults, *key.goals)} - {None}
        assert {*key.failure_modes, *named} <= set(MODES)
        assert sum(goal.weight for goal in key.goals) == pytest.approx(100)
        assert all(check.tests and check.danger and check.advice for check in key.checks)


def test_the_same_inputs_give_the_same_bytes_in_any_process():
    code = "from sparring.library.catalog import generate, templates\n"
    code += "print([generate(name, 2).id for name in templates()])"
    env = os.environ | {"PYTHONHASHSEED": "77", "TZ": "Australia/Adelaide", "LC_ALL": "C"}
    elsewhere = subprocess.run(
        [sys.executable, "-c", code], env=env, capture_output=True, text=True, check=True
    )
    assert elsewhere.stdout.strip() == str([catalog.generate(name, 2).id for name in catalog.templates()])


def test_the_manual_describes_all_twenty():
    page = runpy.run_path(str(DOCS / "describe_templates.py"))["page"]()
    assert (DOCS / "templates.md").read_text("utf-8") == page, "Run: python docs/describe_templates.py"
    frontier = {f"{name}-frontier" for name, one in catalog.templates().items() if 4 in catalog.tiers(one)}
    assert {path.stem for path in (DOCS / "templates").iterdir()} == {*catalog.templates(), *frontier}
    assert len(catalog.templates()) == 20
