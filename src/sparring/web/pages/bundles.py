"""Browser libraries: installed from npm by a lock file and bundled, both on first need.

Each `libraries/NAME.js` exports what the pages use of its packages, and is served as `/lib/NAME.js`.
"""

import hashlib
import json
import os
import subprocess
from functools import cache
from pathlib import Path

from sparring import paths
from sparring.errors import HostError
from sparring.sandbox import npm, toolchain
from sparring.sandbox.folders import build_once

_SOURCES = Path(__file__).with_name("libraries")
_LOCK = _SOURCES / "package-lock.json"
_OPTIONS = ("--bundle", "--format=esm", "--minify", "--loader:.woff2=file", "--asset-names=[name]")


def bundled() -> Path:
    """The folder that `/lib` serves."""
    return build_once(paths.cache() / "web" / _digest(), _bundle)


@cache
def _digest() -> str:
    sources = (f"{file.name}\0{file.read_text('utf-8')}" for file in (_LOCK, *_entries()))
    return hashlib.sha256("\0".join((*_OPTIONS, *sources)).encode()).hexdigest()[:24]


def _entries() -> list[Path]:
    return sorted(_SOURCES.glob("*.js"))


def _bundle(folder: Path) -> None:
    lock = _LOCK.read_text("utf-8")
    modules = npm.node_modules(json.dumps(json.loads(lock)["packages"][""]), lock)
    esbuild = (toolchain.part("node") / "bin" / "node", modules / "esbuild" / "bin" / "esbuild")
    done = subprocess.run(
        [*esbuild, *_entries(), *_OPTIONS, f"--outdir={folder}"],
        env=os.environ | {"NODE_PATH": str(modules)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise HostError(f"The browser libraries could not be bundled:\n{done.stderr.strip()[:2000]}")
