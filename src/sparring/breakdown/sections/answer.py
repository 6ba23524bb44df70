"""The answer key's account of the instance."""

from collections.abc import Sequence

from sparring.breakdown.page import Page, mark
from sparring.breakdown.records import Answer, FaultAnswer, Location, RedHerringAnswer

_LAYERS = {
    "reported": "in the ticket",
    "masked": "masked by another fault",
    "unreported": "in no ticket",
}
_FIXED = {"fully": "fixed", "partly": "partly fixed", "not": "not fixed"}
_OUTCOMES = {
    "ruled-out": (True, "Ruled out"),
    "left-alone": (None, "Left alone"),
    "blamed": (False, "Reported as a fault"),
    "rewritten": (False, "Rewritten"),
}


def answer(page: Page, shown: Answer) -> None:
    page.section("The answer")
    variables = (f"{name}={value}" for name, value in shown.variables.items())
    page.line((" · ".join([f"Seed {shown.seed}", *variables]), "dim"))
    if not shown.faults:
        page.line("`spar generate` writes out our solution, given these and `--solution reference`.")
    for fault in shown.faults:
        _fault(page, fault)
    if shown.red_herrings:
        page.gap()
        page.line(("What only looked guilty", "bold"))
    for herring in shown.red_herrings:
        red_herring(page, herring)
    if unsafe := shown.unsafe_requirement:
        page.gap()
        page.line((f"Requirement {unsafe.number} was unsafe", "bold"))
        said = "The report objects to it." if unsafe.raised else "The report does not object to it."
        page.marked(unsafe.raised, f"{unsafe.because} {said}", indent=2)


def fault_outcome(page: Page, fault: FaultAnswer) -> None:
    page.line((fault.title, "bold"), (f" ({fault.kind}, {fault.severity}, {_LAYERS[fault.layer]})", "dim"))
    facts = [mark(fault.found), " in the report" if fault.found else " not in the report"]
    if fault.fixed is not None:
        facts += ["   ", mark(fault.fixed == "fully"), f" {_FIXED[fault.fixed]}"]
    if fault.tested is not None:
        facts += ["   ", mark(fault.tested), " caught by its tests" if fault.tested else " no test credited"]
    page.line(*facts, indent=2)


def _fault(page: Page, fault: FaultAnswer) -> None:
    page.gap()
    fault_outcome(page, fault)
    page.item(("Where", "dim"), _places(fault.places), indent=2, width=11)
    for label, text in (
        ("Root cause", fault.root_cause),
        ("Fix", fault.fix),
        ("Prevention", fault.prevention),
    ):
        page.item((label, "dim"), text, indent=2, width=11)


def red_herring(page: Page, herring: RedHerringAnswer) -> None:
    good, outcome = _OUTCOMES[herring.outcome]
    ticket = "; the ticket blames it" if herring.blamed_by_ticket else ""
    where = f" ({_places(herring.places)}{ticket})"
    page.marked(good, f"{outcome}: {herring.title}", (where, "dim"), indent=2)
    page.line(herring.innocent_because, indent=4)


def _places(places: Sequence[Location]) -> str:
    return "; ".join(
        f"{place.file}:{place.start}{f'–{place.end}' if place.end > place.start else ''}"
        + (f" in {place.symbol}" if place.symbol else "")
        for place in places
    )
