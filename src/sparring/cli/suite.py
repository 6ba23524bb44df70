"""`spar suite`."""

import os
import signal
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli import agent_options, gate
from sparring.cli.options import Drills, Minutes, Settings, Tier, parse_settings
from sparring.cli.output import Json, err, print_json, progress, write_file
from sparring.cli.stopping import INTERRUPTED, on_stop
from sparring.errors import UsageError

if TYPE_CHECKING:
    from sparring.jobs.contestant import Contestant
    from sparring.jobs.lineup import Pick
    from sparring.jobs.summary import Summary
    from sparring.jobs.tally import Tally
    from sparring.match.seat import Player
    from sparring.store.db import Store

DEFAULT_SEEDS = 10
_EXIT_STATUS = {"complete": 0, "capped": 1, "misconfigured": 2, "failed": 3, "interrupted": INTERRUPTED}

Templates = Annotated[
    list[str] | None, typer.Argument(metavar="[TEMPLATE]...", help="By default all that are not retired.")
]
Name = Annotated[
    str | None, typer.Option(help="The name to file the matches under. It stands for one agent.")
]
Seeds = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="COUNT",
        help=f"Instances of each template: {DEFAULT_SEEDS} by default. With --drills, of each setting: 1.",
    ),
]
Round = Annotated[
    int | None,
    typer.Option("--round", min=1, metavar="N", help="Each round has its own seeds. The first by default."),
]
Discriminating = Annotated[
    bool, typer.Option("--discriminating", help="Favour the variable values that tell agents apart.")
]
Source = Annotated[
    Path | None, typer.Option("--from", metavar="FILE", help="Play a saved suite's instances.")
]
Save = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the instances to a file, for --from.")]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, max=64, metavar="N", help="Matches at once. By default one for each core."),
]
Cap = Annotated[float | None, typer.Option(metavar="DOLLARS", help="Stop the whole suite at this cost.")]


def suite(
    agent: agent_options.Agent,
    templates: Templates = None,
    drills: Drills = False,
    name: Name = None,
    seeds: Seeds = None,
    tier: Tier = None,
    settings: Settings = None,
    round_number: Round = None,
    discriminating: Discriminating = False,
    source: Source = None,
    save: Save = None,
    jobs: Jobs = None,
    max_total_cost: Cap = None,
    minutes: Minutes = None,
    mount: agent_options.Mounts = None,
    model: agent_options.Model = None,
    instructions: agent_options.Instructions = None,
    base_url: agent_options.BaseUrl = None,
    max_tokens: agent_options.MaxTokens = None,
    max_cost: agent_options.MaxCost = None,
    max_calls: agent_options.MaxCalls = None,
    judge: agent_options.Judges = None,
    fail_under: gate.FailUnder = None,
    junit: gate.Junit = None,
    as_json: Json = False,
) -> None:
    """Play many instances, the same ones for every agent. The same command resumes it."""
    from sparring.agents.options import AgentOptions, Budgets
    from sparring.cli.junit import suite_junit
    from sparring.cli.suite_view import print_summary
    from sparring.jobs import suite_file
    from sparring.jobs.contestant import Contestant
    from sparring.jobs.lineup import Choice, line_up
    from sparring.match.play import Terms
    from sparring.sandbox.toolchain import require_linux
    from sparring.store.db import Store
    from sparring.store.suites import closest_rival

    require_linux()
    gate.check(fail_under, junit)
    if drills and (templates or source or settings or discriminating):
        raise UsageError(
            "--drills plays every setting of every live drill. "
            "Leave out templates, --set, --from and --discriminating."
        )
    if source and (templates or seeds or tier is not None or settings or round_number or discriminating):
        raise UsageError(
            "--from says which instances to play. "
            "Leave out templates, --seeds, --tier, --set, --round and --discriminating."
        )
    if max_total_cost is not None and not max_total_cost > 0:
        raise UsageError("--max-total-cost takes a number of dollars above 0.")
    contestant = Contestant(
        agent=agent,
        options=AgentOptions(model, instructions, base_url, Budgets(max_tokens, max_cost, max_calls)),
        mounts=tuple(mount or ()),
        terms=Terms(name, minutes, tuple(judge or ())),
    )
    choice = Choice(
        templates or (),
        seeds or (1 if drills else DEFAULT_SEEDS),
        tier,
        parse_settings(settings),
        round_number or 1,
        discriminating,
        drills,
    )
    on_stop(signal.default_int_handler)
    with Store() as store:
        progress("Lining up the instances")
        picks = suite_file.load(store, source) if source else line_up(store, choice)
        player = contestant.player(store.instance(picks[0].hash).key)
        if save:
            write_file(save, suite_file.dump(picks))
        summary, tally = _play(
            store, contestant, player, picks, jobs or len(os.sched_getaffinity(0)), max_total_cost
        )
        rival = closest_rival(store, summary.agent, [pick.hash for pick in picks])

    complete = summary.status == "complete"
    shortfall = gate.shortfall("mean score", summary.mean, fail_under) if complete else None
    if junit:
        write_file(junit, suite_junit(summary, shortfall))
    if as_json:
        print_json(summary.model_dump(mode="json"))
    else:
        print_summary(summary, tally, rival)
    if shortfall:
        err.print(shortfall)
    raise typer.Exit(1 if shortfall else _EXIT_STATUS[summary.status])


def _play(
    store: "Store",
    contestant: "Contestant",
    player: "Player",
    picks: list["Pick"],
    jobs: int,
    cap: float | None,
) -> tuple["Summary", "Tally"]:
    from sparring.agents.judge import check_judges
    from sparring.agents.model_player import ModelPlayer
    from sparring.cli.suite_view import watching
    from sparring.jobs.contestant import check
    from sparring.jobs.names import holding, refuse_another_agent
    from sparring.jobs.summary import Stop, summarise
    from sparring.jobs.tally import Tally
    from sparring.match.settle import settle_abandoned
    from sparring.store.suites import enrol

    name, setup = contestant.terms.name or player.name, contestant.setup(player)
    with holding(store, name, lambda: progress(f"Waiting for the suite that is playing as {name}")) as hold:
        began, stop = time.monotonic(), Stop("complete")
        settle_abandoned(store)
        refuse_another_agent(store, name, setup)
        enrol(store, name, setup, (pick.hash for pick in picks))
        tally = Tally(store, name, picks, calls_a_model=isinstance(player, ModelPlayer))
        before = len(tally.scored)
        if tally.unscored:
            from sparring.jobs.suite import Suite

            check_judges(contestant.terms.judges)
            check(player, cap)
            progress(f"{name} has {len(tally.unscored)} of {len(picks)} to play, {jobs} at a time")
            running = Suite(store, tally, contestant, setup, hold)
            on_stop(running.interrupt)
            with watching(calls_a_model=tally.calls_a_model) as show:
                stop = running.run(jobs, cap, show)
    played, seconds = len(tally.scored) - before, time.monotonic() - began
    return summarise(tally, stop, scripted=player.scripted, played=played, seconds=seconds), tally
