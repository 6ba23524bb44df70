"""The provider's side: one request, tried again until a whole reply has come."""

import json
import random
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import urllib3

from sparring.agents.gateway import codec, failures
from sparring.agents.providers import Endpoint
from sparring.text import shorten
from sparring.trace.wire.formats import WIRES, read_reply, text_added
from sparring.trace.wire.parts import BrokenReplyError, Json, Reply

ATTEMPTS = 7
FIRST_WAIT = 0.5
LONGEST_WAIT = 120
"""A provider that asks for a longer pause is out, as far as a timed match goes."""

_TIMEOUT = urllib3.Timeout(connect=15, read=600)
_CONNECTIONS = 8
_PIECE = 2**16
_SHORTEST_SECRET = 8
"""A shorter key is a placeholder such as `EMPTY`, and blanking it out would damage ordinary text."""


@dataclass(frozen=True)
class Answer:
    status: int
    body: bytes
    streamed: bool = False
    reply: Reply | None = None
    """None where the request was turned down, and `complaint` then says why."""
    complaint: str = ""


@dataclass
class Pending:
    since: float
    failure: str = ""
    """The latest one, while the call is being tried again."""


class OutageError(Exception):
    """The provider cannot serve us, through no fault of the request."""

    def __init__(self, message: str, *, status: int | None = None, wait: float | None = None) -> None:
        super().__init__(message)
        self.status, self.wait = status, wait

    @property
    def lasting(self) -> bool:
        return self.wait is not None and self.wait > LONGEST_WAIT


