"""Only a trainee has a fraction for a weight, and only a trainee is capped."""

from sparring.library.kit.checks import adversarial, static
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.chains.crew_split.model import uncapped
from sparring.library.templates.cascade.script import ChainScript, Probe, Seen


def among(s: ChainScript, *shares: int | str) -> Json:
    return {"amount": s.random.between(20_000, 900_000), "shares": list(shares)}


def reported(s: ChainScript) -> None:
    working = among(s, 3, 2, 2)
    s.answered(working, 201, reply=s.due(working))
    s.answered(working | {"shares": ["lead", "member", "member"]}, 500)


def probe(s: ChainScript) -> Probe:
    fields = among(s, 1, "member", "trainee")
    amount, (_, member, trainee) = fields["amount"], uncapped(s.numbers, fields)
    first, capped = amount - member - trainee, s.due(fields)["parts"][-1]
    over, short = {"parts": [first, member, trainee]}, {"parts": [first, member, capped]}
    symptoms = (Seen(500), Seen(400), Seen(201, over), Seen(201, short))
    return Probe(fields, symptoms, harm=Seen(201, {"parts": [amount, 0, 0]}))


@static()
def weights_set_the_parts(s: ChainScript) -> None:
    """A {{ row }} by whole weights is in proportion, and its odd cents go to the first part."""
    s.accepted(among(s, *(s.random.between(1, 9) for _ in range(4))))


@static()
def shares_have_bounds(s: ChainScript) -> None:
    """A {{ row }} needs two shares, each a weight or a grade, and no part may be over the limit."""
    s.refused(among(s, 5), 400)
    s.refused(among(s, 5, "boss"), 400)
    s.refused({"amount": 7_000_000, "shares": [1, 1]}, 409)


@adversarial(
    "critical",
    danger="The failure that used to stop it is gone, so whoever has a grade is now paid nothing.",
    advice="The crash in `inHundredths` came from a grade with no weight. Mend `readShare` first.",
)
def nobody_is_left_out(s: ChainScript) -> None:
    """A {{ row }} whose lead's part is over the limit is not stored, whichever error it gets."""
    s.refused({"amount": s.random.between(7_000_000, 8_500_000), "shares": ["lead", 1, 1, 1]}, 409, 500)


@static()
def grades_have_their_weights(s: ChainScript) -> None:
    """A lead and a member are paid by the weights of their grades."""
    s.accepted(among(s, "lead", "member", 1))


@static()
def trainee_weighs_a_half(s: ChainScript) -> None:
    """In a large crew, where the cap is out of reach, a trainee is paid by a weight of 0.5."""
    s.accepted(among(s, "lead", s.random.between(40, 90), "trainee"))


@static(advice="`capFor` reads the share's `capPercent`, so `readShare` must hand over the whole grade.")
def trainee_is_capped(s: ChainScript) -> None:
    """In a small crew, a trainee gets no more than the cap."""
    s.accepted(among(s, "member", 1, "trainee"), "smallest")


@static()
def excess_goes_to_the_first(s: ChainScript) -> None:
    """What the cap takes from a trainee goes to the first part, so that the parts add up to the amount."""
    s.accepted(among(s, "member", "trainee", "trainee"))
