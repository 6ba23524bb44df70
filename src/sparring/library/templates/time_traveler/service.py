"""The kit's service, with this template's domain in the words and under the rules of one of the five."""

from dataclasses import dataclass, replace
from functools import cached_property

from sparring.challenge.plan import Plan
from sparring.library.kit.content import Rules, render
from sparring.library.kit.domain import domain_in
from sparring.library.kit.service import Service
from sparring.library.templates.time_traveler.domain.trades import renamed, trades

_PROSE_AND_SCHEMA = (".md", ".sql")


@dataclass(frozen=True)
class CalendarService(Service):
    own_rules: Rules

    def say(self, text: str) -> str:
        return renamed(text, self.own_rules)

    @cached_property
    def rules(self) -> Rules:
        return {**super().rules, **self.own_rules}

    @cached_property
    def modules(self) -> dict[str, str]:
        repository = render(self.domain.folder / "stores" / f"{self.store_family}.js.j2", self.values)
        modules = super().modules | {"postings-repository": repository}
        return {name: self.say(text) for name, text in modules.items()}

    def project_files(self) -> dict[str, str]:
        files = super().project_files()
        return files | {path: self.say(files[path]) for path in files if path.endswith(_PROSE_AND_SCHEMA)}

    @cached_property
    def layout(self) -> dict[str, list[str]]:
        return {self.say(path): modules for path, modules in super().layout.items()}


def service_for(plan: Plan, ticket_zone: str) -> CalendarService:
    trade = str(plan.variables["domain"])
    rules = {**trades()[trade].rules, "TRADE": trade, "TICKET_ZONE": ticket_zone}
    domain = domain_in(f"{__package__}.domain")
    # Handlers keep their names here, by which the model knows them. The code is renamed as it is rendered.
    routes = {
        resource: tuple(route.model_copy(update={"path": renamed(route.path, rules)}) for route in own)
        for resource, own in domain.routes.items()
    }
    return CalendarService(
        domain=replace(domain, routes=routes),
        framework=str(plan.variables["framework"]),
        store=str(plan.variables["persistence_layer"]),
        size=plan.stream("size").choice((12, 18)),
        stream=plan.stream("service"),
        own_rules=rules,
    )
