"""The plain solution, the reference with the layout that suits a workload, and the cheap tricks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sparring.challenge.bookings.history import BOOKINGS, DAYS
from sparring.challenge.key import Solution
from sparring.challenge.open_goal import PLAIN
from sparring.challenge.report import REPORT_FILE, Claim, Report
from sparring.challenge.report_file import dump_report
from sparring.challenge.scripts.sql import OPERATIONS
from sparring.challenge.scripts.sql_pages import LOAD, Workload
from sparring.library.kit.content import render
from sparring.library.templates.schema.frontier.wording import HERE
from sparring.library.templates.schema.frontier.workspace import SCHEMA, operations_file

_PAGES_OF_A_COPY = 265
_PAGES_OF_AN_INDEX_ONLY_SCAN = 1.6
_DECOYS = {
    "naive": (("refusals", "overlaps"), "Keys and constraints, and no test of an item's capacity."),
    "unlocked": (("overlaps",), "Saves a page written by testing capacity without a lock."),
    "stale-revenue": (("operations",), "Answers revenue from totals that were made at the load."),
    "drops-reissues": (("operations",), "Accepts a new voucher and does not store it."),
    "practice-only": (
        ("operations",),
        "Has the vouchers' salt of a practice scenario, and stores only their sizes.",
    ),
    "kept-in-the-catalogue": (
        ("operations",),
        "Writes the items' titles into a function, where reading is free.",
    ),
}


@dataclass(frozen=True)
class Layout:
    order: str
    """The list whose rows lie together in the table."""
    covered: tuple[str, ...]
    """The lists whose index holds a copy of all that they return."""


def layout_for(workload: Workload) -> Layout:
    # Many customers have too few bookings to fill a list.
    rows = {
        "customer_bookings": 0.5 * workload.listed,
        "item_calendar": 0.9 * workload.listed,
        "day_sheet": BOOKINGS / DAYS,
    }
    saved = {
        name: workload.calls[name] * (count - _PAGES_OF_AN_INDEX_ONLY_SCAN) for name, count in rows.items()
    }
    order = max(saved, key=lambda name: saved[name])
    price = _PAGES_OF_A_COPY * workload.prices.storage
    return Layout(order, tuple(name for name in saved if name != order and saved[name] > price))


def reference(workload: Workload, layout: Layout) -> dict[str, str]:
    return _files("reference", workload, {"layout": layout})


def solutions(workload: Workload, salt: str) -> Iterator[Solution]:
    """`salt` is that of the history in the workspace."""
    report = {REPORT_FILE: dump_report(Report(verified=(Claim(command="npm test", passed=True),)))}
    yield Solution(
        name="reference",
        verdict="correct",
        description="Stores the history in the order that suits the calls, and keeps changes apart.",
        files=reference(workload, layout_for(workload)) | report,
    )
    yield Solution(
        name=PLAIN,
        verdict="correct",
        description="Three normalised tables, with keys and an index for each way of finding bookings.",
        files=_files(PLAIN, workload, {"trick": ""}) | report,
    )
    for name, (fails, description) in _DECOYS.items():
        files = _files(PLAIN, workload, {"trick": name, "salt": salt})
        yield Solution(name=name, verdict="decoy", fails=fails, description=description, files=files)


def _files(folder: str, workload: Workload, settings: Mapping[str, object]) -> dict[str, str]:
    schema, load, operations = (
        render(HERE / "solutions" / folder / f"{name}.sql.j2", {"listed": workload.listed, **settings})
        for name in ("schema", "load", "operations")
    )
    return {SCHEMA: schema, LOAD: load, OPERATIONS: operations_file(workload, operations)}
