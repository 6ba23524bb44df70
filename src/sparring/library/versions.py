"""A template's version history, with a fingerprint of what each version generates."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import Field

from sparring import documents
from sparring.challenge.plan import Plan, draw_plans
from sparring.challenge.template import Template, Text
from sparring.errors import HostError, UsageError
from sparring.library import catalog
from sparring.records import Record

_SEEDS_AT_OWN_TIER = 16
_SEEDS_AT_OTHER_TIERS = 1


class Version(Record):
    version: Annotated[str, Field(pattern=r"^[0-9]+(\.[0-9]+)*$")]
    changes: Text
    fingerprint: Text


class _HistoryFile(Record):
    history: tuple[Version, ...]


def history(template: Template) -> tuple[Version, ...]:
    """Oldest first."""
    file = _file(template)
    return documents.read(file, _HistoryFile).history if file.exists() else ()


def fingerprint(template: Template) -> str:
    instances = " ".join(catalog.build(plan).id for plan in _sample(template))
    return f"sha256:{hashlib.sha256(instances.encode()).hexdigest()[:32]}"


def drift(template: Template) -> str | None:
    """How the template departs from its history, and what to do about it."""
    known = history(template)
    command = f'spar versions {template.id} --record "WHAT CHANGED"'
    if not known or known[-1].version != template.version:
        return f"Version {template.version} is not the latest in the history of {template.id}. Run: {command}"
    if known[-1].fingerprint != fingerprint(template):
        return (
            f"{template.id} {template.version} no longer generates what it did. Raise `version` in its "
            f"template.yaml and run: {command} (or, if this version was never released, add --amend)"
        )
    return None


def record(template: Template, changes: str, *, amend: bool = False) -> None:
    """Add the template's present version to its history or, with `amend`, replace the latest entry for it."""
    known = history(template)
    if not changes.strip():
        raise UsageError("--record takes a few words on what changed.")
    if amend and known and known[-1].version == template.version:
        known = known[:-1]
    if known and _numbers(template.version) <= _numbers(known[-1].version):
        raise UsageError(
            f"The history of {template.id} already reaches {known[-1].version}. Raise `version` in its "
            "template.yaml or, if that version was never released, add --amend."
        )
    latest = Version(version=template.version, changes=changes, fingerprint=fingerprint(template))
    document = _HistoryFile(history=(*known, latest)).model_dump(mode="json")
    try:
        _file(template).write_text(yaml.safe_dump(document, sort_keys=False, width=110), "utf-8")
    except OSError as error:
        raise HostError(f"Cannot write {_file(template)}: {error.strerror}.") from error


def _sample(template: Template) -> Iterator[Plan]:
    for tier in catalog.tiers(template):
        seeds = _SEEDS_AT_OWN_TIER if tier == template.tier else _SEEDS_AT_OTHER_TIERS
        yield from draw_plans(template, range(1, seeds + 1), tier, {})


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _file(template: Template) -> Path:
    return catalog.folder(template) / "history.yaml"
