"""A request as one line of bash."""

import re
from shlex import quote

from sparring.grading.drivers.attack.probes import CONTENT_TYPE, Probe

# A long run is spelled as a loop, so that the line stays short and still sends every byte.
_SPECIAL = re.compile(r"(?P<run>(?P<unit>[ -~]{1,12}?)(?P=unit){19,})|(?P<bytes>[^ -~]+| {2,})")


def curl(probe: Probe) -> str:
    words = ["curl", "-X", probe.method, f'"$BASE_URL"{_word(probe.target)}']
    for name, value in probe.headers.items():
        words += ["-H", _word(f"{name}: {value}")]
    if probe.body is not None:
        if CONTENT_TYPE not in probe.headers:
            words += ["-H", f"{CONTENT_TYPE}:"]
        words += ["--data-raw", _word(probe.body)]
    return " ".join(words)


def _word(text: str) -> str:
    pieces, position = [], 0
    for found in _SPECIAL.finditer(text):
        pieces += [quote(text[position : found.start()]), _spelled(found)]
        position = found.end()
    pieces.append(quote(text[position:]))
    return "".join(piece for piece in pieces if piece != "''") or "''"


def _spelled(found: re.Match[str]) -> str:
    if unit := found["unit"]:
        shape = quote("%.0s" + unit.replace("\\", "\\\\").replace("%", "%%"))
        return f'"$(printf {shape} $(seq {len(found["run"]) // len(unit)}))"'
    return "$'" + "".join(f"\\x{byte:02x}" for byte in found[0].encode(errors="surrogateescape")) + "'"
