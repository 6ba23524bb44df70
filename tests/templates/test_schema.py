"""The SQL drivers' guards, and what the Schema's proof does not show."""

from functools import cache

import pytest

from sparring.challenge.scripts.sql import Call, Race, Rewrite, Setup, Sql
from sparring.grading.drivers import sql
from sparring.grading.drivers.sql import database, source
from sparring.grading.drivers.sql.cost import cost_of
from sparring.grading.failure import Failure
from sparring.grading.stage import Resources, open_stage
from sparring.library import catalog
from sparring.library.templates.schema.wording import Dresser, wording
from sparring.tree import Entry, from_texts

SETUP = Setup(before="", after=(), types={"name": "text", "size": "integer"})
TABLE = "CREATE TABLE boxes (name text, size integer);"
ADD = "INSERT INTO boxes VALUES (:name, :size)"


@cache
def instance():
    return catalog.generate("schema", 1)


@pytest.fixture(scope="module")
def staged():
    with Resources() as shared:

        def stage(migration, **operations):
            text = "".join(f"-- name: {name}\n{body}\n" for name, body in operations.items())
            tree = from_texts({"migrations/1.sql": migration, "operations.sql": text})
            return open_stage(instance(), tree, shared)

        yield stage


def call(operation, /, rows=None, breaks="", **arguments):
    return Call(operation=operation, arguments=arguments, rows=rows, breaks=breaks)


def observed(stage, *steps):
    try:
        sql.run(Sql(setup=SETUP, steps=steps).model_dump(mode="json"), stage)
    except Failure as failure:
        return str(failure)
    return "passed"


def test_parameters_are_replaced_only_where_psql_would_replace_them():
    kept = "':a' \":a\" $f$ :a $f$ E'\\' :a' /* :a */ x::a :ab -- it's :a\n"
    assert source.bind(f":a {kept} :a::date", {"a": "1"}) == f"1 {kept} 1::date"


def test_a_link_or_a_huge_file_is_not_read():
    assert source.operations(
        from_texts({"operations.sql": "-- name: a\nSELECT 1\n-- name: b\n-- later"})
    ) == {"a": "\nSELECT 1\n"}
    with pytest.raises(Failure, match="not a text file"):
        source.operations({"operations.sql": Entry(b"elsewhere", "link")})
    with pytest.raises(Failure, match="more than"):
        source.migrations(from_texts({"migrations/1.sql": " " * (source.MOST_SOURCE + 1)}))


@pytest.fixture(scope="module")
def unruly(staged):
    with staged(
        "",
        one="SELECT 1 AS n",
        flood="SELECT repeat('x', 5000000)",
        quits="SELECT pg_terminate_backend(pg_backend_pid())",
        commits="SELECT 1; COMMIT",
        waits="CREATE TABLE t (n text); COPY t FROM STDIN",
        escalates="ALTER ROLE CURRENT_USER SUPERUSER",
        hangs="SET statement_timeout = 0; SELECT pg_sleep(1000)",
    ) as stage:
        yield stage


@pytest.mark.parametrize(
    ("operation", "seen"),
    [
        ("flood", "sent more than 1,000,000 bytes"),
        ("quits", "lost its connection"),
        ("commits", "the transaction belongs to its caller"),
        ("waits", "no standard input"),
        ("escalates", "42501"),
        ("missing", "has no SQL for missing"),
    ],
)
def test_unruly_sql_gets_a_verdict_and_spoils_no_other(unruly, operation, seen):
    assert seen in observed(unruly, call(operation))
    assert observed(unruly, call("one", rows=[{"n": 1}])) == "passed"


def test_an_operation_that_hangs_is_given_up_and_not_called_again(unruly, monkeypatch):
    assert observed(unruly, call("one")) == "passed"
    with monkeypatch.context() as patched:
        patched.setattr(database, "CALL_SECONDS", 0.5)
        assert "did not finish" in observed(unruly, call("hangs"))
    assert "was not tried again" in observed(unruly, call("hangs"))
    assert observed(unruly, call("one")) == "passed"


