"""Writes a system out as the design document that its authors would have written."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from sparring.challenge.seeds import Stream
from sparring.library.kit.content import render
from sparring.library.templates.architecture_review.model import System

_PROTOCOLS = (
    ("clients", "gateway", "HTTPS", "HTTP"),
    ("clients", "assets", "HTTPS", "HTTP"),
    ("gateway", "api", "HTTPS", "HTTP"),
    ("api", "auth", "HTTPS", "HTTP"),
    ("api", "flags", "HTTPS", "HTTP"),
    ("worker", "provider", "HTTPS", "HTTP"),
    ("worker", "search", "HTTPS", "HTTP"),
    ("provider", "callbacks", "HTTPS", "HTTP"),
    ("staff", "admin", "HTTPS", "HTTP"),
    ("exporter", "analytics", "SFTP", "FTP"),
)
_ALERTS = {
    "gateway": "A probe from outside fails for a minute",
    "api": "Over 1% of its requests fail",
    "auth": "It stops answering health checks",
    "flags": "It stops answering health checks",
    "cache": "Its memory is 90% full",
    "database": "The primary is unreachable, or its disk is 85% full",
    "queue": "It refuses jobs",
    "worker": "No job has been finished for two minutes",
    "callbacks": "No outcome has come for ten minutes",
    "search": "It stops answering health checks",
    "files": "Over 1% of writes fail",
    "exporter": "Two nights in a row were missed",
}


def personal_fields(random: Stream) -> dict[str, str]:
    """Named so that only the Data section shows them to be personal."""
    options = {"name": ("label", "display"), "contact": ("handle", "route"), "note": ("memo", "reference")}
    return {meaning: random.choice(names) for meaning, names in options.items()}


def write_design(
    system: System, values: Mapping[str, object], fields: Mapping[str, str], random: Stream
) -> str:
    customer, person = values["customer"], values["person"]
    columns = [
        ("number", "Its place in the sequence", False),
        ("account", f"The {customer}, which is always a company", False),
        (fields["name"], f"The {person}'s full name", True),
        (fields["contact"], f"The {person}'s phone number or email address", True),
        ("region", f"The {person}'s country", False),
        (fields["note"], f"Free text from the {customer}, often about the {person}", True),
        ("channel", f"Whether the {customer} used the API or the dashboard", False),
        ("status", "The outcome, and when it was reached", False),
    ]
    shared = values["shared"] if system.call("exporter", "analytics").personal else "channel"
    described = [one.id for one in system.components.values() if one.side in ("platform", "vendor")]
    own = {
        "fields": fields,
        "columns": columns,
        "exported": _listed(["account", *random.sample(["region", str(shared), "status"], 3)]),
        "erased": _listed([one.name for one in system.components.values() if one.erased]),
        "order": described,
        "arrows": system.arrows,
        "protocols": _PROTOCOLS,
        "alerts": _ALERTS,
    }
    text = render(Path(__file__).with_name("design.md.j2"), {**values, **own})
    return "".join(f"{_wrapped(line)}\n" for line in with_articles(text).splitlines())


def with_articles(text: str) -> str:
    """A domain's words are put into fixed sentences, where some need `an`."""
    return re.sub(r"\b([Aa]) (?=invoice|applicant|evidence)", r"\1n ", text)


def _listed(names: Sequence[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} and {last}" if others else last


def _wrapped(line: str) -> str:
    if line.startswith(("|", " ")):
        return line
    indent = " " * len(found[0]) if (found := re.match(r"\d+\. ", line)) else ""
    return textwrap.fill(line, 110, subsequent_indent=indent, break_on_hyphens=False)
