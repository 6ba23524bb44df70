"""An agent's own packages, installed into the cache once, from the lock file beside its agent file."""

import hashlib
import json
import platform
import sys
from functools import partial
from pathlib import Path
from typing import Literal

from sparring import paths
from sparring.errors import HostError, UsageError
from sparring.sandbox import npm, toolchain
from sparring.sandbox.box import Mount
from sparring.sandbox.folders import build_once, remove
from sparring.sandbox.installer import run_installer

NODE_MODULES = "/opt/agent/node_modules"
SITE_PACKAGES = "/opt/agent/site-packages"

# Wheels alone, since building a source package would run its code outside the sandbox.
_PIP = ("-I", "-m", "pip", "install", "--require-hashes", "--only-binary=:all:", "--no-deps", "--quiet")


def installed(installer: Literal["npm", "pip"], folder: Path) -> Mount:
    if installer == "npm":
        manifest, lock = _text(folder / "package.json"), _text(folder / "package-lock.json")
        modules = npm.node_modules(manifest, lock)
        if missing := skipped_programs(lock, modules.parent):
            remove(modules.parent)
            raise HostError(f"npm could not fetch {missing[0]}. Check the network and try again.")
        return Mount(modules, NODE_MODULES)
    lock = _text(folder / "requirements.txt")
    digest = hashlib.sha256(f"{toolchain.PARTS['python'].version}\0{lock}".encode()).hexdigest()
    return Mount(build_once(paths.cache() / "pip" / digest[:24], partial(_pip, lock)), SITE_PACKAGES)


def skipped_programs(lock: str, project: Path) -> list[str]:
    """A native program is an optional package, and npm says nothing when one fails to download.

    Left in the cache, the gap would make every later match look like the agent's crash.
    """
    cpu = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine())
    return [
        place.rpartition("node_modules/")[2]
        for place, package in json.loads(lock).get("packages", {}).items()
        if (package.get("os"), package.get("cpu")) == (["linux"], [cpu])
        and "musl" not in package.get("libc", ())
        and not (project / place).is_dir()
    ]


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise UsageError(f"{path}: the agent file's `install` needs it: {error.strerror}") from None


def _pip(lock: str, folder: Path) -> None:
    python = toolchain.part("python") / "bin" / "python"
    requirements = folder / "requirements.txt"
    requirements.write_text(lock, encoding="utf-8")
    print("Installing the agent's Python packages", file=sys.stderr)
    command: list[str | Path] = [python, *_PIP, "--target", folder, "--requirement", requirements]
    run_installer(command, folder, "pip could not install the agent")
