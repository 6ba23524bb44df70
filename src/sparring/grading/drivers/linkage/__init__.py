"""The `linkage` driver: a job links and repairs a dirty feed, and its result is priced against the truth."""

import signal

from pydantic import JsonValue

from sparring import tree
from sparring.challenge.directory.feed import Feed, feed_for, make_feed
from sparring.challenge.scripts.linkage import Linkage, Trial
from sparring.challenge.seeds import Stream
from sparring.grading.drivers.linkage import pricing
from sparring.grading.drivers.linkage.lookups import Lookups, serving
from sparring.grading.drivers.linkage.results import Listed, accounted_for
from sparring.grading.failure import DidNotStart, Failure
from sparring.grading.results import Outcome
from sparring.grading.stage import Stage
from sparring.sandbox.box import Mount
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box
from sparring.text import inert, shorten

_OUT = "/out"
_PATIENCE = 10
_LAST_WORDS = 10_000


def run(script: dict[str, JsonValue], stage: Stage) -> None:
    trial = Trial.model_validate(script)
    _play(trial.linkage, make_feed(trial.linkage, trial.seed), stage)


def measure(script: dict[str, JsonValue], stream: Stream, stage: Stage) -> Outcome:
    linkage = Linkage.model_validate(script)
    feed = feed_for(linkage, stream)
    listed, lookups, said, used = _play(linkage, feed, stage)
    outcome = pricing.outcome(linkage.terms, feed, listed, lookups)
    printed = f"The job printed:\n{said[-_LAST_WORDS:]}\n\n" if said else ""
    return outcome.model_copy(update={"transcript": printed + outcome.transcript, "processor_seconds": used})


def _play(linkage: Linkage, feed: Feed, stage: Stage) -> tuple[list[Listed], Lookups, str, float]:
    """Each run has a sandbox and a workspace of its own, so nothing passes from one to the next."""
    lookups = Lookups(linkage, feed)
    with scratch() as workspace, scratch() as out:
        tree.write(stage.tree, workspace)
        mounts = [Mount(out, _OUT, writable=True)]
        with open_box(stage.challenge, workspace, mounts=mounts) as box, serving(box, lookups):
            command = ["sh", "-c", f"ulimit -S -t {linkage.seconds}; exec node src/job.js {_OUT}"]
            done = box.run(command, timeout=_PATIENCE * linkage.seconds, stdin=feed.text.encode())
            used = box.cpu().total
        fed = f"Fed {len(feed.lines):,} lines"
        # Waiting as long again for each further feed would tell nothing new.
        if done.timed_out:
            raise DidNotStart(f"{fed}, the job had not ended after {_PATIENCE * linkage.seconds} seconds.")
        if done.exit_code == 128 + signal.SIGXCPU:
            raise DidNotStart(f"{fed}, the job used more than {linkage.seconds} seconds of processor time.")
        if done.exit_code:
            lines = done.output.strip().splitlines()
            said = next((line for line in lines if "Error" in line), lines[-1] if lines else "")
            raise Failure(f"{fed}, the job exited with {done.exit_code}. {inert(shorten(said, 300))}".strip())
        return accounted_for(feed, out), lookups, done.output.strip(), used
