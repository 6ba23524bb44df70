"""The cases behind both the 150 visible tests and, with other values, the hidden checks."""

from collections.abc import Callable, Iterator
from itertools import permutations, product

from pydantic import JsonValue

from sparring.library.templates.spaghetti_monster.session import PRICE, Case, Session

PLANS = ("basic", "plus", "premium")
KINDS = ("alpha", "beta")
_REASON = {"reason": "Ordered by mistake"}


def accounts(s: Session) -> Iterator[Case]:
    longest_id, longest_name = s.rules["MAX_ID_LENGTH"], s.rules["MAX_TEXT_LENGTH"]
    accepted: dict[str, dict[str, JsonValue]] = {
        **{f"on the {plan} plan": {"plan": plan, "openingBalance": s.random.below(9000)} for plan in PLANS},
        "with nothing in it by default": {},
        "with a name in any script": {"name": "Crêperie 東京"},
        "with the longest id": {"id": s.id("account").ljust(longest_id, "x")},
        "with the longest name": {"name": "n" * longest_name},
    }
    for title, fields in accepted.items():
        s.send("POST", "/accounts", s.application() | fields)
        yield s.case(f"Opens the account {title}")
    refused: dict[str, dict[str, JsonValue]] = {
        "an empty id": {"id": ""},
        "an id that is too long": {"id": "x" * (longest_id + 1)},
        "an id with a space": {"id": "two words"},
        "a number for an id": {"id": s.random.between(1, 99)},
        "a blank name": {"name": "  "},
        "a name that is too long": {"name": "n" * (longest_name + 1)},
        "no name": {"name": None},
        "an unknown plan": {"plan": "gold"},
        "no plan": {"plan": None},
        "a negative opening balance": {"openingBalance": -1},
        "a fraction of a cent": {"openingBalance": 10.5},
        "too large an opening balance": {"openingBalance": s.rules["MAX_DEPOSIT"] + 1},
    }
    for title, fields in refused.items():
        s.refused("POST", "/accounts", s.application() | fields)
        yield s.case(f"Refuses to open the account with {title}")
    s.refused("POST", "/accounts", [])
    yield s.case("Refuses a body that is not an object")
    s.send("GET", f"/accounts/{s.account('plus')}")
    yield s.case("Reads the account back")
    s.send("POST", "/accounts", s.application() | {"id": s.account()})
    yield s.case("Refuses an id that is taken")
    s.send("GET", f"/accounts/{s.id('account')}")
    yield s.case("Finds no unknown account")
    s.refused("GET", f"/accounts/{s.id('account')}", None, 401, "unauthorized")
    yield s.case("Turns away a caller with another key")
    s.refused("GET", "/reports", None, 404, "not_found")
    yield s.case("Answers an unknown route with JSON")


def plans(s: Session) -> Iterator[Case]:
    for old, new in permutations(PLANS, 2):
        s.send("PUT", f"/accounts/{s.account(old)}/plan", {"plan": new}, ["plan", "balance"])
        yield s.case(f"Charges for a move from {old} to {new}")
    s.send("PUT", f"/accounts/{s.account('plus')}/plan", {"plan": "plus"})
    yield s.case("Refuses a move to the present plan")
    s.send("PUT", f"/accounts/{s.account(balance=s.rules['PLUS_PLAN_PRICE'] - 1)}/plan", {"plan": "plus"})
    yield s.case("Refuses a move that the balance does not cover")
    for field, valid in (("plan", "plus"), ("status", "active")):
        s.send("PUT", f"/accounts/{s.id('account')}/{field}", {field: valid})
        yield s.case(f"Sets no {field} for an unknown account")
        s.refused("PUT", f"/accounts/{s.account()}/{field}", {field: "other"})
        yield s.case(f"Refuses an unknown {field}")
    s.send("GET", f"/accounts/{s.account(suspended=True)}", only=["status"])
    yield s.case("Remembers a suspension")
    s.send("PUT", f"/accounts/{s.account(suspended=True)}/status", {"status": "active"}, ["status"])
    yield s.case("Lifts a suspension")


