"""The browser's cookie, and the CSRF token that is derived from it.

A visitor gets a cookie with the first form. Signing in replaces it with one that the store knows.
"""

import hmac
import secrets

from fastapi import Request, Response

from sparring.web.accounts import SESSION_SECONDS, hashed
from sparring.web.refusals import Forbidden
from sparring.web.site import site_of

COOKIE = "sparring_session"
CSRF_FIELD = "csrf_token"
CSRF_HEADER = "X-CSRF-Token"


def secret_of(request: Request) -> str | None:
    return getattr(request.state, "new_cookie", None) or request.cookies.get(_cookie_name(request))


def begin(request: Request, account: str) -> None:
    """Sign the browser in. The cookie goes out with whatever response follows."""
    end(request)
    request.state.new_cookie = site_of(request).accounts.open_session(account)


def end(request: Request) -> None:
    if secret := secret_of(request):
        site_of(request).accounts.tables.drop_session(hashed(secret))
    request.state.new_cookie = secrets.token_urlsafe(32)


def csrf_token(request: Request) -> str:
    if not (secret := secret_of(request)):
        secret = request.state.new_cookie = secrets.token_urlsafe(32)
    return token_for(secret)


def token_for(secret: str) -> str:
    return hashed(f"csrf {secret}")


async def check_csrf(request: Request) -> None:
    given = request.headers.get(CSRF_HEADER) or (await request.form()).get(CSRF_FIELD)
    secret = request.cookies.get(_cookie_name(request))
    if not (secret and isinstance(given, str) and given.isascii()) or not hmac.compare_digest(
        given, token_for(secret)
    ):
        raise Forbidden("This form is out of date, or came from another site. Reload the page and try again.")


def cookie_header(request: Request) -> str | None:
    if not (secret := getattr(request.state, "new_cookie", None)):
        return None
    carrier = Response()
    name, secure = _cookie_name(request), request.scope["scheme"] == "https"
    carrier.set_cookie(name, secret, max_age=SESSION_SECONDS, secure=secure, httponly=True, samesite="lax")
    return carrier.headers["set-cookie"]


def _cookie_name(request: Request) -> str:
    """With the prefix, a browser lets neither a sibling domain nor a plain HTTP response plant a session."""
    return f"__Host-{COOKIE}" if request.scope["scheme"] == "https" else COOKIE
