"""The command line's side of `/api/v1`. `spar exec --server` pays for its imports."""

import json
import os
import secrets
from typing import Any

import urllib3
from urllib3.exceptions import HTTPError, LocationParseError

from sparring.errors import HostError, UsageError

TOKEN_VARIABLE = "SPARRING_TOKEN"

# Every method can be repeated, since what changes anything carries an idempotency key.
_RETRY = urllib3.Retry(
    4,
    redirect=False,
    allowed_methods=None,
    status_forcelist=(502, 503, 504),
    backoff_factor=0.25,
    raise_on_status=False,
    retry_after_max=30,
)
_TIMEOUT = urllib3.Timeout(connect=10, read=3600)


class Client:
    def __init__(self, url: str) -> None:
        self.url = url.strip().rstrip("/").removesuffix("/api/v1").removesuffix("/mcp")
        try:
            parts = urllib3.util.parse_url(self.url)
        except LocationParseError:
            parts = urllib3.util.Url()
        if parts.scheme not in ("http", "https") or not parts.host or parts.auth:
            raise UsageError("--server takes an address such as http://127.0.0.1:8000.")
        token = os.environ.get(TOKEN_VARIABLE, "").strip()
        if not (token.isascii() and token.isprintable()):
            raise UsageError(f"{TOKEN_VARIABLE} does not hold an API token.")
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._pool = urllib3.PoolManager(timeout=_TIMEOUT)

    def get(self, path: str) -> Any:
        return self._json(self._ask("GET", path, {}))

    def text(self, path: str) -> str:
        return self._ask("GET", path, {}).decode(errors="replace")

    def post(self, path: str, body: object = None) -> Any:
        headers = {"Idempotency-Key": secrets.token_hex(16), "Content-Type": "application/json"}
        return self._json(self._ask("POST", path, headers, None if body is None else json.dumps(body)))

    def _ask(self, method: str, path: str, headers: dict[str, str], body: str | None = None) -> bytes:
        try:
            response = self._pool.request(
                method, f"{self.url}/api/v1{path}", body=body, headers=self.headers | headers, retries=_RETRY
            )
        except HTTPError as error:
            cause = getattr(error, "reason", error)
            raise HostError(f"{self.url} does not answer: {cause.__cause__ or cause}") from error
        if response.status < 300:
            return response.data
        raise (HostError if response.status >= 500 else UsageError)(self._why(response))

    def _why(self, response: urllib3.BaseHTTPResponse) -> str:
        if response.status == 401:
            fault = "does not know this token" if self.headers else "needs an API token"
            return f"{self.url} {fault}. Make one at {self.url}/account, and set {TOKEN_VARIABLE} to it."
        if moved := response.get_redirect_location():
            return f"{self.url} redirects to {moved}. Give --server the address that it moved to."
        try:
            return f"{response.json()['detail']} ({self.url})"
        except (ValueError, KeyError, TypeError):
            return f"{self.url} answered {response.status} {response.reason}."

    def _json(self, data: bytes) -> Any:
        try:
            return json.loads(data)
        except ValueError as error:
            raise UsageError(f"{self.url} is not a Sparring server.") from error
