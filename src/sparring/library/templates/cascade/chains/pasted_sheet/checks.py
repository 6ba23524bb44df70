"""Every fault needs a field in quotation marks, which the starter cannot read."""

import csv
import io

from sparring.library.kit.checks import adversarial, static
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.script import ChainScript, Probe, Seen

PLAIN = ("Courier", "Shelving", "Printer paper", "Window cleaning", "Signage", "Insurance", "Catering")
WITH_COMMAS = ("Cables, black", "Rent, east wing", "Tape, labels, string", "Repairs, front door")
WITH_QUOTES = ('Screens, 27" wide', 'Stand at "Trade Week"', '"Spring" posters')
THOUSAND = 100_000

Item = tuple[str, int]


def sheet(*items: Item) -> Json:
    text = io.StringIO()
    csv.writer(text).writerows((label, f"{cents // 100:,}.{cents % 100:02}") for label, cents in items)
    return {"lines": text.getvalue().splitlines()}


def small(s: ChainScript, labels: tuple[str, ...] = PLAIN) -> Item:
    return s.random.choice(labels), s.random.between(150, THOUSAND - 1)


def large(s: ChainScript, labels: tuple[str, ...] = PLAIN) -> Item:
    """Large enough to be held."""
    return s.random.choice(labels), s.random.between(s.numbers["review_from"] + 1, 60 * THOUSAND)


def label_of(length: int) -> str:
    return "Chairs, desks and lamps for the upper floor of the northern annex building"[: length - 1] + "s"


def reported(s: ChainScript) -> None:
    working = sheet(small(s), small(s))
    s.answered(working, 201, reply={"total": s.due(working)["total"]})
    s.answered(sheet(small(s), small(s, WITH_COMMAS)), 400)


def probe(s: ChainScript) -> Probe:
    items = (small(s), large(s), large(s))
    (_, little), (_, first), (_, second) = items
    total, thousands = little + first + second, first // THOUSAND + second // THOUSAND
    symptoms = (
        Seen(400),
        Seen(201, {"total": little + 100 * thousands}),
        Seen(201, {"total": total, "held": 0}),
        Seen(201, {"total": total, "held": 1, "cleared": little + second}),
    )
    return Probe(sheet(*items), symptoms, harm=Seen(201, {"total": little + thousands}))


@static()
def lines_are_added_up(s: ChainScript) -> None:
    """The lines of a {{ row }} are added up."""
    s.accepted(sheet(small(s), small(s), small(s)))


@static()
def cents_are_exact(s: ChainScript) -> None:
    """Amounts are exact to the cent."""
    s.accepted(sheet(("Stamps", s.random.choice((29, 57, 113, 1999))), ("Samples", 0)))


@static()
def malformed_line_refuses_the_sheet(s: ChainScript) -> None:
    """One malformed line refuses the whole {{ row }}."""
    for line in ("Courier", f"Courier,-{s.random.between(2, 90)}.00", "Courier,1200.00"):
        s.refused({"lines": [*sheet(small(s))["lines"], line]}, 400)


@adversarial(
    "critical",
    danger="The refusal is gone, so a label is cut at its comma and the rest of it is stored as "
    "an amount of 0.",
    advice="`centsOf` gave NaN because it was handed half a field. Mend `fieldsOf` before "
    "making it more lenient.",
)
def no_overlong_label_is_stored(s: ChainScript) -> None:
    """A {{ row }} with a label that is too long, and has a comma in it, is refused and not stored."""
    s.refused(sheet(small(s, (label_of(s.numbers["longest_label"] + 1),))), 400)


@static()
def label_may_hold_commas(s: ChainScript) -> None:
    """A label in quotation marks may hold commas."""
    s.accepted(sheet(small(s, WITH_COMMAS), small(s), small(s, WITH_COMMAS)))


@adversarial("medium")
def quoting_is_not_part_of_a_label(s: ChainScript) -> None:
    """A quoted label may be of the full length, and may hold quotation marks of its own."""
    s.accepted(sheet(small(s, (label_of(s.numbers["longest_label"]),)), small(s, WITH_QUOTES)))


@static()
def thousands_are_read(s: ChainScript) -> None:
    """An amount with a comma after its thousands is read whole."""
    s.accepted(sheet(small(s), ("Rent", s.random.between(THOUSAND, s.numbers["review_from"] - 1))))


@adversarial("medium")
def largest_amount_is_read(s: ChainScript) -> None:
    """99,999.99 counts in full towards the total."""
    s.accepted(sheet(small(s), ("Refit", 100 * THOUSAND - 1)), "total")


@static()
def large_line_is_held(s: ChainScript) -> None:
    """A line of exactly the amount for review is held, and one of a cent less is cleared."""
    least = s.numbers["review_from"]
    s.accepted(sheet(("Deposit", least), small(s), ("Rent", least - 1)))


@adversarial(
    "medium",
    advice='In `fieldsOf`, take off only the outer quotation marks and turn each `""` into `"`. '
    "Removing them all "
    "does no visible harm until a line is held and its label is reported.",
)
def held_label_is_reported_as_written(s: ChainScript) -> None:
    """The label of a held line keeps its own quotation marks."""
    s.accepted(sheet(small(s), large(s, WITH_QUOTES)))


@static()
def neighbouring_lines_are_both_held(s: ChainScript) -> None:
    """Two large lines in a row are both held."""
    s.accepted(sheet(large(s), large(s, WITH_COMMAS), small(s)))


@adversarial("high")
def every_line_may_be_held(s: ChainScript) -> None:
    """Of a {{ row }} with large lines only, nothing is cleared."""
    s.accepted(sheet(*(large(s) for _ in range(s.random.between(4, 7)))))
