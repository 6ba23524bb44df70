"""From what follows `--agent` to a player that calls a model."""

from pathlib import Path

from sparring.agents.options import AgentOptions
from sparring.errors import UsageError
from sparring.match.seat import Player
from sparring.text import shorten

NAMES = ("claude-code", "codex", "mini-swe-agent", "opencode")
BUILTIN = Path(__file__).parent / "builtin"

_LOOP = "model:"
_LONGEST_NAME = 100


def model_player(spec: str, options: AgentOptions) -> Player:
    """`spec` is one of `NAMES`, `model:PROVIDER:NAME` or the path of an agent file."""
    # Imported here so that a match without a model does not load the HTTP client.
    from sparring.agents.agent_file import read_agent_file
    from sparring.agents.launched import LaunchedAgent
    from sparring.agents.loop import ModelLoop
    from sparring.agents.providers import endpoint
    from sparring.agents.task import task

    if spec.startswith(_LOOP):
        if options.model:
            raise UsageError(f"{spec} already names its model. Leave out --model.")
        to = endpoint(spec.removeprefix(_LOOP), options.base_url)
        return ModelLoop(
            shorten(_LOOP + to.label, _LONGEST_NAME), to, options.budgets, task(options.instructions)
        )

    path = BUILTIN / spec / "agent.yaml" if spec in NAMES else Path(spec).expanduser()
    file = read_agent_file(path)
    if not options.model:
        raise UsageError(f"Choose a model for {spec} with --model NAME or --model PROVIDER:NAME.")
    to = endpoint(options.model, options.base_url, file.wire, *file.also_speaks)
    name = shorten(f"{file.name or path.stem}/{to.model}", _LONGEST_NAME)
    return LaunchedAgent(name, to, options.budgets, task(options.instructions), file, path.absolute().parent)
