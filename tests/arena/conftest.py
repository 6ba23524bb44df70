import pytest
from support.arena import TEMPLATES, address

from sparring.sandbox.databases import Server
from sparring.store.db import Store


@pytest.fixture(autouse=True)
def _tiny_template(_own_home, monkeypatch):
    monkeypatch.setenv("SPARRING_TEMPLATES", TEMPLATES)


@pytest.fixture(scope="package")
def postgresql():
    with Server("postgresql") as server:
        yield server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def store(request, tmp_path_factory):
    """One for each module, so each test has accounts and agents of its own."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path_factory.mktemp('store')}/store.db"
    else:
        url = address(request.getfixturevalue("postgresql"))
    with Store(url) as opened:
        yield opened
