"""What a job's result costs, and the least that any could."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from sparring.challenge.directory.feed import Feed
from sparring.challenge.directory.sites import Site
from sparring.challenge.scripts.linkage import Field, Terms
from sparring.grading.drivers.linkage.lookups import Lookups
from sparring.grading.drivers.linkage.results import Listed
from sparring.grading.results import Outcome
from sparring.text import shorten

FIELDS: tuple[Field, ...] = get_args(Field)
_MISTAKES_SHOWN = 10


class _Mistake(NamedTuple):
    part: str
    kind: str
    cost: int
    story: str


def outcome(terms: Terms, feed: Feed, listed: Sequence[Listed], lookups: Lookups) -> Outcome:
    mistakes = list(_mistakes(terms, feed, listed))
    cost: dict[str, float] = dict.fromkeys(("split", "merge", *FIELDS), 0)
    for mistake in mistakes:
        cost[mistake.part] += mistake.cost
    cost["lookups"] = lookups.spent
    return Outcome(cost=cost, bound=_bound(terms, feed), transcript=_transcript(mistakes, lookups))


def _mistakes(terms: Terms, feed: Feed, listed: Sequence[Listed]) -> Iterator[_Mistake]:
    homes: dict[int, Counter[int]] = defaultdict(Counter)
    for position, one in enumerate(listed):
        inside = Counter(feed.site_of[record] for record in one.records)
        for index, count in inside.items():
            homes[index][position] = count
        if len(inside) > 1:
            weights = [feed.sites[index].weight for index in inside]
            groups = ([record for record in one.records if feed.site_of[record] == index] for index in inside)
            story = f"These were listed as one site: {_grouped(groups)}"
            yield _Mistake("merge", "merges", terms.merge * (sum(weights) - min(weights)), story)
    for index, spread in homes.items():
        site = feed.sites[index]
        if len(spread) > 1:
            groups = ([one for one in listed[at].records if feed.site_of[one] == index] for at in spread)
            story = f"These are one site: {_grouped(groups)}"
            yield _Mistake("split", "splits", terms.split * site.weight * (len(spread) - 1), story)
        home = listed[spread.most_common(1)[0][0]]
        for field in FIELDS:
            if (given := getattr(home, field)) != (true := site.now.value(field)):
                kind, price = ("blank", terms.blank) if given is None else ("wrong", terms.wrong)
                story = (
                    f"The site of {home.records[0]} has the {field} {true!r}, not {shorten(repr(given), 80)}"
                )
                yield _Mistake(field, f"{kind} {field}", price[field] * site.weight, story)


def _grouped(groups: Iterator[list[str]]) -> str:
    return shorten(" | ".join(" ".join(group) for group in groups), 300)


def _bound(terms: Terms, feed: Feed) -> dict[str, float]:
    """With hindsight, only what no record ever held has a price: that of a blank, or of its profile."""
    bound: dict[str, float] = defaultdict(float)
    for index in set(feed.site_of.values()):
        site = feed.sites[index]
        unseen = [field for field in FIELDS[1:] if site.now.value(field) not in feed.written]
        blanks = {field: terms.blank[field] * site.weight for field in unseen}
        if sum(blanks[field] for field in unseen if _registered(site, field)) > terms.fees["profile"]:
            bound["lookups"] += terms.fees["profile"]
            unseen = [field for field in unseen if not _registered(site, field)]
        for field in unseen:
            bound[field] += blanks[field]
    return dict(sorted(bound.items()))


def _registered(site: Site, field: Field) -> bool:
    return site.registry_id is not None and site.on(site.registered_on).value(field) == site.now.value(field)


def _transcript(mistakes: Sequence[_Mistake], lookups: Lookups) -> str:
    bought = ", ".join(f"{count:,} {kind}" for kind, count in lookups.bought.items())
    lines = [f"Look-ups: {bought or 'none'}, for {lookups.spent:,} cents."]
    for kind in sorted({mistake.kind for mistake in mistakes}):
        own = [mistake for mistake in mistakes if mistake.kind == kind]
        lines += [
            "",
            f"{kind.capitalize()}: {len(own):,}, for {sum(one.cost for one in own):,} cents. Some of them:",
        ]
        lines += [f"  {one.cost:>5}  {one.story}" for one in own[:: max(1, len(own) // _MISTAKES_SHOWN)]]
    return "\n".join(lines)
