"""The edges of this domain's contract, which the starter keeps and the visible tests leave out."""

from datetime import timedelta

from sparring.library.kit.checks import static
from sparring.library.kit.domains.billing.checks import customer, invoice, subscribe, use
from sparring.library.kit.script import Script

GREATEST_DRAW = 100_000_000
BROKEN_BY = {"plain_halves_go_to_the_even_cent": "tie-parity"}


@static(
    danger="Usage is stored that no period will ever bill, or the sender cannot tell what was taken.",
    advice="Hold `usedOn` to both ends of the service, and answer with the reading.",
)
def reading_lies_within_the_service(s: Script) -> None:
    """A reading from before its subscription is refused, and one from the first day is given back."""
    path = subscribe(s, s.today)
    use(s, path, s.random.between(20, 400), s.today - timedelta(1))
    s.post(f"{path}/readings", {"id": s.id("rd"), "units": s.random.between(20, 400), "usedOn": str(s.today)})


@static(
    danger="Half cents that all go one way put the tax return out, a little more with each invoice.",
    advice="Send an exact half to the even cent, whether that is above it or below.",
)
def plain_halves_go_to_the_even_cent(s: Script) -> None:
    """At a rate of 25%, a half cent of tax goes down to an even cent, and up from an odd one."""
    firm, even = customer(s, percent=25), s.random.between(100, 900) * 2
    for cents in (even, even + 1):
        invoice(s, firm, cents * 4 + 2, only=["tax"])
