"""Redis Streams in one database, read and written from outside the code that is being graded."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from sparring.grading.failure import Wrecked
from sparring.text import shorten

MAX_STREAM_BYTES = 5_000_000
_REPLY_SECONDS = 20
_BEFORE_ALL = "0-0"


class Broker:
    def __init__(self, client: Any) -> None:
        self._client = client

    def add(self, stream: str, entry: Mapping[str, str]) -> None:
        self._client.xadd(stream, entry)

    def end(self, stream: str) -> str:
        """The id after which anything new will come."""
        if not self._client.exists(stream):
            return _BEFORE_ALL
        self._require_small(stream)
        return str(self._client.xinfo_stream(stream)["last-generated-id"])

    def entries(self, stream: str, after: str) -> list[dict[str, str]]:
        self._require_small(stream)
        return [fields for _, fields in self._client.xrange(stream, f"({after}")]

    def backlog(self, stream: str, group: str) -> int | None:
        """The entries that the group has not read, or has not acknowledged. None if there is no group."""
        groups = self._client.xinfo_groups(stream) if self._client.exists(stream) else []
        for one in groups:
            if one["name"] == group:
                # Redis gives no lag for a stream from which entries have been deleted.
                unread = self.entries(stream, one["last-delivered-id"])
                return int(one["pending"]) + len(unread)
        return None

    def key_and_length(self, key: str, stream: str) -> tuple[bool, int]:
        """Whether the key exists, and how long the stream is, at one and the same moment."""
        exists, length = self._client.pipeline().exists(key).xlen(stream).execute()
        return bool(exists), length

    def _require_small(self, stream: str) -> None:
        if (self._client.memory_usage(stream, samples=0) or 0) > MAX_STREAM_BYTES:
            raise Wrecked(f"The stream {stream} grew to more than {MAX_STREAM_BYTES // 10**6} MB.")


@contextmanager
def broker_at(socket: Path, database: str) -> Iterator[Broker]:
    """The graded code shares the server and its keys, so a refusal or a silence is that code's failure."""
    try:
        with Redis(
            unix_socket_path=str(socket),
            db=int(database),
            protocol=2,
            decode_responses=True,
            encoding_errors="replace",
            socket_timeout=_REPLY_SECONDS,
            retry=Retry(NoBackoff(), 0),
        ) as client:
            yield Broker(client)
    except RedisError as error:
        raise Wrecked(f"The broker could no longer be used: {shorten(str(error), 200)}") from None
