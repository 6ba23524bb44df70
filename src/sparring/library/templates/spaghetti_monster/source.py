"""The service's code with any set of smells. With none, it is the reference."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from sparring.library.kit.content import KIT, fill, render
from sparring.library.kit.linker import link_patched
from sparring.library.templates.spaghetti_monster import decay
from sparring.library.templates.spaghetti_monster.design import (
    CALLBACKS,
    COPIES,
    GOD_CLASS,
    HERE,
    MAGIC,
    STATE,
    Design,
    Levels,
)

Files = dict[str, str]

_BETA_TERMS = {
    "volume-threshold": "volumeFrom: VOLUME_FROM + 1",
    "discount-cap": "discountCap: Infinity",
    "minimum-charge": "minimumCharge: 0",
    "overdraft": "overdraft: 0",
}
_ORDERING = ("pricing", "orders", "cancellations")
_OPERATIONS = ("accounts", *_ORDERING, "statements")
_EVERYTHING = ("validate", "tariff", "ledger", *_OPERATIONS)
_REACH = {
    CALLBACKS: ((), _ORDERING, _OPERATIONS),
    MAGIC: ((), (*_ORDERING, "tariff"), _EVERYTHING),
    GOD_CLASS: ((), _OPERATIONS, _EVERYTHING),
}
_PLUMBING = {
    "src/server.js": ["server"],
    "src/app.js": ["app"],
    "src/config.js": ["config"],
    "src/routes.js": ["accounts-routes", "alphas-routes", "betas-routes"],
    "src/lib/log.js": ["log"],
    "src/lib/errors.js": ["errors"],
    "src/lib/auth.js": ["auth"],
}


@dataclass(frozen=True)
class _Route:
    """What the kit's frameworks need to know of a route."""

    method: str
    path: str
    call: str

    @property
    def status(self) -> int:
        return 201 if self.method == "POST" else 200

    def invoke(self, parameter: str, body: str) -> str:
        return self.call.replace("$id", parameter % "id").replace("$body", body)


def source(design: Design, levels: Levels, *, keeps_difference: bool = True) -> Files:
    reach = {smell: modules[levels.get(smell, 0)] for smell, modules in _REACH.items()}
    modules = _own_modules(design, levels, reach[CALLBACKS], keeps_difference)
    modules |= {name: design.with_numbers(modules[name]) for name in reach[MAGIC] if name in modules}
    modules["rules"] = _constants(design, "".join(modules.values()))
    waited = {name for module in reach[CALLBACKS] for name in decay.function_names(modules.get(module, ""))}
    absorbed = "\n".join(modules.pop(name, "") for name in reach[GOD_CLASS])
    if absorbed:
        modules["manager"] = decay.as_one_class(absorbed)

    def call(name: str, *arguments: str) -> str:
        copied = levels.get(COPIES, 0) >= {"placeOrder": 1, "cancelOrder": 2}.get(name, 3)
        if copied:
            name, arguments = name.replace("Order", arguments[0].strip("'").capitalize()), arguments[1:]
        callee = f"manager.{name}" if absorbed else name
        if name in waited:
            return f"waitFor((done) => {callee}({', '.join(arguments)}, done))"
        return f"{callee}({', '.join(arguments)})"

    return _linked(design, modules, call)


def alternate(design: Design) -> Files:
    """Entities and injected services, with no promise anywhere."""
    paths = sorted((HERE / "alternate").iterdir())
    modules = {path.name.partition(".")[0]: render(path, _values(design)) for path in paths}
    modules |= {"validate": render(HERE / "src/validate.js", {}), "tariff": _tariff(design)}
    for name in ("validate", "tariff"):
        modules[name] = _constants(design, modules[name]).replace("export ", "") + "\n" + modules[name]

    def call(name: str, *arguments: str) -> str:
        if name.endswith("Order"):
            owner, arguments = arguments[0].strip("'"), arguments[1:]
        else:
            owner = "account"
        method = re.sub("Order|Account", "", name)
        method = {"get": "find", "getStatement": "statement", "takeDeposit": "deposit"}.get(method, method)
        return f"{owner}Service.{method}({', '.join(arguments)})"

    return _linked(design, modules, call)


