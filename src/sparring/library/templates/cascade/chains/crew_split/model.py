from fractions import Fraction

from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.service import Numbers


def draw_numbers(random: Stream) -> Numbers:
    return {"lead": random.between(3, 5), "cap": random.between(2, 4)}


def uncapped(numbers: Numbers, fields: Json) -> list[int]:
    grades: dict[str, Fraction | int] = {"lead": numbers["lead"], "member": 2, "trainee": Fraction(1, 2)}
    weights = [grades.get(share, share) for share in fields["shares"]]
    return [fields["amount"] * weight // sum(weights) for weight in weights]


def outcome(numbers: Numbers, fields: Json) -> Json:
    amount, cap = fields["amount"], fields["amount"] * numbers["cap"] // 100
    pairs = zip(fields["shares"], uncapped(numbers, fields), strict=True)
    _, *others = (min(part, cap) if share == "trainee" else part for share, part in pairs)
    parts = [amount - sum(others), *others]
    return {"parts": parts, "smallest": min(parts)}
