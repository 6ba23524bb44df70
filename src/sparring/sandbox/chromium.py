"""The host's Chromium, which a sandbox gets by naming the part `chromium`. conda-forge has none."""

import os
import shlex
import shutil
from pathlib import Path

from sparring.errors import HostError
from sparring.sandbox.mounts import Mount

PART = "chromium"
SETTING = "SPARRING_CHROMIUM"
CURE = f"Install Chromium (on Debian: apt-get install chromium), or set {SETTING} to its program."

_FONTS = (Path("/etc/fonts"), Path("/var/cache/fontconfig"))
# Its own sandbox needs a user namespace, which ours refuses. There is no graphics card in there either.
_FLAGS = "--no-sandbox --disable-gpu --disable-software-rasterizer"


def program() -> Path:
    name = os.environ.get(SETTING) or PART
    if not (found := shutil.which(name)):
        raise HostError(f"This challenge needs a browser, and there is no program {name}. {CURE}")
    return Path(found).resolve()


def mounts() -> list[Mount]:
    folder = program().parent
    own = [] if folder.is_relative_to("/usr") else [folder]
    return [Mount(path, str(path)) for path in (*own, *_FONTS) if path.exists()]


def files(tools: str) -> dict[str, str]:
    """What the sandbox needs besides the mounts. `tools` is a folder on its PATH."""
    return {
        f"{tools}/{PART}": f'#!/bin/sh\nexec {shlex.quote(str(program()))} {_FLAGS} "$@"\n',
        # Debian's launcher stops if this folder is empty. The host's own flags stay out.
        "/etc/chromium.d/README": "",
    }
