"""`spar run`."""

import signal

import typer

from sparring.cli import agent_options, gate
from sparring.cli.options import FreshSeed, Minutes, Name, Settings, TemplateName, Tier, draw
from sparring.cli.output import Json, err, out, print_json, progress, write_file
from sparring.cli.stopping import exit_status, on_stop


def run(
    template: TemplateName,
    agent: agent_options.Agent,
    seed: FreshSeed = None,
    tier: Tier = None,
    settings: Settings = None,
    name: Name = None,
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
    """Play one match and explain its score. Exits with 3 if the match is void."""
    from sparring.agents.command import parse_mount
    from sparring.agents.judge import check_judges
    from sparring.agents.judge import judge as ask_judges
    from sparring.agents.options import AgentOptions, Budgets
    from sparring.agents.players import resolve
    from sparring.cli import results
    from sparring.cli.junit import junit as junit_xml
    from sparring.match.play import Terms, play
    from sparring.match.settle import settle_abandoned
    from sparring.store.db import Store

    gate.check(fail_under, junit)
    terms = Terms(name, minutes, tuple(judge or ()))
    check_judges(terms.judges)
    instance = draw(template, seed, tier, settings)
    options = AgentOptions(model, instructions, base_url, Budgets(max_tokens, max_cost, max_calls))
    player = resolve(agent, instance.key, options, [parse_mount(text) for text in mount or ()])

    on_stop(signal.default_int_handler)
    with Store() as store:
        settle_abandoned(store)
        match = play(store, instance, player, terms, judge=ask_judges, progress=progress, rescue=True)
        if as_json:
            print_json(results.in_full(store, match))
        else:
            results.print_match(store, match, out)
        shortfall = gate.shortfall("score", match.score, fail_under)
        if junit:
            write_file(junit, junit_xml(store, match, shortfall))
    if shortfall:
        err.print(shortfall)
    raise typer.Exit(1 if shortfall else exit_status(match.status))
