from typing import Literal

import pytest
from pydantic import BaseModel, JsonValue

from sparring import documents
from sparring.errors import UsageError


class Step(BaseModel):
    name: str
    speed: Literal["very-fast", "slow"] = "slow"
    tries: int = 1


class Plan(BaseModel):
    title: str = ""
    dry_run: bool = False
    steps: tuple[Step, ...] = ()
    values: dict[str, tuple[str | int, ...]] = {}


CLEAN = "title: Café\ndry_run: true\nsteps:\n  - name: a\n    speed: very-fast\n    tries: 2\n"


def load(text):
    return documents.load(text.encode() if isinstance(text, str) else text, Plan, "plan.yaml")


def problems(text):
    with pytest.raises(UsageError) as caught:
        load(text)
    return str(caught.value).splitlines()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace(": ", ":\t"),
        f"---\n{CLEAN}---\n",
        CLEAN.replace("dry_run: true", "Dry-Run: YES").replace("speed: very-fast", "SPEED: Very Fast"),
        '{"title": "Café", "dryRun": true, "steps": [{"name": "a", "speed": "very_fast", "tries": "2"}]}',
    ],
)
def test_ways_of_saving_and_typing_give_one_result(text):
    assert load(text) == Plan(title="Café", dry_run=True, steps=(Step(name="a", speed="very-fast", tries=2),))


@pytest.mark.parametrize("text", ["1.10", "no", "10:20", "010", "2024-01-02", "1e3", "0x1f", ".inf", "7"])
def test_text_stays_as_it_was_written(text):
    assert load(f"title: {text}").title == text


def test_only_a_plain_whole_number_becomes_one():
    assert load('values: {a: [2, "2", 010, 1.10, no, 10:20]}').values == {
        "a": (2, "2", "010", "1.10", "no", "10:20")
    }


def test_every_problem_is_listed_once_in_line_order():
    text = "titel: x\nsteps:\n  - nme: a\n    speed: sloww\n  - tries: 1:30\n  -\ndry_run: maybe\nzzz: 1\n"
    assert problems(text) == [
        "plan.yaml:1: titel: unknown key. Did you mean 'title'?",
        "plan.yaml:3: steps[1].nme: unknown key. Did you mean 'name'?",
        "plan.yaml:4: steps[1].speed: 'sloww' is not a choice. Did you mean 'slow'?",
        "plan.yaml:5: steps[2].name: is required",
        "plan.yaml:5: steps[2].tries: should be a whole number, not '1:30'",
        "plan.yaml:6: steps[3]: is an empty item: fill it in or remove it",
        "plan.yaml:7: dry_run: should be true or false, not 'maybe'",
        "plan.yaml:8: zzz: unknown key. Choose from: title, dry_run, steps, values.",
    ]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("title: a\nTitle: b\n", 2, "title: is repeated (first on line 1)"),
        ("values:\n  a: [1]\n  a: [2]\n", 3, "values.a: is repeated"),
        ("steps:\n\t- name: a\n", 2, "tab"),
        ("steps:\n  - name: a\n\ttries: 2\n", 3, "tab"),
        ("dry_run: no\ntitle:\xa0a\nsteps: []\n", 2, "no-break space"),
        ("title: a: b\n", 1, "colon"),
        ("title:\n  a: b\n", 2, "colon"),
        ("title: `a` is b\n", 1, "in quotes"),
        ("title: *very* slow\n", 1, "in quotes"),
        ("title: !important thing\n", 1, "tag"),
        ("title: see #3 for more\n", 1, "takes #3 for a comment"),
        ("dry_run: no\ntitle: #3\n", 2, "takes #3 for a comment"),
        ('title: "a\ndry_run: no\n\n', 1, "never closed"),
        ("values:\n  a: [1, 2\ntitle: b\n", 2, "never closed"),
        ('title: "C:\\work"\n', 1, "backslash"),
        ("```yaml\ntitle: a\n```\n", 1, "code fence"),
        ("title: a\n---\ntitle: b\n", 3, "second document"),
        ("dry_run: no\ntitle: \x1b[31m\n", 2, "control character"),
        ("dry_run: no\ntitle: Café\n".encode("cp1252"), 2, "save the file as UTF-8"),
        (CLEAN.encode("utf-16"), 1, "save the file as UTF-8"),
        ("steps: a\n", 1, "should be a list"),
        ("steps:\n  name: a\n", 1, "should be a list"),
        ("- a\n", 1, "the file: should be keys"),
        ("title: {{ name }}\n", 1, "brackets"),
        ("title: &a [*a]\n", 1, "alias"),
    ],
)
def test_a_mistake_is_named_at_its_line(text, line, cause):
    [problem] = problems(text)
    assert problem.startswith(f"plan.yaml:{line}: ")
    assert cause in problem


def test_a_message_cannot_drive_the_terminal():
    assert problems('"\\e[2J": 1')[0].startswith("plan.yaml:1: \\x1b[2J: unknown key")


def test_a_flood_of_problems_is_cut_short():
    listed = problems("steps:\n" + "  - tries: x\n" * 5000)
    assert len(listed) == 51
    assert listed[-1] == "plan.yaml: and more problems after these"


def test_the_size_limit(tmp_path):
    path = tmp_path / "plan.yaml"
    path.write_text("title: " + "a" * (5_000_000 - 7))
    assert len(documents.read(path, Plan).title) == 5_000_000 - 7
    path.write_text("title: " + "a" * (5_000_000 - 6))
    with pytest.raises(UsageError, match="limit of 5 MB"):
        documents.read(path, Plan)


def test_aliases_work_until_they_multiply():
    assert load("values: {a: &a [1, 2], b: *a}").values["b"] == (1, 2)
    levels = [f"k{n}: &k{n} [{', '.join([f'*k{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert "more than 100,000 values" in problems("\n".join(["k0: &k0 x", *levels]))[0]
    assert "5 MB, with aliases expanded" in problems(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 60}]")[0]


def test_deep_nesting_is_refused():
    assert problems("title: " + "[" * 100_000) == ["plan.yaml:1: is nested more than 20 levels deep"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"absent\.yaml: cannot be read: No such file"):
        documents.read(tmp_path / "absent.yaml", Plan)


def test_a_field_of_no_declared_type_is_read_as_data_and_its_line_is_known():
    class Holder(BaseModel):
        value: JsonValue

    holder, lines = documents.load_with_lines(b"\nvalue: [1.5, '2', 03, {a: TRUE}, ~]", Holder, "h.yaml")
    assert holder.value == [1.5, "2", "03", {"a": True}, None]
    assert lines[("value",)] == 2
