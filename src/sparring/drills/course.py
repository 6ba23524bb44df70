"""A set of missions, a learner's record in it, and which mission comes next."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sparring.drills import missions
from sparring.drills.pack import Mission, Pack
from sparring.drills.principles import NAMES, TAGS
from sparring.drills.setting import setting
from sparring.errors import unknown
from sparring.text import shorten

HINT_COSTS = 0.5
"""Of a right answer, when principles are put in order. The accuracy that is shown leaves hints out."""


class Card(NamedTuple):
    """What may be shown of a mission before it is played."""

    id: str
    title: str
    tag: str
    minutes: int
    summary: str


class Result(NamedTuple):
    """One attempt at a mission."""

    mission: str
    tag: str
    answers: int
    right: int
    """Of `answers`, which are its first diagnosis and its first repair."""
    hinted: bool
    solved: bool


@dataclass(frozen=True)
class Standing:
    """A learner's record on one principle."""

    tag: str
    cards: tuple[Card, ...]
    answers: int
    right: int
    hints: int
    solved: frozenset[str]

    @property
    def name(self) -> str | None:
        return NAMES.get(self.tag)

    @property
    def strength(self) -> float:
        """Smoothed, so that a principle that was never tried falls between the weak and the strong."""
        return (self.right - HINT_COSTS * self.hints + 1) / (self.answers + 2)

    @property
    def record(self) -> str:
        hints = f"{self.hints} hint{'' if self.hints == 1 else 's'}"
        if not self.answers:
            return f"No answers yet, {hints}" if self.hints else "Not tried yet"
        return f"{self.right} of {self.answers} right first time ({self.right / self.answers:.0%}), {hints}"


@dataclass(frozen=True)
class Course:
    origin: str
    limitations: str
    cards: tuple[Card, ...]
    mission: Callable[[str, int], Mission]
    """By its id and a seed."""

    def standings(self, results: Sequence[Result]) -> list[Standing]:
        """The weakest first. Equals keep the order of the course."""
        standings = []
        for tag in dict.fromkeys(card.tag for card in self.cards):
            own = [result for result in results if result.tag == tag]
            cards = tuple(card for card in self.cards if card.tag == tag)
            standing = Standing(
                tag=tag,
                cards=cards,
                answers=sum(result.answers for result in own),
                right=sum(result.right for result in own),
                hints=sum(result.hinted for result in own),
                solved=frozenset(result.mission for result in own if result.solved) & {c.id for c in cards},
            )
            standings.append(standing)
        return sorted(standings, key=lambda standing: standing.strength)

    def named(self, name: str | None) -> list[Card]:
        """The mission of that id, or else the missions of that principle. With no name, all of them."""
        if name is None:
            return list(self.cards)
        wanted = name.strip().lower().replace("_", "-")
        by_id = {card.id.lower(): card for card in self.cards}
        if card := by_id.get(name.strip().lower()) or by_id.get(wanted):
            return [card]
        if found := [card for card in self.cards if wanted in (NAMES.get(card.tag), card.tag.lower())]:
            return found
        known = {card.id for card in self.cards} | {
            NAMES[card.tag] for card in self.cards if card.tag in NAMES
        }
        raise unknown("drill", shorten(name, 100), known)

    def next(self, among: Collection[Card], results: Sequence[Result]) -> Card:
        """From the weakest principle, the mission that has been played least."""
        rank = {standing.tag: place for place, standing in enumerate(self.standings(results))}
        played = Counter(result.mission for result in results)
        return min(among, key=lambda card: (rank[card.tag], played[card.id]))


def own_course() -> Course:
    about = missions.about()
    cards = tuple(
        Card(one.id, one.words.title, TAGS[one.words.principle], missions.minutes(one), one.words.summary)
        for one in missions.settings()
    )
    return Course(
        about.origin, about.limitations, cards, lambda name, seed: missions.generate(setting(name), seed)
    )


def course_of(pack: Pack) -> Course:
    """A pack is played as it was written, whatever the seed."""
    by_id = {mission.id: mission for mission in pack.missions}
    cards = tuple(Card(one.id, one.title, one.tag, one.minutes, one.summary) for one in pack.missions)
    return Course(pack.origin, pack.limitations, cards, lambda name, _: by_id[name])
