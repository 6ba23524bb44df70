"""The `batch` driver: it feeds a job through a pipe, and audits the folder that the job leaves."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import JsonValue

from sparring import tree
from sparring.challenge.feeds.making import lines_of
from sparring.challenge.scripts.batch import Batch
from sparring.grading.drivers.batch.audit import Audit
from sparring.grading.drivers.batch.outputs import Outputs
from sparring.grading.drivers.batch.running import DATA, OUT, run_job
from sparring.grading.failure import Failure
from sparring.grading.stage import Stage
from sparring.sandbox.box import Box, Mount
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    batch = Batch.model_validate(script)
    feeds = [stage.shared.once(lines_of, one.feed) for one in batch.runs]
    last, peak = batch.runs[-1].feed, 0
    earlier = [lines for one, lines in zip(batch.runs, feeds, strict=True) if one.feed != last]
    with scratch() as data:
        (data / OUT).mkdir()
        for one, lines in zip(batch.runs, feeds, strict=True):
            with _container(stage, data) as box:
                peak = max(peak, run_job(box, batch, one, lines))
        try:
            audit = Audit(batch, feeds[-1], Outputs(batch, data))
            counts = audit.verdict([line.row for lines in earlier for line in lines if line.row])
        except Failure as failure:
            raise Failure(f"{_story(batch)}{failure}") from None
    return f"{counts} The job held {peak} MB at most." if batch.megabytes else ""


@contextmanager
def _container(stage: Stage, data: Path) -> Iterator[Box]:
    """Nothing but `data` passes from one run to the next."""
    with scratch() as workspace:
        tree.write(stage.tree, workspace)
        with open_box(stage.challenge, workspace, mounts=[Mount(data, DATA, writable=True)]) as box:
            yield box


def _story(batch: Batch) -> str:
    if len(batch.runs) == 1:
        return ""
    last = batch.runs[-1].feed
    runs = (
        "a run that was killed half-way"
        if one.killed
        else "a whole run" + ("" if one.feed == last else " on an earlier feed")
        for one in batch.runs
    )
    return f"After {' and then '.join(runs)}, in one folder: "
