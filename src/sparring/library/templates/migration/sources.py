"""The code under `src/`: the starter, and each way of migrating it.

A content file holds several files, each begun by `//# PATH`. Types stand in it as `«types»`, or as
`«reference¦alternate»` where the two typed solutions differ, so the JavaScript is the same text without them.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal

import jinja2

from sparring.library.kit.content import render
from sparring.library.templates.migration.product import HERE, Product
from sparring.records import Record

Files = dict[str, str]
Types = Literal["none", "reference", "alternate", "any", "unchecked"]

_HEADER = re.compile(r"^//# (\S+)\n", re.MULTILINE)
_TYPES = re.compile(r"«([^¦»]*)(?:¦([^»]*))?»")
_HARD_TO_TYPE = re.compile(r"\bunknown\b|(?<=^: )T$")
_LOCAL_IMPORT = re.compile(r"(from '\.[^']*)\.js'")


class Recipe(Record):
    """How one version of the code is put together."""

    parts: tuple[str, ...]
    """Content files. A later one's files replace an earlier one's."""
    drops: tuple[str, ...] = ()
    """Beginnings of paths that are left out."""
    flags: tuple[Literal["four", "facade", "other"], ...] = ()
    slips: tuple[str, ...] = ()
    """Mistakes, by the names that the content files give them."""
    types: Types = "none"


def bundle(part: str, values: Mapping[str, object]) -> Files:
    _, *pieces = _HEADER.split(render(HERE / part, values))
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def build(product: Product, recipe: Recipe) -> Files:
    values = product.values | {flag: flag in recipe.flags for flag in ("four", "facade", "other")}
    values["slips"] = recipe.slips
    if not product.served:
        checkbox = "target.type === 'checkbox' ? target.checked : " * (product.domain.extra_type == "Boolean")
        values |= {"w": product.values, "markup": _markup(), "typed_value": f"{checkbox}target.value"}
    files = {"src/rules.js": render(HERE / "domains" / f"{product.domain_id}.ts.j2", values)}
    for part in ("service/core.ts.j2" if product.served else "ui/common.jsx.j2", *recipe.parts):
        files |= bundle(part, values)
    kept = ((path, text) for path, text in files.items() if not path.startswith(recipe.drops))
    return dict(_in_language(path, text, recipe.types) for path, text in kept)


@cache
def _markup() -> object:
    text = (HERE / "ui/markup.j2").read_text(encoding="utf-8")
    return jinja2.Template(text, trim_blocks=True, undefined=jinja2.StrictUndefined).module


def _in_language(path: str, text: str, types: Types) -> tuple[str, str]:
    text = _TYPES.sub(lambda found: _annotation(found, types), text)
    if types == "none":
        return path, text
    switch = "// @ts-nocheck\n" if types == "unchecked" else ""
    return path.removesuffix(".js") + ".ts", switch + _LOCAL_IMPORT.sub(r"\1.ts'", text)


def _annotation(found: re.Match[str], types: Types) -> str:
    reference, alternate = found.groups()
    if types in ("none", "unchecked"):
        return ""
    if types == "alternate" and alternate is not None:
        return str(alternate)
    return _HARD_TO_TYPE.sub("any", reference) if types == "any" else str(reference)
