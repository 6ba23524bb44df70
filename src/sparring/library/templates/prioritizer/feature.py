"""The feature that is asked for: a summary of what has been drawn from one of the domain's quotas."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pydantic import JsonValue

from sparring.challenge.key import Check
from sparring.challenge.scenario import Call, Exchange
from sparring.challenge.seeds import Stream
from sparring.library.kit import slots
from sparring.library.kit.content import render, snake
from sparring.library.kit.domain import Operation, Route
from sparring.library.kit.linker import Linked, link_patched
from sparring.library.kit.quota import Quota
from sparring.library.kit.script import Script
from sparring.library.kit.service import Service

FEATURE = "usage-summary"


@dataclass(frozen=True)
class Feature:
    service: Service
    draw: Operation

    @property
    def collection(self) -> str:
        return f"/{self.draw.parent.name}"

    @cached_property
    def values(self) -> dict[str, object]:
        def named(kind: str, table: object) -> str:
            return next(
                one.name for one in self.service.domain.operations if (one.kind, one.table) == (kind, table)
            )

        draw = self.draw
        queries = {"find": named("find", draw.parent), "list": named("list", draw.table)}
        words = {"parent": snake(draw.parent.row).replace("_", " "), "rows": draw.table.name}
        return {"op": draw, "collection": self.collection, **queries, **words}

    def source(self, patch: slots.Patch, way: str) -> Linked:
        """The service with the feature, written in this way."""
        service, resource = self._extended, self.draw.resource
        code = slots.read_variants(render(Path(__file__).with_name("feature.js.j2"), self.values))[way][
            "feature"
        ]
        modules = service.modules | {resource: f"{service.modules[resource]}\n{code}\n"}
        return link_patched(modules, patch, service.layout)

    def checks(self, stream: Stream) -> Iterator[Check]:
        for name, count, tests in (
            (
                "usage_of_several",
                3,
                "The summary counts every entry, and gives the largest and what remains.",
            ),
            ("usage_of_none", 0, "With nothing drawn, `largest` is null. An unknown id gets 404."),
        ):
            script, quota = Script(self.service, stream.fork(name)), Quota(self.draw)
            amounts = script.random.sample(range(5, 100, 5), count)
            limit = sum(amounts) + 5 * script.random.between(1, 20)
            parent = quota.open(script, limit)
            for amount in amounts:
                quota.take(script, parent, amount)
            due: JsonValue = {
                "count": count,
                "largest": max(amounts, default=None),
                "remaining": limit - sum(amounts),
            }
            steps = [
                Exchange(call=Call(method="GET", path=f"{parent}/usage"), statuses=(200,), reply=due),
                Exchange(call=Call(method="GET", path=f"{parent}x/usage"), statuses=(404,)),
            ]
            scenario = script.scenario()
            yield Check(
                name=name,
                group="static",
                severity="high",
                goal=FEATURE,
                tests=tests,
                danger="The customer's dashboard was built against the reply that the request describes.",
                advice=(
                    "Add the route as the request describes it, and try it on a record with no entries too."
                ),
                driver="http",
                script=scenario.model_copy(update={"steps": (*scenario.steps, *steps)}).model_dump(
                    mode="json"
                ),
            )

    @cached_property
    def _extended(self) -> Service:
        domain, resource = self.service.domain, self.draw.resource
        route = Route(method="GET", path=f"{self.collection}/:id/usage", handler="getUsage")
        routes = domain.routes | {resource: (*domain.routes[resource], route)}
        return replace(self.service, domain=replace(domain, routes=routes))
