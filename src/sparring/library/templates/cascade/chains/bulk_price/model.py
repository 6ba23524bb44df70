from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.service import Numbers

MAX_DISCOUNT = 4_000_000_000


def draw_numbers(random: Stream) -> Numbers:
    return {
        "paid_from": random.choice((10, 20, 25, 50)),
        "list_price": random.between(400, 600) * 100,
        "low_bps": random.choice((275, 300, 325)),
        "middle_bps": random.choice((175, 200, 225)),
        "top_bps": random.choice((75, 100, 125)),
    }


def outcome(numbers: Numbers, fields: Json) -> Json:
    quantity = fields["quantity"]
    listed = {
        "unitPrice": numbers["list_price"] if quantity >= numbers["paid_from"] else 0,
        "discountPercent": 10 * (quantity >= 10_000) + 10 * (quantity >= 100_000),
    }
    terms = fields.get("contract", listed)
    gross = quantity * terms["unitPrice"]
    discount = min(gross * terms["discountPercent"] // 100, MAX_DISCOUNT)
    low, top = min(gross, 100_000_000), max(0, gross - 2_000_000_000)
    parts = {"low_bps": low, "middle_bps": gross - low - top, "top_bps": top}
    handling = sum(part * numbers[band] for band, part in parts.items()) // 10_000
    return {"gross": gross, "discount": discount, "handling": handling, "total": gross - discount + handling}
