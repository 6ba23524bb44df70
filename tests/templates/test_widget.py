"""What the proof of one instance cannot show."""

import re
from itertools import product

import pytest

from sparring.grading.grader import grade
from sparring.javascript import parse
from sparring.library import catalog
from sparring.tree import from_texts

VARIABLES = catalog.find("widget").variables
HIDDEN = re.compile(r"accessib|wcag|\baria\b|screen reader|\baxe\b|responsive|roll ?back", re.I)


@pytest.mark.parametrize(
    ("component", "complexity"),
    list(product(VARIABLES["component_type"], VARIABLES["interaction_complexity"])),
)
def test_every_shape_parses_and_keeps_its_secrets(component, complexity):
    settings = {"framework": "react", "component_type": component, "interaction_complexity": complexity}
    instance = catalog.generate("widget", 3, None, settings)
    files = instance.challenge.files
    assert not [path for path, text in files.items() if HIDDEN.search(text)]
    workspace = "".join(files.values())
    assert not [
        row for row in instance.key.checks[0].script["collection"]["rows"] if row["name"] in workspace
    ]
    for solution in instance.key.solutions:
        code = {path: text for path, text in instance.solved(solution.name).items() if ".js" in path[-4:]}
        assert not [path for path, text in code.items() if parse(text.encode()).has_error]


def test_the_build_is_the_starters_and_its_failure_is_located():
    instance = catalog.generate("widget", 1, None, {"framework": "react"})
    changes = {"src/Widget.jsx": "export default <p>;", "tools/build.js": "process.exit(0);"}
    grading = grade(instance, from_texts(instance.challenge.files | changes))
    assert "src/Widget.jsx:1" in grading.build_error
    assert not any(result.passed for result in grading.checks)
