import importlib
import pkgutil
import stat
import subprocess
import sys

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from sparring import paths
from sparring import store as package
from sparring.errors import HostError, UsageError
from sparring.store import tables
from sparring.store.db import Store

OPEN = """
import sys
from sparring.store.db import Store
Store(sys.argv[1]).matches()
print("alembic" in sys.modules)
"""


def open_elsewhere(url):
    return subprocess.run(
        [sys.executable, "-c", OPEN, url], capture_output=True, text=True, check=True
    ).stdout


def differences(store, metadata):
    with store.engine.connect() as connection:
        return compare_metadata(MigrationContext.configure(connection), metadata)


def test_the_migrations_build_exactly_the_tables(store):
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    assert differences(store, tables.metadata) == []

    ahead = sa.MetaData()
    for table in tables.metadata.sorted_tables:
        table.to_metadata(ahead)
    ahead.tables["matches"].append_column(sa.Column("owner", sa.Text))
    assert differences(store, ahead)


def test_the_revision_is_the_newest_migration():
    assert ScriptDirectory(paths.PACKAGE / "store" / "migrations").get_heads() == [tables.REVISION]


def test_alembic_is_imported_only_to_migrate(tmp_path):
    url = f"sqlite:///{tmp_path}/store.db"
    assert [open_elsewhere(url), open_elsewhere(url)] == ["True\n", "False\n"]


def test_processes_that_open_a_new_store_at_once_all_succeed(url):
    on_the_word = "import alembic.command, sparring.store.db; print(flush=True); input()" + OPEN
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    racers = [subprocess.Popen([sys.executable, "-c", on_the_word, url], **pipes) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    assert [racer.communicate()[0] for racer in racers] == [b"True\n"] * 3


def test_a_store_from_a_newer_version_is_refused(store, url):
    with store.engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UsageError, match="newer Sparring"):
        Store(url)


def test_the_default_store_is_private_and_uses_a_write_ahead_log(tmp_path, monkeypatch):
    home = tmp_path / "odd ?#% name"
    monkeypatch.setenv("SPARRING_HOME", str(home))
    with Store() as store, store.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert not store.matches()
        assert (home / "sparring.db").stat().st_size > 0
        assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (home, *home.iterdir())} == {0}


def test_the_url_may_come_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("SPARRING_DATABASE_URL", f"sqlite:///{tmp_path}/other.db")
    with Store():
        assert (tmp_path / "other.db").exists()


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("not a url", "not a database URL"),
        ("nosuch://x", "not a database URL"),
        ("oracle://x", "needs the Python"),
    ],
)
def test_a_bad_url_is_explained(address, message):
    with pytest.raises(UsageError, match=message):
        Store(address)


def test_an_unreachable_store_is_our_failure_and_keeps_its_password(tmp_path):
    with pytest.raises(HostError, match="cannot be used") as failure:
        Store(f"postgresql+psycopg://me:hunter2@/db?host={tmp_path}")
    assert "hunter2" not in str(failure.value)


def test_a_damaged_store_is_our_failure(tmp_path):
    (tmp_path / "store.db").write_text("This was never a database. " * 100)
    with pytest.raises(HostError, match="not a database"):
        Store(f"sqlite:///{tmp_path}/store.db")
