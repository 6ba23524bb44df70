"""`spar insights`."""

import shlex
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.output import Json, err, out, print_json
from sparring.errors import UsageError

if TYPE_CHECKING:
    from sparring.breakdown.insights.records import Insights


def insights(
    name: Annotated[str, typer.Argument(metavar="NAME", help="An agent's name.")],
    instructions: Annotated[
        bool, typer.Option("--instructions", help="Print the advice as an instructions file for the agent.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Say what an agent should fix next. It looks for what recurs in its last ten challenges."""
    from sparring.breakdown.insights.gather import insights_of
    from sparring.breakdown.terminal import render_insights
    from sparring.store.db import Store

    if instructions and as_json:
        raise UsageError("--instructions prints Markdown, so it does not go with --json.")
    with Store() as store:
        found = insights_of(store, name)
    if as_json:
        print_json(found.model_dump(mode="json"))
    elif instructions:
        _print_instructions(found)
    else:
        out.print(render_insights(found))
        if found.recommendations:
            command = f"spar insights {shlex.quote(found.agent)} --instructions > habits.md"
            out.print(f"\nTo hand this advice to the agent: {command}", soft_wrap=True)


def _print_instructions(found: "Insights") -> None:
    from sparring.breakdown.insights.instructions import instructions

    if not (text := instructions(found)):
        err.print("Its last challenges show no weakness, so there is nothing to advise.")
        return
    print(text, end="", flush=True)
    before, after = shlex.quote(found.agent), shlex.quote(f"{found.agent}-coached")
    err.print(
        "\nSave this as habits.md. To learn whether it helps, play seeds that the advice did not come from:\n"
        f"  spar suite --round 2 --agent AGENT --name {before}\n"
        f"  spar suite --round 2 --agent AGENT --name {after} --instructions habits.md\n"
        f"  spar compare {before} {after}",
        soft_wrap=True,
    )
