"""A challenge's folder, and the sandbox around it."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from sparring import tree
from sparring.challenge.instance import Challenge
from sparring.errors import HostError, UsageError
from sparring.sandbox import npm
from sparring.sandbox.box import Box, Mount

WORKSPACE = "/workspace"

_EPOCH = 1_767_603_600
_NPM_OFFLINE = {"npm_config_update_notifier": "false", "npm_config_offline": "true"}


def open_box(
    challenge: Challenge,
    folder: Path,
    *,
    mounts: Sequence[Mount] = (),
    env: Mapping[str, str] = {},
    tools: Mapping[str, str] = {},
) -> Box:
    """A sandbox with `folder` as its workspace. Dependencies are always the starter's."""
    files, runtime = challenge.files, challenge.runtime
    own = [Mount(folder, WORKSPACE, writable=True)]
    if "package-lock.json" in files:
        place = folder / "node_modules"
        if place.is_symlink() or place.is_file():
            place.unlink()
        place.mkdir(exist_ok=True)
        installed = npm.node_modules(files["package.json"], files["package-lock.json"])
        own.append(Mount(installed, f"{WORKSPACE}/node_modules"))
    return Box(
        parts=runtime.parts,
        mounts=[*own, *mounts],
        env={**_NPM_OFFLINE, **runtime.env, **env},
        cwd=WORKSPACE,
        tools={**runtime.tools, **tools},
    )


def lay_out(challenge: Challenge, folder: Path) -> None:
    """Write the starter as a fresh repository, in which no time or earlier history sets a file apart."""
    # git runs on the host here, so it must meet no configuration or hook that we did not write.
    if os.path.lexists(folder / ".git"):
        raise UsageError(f"{folder} already holds a git repository. Choose a new or empty folder.")
    branch = challenge.branch
    folder.mkdir(parents=True, exist_ok=True)
    _git(folder, "init", "--template=", "--initial-branch=main")
    tree.write(tree.from_texts({".git/info/exclude": "/node_modules\n"}), folder)
    _commit(folder, branch.base if branch else challenge.files, "Initial commit")
    if branch:
        _git(folder, "checkout", "-b", branch.name)
        _git(folder, "rm", "-r", "--quiet", ".")
        _commit(folder, challenge.files, branch.message)


def _commit(folder: Path, files: dict[str, str], message: str) -> None:
    tree.write(tree.from_texts(files), folder)
    for path in {place for name in files for place in (Path(name), *Path(name).parents)}:
        os.utime(folder / path, (_EPOCH, _EPOCH))
    _git(folder, "add", "--force", "--", *files)
    _git(folder, "-c", "maintenance.auto=false", "commit", f"--message={message}")


def _git(folder: Path, *arguments: str) -> None:
    env = {
        "PATH": os.environ.get("PATH", os.defpath),
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_ATTR_NOSYSTEM": "1",
        "GIT_LITERAL_PATHSPECS": "1",
        "GIT_DIR": ".git",
    }
    for role in ("AUTHOR", "COMMITTER"):
        env[f"GIT_{role}_NAME"] = "dev"
        env[f"GIT_{role}_EMAIL"] = "dev@example.com"
        env[f"GIT_{role}_DATE"] = f"{_EPOCH} +0000"
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, env=env, capture_output=True)
    except FileNotFoundError as error:
        raise HostError("git is not installed. Install it with your package manager.") from error
    if done.returncode:
        raise HostError(f"git could not set up {folder}: {done.stderr.decode(errors='replace').strip()}")
