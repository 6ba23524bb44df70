"""The words of the directory, and the towns and streets of one region."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from sparring.challenge.directory.dice import Dice
from sparring.records import Record

_TOWNS, _POSTCODES_A_TOWN, _STREETS_A_POSTCODE = 14, 5, 4


class Words(Record):
    first: list[str]
    second: list[str]
    trades: dict[str, str]
    forms: list[str]
    roads: dict[str, str]
    street_names: list[str]
    town_starts: list[str]
    town_ends: list[str]


@dataclass(frozen=True)
class Town:
    name: str
    dialling_code: str
    streets: tuple[tuple[str, str], ...]
    """Each with its postcode. No two streets of a town have one name."""


@cache
def words() -> Words:
    return Words.model_validate(yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes()))


@cache
def towns(region: int) -> tuple[Town, ...]:
    dice, known = Dice(region), words()
    every_street = [f"{name} {road}" for name in known.street_names for road in known.roads]
    starts, prefixes = dice.shuffled(known.town_starts), dice.shuffled(range(100, 1000))
    made = []
    for index in range(_TOWNS):
        postcodes = [f"{prefixes[index]}{end:02}" for end in dice.shuffled(range(100))[:_POSTCODES_A_TOWN]]
        streets = zip(dice.shuffled(every_street), postcodes * _STREETS_A_POSTCODE, strict=False)
        name = starts[index] + dice.choice(known.town_ends)
        made.append(Town(name, f"0{prefixes[-index - 1]}", tuple(sorted(streets))))
    return tuple(made)
