"""A backup is a SQLite store of its own, whichever database it came from or goes to."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from sparring.errors import HostError, UsageError
from sparring.records import Record
from sparring.store.db import Store
from sparring.store.engine import exclusive, transaction
from sparring.store.hosted_tables import hosted, prepared, workers
from sparring.store.tables import matches

# The pool is left out because its instances may have been served by the time the backup is restored.
_LEFT_OUT = {"alembic_version", "changes", workers.name, prepared.name}
_ROWS_AT_ONCE = 50


class Copied(Record):
    matches: int
    rows: int


def back_up(store: Store, file: Path) -> Copied:
    if file.is_symlink() or file.exists():
        raise UsageError(f"{file} exists already. Choose a new name.")
    try:
        with _draft(file.parent) as draft:
            with _opened(draft) as copy, _snapshot(store) as source, transaction(copy.engine) as target:
                copied = _copy(_tables(copy), source, target)
            with closing(sqlite3.connect(draft)) as finished:
                # One file, which can be read where nothing can be written.
                finished.execute("PRAGMA journal_mode=DELETE")
            draft.rename(file)
    except OSError as error:
        raise UsageError(f"Cannot write {file}: {error.strerror}.") from error
    return copied


def restore(store: Store, file: Path) -> Copied:
    """All or nothing."""
    # From a copy, since opening a backup of an earlier release migrates it.
    with _draft(None) as draft:
        _fetch(file, draft)
        with _opened(draft) as copy, _snapshot(copy) as source, exclusive(store.engine, "restore") as target:
            tables = _tables(copy)
            if any(target.scalar(sa.select(sa.exists().select_from(table))) for table in tables):
                raise UsageError(
                    f"The store at {store.engine.url} is not empty, and nothing is overwritten. "
                    "Set SPARRING_HOME to a new folder, or SPARRING_DATABASE_URL to an empty database."
                )
            copied = _copy(tables, source, target)
            _void_local_matches(target)
    return copied


@contextmanager
def _draft(folder: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=".sparring-", dir=folder) as private:
        draft = Path(private, "backup.db")
        draft.touch(mode=0o600)
        yield draft


def _opened(file: Path) -> Store:
    return Store(sa.URL.create("sqlite", database=str(file)))


def _fetch(file: Path, draft: Path) -> None:
    if not file.is_file():
        raise UsageError(f"{file} is not a file.")
    try:
        shutil.copyfile(file, draft)
        with closing(sqlite3.connect(draft)) as database:
            database.execute("SELECT version_num FROM alembic_version, matches, blobs LIMIT 0")
            if (verdict := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict)
    except OSError as error:
        blame = UsageError if isinstance(error, PermissionError) else HostError
        raise blame(f"Cannot copy {file} to {draft.parent.parent}: {error.strerror}.") from error
    except sqlite3.DatabaseError as error:
        raise UsageError(
            f"{file} is not a whole backup from `spar backup` ({error}). If it is compressed, unpack it."
        ) from error


@contextmanager
def _snapshot(store: Store) -> Iterator[sa.Connection]:
    """Every read in it sees the store as it was at the first."""
    with transaction(store.engine) as connection:
        sqlite = connection.dialect.name == "sqlite"
        connection.exec_driver_sql("BEGIN" if sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield connection


def _tables(copy: Store) -> list[sa.Table]:
    """Read from the backup, so that no table can be forgotten. Each comes after those that it refers to."""
    found = sa.MetaData()
    found.reflect(copy.engine)
    for table in found.tables.values():
        for column in table.columns:
            if isinstance(column.type, sa.JSON):
                column.type = sa.JSON(none_as_null=True)
    return [table for table in found.sorted_tables if table.name not in _LEFT_OUT]


def _copy(tables: list[sa.Table], source: sa.Connection, target: sa.Connection) -> Copied:
    counts = dict.fromkeys((table.name for table in tables), 0)
    for table in tables:
        rows = source.execute(table.select().execution_options(yield_per=_ROWS_AT_ONCE))
        for batch in rows.mappings().partitions(_ROWS_AT_ONCE):
            target.execute(table.insert(), [dict(row) for row in batch])
            counts[table.name] += len(batch)
        if target.dialect.name == "postgresql" and (column := table.autoincrement_column) is not None:
            sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
            target.execute(sa.select(sa.func.setval(sequence, sa.func.max(column))))
    return Copied(matches=counts[matches.name], rows=sum(counts.values()))


def _void_local_matches(connection: sa.Connection) -> None:
    """A live match of the command line has its workspace on disk, which no backup holds."""
    local = matches.update().filter_by(status="live").where(matches.c.id.not_in(sa.select(hosted.c.id)))
    connection.execute(local.values(status="void", ending="lost", detail="It was live at the backup."))
