"""An agent file: how to launch an agent. The built-in agents are described in the same way as a user's."""

import os
import re
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from sparring import documents
from sparring.agents.command import parse_mount
from sparring.agents.install import NODE_MODULES, SITE_PACKAGES
from sparring.documents import Problem, Problems
from sparring.errors import UsageError
from sparring.records import Record
from sparring.sandbox.box import Mount
from sparring.sandbox.mounts import Guard
from sparring.sandbox.toolchain import PARTS, mount_point
from sparring.trace.wire.formats import WireName


def _passable(text: str) -> str:
    """A program's arguments, variables and paths all end at a NUL."""
    if "\0" in text:
        raise ValueError("holds a NUL character: inside double quotes, \\0 is one, so use single quotes")
    return text


Passable = Annotated[str, AfterValidator(_passable)]
Text = Annotated[str, Field(min_length=1), AfterValidator(_passable)]


class Mounted(Record):
    source: Text
    """A file or folder. A relative path starts at the agent file."""
    target: Text

    @field_validator("target")
    @classmethod
    def _is_free(cls, target: str) -> str:
        try:
            place = PurePosixPath(parse_mount(f".:{target}").target)
        except UsageError:
            raise ValueError("should be an absolute path of its own, such as /agent") from None
        for ours in (NODE_MODULES, SITE_PACKAGES, *map(mount_point, PARTS)):
            if place.is_relative_to(ours) or PurePosixPath(ours).is_relative_to(place):
                raise ValueError(f"is in the way of {ours}: choose another path, such as /agent")
        return str(place)


class AgentFile(Record):
    name: Text | None = None
    wire: WireName
    also_speaks: tuple[WireName, ...] = ()
    """Used where the provider prefers one. SPARRING_WIRE tells the command which."""
    command: Text
    """Run by bash in the workspace."""
    mounts: tuple[Mounted, ...] = ()
    variables: dict[str, Passable] = Field(default_factory=dict)
    toolchain: tuple[Literal["node", "python", "ripgrep"], ...] = ()
    install: Literal["npm", "pip"] | None = None
    """Install from the lock file beside the agent file."""

    @field_validator("variables")
    @classmethod
    def _are_named_well(cls, variables: dict[str, str]) -> dict[str, str]:
        if wrong := [name for name in variables if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII)]:
            raise Problems(Problem((name,), "is not a variable's name") for name in wrong)
        return variables

    def host_mounts(self, folder: Path) -> list[Mount]:
        """`folder` is where the agent file is."""
        mounts = [Mount((folder / os.path.expanduser(m.source)).resolve(), m.target) for m in self.mounts]
        for mount in mounts:
            Guard().check(mount)
        return mounts


def read_agent_file(path: Path) -> AgentFile:
    return documents.read(path, AgentFile)
