"""The form of `operations.sql`, which both tiers share."""

import re
import textwrap
from collections.abc import Mapping

from sparring.library.templates.schema.wording import Operation


def with_contracts(operations: Mapping[str, Operation], types: Mapping[str, str], source: str) -> str:
    """Each operation's heading and contract, and under them its SQL, if `source` has that heading."""
    parts = re.split(r"^-- name: (\w+)\n", source, flags=re.MULTILINE)[1:]
    sql = {name: body.strip() + "\n" for name, body in zip(parts[::2], parts[1::2], strict=True)}
    return "\n".join(_contract(name, one, types) + sql.get(name, "") for name, one in operations.items())


def _contract(name: str, operation: Operation, types: Mapping[str, str]) -> str:
    takes = ", ".join(f":{one} {types[one]}" for one in operation.takes)
    returns = [f"Returns {', '.join(operation.returns)}"] if operation.returns else []
    texts = [f"name: {name}", operation.does, f"Takes {takes}", *returns]
    return "".join(f"-- {line}\n" for text in texts for line in textwrap.wrap(text, 100))
