from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.service import Numbers


def draw_numbers(random: Stream) -> Numbers:
    rates = {"small_rate": (9, 12), "large_rate": (5, 8), "excess_rate": (14, 19)}
    return {name: random.between(*ends) for name, ends in rates.items()}


def outcome(numbers: Numbers, fields: Json) -> Json:
    units = (fields["closing"] - fields["opening"]) % 100_000
    usual, rate = min(units, 20_000), numbers["small_rate" if units < 1000 else "large_rate"]
    return {
        "units": units,
        "excess": units - usual,
        "cost": usual * rate + (units - usual) * numbers["excess_rate"],
    }
