"""What one call makes the server read, by the counts that it keeps for the running transaction."""

from dataclasses import dataclass

from sparring.challenge.scripts.sql import Call
from sparring.grading.drivers.sql.calls import judge, shown
from sparring.grading.drivers.sql.database import Database

# 16384 is the first number that PostgreSQL gives to a user's object.
_COUNTS = """
SET LOCAL search_path = pg_catalog;
SELECT coalesce(sum(pg_stat_get_xact_tuples_returned(oid)), 0) AS rows,
       coalesce(sum(pg_stat_get_xact_blocks_fetched(oid)), 0) AS pages
FROM pg_catalog.pg_class WHERE oid >= 16384
"""


@dataclass(frozen=True)
class Cost:
    rows: int
    """Rows of sequential scans, and entries of index scans, in functions and triggers too."""
    pages: int
    """Reads of a page of a table or an index, whether or not it was in memory."""


def cost_of(database: Database, call: Call) -> Cost:
    """Fails unless the call's answer is right. Whatever it writes is undone."""
    # A new connection has counted nothing yet.
    database.hang_up()
    try:
        with database.doing(shown(call), call.operation):
            database.select("BEGIN", "first")
            judge(call, database.run(database.sql_of(call)))
            [counts] = database.select(_COUNTS, "first")
    finally:
        database.hang_up()
    return Cost(rows=int(counts["rows"]), pages=int(counts["pages"]))
