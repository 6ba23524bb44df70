"""What every command shares: the `--json` flag, the two consoles, and files that it is asked to write."""

import json
import sys
import time
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.text import Text

from sparring.errors import UsageError
from sparring.text import inert

Json = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]


class InertConsole(Console):
    """Most of what is printed quotes contestants and their files, so no string is markup or an escape.

    A `Text` is shown as it was built, so whoever builds one makes it inert.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(markup=False, highlight=False, emoji=False, **options)

    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(inert(text), **options)


out = InertConsole()
err = InertConsole(stderr=True)


def use_utf8() -> None:
    """Whatever the locale says, since what is printed is often saved and read back as UTF-8."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def progress(message: str) -> None:
    err.print(message, style="dim", soft_wrap=True)


def json_text(value: object) -> str:
    return json.dumps(value, indent=2, allow_nan=False) + "\n"


def print_json(value: object) -> None:
    sys.stdout.write(json_text(value))


def timestamp(seconds: float) -> str:
    """As the server writes a time."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def write_file(file: Path, data: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    except OSError as error:
        raise UsageError(f"Cannot write {file}: {error.strerror}.") from error
