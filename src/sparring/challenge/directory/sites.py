"""The truth: each site, and how its name, address and phone have changed."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from sparring.challenge.directory.dice import Dice
from sparring.challenge.directory.region import Town, towns, words
from sparring.challenge.scripts.linkage import Field, Linkage, Sites

DAYS = 1460
"""The length of history. The last day is today."""
WEIGHTS = {"C": 1, "B": 2, "A": 5}
GRADES = "C" * 14 + "B" * 5 + "A"
SAME_TOWN, SHARED_PHONE, PHONE_GOES_WITH_A_MOVE = 60, 35, 60


@dataclass(frozen=True, slots=True)
class Details:
    name: str
    street: str
    postcode: str
    town: Town
    phone: str

    def value(self, field: Field) -> str:
        return f"{self.street}, {self.postcode}" if field == "address" else str(getattr(self, field))


@dataclass(frozen=True, slots=True)
class Site:
    tax_id: str
    grade: str
    days: tuple[int, ...]
    """The day from which each entry of `history` holds."""
    history: tuple[Details, ...]
    registry_id: str | None
    registered_on: int
    """The day whose details the registry has."""

    @property
    def weight(self) -> int:
        return WEIGHTS[self.grade]

    @property
    def now(self) -> Details:
        return self.history[-1]

    def on(self, day: int) -> Details:
        return self.history[max(0, bisect_right(self.days, day) - 1)]


def make_sites(linkage: Linkage, dice: Dice) -> list[Site]:
    rates, region = linkage.sites, towns(linkage.region)
    sites: list[Site] = []
    numbers = dice.shuffled(range(10_000, 10_000 + rates.count))
    for number in numbers:
        tax_id, first = _founded(dice, rates, region, sites)
        days, history = _changes(dice, rates, region, first)
        registry_id = None if dice.chance(rates.unregistered) else f"REG-{number}"
        registered_on = max(0, DAYS - dice.wait(rates.registry_lag))
        sites.append(Site(tax_id, dice.choice(GRADES), days, history, registry_id, registered_on))
    return sites


def _founded(dice: Dice, rates: Sites, region: tuple[Town, ...], earlier: list[Site]) -> tuple[str, Details]:
    tax_id = dice.digits(8)
    tax_id += str(sum(map(int, tax_id)) % 10)
    if not earlier or not dice.chance(rates.branches + rates.neighbours):
        return tax_id, _somewhere(dice, _name(dice), dice.popular(region))
    other = dice.choice(earlier)
    theirs = other.history[0]
    if dice.below(rates.branches + rates.neighbours) < rates.branches:
        town = theirs.town if dice.chance(SAME_TOWN) else dice.popular(region)
        tax_id, own = other.tax_id, _somewhere(dice, theirs.name, town)
    else:
        own = replace(theirs, name=_name(dice), phone=_phone(dice, theirs.town))
    return tax_id, replace(own, phone=theirs.phone) if dice.chance(SHARED_PHONE) else own


def _changes(
    dice: Dice, rates: Sites, region: tuple[Town, ...], first: Details
) -> tuple[tuple[int, ...], tuple[Details, ...]]:
    days, history = [0], [first]
    yearly = rates.moves + rates.new_phones + rates.renames
    while (day := days[-1] + 1 + dice.wait(36_500 / yearly)) <= DAYS:
        was, kind = history[-1], dice.below(yearly)
        if kind < rates.moves:
            now = _somewhere(dice, was.name, was.town if dice.chance(SAME_TOWN) else dice.popular(region))
            now = now if dice.chance(PHONE_GOES_WITH_A_MOVE) else replace(now, phone=was.phone)
        elif kind < rates.moves + rates.new_phones:
            now = replace(was, phone=_phone(dice, was.town))
        else:
            now = replace(was, name=_name(dice, was.name.split()[-2]))
        days.append(day)
        history.append(now)
    return tuple(days), tuple(history)


def _name(dice: Dice, trade: str | None = None) -> str:
    known = words()
    second = [dice.popular(known.second)] if dice.chance(60) else []
    trade = trade or dice.popular(list(known.trades))
    return " ".join([dice.popular(known.first), *second, trade, dice.popular(known.forms)])


def _somewhere(dice: Dice, name: str, town: Town) -> Details:
    street, postcode = dice.choice(town.streets)
    return Details(name, f"{1 + dice.below(120)} {street}", postcode, town, _phone(dice, town))


def _phone(dice: Dice, town: Town) -> str:
    return town.dialling_code + dice.digits(6)
