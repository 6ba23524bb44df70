"""A template in a user's own folder."""

import codecs
import json

import pytest
from support.kept import spar, spar_json
from typer.testing import CliRunner

from sparring.authoring import overlapping, request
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
            'id: "lost-orders"',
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
    with pytest.raises(UsageError, match="already a template drill-transfer"):
        scaffold(tmp_path / "drill-transfer")


@pytest.mark.parametrize("name", ["2026", "null", "true"])
def test_a_name_that_yaml_could_mistake_is_an_id(name, tmp_path):
    assert scaffold(tmp_path / name) == catalog.find(str(tmp_path / name)).id == name


@pytest.mark.parametrize("expected", [{"reply": {"ok": True}}, {"status": [200, 409]}])
def test_an_overlapping_request_is_refused_what_would_go_unchecked(expected):
    with pytest.raises(ValueError, match="one status and no reply"):
        overlapping(request("POST", "/a"), request("POST", "/a", **expected))


def test_a_path_stands_for_its_id_where_matches_are_looked_up(own):
    assert spar_json("calibrate", own) == []
    assert f"spar retire '{own}' --undo" in spar("retire", own)


def test_its_words_reach_the_terminal_as_neither_escapes_nor_markup(own):
    edit(own / "template.yaml", 'name: "Lost Orders"', r'name: "[red]Lost\e[2J"')
    catalog.find(str(own))
    assert r"[red]Lost\x1b[2J" in spar("templates")


def test_too_many_combinations_to_cover_are_refused_before_they_are_listed(own):
    more = "".join(f"    v{number}: [a, b, c]\n" for number in range(40))
    edit(own / "template.yaml", "    page_size:", f"{more}    page_size:")
    with pytest.raises(UsageError, match="too many for --cover"):
        spar("verify", own, "--cover", "pairs")


def test_faults_that_never_stop_being_new_are_refused(own, monkeypatch):
    monkeypatch.setattr("sparring.cli.verify._MOST_FOR_FAULTS", 3)
    edit(own / "generator.py", '"PAGE_SIZE": size', '"PAGE_SIZE": size, "TAG": random.token(8)')
    edit(own / "key.yaml", "    title: ", "    title: Case __TAG__ ")
    with pytest.raises(UsageError, match="Keep drawn values out of the titles"):
        spar("verify", own, "--cover", "faults")


def test_a_jinja_file_is_told_which_names_it_sees(own):
    file = own / "starter/src/extra.js.j2"
    file.write_text("export const size = {{ page_size }};\n")
    with pytest.raises(UsageError, match=r"'page_size' is undefined. It sees .*: RESOURCE, PAGE_SIZE"):
        catalog.generate(str(own), 1)
    file.write_text("export const size = {{ PAGE_SIZE }};\n")
    files = catalog.generate(str(own), 1, None, {"page_size": "3"}).challenge.files
    assert files["src/extra.js"] == "export const size = 3;\n"
