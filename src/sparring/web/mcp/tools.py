"""The tools. Their docstrings are what the agent reads."""

import json
import shlex
from collections.abc import Awaitable, Callable
from functools import wraps
from importlib.metadata import version
from pathlib import Path as FilePath
from typing import Annotated, Any, ParamSpec, TypeVar

from anyio import to_thread
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from sparring.arena import Ran, Reply
from sparring.drills.live import COMMAND
from sparring.errors import SparringError
from sparring.web.contestant import (
    Command,
    Contestant,
    Minutes,
    Name,
    NewMatch,
    Path,
    Seed,
    Shell,
    Text,
    Tier,
    Timeout,
    Variables,
)
from sparring.web.errors import explain
from sparring.web.library import template_cards
from sparring.web.readers import ANONYMOUS, LOCAL
from sparring.web.site import Site
from sparring.web.views import MatchView

P = ParamSpec("P")
T = TypeVar("T")

# Editors commonly give up on a tool after a minute.
_WAIT_SECONDS = 45
_LONGEST_CALL = 50_000

MatchId = Annotated[str, Field(max_length=40, description="The `id` that start_match gave.")]
AgentName = Annotated[
    Name | None, Field(description="The name to file the match under, such as your model's.")
]


def instructions() -> str:
    return FilePath(__file__).with_name("instructions.md").read_text("utf-8")


def tool_server(site: Site) -> MCPServer:
    server = MCPServer(
        "sparring",
        instructions=instructions(),
        version=version("sparring"),
        log_level=None,
        subscriptions=False,
    )
    tools = _Tools(site)
    reading = (tools.list_templates, tools.get_match, tools.list_files, tools.read_file)
    acting = (tools.start_match, tools.write_file, tools.run_command, tools.submit, tools.finish_match)
    tool: Any
    for tool in (*reading, *acting, tools.call_drill_tool):
        server.add_tool(
            _explained(tool, public=site.public),
            annotations=ToolAnnotations(read_only_hint=tool in reading, open_world_hint=False),
            structured_output=tool.__annotations__["return"] is not str,
        )
    return server


def _explained(tool: Callable[P, Awaitable[T]], *, public: bool) -> Callable[P, Awaitable[T]]:
    @wraps(tool)
    async def call(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return await tool(*args, **kwargs)
        except SparringError as error:
            raise ToolError(explain(error, public=public).message) from error

    return call


class _Tools:
    def __init__(self, site: Site) -> None:
        self._site = site

    async def list_templates(self, drills: bool = False) -> dict[str, Any]:
        """List the kinds of challenge that can be played, with their tiers (0 easiest, 4 hardest).

        With `drills`, list the live drills instead: one-minute jobs that test how you use tools.
        """
        cards = await to_thread.run_sync(template_cards, ANONYMOUS, drills)
        return {"templates": [card.model_dump(exclude={"variables", "failure_modes"}) for card in cards]}

    async def start_match(
        self,
        context: Context,
        template: Name,
        agent: AgentName = None,
        tier: Tier | None = None,
        seed: Seed | None = None,
        variables: Variables | None = None,
        minutes: Minutes | None = None,
    ) -> dict[str, Any]:
        """Start a match, and get its id and briefing. While its status is "preparing", call get_match.

        Giving a seed, variables or minutes makes it practice, which is not rated.
        """
        new = NewMatch(
            template=template, agent=agent, tier=tier, seed=seed, variables=variables or {}, minutes=minutes
        )
        return _shown(await self._as(context).start(new, _WAIT_SECONDS))

    async def get_match(self, context: Context, match_id: MatchId) -> dict[str, Any]:
        """Get a live match's briefing and the time and submissions left, or an ended match's breakdown."""
        return _shown(await self._as(context).match(match_id, _WAIT_SECONDS))

    async def list_files(self, context: Context, match_id: MatchId) -> str:
        """List the files in the match's workspace, without installed dependencies."""
        return "\n".join(file.path for file in await self._as(context).files(match_id))

    async def read_file(self, context: Context, match_id: MatchId, path: Path) -> str:
        """Read a text file in the match's workspace."""
        return await self._as(context).read(match_id, path)

    async def write_file(self, context: Context, match_id: MatchId, path: Path, content: Text) -> str:
        """Create or replace a whole text file in the match's workspace."""
        await self._as(context).write(match_id, path, content)
        return f"Wrote {path}."

    async def run_command(
        self, context: Context, match_id: MatchId, command: Shell, stdin: Text = "", timeout: Timeout = 120
    ) -> Ran:
        """Run a shell command, such as `npm test`, in the match's sandbox. It has no network."""
        return await self._as(context).run(match_id, Command(command=command, stdin=stdin, timeout=timeout))

    async def call_drill_tool(
        self, context: Context, match_id: MatchId, tool: Name, arguments: dict[str, Any] | None = None
    ) -> str:
        """In a live drill, call one of the tools that its briefing lists, and get the reply."""
        line = shlex.join([COMMAND, tool, json.dumps(arguments or {})])
        if len(line) > _LONGEST_CALL:
            raise ToolError("Those arguments are too long.")
        ran = await self._as(context).run(match_id, Command(command=line))
        if ran.exit_code not in (0, 1):
            raise ToolError("This match is not a live drill." if ran.exit_code == 127 else ran.output.strip())
        return ran.output.strip()

    async def submit(self, context: Context, match_id: MatchId) -> Reply:
        """Grade the workspace as it stands, spending one submission. The last one counts."""
        return await self._as(context).submit(match_id)

    async def finish_match(self, context: Context, match_id: MatchId) -> dict[str, Any]:
        """End the match, and get its score and breakdown. Submit first: this cannot be undone."""
        return _shown(await self._as(context).finish(match_id))

    def _as(self, context: Context) -> Contestant:
        if not self._site.public:
            return Contestant(self._site, LOCAL)
        request: Any = context.request_context.request
        return Contestant(self._site, request.state.reader)


def _shown(view: MatchView) -> dict[str, Any]:
    """Without what would only fill the agent's context: nulls, and the summary that the breakdown repeats."""
    return view.model_dump(mode="json", exclude_none=True, exclude={"summary"} if view.breakdown else None)
