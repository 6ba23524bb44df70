"""The starter: a page with an empty component, its tools, and visible tests of what the design shows."""

import json
from collections.abc import Iterator
from pathlib import PurePosixPath

from sparring.challenge.scripts.browser import Click, See, Type
from sparring.library.kit.content import render
from sparring.library.kit.packages import manifests
from sparring.library.templates.widget.journeys import Case, Journeys
from sparring.library.templates.widget.product import HERE, Product

_SCRIPTS = {
    "build": "node tools/build.js",
    "start": "node tools/build.js && node tools/server.js",
    "look": "node tools/build.js && node tools/look.js",
    "test": "node tools/build.js && node --test --test-isolation=none test/*.test.js",
    "lint": "oxlint src",
}


def starter(product: Product) -> dict[str, str]:
    framework, sample = product.framework, product.collection(hidden=False)
    own, project = HERE / "frameworks" / framework.id, HERE / "project"
    cases = Journeys.of(product, sample).cases
    values = product.values | {
        "example": json.dumps(sample.rows[0]),
        "plugin": render(own / "plugin.js", {}) if (own / "plugin.js").exists() else "",
        "tests": [(case.title, list(_calls(case))) for case in cases if case.title],
    }
    files = {
        path.relative_to(project).as_posix().removesuffix(".j2"): render(path, values)
        for path in project.rglob("*")
        if path.is_file()
    }
    files[".oxlintrc.json"] = files.pop("oxlintrc.json")
    dev = ("esbuild", "oxlint", "playwright-core")
    return files | {
        **manifests(framework.packages, dev=dev, scripts=_SCRIPTS, lock=HERE / "package-lock.json"),
        ".gitignore": "node_modules/\n",
        f"src/{framework.entry}": render(own / framework.entry, values),
        f"src/{framework.view}": render(own / f"starter{PurePosixPath(framework.view).suffix}", values),
        "tools/sample.json": "[\n" + ",\n".join(f"  {json.dumps(row)}" for row in sample.rows) + "\n]\n",
    }


def _calls(case: Case) -> Iterator[str]:
    """The steps that a user takes and sees, as calls of `test/support.js`. The server's part is left out."""

    def call(method: str, *texts: str) -> str:
        return f"{method}({', '.join(repr(text) for text in texts if text)})"

    for step in case.steps:
        match step:
            case Click(field=False):
                yield call("click", step.text, step.near)
            case Type():
                yield call("fill", step.text)
            case See():
                yield from (call("sees", text, step.near) for text in step.texts)
                yield from (call("doesNotSee", text) for text in step.absent)