def _values(design: Design) -> dict[str, object]:
    varieties = str(list(design.domain.varieties))
    beta_terms = _BETA_TERMS[design.difference]
    return {**design.rules, "difference": design.difference, "beta_terms": beta_terms, "varieties": varieties}


def _tariff(design: Design) -> str:
    return render(HERE / "tariffs" / f"{design.domain_id}.js", {})


def _own_modules(design: Design, levels: Levels, nested: tuple[str, ...], keeps_difference: bool) -> Files:
    state, copies, callbacks = (levels.get(smell, 0) for smell in (STATE, COPIES, CALLBACKS))
    shared = "current." if state == 2 else ""
    values = _values(design) | {"state": state, "copies": copies, "callbacks": callbacks}
    values |= {"q": shared, "let": shared or "const "} | ({} if keeps_difference else {"beta_terms": ""})
    names = ["db", "ledger", *_OPERATIONS, *(["state"] if state else [])]
    macros = (HERE / "src/macros.j2").read_text(encoding="utf-8")
    modules = {"validate": render(HERE / "src/validate.js", {}), "tariff": _tariff(design)}
    for name in names:
        if name == "pricing" and copies:
            continue
        text = fill(macros + (HERE / "src" / f"{name}.js.j2").read_text(encoding="utf-8"), values)
        if name in nested:
            text = decay.with_callbacks(text)
        modules[name] = text.replace("await db.", "await dbAsync.") if callbacks else text
    return modules


def _constants(design: Design, code: str) -> str:
    used = set(re.findall(r"\b[A-Z][A-Z_]+\b", code))
    groups = (
        "".join(f"export const {name} = {value};\n" for name, value in group.items() if name in used)
        for group in design.rule_groups
    )
    return "\n".join(filter(None, groups))


def _routes(call: Callable[..., str]) -> dict[str, list[_Route]]:
    routes = {
        "accounts": [
            _Route("POST", "/accounts", call("openAccount", "$body")),
            _Route("GET", "/accounts/:id", call("getAccount", "$id")),
            _Route("PUT", "/accounts/:id/status", call("setStatus", "$id", "$body")),
            _Route("PUT", "/accounts/:id/plan", call("changePlan", "$id", "$body")),
            _Route("POST", "/accounts/:id/deposits", call("takeDeposit", "$id", "$body")),
            _Route("GET", "/accounts/:id/statement", call("getStatement", "$id")),
        ]
    }
    for kind in ("alpha", "beta"):
        routes[f"{kind}s"] = [
            _Route("POST", f"/{kind}s", call("placeOrder", f"'{kind}'", "$body")),
            _Route("GET", f"/{kind}s/:id", call("getOrder", f"'{kind}'", "$id")),
            _Route("POST", f"/{kind}s/:id/cancellation", call("cancelOrder", f"'{kind}'", "$id", "$body")),
        ]
    return routes


def _linked(design: Design, own: Files, call: Callable[..., str]) -> Files:
    framework, routes = KIT / "frameworks" / design.framework, _routes(call)
    modules = {name: text for name, text in own.items() if text}
    layout = _PLUMBING | {design.say(f"src/{name}.js"): [name] for name in modules}
    modules |= {name: render(HERE / "src" / f"{name}.js", {}) for name in ("server", "config", "auth")}
    modules |= {name: render(KIT / "common" / f"{name}.js", {}) for name in ("log", "errors")}
    modules["app"] = render(framework / "app.js.j2", {"resources": list(routes)})
    for resource, listed in routes.items():
        values = {"resource": resource, "routes": listed}
        modules[f"{resource}-routes"] = render(framework / "routes.js.j2", values)
    return link_patched({name: design.say(text) for name, text in modules.items()}, {}, layout).texts()
