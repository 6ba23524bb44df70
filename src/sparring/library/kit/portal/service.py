"""The portal service of one instance, rendered as files with any patch applied."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

import yaml

from sparring.challenge.instance import Runtime
from sparring.challenge.seeds import Stream
from sparring.library.kit import slots
from sparring.library.kit.content import KIT, render
from sparring.library.kit.linker import Linked, link
from sparring.library.kit.packages import SCRIPTS, dotfiles, manifests
from sparring.library.kit.service import FRAMEWORKS, STORES
from sparring.records import Record

PORTAL = Path(__file__).parent
RELAY_PORT = 2810
RELAY = f"http://127.0.0.1:{RELAY_PORT}"
FILES_DIR = "/tmp/attachments"

_STORE = "postgresql"
_LIB = ("errors", "validate", "secrets", "tokens", "browser")
_LOGIC = ("access", "accounts", "sessions", "resets", "records", "attachments", "pages", "partners", "audit")
_QUERIES = ("account", "record", "audit")
_PROJECT = {
    "README.md": "README.md.j2",
    "docs/api.md": "api.md.j2",
    "docs/security.md": "security.md",
    "db/schema.sql": "schema.sql",
    "test/support.js": "support.js",
    "test/accounts.test.js": "accounts.test.js",
    "test/records.test.js": "records.test.js",
    "test/relay/webhooks.test.js": "webhooks.test.js",
    "test/adversarial/malformed.test.js": "malformed.test.js",
}


class Dress(Record):
    names: tuple[str, ...]
    summary: str
    words: dict[str, str]
    varieties: tuple[str, ...]


class Route(Record):
    method: str
    path: str
    call: str
    guard: Literal["", "signedIn", "operatorOnly"] = ""
    status: int = 200
    reply: Literal["json", "html", "redirect"] = "json"
    waits: bool = True

    def invoke(self, parts: Mapping[str, str], parameter: str) -> str:
        """The call, in a framework's own words for the parts of a request."""
        return re.sub(
            r"([$:])(\w+)",
            lambda found: parts[found[2]] if found[1] == "$" else parameter % found[2],
            self.call,
        )


@cache
def _dresses() -> dict[str, Dress]:
    read = yaml.safe_load((PORTAL / "domains.yaml").read_bytes())
    return {domain: Dress.model_validate(dress) for domain, dress in read.items()}


@cache
def _routes() -> dict[str, list[Route]]:
    read = yaml.safe_load((PORTAL / "routes.yaml").read_bytes())
    return {group: [Route.model_validate(route) for route in routes] for group, routes in read.items()}


