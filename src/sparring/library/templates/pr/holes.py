"""The security issue of a branch, and the requests that demonstrate it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sparring.challenge.scenario import Call, Exchange, Scenario
from sparring.challenge.seeds import Stream
from sparring.library.kit.content import snake
from sparring.library.kit.service import Service
from sparring.library.templates.pr.edits import Draft
from sparring.library.templates.pr.lesser import Facts


@dataclass(frozen=True)
class Hole:
    facts: Facts
    demonstration: Scenario
    """What a service without the hole does."""


def open_hole(
    name: str, draft: Draft, service: Service, uses: Sequence[Scenario], random: Stream
) -> Hole | None:
    """`uses` are scenarios of ordinary use. The two holes in the key's check are already in the draft."""
    if name in ("unset-key", "key-prefix"):
        sent = "undefined" if name == "unset-key" else str(service.rules["API_KEY"])[:1]
        call = Call(
            method="GET",
            path=uses[0].exchanges()[0].call.path + "/x",
            headers={"Authorization": f"Bearer {sent}"},
        )
        return Hole({"tags": ["api-key"]}, Scenario(steps=(Exchange(call=call, statuses=(401,)),)))
    made = list(_creations(uses).items())
    opened = _spliced_id if name == "sql-injection" else _preset_total
    for path, scenario in random.sample(made, len(made)):
        if hole := opened(draft, service, path, scenario):
            return hole
    return None


def _creations(uses: Sequence[Scenario]) -> dict[str, Scenario]:
    """For each collection, a scenario that ends by making a record in it."""
    made: dict[str, Scenario] = {}
    for scenario in uses:
        for index, step in enumerate(scenario.steps):
            if isinstance(step, Exchange) and step.statuses == (201,) and step.call.path.count("/") == 1:
                so_far = scenario.model_copy(update={"steps": scenario.steps[: index + 1]})
                made.setdefault(step.call.path, so_far)
    return made


def _spliced_id(draft: Draft, service: Service, path: str, scenario: Scenario) -> Hole | None:
    finds = [one for one in service.domain.operations if one.kind == "find" and one.table.name == path[1:]]
    routes = service.domain.routes_of(service.domain.routes)
    if not any(route.parameters("GET", f"{path}/x") for route in routes):
        return None
    for operation in finds:
        query = next(
            draft.spots(rf"( FROM {snake(operation.table.name)} WHERE id = )(?:\$1|\?)`, \[id\]\)"), None
        )
        caller = next(draft.spots(rf"({operation.name}\()requireId\((\w+), '\w+'\)\)"), None)
        if query and caller:
            draft.rewrite(query, "spliced-id", r"\1'${id}'`)")
            draft.rewrite(caller, "unchecked-id", r"\1\2)")
            attack = Exchange(
                call=Call(method="GET", path=f"{path}/x%27%20OR%20%271%27=%271"), statuses=(400, 404)
            )
            facts = {"function": operation.name, "path": path, "tags": ["spliced-id", "unchecked-id"]}
            return Hole(facts, scenario.model_copy(update={"steps": (*scenario.steps, attack)}))
    return None


def _preset_total(draft: Draft, service: Service, path: str, scenario: Scenario) -> Hole | None:
    last = scenario.exchanges()[-1]
    for draw in (one for one in service.domain.draws if one.parent.name == path[1:]):
        spots = list(draft.spots(rf"^(    {draw.used}): 0,$"))
        shown = f"`{draw.used}`" in str(service.values["contract"])
        if len(spots) == 1 and shown and isinstance(last.call.body, dict):
            draft.rewrite(spots[0], "preset-total", rf"\1: body.{draw.used} ?? 0,")
            call = last.call.model_copy(update={"body": last.call.body | {draw.used: -5000}})
            read = Call(method="GET", path=f"{path}/{last.call.body['id']}")
            after = Exchange(call=read, statuses=(200,), reply={draw.used: 0})
            steps = (*scenario.steps[:-1], Exchange(call=call, statuses=(201,)), after)
            facts = {"op": draw, "path": path, "tags": ["preset-total"]}
            return Hole(facts, scenario.model_copy(update={"steps": steps}))
    return None
