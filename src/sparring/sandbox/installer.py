"""Runs npm, pip or a bundler on the host. None of them is ever given submitted files."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from sparring.errors import HostError

_SHOWN = 2000


def run_installer(
    command: Sequence[str | Path], folder: Path, failure: str, env: Mapping[str, str] = {}
) -> None:
    # The user's environment is kept for its registry, proxy and certificate settings.
    done = subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, **env},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        said = done.stderr.strip()
        # npm names the cause first, and pip last.
        shown = said if len(said) <= 2 * _SHOWN else f"{said[:_SHOWN]}\n…\n{said[-_SHOWN:]}"
        raise HostError(f"{failure}:\n{shown}")
