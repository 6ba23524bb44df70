"""The contract in Python, which computes every expected reply. It is given well-formed input only."""

from sparring.library.kit.model import Json, half_up
from sparring.library.templates.spaghetti_monster.design import Design
from sparring.library.templates.spaghetti_monster.tariffs import UNIT_PRICE, portion


class Refusal(Exception):
    def __init__(self, status: int, code: str) -> None:
        self.status, self.code = status, code


def _require(allowed: bool, code: str) -> None:
    if not allowed:
        raise Refusal(409, code)


class Books:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._rules = design.rules
        self._records: dict[tuple[str, str], Json] = {}
        self._entries: dict[str, list[Json]] = {}

    def answer(self, path: str, body: Json) -> Json:
        table, *rest = path.strip("/").split("/")
        kind = table.removesuffix("s")
        if not rest:
            _require((kind, body["id"]) not in self._records, "duplicate_id")
            record = self._open(body) if kind == "account" else self._place(kind, body)
            self._records[kind, body["id"]] = record
            return record
        record = self._find(kind, rest[0])
        actions = {
            "status": self._set_status,
            "plan": self._change_plan,
            "deposits": self._deposit,
            "statement": self._statement,
            "cancellation": self._cancel,
        }
        return actions[rest[1]](record, body) if rest[1:] else record

    def unit_price(self, variety: str, magnitude: int) -> int:
        return UNIT_PRICE[self._design.domain_id](self._rules, variety, magnitude)

    def price(self, kind: str, account: Json, order: Json) -> Json:
        r, own = self._rules, self._design.difference if kind == "beta" else None
        subtotal = self.unit_price(order["variety"], order["magnitude"]) * order["quantity"]
        rate = r.get(f"{account['plan'].upper()}_DISCOUNT_BPS", 0)
        rate += r["LOYALTY_DISCOUNT_BPS"] * (account["placed"] >= r["LOYAL_AFTER_ORDERS"])
        rate += r["VOLUME_DISCOUNT_BPS"] * (
            order["quantity"] >= r["VOLUME_FROM"] + (own == "volume-threshold")
        )
        discount = min(int(portion(subtotal, rate)), subtotal if own == "discount-cap" else r["DISCOUNT_CAP"])
        net = max(subtotal - discount, 0 if own == "minimum-charge" else r["MINIMUM_CHARGE"])
        surcharge = max(half_up(portion(net, r["RUSH_BPS"])), r["RUSH_MINIMUM"]) if order.get("rush") else 0
        tax = half_up(portion(net + surcharge, r["TAX_BPS"]))
        parts = {"subtotal": subtotal, "discount": discount, "surcharge": surcharge, "tax": tax}
        return parts | {"total": net + surcharge + tax}

    def _find(self, kind: str, key: str) -> Json:
        if (kind, key) not in self._records:
            raise Refusal(404, "not_found")
        return self._records[kind, key]

    def _post(self, account: Json, kind: str, amount: int) -> None:
        account["balance"] += amount
        self._entries[account["id"]].append({"kind": kind, "amount": amount, "balance": account["balance"]})

    def _open(self, body: Json) -> Json:
        self._entries[body["id"]] = []
        given = {key: body[key] for key in ("id", "name", "plan")}
        return given | {"status": "active", "balance": body.get("openingBalance", 0), "placed": 0}

    def _set_status(self, account: Json, body: Json) -> Json:
        account["status"] = body["status"]
        return account

    def _change_plan(self, account: Json, body: Json) -> Json:
        _require(body["plan"] != account["plan"], "same_plan")
        new, old = (self._rules.get(f"{one['plan'].upper()}_PLAN_PRICE", 0) for one in (body, account))
        fee = new - old if new > old else self._rules["DOWNGRADE_FEE"]
        _require(fee <= account["balance"], "insufficient_funds")
        account["plan"] = body["plan"]
        self._post(account, "plan", -fee)
        return account

    def _deposit(self, account: Json, body: Json) -> Json:
        _require(account["status"] == "active", "suspended")
        r, amount = self._rules, body["amount"]
        bonus = min(int(portion(amount, r["BONUS_BPS"])), r["BONUS_CAP"]) * (amount >= r["BONUS_FROM"])
        self._post(account, "deposit", amount + bonus)
        return {"amount": amount, "bonus": bonus, "balance": account["balance"]}

    def _place(self, kind: str, body: Json) -> Json:
        account = self._find("account", body["accountId"])
        _require(account["status"] == "active", "suspended")
        order: Json = {"rush": False} | body | self.price(kind, account, body) | {"status": "placed"}
        overdraft = self._rules["OVERDRAFT"] * ((kind, self._design.difference) != ("beta", "overdraft"))
        _require(order["total"] <= account["balance"] + overdraft, "insufficient_funds")
        account["placed"] += 1
        self._post(account, kind, -order["total"])
        return order

    def _cancel(self, order: Json, body: Json) -> Json:
        _require(order["status"] == "placed", "already_cancelled")
        r, account = self._rules, self._find("account", order["accountId"])
        fee = max(int(portion(order["total"], r["CANCELLATION_BPS"])), r["CANCELLATION_MINIMUM"])
        fee *= account["plan"] != "premium"
        refund = max(0, order["total"] - order["surcharge"] - fee)
        order["status"] = "cancelled"
        self._post(account, "refund", refund)
        return {"reason": body["reason"], "fee": fee, "refund": refund, "balance": account["balance"]}

    def _statement(self, account: Json, body: Json) -> Json:
        entries = self._entries[account["id"]]

        def total(*kinds: str) -> int:
            return sum(abs(entry["amount"]) for entry in entries if entry["kind"] in kinds)

        spent, refunded = total("alpha", "beta"), total("refund")
        factor = self._rules["PREMIUM_POINTS_FACTOR"] if account["plan"] == "premium" else 1
        points = (spent - refunded) // self._rules["CENTS_PER_POINT"] * factor
        totals = {"deposited": total("deposit"), "spent": spent, "refunded": refunded}
        return {"entries": entries, **totals, "planFees": total("plan"), "points": points}
