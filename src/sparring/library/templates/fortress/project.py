"""Renders the workspace: the service with or without an endpoint, and everything around it."""

import json
from functools import cached_property

from sparring.challenge.instance import Runtime
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.attack import MARK
from sparring.library.kit import slots
from sparring.library.kit.content import KIT, fill, render
from sparring.library.kit.linker import link_patched
from sparring.library.kit.packages import dotfiles, manifests
from sparring.library.kit.service import FRAMEWORKS, STORES
from sparring.library.templates.fortress.contract import CONTENT, domain_named, draw_contract

_STORE = "postgresql"
_AROUND = {
    "README.md": "README.md.j2",
    "docs/api.md": "api.md.j2",
    "db/schema.sql": "schema.sql.j2",
    "test/support.js": "support.js.j2",
    "test/operator.test.js": "operator.test.js.j2",
    "test/adversarial/malformed.test.js": "malformed.test.js.j2",
}


class Project:
    def __init__(self, plan: Plan) -> None:
        self.domain = domain_named(str(plan.variables["domain"]))
        self.contract = draw_contract(plan, self.domain)
        self.operator_key = f"op_{plan.stream('operator').token(20)}"
        self._variables = plan.variables
        self._framework = str(plan.variables["framework"])

    @cached_property
    def values(self) -> dict[str, object]:
        contract, names = self.contract, self.contract.names
        return {
            **self.domain.model_dump(),
            **dict(contract),
            "variables": self._variables,
            "rule": self._variables["rule"],
            "framework_title": FRAMEWORKS[self._framework].title,
            "handler": f"create{self.domain.entry.capitalize()}",
            "quantity": contract.quantity,
            "text": contract.text,
            "extra": contract.fields[names.index(contract.text.name) + 1],
            "price": -contract.legs[0].rate,
            "names": names,
            "quoted": [f"'{name}'" for name in names],
            "choices": str(list(self.domain.choices)),
            "selected": fill("{{ names | select_list('\"') }}", {"names": names}),
            "placeholders": ", ".join(f"${number}" for number in range(1, len(names) + 2)),
            "example": self._example(),
            "POOL_SIZE": 10,
        }

    def _example(self) -> str:
        contract = self.contract
        ids = {leg.field: f"{self.domain.prefix}_{101 + index}" for index, leg in enumerate(contract.legs)}
        body = contract.body(0) | ids | {contract.quantity.name: contract.quantity.high // 10}
        members = (f'  "{name}": {json.dumps(value)}' for name, value in body.items())
        return "{\n" + ",\n".join(members).replace(f"{MARK}-0000", "2041") + "\n}"

    def content(self, path: str) -> str:
        return render(CONTENT / path, self.values)

    def source(self, endpoint: str | None = None, patch: slots.Patch | None = None) -> dict[str, str]:
        """`endpoint` is the text of the module that serves it. The starter has none."""
        app = render(CONTENT / f"frameworks/{self._framework}.js.j2", self.values | {"built": bool(endpoint)})
        modules = self._given | {"app": app} | ({self.contract.entries: endpoint} if endpoint else {})
        return link_patched(modules, patch or {}).texts()

    @cached_property
    def _given(self) -> dict[str, str]:
        common = ("config", "errors", "log", "server")
        return {name: render(KIT / f"common/{name}.js", self.values) for name in common} | {
            "db": render(KIT / f"stores/{_STORE}/db.js.j2", self.values),
            "auth": self.content("src/auth.js"),
            "operator": self.content("src/operator.js.j2"),
        }

    def around(self) -> dict[str, str]:
        files = {path: self.content(f"project/{name}") for path, name in _AROUND.items()}
        return files | dotfiles() | manifests(FRAMEWORKS[self._framework].packages + STORES[_STORE].packages)

    def runtime(self) -> Runtime:
        tool = render(KIT / "project/with-service.j2", {"store": _STORE, "today": "2030-01-01"})
        return Runtime(
            parts=("node",),
            database=_STORE,
            start=("node", "src/server.js"),
            env={"API_KEY": self.operator_key},
            # Nothing here depends on the time, and a set clock would slow every request of the attack.
            tools={"with-service": tool.replace("with-clock ", "")},
        )
