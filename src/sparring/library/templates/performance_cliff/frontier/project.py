"""Renders the workspace."""

import json
from collections import Counter

from sparring.challenge.caching import books, scenario
from sparring.challenge.caching.database import ISOLATE, definition
from sparring.challenge.caching.scenario import Scenario
from sparring.challenge.scripts.cached import Cached
from sparring.library.kit.content import render
from sparring.library.kit.packages import dotfiles, manifests
from sparring.library.templates.performance_cliff.frontier.checks import HERE

_PATHS = (
    "README.md.j2",
    "docs/api.md.j2",
    "docs/platform.md.j2",
    "docs/traffic.md.j2",
    "src/handler.js",
    "src/reads.js",
    "src/cache.js",
    "test/handler.test.js.j2",
    "tools/replay.js",
)
_SCRIPTS = {"test": "node --test --test-isolation=none test/*.test.js", "lint": "oxlint src"}


def workspace(name: str, setting: Cached, practice: list[Scenario]) -> dict[str, str]:
    database = definition()
    statements = {name: database.statements[name] for name in setting.prices.rows}
    values = dict(setting) | {"name": name, "statements": statements, "books": books, "habits": scenario}
    accounts = Counter(str(request["account"]) for request in practice[0].requests if "account" in request)
    values["busiest"] = accounts.most_common(1)[0][0]
    platform = {
        "memory": setting.memory,
        "call": setting.prices.call,
        "statements": {
            name: {"row": setting.prices.rows[name], "sql": one.sql} for name, one in statements.items()
        },
        "changes": database.changes,
    }
    files = {
        path.removesuffix(".j2"): render(HERE / "project" / path.rpartition("/")[2], values)
        for path in _PATHS
    }
    for number, one in enumerate(practice, 1):
        requests = zip(one.requests, one.answers, strict=True)
        files[f"practice/{number}/tables.json"] = _line(one.tables)
        files[f"practice/{number}/requests.jsonl"] = "".join(map(_line, requests))
    return files | {
        **{
            path: text.replace('"type": "module"', '"type": "commonjs"')
            for path, text in manifests([], scripts=_SCRIPTS).items()
        },
        **dotfiles(),
        "db/schema.sql": database.tables,
        "db/platform.json": json.dumps(platform, indent=2) + "\n",
        "tools/isolate.js": ISOLATE.read_text("utf-8"),
    }


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":")) + "\n"
