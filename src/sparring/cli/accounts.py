"""`spar accounts`: what the operator of a public server does from its machine."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from sparring.cli.output import Json, err, out, print_json

if TYPE_CHECKING:
    from sparring.web.accounts import Accounts

app = typer.Typer(
    help="Manage the accounts of `spar serve --public`.", no_args_is_help=True, rich_markup_mode=None
)

Name = Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")]


@app.command("list")
def list_accounts(as_json: Json = False) -> None:
    """List the accounts."""
    with _accounts() as accounts:
        found = accounts.tables.all()
    if as_json:
        print_json([{"name": account.name, "operator": account.operator} for account in found])
        return
    for account in found:
        out.print(account.name + " (operator)" * account.operator)
    if not found:
        out.print("No accounts yet. Try: spar accounts add NAME --operator")


@app.command()
def add(
    name: Name,
    operator: Annotated[
        bool, typer.Option("--operator", help="It owns the matches played from the command line.")
    ] = False,
) -> None:
    """Create an account. The password is asked for, or read from a pipe."""
    with _accounts() as accounts:
        account = accounts.create(name, _password(), operator=operator)
    out.print(f"Created the {'operator' if operator else 'account'} {account.name}.")


@app.command()
def reset_password(name: Name) -> None:
    """Set a new password. This ends the account's sessions and API tokens."""
    with _accounts() as accounts:
        account = accounts.named(name)
        accounts.set_password(account.name, _password())
        # Whoever took the account over may have left a token behind.
        for token in (tokens := accounts.tokens(account.name)):
            accounts.revoke_token(account.name, token.id)
    out.print(f"{account.name} has a new password, and is signed out. API tokens revoked: {len(tokens)}.")


@app.command()
def token(
    name: Name, label: Annotated[str, typer.Option(help="What the account's page calls it.")] = "command line"
) -> None:
    """Print a new API token for an account."""
    with _accounts() as accounts:
        print(accounts.issue_token(accounts.named(name).name, label)[1])
    err.print("Keep it now: only its hash is stored.")


@contextmanager
def _accounts() -> Iterator["Accounts"]:
    from sparring.store.db import Store
    from sparring.web.accounts import Accounts
    from sparring.web.rates import Rates

    with Store() as store:
        yield Accounts(store, Rates())


def _password() -> str:
    """Never an argument, which other users of the machine could read."""
    if sys.stdin.isatty():
        return str(typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    return sys.stdin.buffer.readline().decode("utf-8-sig", "replace").rstrip("\r\n")
