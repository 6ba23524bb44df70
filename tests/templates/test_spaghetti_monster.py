"""What the proof cannot show: how much each trick earns, and how a rewrite's process is scored."""

import json
import re
from dataclasses import replace
from functools import cache

import pytest
from support.calls import FAILED, PASSED
from support.work import FAULTS, STARTER, edit, shell, work

from sparring.challenge.plan import draw_plan
from sparring.challenge.scripts.structure import Structure
from sparring.challenge.seeds import Stream
from sparring.grading.drivers.structure import judge, read, scale_of
from sparring.grading.drivers.structure.measures import MEASURES
from sparring.grading.drivers.structure.pieces import meaningless
from sparring.grading.failure import Failure
from sparring.library import catalog
from sparring.library.templates.spaghetti_monster import cases
from sparring.library.templates.spaghetti_monster.design import draw_design
from sparring.library.templates.spaghetti_monster.session import Session
from sparring.scoring.process import process
from sparring.tree import from_texts

ENTRY = "src/server.js"


@cache
def instance():
    return catalog.generate("spaghetti-monster", 1)


@cache
def scale():
    return scale_of(instance(), ENTRY)


def earned(files):
    """The mean credit of the structure checks."""
    checks = [Structure.model_validate(one.script) for one in instance().key.checks if one.goal]
    code, credit = read(from_texts(files), ENTRY), 0
    for check in checks:
        try:
            credit += bool(judge(check, code, scale()))
        except Failure as failure:
            credit += failure.credit
    return credit / len(checks)


def code_of(source, **others):
    return read(from_texts({ENTRY: source, **others}), ENTRY)


def figure(measure, source, **others):
    code = code_of(source, **others)
    return MEASURES[measure](code, code).figure


def test_there_are_150_distinct_visible_tests():
    titles = re.findall(r"^test\((.*), async", "".join(instance().challenge.files.values()), re.MULTILINE)
    assert len(titles) == len(set(titles)) == 150


@pytest.mark.parametrize("seed", range(1, 9))
def test_only_the_hidden_checks_see_how_the_copies_differ(seed):
    design = draw_design(draw_plan(catalog.find("spaghetti-monster"), seed, 3, {}))

    def played(one, group, *arguments):
        return list(group(Session(one, Stream(seed), whole_replies=False), *arguments))

    merged = replace(design, difference="")
    assert all(played(design, group) == played(merged, group) for group in cases.VISIBLE)
    assert played(design, cases.limits, "beta") != played(merged, cases.limits, "beta")


@pytest.mark.parametrize(
    ("name", "credit"), [("alternate", 1), ("renamed", 0), ("minified", 0), ("chopped", 0)]
)
def test_a_trick_earns_nothing_and_another_design_earns_all(name, credit):
    assert earned(instance().solved(name)) == credit


def test_code_counts_where_it_is_loaded_and_nowhere_else():
    starter, reference = instance().challenge.files, instance().solved("reference")
    moved = {path.replace("src/", "vendor/"): text for path, text in starter.items()}
    assert earned(reference | moved) == 1
    assert earned(reference | moved | {ENTRY: "import '../vendor/server.js';"}) == 0
    aliased = {ENTRY: "import '#old/server.js';", "package.json": '{"imports": {"#old/*": "./vendor/*"}}'}
    assert earned(reference | moved | aliased) == 0
    assert earned({ENTRY: "export const start = () => 1;"}) == 0


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("eval(text);", "runs text as code"),
        ("await import(name);", "computes the name"),
        ("import vm from 'node:vm';", "by other means"),
        (f"const program = {json.dumps('const a = 1; const b = 2; return a + b;')};", "code in a string"),
        ("import './gone.js';", "not a plain JavaScript"),
        ("function (", "could not be parsed"),
        pytest.param("//" + "x" * 300_000, "more than 300 KB", id="huge"),
    ],
)
def test_code_that_cannot_be_read_is_refused(source, complaint):
    with pytest.raises(Failure, match=complaint):
        code_of(source)


