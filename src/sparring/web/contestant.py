"""What a reader can do in a match. The JSON API and the MCP tools are two faces of this."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from anyio import to_thread
from pydantic import ConfigDict, Field

from sparring.arena import FileInfo, Ran, Reply
from sparring.records import Record
from sparring.web import policy
from sparring.web.readers import Reader
from sparring.web.site import Site
from sparring.web.views import MatchView

T = TypeVar("T")

LARGEST_BODY = 4_000_000
"""Bytes, for a request that carries a file. JSON may spell one byte of it as six."""

# A length also makes pydantic refuse the lone surrogates that JSON allows.
Name = Annotated[str, Field(min_length=1, max_length=200)]
Path = Annotated[str, Field(min_length=1, max_length=1000, description="Relative to the workspace.")]
Text = Annotated[str, Field(max_length=500_000)]
Shell = Annotated[
    str, Field(min_length=1, max_length=100_000, description="A bash line, run in the workspace.")
]
Timeout = Annotated[float, Field(gt=0, le=600, description="The seconds after which the command is stopped.")]
Tier = Annotated[int, Field(ge=0, le=4)]
Seed = Annotated[int, Field(ge=0)]
Variables = Annotated[dict[Name, Name], Field(max_length=50)]
Minutes = Annotated[float, Field(gt=0, le=1440)]


class Body(Record):
    """What a request carries. FastAPI wants its schema at once."""

    model_config = ConfigDict(defer_build=False)


class NewMatch(Body):
    """Choosing `seed`, `variables` or `minutes` makes it practice, which is not rated."""

    template: Name = Field(examples=["haunted-service"])
    agent: Name | None = Field(None, description="Registered on first use. By default the account's name.")
    tier: Tier | None = None
    seed: Seed | None = None
    variables: Variables = {}
    minutes: Minutes | None = None


class Command(Body):
    command: Shell = Field(examples=["npm test"])
    stdin: Text = ""
    timeout: Timeout = 120


class Contestant:
    def __init__(self, site: Site, reader: Reader, key: str | None = None) -> None:
        self._site, self._reader, self._key = site, reader, key
        self._arena = site.arena

    async def start(self, new: NewMatch, wait: float) -> MatchView:
        def start() -> MatchView:
            account = self._reader.account
            if new.variables:
                policy.require_disclosed(self._reader, new.template)
            state = self._arena.start(
                account,
                new.agent or account or "by-hand",
                new.template,
                new.tier,
                seed=new.seed,
                settings=new.variables,
                minutes=new.minutes,
                key=self._key,
            )
            self._arena.state(state.id, wait=wait)
            return self._view(state.id)

        return await self._site.slowly(self._reader.account, start)

    async def match(self, match_id: str, wait: float) -> MatchView:
        """Only its owner waits for a match that is being prepared or scored."""
        view = await to_thread.run_sync(self._view, match_id)
        if not (wait and view.yours and view.status in ("preparing", "scoring")):
            return view
        await self._own(match_id, lambda: self._arena.state(match_id, wait=wait))
        return await to_thread.run_sync(self._view, match_id)

    async def files(self, match_id: str) -> tuple[FileInfo, ...]:
        return await self._own(match_id, lambda: self._arena.list_files(match_id))

    async def read(self, match_id: str, path: str) -> str:
        return await self._own(match_id, lambda: self._arena.read_file(match_id, path))

    async def write(self, match_id: str, path: str, text: str) -> None:
        await self._own(match_id, lambda: self._arena.write_file(match_id, path, text, key=self._key))

    async def delete(self, match_id: str, path: str) -> None:
        await self._own(match_id, lambda: self._arena.delete_file(match_id, path, key=self._key))

    async def run(self, match_id: str, asked: Command) -> Ran:
        return await self._own(
            match_id,
            lambda: self._arena.run(
                match_id, asked.command, timeout=asked.timeout, stdin=asked.stdin, key=self._key
            ),
        )

    async def submit(self, match_id: str) -> Reply:
        return await self._own(match_id, lambda: self._arena.submit(match_id, key=self._key))

    async def finish(self, match_id: str) -> MatchView:
        await self._own(match_id, lambda: self._arena.finish(match_id, key=self._key))
        return await to_thread.run_sync(self._view, match_id)

    def _view(self, match_id: str) -> MatchView:
        return policy.match_view(self._site, self._reader, match_id)

    async def _own(self, match_id: str, call: Callable[[], T]) -> T:
        def checked() -> T:
            policy.require_player(self._site, self._reader, match_id)
            return call()

        return await self._site.slowly(self._reader.account, checked)
