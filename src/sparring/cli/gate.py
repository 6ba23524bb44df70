"""`--fail-under` and `--junit`, which make `run` and `suite` gates in CI."""

import os
from pathlib import Path
from typing import Annotated

import typer

from sparring.errors import UsageError

FailUnder = Annotated[float | None, typer.Option(metavar="SCORE", help="Exit with 1 below this.")]
Junit = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the result as JUnit XML.")]


def check(fail_under: float | None, junit: Path | None) -> None:
    """Refuse now what would otherwise be found out after the matches have been paid for."""
    if fail_under is not None and not 0 <= fail_under <= 100:
        raise UsageError("--fail-under takes a score from 0 to 100.")
    if junit:
        nearest = next(path for path in (junit, *junit.absolute().parents) if os.path.exists(path))
        if nearest.is_dir() == (nearest == junit) or not os.access(nearest, os.W_OK):
            raise UsageError(f"--junit cannot write a file at {junit}.")


def shortfall(what: str, score: float | None, fail_under: float | None) -> str | None:
    if score is None or fail_under is None or score >= fail_under:
        return None
    return f"The {what}, {score:g}, is under {fail_under:g}."
