"""The server in tests.

app = create_app(store, public=True)
visitor(app)                              a client with no account; the owner, if the app is not public
member(app, "blue")                       signed in with a cookie; operator=True for an operator
program(app, "blue")                      the same account's API token
with serving(app) as url: ...             the app on a free port, with its lifespan
session_cookie(app, "blue", url)          for Playwright's context.add_cookies([...])

Browsers' clients send the CSRF header unasked. Every account's password is PASSWORD.
"""

import threading
from contextlib import contextmanager

import uvicorn
from argon2 import PasswordHasher
from fastapi.testclient import TestClient
from support.matches import wait_until

from sparring.cli.serve import listen
from sparring.store.accounts import Account
from sparring.web import sessions

PASSWORD = "correct horse battery"
CHEAP_HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)


def account(app, name, *, operator=False):
    app.state.site.accounts.tables.add(Account(name, operator), CHEAP_HASHER.hash(PASSWORD))
    return name


def client(app, **options):
    return TestClient(app, base_url="http://127.0.0.1", **options)


def visitor(app, secret="a-visitor"):
    browser = client(app, headers={sessions.CSRF_HEADER: sessions.token_for(secret)})
    browser.cookies.set(sessions.COOKIE, secret, domain="127.0.0.1")
    return browser


def member(app, name, *, operator=False):
    return visitor(app, app.state.site.accounts.open_session(account(app, name, operator=operator)))


def token(app, name, *, operator=False):
    return app.state.site.accounts.issue_token(account(app, name, operator=operator), "tests")[1]


def program(app, name, *, operator=False):
    return client(app, headers={"Authorization": f"Bearer {token(app, name, operator=operator)}"})


def agent(app, owner, name):
    app.state.site.arena.register(account(app, owner), name)
    return name


def session_cookie(app, name, url, *, operator=False):
    secret = app.state.site.accounts.open_session(account(app, name, operator=operator))
    return {"name": sessions.COOKIE, "value": secret, "url": url}


@contextmanager
def serving(app):
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=2))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            wait_until(lambda: server.started or not thread.is_alive(), 120)
            assert server.started
            yield url
        finally:
            server.should_exit = True
            thread.join(120)
