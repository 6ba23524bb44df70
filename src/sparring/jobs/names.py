"""An agent's name: one suite at a time plays under it, and it stands for one agent."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from sparring import paths
from sparring.errors import HostError, UsageError
from sparring.jobs.contestant import differences
from sparring.sandbox.folders import take_lock
from sparring.store.blobs import digest
from sparring.store.db import Store
from sparring.store.suites import setup_of


@dataclass(frozen=True)
class Hold:
    owner: str
    """Stands for the name where any characters will not do."""
    lock: int
    """A descriptor. The name is held until every process that has it is gone."""


@contextmanager
def holding(store: Store, name: str, on_wait: Callable[[], None]) -> Iterator[Hold]:
    owner = digest(name.encode())[:15]
    with ExitStack() as stack:
        lock = _open_lock(owner)
        stack.callback(os.close, lock)
        if not take_lock(lock, wait=False):
            on_wait()
            take_lock(lock, wait=True)
        if store.engine.dialect.name == "postgresql":
            # Other machines may share this store.
            connection = stack.enter_context(store.engine.connect())
            connection.execution_options(isolation_level="AUTOCOMMIT").detach()
            key = sa.cast(int(owner, 16), sa.BigInteger)
            if not connection.scalar(sa.select(sa.func.pg_try_advisory_lock(key))):
                on_wait()
                connection.execute(sa.select(sa.func.pg_advisory_lock(key)))
        yield Hold(owner, lock)


def refuse_another_agent(store: Store, name: str, setup: dict[str, str]) -> None:
    """A name is free until it has a score, so that a false start does not use it up."""
    before = setup_of(store, name)
    if before not in (None, setup) and store.matches(agent=name, status="scored", limit=1):
        raise UsageError(
            f"The name {name!r} belongs to another agent:{differences(before or {}, setup)}\n"
            "Give this one its own --name. It will play the same instances."
        )


def _open_lock(owner: str) -> int:
    folder = paths.home() / "suites"
    try:
        return os.open(paths.make_private(folder) / f"{owner}.lock", os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise HostError(f"Cannot write in {folder}: {error.strerror}.") from error
