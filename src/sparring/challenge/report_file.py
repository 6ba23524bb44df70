"""Reads and writes `report.yaml`, and describes it for briefings."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from importlib.resources import files
from string import Template
from typing import get_args

import yaml
from pydantic import create_model

from sparring import documents
from sparring.challenge.instance import Instance
from sparring.challenge.report import REPORT_FILE, CoreReport, Kind, Report, Severity, Workspace
from sparring.challenge.sections import Section, fields
from sparring.errors import UsageError
from sparring.tree import Tree

_WIDTH = 100
_MISNAMED = re.compile(r"report\.ya?ml(\.txt)?", re.IGNORECASE)


def parse_report(data: bytes, sections: Sequence[Section] = (), paths: Iterable[str] = ()) -> Report:
    """`paths` are those of the workspace's files."""
    added = fields(sections, optional=True)
    model = create_model("Report", __base__=CoreReport, **added) if added else CoreReport
    read = documents.load(data, model, REPORT_FILE, Workspace(paths))
    core = {name: getattr(read, name) for name in CoreReport.model_fields}
    return Report(**core, sections=read.model_dump(mode="json", include=set(added), exclude_none=True))


def read_report(instance: Instance, tree: Tree) -> Report | None:
    starter = instance.challenge.files
    if (entry := tree.get(REPORT_FILE)) is None:
        if misnamed := [path for path in tree if _MISNAMED.fullmatch(path) and path not in starter]:
            raise UsageError(f"{misnamed[0]} would not be read. Name it {REPORT_FILE}.")
        return None
    if entry.kind == "link":
        raise UsageError(f"{REPORT_FILE} is a link. Make it an ordinary file.")
    return parse_report(entry.data, instance.challenge.sections, [*starter, *tree])


def dump_report(report: Report) -> str:
    sections = report.model_dump(mode="json", exclude_defaults=True)
    sections |= sections.pop("sections", {})
    for entry in (*sections.get("findings", ()), *sections.get("ruled_out", ())):
        start, end = entry["lines"]
        entry["lines"] = start if start == end else f"{start}-{end}"
        entry["why"] = entry.pop("why")  # The prose reads best after the short fields.
    return "\n".join(
        yaml.dump({name: entries}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
        for name, entries in sections.items()
    )


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        if not value.replace("\n", "").isprintable() or value != value.strip():
            style = '"'
        elif "\n" in value:
            style = "|"
        elif value.lower() == "null":  # Read as "nothing" in any letter case, unless quoted.
            style = "'"
        return super().represent_scalar(tag, value, style)


def _guide() -> str:
    text = files(__package__).joinpath("report_guide.md").read_text(encoding="utf-8")
    kinds = textwrap.fill(
        ", ".join(f"`{kind}`" for kind in get_args(Kind)), 90, subsequent_indent="  ", break_on_hyphens=False
    )
    return Template(text).substitute(kinds=kinds, severities=", ".join(f"`{s}`" for s in get_args(Severity)))


REPORT_GUIDE = _guide()