def deposits(s: Session) -> Iterator[Case]:
    least, most, bonus_from = (s.rules[name] for name in ("MIN_DEPOSIT", "MAX_DEPOSIT", "BONUS_FROM"))
    for title, amount in (
        ("Takes the smallest deposit", least),
        ("Gives no bonus just below the threshold", bonus_from - 1),
        ("Gives a bonus at the threshold", bonus_from),
        ("Rounds a bonus down", bonus_from + s.random.between(41, 55)),
        ("Caps the bonus on the largest deposit", most),
    ):
        s.send("POST", f"/accounts/{s.account()}/deposits", {"amount": amount})
        yield s.case(title)
    for wrong in (least - 1, most + 1, str(least), least + 0.5):
        s.refused("POST", f"/accounts/{s.account()}/deposits", {"amount": wrong})
        yield s.case(f"Refuses a deposit of {wrong!r}")
    s.send("POST", f"/accounts/{s.account(suspended=True)}/deposits", {"amount": least})
    yield s.case("Takes no deposit during a suspension")
    s.send("POST", f"/accounts/{s.id('account')}/deposits", {"amount": least})
    yield s.case("Takes no deposit for an unknown account")


def prices(s: Session) -> Iterator[Case]:
    edges = [s.rules[name] + step for name in s.design.domain.edges for step in (0, 1)]
    shared = s.account() if s.whole_replies else None
    for kind, variety in product(KINDS, s.design.domain.varieties):
        for magnitude in (1, *edges, s.rules["MAX_MAGNITUDE"]):
            s.place(kind, shared or s.account(), ["subtotal"], variety=variety, magnitude=magnitude)
            yield s.case(f"Prices {variety} {kind}s at magnitude = {magnitude}")


def orders(s: Session) -> Iterator[Case]:
    for kind in KINDS:
        yield from _charges(s, kind)
        yield from _refusals(s, kind)
    yield from limits(s, "alpha")


def _charges(s: Session, kind: str) -> Iterator[Case]:
    for plan in PLANS:
        s.place(kind, s.account(plan), PRICE)
        yield s.case(f"Charges for {kind}s on the {plan} plan")
    s.place(kind, s.account(), PRICE, quantity=s.rules["VOLUME_FROM"] + s.random.between(5, 9))
    yield s.case(f"Discounts {kind}s of many quantity")
    for size, worth in (("small", 4000), ("large", 15000)):
        s.place(kind, s.account(), PRICE, worth, rush=True)
        yield s.case(f"Adds the rush surcharge to {size} {kind}s")
    account = s.account()
    for earlier in range(s.rules["LOYAL_AFTER_ORDERS"] + 1):
        s.place(
            KINDS[earlier % 2] if earlier < s.rules["LOYAL_AFTER_ORDERS"] else kind, account, ["discount"]
        )
    yield s.case(f"Discounts the {kind}s of a loyal account")
    s.send("GET", f"/{kind}s/{s.place(kind, s.account())}")
    yield s.case(f"Reads the {kind} back")


def _refusals(s: Session, kind: str) -> Iterator[Case]:
    account = s.account()
    s.place(kind, account, id=s.place(kind, account))
    yield s.case(f"Refuses a second {kind} with the same id")
    s.place(kind, s.id("account"))
    yield s.case(f"Refuses {kind}s for an unknown account")
    s.place(kind, s.account(suspended=True))
    yield s.case(f"Refuses {kind}s during a suspension")
    s.place(kind, s.account(balance=0))
    yield s.case(f"Refuses {kind}s far beyond the balance")
    s.send("GET", f"/{kind}s/{s.id(kind)}")
    yield s.case(f"Finds no unknown {kind}")
    wrong: list[tuple[str, JsonValue]] = [("variety", "other"), ("rush", "yes")]
    for field in ("quantity", "magnitude"):
        wrong += [(field, 0), (field, s.rules[f"MAX_{field.upper()}"] + 1)]
    for field, value in wrong:
        s.refused("POST", f"/{kind}s", s.order(kind, s.id("account")) | {field: value})
        yield s.case(f"Refuses {kind}s with {field} = {value}")


def limits(s: Session, kind: str) -> Iterator[Case]:
    """Where the two kinds may differ. The visible tests hold these for the first kind only."""
    for title, quantity in (("at", s.rules["VOLUME_FROM"]), ("just below", s.rules["VOLUME_FROM"] - 1)):
        s.place(kind, s.account(), PRICE, quantity=quantity)
        yield s.case(f"Prices {kind}s {title} the volume threshold")
    s.place(kind, s.account("premium"), PRICE, 120_000)
    yield s.case(f"Caps the discount on {kind}s")
    s.place(kind, s.account("plus"), PRICE, quantity=1)
    yield s.case(f"Raises tiny {kind}s to the minimum charge")
    for title, short in (("Lets {}s use the whole overdraft", 0), ("Refuses {}s a cent beyond it", 1)):
        order = s.order(kind, "")
        total = s.books.price(kind, {"plan": "basic", "placed": 0}, order)["total"]
        order["accountId"] = s.account(balance=total - s.rules["OVERDRAFT"] - short)
        s.send("POST", f"/{kind}s", order, ["total"])
        yield s.case(title.format(kind))