def test_rows_and_columns_must_be_those_that_are_due(unruly):
    assert "n = '1' in row 1, and 10 was due" in observed(unruly, call("one", rows=[{"n": 10}]))
    assert "no column m" in observed(unruly, call("one", rows=[{"m": 1}]))
    assert "0 were due" in observed(unruly, call("one", rows=[]))


def test_only_an_integrity_error_is_a_refusal(staged):
    migration = "CREATE TABLE boxes (name text, size integer CHECK (size > 0))"
    quiet = "INSERT INTO boxes SELECT :name, :size WHERE :size > 0"
    with staged(migration, add=ADD, quiet=quiet, typo="INSERT INTO nowhere VALUES (1)") as stage:
        seen = {
            name: observed(stage, call(name, breaks="it is empty", name="it's", size=0))
            for name in ("add", "quiet", "typo")
        }
    assert seen["add"] == "passed"
    assert "raised no error" in seen["quiet"]
    assert "class 22 or 23" in seen["typo"]


@pytest.mark.parametrize(
    ("check", "seen"), [("size > 0", "passed"), ("size = 70", "is valid, but failed"), ("true", "no error")]
)
def test_a_direct_write_finds_the_column_and_needs_the_valid_one_accepted(staged, check, seen):
    migration = f'CREATE TABLE "Odd {{name}}" ("a b" text, size integer CHECK ({check}))'
    with staged(migration, add='INSERT INTO "Odd {name}" VALUES (:name, :size)') as stage:
        assert seen in observed(
            stage,
            call("add", name="crate", size=70),
            Rewrite(what="its size", holder="crate", old=70, new=60),
            Rewrite(what="its size", holder="crate", old=60, new=0, breaks="it is empty"),
        )


def test_a_serializable_check_survives_a_race_that_a_plain_one_loses(staged):
    checked = f"{ADD}; SELECT 1 / (2 - count(*)) FROM boxes WHERE name = :name"
    strict = f"SET TRANSACTION ISOLATION LEVEL SERIALIZABLE; {checked}"
    with staged(TABLE, plain=checked, strict=strict) as stage:
        plain, serial = (
            observed(
                stage,
                Race(
                    first=call(name, name=name, size=1), second=call(name, breaks="taken", name=name, size=2)
                ),
            )
            for name in ("plain", "strict")
        )
    assert "was not yet committed" in plain
    assert serial == "passed"


def test_reads_are_counted_inside_functions_and_when_workers_are_asked_for(staged):
    migration = f"""{TABLE}
        INSERT INTO boxes SELECT 'box ' || n, n FROM generate_series(1, 3000) AS n;
        CREATE INDEX ON boxes (size); ANALYZE boxes;
        CREATE FUNCTION hidden() RETURNS integer LANGUAGE plpgsql
          AS $$ BEGIN RETURN (SELECT size FROM boxes WHERE name = 'box 7'); END $$;"""
    operations = {
        "indexed": "SELECT size FROM boxes WHERE size = 7",
        "hidden": "SELECT hidden() AS size",
        "parallel": "SET debug_parallel_query = on; SELECT size FROM boxes WHERE name = 'box 7'",
    }
    with staged(migration, **operations) as stage:
        built = database.migrated(stage, SETUP)
        indexed, hidden, parallel = (cost_of(built, call(name, rows=[{"size": 7}])) for name in operations)
    assert indexed.rows == 1
    assert hidden.rows == parallel.rows == 3000
    assert 0 < indexed.pages < hidden.pages


def test_dressing_mends_articles_and_leaves_other_words_alone():
    dress = Dresser(wording().domains["plant-hire"])
    assert dress.text("An item has a tag: get_item, Bookings, website, stage") == (
        "A machine has an extra: get_machine, Rentals, website, stage"
    )


def test_the_hidden_rows_are_not_the_sample():
    workspace = "".join(instance().challenge.files.values())
    steps = [step for check in instance().key.checks for step in check.script.get("steps", [])]
    refs = {step["arguments"]["ref"] for step in steps if step.get("arguments", {}).get("ref")}
    assert len(refs) > 50
    assert not [ref for ref in refs if ref in workspace]
