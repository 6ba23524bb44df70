"""Writes templates.md from the templates' own files. Run: python docs/describe_templates.py"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from sparring.challenge.template import Template
from sparring.library import catalog
from sparring.scoring.modes import MODES

PAGE = Path(__file__).with_name("templates.md")

_OPENING = """\
# The templates

`spar templates` prints the same facts. Fix a variable with `--set NAME=VALUE`, and choose a tier with
`--tier`. Each name links to a page on how the template is graded, and [library.md](library.md) has the
measurements. This page is written by `python docs/describe_templates.py`.
"""


def page() -> str:
    templates = sorted(catalog.templates().values(), key=lambda one: (one.category, one.id))
    parts = [_OPENING]
    for category, members in groupby(templates, lambda one: one.category):
        parts.append(f"## {category.replace('-', ' ').capitalize()}\n")
        parts += ["\n".join(_describe(template)) + "\n" for template in members]
    return "\n".join(parts)


def _describe(template: Template) -> Iterator[str]:
    tiers = ", ".join(map(str, catalog.tiers(template)))
    modes = ", ".join(MODES[mode].name.lower() for mode in template.failure_modes_targeted)
    yield f"### [{template.name}](templates/{template.id}.md)\n\n{template.summary}\n"
    yield f"`{template.id}` {template.version}, in {template.combinations():,} combinations. Tiers: {tiers}."
    yield f"By default tier {template.tier}, with {template.time_limit} minutes. Targets: {modes}.\n"
    yield "| Variable | Values |\n|---|---|"
    for name, values in template.variables.items():
        yield f"| `{name}` | {', '.join(f'`{value}`' for value in values)} |"
    for rule in template.unsupported:
        when = (f"`{name}` {' or '.join(f'`{one}`' for one in values)}" for name, values in rule.when.items())
        yield f"\nRefused: {' with '.join(when)}, since {rule.reason}."


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
