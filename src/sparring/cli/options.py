"""The options that name an instance, and those of a match."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.errors import UsageError

if TYPE_CHECKING:
    from sparring.challenge.instance import Instance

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
FreshSeed = Annotated[int | None, typer.Option("--seed", min=0, help="Which instance. Random by default.")]
Name = Annotated[str | None, typer.Option("--name", help="The name to file the match under.")]
Minutes = Annotated[float | None, typer.Option("--minutes", help="A time limit other than the tier's.")]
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


def draw(template: str, seed: int | None, tier: int | None, settings: list[str] | None) -> "Instance":
    from sparring.challenge.seeds import fresh_seed
    from sparring.library.catalog import generate

    return generate(template, fresh_seed() if seed is None else seed, tier, parse_settings(settings))


def template_id(name: str) -> str:
    """An id need not be in the catalog, since stored matches outlive their template."""
    from sparring.challenge.template import canonical_id

    if os.sep in name or name in (os.curdir, os.pardir):
        from sparring.library import catalog

        return catalog.find(name).id
    return canonical_id(name)
