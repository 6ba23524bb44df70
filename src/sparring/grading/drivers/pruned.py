"""The `pruned` driver: plays a scenario against `src/` alone, in a sandbox that lacks some packages."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import JsonValue

from sparring import tree
from sparring.challenge.scripts.pruned import Pruned
from sparring.grading.clock import Clock
from sparring.grading.drivers.http import HttpDriver
from sparring.grading.failure import DidNotStart, Failure, Wrecked
from sparring.grading.service import Service
from sparring.grading.stage import Stage
from sparring.javascript import source_files
from sparring.sandbox.box import Mount
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import WORKSPACE, open_box

_DATA = (".json", ".graphql", ".gql")


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    pruned = Pruned.model_validate(script)
    service = stage.own.open(_staged, stage, pruned.without)
    try:
        service.start()
    except DidNotStart as error:
        lacking = f" and without {', '.join(pruned.without)}" if pruned.without else ""
        raise Failure(f"It was started from src/ alone{lacking}. {error}") from None
    try:
        HttpDriver(service).play(pruned.scenario)
    except Wrecked as failure:
        service.stop()
        # The grader would take a `Wrecked` to be about the stage's own service.
        raise Failure(str(failure)) from None


@contextmanager
def _staged(stage: Stage, without: tuple[str, ...]) -> Iterator[Service]:
    # Node would run a file of any other name as code too, where nothing that reads code would find it.
    data = (path for path in stage.tree if path.startswith("src/") and path.endswith(_DATA))
    shipped = {path: stage.tree[path] for path in (*source_files(stage.tree), *data)}
    # The starter's manifest, since a manifest can map a package's name to other code.
    shipped["package.json"] = tree.Entry(stage.challenge.files["package.json"].encode())
    with scratch() as folder:
        tree.write(shipped, folder / "workspace")
        (folder / "empty").mkdir()
        covers = [Mount(folder / "empty", f"{WORKSPACE}/node_modules/{name}") for name in without]
        clock = Clock(folder / "clock")
        with open_box(stage.challenge, folder / "workspace", mounts=[clock.mount(), *covers]) as box:
            yield Service(stage.challenge, box, clock, None, None)
