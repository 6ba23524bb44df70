"""Runs npm, pip or a bundler on the host. None of them is ever given submitted files."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from sparring.errors import HostError
from sparring.text import shorten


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
        raise HostError(f"{failure}:\n{shorten(done.stderr.strip(), 2000)}")
