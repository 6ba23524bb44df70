"""Reads the kit's content files, filling in an instance's own values."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import jinja2

KIT = Path(__file__).parent

Rules = Mapping[str, int | str]
"""The numbers of an instance's business rules, by upper-case name."""


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])([A-Z])", r"_\1", name).lower()


def lower_first(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _select_list(columns: Iterable[str], quote: str) -> str:
    # NUL stands for a space at which the list must not be wrapped.
    return ", ".join(
        name if snake(name) == name else f"{snake(name)}\0AS\0{quote}{name}{quote}" for name in columns
    )


def _js_list(items: Iterable[str], width: int) -> str:
    items = list(items)
    line = f"[{', '.join(items)}]"
    return line if len(line) <= width else "[\n" + "".join(f"  {item},\n" for item in items) + "]"


@cache
def _jinja() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(KIT),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "snake": snake,
        "select_list": _select_list,
        "js_list": _js_list,
        "prefixed": lambda names, prefix: [prefix + name for name in names],
        "money": lambda minor: f"{minor // 100:,}.{minor % 100:02}",
    }
    return environment


@cache
def _compiled(text: str) -> jinja2.Template:
    return _jinja().from_string(text)


def fill(text: str, values: Mapping[str, object]) -> str:
    """Prose is a Jinja template."""
    return _compiled(text).render(values) if "{" in text else text


def with_rules(text: str, values: Mapping[str, object]) -> str:
    """`__NAME__` stands for the rule of that name.

    It is an ordinary identifier, so a domain's JavaScript can be read and linted as it is.
    """
    return re.sub(r"__([A-Z][A-Z0-9_]*)__", lambda found: str(values[found[1]]), text)


def render(path: Path, values: Mapping[str, object]) -> str:
    """A `.j2` file is a Jinja template, and any file may name rules."""
    text = path.read_text(encoding="utf-8-sig")
    return with_rules(fill(text, values) if path.suffix == ".j2" else text, values)
