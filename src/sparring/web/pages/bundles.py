"""Browser libraries: installed from npm by a lock file and bundled, both on first need.

Each `libraries/NAME.js` exports what the pages use of its packages, and is served as `/lib/NAME.js`.
"""

import hashlib
from functools import cache
from pathlib import Path

from sparring import paths
from sparring.sandbox import npm, toolchain
from sparring.sandbox.folders import build_once
from sparring.sandbox.installer import run_installer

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
    modules = npm.locked_modules(_LOCK.read_text("utf-8"))
    esbuild = (toolchain.part("node") / "bin" / "node", modules / "esbuild" / "bin" / "esbuild")
    run_installer(
        [*esbuild, *_entries(), *_OPTIONS, f"--outdir={folder}"],
        folder,
        "The browser libraries could not be bundled",
        {"NODE_PATH": str(modules)},
    )
