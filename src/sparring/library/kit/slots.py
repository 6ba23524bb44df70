"""Slots mark the pieces of correct code that a variant can replace.

In a module, `//<< NAME` and `//>>` enclose a slot. In a file of variants, `//# VARIANT NAME` begins
that variant's text for the slot, and `//# VARIANT +MODULE` declarations for the top of a module.
"""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

Patch = dict[str, str]
"""Replacement text by slot name."""

_SLOT = re.compile(r"^( *)//<< (\S+)\n(.*?)^ *//>>\n", re.MULTILINE | re.DOTALL)
_HEADER = re.compile(r"^//# (\S+) (\S+)\n", re.MULTILINE)


@dataclass(frozen=True)
class Line:
    text: str
    slots: tuple[str, ...] = ()


def read_variants(text: str) -> dict[str, Patch]:
    variants: dict[str, Patch] = {}
    _, *parts = _HEADER.split(text)
    for variant, slot, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        variants.setdefault(variant, {})[slot] = textwrap.dedent(body).strip("\n")
    return variants


def joined(lines: Iterable[Line]) -> str:
    return "".join(f"{line.text}\n" for line in lines)


def defaults(module: str) -> Patch:
    return {name: textwrap.dedent(body).strip("\n") for _, name, body in _SLOT.findall(module)}


def combine(*patches: Patch) -> Patch:
    """Later patches win a slot. Declarations for the top of a module add up."""
    combined: Patch = {}
    for patch in patches:
        for slot, text in patch.items():
            adds = slot.startswith("+") and slot in combined and text != combined[slot]
            combined[slot] = f"{combined[slot]}\n{text}" if adds else text
    return combined


def apply(name: str, module: str, patch: Patch) -> list[Line]:
    """The module's lines, each knowing its slot. An emptied slot passes its name to the next line."""
    lines = [Line(text, (f"+{name}",)) for text in patch.get(f"+{name}", "").splitlines()] + [Line("")]
    emptied: tuple[str, ...] = ()

    def add(text: str, *slots: str) -> None:
        nonlocal emptied
        for line in text.splitlines():
            lines.append(Line(line, slots + emptied))
            emptied = ()

    position = 0
    for slot in _SLOT.finditer(module):
        add(module[position : slot.start()])
        indent, slot_name, body = slot.groups()
        text = textwrap.indent(patch[slot_name], indent) if slot_name in patch else body
        add(text, slot_name)
        if not text:
            emptied += (slot_name,)
        position = slot.end()
    add(module[position:])
    return lines