def cancellations(s: Session) -> Iterator[Case]:
    for kind in KINDS:
        for title, plan, worth, rush in (
            ("less a fee", "basic", 15000, False),
            ("in full on the premium plan", "premium", 8000, False),
            ("less the surcharge and the least fee", "plus", 3000, True),
        ):
            order = s.place(kind, s.account(plan), worth=worth, rush=rush)
            s.send("POST", f"/{kind}s/{order}/cancellation", _REASON)
            yield s.case(f"Refunds {kind}s {title}")
        for title, method, again in (
            ("Cancels {}s only once", "POST", True),
            ("Marks {}s cancelled", "GET", False),
        ):
            path = f"/{kind}s/{s.place(kind, s.account())}"
            s.send("POST", f"{path}/cancellation", _REASON, ())
            s.send(method, path + "/cancellation" * again, _REASON if again else None, ["status"])
            yield s.case(title.format(kind))
        s.send("POST", f"/{kind}s/{s.id(kind)}/cancellation", _REASON)
        yield s.case(f"Cancels no unknown {kind}")


def statements(s: Session) -> Iterator[Case]:
    activities: dict[str, Callable[[str], object]] = {
        "nothing at first": lambda account: None,
        "a deposit": lambda account: s.send("POST", f"/accounts/{account}/deposits", {"amount": 80000}, ()),
        "a change of plan": lambda account: s.send("PUT", f"/accounts/{account}/plan", {"plan": "plus"}, ()),
        "orders of both kinds": lambda account: [s.place(kind, account) for kind in KINDS],
        "a refund": lambda account: s.send(
            "POST", f"/alphas/{s.place('alpha', account)}/cancellation", _REASON, ()
        ),
        "nothing of other accounts": lambda account: s.place("alpha", s.account()),
    }
    for title, act in activities.items():
        act(account := s.account())
        s.send("GET", f"/accounts/{account}/statement")
        yield s.case(f"A statement shows {title}")
    s.place("alpha", account := s.account("premium"))
    s.send("GET", f"/accounts/{account}/statement", only=["spent", "points"])
    yield s.case("Multiplies points on the premium plan")
    s.send("GET", f"/accounts/{s.id('account')}/statement")
    yield s.case("Has no statement for an unknown account")


def aftermath(s: Session) -> Iterator[Case]:
    """Hidden only: what a change in the order of steps, or a dropped guard, would disturb."""
    for kind in KINDS:
        order = s.place(kind, account := s.account(balance=0))
        for path in (f"/{kind}s/{order}", f"/accounts/{account}", f"/accounts/{account}/statement"):
            s.send("GET", path)
        yield s.case(f"A refused {kind} leaves nothing behind")
        s.refused("POST", f"/{kind}s/{order}/cancellation", {"reason": " "})
        yield s.case(f"A blank reason is refused before the {kind} is looked up")
    s.send("PUT", f"/accounts/{(account := s.account(balance=0))}/plan", {"plan": "premium"})
    s.send("GET", f"/accounts/{account}")
    yield s.case("A refused change of plan leaves the plan")
    s.send("PUT", f"/accounts/{s.account(balance=s.rules['PLUS_PLAN_PRICE'])}/plan", {"plan": "plus"})
    yield s.case("A change of plan may take the whole balance")
    order = s.place("alpha", account := s.account())
    routes = [("PUT", f"/accounts/{account}/{field}") for field in ("status", "plan")]
    posts = ("/accounts", f"/accounts/{account}/deposits", "/betas", f"/alphas/{order}/cancellation")
    for (method, path), raw in product((*routes, *product(["POST"], posts)), (None, "null")):
        s.refused(method, path, None, raw=raw)
    yield s.case("No body, and a body of null, are refused")
    account = s.account()
    s.place("beta", account, id=s.place("alpha", account))
    yield s.case("Each kind of order has ids of its own")


VISIBLE = (accounts, plans, deposits, prices, orders, cancellations, statements)
