"""The edges of this domain's contract, which the starter keeps and the visible tests leave out."""

from datetime import timedelta

from sparring.library.kit.checks import static
from sparring.library.kit.domains.user_auth.checks import invite, licence, odd_seats, organisation, user
from sparring.library.kit.script import Script

GREATEST_DRAW = 100_000
BROKEN_BY: dict[str, str] = {}


@static(
    danger="A customer who cancels early is given back more than was paid.",
    advice="Count no month as begun before `startsOn`, and never fewer than none.",
)
def credit_long_before_the_start(s: Script) -> None:
    """Months before a licence starts, its credit is the 12 months and no more."""
    starts = s.today + timedelta(s.random.between(100, 200))
    s.get(f"{licence(s, organisation(s), odd_seats(s), starts)}/credit/{s.today}")


@static(
    "low",
    danger="An invitation lets people in after the time that its sender was promised.",
    advice="Refuse a redemption as soon as the invitation's days have passed.",
)
def invitation_ends_on_time(s: Script) -> None:
    """An invitation is refused at the instant at which its days have passed."""
    admin = user(s, organisation(s), "admin")
    s.at(s.today, "13:00")
    path = invite(s, admin, 5)
    s.at(s.today + timedelta(s.rule("INVITATION_DAYS")), "13:00")
    s.post(f"{path}/redemptions", {"places": 1})


@static(
    "medium",
    danger="The back office cannot confirm whom it has signed out.",
    advice="Keep the reply that docs/api.md lists.",
)
def sign_out_names_its_user(s: Script) -> None:
    """Signing a user out is answered with the user's id."""
    s.post(f"/users/{user(s, organisation(s))}/signout", {"reason": "Left the firm"})
