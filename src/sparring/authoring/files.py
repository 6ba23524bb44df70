"""Reads an author's files with an instance's values filled in."""

import re
from collections.abc import Mapping
from pathlib import Path

import jinja2

from sparring.challenge.key import Place
from sparring.documents import choose_from
from sparring.errors import UsageError
from sparring.library.kit.content import render
from sparring.library.kit.linker import scope_of
from sparring.yaml_nodes import MAX_BYTES, TOO_LARGE

_LEFT_OUT = {"node_modules", ".git", "__pycache__", ".DS_Store"}


def filled(path: Path, values: Mapping[str, object]) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path}: {TOO_LARGE}")
        return render(path, values)
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path}: is not UTF-8 text. A template holds text files only.") from None
    except KeyError as error:
        [name] = error.args
        raise UsageError(f"{path}: no value is given for __{name}__. {choose_from(name, values)}") from None
    except jinja2.UndefinedError as error:
        known = ", ".join(values) or "none"
        raise UsageError(f"{path}: {error.message}. It sees the values given to assemble: {known}.") from None
    except jinja2.TemplateSyntaxError as error:
        raise UsageError(f"{path}:{error.lineno}: {error.message}") from None
    except jinja2.TemplateError as error:
        raise UsageError(f"{path}: {error.message}") from None


def filled_folder(folder: Path, values: Mapping[str, object]) -> dict[str, str]:
    """A file's name loses its `.j2`, and may hold `__NAME__` too."""
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and _LEFT_OUT.isdisjoint(name.parts):
            named = re.sub(
                r"__([A-Z][A-Z0-9_]*)__", lambda one: str(values.get(one[1], one[0])), name.as_posix()
            )
            files[named.removesuffix(".j2")] = filled(path, values)
    return files


def place_of(file: str, code: str, starter: Mapping[str, str]) -> Place:
    """Differences in white space do not matter."""
    if file not in starter:
        raise ValueError(f"the starter has no file {file}. {choose_from(file, starter)}")
    text = starter[file]
    found = list(re.finditer(r"\s+".join(map(re.escape, code.split())), text))
    if len(found) != 1:
        raise ValueError(f"its code stands {len(found)} times in {file}, and should stand there once")
    start, end = (text.count("\n", 0, offset) + 1 for offset in found[0].span())
    symbol, first, last = scope_of(text, start, end)
    return Place(file=file, start=start, end=end, symbol=symbol, scope_start=first, scope_end=last)
