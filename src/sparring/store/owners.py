"""Which account each agent's name belongs to. Names differ by more than their case."""

import sqlalchemy as sa

from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.hosted import UNFINISHED
from sparring.store.hosted_tables import hosted
from sparring.store.tables import agents, listed, matches, suite_agents
from sparring.text import inert


def owner(store: Store, name: str) -> str | None:
    """None for the operator's names and for those that nobody has."""
    with transaction(store.engine) as connection:
        found = registration(connection, name)
    return found[1] if found and found[0] == name else None


def names_of(store: Store, account: str) -> list[str]:
    with transaction(store.engine) as connection:
        return sorted(connection.scalars(sa.select(agents.c.name).filter_by(account=account)))


def registration(connection: sa.Connection, name: str) -> tuple[str, str] | None:
    """The name as it was registered, and its account."""
    row = connection.execute(agents.select().filter_by(folded=inert(name).lower())).first()
    return (row.name, row.account) if row else None


def used_by_operator(connection: sa.Connection, name: str) -> bool:
    played = sa.select(matches.c.agent).where(matches.c.account.is_(None), listed)
    starting = sa.select(hosted.c.agent).where(
        UNFINISHED, hosted.c.account.is_(None), hosted.c.standing != "unlisted"
    )
    names = connection.scalars(sa.union(played, starting, sa.select(suite_agents.c.agent)))
    return name.lower() in {known.lower() for known in names}


def count(connection: sa.Connection, account: str) -> int:
    query = sa.select(sa.func.count()).select_from(agents).filter_by(account=account)
    return connection.execute(query).scalar_one()


def add(connection: sa.Connection, account: str, name: str) -> None:
    connection.execute(agents.insert().values(folded=name.lower(), name=name, account=account))
