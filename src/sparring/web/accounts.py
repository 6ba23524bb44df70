"""The rules for accounts, passwords, sessions and API tokens."""

import re
import secrets
import threading
import time

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from sparring.errors import UsageError
from sparring.store.accounts import Account, AccountTables, Token
from sparring.store.blobs import digest
from sparring.store.db import Store
from sparring.text import inert
from sparring.web.rates import Limiter, Rates
from sparring.web.refusals import Conflict, NotFound

SHORTEST_PASSWORD = 10
LONGEST_PASSWORD = 1024
SESSION_SECONDS = 14 * 24 * 3600
MOST_TOKENS = 20

_ACCOUNT_NAME = re.compile(r"[a-z0-9][a-z0-9-]{1,31}")


class Accounts:
    def __init__(self, store: Store, rates: Rates) -> None:
        self.tables = AccountTables(store)
        self._hasher = PasswordHasher()
        # Each hash takes 64 MB.
        self._hashing = threading.Semaphore(2)
        self._sign_ins = Limiter("wrong passwords", rates.sign_in)
        self._sign_ups = Limiter("sign-ups from this address", rates.sign_up)

    def create(self, name: str, password: str, *, operator: bool = False) -> Account:
        account = Account(_account_name(name), operator)
        if not _ACCOUNT_NAME.fullmatch(account.name):
            raise UsageError(
                "An account's name is 2 to 32 letters, digits and hyphens, with no hyphen first."
            )
        if self.tables.named(account.name) or not self.tables.add(account, self._hash(password)):
            raise Conflict(f"The name {account.name} is taken.")
        return account

    def sign_up(self, name: str, password: str, address: str) -> Account:
        self._sign_ups.spend(address)
        try:
            return self.create(name, password)
        except UsageError:
            self._sign_ups.refund(address)
            raise

    def sign_in(self, name: str, password: str, address: str) -> Account:
        """An attempt is paid for before it is checked, so that a burst of guesses gains nothing."""
        name = _account_name(name)
        keys = (f"address {address}", f"account {name}")
        for key in keys:
            self._sign_ins.spend(key)
        account, known = self.tables.named(name), self.tables.password_hash(name)
        # Verifying is slow, and a reset meanwhile is meant to shut this password out.
        if not self._verify(known, password) or account is None or self.tables.password_hash(name) != known:
            raise UsageError("The name or the password is wrong.")
        for key in keys:
            self._sign_ins.refund(key)
        return account

    def set_password(self, name: str, password: str) -> None:
        self.tables.set_password(self.named(name).name, self._hash(password))

    def named(self, name: str) -> Account:
        if account := self.tables.named(_account_name(name)):
            return account
        raise NotFound(f"No account is named {name!r}.")

    def open_session(self, account: str) -> str:
        secret = secrets.token_urlsafe(32)
        self.tables.add_session(account, hashed(secret), time.time() + SESSION_SECONDS)
        return secret

    def issue_token(self, account: str, label: str) -> tuple[Token, str]:
        """The token and its secret, which cannot be had again."""
        label = label.strip()
        if not (label and label.isprintable() and len(label) <= 100):
            raise UsageError("A token's label is 1 to 100 printable characters.")
        if len(self.tokens(account)) >= MOST_TOKENS:
            raise Conflict(f"An account has at most {MOST_TOKENS} tokens. Revoke one first.")
        secret = f"spar_{secrets.token_urlsafe(32)}"
        return self.tables.add_token(account, hashed(secret), label), secret

    def tokens(self, account: str) -> list[Token]:
        return self.tables.tokens(account)

    def revoke_token(self, account: str, token_id: str) -> None:
        if not self.tables.drop_token(account, inert(token_id)):
            raise NotFound("You have no such token.")

    def _hash(self, password: str) -> str:
        if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
            raise UsageError(f"A password is {SHORTEST_PASSWORD} to {LONGEST_PASSWORD:,} characters long.")
        with self._hashing:
            return self._hasher.hash(_bytes(password))

    def _verify(self, password_hash: str | None, password: str) -> bool:
        with self._hashing:
            if password_hash is None:
                # An unknown name takes as long as a wrong password.
                self._hasher.hash(_bytes(password))
                return False
            try:
                return self._hasher.verify(password_hash, _bytes(password))
            except VerifyMismatchError:
                return False


def hashed(secret: str) -> str:
    """A fast hash will do for 256 random bits."""
    return digest(_bytes(secret))


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _account_name(name: str) -> str:
    return inert(name.strip().lower()[:100])
