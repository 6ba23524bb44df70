"""Writes a new template, which is whole and fair as it stands."""

import re
import shutil
from pathlib import Path

from sparring.errors import UsageError
from sparring.library import catalog, sources

_SCAFFOLD = Path(__file__).parent / "scaffold"


def scaffold(folder: Path) -> str:
    """Returns the template's id, which is made from the folder's name."""
    words = re.findall(r"[a-z0-9]+", folder.resolve().name.lower().removeprefix("tmpl-"))
    if not (name := "-".join(words)):
        raise UsageError(f"{folder} gives a template no id. Use a name with letters, such as lost-orders.")
    if name in catalog.playable():
        raise UsageError(f"There is already a template {name}. Choose another name.")
    try:
        if folder.exists() and any(folder.iterdir()):
            raise UsageError(f"{folder} is not empty. Name a new folder, so that nothing is overwritten.")
        for path in _SCAFFOLD.rglob("*"):
            if path.is_file() and "__pycache__" not in path.parts:
                copy = folder / path.relative_to(_SCAFFOLD)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
        file = folder / sources.TEMPLATE_FILE
        text = file.read_text("utf-8").replace("new-template", name)
        file.write_text(text.replace("New Template", " ".join(words).title()), "utf-8")
    except OSError as error:
        raise UsageError(f"Cannot write to {folder}: {error.strerror}.") from error
    return name
