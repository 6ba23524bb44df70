"""`spar leaks`."""

from pathlib import Path
from typing import Annotated

import typer

from sparring.cli.output import Json, out, print_json


def leaks(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that a contestant would get.")],
    rules_only: Annotated[
        bool, typer.Option("--rules-only", help="Use no model. It needs no download, and misses more.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Find comments and prose that point at a bug. Exits with 1 if there are any."""
    from sparring.challenge.leaks import scan_folder

    found = scan_folder(folder, by="rules" if rules_only else "model")
    if as_json:
        print_json({"leaks": [leak.model_dump() for leak in found]})
    else:
        for leak in found:
            out.print(f"{leak.file}:{leak.line}: {leak.text}", soft_wrap=True)
        out.print(f"{len(found) or 'No'} leak{'' if len(found) == 1 else 's'} found.")
    if found:
        raise typer.Exit(1)
