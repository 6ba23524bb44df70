"""`spar new`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from sparring.cli.output import Json, out, print_json


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, whose name becomes the id.")],
    as_json: Json = False,
) -> None:
    """Start a template of your own, from one that works."""
    from sparring.authoring.scaffolding import scaffold

    name = scaffold(folder)
    if as_json:
        print_json({"id": name, "folder": str(folder.resolve())})
        return
    path = shlex.quote(os.path.join(os.curdir, folder))
    out.print(f"Wrote the template {name}. Its README.md says what each file is for.", soft_wrap=True)
    out.print(f"Prove it:  spar verify {path} --cover values", soft_wrap=True)
    out.print(f"Play it:   spar run {path} --agent house:elite", soft_wrap=True)
