"""A domain: one small product, described once for every framework and store."""

import importlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Literal

from sparring import documents
from sparring.records import Record


class Table(Record):
    name: str
    row: str
    """What one record is called, which is also its variable's name in the code."""
    columns: dict[str, Literal["id", "text", "integer", "instant", "boolean"]]
    owner: str | None = None
    """The column by which records are listed, oldest first."""


class Route(Record):
    method: Literal["GET", "POST", "PUT", "PATCH"]
    path: str
    handler: str
    status: int = 200

    def invoke(self, parameter: str, body: str) -> str:
        """The call of the handler, given a framework's way to reach a path parameter and the body."""
        arguments = [parameter % name for name in re.findall(r":(\w+)", self.path)]
        return f"{self.handler}({', '.join(arguments if self.method == 'GET' else [*arguments, body])})"

    def parameters(self, method: str, path: str) -> tuple[str, ...] | None:
        found = re.fullmatch(re.sub(r":\w+", "([^/]+)", self.path), path)
        return found.groups() if found and method == self.method else None


class _Query(Record):
    name: str
    kind: Literal["insert", "find", "update", "list", "draw"]
    table: str
    set: tuple[str, ...] = ()
    between: bool = False
    parent: str | None = None
    amount: str = ""
    used: str = ""
    limit: str = ""


class _Resource(Record):
    operations: tuple[_Query, ...]
    routes: tuple[Route, ...]


class _Spec(Record):
    names: tuple[str, ...]
    summary: str
    helpers: tuple[str, str]
    tables: tuple[Table, ...]
    resources: dict[str, _Resource]


@dataclass(frozen=True)
class Operation:
    """A repository function, which each store writes in its own way.

    A `draw` records a row and adds its `amount` to the parent's `used`, unless that would pass the
    parent's `limit`. It is the operation that carries the stores' faults.
    """

    name: str
    kind: str
    resource: str
    table: Table
    parent: Table
    set: tuple[str, ...] = ()
    between: bool = False
    amount: str = ""
    used: str = ""
    limit: str = ""

    @property
    def parameters(self) -> list[str]:
        if self.kind == "list":
            return [str(self.table.owner), *(["from", "until"] if self.between else [])]
        return ["id", *self.set] if self.kind in {"find", "update"} else [self.table.row]

    @property
    def parent_id(self) -> str:
        return f"{self.table.row}.{self.table.owner}"

    @property
    def taken(self) -> str:
        return f"{self.table.row}.{self.amount}"


@dataclass(frozen=True)
class Domain:
    package: str
    folder: Path
    names: tuple[str, ...]
    summary: str
    helpers: tuple[str, str]
    tables: tuple[Table, ...]
    operations: tuple[Operation, ...]
    routes: dict[str, tuple[Route, ...]]
    """By resource. Each resource is one module of the service."""

    @property
    def draws(self) -> list[Operation]:
        return [operation for operation in self.operations if operation.kind == "draw"]

    def routes_of(self, resources: Iterable[str]) -> list[Route]:
        return [route for resource in resources for route in self.routes[resource]]

    def module(self, name: str) -> ModuleType:
        return importlib.import_module(f"{self.package}.{name}")


def load_domain(name: str) -> Domain:
    """One of the kit's own."""
    return domain_in(f"{__package__}.domains.{name.replace('-', '_')}")


@cache
def domain_in(package: str) -> Domain:
    """The domain whose folder is this Python package, which a template may bring with it."""
    folder = Path(importlib.import_module(package).__path__[0])
    spec = documents.read(folder / "domain.yaml", _Spec)
    tables = {table.name: table for table in spec.tables}
    operations = tuple(
        Operation(
            **query.model_dump(exclude={"table", "parent"}),
            resource=resource,
            table=tables[query.table],
            parent=tables[query.parent or query.table],
        )
        for resource, parts in spec.resources.items()
        for query in parts.operations
    )
    routes = {resource: parts.routes for resource, parts in spec.resources.items()}
    return Domain(package, folder, spec.names, spec.summary, spec.helpers, spec.tables, operations, routes)
