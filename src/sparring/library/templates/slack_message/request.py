"""Draws what is asked for, and renders the service that it is asked of."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from pydantic import JsonValue, TypeAdapter

from sparring.challenge.key import Value
from sparring.challenge.plan import Plan
from sparring.library.kit import slots
from sparring.library.kit.content import fill, render
from sparring.library.kit.tenancy.decisions import Topic, Wording, content
from sparring.library.kit.tenancy.service import Tenancy, source
from sparring.records import Record

HERE = Path(__file__).parent
DOCS = "docs/api.md"
LARGEST_PAGE = 25

Answers = dict[str, Value]

_SHARED = ("server", "app", "tokens", "access", "errors", "table", "pages", "validate")
_DEADLINES = ("tomorrow", "eod", "thursday", "the demo on friday", "monday standup")
_CONVENTIONS = {
    "routed": True,
    "error_message_at": "error.message",
    "invalid_body_status": 400,
    "default_page_size": 20,
    "largest_page": LARGEST_PAGE,
    "oversized_limit": "capped",
    "list_order": "oldest-first",
}


class Ask(Record):
    name: str
    gist: str


class Aside(Record):
    text: str
    topic: str
    answer: Value


class Reading(Record):
    interface: dict[str, JsonValue]
    answers: Answers


class Feature(Record):
    title: str
    asks: tuple[Ask, ...]
    aside: Aside
    open: tuple[str, ...]
    optional: tuple[str, ...]
    readings: tuple[Reading, Reading]
    probes: dict[str, Wording]


@cache
def topics() -> dict[str, Topic]:
    return TypeAdapter(dict[str, Topic]).validate_python(content(HERE / "topics.yaml"))


@dataclass(frozen=True)
class Request:
    plan: Plan

    @cached_property
    def service(self) -> Tenancy:
        return Tenancy(self.plan)

    @property
    def kind(self) -> str:
        return str(self.plan.variables["feature"])

    @property
    def rule(self) -> str:
        return str(self.plan.variables["house_rule"])

    @cached_property
    def feature(self) -> Feature:
        return Feature.model_validate(content(HERE / "features.yaml")[self.kind])

    @property
    def settled(self) -> Answers:
        aside = self.feature.aside
        return {aside.topic: aside.answer} if self.plan.variables["message"] == "with-aside" else {}

    @property
    def gaps(self) -> tuple[str, ...]:
        return tuple(name for name in self.feature.open if name not in self.settled)

    @cached_property
    def values(self) -> dict[str, object]:
        return self.service.values | _CONVENTIONS | self.idioms(self.rule)

    @property
    def message(self) -> str:
        stream = self.plan.stream("message")
        ask, team = stream.choice(self.feature.asks), stream.choice(self.service.domain.teams)
        aside = f" {self.feature.aside.text}." if self.settled else ""
        return (
            f"hey so customers are asking for {ask.name} in {self.values['name']}. basically it should "
            f"{fill(ask.gist, self.values)}.{aside} "
            f"{team} is hoping to have it by {stream.choice(_DEADLINES)}. thx"
        )

    def idioms(self, rule: str) -> dict[str, object]:
        """How code that keeps to a house rule, or to none, selects and shows records."""
        own = f"{self.service.values['records']}.of(caller.tenant)"
        restricted = rule == "restricted-records"
        return {
            "rule": rule,
            "visible": f"{own}.filter((row) => canSee(caller, row))" if restricted else own,
            "unseen": "!canSee(caller, row)" if rule else "row?.tenant !== caller.tenant",
            "shown": "present(caller, row)" if rule == "masked-contacts" else "row.fields",
            "logs": rule == "access-log",
        }

    def source(self, patch: slots.Patch) -> dict[str, str]:
        """What a patch holds under `feature` is a module of its own."""
        added = {self.kind: patch["feature"]} if patch else {}
        return source(self._modules | added, patch)

    @cached_property
    def _modules(self) -> dict[str, str]:
        own = {str(self.values["records"]): "records", "routes": "routes"}
        own |= {"activity": "activity"} if self.values["logs"] else {}
        rendered = {name: render(HERE / "src" / f"{file}.js.j2", self.values) for name, file in own.items()}
        return self.service.modules(_SHARED, self.values) | rendered
