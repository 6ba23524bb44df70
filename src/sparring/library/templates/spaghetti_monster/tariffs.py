"""The price of one unit in each domain, in exact arithmetic. The service's own are in `tariffs/`."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil

Rules = Mapping[str, int]


def portion(cents: int, bps: int) -> Fraction:
    return Fraction(cents * bps, 10_000)


def _transfer(r: Rules, network: str, cents: int) -> int:
    if network == "domestic":
        return r["SMALL_TRANSFER_FEE" if cents <= r["SMALL_TRANSFER_LIMIT"] else "DOMESTIC_FEE"]
    share = portion(min(cents, r["CHARGEABLE_LIMIT"]), r[f"{network.upper()}_BPS"])
    return r["CROSS_BORDER_FEE"] + ceil(share)


def _parcel(r: Rules, zone: str, grams: int) -> int:
    steps = len(range(r["INCLUDED_GRAMS"], grams, r["GRAMS_PER_STEP"]))
    local = r["PARCEL_PRICE"] + steps * r["WEIGHT_STEP_PRICE"]
    far = {"national": local + r["NATIONAL_SUPPLEMENT"], "islands": ceil(portion(local, r["ISLANDS_BPS"]))}
    return far.get(zone, local) + r["HEAVY_SUPPLEMENT"] * (grams > r["HEAVY_GRAMS"])


def _message(r: Rules, channel: str, length: int) -> int:
    joined = len(range(0, length, r["JOINED_SEGMENT_LENGTH"]))
    return {
        "sms": r["SEGMENT_PRICE"] * (joined if length > r["SINGLE_SEGMENT_LENGTH"] else 1),
        "voice": r["CALL_PRICE"] + length // r["SPOKEN_PER_CENT"],
        "letter": r["LETTER_PRICE"] + r["SECOND_PAGE_PRICE"] * (length > r["PAGE_LENGTH"]),
    }[channel]


def _seat(r: Rules, factor: str, days: int) -> int:
    paid = max(days, r["SHORTEST_TERM_DAYS"]) - r["FREE_DAYS"] * (days > r["LONG_TERM_DAYS"])
    monthly = r["AUTHENTICATOR_MONTHLY" if factor == "authenticator" else "PASSWORD_MONTHLY"]
    return ceil(Fraction(monthly * paid, r["DAYS_PER_MONTH"])) + r["TOKEN_PRICE"] * (factor == "token")


def _meter(r: Rules, supply: str, kwh: int) -> int:
    bands = ((unit >= r["LOW_BAND_END"]) + (unit >= r["MIDDLE_BAND_END"]) for unit in range(kwh))
    usage = sum(r[("LOW_BAND_PRICE", "MIDDLE_BAND_PRICE", "HIGH_BAND_PRICE")[band]] for band in bands)
    if supply == "night":
        usage = int(portion(usage, r["NIGHT_BPS"]))
    return usage + r["GREEN_STANDING_CHARGE" if supply == "green" else "STANDING_CHARGE"]


UNIT_PRICE: dict[str, Callable[[Rules, str, int], int]] = {
    "payments": _transfer,
    "inventory": _parcel,
    "notifications": _message,
    "user-auth": _seat,
    "billing": _meter,
}
