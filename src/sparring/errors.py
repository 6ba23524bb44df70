"""The two ways a command can fail, and their exit statuses."""

import errno
from collections.abc import Iterable
from difflib import get_close_matches


class SparringError(Exception):
    """A failure whose message is written for the user and needs no traceback."""

    exit_status = 3


class UsageError(SparringError):
    """Bad usage or bad input."""

    exit_status = 2


class HostError(SparringError):
    """Our own failure, or this machine's. It is never held against a contestant."""


def out_of_space(error: BaseException | None) -> bool:
    """Whether a full disk or a quota is at the bottom of an error."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return True
    return error is not None and out_of_space(error.__cause__)


def unknown(what: str, name: str, known: Iterable[str]) -> UsageError:
    """The error for a mistyped name, which offers the nearest right one."""
    names = sorted(known)
    if nearest := get_close_matches(name.lower(), names, n=1, cutoff=0.5):
        return UsageError(f"Unknown {what} {name!r}. Did you mean {nearest[0]!r}?")
    return UsageError(f"Unknown {what} {name!r}. Choose from: {', '.join(names) or '(none)'}.")
