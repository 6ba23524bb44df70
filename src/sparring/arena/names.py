"""An agent's name belongs to one account, or to the operator, for good."""

import re

from sparring.agents.lookup import NAMES
from sparring.arena.errors import NameTaken, QuotaExceeded
from sparring.errors import UsageError
from sparring.match.play import check_name
from sparring.match.supervisor import ByHand
from sparring.store import owners
from sparring.store.db import Store
from sparring.store.engine import exclusive

MOST_AGENTS = 20

# ASCII alone, so that no name can be made to look like another. House bots' and models' names hold : or /.
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,39}")
_RESERVED = {*NAMES, ByHand.name}


def register(store: Store, account: str | None, name: str) -> None:
    """Make the name the account's, unless it is somebody else's. The operator's need no registering."""
    if account is None:
        check_name(name)
    elif not _NAME.fullmatch(name):
        raise UsageError(
            "An agent's name is 1 to 40 letters, digits, dots, dashes and underscores, "
            "and starts with a letter or a digit."
        )
    with exclusive(store.engine, "agents") as connection:
        found = owners.registration(connection, name)
        if found == (name, account) or (found is None and account is None):
            return
        if found and found[1] == account:
            raise NameTaken(f"Your agent is spelled {found[0]}.")
        if found or account is None or name.lower() in _RESERVED or owners.used_by_operator(connection, name):
            raise NameTaken(f"The name {name} is taken. Choose another.")
        if owners.count(connection, account) >= MOST_AGENTS:
            raise QuotaExceeded(f"An account may have {MOST_AGENTS} agents.")
        owners.add(connection, account, name)
