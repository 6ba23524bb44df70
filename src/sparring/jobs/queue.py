"""The queue, on DBOS: beside a SQLite store in a file of its own, and inside a PostgreSQL one."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa
from dbos import DBOS, SetWorkflowID

from sparring import paths
from sparring.errors import HostError
from sparring.store.db import Store
from sparring.store.engine import server_engine

ATTEMPTS = 3

# Fixed, because DBOS would otherwise derive one from the source, and ignore jobs that another release queued.
_VERSION = "1"
_POLL_SECONDS = 0.25


@dataclass(frozen=True)
class Queue:
    name: str
    workflow: Callable[[str], bool]

    def add(self, job_id: str, job: str) -> None:
        with SetWorkflowID(f"{self.name}-{job_id}"):
            DBOS.enqueue_workflow(self.name, self.workflow, job)

    def is_empty(self) -> bool:
        """No job is waiting, and none is being worked on."""
        return not DBOS.list_queued_workflows(queue_name=self.name, limit=1, load_input=False)


@contextmanager
def working(store: Store, owner: str, attempt: Callable[[str, int], bool], at_once: int) -> Iterator[Queue]:
    """A queue that is served in the background. `attempt` gets a job and a count, and says if it is settled.

    The caller holds `owner`, and asks the store what is left to do. So what an earlier run left in the queue
    is dropped and not recovered: this run may have been asked for other instances.
    """
    run = f"{owner}-{secrets.token_hex(4)}"

    @DBOS.step(name="attempt")
    def step(job: str, number: int) -> bool:
        return attempt(job, number)

    @DBOS.workflow(name="play_instance")
    def play_instance(job: str) -> bool:
        return any(step(job, number) for number in range(1, ATTEMPTS + 1))

    try:
        launch(store, run, run)
        _drop_earlier_runs(owner)
        DBOS.register_queue(run, worker_concurrency=at_once, polling_interval_sec=_POLL_SECONDS)
        yield Queue(run, play_instance)
    except sa.exc.DBAPIError as error:
        raise HostError(f"The queue at {_engine(store).url} cannot be used: {error.orig}") from error
    finally:
        DBOS.destroy(destroy_registry=True)


def launch(store: Store, executor: str, queue: str) -> None:
    DBOS(
        config={
            "name": "sparring",
            "system_database_engine": _engine(store),
            "application_version": _VERSION,
            "executor_id": executor,
            "enable_otlp": False,
            "use_listen_notify": False,
            "log_level": "CRITICAL",
        }
    )
    DBOS.listen_queues([queue])
    DBOS.launch()


def _engine(store: Store) -> sa.Engine:
    if store.engine.dialect.name != "sqlite":
        return server_engine(store.engine.url)
    url = sa.URL.create("sqlite", database=str(paths.home() / "queue.db"))
    return sa.create_engine(url, connect_args={"timeout": 60, "isolation_level": "IMMEDIATE"})


def _drop_earlier_runs(owner: str) -> None:
    earlier = DBOS.list_workflows(workflow_id_prefix=owner, load_input=False, load_output=False)
    DBOS.delete_workflows([workflow.workflow_id for workflow in earlier])
    for queue in DBOS.list_queues():
        if queue.name.startswith(owner):
            DBOS.delete_queue(queue.name)
