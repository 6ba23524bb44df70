"""Builds a submitted front end in a sandbox, with the starter's own build script."""

from sparring import tree as trees
from sparring.challenge.scripts.browser import Build
from sparring.errors import UsageError
from sparring.grading.failure import DidNotStart
from sparring.grading.stage import Stage
from sparring.sandbox.scratch import scratch
from sparring.sandbox.workspace import open_box
from sparring.text import shorten

BUILD_SECONDS = 120
MAX_BYTES = 5_000_000

Site = dict[str, bytes]
"""The built files, by the path at which they are served."""


def bundle(stage: Stage, build: Build) -> Site:
    fixed = trees.from_texts({path: stage.challenge.files[path] for path in build.fixed})
    tops = {build.output, "node_modules"}
    work = {path: entry for path, entry in stage.tree.items() if path.split("/")[0] not in tops}
    try:
        with scratch() as folder:
            trees.write(work, folder / "workspace")
            trees.write(fixed, folder / "workspace")
            with open_box(stage.challenge, folder / "workspace") as box:
                done = box.run(build.command, timeout=BUILD_SECONDS)
            if done.exit_code:
                reason = "It ran out of time." if done.timed_out else shorten(done.output.strip(), 1500)
                raise DidNotStart(f"The build failed. {reason}")
            built = trees.capture(folder / "workspace").tree
    except UsageError as error:
        raise DidNotStart(f"The build failed. {error}") from error
    site = {
        path.removeprefix(build.output): entry.data
        for path, entry in built.items()
        if path.startswith(f"{build.output}/") and entry.kind != "link"
    }
    if sum(map(len, site.values())) > MAX_BYTES:
        raise DidNotStart(f"The built page is larger than {MAX_BYTES // 10**6} MB.")
    return site
