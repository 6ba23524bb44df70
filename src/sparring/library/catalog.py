"""Finds templates, and generates instances from them.

A template is a folder with a `template.yaml` and a `generator.py` that has `TIERS` and `generate(plan)`.
"""

import os
from collections.abc import Mapping
from pathlib import Path

from sparring import paths
from sparring.challenge.instance import Instance
from sparring.challenge.plan import Plan, draw_plan
from sparring.challenge.template import Template, canonical_id
from sparring.errors import HostError, UsageError, unknown
from sparring.library import sources
from sparring.library.sources import Source


def templates() -> dict[str, Template]:
    """The coding challenges."""
    return {name: source.template for name, source in _sources().items() if not source.is_drill}


def drills() -> dict[str, Template]:
    """The live drills. They are played like any template, but only when they are asked for."""
    return {name: source.template for name, source in _sources().items() if source.is_drill}


def playable() -> dict[str, Template]:
    return templates() | drills()


def find(name: str) -> Template:
    """By its id, or by the path of its folder. A path holds a slash, so that no folder can pass for an id."""
    if os.sep in name or name in (os.curdir, os.pardir):
        source = sources.at(Path(name))
        name = source.template.id
        _sources(source)
        if os.pathsep in str(source.folder):
            raise UsageError(f"The path of a template cannot hold {os.pathsep!r}: {source.folder}")
        paths.add_own_template(source.folder)
    if (template := playable().get(canonical_id(name))) is not None:
        return template
    if Path(name, sources.TEMPLATE_FILE).is_file():
        raise UsageError(f"To use the template in that folder, write it as a path: ./{name}")
    raise unknown("template", name, playable())


def active() -> dict[str, Template]:
    """The templates that default sets are made from. A retired one can still be played by name."""
    return {name: template for name, template in templates().items() if retirement(template) is None}


def retirement(template: Template) -> str | None:
    """Why the template is retired, by its author or in this data folder."""
    note = _retirement_note(template)
    return template.retired or (note.read_text("utf-8", "replace") if note.is_file() else None)


def retire(template: Template, reason: str) -> None:
    note = _retirement_note(template)
    try:
        paths.home().mkdir(mode=0o700, parents=True, exist_ok=True)
        note.parent.mkdir(exist_ok=True)
        note.write_text(reason, "utf-8")
    except OSError as error:
        raise HostError(f"Cannot write to {note.parent}: {error.strerror}.") from error


def bring_back(template: Template) -> None:
    if template.retired:
        raise UsageError(f"{template.id} is retired by its template.yaml. Remove `retired` there.")
    _retirement_note(template).unlink(missing_ok=True)


def folder(template: Template) -> Path:
    return _sources()[template.id].folder


def tiers(template: Template) -> tuple[int, ...]:
    return tuple(_sources()[template.id].generator().TIERS)


def plan(template: str, seed: int, tier: int | None = None, settings: Mapping[str, str] = {}) -> Plan:
    found = find(template)
    if tier is not None and tier not in tiers(found):
        raise UsageError(f"{found.id} has no tier {tier}. It has tiers {', '.join(map(str, tiers(found)))}.")
    return draw_plan(found, seed, found.tier if tier is None else tier, settings)


def build(planned: Plan) -> Instance:
    source = _sources()[planned.template.id]
    with source.blamed():
        if not isinstance(instance := source.generator().generate(planned), Instance):
            raise TypeError("generate(plan) should return an instance, such as assemble(...) gives")
    return instance


def generate(template: str, seed: int, tier: int | None = None, settings: Mapping[str, str] = {}) -> Instance:
    return build(plan(template, seed, tier, settings))


def _retirement_note(template: Template) -> Path:
    return paths.home() / "retired" / template.id


def _sources(*more: Source) -> dict[str, Source]:
    found: dict[str, Source] = {}
    for source in (*sources.installed(), *more):
        if (other := found.get(source.template.id, source)).folder != source.folder:
            place = "a built-in template" if other.built_in else other.folder
            raise UsageError(
                f"{source.folder} and {place} both have the id {source.template.id}. Change one."
            )
        found[source.template.id] = source
    return dict(sorted(found.items()))
