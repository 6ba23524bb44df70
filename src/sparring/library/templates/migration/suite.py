"""The topics of an instance, as its 200 visible tests and, with other values, as hidden scenarios."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, cast

from pydantic import JsonValue

from sparring import documents
from sparring.challenge.report import Severity
from sparring.challenge.scenario import Exchange, Scenario
from sparring.challenge.seeds import Stream
from sparring.library.kit.linker import WIDTH
from sparring.library.kit.model import Json
from sparring.library.kit.node_tests import literal
from sparring.library.templates.migration import screen_cases, service_cases
from sparring.library.templates.migration.case import Book, Case
from sparring.library.templates.migration.page import Page
from sparring.library.templates.migration.product import HERE, Product
from sparring.library.templates.migration.session import Session
from sparring.records import Record

VISIBLE_TESTS = 200
TABLE = "worked_figures"
"""The topic that has as many rows as bring the visible tests to their number."""
_HIDDEN_ROWS = 9


class Topic(Record):
    tests: str
    danger: str
    severity: Severity = "medium"
    feature: str | None = None
    wire: Literal["rest", "graphql"] | None = None
    visible: bool = True
    """If not, the documents state it and no visible test does."""


class _Topics(Record):
    service: dict[str, Topic]
    screen: dict[str, Topic]


@cache
def _topics() -> _Topics:
    return documents.read(HERE / "topics.yaml", _Topics)


@dataclass(frozen=True)
class Suite:
    product: Product
    stream: Stream

    @property
    def topics(self) -> dict[str, Topic]:
        product = self.product
        wire = "graphql" if product.graphql else "rest"
        return {
            name: topic
            for name, topic in (_topics().service if product.served else _topics().screen).items()
            if topic.feature in (None, *product.features) and topic.wire in (None, wire)
        }

    def scenario(self, topic: str) -> Scenario:
        steps = tuple(step for case in self._cases(topic, _HIDDEN_ROWS) for step in case.steps)
        return Scenario(headers=self.product.headers if self.product.served else {}, steps=steps)

    def visible(self) -> dict[str, list[Case]]:
        names = [name for name, topic in self.topics.items() if topic.visible and name != TABLE]
        cases = {name: self._cases(name, 0) for name in names}
        return cases | {TABLE: self._cases(TABLE, VISIBLE_TESTS - sum(map(len, cases.values())))}

    def _cases(self, topic: str, rows: int) -> list[Case]:
        kind, writers = (Session, service_cases) if self.product.served else (Page, screen_cases)
        book: Book[Case] = Book(kind, self.product, self.stream.fork(topic), rows)
        getattr(writers, topic)(book)
        return book.cases


def written(product: Product, topics: dict[str, list[Case]]) -> dict[str, str]:
    """The files under `test/`, apart from its support."""
    files = {}
    for topic, cases in topics.items():
        tests = "\n".join(
            f"test({literal(case.title)}, async () => {{\n{''.join(_statements(case))}}});\n"
            for case in cases
        )
        helpers = ", ".join(name for name in ("graphql", "page", "request") if f"await {name}(" in tests)
        header = "import { test } from 'node:test';\n"
        header += "import * as operations from './operations.js';\n" if "graphql" in helpers else ""
        header += f"import {{ {helpers} }} from './support.js';\n\n"
        files[f"test/{topic.replace('_', '-')}.test.js"] = header + tests
    if product.graphql:
        used = "".join(files.values())
        files["test/operations.js"] = "\n".join(
            f"export const {name} =\n  {literal(document)};\n"
            for name, document in product.operations.items()
            if f"operations.{name}," in used
        )
    return files


def _statements(case: Case) -> Iterator[str]:
    for step in case.steps:
        opening, last = _request(case.product, step) if case.product.served else _action(step)
        if last is None:
            yield f"  await {opening});\n"
        elif len(line := f"  await {opening}, {literal(last)});") <= WIDTH:
            yield f"{line}\n"
        elif len(opening) > WIDTH - 12 and ").expect(" in opening:
            request, _, statuses = opening.rpartition(".expect(")
            yield f"  await {request}\n    .expect({statuses}, {literal(last, 4)});\n"
        else:
            yield f"  await {opening}, {literal(last, 2)});\n"


def _request(product: Product, step: Exchange) -> tuple[str, JsonValue]:
    """A statement up to its last argument, which is what it expects."""
    call, body = step.call, cast(Json, step.call.body)
    expect = f".expect({list(step.statuses) if step.statuses[1:] else step.statuses[0]}"
    if call.path == "/graphql" and body:
        name = next(name for name, document in product.operations.items() if document == body["query"])
        return f"graphql(operations.{name}, {literal(body['variables'])}){expect}", step.reply
    options: dict[str, Any] = {} if call.raw is None else {"raw": call.raw}
    if call.headers is not None:
        options["headers"] = {name.lower(): value for name, value in call.headers.items()}
    arguments = [literal(call.method), literal(call.path)]
    if call.body is not None or options:
        arguments.append("undefined" if call.body is None else literal(call.body))
    if options:
        arguments.append(literal(options))
    return f"request({', '.join(arguments)}){expect}", step.reply


def _action(step: Exchange) -> tuple[str, JsonValue]:
    details = {key: value for key, value in cast(Json, step.call.body).items() if key != "read"}
    expected = {key: value for key, value in cast(Json, step.reply).items() if key != "error"}
    given = flat if len(flat := literal(details)) < WIDTH - 20 else literal(details, 2)
    return f"page({literal(step.call.path[1:])}, {given}", expected or None
