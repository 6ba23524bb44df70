"""What each way of ending means for a match. Our failure is never the agent's loss."""

import traceback
from dataclasses import dataclass
from pathlib import Path

from sparring.errors import HostError, SparringError, UsageError
from sparring.match.seat import Ending, Reason
from sparring.store.rows import Status


@dataclass(frozen=True)
class Outcome:
    status: Status
    meaning: str
    cut_short: bool = False
    """The player had no chance to submit, so its workspace is graded as it stands if an iteration is left."""


OUTCOMES: dict[Reason, Outcome] = {
    "finished": Outcome("scored", ""),
    "crashed": Outcome("scored", "The agent crashed.", cut_short=True),
    "out-of-time": Outcome("scored", "Time ran out.", cut_short=True),
    "out-of-budget": Outcome("scored", "The budget ran out.", cut_short=True),
    "outage": Outcome("void", "The model's provider failed."),
    "grader-fault": Outcome("void", "The grader failed."),
    "lost": Outcome("void", "The process that ran the match was killed."),
    "error": Outcome("void", "Sparring or this machine failed."),
    "misconfigured": Outcome("cancelled", "The agent was set up wrongly."),
    "cancelled": Outcome("cancelled", "It was interrupted."),
}


class GraderFault(SparringError):
    """The grader failed on every attempt at one snapshot."""


class Postponed(HostError):
    """A match that has been played cannot be scored just now. It stays live, for a later command."""


class UnfairInstance(HostError):
    """An instance failed its proof."""


def ending_for(error: BaseException) -> Ending:
    """An error that nobody foresaw is ours, so it voids the match."""
    if not isinstance(error, Exception):
        return Ending("cancelled")
    if isinstance(error, GraderFault):
        return Ending("grader-fault", str(error))
    if isinstance(error, UsageError):
        return Ending("misconfigured", str(error))
    return Ending("error", describe(error))


def describe(error: Exception) -> str:
    if isinstance(error, SparringError):
        return str(error)
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(frame.filename).name}:{frame.lineno})"
