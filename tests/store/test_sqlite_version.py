import sqlite3

import pytest

from sparring.errors import HostError
from sparring.store.engine import open_engine


def test_a_sqlite_without_returning_is_refused_at_the_start(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(HostError, match=r"needs 3\.35"):
        open_engine("sqlite://")
