"""A database whose pages are counted by the administrator, from outside the submitted SQL.

After each call every page of the submission is put out of the server's buffers. Those that were there are
what the call read, whatever function or trigger did it, and those that had to be flushed are what it wrote.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from sparring.challenge.bookings.book import TYPES
from sparring.challenge.scripts.sql import Call, Setup
from sparring.challenge.scripts.sql_pages import MOST_PAGES
from sparring.grading.drivers.sql import calls
from sparring.grading.drivers.sql.database import Database, Patience
from sparring.grading.drivers.sql.session import Lost, Reply, Session
from sparring.grading.failure import Failure
from sparring.sandbox.databases import Server

# Hint bits dirty a page, and after an asynchronous commit they wait for a timer.
_COMMIT_IN_STEP = "\n;SET CONSTRAINTS ALL IMMEDIATE; SET LOCAL synchronous_commit = on"
_RELATIONS = """
SELECT own.oid, pg_relation_size(own.oid) / 8192 AS pages,
       coalesce(owner.oid::regclass || CASE own.relkind WHEN 't' THEN ' (toast)' ELSE ' (toast index)' END,
                own.oid::regclass::text) AS name
FROM pg_class AS own
LEFT JOIN pg_index ON indexrelid = own.oid
LEFT JOIN pg_class AS owner ON owner.reltoastrelid = coalesce(indrelid, own.oid)
WHERE own.oid >= 16384 AND own.relfilenode <> 0 ORDER BY own.oid
"""
_EVICT = """
PREPARE evict AS SELECT relation, buffers_evicted, buffers_flushed
FROM unnest('{{{}}}'::oid[]) AS relation, meter.pg_buffercache_evict_relation(relation)
WHERE buffers_evicted > 0
"""
_CATALOGUE_WRITES = """
SELECT relname, pg_stat_get_tuples_inserted(oid) + pg_stat_get_tuples_updated(oid) AS writes
FROM pg_class WHERE relnamespace = 'pg_catalog'::regnamespace AND relkind = 'r'
"""
# A session hands in its counts before it is gone from the list.
_END_SESSIONS = """
DO $$ BEGIN
  LOOP
    PERFORM pg_stat_clear_snapshot();
    PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
      WHERE datname = current_database() AND usename <> current_user;
    EXIT WHEN NOT FOUND;
    PERFORM pg_sleep(0.002);
  END LOOP;
END $$
"""
_ADMINISTRATOR_SECONDS = 60.0


@dataclass(frozen=True)
class Touch:
    relation: str
    read: int
    written: int


class Administrator(Session):
    def __init__(self, server: Server, database: str) -> None:
        self._password = server.password
        # No function or operator of the submission may stand in for the server's own.
        settings = {"user": "admin", "database": database, "search_path": "pg_catalog"}
        super().__init__(server.socket, settings, _ADMINISTRATOR_SECONDS)

    def reply(self) -> Reply:
        if self._password:
            password, self._password = self._password, ""
            self._write(b"p", password.encode() + b"\0")
        return super().reply()

    def select(self, sql: str) -> list[dict[str, str]]:
        if (reply := self.run(sql, _ADMINISTRATOR_SECONDS)).state:
            raise Lost(f"failed with {reply.error}")
        return [{name: cell or "" for name, cell in row.items()} for row in reply.rows]


class Metered(Database):
    def __init__(self, server: Server, operations: dict[str, str], patience: Patience) -> None:
        super().__init__(server, Setup(before="", after=(), types=TYPES), operations, patience)
        self._administrator: Administrator | None = None
        self._relations: dict[str, str] = {}
        self._catalogue: dict[str, str] = {}

    def administer(self, sql: str) -> list[dict[str, str]]:
        with self.doing("The grader's own look at the database"):
            self._administrator = self._administrator or Administrator(self._server, self._name)
            if self._administrator.closed:
                raise Lost("had lost its connection")
            return self._administrator.select(sql)

    def end_sessions(self) -> None:
        """All that the submission kept in memory goes with them."""
        self.hang_up()
        self.administer(_END_SESSIONS)

    def drop(self) -> None:
        self.hang_up()
        if self._administrator:
            self._administrator.close()
        # A server that the submission has stopped is replaced when the next database is made.
        with suppress(Lost):
            administrator = Administrator(self._server, "postgres")
            administrator.run(f"DROP DATABASE {self._name} WITH (FORCE)", _ADMINISTRATOR_SECONDS)
            administrator.close()

    def start_counting(self) -> None:
        self.sizes()
        self._relations = {row["oid"]: _short(row["name"]) for row in self.administer(_RELATIONS)}
        self.administer(_EVICT.format(",".join(self._relations)) + ";EXECUTE evict")

    def count(self, call: Call) -> list[Touch]:
        with self.doing(calls.shown(call), call.operation):
            calls.judge(call, self.run(self.sql_of(call) + _COMMIT_IN_STEP))
            # Settings, cursors and cached plans could all carry data to the next call.
            self.select("DISCARD ALL", "first")
        return [
            Touch(self._relations[row["relation"]], int(row["buffers_evicted"]), int(row["buffers_flushed"]))
            for row in self.administer("EXECUTE evict")
        ]

    def sizes(self) -> list[tuple[str, int]]:
        sizes = [(_short(row["name"]), int(row["pages"])) for row in self.administer(_RELATIONS)]
        if (pages := sum(size for _, size in sizes)) > MOST_PAGES:
            raise Failure(f"The tables and indexes take {pages:,} pages, and {MOST_PAGES:,} are allowed.")
        return sizes

    def note_catalogue(self) -> None:
        self.end_sessions()
        self.administer("SELECT pg_stat_force_next_flush()")
        self._catalogue = {row["relname"]: row["writes"] for row in self.administer(_CATALOGUE_WRITES)}

    def hold_catalogue(self, who: str, apart_from: Collection[str] = ()) -> None:
        """The catalogue's pages are free, so nothing may be put there once the data can be seen."""
        before = self._catalogue
        self.note_catalogue()
        changed = sorted(
            name for name in before if before[name] != self._catalogue[name] and name not in apart_from
        )
        if changed:
            raise Failure(
                f"{who} wrote to the catalogue ({', '.join(changed)}), which only a migration may do."
            )


def _short(name: str) -> str:
    return name.removeprefix("public.")
