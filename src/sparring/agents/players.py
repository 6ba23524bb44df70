"""From what follows `--agent` to a player."""

import os
import shlex
from collections.abc import Sequence

from sparring.agents.command import PREFIX, CommandPlayer
from sparring.agents.house import HABITS, HouseBot
from sparring.agents.lookup import NAMES, model_player
from sparring.agents.options import AgentOptions
from sparring.challenge.key import AnswerKey
from sparring.errors import UsageError, unknown
from sparring.match.seat import Player
from sparring.sandbox.box import Mount


def resolve(spec: str, key: AnswerKey, options: AgentOptions, mounts: Sequence[Mount] = ()) -> Player:
    """Only house bots are given the key, and they are labelled as scripted wherever they appear."""
    calls_a_model = spec in NAMES or spec.startswith("model:") or spec.lower().endswith((".yaml", ".yml"))
    if spec.startswith(PREFIX):
        _refuse_model_options("A cmd: program has no network", options)
        if not (command := spec.removeprefix(PREFIX).strip()):
            raise UsageError("cmd: needs a shell command, as in --agent 'cmd:/agent/run.sh'.")
        return CommandPlayer(command, tuple(mounts))
    if not calls_a_model and spec not in HABITS:
        raise _unknown_agent(spec)
    if mounts:
        raise UsageError("--mount is for cmd: agents. An agent file lists its own mounts.")
    if calls_a_model:
        return model_player(spec, options)
    _refuse_model_options("A house bot is a script", options)
    return HouseBot(spec, key)


def _unknown_agent(spec: str) -> UsageError:
    if not os.path.isfile(spec):
        return unknown("agent", spec, [*HABITS, *NAMES, "cmd:COMMAND", "model:PROVIDER:NAME", "FILE.yaml"])
    folder, name = os.path.split(spec)
    # Mounting the working folder would show the agent whatever else is kept there.
    mount = f"{folder}:/agent" if os.path.normpath(folder) != os.curdir else f"{spec}:/agent/{name}"
    options = shlex.join(["--agent", PREFIX + shlex.quote(f"/agent/{name}"), "--mount", mount])
    return UsageError(
        f"To run that program in the sandbox, write: {options}\n"
        "If it calls a model, it needs an agent file (.yaml) instead, which gives it a gateway."
    )


def _refuse_model_options(why: str, options: AgentOptions) -> None:
    if options != AgentOptions():
        raise UsageError(
            f"{why} and calls no model, so --model, --instructions, --base-url and budgets do not apply."
        )
