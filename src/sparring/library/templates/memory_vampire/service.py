"""The kit's service, with the bulk files, previews and reviews in which the leaks live."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from sparring import documents
from sparring.challenge.instance import Runtime
from sparring.challenge.plan import Plan
from sparring.challenge.scripts.retention import INSPECTOR_PORT
from sparring.library.kit.content import KIT, Rules, fill, render
from sparring.library.kit.domain import Route, load_domain
from sparring.library.kit.packages import SCRIPTS, manifests
from sparring.library.kit.service import FRAMEWORKS, STORES, Service
from sparring.records import Record

HERE = Path(__file__).parent
MAX_LINES = 8000
BLOCK = 100
"""Large files repeat a block of this many lines."""

Merge = Literal["sum", "last", "largest"]

_PARTS = {"node-22": "node22", "node-24": "node"}
_MODULES = ("lines", "events", "storage", "imports", "previews", "reviews")
# A small young generation keeps the kernel's figure close to what is really retained, and code that is
# never dropped cannot hide growth.
_START = "node --inspect=127.0.0.1:{port} --max-semi-space-size=4 --no-flush-bytecode src/server.js"


class _Wording(Record):
    file: str
    files: str = ""
    key: str
    quantity: str
    about: str
    merge: Merge
    """How several lines with one key become one figure."""


class _Rule(Record):
    code: str
    prose: str


class _Files(Record):
    domains: dict[str, _Wording]
    merges: dict[Merge, _Rule]
    routes: tuple[Route, ...]


@cache
def _files() -> _Files:
    return documents.read(HERE / "files.yaml", _Files)


@dataclass(frozen=True)
class BulkService(Service):
    node: str
    """The value of the `runtime` variable."""

    @classmethod
    def of(cls, plan: Plan) -> "BulkService":
        domain, framework, node = (str(plan.variables[name]) for name in ("domain", "framework", "runtime"))
        return cls(load_domain(domain), framework, "postgresql", 12, plan.stream("service"), node)

    @property
    def wording(self) -> _Wording:
        return _files().domains[self.domain.folder.name.replace("_", "-")]

    def rule(self, name: str) -> int:
        return int(self.rules[name])

    @cached_property
    def rules(self) -> Rules:
        stream, wording = self.stream.fork("files"), self.wording
        return {
            **super().rules,
            "FILE": wording.file,
            "FILES": wording.files or f"{wording.file}s",
            "FIGURES_TABLE": f"{wording.file}_figures",
            "KEY": wording.key,
            "PREFIX": wording.key[0],
            "QUANTITY": wording.quantity,
            "MAX_LINES": MAX_LINES,
            "USUAL_LINES": BLOCK * stream.between(25, MAX_LINES // BLOCK - 2),
            "KEPT": stream.between(4, 6),
            "PREVIEW_MINUTES": stream.choice((10, 15, 20, 30)),
            "REVIEW_MINUTES": stream.choice((45, 60, 90, 120)),
        }

    @cached_property
    def values(self) -> dict[str, object]:
        merge = _files().merges[self.wording.merge]
        values = super().values | {
            "resources": [*self.domain.routes, "files"],
            "MERGE": fill(merge.code, self.rules),
            "merged": merge.prose,
            "about": self.wording.about,
            "node": self.node.removeprefix("node-"),
            "start": _START.format(port=0),
        }
        return values | {"contract": f"{values['contract']}{render(HERE / 'project/api.md.j2', values)}"}

    @cached_property
    def modules(self) -> dict[str, str]:
        own = {f"files-{name}": render(HERE / "src" / f"{name}.js", self.values) for name in _MODULES}
        routes = [one.model_copy(update={"path": fill(one.path, self.rules)}) for one in _files().routes]
        values = self.values | {"resource": "files", "routes": routes}
        own["files-routes"] = render(KIT / "frameworks" / self.framework / "routes.js.j2", values)
        return super().modules | own

    @cached_property
    def layout(self) -> dict[str, list[str]]:
        own = {f"src/{self.rules['FILES']}/{name}.js": [f"files-{name}"] for name in (*_MODULES, "routes")}
        return super().layout | own

    def project_files(self) -> dict[str, str]:
        def own(name: str) -> str:
            return render(HERE / "project" / name, self.values)

        # Node 22 knows the flag only by the older of its two names.
        scripts = {
            name: line.replace("--test-isolation", "--experimental-test-isolation")
            for name, line in SCRIPTS.items()
        } | {"profile": "with-service node tools/profile.js"}
        packages = FRAMEWORKS[self.framework].packages + STORES[self.store].packages
        files = super().project_files()
        return {
            **files,
            **manifests(packages, scripts=scripts),
            "README.md": files["README.md"] + own("readme.md"),
            "db/schema.sql": files["db/schema.sql"] + own("schema.sql"),
            "docs/operations.md": own("operations.md.j2"),
            "tools/profile.js": own("profile.js"),
            "tools/traffic.js": own("traffic.js"),
        }

    def runtime(self) -> Runtime:
        own = {
            "parts": (_PARTS[self.node], "faketime"),
            "start": ("with-clock", *_START.format(port=INSPECTOR_PORT).split()),
            # No reply shows a leak, so the contestant's tests are not run against other versions.
            "black_box_tests": False,
        }
        return super().runtime().model_copy(update=own)
