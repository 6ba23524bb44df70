"""The service's files, with any patch applied."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from sparring.challenge.instance import Runtime
from sparring.library.kit import slots
from sparring.library.kit.content import KIT, render
from sparring.library.kit.linker import Linked, link_patched
from sparring.library.kit.packages import SCRIPTS

_HERE = Path(__file__).parent
_START = ("with-vendor", "node", "src/server.js")


@dataclass(frozen=True)
class Project:
    rules: Mapping[str, Any]

    @cached_property
    def variants(self) -> dict[str, slots.Patch]:
        return slots.read_variants(render(_HERE / "variants.js", self.rules))

    def source(self, *variants: str) -> Linked:
        patch = slots.combine(*(self.variants[name] for name in variants))
        named = {"records": self.rules["RECORDS"]}
        layout = {f"src/{named.get(name, name)}.js": [name] for name in self._modules}
        return link_patched(self._modules, patch, layout)

    def files(self) -> dict[str, str]:
        pages = {"README.md": "README.md", "docs/api.md": "api.md", "docs/runbook.md": "runbook.md"}
        scripts = {"start": " ".join(_START), "test": SCRIPTS["test"]}
        manifest = {"private": True, "type": "module", "scripts": scripts}
        return {path: render(_HERE / "project" / name, self.rules) for path, name in pages.items()} | {
            "package.json": json.dumps(manifest, indent=2) + "\n",
            "test/support.js": render(KIT / "project/support.js", self.rules),
        }

    def runtime(self) -> Runtime:
        values = {"store": None, "start": " ".join(_START), "today": self.rules["TODAY"]}
        tools = {
            "with-clock": render(KIT / "project/with-clock", values),
            "with-service": render(KIT / "project/with-service.j2", values),
            "with-vendor": render(_HERE / "project/with-vendor", self.rules),
        }
        return Runtime(parts=("node", "faketime"), start=("with-clock", *_START), tools=tools)

    @cached_property
    def _modules(self) -> dict[str, str]:
        return {
            path.name.partition(".")[0]: render(path, self.rules)
            for path in sorted((_HERE / "src").iterdir())
        }
