"""`spar verify`."""

import os
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.options import Settings, Tier, parse_settings
from sparring.cli.output import Json, err, out, print_json
from sparring.errors import UsageError

if TYPE_CHECKING:
    from sparring.challenge.plan import Plan

_MOST_FOR_FAULTS = 1000


class Cover(StrEnum):
    values = "values"
    pairs = "pairs"
    faults = "faults"


def verify(
    templates: Annotated[
        list[str] | None, typer.Argument(metavar="[TEMPLATE]...", help="By default all.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The seed, or the first of several.")] = 1,
    seeds: Annotated[
        int | None, typer.Option(min=1, metavar="COUNT", help="How many seeds in a row.")
    ] = None,
    cover: Annotated[
        Cover | None,
        typer.Option(
            help="Add enough instances to hold every variable value, every pair of values, or every fault."
        ),
    ] = None,
    tier: Tier = None,
    settings: Settings = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="Try just this solution, or `starter`, while you write a template."
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="By default one for each core.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Prove instances fair. The starter must fail, two solutions pass, and no decoy."""
    from concurrent.futures import ThreadPoolExecutor

    from sparring.grading.proof import prove, prove_some
    from sparring.library import catalog
    from sparring.sandbox.toolchain import require_linux

    require_linux()
    chosen = parse_settings(settings)
    with_the_tier = [
        name for name, one in catalog.templates().items() if tier is None or tier in catalog.tiers(one)
    ]
    names = [catalog.find(name).id for name in templates or with_the_tier or catalog.templates()]
    plans = [plan for name in names for plan in _plans(name, seed, seeds, cover, tier, chosen)]
    results = []
    # Trying some of the solutions proves nothing of the instance.
    success = "passed" if only else "proved"

    def defects_of(plan: "Plan") -> tuple[str, ...]:
        instance = catalog.build(plan)
        return prove_some(instance, only) if only else prove(instance, again=True).defects

    pool = ThreadPoolExecutor(jobs or len(os.sched_getaffinity(0)))
    try:
        for plan, defects in zip(plans, pool.map(defects_of, plans), strict=True):
            results.append(
                {
                    "template": plan.template.id,
                    "seed": plan.seed,
                    "tier": plan.tier,
                    "variables": plan.variables,
                }
                | {"proved": not defects, "defects": defects}
            )
            console = err if as_json else out
            values = " ".join(f"{name}={value}" for name, value in plan.variables.items())
            verdict = "FAILED" if defects else success
            console.print(
                f"{verdict} {plan.template.id} seed {plan.seed} tier {plan.tier}: {values}", soft_wrap=True
            )
            for defect in defects:
                console.print(f"  {defect}", soft_wrap=True)
    finally:
        pool.shutdown(cancel_futures=True)
    proved = sum(bool(result["proved"]) for result in results)
    if as_json:
        print_json({"proved": proved, "failed": len(results) - proved, "instances": results})
    else:
        out.print(f"{proved} of {len(results)} {success}", style="bold")
    raise typer.Exit(0 if proved == len(results) else 1)


def _plans(
    template: str,
    seed: int,
    seeds: int | None,
    cover: Cover | None,
    tier: int | None,
    settings: dict[str, str],
) -> list["Plan"]:
    from sparring.library import catalog, sampling

    count = seeds or (0 if cover else 1)
    plans = [catalog.plan(template, seed + offset, tier, settings) for offset in range(count)]
    if cover is Cover.faults:
        plans += islice(sampling.every_fault(template, seed, tier, settings), _MOST_FOR_FAULTS + 1)
        if len(plans) - count > _MOST_FOR_FAULTS:
            raise UsageError(
                f"{_MOST_FOR_FAULTS:,} seeds of {template} each brought a fault or a red herring with a new "
                "title, so --cover faults may never end. Keep drawn values out of the titles."
            )
    elif cover and settings:
        raise UsageError(f"--cover {cover} sets every variable itself, so leave out --set.")
    elif cover:
        plans += list(
            sampling.every_value(template, seed + count, tier, 2 if cover is Cover.pairs else 1, plans)
        )
    return plans[:count] + [plan for plan in plans[count:] if plan not in plans[:count]]
