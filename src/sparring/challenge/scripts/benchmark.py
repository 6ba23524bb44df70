"""The script of a `benchmark` check, and the section of the report that it reads."""

from sparring.challenge.sections import Section
from sparring.records import Record

FIGURES = ("rate", "p50_ms", "p95_ms")
MOMENTS = ("before", "after")

_RUN = tuple(Section(name=name, holds="number") for name in FIGURES)
SECTION = Section(name="benchmark", keys=tuple(Section(name=name, keys=_RUN) for name in MOMENTS))


class Benchmark(Record):
    """The report must quote two runs of the workspace's load tool: on the starter, and on the submission.

    The tool ends with `result NAME=VALUE ... source=S run=R`. S is a digest of the code that it ran, its own
    included, and R a digest of the line so far.
    """

    command: str
    """A regular expression that every way of starting the tool holds."""
    source: tuple[str, ...]
    """The folders that S covers and that the contestant may change."""
    tool: str
    """The folder of the tool itself. S covers the starter's files there, which must be unchanged."""
    least_rate: int
