"""What makes a workspace an npm package. Its lock file is cut from one that covers more than it needs."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sparring.library.kit.content import KIT, render

_Packages = dict[str, dict[str, Any]]

SCRIPTS = {
    "start": "node src/server.js",
    "test": "with-service node --test --test-isolation=none test/*.test.js",
    "test:adversarial": "with-service node --test --test-isolation=none test/adversarial/*.test.js",
    "lint": "oxlint src",
}


@cache
def _locked(lock: Path) -> _Packages:
    packages: _Packages = json.loads(lock.read_bytes())["packages"]
    return packages


def manifests(
    dependencies: Sequence[str],
    *,
    dev: Sequence[str] = ("oxlint",),
    scripts: Mapping[str, str] = SCRIPTS,
    lock: Path = KIT / "package-lock.json",
) -> dict[str, str]:
    """The package has no name, so that every service with these dependencies shares one installation."""
    locked = _locked(lock)
    versions = locked[""]["dependencies"]
    root = {
        "dependencies": {name: versions[name] for name in sorted(dependencies)},
        "devDependencies": {name: versions[name] for name in sorted(dev)},
    }
    needed: set[str] = set()
    for name in (*dependencies, *dev):
        _gather(f"node_modules/{name}", locked, needed)
    packages = {"": root} | {path: locked[path] for path in sorted(needed)}
    manifest = {"private": True, "type": "module", "scripts": dict(scripts)} | root
    cut = {"lockfileVersion": 3, "requires": True, "packages": packages}
    return {
        "package.json": json.dumps(manifest, indent=2) + "\n",
        "package-lock.json": json.dumps(cut, indent=2) + "\n",
    }


def dotfiles() -> dict[str, str]:
    return {".gitignore": "node_modules/\n", ".oxlintrc.json": render(KIT / "project/oxlintrc.json", {})}


def _gather(path: str, locked: _Packages, needed: set[str]) -> None:
    if path in needed:
        return
    needed.add(path)
    package = locked[path]
    optional_peers = package.get("peerDependenciesMeta", {})
    peers = [name for name in package.get("peerDependencies", {}) if name not in optional_peers]
    for name in (*package.get("dependencies", {}), *package.get("optionalDependencies", {}), *peers):
        # Node's own rule: the nearest node_modules on the way up.
        folder = path
        while (candidate := f"{folder}/node_modules/{name}".lstrip("/")) not in locked and folder:
            folder = folder.rpartition("/node_modules/")[0]
        if candidate in locked:
            _gather(candidate, locked, needed)
