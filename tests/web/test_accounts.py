"""Accounts, credentials and rate limits."""

import json
import time

import pytest
import sqlalchemy as sa
from argon2 import PasswordHasher
from support import web
from typer.testing import CliRunner

from sparring import paths
from sparring.cli.main import app as cli
from sparring.errors import UsageError
from sparring.store import accounts as tables
from sparring.store.db import Store
from sparring.web import accounts as rules
from sparring.web import sessions
from sparring.web.app import create_app
from sparring.web.rates import AtOnce, Limiter, Rate, Rates
from sparring.web.refusals import Conflict, NotFound, TooMany

HOUR = 3600
ME = "/api/v1/me"


@pytest.fixture(autouse=True)
def _cheap_hashes(monkeypatch):
    monkeypatch.setattr(rules, "PasswordHasher", lambda: web.CHEAP_HASHER)


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def app(store):
    rates = Rates(Rate(5, HOUR), address=Rate(3, HOUR), sign_in=Rate(2, HOUR), sign_up=Rate(1, HOUR))
    return create_app(store, public=True, rates=rates)


@pytest.fixture
def accounts(app):
    return app.state.site.accounts


def spar(*arguments, **options):
    return CliRunner().invoke(cli, arguments, catch_exceptions=False, **options)


def test_no_secret_is_stored(store, monkeypatch):
    monkeypatch.setattr(rules, "PasswordHasher", PasswordHasher)
    accounts = rules.Accounts(store, Rates())
    accounts.create("Blue-Team", web.PASSWORD)
    secrets = (
        web.PASSWORD,
        accounts.open_session("blue-team"),
        accounts.issue_token("blue-team", "label-7")[1],
    )

    stored = b"".join(file.read_bytes() for file in paths.home().glob("sparring.db*"))

    assert b"$argon2id$" in stored and b"label-7" in stored
    assert not [secret for secret in secrets if secret.encode() in stored]
    assert accounts.sign_in(" BLUE-team ", web.PASSWORD, "here").name == "blue-team"


@pytest.mark.parametrize(
    "name", ["", "b", "-blue", "blue team", "blü", "(local)", "b\0e", "b" * 33, "\ud800x"]
)
def test_a_name_is_plain(store, name):
    with pytest.raises(UsageError, match="2 to 32"):
        rules.Accounts(store, Rates()).create(name, web.PASSWORD)


def test_a_taken_name_and_a_short_password_are_refused_and_cost_no_sign_up(app, accounts):
    web.account(app, "blue")
    with pytest.raises(Conflict):
        accounts.sign_up("Blue", web.PASSWORD, "here")
    with pytest.raises(UsageError, match="10 to"):
        accounts.sign_up("red", "short", "here")

    assert not accounts.sign_up("red", web.PASSWORD, "here").operator
    with pytest.raises(TooMany):
        accounts.sign_up("green", web.PASSWORD, "here")


def test_wrong_passwords_are_limited_by_address_and_by_account(app, accounts):
    for name in ("blue", "red"):
        web.account(app, name)
    for _ in range(5):
        accounts.sign_in("blue", web.PASSWORD, "here")
    for _ in range(2):
        with pytest.raises(UsageError, match="name or the password"):
            accounts.sign_in("blue", "wrong", "here")

    for name, address in (("blue", "there"), ("red", "here")):
        with pytest.raises(TooMany):
            accounts.sign_in(name, web.PASSWORD, address)
    assert accounts.sign_in("red", web.PASSWORD, "elsewhere").name == "red"
    with pytest.raises(UsageError, match="name or the password"):
        accounts.sign_in("nobody", web.PASSWORD, "elsewhere")


def test_a_password_that_is_reset_while_it_is_verified_lets_nobody_in(app, accounts, monkeypatch):
    verify = accounts._verify

    def overtaken(*arguments):
        accounts.set_password("blue", "another long one")
        return verify(*arguments)

    monkeypatch.setattr(accounts, "_verify", overtaken)
    with pytest.raises(UsageError, match="name or the password"):
        accounts.sign_in(web.account(app, "blue"), web.PASSWORD, "here")


@pytest.mark.parametrize("sign_up", [True, False])
def test_with_sign_up_closed_accounts_come_from_the_operator(store, sign_up):
    app = create_app(store, public=True, sign_up=sign_up)
    visitor, red = web.visitor(app), {"name": "red", "password": web.PASSWORD}
    for path in ("/", "/sign-in", "/sign-up", "/matches", "/templates/haunted-service", "/template-health"):
        page = visitor.get(path).text
        assert ('href="/sign-up' in page, "spar accounts add" in page) == (sign_up, not sign_up), path
    assert ("spar accounts add" in visitor.get(ME).json()["detail"]) != sign_up

    assert visitor.post("/sign-up", data=red).status_code == (200 if sign_up else 403)
    assert bool(app.state.site.accounts.tables.named("red")) == sign_up

    spar("accounts", "add", "blue", input=f"{web.PASSWORD}\n")
    assert web.visitor(app).post("/sign-in", data=red | {"name": "blue"}).url.path == "/account"