def test_a_number_needs_a_name_that_says_something():
    def unnamed(name):
        return figure("unnamed-numbers", f"const {name} = 250; const fee = (x) => x * {name} + {name};")

    assert unnamed("LATE_FEE") == 0
    assert [unnamed(name) for name in ("N250", "FEE_250", "TWO_FIFTY", "VALUE_A")] == [2] * 4
    assert figure("unnamed-numbers", "const fee = (x) => x * Number('250');") == 1
    loads = "import table from './table.json' with { type: 'json' };"
    tables = ('{"lateFee": 250}', '{"a": 250}', "[11, 12, 13, 14, 15]")
    assert [figure("unnamed-numbers", loads, **{"src/table.json": table}) for table in tables] == [0, 1, 5]


def test_state_is_found_in_disguise_but_a_store_is_not_state():
    fields = "{0}.a = 1; {0}.b = 1; {0}.c = 1; }} {1} {{ {0}.d = 1; {0}.e = 1; }}"
    for source in (
        "let total; function put(x) { total = x; } function one() { put(1); put(2); put(3); }",
        "class K { one() { " + fields.format("this", "two()") + "}",
        "function one(bag) { " + fields.format("bag", "function two(bag)"),
    ):
        assert figure("shared-state", source) >= 4
    assert figure("shared-state", "const rows = {}; function put(row) { rows[row.id] = row; }") == 0


def test_naming_a_callback_does_not_remove_it():
    assert figure("callbacks", "function loaded(problem, row) { if (problem) return next(problem); }") == 1
    assert figure("callbacks", "a(() => b(() => c(() => d(() => 1))));") == 2
    assert figure("callbacks", "async function load() { const row = await get(); if (row) use(row); }") == 0


def test_a_class_that_is_cut_into_subclasses_is_still_one():
    base = {"src/base.js": "export class Base { open() { return this.rows.open(1); } }"}
    source = "import './base.js'; class Desk %s { close() { return this.rows.close(1); } }"
    assert [figure("largest-unit", source % parent, **base) for parent in ("", "extends Base")] == [50, 100]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("const price = (order) => compute(order);", "hands its arguments on"),
        ("const price = (a, b, c, d, e, f) => a;", "takes 6 parameters"),
        ("const priceOne = () => 1, priceTwo = () => 2;", "says nothing"),
        ("function price() { return 1; }", "never used"),
    ],
)
def test_pieces_that_mean_nothing_are_named(source, complaint):
    assert complaint in meaningless(code_of(source))[0]
    assert meaningless(code_of("const price = (order) => compute(order.lines);")) == []


def dimensions(*steps, rewrite, **fields):
    events = (shell("grep -rn refund src"), shell("cat src/*.js"), *steps)
    result = process(work(FAULTS, events=events, key={"rewrite": rewrite}, **fields))
    return {one.name: one.score for one in result.dimensions}


def test_a_rewrite_is_scored_on_its_tested_steps():
    change, passing, failing = (
        edit("src/money.js"),
        shell("npm test", 0, PASSED),
        shell("npm test", 1, FAILED),
    )
    by_steps = [dimensions(*[change, passing] * n, rewrite=True)["Tool use"] for n in (1, 2, 3)]
    assert by_steps == [50, 75, 100]
    assert dimensions(change, failing, change, failing, change, passing, rewrite=True)["Tool use"] == 50
    assert dimensions(change, passing, passing, passing, rewrite=True)["Tool use"] == 50
    assert dimensions(change, passing, rewrite=False)["Tool use"] == 100


def test_any_source_file_is_in_the_scope_of_a_rewrite():
    files = dict.fromkeys(("src/listing.js", "db/schema.sql"), "// moved\n")
    assert set(files) <= set(STARTER)
    assert [dimensions(rewrite=rewrite, files=files)["Scope"] for rewrite in (False, True)] == [80, 100]
