"""The script of a `mutation` check."""

from typing import Literal

from sparring.records import Record

Files = dict[str, str]


class Runner(Record):
    line: str
    """A shell command that runs every test, and writes the results to the file named by `$RESULTS`."""
    results: Literal["junit", "jest"]


class Mutation(Record):
    """The submitted `test/` must pass on two correct versions of the code, and fail on a broken one.

    A version is the files that replace the starter's.
    """

    runner: Runner
    correct: tuple[Files, Files]
    broken: Files
    breach: str
    """How the broken version behaves, to follow "a version in which"."""
    most_set_aside: int
    """So many tests may fail on both correct versions. They catch nothing, and cost nothing."""
