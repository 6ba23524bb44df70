from sparring.challenge.seeds import Stream
from sparring.library.kit.model import Json
from sparring.library.templates.cascade.service import Numbers


def draw_numbers(random: Stream) -> Numbers:
    return {"de_bps": random.choice((1600, 1900, 2100)), "ch_bps": random.choice((770, 810, 850))}


def outcome(numbers: Numbers, fields: Json) -> Json:
    net = fields["net"]
    bps, levy_bps, fixed, step = {
        "DE": (numbers["de_bps"], 20, 15, 1),
        "FR": (2000, 30, 10, 1),
        "CH": (numbers["ch_bps"], 10, 0, 5),
        "SE": (2500, 25, 0, 100),
    }.get(fields["country"].upper(), (0, 0, 0, 1))
    tax = (2 * (net * bps // 10_000) + step) // (2 * step) * step
    levy = net * levy_bps // 10_000 + fixed
    return {"tax": tax, "levy": levy, "total": net + tax + levy}
