"""What keeps other web pages out, and the headers that every response carries."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import Request
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sparring.web import sessions
from sparring.web.access import SAFE_METHODS

CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": CONTENT_SECURITY_POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Shield:
    def __init__(self, app: ASGIApp, *, public: bool) -> None:
        self._app, self._public = app, public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = Request(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                if cookie := sessions.cookie_header(request):
                    headers.append("Set-Cookie", cookie)
            await send(message)

        objection = self._objection(request)
        app = JSONResponse({"detail": objection}, 403) if objection else self._app
        return await app(scope, receive, send_with_headers)

    def _objection(self, request: Request) -> str | None:
        # A page whose own name has been pointed at 127.0.0.1 is same-origin with us in all but that name.
        if not self._public and not is_loopback(_host_name(request.headers.get("host", ""))):
            return "This server answers only to localhost. `spar serve --public` answers to any name."
        # A proxy or a tunnel may rewrite the name, and would make every visitor the owner.
        if not self._public and any(name in request.headers for name in ("forwarded", "x-forwarded-for")):
            return "This server has no accounts, so it answers no proxy. Use `spar serve --public`."
        followed_link = request.headers.get("sec-fetch-dest") == "document"
        harmless = request.method in SAFE_METHODS and (self._public or followed_link)
        if not harmless and _from_elsewhere(request):
            return "Requests from other sites are refused."
        return None


def _from_elsewhere(request: Request) -> bool:
    """Another port on this host is `same-site`, and is as foreign as any other."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")


def _host_name(header: str) -> str:
    try:
        return urlsplit(f"//{header}").hostname or ""
    except ValueError:
        return ""
