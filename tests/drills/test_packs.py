import json

import pytest
from support.drills import SPECIFICATION, as_written, needs_the_specification, own_pack
from typer.testing import CliRunner

from sparring.cli.main import app
from sparring.drills.course import course_of
from sparring.drills.pack import MAX_BYTES, load_pack, read_pack
from sparring.errors import UsageError


def problems(data):
    with pytest.raises(UsageError) as refused:
        load_pack(data if isinstance(data, bytes) else json.dumps(data).encode(), "pack.json")
    return str(refused.value).splitlines()


@needs_the_specification
def test_the_pack_of_the_specification_loads_unchanged():
    assert as_written(read_pack(SPECIFICATION)) == json.loads(SPECIFICATION.read_bytes())


def test_an_export_loads_as_a_pack():
    exported = CliRunner().invoke(app, ["drill", "export", "--seed", "1"], catch_exceptions=False)
    assert load_pack(exported.stdout_bytes, "export") == own_pack(1)


def test_ids_that_differ_only_in_a_dash_name_different_missions():
    pack = as_written(own_pack())
    pack["missions"][0]["id"], pack["missions"][1]["id"] = "a-b", "a_b"
    course = course_of(load_pack(json.dumps(pack).encode(), "pack.json"))
    assert [course.named(name)[0].id for name in ("a-b", "a_b", "A_B")] == ["a-b", "a_b", "a_b"]


def test_contradictions_are_listed_together_each_at_its_place():
    pack = as_written(own_pack())
    first, second, third, fourth, *_ = pack["missions"]
    first["diagnosis"], fourth["diagnosis"] = 4, -1
    for repair in second["repairs"]:
        repair["ok"] = False
    third["id"] = first["id"]
    beyond = "is out of range: the diagnoses are numbered 0 to 3"
    assert problems(pack) == [
        f"pack.json: missions[0].diagnosis (in 'leaver'): 4 {beyond}",
        "pack.json: missions[1].repairs (in 'payslips'): has no right repair: one needs \"ok\": true",
        "pack.json: missions[2].id (in 'leaver'): repeats the id of missions[0]",
        f"pack.json: missions[3].diagnosis (in 'tax-filing'): -1 {beyond}",
    ]


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("diagnosis", "1", "diagnosis (in 'leaver'): should be a whole number"),
        ("diagnosis", True, "diagnosis (in 'leaver'): should be a whole number"),
        ("hint", " ", "hint (in 'leaver'): is empty"),
        ("diagnoses", ["Only one."], "diagnoses (in 'leaver'): needs at least 2"),
        ("trace", [["01"]], "trace[0][1] (in 'leaver'): is required"),
        ("trace", "none", "trace (in 'leaver'): should be a list"),
        ("tag", "two\nlines", "tag (in 'leaver'): should be one line of printable text"),
    ],
)
def test_a_wrong_value_is_located(key, value, message):
    pack = as_written(own_pack())
    pack["missions"][0][key] = value
    assert problems(pack) == [f"pack.json: missions[0].{message}"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{\n"missions": [,]}', "pack.json:2:14: is not valid JSON"),
        (b"[]", "pack.json: the file: should be an object"),
        (b'{"schemaVersion": 2}', "pack.json: schemaVersion: should be 1"),
        (b'{"origin": "caf\xe9"}', "pack.json: is not UTF-8"),
        (b"[" * 100_000, "pack.json: is nested too deeply"),
        (b" " * (MAX_BYTES + 1), "pack.json: is larger than"),
    ],
    ids=["syntax", "list", "version", "encoding", "depth", "size"],
)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(data, message):
    assert problems(data)[0].startswith(message)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_as_windows_saves_it_is_the_same_pack(encoding):
    text = json.dumps(as_written(own_pack()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert load_pack(text.encode(encoding), "pack.json") == own_pack()
