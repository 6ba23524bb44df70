"""Graders that read code give the same verdict however it is written, and still see what they look for."""

import pytest
from support.tiny import tiny_instance

from sparring.challenge.scripts.syntax import Rule, Syntax
from sparring.diffs import lines
from sparring.grading.drivers import syntax
from sparring.grading.drivers.structure import read
from sparring.grading.drivers.structure.measures import MEASURES
from sparring.grading.drivers.structure.pieces import meaningless
from sparring.grading.failure import Failure
from sparring.grading.layout import CodeAlignment
from sparring.grading.security import unsafe_calls
from sparring.grading.stage import open_stage
from sparring.scoring.changes import change
from sparring.scoring.strategy.architecture import _copies
from sparring.scoring.suite import cases
from sparring.tree import from_texts

PLAIN = """\
export function total(order, rates) {
  const net = order.lines.reduce((sum, line) => sum + line.amount, 0);
  if (net < 0) throw refusal('it can\\'t be negative', { net });
  return (net + rates.fee) * rates.tax;
}
"""
FORMATTED = """\
export function total(
\torder,
\trates,
) {
\tconst net = order.lines.reduce(
\t\t(sum, line) => sum + line.amount,
\t\t0,
\t)
\tif (net < 0)
\t\tthrow refusal("it can't be negative", {
\t\t\tnet,
\t\t})
\treturn (
\t\t(net + rates.fee) * rates.tax
\t)
}
""".replace("\n", "\r\n")
REWRITTEN = """\
function total(sale, rates) {
  const netAmount = sale.lines.reduce(function (sum, line) {
    return sum + line.amount;
  }, 0);
  if (netAmount < 0) {
    throw refusal('it can\\'t be negative', { net: netAmount });
  }
  return (netAmount + rates.fee) * rates.tax;
}
export { total };
"""


def changed(before, after, path="a.js"):
    return change(path, {path: before}, {path: after})


def test_a_formatter_changes_nothing():
    edit = changed(PLAIN, FORMATTED)
    assert (edit.size, edit.added, edit.removed) == (0, [], [])
    assert [edit.to_starter((line, line)) for line in (6, 10, 14)] == [(2, 2), (3, 3), (4, 4)]
    assert changed("SELECT a, b FROM t;", "select a\n  , b\nfrom t;", "a.sql").size == 0


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("(net + rates.fee)", "net + rates.fee", 4), ("be negative", "be  negative", 3), ("\t0,", "\t1,", 2)],
)
def test_a_change_among_reformatted_lines_is_seen_and_no_larger(old, new, line):
    edit = changed(PLAIN, FORMATTED.replace(old, new))
    assert (edit.size, edit.removed) == (2, [line])


def test_the_case_of_an_sql_value_is_a_change():
    assert changed("SELECT 'a';", "select 'A';", "a.sql").size == 2


def test_a_line_of_a_rewritten_function_is_traced_to_its_original():
    alignment = CodeAlignment("a.js", lines(PLAIN), lines(REWRITTEN))
    assert [alignment.readings((line, line))[-1] for line in (6, 8)] == [(3, 3), (4, 4)]
    assert alignment.readings((1, 9))[-1] == (1, 4)


def test_a_list_on_many_lines_is_no_copy_but_a_reformatted_passage_is():
    fields = "{\n" + "".join(f"  field{name}: 1,\n" for name in "ABCDEFG") + "}"
    assert not _copies({"a.js": f"save({fields});\n"}, {"a.js": f"save({fields});\nsend({fields});\n"})
    passage = "".join(f"check(order, '{name}');\n" for name in "abcdef")
    assert _copies({"a.js": passage}, {"a.js": passage + passage.replace("'", '"')})


def test_a_test_keeps_its_name_in_other_quotes():
    assert [case.name for case in cases("""test('it\\'s so', f); test("it's so", f);""")] == ["it's so"] * 2


def code_of(source):
    return read(from_texts({"server.js": source}), "server.js")


