"""Signing up and in, and the account's page. A refused form comes back with the reason."""

import re
from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse

from sparring.errors import UsageError
from sparring.store.accounts import Account
from sparring.web import sessions
from sparring.web.access import IN_PERSON, PUBLIC_SERVER, SIGN_UP_OPEN
from sparring.web.accounts import SHORTEST_PASSWORD
from sparring.web.pages.layout import render
from sparring.web.readers import CurrentReader, address, reader_of
from sparring.web.refusals import Refusal
from sparring.web.site import CurrentSite, site_of

Field = Annotated[str, Form()]
Next = Annotated[str, Query(alias="next")]

_ACCOUNT = "/account"
# A browser reads a second slash or a backslash as the start of a host, and skips tabs and line breaks.
_LOCAL_PATH = re.compile(r"/(?![/\\])[!-~]*")

router = APIRouter()


@router.get("/sign-up", dependencies=[SIGN_UP_OPEN])
def sign_up_page(request: Request, back: Next = "") -> Response:
    return _door(request, "sign-up", back)


@router.post("/sign-up", dependencies=[SIGN_UP_OPEN])
def sign_up(
    request: Request, site: CurrentSite, name: Field = "", password: Field = "", back: Next = ""
) -> Response:
    return _enter(
        request, "sign-up", back, name, lambda: site.accounts.sign_up(name, password, address(request))
    )


@router.get("/sign-in", dependencies=[PUBLIC_SERVER])
def sign_in_page(request: Request, back: Next = "") -> Response:
    return _door(request, "sign-in", back)


@router.post("/sign-in", dependencies=[PUBLIC_SERVER])
def sign_in(
    request: Request, site: CurrentSite, name: Field = "", password: Field = "", back: Next = ""
) -> Response:
    return _enter(
        request, "sign-in", back, name, lambda: site.accounts.sign_in(name, password, address(request))
    )


@router.post("/sign-out", dependencies=[PUBLIC_SERVER])
def sign_out(request: Request) -> Response:
    sessions.end(request)
    return RedirectResponse("/", 303)


@router.get(_ACCOUNT, dependencies=[IN_PERSON])
def account_page(request: Request) -> Response:
    return _account(request)


@router.post("/account/agents", dependencies=[IN_PERSON])
def add_agent(request: Request, site: CurrentSite, reader: CurrentReader, agent: Field = "") -> Response:
    try:
        site.arena.register(reader.name, agent.strip())
    except UsageError as error:
        return _account(request, "agents", error, typed=agent)
    return RedirectResponse(_ACCOUNT, 303)


@router.post("/account/tokens", dependencies=[IN_PERSON])
def add_token(request: Request, site: CurrentSite, reader: CurrentReader, label: Field = "") -> Response:
    try:
        _, secret = site.accounts.issue_token(reader.name, label)
    except UsageError as error:
        return _account(request, "tokens", error, typed=label)
    return _account(request, "tokens", secret=secret)


@router.post("/account/tokens/{token_id}/revoke", dependencies=[IN_PERSON])
def revoke_token(site: CurrentSite, reader: CurrentReader, token_id: str) -> Response:
    site.accounts.revoke_token(reader.name, token_id)
    return RedirectResponse(_ACCOUNT, 303)


@router.post("/account/password", dependencies=[IN_PERSON])
def change_password(
    request: Request, site: CurrentSite, reader: CurrentReader, current: Field = "", new: Field = ""
) -> Response:
    try:
        site.accounts.sign_in(reader.name, current, address(request))
        site.accounts.set_password(reader.name, new)
    except UsageError as error:
        return _account(request, "password", error)
    sessions.begin(request, reader.name)
    return _account(request, "password")


def _enter(request: Request, door: str, back: str, name: str, admit: Callable[[], Account]) -> Response:
    try:
        sessions.begin(request, admit().name)
    except UsageError as error:
        return _door(request, door, back, name, error)
    return RedirectResponse(back if _LOCAL_PATH.fullmatch(back) else _ACCOUNT, 303)


def _door(
    request: Request, door: str, back: str, name: str = "", error: UsageError | None = None
) -> Response:
    return _form(request, "door.html", error, door=door, back=back, name=name)


def _account(
    request: Request, form: str = "", error: UsageError | None = None, *, typed: str = "", secret: str = ""
) -> Response:
    """`form` names the one that was sent."""
    site, reader = site_of(request), reader_of(request)
    return _form(
        request,
        "account.html",
        error,
        form=form,
        typed=typed,
        secret=secret,
        agents=site.arena.agents(reader.name),
        tokens=site.accounts.tokens(reader.name),
        server=str(request.base_url).rstrip("/"),
    )


def _form(request: Request, template: str, error: UsageError | None, **context: object) -> Response:
    status = error.status if isinstance(error, Refusal) else 400 if error else 200
    problem = str(error or "")
    return render(
        request, template, status_code=status, problem=problem, shortest=SHORTEST_PASSWORD, **context
    )
