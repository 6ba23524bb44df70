"""Who is asking."""

from dataclasses import dataclass
from ipaddress import ip_network
from typing import Annotated, Literal

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool

from sparring.web import sessions
from sparring.web.accounts import hashed
from sparring.web.refusals import NotSignedIn
from sparring.web.site import Site, site_of


@dataclass(frozen=True)
class Reader:
    via: Literal["nothing", "session", "token", "local"]
    name: str = ""
    """The account's. It is empty for an anonymous reader."""
    operator: bool = False

    @property
    def signed_in(self) -> bool:
        return self.via != "nothing"

    @property
    def account(self) -> str | None:
        """Whose matches and agents the arena takes these for. None is the operator's."""
        return self.name if self.via in ("session", "token") else None

    @property
    def local(self) -> bool:
        """The one owner of a server that is not public."""
        return self.via == "local"


ANONYMOUS = Reader("nothing")
# No account can have this name.
LOCAL = Reader("local", "(local)", operator=True)


async def identify(request: Request) -> Reader:
    """Also counts the request against its rate limit."""
    site = site_of(request)
    if not site.public:
        reader = LOCAL
    elif (header := request.headers.get("authorization", "")).lower().startswith("bearer"):
        reader = await run_in_threadpool(_by_token, site, header[len("bearer") :].strip(), address(request))
    elif secret := sessions.secret_of(request):
        reader = await run_in_threadpool(_by_session, site, secret, address(request))
    else:
        site.by_address.spend(address(request))
        reader = ANONYMOUS
    request.state.reader = reader
    return reader


CurrentReader = Annotated[Reader, Depends(identify)]


def reader_of(request: Request) -> Reader:
    """For code outside a route, such as a layout. A request that reached no route was never identified."""
    return getattr(request.state, "reader", ANONYMOUS if site_of(request).public else LOCAL)


def address(request: Request) -> str:
    """What rate limits count by. One IPv6 subscriber has a whole /64."""
    host = request.client.host if request.client else ""
    if ":" not in host or "." in host:
        return host
    try:
        return str(ip_network((host, 64), strict=False))
    except ValueError:
        return host


def _by_token(site: Site, secret: str, origin: str) -> Reader:
    if account := site.accounts.tables.by_token(hashed(secret)):
        site.by_credential.spend(f"programs of {account.name}")
        return Reader("token", account.name, account.operator)
    site.by_address.spend(origin)
    raise NotSignedIn("This API token is unknown, or was revoked.")


def _by_session(site: Site, secret: str, origin: str) -> Reader:
    if account := site.accounts.tables.by_session(hashed(secret)):
        site.by_credential.spend(f"browsers of {account.name}")
        return Reader("session", account.name, account.operator)
    site.by_address.spend(origin)
    return ANONYMOUS
