"""The fork server, on a program that is quick to load."""

import os

import pytest
from support.matches import wait_until

from sparring.errors import HostError
from sparring.jobs.forks import Forks
from sparring.sandbox.folders import take_lock

PROGRAM = """
import os, sys
from sparring.jobs.forks import serve

def work():
    print(os.getpid(), os.getppid(), os.getsid(0), flush=True)
    if sys.stdin.readline():
        raise ValueError("as asked")

serve(work)
"""


@pytest.fixture
def lock(tmp_path, monkeypatch):
    (tmp_path / "forked.py").write_text(PROGRAM)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with (tmp_path / "lock").open("w") as file:
        assert take_lock(file.fileno(), wait=False)
        yield file


def ids(fork):
    return tuple(map(int, fork.output.readline().split()))


def last_words(fork):
    fork.input.close()
    with fork.output:
        said = fork.output.read()
    fork.wait()
    return said


def is_free(lock):
    with open(lock.name) as file:
        return take_lock(file.fileno(), wait=False)


def test_a_fork_fails_alone_and_holds_the_lock_until_it_ends(lock):
    with Forks("forked", lock.fileno()) as forks:
        killed, failing, lasting = (forks.start() for _ in range(3))
        pid, _, session = ids(killed)
        assert session == pid
        killed.kill()
        assert killed.output.read() == b""
        assert last_words(killed) == b"" and not os.path.exists(f"/proc/{pid}")
        failing.input.write(b"fail\n")
        assert b"ValueError: as asked" in last_words(failing)
        _, server, _ = ids(lasting)
    lock.close()
    assert not os.path.exists(f"/proc/{server}") and not is_free(lock)
    assert last_words(lasting) == b""
    wait_until(lambda: is_free(lock))


def test_a_server_that_cannot_start_is_an_error_and_not_a_hang(lock):
    with Forks("no_such_module", lock.fileno()) as forks, pytest.raises(HostError, match="Cannot start"):
        forks.start()
