"""Draws an instance's endpoint: its fields, its rules and the data that is played on."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from sparring.challenge.plan import Plan
from sparring.challenge.scripts.attack import MARK, Contract, Field, Holding, Leg, Once, Role, User
from sparring.challenge.seeds import Stream
from sparring.records import Record

CONTENT = Path(__file__).parent / "content"
_REQUEST_ID = Field(name="requestId", kind="pattern", pattern="[A-Za-z0-9-]{8,40}", examples=("checkout",))


class _Leg(Record):
    field: str
    rates: tuple[int, ...]
    owned: bool


class Domain(Record):
    service: str
    summary: str
    record: str
    entry: str
    prefix: str
    counter: str
    quantity: str
    unit: str
    least: tuple[int, ...]
    most: tuple[int, ...]
    text: str
    example: str
    legs: tuple[_Leg, ...]
    bounded: bool = False
    """Whether a record has a capacity."""
    shortage: str
    extras: dict[str, str]
    choices: tuple[str, ...]


@cache
def domain_named(name: str) -> Domain:
    return Domain.model_validate(yaml.safe_load((CONTENT / "domains.yaml").read_bytes())[name])


def draw_contract(plan: Plan, domain: Domain) -> Contract:
    stream, rule = plan.stream("contract"), plan.variables["rule"]
    legs = tuple(Leg(field=leg.field, rate=stream.choice(leg.rates), owned=leg.owned) for leg in domain.legs)
    least, most = stream.choice(domain.least), stream.choice(domain.most)
    fields = (
        *(Field(name=leg.field, kind="record") for leg in legs),
        Field(name=domain.quantity, kind="integer", low=least, high=most),
        Field(name=domain.text, kind="text", high=stream.choice((60, 80, 140)), examples=(domain.example,)),
        _extra(str(plan.variables["extra_field"]), domain, stream),
        *([_REQUEST_ID] if rule == "replay" else []),
    )
    once = {
        "replay": Once(field=_REQUEST_ID.name, repeat="replayed"),
        "unique": Once(field=domain.text, repeat="refused"),
    }
    me, other = (
        User(id=_id("usr", stream), token=f"tok_{stream.token(8)}{MARK}{stream.token(4)}") for _ in "ab"
    )
    capacity = 100 * most if domain.bounded else None
    return Contract(
        path=f"/{domain.entry}s",
        records=f"{domain.record}s",
        entries=f"{domain.entry}s",
        counter=domain.counter,
        fields=fields,
        legs=legs,
        unknown_fields="refused" if plan.variables["unknown_fields"] == "refused" else "ignored",
        capacity=capacity,
        allowance=3 * most + most // 2 if rule == "allowance" else None,
        once=once.get(str(rule)),
        users=(me, other),
        holdings=_holdings(domain, legs, most, capacity, (me, other), stream),
    )


def _extra(kind: str, domain: Domain, stream: Stream) -> Field:
    name = domain.extras[kind]
    if kind == "code":
        return Field(name=name, kind="pattern", pattern="[A-Z]{2}-[0-9]{4}", examples=("NW-2041", "ZA-0007"))
    if kind == "date":
        first, last = stream.between(2020, 2025), stream.between(2035, 2045)
        form, days = "[0-9]{4}-[0-9]{2}-[0-9]{2}", ("2030-06-15", "2028-02-29")
        return Field(name=name, kind="date", low=first, high=last, pattern=form, examples=days)
    if kind == "tags":
        return Field(
            name=name,
            kind="list",
            high=stream.between(3, 8),
            pattern="[a-z]{1,12}",
            examples=(["north", "seasonal"], ["confidential"]),
        )
    return Field(name=name, kind="choice", examples=domain.choices)


def _id(prefix: str, stream: Stream) -> str:
    return f"{prefix}_{MARK}{stream.token(5)}"


def _holdings(
    domain: Domain,
    legs: tuple[Leg, ...],
    most: int,
    capacity: int | None,
    users: tuple[User, User],
    stream: Stream,
) -> dict[Role, Holding]:
    me, other = users
    price, scarce = -legs[0].rate, stream.between(most // 3, most // 2)

    def holding(owner: User, count: int, status: Literal["open", "closed"] = "open") -> Holding:
        label = f"Private {stream.token(8)}"
        return Holding(id=_id(domain.prefix, stream), owner=owner.id, label=label, status=status, count=count)

    def plenty(times: int) -> int:
        # Far apart and not round, so that one in a reply can have come from nowhere else.
        return times * most * price + stream.between(1, most - 1)

    holdings: dict[Role, Holding] = {
        "main": holding(me, plenty(40)),
        "spare": holding(me, plenty(48)),
        "low": holding(me, scarce * price + price - 1),
        "closed": holding(me, plenty(56), "closed"),
        "theirs": holding(other, plenty(64)),
    }
    if legs[1:]:
        holdings["target"] = holding(me if legs[1].owned else other, plenty(72))
        holdings["their_spare"] = holding(other, plenty(80))
    if capacity:
        holdings["full"] = holding(me, capacity - scarce)
    return holdings
