"""`spar doctor`."""

from textwrap import indent

import typer

from sparring.cli.output import Json, out, print_json


def doctor(as_json: Json = False) -> None:
    """Check that this machine can run matches. Each problem comes with its cure."""
    from sparring.sandbox.doctor import examine

    probes = examine()
    healthy = all(probe.ok for probe in probes)
    if as_json:
        print_json({"ok": healthy, "checks": [probe.model_dump() for probe in probes]})
    else:
        for probe in probes:
            out.print("ok  " if probe.ok else "FAIL", style="green" if probe.ok else "bold red", end="")
            out.print(f"  {probe.name:<10} {probe.detail}", soft_wrap=True)
            if probe.cure:
                out.print(indent(probe.cure, " " * 17), soft_wrap=True)
    if not healthy:
        raise typer.Exit(1)
