"""Where Sparring keeps things."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
_TEMPLATES = "SPARRING_TEMPLATES"


def home() -> Path:
    """The data folder: matches, answer keys and live workspaces."""
    return Path(os.environ.get("SPARRING_HOME") or platformdirs.user_data_path("sparring")).resolve()


def make_private(folder: Path) -> Path:
    """Make the data folder, and this folder of it, so that no other user can enter them."""
    for each in (home(), folder):
        each.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def cache() -> Path:
    """What can be fetched or computed again: the toolchain and proofs."""
    return Path(os.environ.get("SPARRING_CACHE") or platformdirs.user_cache_path("sparring")).resolve()


def own_templates() -> list[Path]:
    """The user's own templates: each folder is one, or holds several."""
    listed = os.environ.get(_TEMPLATES, "").split(os.pathsep)
    return [Path(entry).expanduser().resolve() for entry in listed if entry]


def add_own_template(folder: Path) -> None:
    """It goes in the environment, so that workers too keep it out of every sandbox."""
    os.environ[_TEMPLATES] = os.pathsep.join(map(str, dict.fromkeys([*own_templates(), folder])))
