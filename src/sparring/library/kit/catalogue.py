"""The faults and red herrings that a service can carry.

A fault is three files of one name: its story (`.yaml`), its variants (`.js`) and its checks (`.py`).
"""

import importlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

from sparring import documents
from sparring.challenge.key import KnownFix, Layer
from sparring.challenge.report import Kind, Severity
from sparring.library.kit.checks import Declared, declared_in
from sparring.library.kit.content import KIT, fill, render, snake
from sparring.library.kit.quota import Quota
from sparring.library.kit.script import Script
from sparring.library.kit.service import STORES, Service
from sparring.library.kit.slots import Patch, read_variants
from sparring.records import Record


class Ticket(Record):
    title: str
    story: str


class Story(Record):
    layer: Layer
    bug_type: str | None = None
    masks: str | None = None
    per_draw: bool = False
    """Whether there is one such fault for each of the domain's `draw` operations."""
    sql_only: bool = False
    title: str
    goal: str
    kinds: tuple[Kind, ...]
    severity: Severity
    failure_mode: str
    root_cause: str
    fix: str
    danger: str
    prevention: str
    known_fixes: tuple[KnownFix, ...]
    decoys: dict[str, str] = {}
    """What each wrong fix does, by variant. A reported fault has one named `partial`."""
    ticket: Ticket | None = None


class Suspicion(Record):
    title: str
    suspected_for: tuple[str, ...]
    suspicion: str
    innocent_because: str


@dataclass(frozen=True)
class Fault:
    id: str
    story: Story
    variants: dict[str, Patch]
    """`fault`, `alternate` and the decoys. Each is a patch to the correct code."""
    values: dict[str, object]
    module: ModuleType
    quota: Quota | None

    @property
    def patch(self) -> Patch:
        return self.variants["fault"]

    @property
    def checks(self) -> tuple[Declared, ...]:
        return declared_in(self.module)

    @property
    def generic(self) -> bool:
        """Whether any domain can carry it."""
        return self.module.__package__ == f"{__package__}.faults"

    @property
    def masks(self) -> str | None:
        return self.story.masks and _fault_id(self.story.masks, self.quota)

    def say(self, text: str, **more: object) -> str:
        return fill(text, self.values | more)

    def write(self, writer: Callable[..., object], script: Script) -> object:
        return writer(script, self.quota) if self.quota else writer(script)


@dataclass(frozen=True)
class RedHerring:
    id: str
    story: Suspicion
    patch: Patch


def faults_for(service: Service) -> dict[str, Fault]:
    generic = _faults_in(KIT / "faults", f"{__package__}.faults", service)
    return {fault.id: fault for fault in (*own_faults(service), *generic)}


def own_faults(service: Service) -> Iterator[Fault]:
    """Those in the domain's folder, without the ones that any domain can carry."""
    return _faults_in(service.domain.folder / "faults", f"{service.domain.package}.faults", service)


def red_herrings_for(service: Service) -> list[RedHerring]:
    herrings = []
    for folder in (service.domain.folder, KIT):
        variants = read_variants(render(folder / "red_herrings.js", service.values))
        for name, story in _suspicions(folder / "red_herrings.yaml").items():
            herrings.append(RedHerring(name, story, variants[name]))
    return herrings


def _faults_in(folder: Path, package: str, service: Service) -> Iterator[Fault]:
    for path in sorted(folder.glob("*.yaml")):
        story = _story(path)
        if story.sql_only and not STORES[service.store].sql:
            continue
        [code] = folder.glob(f"{path.stem}.js*")
        module = importlib.import_module(f"{package}.{path.stem}")
        for quota in [Quota(op) for op in service.domain.draws] if story.per_draw else [None]:
            values = service.values | (_draw_values(service, quota) if quota else {})
            variants = read_variants(render(code, values))
            yield Fault(_fault_id(path.stem, quota), story, variants, values, module, quota)


def _draw_values(service: Service, quota: Quota) -> dict[str, object]:
    """Each domain calls a draw in a slot of its own, and throws its own error there."""
    [refusal] = re.findall(r"throw (.*);", service.correct[f"{quota.op.name}-call"])
    rows, row, parent = quota.op.table.name, quota.op.table.row, quota.op.parent.row
    words = {"rows": rows, "row": row, "parent": parent}
    return {"op": quota.op, "refusal": refusal} | {
        key: snake(word).replace("_", " ") for key, word in words.items()
    }


def _fault_id(name: str, quota: Quota | None) -> str:
    return (f"{snake(quota.op.table.row)}_{name}" if quota else name).replace("_", "-")


@cache
def _story(path: Path) -> Story:
    return documents.read(path, Story)


class _Suspicions(Record):
    red_herrings: dict[str, Suspicion]


@cache
def _suspicions(path: Path) -> dict[str, Suspicion]:
    return documents.read(path, _Suspicions).red_herrings
