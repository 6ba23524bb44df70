"""The options that name an instance."""

from typing import Annotated

import typer

from sparring.errors import UsageError

TemplateName = Annotated[
    str, typer.Argument(metavar="TEMPLATE", help="An id from `spar templates`, or the path of your own.")
]
Seed = Annotated[
    int, typer.Option("--seed", min=0, metavar="N", help="The same seed gives the same instance.")
]
Tier = Annotated[int | None, typer.Option("--tier", metavar="N", help="By default the template's own.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Fix one of the template's variables. Repeatable."),
]
Server = Annotated[
    str | None,
    typer.Option(
        "--server",
        metavar="URL",
        envvar="SPARRING_SERVER",
        help="Use this server, with SPARRING_TOKEN if it is public.",
    ),
]
Drills = Annotated[bool, typer.Option("--drills", help="The live drills, in place of the coding challenges.")]


def parse_settings(settings: list[str] | None) -> dict[str, str]:
    parsed: dict[str, str] = {}
    for setting in settings or ():
        name, _, value = (part.strip() for part in setting.partition("="))
        if not name or not value:
            raise UsageError(f"--set takes NAME=VALUE, such as framework=koa, not {setting!r}.")
        if parsed.setdefault(name, value) != value:
            raise UsageError(f"--set gives {name} two values: {parsed[name]} and {value}.")
    return parsed
