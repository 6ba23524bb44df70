"""What the source systems send about the sites: late, mistyped, shortened and copied."""

import json
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

from sparring.challenge.directory.dice import Dice
from sparring.challenge.directory.region import words
from sparring.challenge.directory.sites import DAYS, Details, Site, make_sites
from sparring.challenge.scripts.linkage import Linkage, Source
from sparring.challenge.seeds import Stream

TODAY = date(2025, 12, 31)
ANOTHER_RECORD = {"C": 55, "B": 65, "A": 75}
"""The chance, after each record of a site of this grade, that it has another."""
MOST_RECORDS, AGENCIES, MEAN_AGE = 12, 12, 400

_Sent = dict[str, str | None]


@dataclass(frozen=True)
class Feed:
    seed: int
    sites: list[Site]
    lines: list[str]
    site_of: dict[str, int]
    """For the id of each readable record, the index of its site."""
    damaged: frozenset[int]
    """The numbers of the lines that are cut short, from 1."""
    written: frozenset[str]
    """Every address and phone that some record was made from, however badly."""

    @property
    def text(self) -> str:
        return "".join(f"{line}\n" for line in self.lines)


def day_text(day: int) -> str:
    return (TODAY - timedelta(days=DAYS - day)).isoformat()


def feed_for(linkage: Linkage, stream: Stream) -> Feed:
    return make_feed(linkage, stream.fork("feed").below(2**48))


def make_feed(linkage: Linkage, seed: int) -> Feed:
    return _made(linkage.model_dump_json(), seed)


@lru_cache(maxsize=16)
def _made(script: str, seed: int) -> Feed:
    """A proof plays the same scenarios against each of its solutions."""
    linkage, dice = Linkage.model_validate_json(script), Dice(seed)
    sites = make_sites(linkage, dice)
    sender = _Sender(linkage, dice, sites)
    records = dice.shuffled([(index, one) for index, site in enumerate(sites) for one in sender.about(site)])
    site_of: dict[str, int] = {}
    lines: list[tuple[str, bool]] = []
    for number, (index, record) in enumerate(records, 1):
        line = json.dumps({"id": f"r{number}"} | record, separators=(",", ":"))
        if dice.chance(linkage.damaged):
            lines.append((line[: 5 + dice.below(len(line) - 6)], True))
            continue
        site_of[f"r{number}"] = index
        lines.append((line, False))
        if dice.chance(linkage.repeated):
            lines.insert(dice.below(len(lines)), (line, False))
    damaged = frozenset(number for number, (_, cut) in enumerate(lines, 1) if cut)
    return Feed(seed, sites, [line for line, _ in lines], site_of, damaged, frozenset(sender.written))


class _Sender:
    def __init__(self, linkage: Linkage, dice: Dice, sites: list[Site]) -> None:
        self.written: set[str] = set()
        self._dice = dice
        self._sources = [source for source in linkage.sources for _ in range(source.share)]
        self._agencies = [site.now.town.dialling_code + dice.digits(6) for site in sites[:AGENCIES]]

    def about(self, site: Site) -> list[_Sent]:
        dice, count = self._dice, 1
        while count < MOST_RECORDS and dice.chance(ANOTHER_RECORD[site.grade]):
            count += 1
        sent: list[_Sent] = []
        for day in sorted(DAYS - dice.wait(MEAN_AGE) % DAYS for _ in range(count)):
            source = dice.choice(self._sources)
            if sent and dice.chance(source.copies):
                record = dice.choice(sent)
            else:
                record = self._typed(source, site, site.on(day - dice.wait(source.lag)))
            grade = site.grade if source.graded else None
            sent.append({"source": "", "date": ""} | record)
            sent[-1] |= {"source": source.id, "date": day_text(day), "grade": grade}
        return sent

    def _typed(self, source: Source, site: Site, details: Details) -> _Sent:
        dice = self._dice

        def typed(text: str) -> str:
            return self._mistyped(text) if dice.chance(source.typos) else text

        record: _Sent = dict.fromkeys(("name", "street", "postcode", "town", "phone", "taxId"))
        record["name"] = typed(
            self._short_name(details.name) if dice.chance(source.shortens) else details.name
        )
        if not dice.chance(source.no_address):
            self.written.add(details.value("address"))
            street = self._short_street(details.street) if dice.chance(source.shortens) else details.street
            record |= {
                "street": typed(street),
                "postcode": typed(details.postcode),
                "town": details.town.name,
            }
        if dice.chance(source.agency_phone):
            record["phone"] = dice.choice(self._agencies)
        elif not dice.chance(source.no_phone):
            self.written.add(details.phone)
            record["phone"] = typed(details.phone)
        if not dice.chance(source.no_tax_id):
            record["taxId"] = typed(site.tax_id)
        return record

    def _short_name(self, name: str) -> str:
        *start, trade, form = name.split()
        short = words().trades[trade]
        return " ".join([*start, *self._dice.choice(([trade], [short, form], [short], []))])

    def _short_street(self, street: str) -> str:
        number, name, road = street.split()
        short = words().roads[road]
        return " ".join(self._dice.choice(([number, name, short], [number, name], [name, road])))

    def _mistyped(self, text: str) -> str:
        """One character is dropped, replaced by another of its kind, or swapped with the next."""
        dice = self._dice
        at = dice.choice([index for index, character in enumerate(text) if character != " "])
        other = dice.choice("0123456789" if text[at].isdigit() else "abcdefghijklmnopqrstuvwxyz")
        pair = text[at : at + 2]
        return text[:at] + dice.choice((pair[1:], other + pair[1:], pair[::-1])) + text[at + 2 :]
