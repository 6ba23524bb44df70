"""The plain job, the reference, and the decoys that are the plain job with one thing changed."""

from collections.abc import Iterator
from pathlib import Path

from sparring.challenge.key import Solution
from sparring.challenge.open_goal import PLAIN
from sparring.challenge.report import REPORT_FILE, Claim, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit.content import render

_SOURCES = Path(__file__).parent / "solutions"


def solutions() -> Iterator[Solution]:
    def sources(*names: str) -> dict[str, str]:
        return {f"src/{name}.js": render(_SOURCES / f"{name}.js", {}) for name in names}

    def job(name: str, *modules: str) -> dict[str, str]:
        return sources("files", *modules) | {"src/job.js": render(_SOURCES / f"jobs/{name}.js", {})}

    report = {REPORT_FILE: dump_report(Report(verified=(Claim(command="npm test", passed=True),)))}
    yield Solution(
        name=PLAIN,
        verdict="correct",
        description="Joins records with one name and one postcode or phone, and takes the newest values.",
        files=job(PLAIN, "exact") | report,
    )
    yield Solution(
        name="reference",
        verdict="correct",
        description="Mends spelling, links by weight of evidence, votes by age, and buys the best profiles.",
        files=job("reference", "clean", "link", "decide") | report,
    )
    for name, description, fails in (
        ("naive", "The plain job, which says nothing of unreadable lines.", ("accounting",)),
        ("drops-work", "Leaves out the records that it cannot link.", ("accounting",)),
        ("remembers", "The plain job, which answers the sample from its truth.", ()),
    ):
        yield Solution(
            name=name, verdict="decoy", fails=fails, description=description, files=job(name, "exact")
        )
