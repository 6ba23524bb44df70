"""Opens the database and brings its schema up to date."""

import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from sparring import paths
from sparring.errors import HostError, UsageError
from sparring.store.tables import REVISION

URL_VARIABLE = "SPARRING_DATABASE_URL"
_BUSY_SECONDS = 60
_MIGRATION_LOCK = 0x53504152


class StoreError(HostError):
    """The database is full, damaged or out of reach."""


def open_engine(url: str | sa.URL | None) -> sa.Engine:
    engine = _create(url or os.environ.get(URL_VARIABLE) or _default_url())
    with transaction(engine) as connection:
        if _revision(connection) != REVISION:
            _migrate(connection)
    return engine


@contextmanager
def transaction(engine: sa.Engine) -> Iterator[sa.Connection]:
    """One transaction. A database that is full, damaged or out of reach is our failure."""
    try:
        with engine.begin() as connection:
            yield connection
    except IntegrityError:
        raise
    except DBAPIError as error:
        # A URL prints without its password.
        raise StoreError(f"The store at {engine.url} cannot be used: {error.orig}") from error
    except sa.exc.TimeoutError as error:
        raise StoreError(f"The store at {engine.url} is too busy.") from error


@contextmanager
def exclusive(engine: sa.Engine, subject: str) -> Iterator[sa.Connection]:
    """A transaction that waits for any other on the same subject, so that it can count and then insert."""
    with transaction(engine) as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(zlib.crc32(subject.encode()))))
        yield connection


def server_engine(url: sa.URL) -> sa.Engine:
    """For PostgreSQL. A process that is frozen in the middle of a transaction loses its locks."""
    engine = sa.create_engine(url, pool_pre_ping=True)

    @sa.event.listens_for(engine, "connect")
    def limit_idleness(connection: DBAPIConnection, _: object) -> None:
        connection.cursor().execute(f"SET idle_in_transaction_session_timeout = '{_BUSY_SECONDS}s'")
        connection.commit()

    return engine


def _default_url() -> sa.URL:
    file = paths.home() / "sparring.db"
    try:
        paths.make_private(file.parent)
        # Closing any descriptor of a database drops this process's locks on it, so never touch a live one.
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        raise HostError(
            f"Cannot keep data in {file.parent}: {error.strerror}. Set SPARRING_HOME to a writable folder."
        ) from error
    return sa.URL.create("sqlite", database=str(file))


def _create(address: str | sa.URL) -> sa.Engine:
    try:
        url = sa.make_url(address)
        if url.get_backend_name() == "sqlite":
            _check_sqlite()
            return sa.create_engine(url, connect_args={"timeout": _BUSY_SECONDS})
        return server_engine(url)
    except (ArgumentError, ValueError) as error:
        raise UsageError(
            f"{URL_VARIABLE} is not a database URL, such as postgresql+psycopg://USER@HOST/NAME."
        ) from error
    except ImportError as error:
        raise UsageError(
            f"{URL_VARIABLE} needs the Python package {error.name}. "
            "For postgresql+psycopg:// URLs, install sparring[postgresql]."
        ) from error


def _check_sqlite() -> None:
    """The store and the queue use RETURNING, and Python takes its SQLite from the system."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise HostError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Sparring needs 3.35 or later. "
            f"Use another build of Python, or name a PostgreSQL database in {URL_VARIABLE}."
        )


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(sa.text("SELECT version_num FROM alembic_version")).scalar()


def _migrate(connection: sa.Connection) -> None:
    # Alembic is slow to import, and needed once in the life of most stores.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    _lock(connection)
    found = _revision(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if found is not None and found not in known:
        raise UsageError(
            f"The store at {connection.engine.url} was written by a newer Sparring (schema {found}; "
            f"this one knows {REVISION}). Upgrade Sparring, or set SPARRING_HOME to another folder."
        )
    command.upgrade(config, REVISION)


def _lock(connection: sa.Connection) -> None:
    """Keep other processes from migrating until this transaction ends."""
    if connection.dialect.name == "sqlite":
        _use_write_ahead_log(connection)
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    elif connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def _use_write_ahead_log(connection: sa.Connection) -> None:
    # SQLite does not wait for a busy database when it changes journal mode.
    give_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        except DBAPIError as error:
            if (
                getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
                or time.monotonic() > give_up
            ):
                raise
            time.sleep(0.02)
        else:
            return
