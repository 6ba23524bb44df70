"""A template's life: `spar versions` and `spar retire`."""

import shlex
from typing import Annotated

import typer

from sparring.cli.options import TemplateName
from sparring.cli.output import Json, out, print_json
from sparring.errors import UsageError
from sparring.text import inert


def versions(
    template: TemplateName,
    changes: Annotated[
        str | None,
        typer.Option(
            "--record", metavar="CHANGES", help="For authors: add the present version, with a note."
        ),
    ] = None,
    amend: Annotated[
        bool, typer.Option("--amend", help="With --record: replace a version that was never released.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Show a template's version history."""
    from sparring.library import catalog
    from sparring.library.versions import history, record

    found = catalog.find(template)
    if changes is not None:
        record(found, inert(changes), amend=amend)
    elif amend:
        raise UsageError("--amend goes with --record.")
    known, retired = history(found), catalog.retirement(found)
    if as_json:
        print_json({"id": found.id, "retired": retired, "history": [one.model_dump() for one in known]})
        return
    out.print(found.id if retired is None else f"{found.id}, retired: {retired}", style="bold")
    for one in known:
        out.print(f"{one.version}  {one.changes}")


def retire(
    template: TemplateName,
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why, for later.")] = "no reason given",
    undo: Annotated[bool, typer.Option("--undo", help="Bring it back.")] = False,
) -> None:
    """Leave a template out of default suites. Its matches stay valid, and it can still be played by name."""
    from sparring.library import catalog

    found = catalog.find(template)
    if undo:
        catalog.bring_back(found)
        out.print(f"{found.id} is in default suites.")
    else:
        catalog.retire(found, inert(reason))
        out.print(
            f"{found.id} is retired. To bring it back: spar retire {shlex.quote(template)} --undo",
            soft_wrap=True,
        )
