"""Accounts and their credentials. Only the hashes of secrets arrive here."""

import time
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from sparring.store.db import Store, new_id
from sparring.store.engine import transaction
from sparring.store.tables import metadata


def _account() -> sa.Column[str]:
    return sa.Column("account", sa.String(32), sa.ForeignKey("accounts.name"), nullable=False, index=True)


accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("name", sa.String(32), primary_key=True),
    sa.Column("password_hash", sa.Text, nullable=False),
    sa.Column("operator", sa.Boolean, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

sessions = sa.Table(
    "account_sessions",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    _account(),
    sa.Column("expires_at", sa.Double, nullable=False),
)

tokens = sa.Table(
    "account_tokens",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    _account(),
    sa.Column("id", sa.String(16), nullable=False),
    sa.Column("label", sa.String(100), nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)


@dataclass(frozen=True)
class Account:
    name: str
    operator: bool


@dataclass(frozen=True)
class Token:
    id: str
    label: str
    created_at: float


_ACCOUNT = sa.select(accounts.c.name, accounts.c.operator)


class AccountTables:
    def __init__(self, store: Store) -> None:
        self._engine = store.engine

    def add(self, account: Account, password_hash: str) -> bool:
        """False if the name is taken."""
        row = vars(account) | {"password_hash": password_hash, "created_at": time.time()}
        try:
            with transaction(self._engine) as connection:
                connection.execute(accounts.insert().values(row))
        except IntegrityError:
            return False
        return True

    def all(self) -> list[Account]:
        return self._accounts(_ACCOUNT.order_by(accounts.c.name))

    def named(self, name: str) -> Account | None:
        return next(iter(self._accounts(_ACCOUNT.filter_by(name=name))), None)

    def password_hash(self, name: str) -> str | None:
        with transaction(self._engine) as connection:
            return connection.execute(sa.select(accounts.c.password_hash).filter_by(name=name)).scalar()

    def set_password(self, name: str, password_hash: str) -> None:
        """Whoever knew the old password is signed out."""
        with transaction(self._engine) as connection:
            connection.execute(accounts.update().filter_by(name=name).values(password_hash=password_hash))
            connection.execute(sessions.delete().filter_by(account=name))

    def add_session(self, account: str, hashed: str, expires_at: float) -> None:
        with transaction(self._engine) as connection:
            connection.execute(sessions.delete().where(sessions.c.expires_at < time.time()))
            connection.execute(sessions.insert().values(hash=hashed, account=account, expires_at=expires_at))

    def by_session(self, hashed: str) -> Account | None:
        query = _ACCOUNT.join(sessions).where(sessions.c.hash == hashed, sessions.c.expires_at > time.time())
        return next(iter(self._accounts(query)), None)

    def drop_session(self, hashed: str) -> None:
        self._delete(sessions, hash=hashed)

    def add_token(self, account: str, hashed: str, label: str) -> Token:
        token = Token(new_id(), label, time.time())
        with transaction(self._engine) as connection:
            connection.execute(tokens.insert().values(hash=hashed, account=account, **vars(token)))
        return token

    def by_token(self, hashed: str) -> Account | None:
        return next(iter(self._accounts(_ACCOUNT.join(tokens).where(tokens.c.hash == hashed))), None)

    def tokens(self, account: str) -> list[Token]:
        query = sa.select(tokens.c.id, tokens.c.label, tokens.c.created_at).filter_by(account=account)
        with transaction(self._engine) as connection:
            return [Token(*row) for row in connection.execute(query.order_by(tokens.c.created_at))]

    def drop_token(self, account: str, token_id: str) -> bool:
        return self._delete(tokens, account=account, id=token_id)

    def _accounts(self, query: sa.Executable) -> list[Account]:
        with transaction(self._engine) as connection:
            return [Account(*row) for row in connection.execute(query)]

    def _delete(self, table: sa.Table, **wanted: str) -> bool:
        with transaction(self._engine) as connection:
            return connection.execute(table.delete().filter_by(**wanted)).rowcount > 0
