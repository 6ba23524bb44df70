"""Access rules. Every route names one in its `dependencies`, and one that names none is refused."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, params

from sparring.store.rows import StoredMatch
from sparring.web import policy, sessions
from sparring.web.errors import wants_json
from sparring.web.readers import CurrentReader
from sparring.web.refusals import Forbidden, NotFound, NotSignedIn
from sparring.web.site import CurrentSite

SAFE_METHODS = ("GET", "HEAD")

_NO_SIGN_UP = "Sign-up is closed. Ask the server's operator, who makes accounts with `spar accounts add`."


@dataclass(frozen=True)
class Rule(params.Depends):
    """Made from any dependency that raises a `Refusal` for those whom it keeps out."""


def rules_in(dependencies: Iterable[params.Depends]) -> list[Rule]:
    return [dependency for dependency in dependencies if isinstance(dependency, Rule)]


async def guard(request: Request, reader: CurrentReader) -> None:
    """Runs before every route."""
    if not rules_in(request.scope["route"].dependencies):
        raise Forbidden("This route has no access rule.")
    # A program needs no CSRF token, since no browser adds its credential for it.
    program = reader.via == "token" or (reader.via != "session" and wants_json(request))
    if request.method not in SAFE_METHODS and not program:
        await sessions.check_csrf(request)


async def _anyone() -> None:
    """What such a route shows of a match or an agent comes from `policy`."""


async def _signed_in(site: CurrentSite, reader: CurrentReader) -> None:
    if not reader.signed_in:
        how = "Sign in, or send an API token as `Authorization: Bearer TOKEN`."
        raise NotSignedIn(how if site.sign_up else f"{how} {_NO_SIGN_UP}")


async def _public_server(site: CurrentSite) -> None:
    if not site.public:
        raise NotFound("This server has one owner and no accounts. `spar serve --public` has them.")


async def _sign_up_open(site: CurrentSite) -> None:
    await _public_server(site)
    if not site.sign_up:
        raise Forbidden(_NO_SIGN_UP)


async def _in_person(site: CurrentSite, reader: CurrentReader) -> None:
    await _public_server(site)
    await _signed_in(site, reader)
    if reader.via != "session":
        raise Forbidden("An API token cannot manage its account. Sign in with the password.")


def _plays_match(site: CurrentSite, reader: CurrentReader, match_id: str) -> None:
    policy.require_player(site, reader, match_id)


def _own_ended_match(site: CurrentSite, reader: CurrentReader, match_id: str) -> StoredMatch:
    return policy.open_match(site, reader, match_id)


ANYONE = Rule(_anyone)
SIGNED_IN = Rule(_signed_in)
PUBLIC_SERVER = Rule(_public_server)
SIGN_UP_OPEN = Rule(_sign_up_open)
IN_PERSON = Rule(_in_person)
MATCH_PLAYER = Rule(_plays_match)
ENDED_MATCH_OWNER = Rule(_own_ended_match)

OpenedMatch = Annotated[StoredMatch, Depends(_own_ended_match)]
