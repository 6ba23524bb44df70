"""The programs that sandboxes run, each installed from conda-forge on first need."""

import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sparring import paths
from sparring.errors import HostError, unknown
from sparring.sandbox.folders import build_once


@dataclass(frozen=True)
class Pin:
    package: str
    version: str


PARTS = {
    "bubblewrap": Pin("bubblewrap", "0.11.1"),
    "node": Pin("nodejs", "24.16.0"),
    "node22": Pin("nodejs", "22.22.3"),
    "faketime": Pin("libfaketime", "0.9.8"),
    "postgresql": Pin("postgresql", "18.6"),
    "mysql": Pin("mysql-server", "9.6.0"),
    "mongodb": Pin("mongodb", "8.3.7"),
    "redis": Pin("redis-server", "8.8.0"),
    "python": Pin("python", "3.12.15"),
    "ripgrep": Pin("ripgrep", "15.2.0"),
}


def require_linux() -> None:
    if not sys.platform.startswith("linux"):
        raise HostError(
            "The sandbox needs Linux. Run this command in a Linux virtual machine or on a server."
        )


def location(name: str) -> Path:
    """Where a part is, or will be once it is installed."""
    if name not in PARTS:
        raise unknown("toolchain part", name, PARTS)
    return paths.cache() / "toolchain" / f"{name}-{PARTS[name].version}"


def mount_point(name: str) -> str:
    return f"/opt/{name}"


def part(name: str) -> Path:
    """A part's folder, installed now if it has to be."""
    require_linux()
    return build_once(location(name), partial(_install, name))


def _install(name: str, prefix: Path) -> None:
    from sparring.sandbox.conda import install  # rattler is slow to import and seldom needed.

    pin = PARTS[name]
    install(pin.package, pin.version, prefix, mount_point(name))
