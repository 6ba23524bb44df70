"""The edges of this domain's contract, which the starter keeps and the visible tests leave out."""

from sparring.library.kit.checks import static
from sparring.library.kit.domains.payments.checks import merchant, open_charge, round_amount
from sparring.library.kit.script import Script

GREATEST_DRAW = 100_000_000
BROKEN_BY: dict[str, str] = {}


@static(
    danger="Money goes back on charges that the card networks closed long ago.",
    advice="Test the refund window before a refund is recorded.",
)
def very_old_charge_is_not_refunded(s: Script) -> None:
    """A refund that comes over a year after its charge is refused."""
    path = open_charge(s, round_amount(s))
    s.wait(days=s.random.between(400, 500))
    s.post(f"{path}/refunds", {"amount": 100})


@static(
    "low",
    danger="A capture is taken on money that the card no longer reserves.",
    advice="Refuse a capture from `expiresAt` on, that instant included.",
)
def hold_ends_on_time(s: Script) -> None:
    """A hold refuses its first capture at the instant at which its hours have passed."""
    body = {"id": s.id("hold"), "merchantId": merchant(s), "amount": round_amount(s)}
    s.at(s.today, "13:00")
    s.post("/holds", body, only=())
    s.at(s.today, "13:00")
    s.wait(hours=s.rule("HOLD_HOURS"))
    s.post(f"/holds/{body['id']}/captures", {"amount": 100})
