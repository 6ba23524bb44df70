"""Builds a submission's database on a server that does nothing by itself, so that counts repeat exactly."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sparring.challenge.bookings.history import legacy_tables
from sparring.challenge.scripts.sql_pages import LOAD, MOST_RELATIONS
from sparring.grading.drivers.sql import source
from sparring.grading.drivers.sql.database import Patience
from sparring.grading.drivers.sql.session import TimedOut
from sparring.grading.drivers.sql_pages.metered import Metered
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.sandbox.databases import Server
from sparring.sandbox.databases.engine import USER

_OPTIONS = (
    "--autovacuum=off",
    "--bgwriter_lru_maxpages=0",
    "--checkpoint_timeout=1d",
    "--max_wal_size=4GB",
    "--synchronous_commit=on",
    "--max_connections=10",
    "--random_page_cost=1.1",
)
# The statistics hold values of the submission's rows, and reading them would be free.
_PREPARE = f"""
ALTER ROLE {USER} RESET ALL;
CREATE SCHEMA meter;
CREATE EXTENSION pg_buffercache SCHEMA meter;
REVOKE SELECT ON pg_stats, pg_stats_ext, pg_stats_ext_exprs FROM PUBLIC;
DO $$ BEGIN EXECUTE format('REVOKE TEMPORARY ON DATABASE %I FROM PUBLIC, {USER}', current_database()); END $$;
"""
_RELATIONS = """
SELECT pg_class.oid::regclass AS name, relkind, amname FROM pg_class LEFT JOIN pg_am ON pg_am.oid = relam
WHERE pg_class.oid >= 16384 AND relkind IN ('r', 'm', 'p', 'i', 'S')
  AND relnamespace NOT IN ('legacy'::regnamespace, 'pg_toast'::regnamespace) ORDER BY pg_class.oid
"""
_DEFAULT_TARGETS = """
UPDATE pg_attribute SET attstattarget = NULL WHERE attstattarget IS NOT NULL;
UPDATE pg_statistic_ext SET stxstattarget = NULL WHERE stxstattarget IS NOT NULL
"""
_MOST_ROWS = """
SELECT coalesce(sum(reltuples), 0)::bigint AS total FROM pg_class WHERE oid >= 16384 AND relkind IN ('r', 'm')
"""
_ROWS_PER_TARGET = 300
_CHOOSE_AT_RANDOM = ("gist", "spgist")
_KEPT_UP_BY_MAINTENANCE = ("pg_class", "pg_index", "pg_statistic", "pg_statistic_ext_data")
_BUILDING = "building the database"
_GRADING_SECONDS = 900


@contextmanager
def built(stage: Stage, history: str) -> Iterator[Metered]:
    patience = stage.own.once(_patience)
    if seen := patience.hung.get(_BUILDING):
        raise Failure(seen)
    patience.allows(0)
    database = Metered(
        stage.own.open(Server, "postgresql", _OPTIONS), source.operations(stage.tree), patience
    )
    try:
        try:
            _build(database, stage, history)
        except Failure as failure:
            if isinstance(failure.__cause__, TimedOut):
                patience.hung[_BUILDING] = str(failure)
            raise
        yield database
    finally:
        database.drop()


def _patience() -> Patience:
    return Patience(deadline=time.monotonic() + _GRADING_SECONDS)


def _build(database: Metered, stage: Stage, history: str) -> None:
    database.administer(_PREPARE + legacy_tables())
    for path, sql in source.migrations(stage.tree).items():
        database.load(path, sql)
    tables = _tables(database)
    database.administer(history + _DEFAULT_TARGETS)
    database.note_catalogue()
    database.load(LOAD, source.script(stage.tree, LOAD))
    database.hold_catalogue(LOAD)
    database.administer("DROP SCHEMA legacy CASCADE")
    database.note_catalogue()
    if tables:
        _maintain(database, tables)
    database.hold_catalogue("An index's expression", _KEPT_UP_BY_MAINTENANCE)
    database.start_counting()


def _tables(database: Metered) -> dict[str, str]:
    """The kind of each, by name."""
    relations = database.administer(_RELATIONS)
    if len(relations) > MOST_RELATIONS:
        raise Failure(
            f"There are {len(relations)} tables, indexes and sequences, and {MOST_RELATIONS} are allowed."
        )
    for row in relations:
        if row["amname"] in _CHOOSE_AT_RANDOM:
            raise Failure(f"{row['name']} is a {row['amname']} index, whose layout is partly random.")
    return {row["name"]: row["relkind"] for row in relations if row["relkind"] in "rmp"}


def _maintain(database: Metered, tables: dict[str, str]) -> None:
    """As the submission's role, since an index's expression is submitted code."""
    listed = ", ".join(tables)
    with database.doing("Vacuuming, reindexing and analysing"):
        database.select(f"VACUUM (FREEZE) {listed}", "first")
        for table in (name for name, kind in tables.items() if kind != "p"):
            database.select(f"REINDEX TABLE {table}", "first")
        # A sample that takes in every row leaves nothing to chance.
        target = int(database.administer(_MOST_ROWS)[0]["total"]) // _ROWS_PER_TARGET + 1
        database.select(f"SET default_statistics_target = {max(100, target)}; ANALYZE {listed}", "first")
