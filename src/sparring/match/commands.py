"""Our commands inside a sandbox: `submit`, and those that only some challenges have."""

from collections.abc import Callable, Sequence
from functools import partial

from sparring.drills.live import COMMAND
from sparring.errors import UsageError
from sparring.match.desk import Answer, Service
from sparring.match.practice import practice
from sparring.match.referee import Referee

Progress = Callable[[str], None]

AS_HOST = ("--json", "--as-host")
"""Arguments of `submit` that may spend what is kept back. That guards against a slip, so it is no secret."""

_SUBMIT_USAGE = (
    "usage: submit [--json]\nGrades the workspace as it is now, and spends one of your submissions."
)


def commands(referee: Referee, progress: Progress) -> dict[str, Service]:
    services: dict[str, Service] = {"submit": partial(_submit, referee, progress)}
    if goal := referee.instance.key.open_goal:
        services["practice"] = partial(practice, referee, goal)
    if world := referee.world:
        services[COMMAND] = lambda arguments: world.answer(arguments, handed_in=bool(referee.submissions))
    return services


def _submit(referee: Referee, progress: Progress, arguments: Sequence[str]) -> Answer:
    if (given := tuple(arguments)) not in ((), ("--json",), AS_HOST):
        return Answer(0 if arguments[0] in ("-h", "--help") else UsageError.exit_status, _SUBMIT_USAGE)
    reply = referee.submit(0 if given == AS_HOST else referee.profile.kept_back)
    if reply.accepted:
        progress(reply.message.partition("\n")[0])
    text = reply.model_dump_json(indent=2) if arguments else reply.message
    return Answer(0 if reply.accepted else UsageError.exit_status, text)
