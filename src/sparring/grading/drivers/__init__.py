"""A driver runs one kind of check from outside the submitted code.

Each is a module with `run(script, stage)`, and is imported only when a check names it. It raises `Failure`,
or returns what it observed if that is worth showing. Its script's record is in `challenge.scripts`.
"""

import pkgutil
from functools import cache


@cache
def names() -> tuple[str, ...]:
    return tuple(module.name for module in pkgutil.iter_modules(__path__))
