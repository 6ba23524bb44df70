"""`spar assess`."""

from pathlib import Path
from typing import Annotated

import typer

from sparring.cli.output import Json, out, print_json
from sparring.errors import UsageError, unknown

app = typer.Typer(
    help="Questions for people's assessments, which `spar serve` runs.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Question files.")],
    as_json: Json = False,
) -> None:
    """Check question files. Exits with 1 unless the starter fails, the solution passes and nothing leaks."""
    from sparring.assessments.checks import check_question
    from sparring.documents import read_bytes

    found, unreadable = {}, []
    for file in files:
        try:
            found[str(file)] = check_question(read_bytes(file), str(file)).defects
        except UsageError as error:
            unreadable.append(str(error))
    if as_json:
        listed = [{"file": name, "defects": [one.model_dump() for one in found[name]]} for name in found]
        print_json({"questions": listed})
    else:
        for name, defects in found.items():
            out.print("\n".join(one.located(name) for one in defects) or f"{name}: ok", soft_wrap=True)
    if unreadable:
        raise UsageError("\n".join(unreadable))
    if any(found.values()):
        raise typer.Exit(1)


@app.command()
def example(
    name: Annotated[
        str, typer.Argument(help="fix-python, clean-up-javascript, review-python or build-javascript.")
    ] = "fix-python",
) -> None:
    """Print a question file to start from."""
    from sparring.assessments import question

    print(question.example(name), end="")


@app.command()
def trust(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="An account of a public server.")
    ] = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="Put the limits back.")] = False,
    as_json: Json = False,
) -> None:
    """Lift an organizer's limits, and list who is trusted.

    They may use this server's model, and run any number of participants.
    """
    from sparring.store.accounts import AccountTables
    from sparring.store.assessments import AssessmentTables
    from sparring.store.db import Store

    with Store() as store:
        tables = AssessmentTables(store)
        if name is not None:
            known = [account.name for account in AccountTables(store).all()]
            if name.lower() not in known:
                raise unknown("account", name, known)
            tables.set_trust(name.lower(), given=not revoke)
        elif revoke:
            raise UsageError("Name the account that is no longer to be trusted.")
        trusted = tables.trusted()
    if as_json:
        print_json({"trusted": trusted})
    else:
        out.print(f"Trusted, besides operators: {', '.join(trusted) or 'nobody'}.")
