"""A log entry as each style of the service's logger writes it."""

import json
from collections.abc import Mapping

from sparring.library.templates.incident.model import Entry

_PRIORITY = {"error": 131, "warn": 132, "info": 134}


def log_line(entry: Entry, style: str, service: str) -> str:
    time, level, message = f"{entry.request.at:%Y-%m-%dT%H:%M:%S}", entry.level, entry.message
    if style == "json":
        return json.dumps(
            {"time": f"{time}Z", "level": level, "message": message} | entry.fields, separators=(",", ":")
        )
    if style == "logfmt":
        return " ".join(_pairs({"ts": f"{time}Z", "level": level, "msg": message} | entry.fields))
    if style == "syslog":
        return (
            f"<{_PRIORITY[level]}>1 {time}Z app-1 {service} - - - {message} {' '.join(_pairs(entry.fields))}"
        )
    return f"[{time.replace('T', ' ')}] {level.upper():5} {message} ({', '.join(_pairs(entry.fields))})"


def _pairs(fields: Mapping[str, object]) -> list[str]:
    return [
        f"{key}={json.dumps(value) if {' ', ','} & set(str(value)) else value}"
        for key, value in fields.items()
    ]
