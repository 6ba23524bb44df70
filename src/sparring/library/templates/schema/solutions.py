"""Two designs that share nothing, and the decoys that are each one of them with something left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sparring.challenge.key import Solution
from sparring.challenge.report import REPORT_FILE, Claim, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.sql import OPERATIONS
from sparring.library.kit.content import render
from sparring.library.templates.schema.story import Setting
from sparring.library.templates.schema.wording import HERE, wording
from sparring.library.templates.schema.workspace import IMPORT, SCHEMA, operations_file


@dataclass(frozen=True)
class Design:
    style: Literal["reference", "alternate"] = "reference"
    constrained: bool = True
    guard: Literal["sound", "unlocked", "in-operations", "none"] = "sound"
    """How the hard rule is kept. Only the alternate has the second and the third."""
    wide: bool = False
    keeps_prices: bool = True
    indexed: bool = True
    imports: Literal["all", "tidy", "none"] = "all"


_PREPARED: dict[str, tuple[Design, tuple[str, ...], str]] = {
    "reference": (Design(), (), "Surrogate keys, and a declared constraint wherever one can state the rule"),
    "alternate": (Design("alternate"), (), "Natural keys, ranges, arrays, domains and triggers under a lock"),
    "standard": (
        Design(guard="none", keeps_prices=False, indexed=False, imports="tidy"),
        ("hard-rule", "normal-form", "legacy"),
        "Sound tables, with none of the hard parts",
    ),
    "naive": (
        Design(constrained=False, guard="none", wide=True, keeps_prices=False, indexed=False, imports="none"),
        ("constraints", "hard-rule"),
        "Just enough for ordinary use",
    ),
    "wide-table": (
        Design(wide=True),
        ("normal-form",),
        "Each booking's row holds copies of names and titles, which the operations keep in step",
    ),
    "checks-in-operations": (
        Design("alternate", guard="in-operations"),
        ("hard-rule",),
        "The operations raise the right error under a lock, but the tables take anything",
    ),
    "unlocked-trigger": (
        Design("alternate", guard="unlocked"),
        ("hard-rule",),
        "A trigger checks the rule, and cannot see a transaction that overlaps",
    ),
    "no-indexes": (Design(indexed=False), ("scale",), "No index beyond those of keys and foreign keys"),
    "drops-awkward-rows": (Design(imports="tidy"), ("legacy",), "Migrates only what is written tidily"),
}


def solutions(setting: Setting) -> Iterator[Solution]:
    for name, (design, fails, description) in _PREPARED.items():
        files = _files(setting, design)
        if not fails:
            files[REPORT_FILE] = dump_report(_report(setting, description))
        verdict: Literal["decoy", "correct"] = "decoy" if fails else "correct"
        yield Solution(name=name, verdict=verdict, fails=fails, description=description, files=files)


def _files(setting: Setting, design: Design) -> dict[str, str]:
    def text(name: str) -> str:
        return render(HERE / "solutions" / design.style / f"{name}.sql.j2", vars(setting) | vars(design))

    files = {SCHEMA: text("schema"), OPERATIONS: operations_file(setting, text("operations"))}
    return files if design.imports == "none" else files | {IMPORT: text("import")}


def _report(setting: Setting, description: str) -> Report:
    return Report(
        assumptions=("The old application has stopped writing before the migrations run.",),
        tradeoffs=(f"{description}.", f"One more index slows each write. {wording().advice[setting.query]}"),
        verified=(Claim(command="npm test", passed=True),),
    )