class Upstream:
    """A reply is read to its end before anyone sees it, so a stream that breaks can be asked for again."""

    def __init__(self, endpoint: Endpoint, patience: float | None = None) -> None:
        """`patience` is how many seconds of silence to bear, where that is less than an agent would."""
        self._endpoint = endpoint
        self._timeout = urllib3.Timeout(connect=15, read=patience) if patience else _TIMEOUT
        self._client = _client(endpoint.url)
        self._url = endpoint.url + WIRES[endpoint.wire].ROUTE
        self._closed = threading.Event()
        self.pending: dict[int, Pending] = {}
        """The calls under way, by thread."""
        self.seconds_lost = 0.0

    def close(self) -> None:
        self._closed.set()
        self._client.clear()

    def send(self, request: Json, headers: Mapping[str, str] = {}, attempts: int = ATTEMPTS) -> Answer:
        body = codec.encode(request)
        call = self.pending[threading.get_ident()] = Pending(time.monotonic())
        try:
            for attempt in range(1, attempts + 1):
                began = time.monotonic()
                try:
                    return self._attempt(body, headers)
                except OutageError as failure:
                    call.failure = str(failure)
                    if failure.lasting:
                        raise
                    if attempt == attempts or self._closed.wait(_pause(attempt, failure.wait)):
                        break
                    self.seconds_lost += time.monotonic() - began
            raise OutageError(f"{call.failure} (tried {attempt} times)")
        finally:
            del self.pending[threading.get_ident()]

    def stream(self, request: Json) -> Iterator[str]:
        """A reply's text as it comes, for a person who is waiting. It is asked for only once."""
        key, held = self._endpoint.key, ""
        for piece in self._pieces(request):
            text = self._redacted(held + piece)
            # The key may be spread over several pieces, so what could be its start waits for the next.
            tail = range(max(0, len(text) - len(key)), len(text))
            cut = next((at for at in tail if key.startswith(text[at:])), len(text))
            held = text[cut:]
            yield text[:cut]
        yield held

    def _pieces(self, request: Json) -> Iterator[str]:
        wire, body, said = self._endpoint.wire, bytearray(), ""
        with self._connected(), self._post(codec.encode(request | {"stream": True}), {}) as response:
            if response.status != 200:
                raise OutageError(self._turned_down(response).complaint)
            streamed, line = "event-stream" in response.headers.get("content-type", ""), b""
            while piece := response.read1(_PIECE):
                body += piece
                *lines, line = (line + piece).split(b"\n")
                for text in filter(None, map(text_added, lines)):
                    said += text
                    yield text
        try:
            whole = read_reply(wire, bytes(body), streamed=streamed).text
        except BrokenReplyError as broken:
            raise OutageError(self._quoted(str(broken))) from None
        # Some servers send a reply in one piece, whatever was asked of them.
        if not said:
            yield whole

    def _attempt(self, body: bytes, headers: Mapping[str, str]) -> Answer:
        with self._connected():
            response = self._post(body, headers)
            return self._accepted(response) if response.status == 200 else self._turned_down(response)

    def _post(self, body: bytes, headers: Mapping[str, str]) -> urllib3.BaseHTTPResponse:
        to = self._endpoint
        version = {"anthropic-version": "2023-06-01"} if to.wire == "anthropic-messages" else {}
        sent = {**version, **headers, **to.credentials, "content-type": "application/json"}
        return self._client.urlopen(
            "POST",
            self._url,
            redirect=False,
            body=body,
            headers=sent,
            retries=False,
            timeout=self._timeout,
            preload_content=False,
        )

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except urllib3.exceptions.HTTPError as error:
            cause = self._quoted(str(error.__cause__ or error))
            raise OutageError(f"the connection to {self._endpoint.url} failed: {cause}") from None

    def _accepted(self, response: urllib3.BaseHTTPResponse) -> Answer:
        streamed = "event-stream" in response.headers.get("content-type", "")
        body = self._redacted(response.data.decode(errors="replace")).encode()
        try:
            reply = read_reply(self._endpoint.wire, body, streamed=streamed)
        except BrokenReplyError as broken:
            complaint, status = self._quoted(str(broken)), failures.status_meant(broken.error)
            if not failures.is_the_requests(status, {}):
                wait = failures.wait_asked(status, {}, json.dumps(broken.error))
                raise OutageError(complaint, status=status, wait=wait) from None
            return Answer(response.status, body, streamed, complaint=complaint)
        if (whole := repr(reply)) != self._redacted(whole):
            raise OutageError("the reply holds the key, spread over several pieces", wait=float("inf"))
        return Answer(response.status, body, streamed, reply)

    def _turned_down(self, response: urllib3.BaseHTTPResponse) -> Answer:
        status, text = response.status, response.data.decode(errors="replace")
        try:
            # Written out again, so that no escape sequence hides the key from redaction.
            parsed = json.loads(text)
            text, said = json.dumps(parsed), failures.message(parsed)
        except ValueError:
            said = text
        complaint = f"HTTP {status}: {self._quoted(said)}"
        if not failures.is_the_requests(status, response.headers):
            raise OutageError(
                complaint, status=status, wait=failures.wait_asked(status, response.headers, text)
            )
        return Answer(status, self._redacted(text).encode(), complaint=complaint)

    def _redacted(self, text: str) -> str:
        key = self._endpoint.key
        return text.replace(key, "[key]") if len(key) >= _SHORTEST_SECRET else text

    def _quoted(self, text: str) -> str:
        return shorten(" ".join(self._redacted(text).split()), 400).encode(errors="replace").decode()


def _client(url: str) -> urllib3.PoolManager:
    to = urllib3.util.parse_url(url)
    proxy = getproxies().get(to.scheme or "")
    if not proxy or to.host in {"localhost", "127.0.0.1", "[::1]"} or proxy_bypass(to.host or ""):
        return urllib3.PoolManager(maxsize=_CONNECTIONS)
    via = urllib3.util.parse_url(proxy if "://" in proxy else f"http://{proxy}")
    login = urllib3.make_headers(proxy_basic_auth=via.auth and unquote(via.auth))
    return urllib3.ProxyManager(via._replace(auth=None).url, proxy_headers=login, maxsize=_CONNECTIONS)


def _pause(attempt: int, asked: float | None) -> float:
    """Jitter keeps matches that run side by side from coming back at the same moment."""
    return FIRST_WAIT * 2.0 ** (attempt - 1) * random.uniform(1, 1.25) if asked is None else asked
