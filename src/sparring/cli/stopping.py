"""How a command that plays is stopped, and the status with which it exits."""

import signal
from collections.abc import Callable
from types import FrameType

from sparring.errors import HostError

INTERRUPTED = 130


def exit_status(match_status: str) -> int:
    return {"void": HostError.exit_status, "cancelled": INTERRUPTED}.get(match_status, 0)


def on_stop(handler: Callable[[int, FrameType | None], object]) -> None:
    """A CI job that is stopped, or a terminal that is closed, counts as Ctrl-C. `nohup` is respected."""
    for stop in {signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)}:
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, handler)
