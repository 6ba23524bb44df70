"""The entry point. Command modules import the engine inside their functions, to keep start-up short."""

import sys
import traceback
from typing import Annotated

import typer

from sparring.cli import (
    accounts,
    assess,
    calibrate,
    compare,
    doctor,
    drill,
    export,
    grade,
    hand,
    history,
    insights,
    leaderboard,
    leaks,
    library,
    new,
    operate,
    play,
    serve,
    suite,
    trace,
    verify,
    versions,
)
from sparring.cli.output import err, use_utf8
from sparring.errors import HostError, SparringError, out_of_space

app = typer.Typer(
    help="Fresh, proved-fair challenges for coding agents, graded by running the work.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(play.run)
app.command()(suite.suite)
app.command()(hand.start)
app.command("exec", cls=hand.ExecCommand)(hand.execute)
app.command()(hand.submit)
app.command()(hand.finish)
app.command()(history.show)
app.command()(history.matches)
app.command()(history.regrade)
app.command()(compare.compare)
app.command()(insights.insights)
app.command()(export.export)
app.command()(leaderboard.leaderboard)
app.command()(calibrate.calibrate)
app.command()(trace.trace)
app.command()(drill.drill)
app.command()(library.templates)
app.command()(versions.versions)
app.command()(versions.retire)
app.command()(library.generate)
app.command()(grade.grade)
app.command()(verify.verify)
app.command()(new.new)
app.command()(leaks.leaks)
app.command()(serve.serve)
app.command()(serve.mcp)
app.add_typer(accounts.app, name="accounts")
app.command()(operate.worker)
app.command()(operate.backup)
app.command()(operate.restore)
app.command()(operate.prune)
app.command()(doctor.doctor)
app.add_typer(assess.app, name="assess")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"spar {version('sparring')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show Sparring's version and exit.")
    ] = False,
) -> None:
    pass


def main() -> None:
    use_utf8()
    try:
        app()
    except SparringError as error:
        err.print(f"spar: {error}", soft_wrap=True)
        sys.exit(error.exit_status)
    except Exception as error:
        if isinstance(error, OSError) and out_of_space(error):
            err.print(f"spar: Cannot write {error.filename or 'a file'}: {error.strerror}.", soft_wrap=True)
        else:
            err.print(traceback.format_exc(), end="", soft_wrap=True)
        # Python would exit with 1, which a CI job would read as a low score.
        sys.exit(HostError.exit_status)
