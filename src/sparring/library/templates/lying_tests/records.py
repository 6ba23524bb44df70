"""What this template's content files hold."""

from pathlib import Path
from typing import Literal

from pydantic import Field, JsonValue

from sparring.challenge.report import Kind, Severity
from sparring.records import Record

HERE = Path(__file__).parent


class Domain(Record):
    name: str
    summary: str
    provider: str
    module: str
    """The name of the file that holds the rules, and of the object that it exports."""
    resource: str
    owner: str
    prefix: str
    verb: str
    ordinary_test: str
    numbers: dict[str, tuple[int, ...]]
    """The seed draws one of each."""


class TestRunner(Record):
    title: str
    packages: tuple[str, ...]
    config: str | None = None
    script: str
    graded: str
    results: Literal["junit", "jest"]
    module: str
    imports: str
    mocks: str
    restore: str
    before: str
    after: str


class Lie(Record):
    means: str
    why: str
    repair: str
    prevention: str


class Step(Record):
    """A `call` to the service, or a path to `ask` the provider for. `<id>` stands for a fresh id."""

    call: str = ""
    ask: str = ""
    body: JsonValue = None
    fields: dict[str, JsonValue] | None = Field(None, alias="with")
    """In place of `body`: the contract's usual body, with these changes."""
    times: int = 1
    status: int = 200
    reply: JsonValue = None


class Case(Record):
    name: str
    tests: str
    steps: tuple[Step, ...]


class Guard(Case):
    danger: str
    advice: str


class Behavior(Record):
    """A rule of the contract that depends on the provider, and the way in which the service can break it."""

    rule: str
    test: str
    """The name of the rule's test, whether that lies or not."""
    title: str
    hard_case: str
    cause: str
    fix: str
    pattern: str
    kinds: tuple[Kind, ...]
    severity: Severity
    danger: str
    story: str
    seen: tuple[Step, ...]
    checks: tuple[Case, ...]


class Contract(Record):
    endpoints: str
    body: dict[str, JsonValue]
    ordinary: Guard
    behaviors: dict[str, Behavior]


class HonestTest(Record):
    title: str
    innocent: str = ""


class Common(Record):
    rules: tuple[str, ...]
    tests: dict[str, HonestTest]
    checks: tuple[Guard, ...]