@dataclass(frozen=True)
class Portal:
    domain: str
    framework: str
    stream: Stream

    @cached_property
    def name(self) -> str:
        return self.stream.fork("name").choice(_dresses()[self.domain].names)

    @cached_property
    def now(self) -> datetime:
        return datetime(2026, 1, 14, 12, tzinfo=UTC) + timedelta(days=self.stream.fork("today").below(38))

    @cached_property
    def prices(self) -> dict[str, int]:
        stream, varieties = self.stream.fork("prices"), _dresses()[self.domain].varieties
        return dict(zip(varieties, sorted(stream.sample(range(20, 900, 5), len(varieties))), strict=True))

    @cached_property
    def max_attempts(self) -> int:
        return self.stream.fork("attempts").between(3, 5)

    @cached_property
    def token_minutes(self) -> int:
        return self.stream.fork("token life").choice((45, 60, 90))

    @cached_property
    def env(self) -> dict[str, str]:
        secrets = ("OPERATOR_KEY", "TOKEN_SECRET", "PARTNER_SECRET")
        return {name: self.stream.fork(name).token(40) for name in secrets} | {
            "SCRYPT_COST": "256",
            "PORTAL_ORIGIN": f"https://{self.name}.example",
            "WEBHOOK_ORIGINS": RELAY,
            "FILES_DIR": FILES_DIR,
            "TZ": "UTC",
        }

    def dress(self, text: str) -> str:
        """Puts the domain's words for `record`, `variety` and `quantity`, in code and in prose."""
        for word, own in _dresses()[self.domain].words.items():
            text = text.replace(word, own).replace(word.capitalize(), own.capitalize())
        return text

    def source(self, patch: slots.Patch) -> Linked:
        if strangers := sorted(set(patch) - set(self.correct)):
            raise KeyError(f"The portal has no slot named {', '.join(strangers)}")
        dressed = {slot: self.dress(text) for slot, text in patch.items()}
        modules = {path: slots.apply(path, text, dressed) for path, text in self._modules.items()}
        return link(modules, {path: [path] for path in modules})

    @cached_property
    def correct(self) -> slots.Patch:
        return slots.combine(*map(slots.defaults, self._modules.values()))

    def project_files(self) -> dict[str, str]:
        """Everything around the source, the visible tests included."""
        files = {self.dress(path): self._text(PORTAL / "project" / name) for path, name in _PROJECT.items()}
        files |= {
            **dotfiles(),
        }
        # The relay's tests listen beside the service, so they stay out of test/*.test.js, which a proof
        # runs from another sandbox.
        scripts = SCRIPTS | {"test": f"{SCRIPTS['test']} test/relay/*.test.js"}
        return files | manifests(
            FRAMEWORKS[self.framework].packages + STORES[_STORE].packages, scripts=scripts
        )

    def runtime(self) -> Runtime:
        return Runtime(
            parts=("node", "faketime"),
            database=_STORE,
            start=("with-clock", "node", "src/server.js"),
            env=self.env,
            tools={
                "with-clock": render(KIT / "project/with-clock", self._values),
                "with-service": render(KIT / "project/with-service.j2", self._values),
            },
        )

    @cached_property
    def _values(self) -> dict[str, object]:
        stream = self.stream.fork("layout")
        variety, price = next(iter(self.prices.items()))
        return {
            "name": self.name,
            "summary": _dresses()[self.domain].summary,
            "framework_title": FRAMEWORKS[self.framework].title,
            "store": _STORE,
            "today": self.now.date().isoformat(),
            "groups": list(_routes()),
            "prices": self.prices,
            "lib": stream.choice(("lib", "common", "shared")),
            "logic": stream.choice(("services", "domain", "core")),
            "data": stream.choice(("repositories", "store", "queries")),
            "POOL_SIZE": 10,
            "MAX_ATTEMPTS": self.max_attempts,
            "TOKEN_MINUTES": self.token_minutes,
            "PRICE_LIST": repr([list(pair) for pair in self.prices.items()]),
            "FIRST_VARIETY": variety,
            "FIRST_PRICE": price,
        }

    @cached_property
    def _modules(self) -> dict[str, str]:
        """The correct code by path, with its slots still marked."""
        lib, logic, data = (self._values[folder] for folder in ("lib", "logic", "data"))
        src, framework = PORTAL / "src", PORTAL / "frameworks" / self.framework
        origins = {
            "server": KIT / "common/server.js",
            "config": src / "config.js",
            "db": KIT / "stores" / _STORE / "db.js.j2",
            "app": framework / "app.js.j2",
            "routes/guards": framework / "guards.js",
            f"{lib}/log": KIT / "common/log.js",
            f"{logic}/references": PORTAL / "references" / f"{self.domain}.js",
        }
        origins |= {f"{lib}/{name}": src / f"{name}.js" for name in _LIB}
        origins |= {f"{logic}/{name}": src / f"{name}.js" for name in _LOGIC}
        origins |= {f"{data}/{name}": src / f"{name}-queries.js" for name in _QUERIES}
        modules = {path: self._text(origin) for path, origin in origins.items()}
        for group, routes in _routes().items():
            modules[f"routes/{group}"] = self._text(framework / "routes.js.j2", group=group, routes=routes)
        return {self.dress(f"src/{path}.js"): text for path, text in modules.items()}

    def _text(self, path: Path, **values: object) -> str:
        return self.dress(render(path, self._values | values))
