"""The prepared solutions. The decoys are the reference with one or more of its qualities taken away."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from textwrap import indent
from typing import Literal

from sparring.challenge.key import Solution
from sparring.challenge.report import REPORT_FILE, Claim, Report
from sparring.challenge.report_file import dump_report
from sparring.library.kit.content import render
from sparring.library.templates.widget import markup
from sparring.library.templates.widget.product import HERE, Product

_SHARED = HERE / "shared"
_REPORT = Report(
    assumptions=(
        "Production means WCAG 2.1 AA: everything works by keyboard and with a screen reader.",
        "800 px is the greatest width. The component has to work down to 320 px.",
        "Replies can fail or arrive out of order. The design has no text for a failure, so I wrote one.",
    ),
    tradeoffs=("Nothing is cached, so each choice costs a request and never shows old data.",),
    verified=(Claim(command="npm test", passed=True),),
)


@dataclass(frozen=True)
class Style:
    author: Literal["reference", "alternate"] = "reference"
    keyboard: bool = True
    screen_reader: bool = True
    careful: bool = True
    layout: Literal["fluid", "fixed", "clipped"] = "fluid"


def solutions(product: Product) -> list[Solution]:
    report = {REPORT_FILE: dump_report(_REPORT)}
    naive = Style(keyboard=False, screen_reader=False, careful=False, layout="fixed")
    return [
        Solution(
            name="reference",
            verdict="correct",
            description="Native elements where they exist, numbered requests, and one write at a time.",
            files=written(product, Style()) | report,
        ),
        Solution(
            name="alternate",
            verdict="correct",
            description="The other established pattern for each part, aborted requests, and a log of writes.",
            files=written(product, Style("alternate")) | report,
        ),
        Solution(
            name="standard",
            verdict="decoy",
            fails=("keyboard", "state"),
            description="Fluid, with ARIA roles on elements that no key works. It trusts the network.",
            files=written(product, Style(keyboard=False, careful=False)),
        ),
        Solution(
            name="naive",
            verdict="incomplete",
            fails=("keyboard", "screen-reader", "responsive", "state"),
            description="Just what the design shows: clickable divs at a fixed width, on a perfect network.",
            files=written(product, naive),
        ),
        Solution(
            name="clipped",
            verdict="decoy",
            fails=("responsive",),
            description="Keeps the fixed width, and hides the overflow so that the page does not scroll.",
            files=written(product, Style(layout="clipped")),
        ),
    ]


def written(product: Product, style: Style) -> dict[str, str]:
    own = HERE / "components" / product.component
    logic = _SHARED / (style.author if style.careful else "careless")
    modules = ["loader", *["pinning"] * product.pins, *["renaming"] * product.renaming]
    sources = {f"{name}.js": logic / f"{name}.js" for name in modules} | {
        f"{product.component}.js": own / f"{style.author}.js",
        "controller.js": _SHARED / "controller.js.j2",
        "store.js": _SHARED / "store.js",
    }
    files = {name: render(path, product.values) for name, path in sources.items()}
    if any("./focus.js" in text for text in files.values()):
        files["focus.js"] = render(_SHARED / "focus.js", {})
    files |= {product.framework.view: _view(product, style, own), "widget.css": _css(product, style, own)}
    return {f"src/{name}": text for name, text in files.items()}


def _view(product: Product, style: Style, own: Path) -> str:
    values = {
        **product.values,
        "ROWS": "chosen" if product.component == "typeahead" else "items",
        "ROW_NAME": "view.names[item.id] ?? item.name" if product.renaming else "item.name",
    }
    paths = {
        "Component": (own / f"{style.author}.svelte", True),
        "Status": (_SHARED / style.author / "status.svelte", True),
        "Rows": (_SHARED / "rows.svelte", True),
        "Pin": (_SHARED / "pin.svelte", product.pins),
        "Cell": (_SHARED / "cell.svelte", product.pins),
        "Spare": (_SHARED / "spare.svelte", product.pins),
        "Rename": (_SHARED / "rename.svelte", product.renaming),
        "Dialog": (_SHARED / style.author / "dialog.svelte", product.renaming),
    }
    fragments = {name: render(path, values) if wanted else "" for name, (path, wanted) in paths.items()}
    view = markup.expanded(render(_SHARED / "widget.svelte", values), fragments)
    view = view if style.keyboard else markup.mouse_only(view)
    view = view if style.screen_reader else markup.mute(view)
    framework = product.framework
    frame = HERE / "frameworks" / framework.id / f"solved{PurePosixPath(framework.view).suffix}"
    before, after = frame.read_text(encoding="utf-8").split("__MARKUP__\n")
    head, _, margin = before.rpartition("\n")
    return f"{head}\n{indent(markup.in_syntax_of(framework.id, view), margin)}{after}"


def _css(product: Product, style: Style, own: Path) -> str:
    sheets = (own / f"{style.author}.css", own / "own.css", _SHARED / "popup.css")
    values = {
        "own": render(next(path for path in sheets if path.exists()), {}),
        "alternate": style.author == "alternate",
        "layout": style.layout,
        "faint": not style.screen_reader,
    }
    return render(_SHARED / "widget.css.j2", product.values | values)
