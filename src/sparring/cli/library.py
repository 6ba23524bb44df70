"""`spar templates` and `spar generate`."""

from pathlib import Path
from typing import Annotated

import typer

from sparring.cli.options import Drills, Seed, Settings, TemplateName, Tier, parse_settings
from sparring.cli.output import Json, out, print_json
from sparring.errors import UsageError


def templates(drills: Drills = False, as_json: Json = False) -> None:
    """List the templates and their variables."""
    from sparring.library import catalog

    found = list((catalog.drills() if drills else catalog.templates()).values())
    if as_json:
        print_json(
            [
                template.model_dump(
                    include={"id", "name", "category", "tier", "version", "summary", "variables"}
                )
                | {
                    "tiers": catalog.tiers(template),
                    "failure_modes": template.failure_modes_targeted,
                    "combinations": template.combinations(),
                    "retired": catalog.retirement(template),
                }
                for template in found
            ]
        )
        return
    for template in found:
        out.print(f"{template.id}  {template.name} {template.version}", style="bold")
        if (reason := catalog.retirement(template)) is not None:
            out.print(f"Retired: {reason}")
        out.print(template.summary)
        tiers = ", ".join(map(str, catalog.tiers(template)))
        out.print(f"Tiers {tiers} (by default {template.tier}); {template.combinations():,} combinations")
        out.print(f"Targets: {', '.join(template.failure_modes_targeted)}")
        for name, values in template.variables.items():
            out.print(f"  {name}: {', '.join(map(str, values))}")


def generate(
    template: TemplateName,
    seed: Seed,
    folder: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder.")],
    tier: Tier = None,
    settings: Settings = None,
    solution: Annotated[
        str | None, typer.Option(metavar="NAME", help="Apply a prepared solution, such as `reference`.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Write an instance's workspace to a folder."""
    from sparring import tree
    from sparring.library import catalog
    from sparring.sandbox.workspace import lay_out

    instance = catalog.generate(template, seed, tier, parse_settings(settings))
    starter = instance.challenge.files
    files = instance.solved(solution) if solution else starter
    try:
        if folder.exists() and any(folder.iterdir()):
            raise UsageError(f"{folder} is not empty. Name a new folder, so that nothing is overwritten.")
        lay_out(instance.challenge, folder)
        tree.write(tree.from_texts(dict(files.items() - starter.items())), folder)
        for path in starter.keys() - files.keys():
            (folder / path).unlink()
    except OSError as error:
        raise UsageError(f"Cannot write to {folder}: {error.strerror}.") from error
    if as_json:
        print_json({"folder": str(folder.resolve()), "files": sorted(files)})
    else:
        out.print(f"Wrote {instance.challenge.title} to {folder}. Start with BRIEFING.md.", soft_wrap=True)
