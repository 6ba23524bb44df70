"""The files that a contestant starts with."""

import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from sparring.challenge.directory import feed as feeds
from sparring.challenge.directory import sites
from sparring.challenge.directory.region import towns, words
from sparring.challenge.scripts.linkage import Linkage
from sparring.library.kit.content import KIT, render
from sparring.library.kit.packages import manifests

_SOURCES = Path(__file__).parent / "project"
_SCRIPTS = {"start": "node src/job.js", "test": "node --test test/*.test.js", "lint": "oxlint src"}
_PROJECT = {
    "README.md": "README.md",
    "docs/data.md": "data.md.j2",
    "docs/lookups.md": "lookups.md.j2",
    "src/job.js": "job.js",
    "src/lookups.js": "lookups.js",
    "test/job.test.js": "job.test.js",
}


def starter(linkage: Linkage, sample: feeds.Feed, values: Mapping[str, object]) -> dict[str, str]:
    return {
        **{path: render(_SOURCES / name, values) for path, name in _PROJECT.items()},
        **_data(linkage),
        "samples/feed.ndjson": sample.text,
        "samples/truth.ndjson": _truth(sample),
        ".oxlintrc.json": render(KIT / "project/oxlintrc.json", {}),
        ".gitignore": "node_modules\nout\n",
        **manifests([], scripts=_SCRIPTS),
    }


def _data(linkage: Linkage) -> dict[str, str]:
    known = words()
    tables = {
        "terms": linkage.terms.model_dump() | {"weights": sites.WEIGHTS},
        "sources": {source.id: source.model_dump(exclude={"id"}) for source in linkage.sources},
        "words": known.model_dump(include={"first", "second", "trades", "forms", "roads"}),
        "towns": {
            town.name: {"diallingCode": town.dialling_code, "postcodes": dict(town.streets)}
            for town in towns(linkage.region)
        },
    }
    return {f"data/{name}.json": json.dumps(table, indent=2) + "\n" for name, table in tables.items()}


def _truth(feed: feeds.Feed) -> str:
    records = defaultdict(list)
    for record, index in feed.site_of.items():
        records[index].append(record)
    lines = (
        {"records": own, "name": site.now.name, "address": site.now.value("address"), "phone": site.now.phone}
        | {"grade": site.grade}
        for index, own in records.items()
        for site in [feed.sites[index]]
    )
    return "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
