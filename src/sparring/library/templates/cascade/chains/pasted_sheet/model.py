import csv
from decimal import Decimal

from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.service import Numbers


def draw_numbers(random: Stream) -> Numbers:
    return {"review_from": random.between(4, 12) * 50_000, "longest_label": random.choice((40, 48, 60))}


def outcome(numbers: Numbers, fields: Json) -> Json:
    items = [
        (label, int(Decimal(text.replace(",", "")) * 100)) for label, text in csv.reader(fields["lines"])
    ]
    held = [(label, cents) for label, cents in items if cents >= numbers["review_from"]]
    total = sum(cents for _, cents in items)
    return {
        "total": total,
        "cleared": total - sum(cents for _, cents in held),
        "held": len(held),
        "reviewFirst": max(held, key=lambda item: item[1])[0] if held else None,
    }
