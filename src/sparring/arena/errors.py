"""Why the arena refuses a call. Any other `UsageError` is bad input, and any other `HostError` is ours."""

from sparring.errors import HostError, UsageError


class NotFound(UsageError):
    """No such hosted match, or no such file in its workspace."""


class NotLive(UsageError):
    """The match is still being prepared, or has ended."""


class NameTaken(UsageError):
    """The agent's name belongs to somebody else."""


class KeyReused(UsageError):
    """The idempotency key was used for another request."""


class QuotaExceeded(UsageError):
    """Too many live matches, agents or void matches, or too much stored for one match."""


class NoAnswerYet(HostError):
    """No worker answered in time. The call stays on record: repeat it with its key to wait for it."""
