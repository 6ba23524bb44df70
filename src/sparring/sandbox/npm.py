"""A starter's dependencies, installed once from its lock file."""

import hashlib
import json
import os
import sys
from functools import partial
from pathlib import Path

from sparring import paths
from sparring.sandbox import toolchain
from sparring.sandbox.folders import build_once
from sparring.sandbox.installer import run_installer

_INSTALL = ("ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--no-update-notifier")


def node_modules(manifest: str, lock: str) -> Path:
    """The `node_modules` of a package.json and its lock. This runs on the host: never pass a submission's."""
    digest = hashlib.sha256("\0".join((toolchain.PARTS["node"].version, manifest, lock)).encode()).hexdigest()
    return build_once(paths.cache() / "npm" / digest[:24], partial(_install, manifest, lock)) / "node_modules"


def locked_modules(lock: str) -> Path:
    """The same for a lock file with no package.json beside it."""
    return node_modules(json.dumps(json.loads(lock)["packages"][""]), lock)


def _install(manifest: str, lock: str, folder: Path) -> None:
    programs = toolchain.part("node") / "bin"
    (folder / "package.json").write_bytes(manifest.encode())
    (folder / "package-lock.json").write_bytes(lock.encode())
    print("Installing npm packages", file=sys.stderr)
    run_installer(
        [programs / "node", programs / "npm", *_INSTALL],
        folder,
        "npm could not install the challenge's dependencies",
        {"PATH": f"{programs}:{os.environ.get('PATH', os.defpath)}"},
    )
    (folder / "node_modules").mkdir(exist_ok=True)
