"""What every command shares: the `--json` flag and the two consoles."""

import json
import sys
from io import TextIOWrapper
from typing import Annotated

import typer
from rich.console import Console

Json = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]

# Markup is off because most of what is printed quotes contestants and their files.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def use_utf8() -> None:
    """Whatever the locale says, since what is printed is often saved and read back as UTF-8."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))
