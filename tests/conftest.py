import signal

import pytest


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every process that a test starts and interrupts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test touches the user's matches. The toolchain's cache is shared, as it is in use."""
    monkeypatch.setenv("SPARRING_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("SPARRING_TEMPLATES", "")
    monkeypatch.delenv("SPARRING_DATABASE_URL", raising=False)