def figure(measure, source):
    return MEASURES[measure](code := code_of(source), code).figure


def routes(form):
    handler = "(c) { return c.json(await run(c)); }"
    each = (form.replace("NAME", name).replace("FN", handler) for name in ("open", "close", "pay", "list"))
    return f"function mount(app, base) {{ {' '.join(each)} }}"


@pytest.mark.parametrize(
    "form",
    [
        "app.post('/NAME', async function FN);",
        "app.post('/NAME', async function NAME FN);",
        "app.post('/NAME', guarded(async function FN));",
        "app.route('/NAME').get(other).post(async function FN);",
        "app.post(`${base}/NAME`, async function FN);",
        "app.route({ url: '/NAME', handler: async function FN });",
        "async function NAME FN app.post('/NAME', NAME);",
    ],
)
def test_a_handler_is_a_function_of_its_own_however_it_is_routed(form):
    assert code_of(routes(form)).functions[-1].depth == 0
    assert figure("duplication", routes(form)) == 0


@pytest.mark.parametrize(
    "form",
    ["db.get('NAME', async function FN);", "db.get(`${base}:NAME`, once(async function FN));"],
)
def test_a_callback_is_no_handler(form):
    assert code_of(routes(form)).functions[-1].depth == 1
    assert figure("duplication", routes(form)) > 0


def test_functions_that_no_route_names_are_still_copies():
    assert figure("duplication", routes("async function NAME FN")) > 0


@pytest.mark.parametrize(
    ("source", "unnamed"),
    [
        ("const LATE_FEES = Object.freeze([45, 75]);", 0),
        ("const WEEKEND = new Set([5, 6]);", 0),
        ("const RATES = new Map([['gold', 375]]);", 0),
        ("const RATES = new Map([['a', 375]]);", 1),
        ("const NUMBERS = Object.freeze([11, 12, 13, 14, 15]);", 5),
        ("const total = price(375);", 1),
    ],
)
def test_a_number_in_a_named_collection_has_a_name(source, unnamed):
    assert figure("unnamed-numbers", source) == unnamed


def test_a_default_export_is_in_use():
    assert not meaningless(code_of("export default function build() { return 1; }"))
    assert meaningless(code_of("export function build() { return 1; }"))


@pytest.mark.parametrize(
    ("source", "excused"),
    [
        ("// why: the reason takes\n// two lines\nconst a = b as C;", True),
        ("// why: it is so\nconst a = call(\n  first,\n  b as C,\n);", True),
        ("const a = call(\n  b as C,\n  last,\n); // why: it is so", True),
        ("// why: it is so\nfunction f() {\n  first();\n  return b as C;\n}", False),
        ("// why: it is so\nfirst(); // a remark\nconst a = b as C;", False),
    ],
)
def test_a_reason_covers_its_statement_however_both_are_wrapped(source, excused):
    script = Syntax(rules=(Rule(finds="Casts", query="(as_expression) @it", excused=1),)).model_dump()
    with open_stage(tiny_instance(), from_texts({"src/a.ts": source})) as stage:
        if excused:
            syntax.run(script, stage)
        else:
            with pytest.raises(Failure, match="Casts"):
                syntax.run(script, stage)


@pytest.mark.parametrize(
    ("sql", "unsafe"),
    [
        ("`INSERT INTO ${table} (${given}) VALUES ($1)`", False),
        ("'INSERT INTO t (a) VALUES ($1) ON CONFLICT (' + given + ') DO NOTHING'", False),
        ("`INSERT INTO t (a) VALUES (${given})`", True),
        ("`INSERT INTO t VALUES (${given})`", True),
        ("`INSERT INTO t(a)VALUES(${given})`", True),
        (f"'SELECT 1 FROM t WHERE id = ' +\n{' ' * 40}given", True),
    ],
)
def test_a_list_of_columns_is_no_value(sql, unsafe):
    assert bool(list(unsafe_calls("a.js", f"(table, given) => pool.query({sql});".encode()))) == unsafe
