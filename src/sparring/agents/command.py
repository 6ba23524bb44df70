"""`cmd:SHELL COMMAND`: any program, run in the sandbox. Its steps are unseen, so it has no process score."""

import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from sparring.errors import UsageError
from sparring.match.seat import Ending, Seat
from sparring.sandbox.box import Mount
from sparring.sandbox.mounts import Guard
from sparring.text import shorten
from sparring.trace.events import Message

PREFIX = "cmd:"

_HINTS = {
    126: "If that is your script, make it executable with chmod +x, or put its interpreter before it.",
    127: "The command runs in the sandbox. Bring your own program in with --mount.",
}
_LAST_LINES = 10
# The sandbox needs these for itself, and cannot make a mount point inside its read-only system folders.
_TAKEN = ("/workspace", "/proc", "/dev", "/sys", "/run", "/etc", "/usr", "/bin", "/sbin", "/lib", "/lib64")
_NOT_TO_COVER = ("/tmp", "/home/dev", "/opt/tools/bin")


def parse_mount(text: str) -> Mount:
    """`HOST[:TARGET]`. Without a target, it appears in the sandbox under the path that it has here."""
    host, _, inside = text.partition(":")
    if not host:
        raise UsageError(f"--mount {text!r} names no file or folder. Write HOST or HOST:TARGET.")
    source = Path(os.path.abspath(os.path.expanduser(host)))
    target = PurePosixPath(os.path.normpath(inside or source))
    taken = any(map(target.is_relative_to, _TAKEN))
    covering = any(PurePosixPath(folder).is_relative_to(target) for folder in _NOT_TO_COVER)
    if target.root != "/" or taken or covering:
        raise UsageError(
            f"Cannot mount at {target}. Give an absolute path of its own, as in --mount {host}:/agent"
        )
    return Mount(source, str(target))


@dataclass(frozen=True)
class CommandPlayer:
    command: str
    mounts: tuple[Mount, ...] = ()
    traced = False
    scripted = False

    @property
    def name(self) -> str:
        return shorten(PREFIX + " ".join(self.command.split()), 60)

    def prepare(self) -> tuple[Mount, ...]:
        for mount in self.mounts:
            Guard().check(mount)
        return self.mounts

    def play(self, seat: Seat) -> Ending:
        process = seat.box.spawn(["bash", "-c", self.command])
        try:
            while process.poll() is None and (left := seat.seconds_left):
                process.wait(min(left, 0.5))
            exit_code = process.poll()
        finally:
            process.kill()
            if output := process.output():
                seat.record(Message(role="agent", text=output))
        if exit_code is None:
            return Ending("out-of-time")
        return Ending("crashed", _last_words(exit_code, output)) if exit_code else Ending("finished")


def _last_words(exit_code: int, output: str) -> str:
    lines = [f"It exited with status {exit_code}."]
    lines += [f"  {shorten(line, 300)}" for line in output.splitlines()[-_LAST_LINES:]]
    if exit_code in _HINTS:
        lines.append(_HINTS[exit_code])
    return "\n".join(lines)