def test_closing_sign_up_needs_public():
    with pytest.raises(UsageError, match="needs --public"):
        spar("serve", "--no-sign-up", "--port", "0")


def test_a_token_works_until_its_own_account_revokes_it(app, accounts):
    program = web.program(app, "blue")
    (token,) = accounts.tokens("blue")
    with pytest.raises(NotFound):
        accounts.revoke_token(web.account(app, "red"), token.id)
    assert program.get(ME).json()["account"] == "blue"

    accounts.revoke_token("blue", token.id)

    assert program.get(ME).status_code == 401
    assert program.get("/api/v1/matches").status_code == 401


def test_an_account_has_only_so_many_tokens(app, accounts):
    for _ in range(rules.MOST_TOKENS):
        accounts.issue_token(web.account(app, "blue"), "one")
    with pytest.raises(Conflict):
        accounts.issue_token("blue", "more")


def test_a_session_expires(app, store):
    browser = web.member(app, "blue")
    assert browser.get(ME).status_code == 200
    with store.engine.begin() as connection:
        connection.execute(sa.update(tables.sessions).values(expires_at=time.time() - 1))

    assert browser.get(ME).status_code == 401


def test_over_https_only_this_host_can_set_the_cookie(app):
    secret = web.member(app, "blue").cookies[sessions.COOKIE]

    def me(cookie):
        return web.client(app).get(f"https://127.0.0.1{ME}", headers={"Cookie": f"{cookie}={secret}"})

    given = web.client(app).get("https://127.0.0.1/sign-in").headers["set-cookie"].split("; ")

    assert given[0].startswith(f"__Host-{sessions.COOKIE}=")
    assert {"HttpOnly", "Secure", "SameSite=lax", "Path=/"} <= set(given)
    assert (me(f"__Host-{sessions.COOKIE}").status_code, me(sessions.COOKIE).status_code) == (200, 401)


def test_each_account_and_each_address_has_its_own_rate(app):
    first, second, anonymous = web.program(app, "blue"), web.program(app, "red"), web.client(app)

    assert [first.get(ME).status_code for _ in range(6)] == [200] * 5 + [429]
    assert [anonymous.get("/health").status_code for _ in range(4)] == [200] * 3 + [429]
    assert 0 < int(first.get(ME).headers["retry-after"]) <= HOUR / 5
    assert web.program(app, "blue").get(ME).status_code == 429
    assert second.get(ME).status_code == web.member(app, "blue").get(ME).status_code == 200
    assert web.client(app, client=("127.0.0.2", 1)).get("/health").status_code == 200


def test_a_rate_refills_evenly_and_never_beyond_its_count():
    now = 0.0
    limiter = Limiter("tries", Rate(3, 30), lambda: now)

    def allowed():
        for count in range(10):
            try:
                limiter.spend("key")
            except TooMany:
                return count
        return None

    assert allowed() == 3
    now = 10
    assert allowed() == 1
    now = 1000
    assert allowed() == 3


def test_what_is_held_at_once_is_given_back():
    calls = AtOnce("calls", 1)
    with calls.one_of("blue"), calls.one_of("red"), calls.one_of(None), calls.one_of(None):  # noqa: SIM117
        with pytest.raises(TooMany), calls.one_of("blue"):
            pass
    with calls.one_of("blue"):
        pass


def test_the_operator_makes_accounts_and_resets_passwords(app, accounts):
    spar("accounts", "add", "chief", "--operator", input=f"{web.PASSWORD}\r\n")
    token = spar("accounts", "token", "chief").stdout.strip()
    program, browser = web.client(app, headers={"Authorization": f"Bearer {token}"}), web.member(app, "chief")
    assert json.loads(spar("accounts", "list", "--json").stdout) == [{"name": "chief", "operator": True}]
    assert accounts.sign_in("chief", web.PASSWORD, "here").operator
    assert program.get(ME).json()["operator"] and browser.get(ME).json()["operator"]

    spar("accounts", "reset-password", "chief", input="another long one\n")

    assert (program.get(ME).status_code, browser.get(ME).status_code) == (401, 401)
    assert accounts.sign_in("chief", "another long one", "here")
    with pytest.raises(UsageError, match="No account is named"):
        spar("accounts", "reset-password", "nobody", input="another long one\n")


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "arena.example"])
def test_serving_beyond_loopback_needs_public(host, monkeypatch):
    def listen(*_):
        raise UsageError("It would listen.")

    monkeypatch.setattr("sparring.cli.serve.listen", listen)

    with pytest.raises(UsageError, match="Add --public"):
        spar("serve", "--host", host)
    with pytest.raises(UsageError, match="would listen"):
        spar("serve", "--host", host, "--public")
