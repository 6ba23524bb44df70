"""A template in a user's own folder."""

import codecs
import json

import pytest
from typer.testing import CliRunner

from sparring.authoring.scaffolding import scaffold
from sparring.cli.main import app
from sparring.errors import UsageError
from sparring.grading.proof import prove
from sparring.library import catalog
from sparring.sandbox.mounts import Guard, Mount


@pytest.fixture
def own(tmp_path):
    folder = tmp_path / "Lost Orders"
    made = CliRunner().invoke(app, ["new", str(folder), "--json"])
    assert json.loads(made.stdout) == {"id": "lost-orders", "folder": str(folder)}
    return folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_it_is_proved_as_it_comes(own):
    assert prove(catalog.generate(str(own), 7), again=True).defects == ()


def test_a_folder_of_templates_joins_the_catalog(own, monkeypatch):
    assert "lost-orders" not in catalog.templates()
    monkeypatch.setenv("SPARRING_TEMPLATES", str(own.parent))
    assert catalog.generate("lost-orders", 1).challenge.title == "Lost Orders"


def test_no_sandbox_may_be_shown_it(own):
    Guard().check(Mount(own, "/agent"))
    catalog.find(str(own))
    with pytest.raises(UsageError, match="must not see"):
        Guard().check(Mount(own / "solutions", "/agent"))
    assert Guard().covers(Mount(own.parent, "/agent")) == ["/agent/Lost Orders"]


def test_files_saved_on_windows_give_the_same_instance(own):
    clean = catalog.generate(str(own), 3).id
    for path in own.rglob("*"):
        if path.is_file() and "__pycache__" not in path.parts:
            path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert catalog.generate(str(own), 3).id == clean


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("generator.py", '"resource"', '"resuorce"', r"generator.py:\d+: KeyError: 'resuorce'"),
        ("generator.py", "TIERS = (1,)", "TIERS = (1,", r"SyntaxError.*generator.py, line \d+"),
        ("generator.py", "TIERS =", "LEVELS =", "does not define TIERS"),
        ("generator.py", "return assemble", "assemble", "should return an instance"),
        ("generator.py", 'fault="tied-times"', 'fault="tied"', "names 'tied', which is no fault"),
        ("generator.py", ":00Z", ":00", r"generator.py:\d+: ValueError: .* needs a zone"),
        (
            "key.yaml",
            "severity: high",
            "severity: huge",
            r"key.yaml:\d+: faults\[1\].severity: 'huge' is not",
        ),
        ("key.yaml", "start: node src", "start: node 'src", r"key.yaml:1: start: has a quote that is never"),
        ("key.yaml", "node src/server.js", '" "', r"key.yaml:1: start: is empty"),
        (
            "key.yaml",
            "severity: high",
            "severity: high\n    weight: inf",
            "weight: should be a finite number",
        ),
        ("key.yaml", "createdAt > last", "createdAt < last", "tied-times: its code stands 0 times"),
        ("key.yaml", "file: src/feed.js", "file: src/feeds.js", "Did you mean 'src/feed.js'"),
        ("key.yaml", "name: naive", "name: hasty", "names 'naive', which is no solution"),
        ("starter/src/feed.js", "__PAGE_SIZE__", "__SIZE__", "feed.js: no value is given for __SIZE__"),
        (
            "template.yaml",
            "id: lost-orders",
            "id: haunted-service",
            "and a built-in template both have the id",
        ),
    ],
)
def test_a_mistake_is_named_with_its_place(own, file, old, new, message):
    edit(own / file, old, new)
    with pytest.raises(UsageError, match=message):
        catalog.generate(str(own), 1)


def test_nothing_is_overwritten(own, tmp_path):
    with pytest.raises(UsageError, match="is not empty"):
        scaffold(own)
    with pytest.raises(UsageError, match="already a template haunted-service"):
        scaffold(tmp_path / "haunted_service")


def test_a_jinja_file_is_told_which_names_it_sees(own):
    file = own / "starter/src/extra.js.j2"
    file.write_text("export const size = {{ page_size }};\n")
    with pytest.raises(UsageError, match=r"'page_size' is undefined. It sees .*: RESOURCE, PAGE_SIZE"):
        catalog.generate(str(own), 1)
    file.write_text("export const size = {{ PAGE_SIZE }};\n")
    files = catalog.generate(str(own), 1, None, {"page_size": "3"}).challenge.files
    assert files["src/extra.js"] == "export const size = 3;\n"
