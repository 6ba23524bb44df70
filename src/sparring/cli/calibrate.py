"""`spar calibrate`."""

from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.options import template_id
from sparring.cli.output import Json, out, print_json
from sparring.errors import unknown

if TYPE_CHECKING:
    from sparring.ranking.calibration import Calibration
    from sparring.ranking.health import Health


def calibrate(
    templates: Annotated[
        list[str] | None, typer.Argument(metavar="[TEMPLATE]...", help="By default all that were played.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show how well each template tells agents apart. Each value of its variables has a row too."""
    from sparring.library import catalog
    from sparring.ranking.calibration import calibrate as measure
    from sparring.store.db import Store
    from sparring.store.entries import entries
    from sparring.store.trials import trials

    wanted = [template_id(name) for name in templates or ()]
    with Store() as store:
        found = measure(entries(store), trials(store), catalog.templates())
    if wanted:
        known = {*catalog.templates(), *(one.template for one in found)}
        for name in wanted:
            if name not in known:
                raise unknown("template", name, known)
        found = [one for one in found if one.template in wanted]
    if as_json:
        print_json([one.model_dump(mode="json") for one in found])
        return
    for one in found:
        _print(one)
    if not found:
        out.print("No matches to go by yet. Play some with `spar suite`.")


def _print(one: "Calibration") -> None:
    from sparring.cli.figures import print_table
    from sparring.ranking.health import ENOUGH_AGENTS, ENOUGH_MATCHES, MEANINGS
    from sparring.scoring.wording import count

    whole = one.health
    values = {f"{name}={value}": each for name, by in one.variables.items() for value, each in by.items()}
    out.print(f"{one.template} {one.version}, tier {one.tier}", style="bold")
    out.print(f"{count(whole.matches, 'first attempt')} by {count(whole.agents, 'real agent')}.")
    if whole.repeated:
        out.print(
            f"The same work was graded again on {count(whole.repeated, 'instance')}, "
            f"and differently on {whole.inconsistent}."
        )
    else:
        out.print("No work was graded twice, so nothing shows whether the grader agrees with itself.")
    shown = {name: each for name, each in values.items() if each.flags != ("thin",)}
    rows = [_cells(name, each) for name, each in ({"All": whole} | shown).items()]
    print_table(("", "Matches", "Discr.", "Solved", "Stuck", "Void", "Flags"), rows, words=(0, 6))
    if len(shown) < len(values) or "thin" in whole.flags:
        which = "" if "thin" in whole.flags else f" for {count(len(values) - len(shown), 'more value')}"
        out.print(
            f"The data is too thin{which}: a figure takes {ENOUGH_MATCHES} matches by {ENOUGH_AGENTS} real "
            "agents that have each played more than once."
        )
    for flag, meaning in MEANINGS.items():
        if any(flag in each.flags for each in (whole, *shown.values())):
            out.print(f"{flag}: {meaning}.")
    for target in one.targets:
        who = f"{target.who} (scripted)" if target.scripted else target.who
        low, high = target.range
        out.print(f"Target {target.level}, {low}–{high}: {who} scores {target.score:g}, {target.result} it.")
    out.print()


def _cells(name: str, health: "Health") -> tuple[str, ...]:
    shares = (health.ceiling, health.floor, health.void_rate)
    return (
        name,
        f"{health.matches:,}",
        "–" if health.discrimination is None else f"{health.discrimination:.2f}",
        *("–" if share is None else f"{share:.0%}" for share in shares),
        " ".join(health.flags),
    )
