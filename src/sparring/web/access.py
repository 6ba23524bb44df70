"""Access rules. Every route names one in its `dependencies`, and one that names none is refused."""

from collections.abc import Callable, Iterable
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


@dataclass(frozen=True)
class Rule(params.Depends):
    """Made from any dependency that raises a `Refusal` for those whom it keeps out."""


def rule(check: Callable[..., object]) -> Rule:
    return Rule(check)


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


async def _signed_in(reader: CurrentReader) -> None:
    if not reader.signed_in:
        raise NotSignedIn("Sign in, or send an API token as `Authorization: Bearer TOKEN`.")


async def _operator(reader: CurrentReader) -> None:
    await _signed_in(reader)
    if not reader.operator:
        raise Forbidden("This is for the server's operator.")


async def _public_server(site: CurrentSite) -> None:
    if not site.public:
        raise NotFound("This server has one owner and no accounts. `spar serve --public` has them.")


async def _in_person(site: CurrentSite, reader: CurrentReader) -> None:
    await _public_server(site)
    await _signed_in(reader)
    if reader.via != "session":
        raise Forbidden("An API token cannot manage its account. Sign in with the password.")


def _own_match(site: CurrentSite, reader: CurrentReader, match_id: str) -> None:
    policy.require_owner(reader, policy.find(site, match_id))


def _plays_match(site: CurrentSite, reader: CurrentReader, match_id: str) -> None:
    policy.require_player(site, reader, match_id)


def _own_ended_match(site: CurrentSite, reader: CurrentReader, match_id: str) -> StoredMatch:
    return policy.open_match(site, reader, match_id)


ANYONE = rule(_anyone)
SIGNED_IN = rule(_signed_in)
OPERATOR = rule(_operator)
PUBLIC_SERVER = rule(_public_server)
IN_PERSON = rule(_in_person)
MATCH_OWNER = rule(_own_match)
MATCH_PLAYER = rule(_plays_match)
ENDED_MATCH_OWNER = rule(_own_ended_match)

OpenedMatch = Annotated[StoredMatch, Depends(_own_ended_match)]
