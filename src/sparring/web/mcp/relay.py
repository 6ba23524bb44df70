"""MCP over stdio for a server elsewhere, for the editors that can only start a program."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

import httpx2
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

# The longest command, and then the longest grading.
_PATIENCE = httpx2.Timeout(30, read=3600)


async def relay(url: str, headers: dict[str, str]) -> None:
    @asynccontextmanager
    async def connected() -> AsyncIterator[Client]:
        """Anew for each call, so that a server that restarts costs one call at most."""
        async with (
            httpx2.AsyncClient(headers=headers, timeout=_PATIENCE, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http), validate_tool_results=False) as client,
        ):
            yield client

    async with connected() as client:
        tools, instructions = (await client.list_tools()).tools, client.instructions

    async def list_tools(context: Any, params: types.PaginatedRequestParams | None) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            async with connected() as client:
                return await client.call_tool(params.name, params.arguments)
        except Exception as error:
            told = types.TextContent(type="text", text=f"The call to {url} failed: {_cause(error)}")
            return types.CallToolResult(content=[told], is_error=True)

    server: Server[Any] = Server(
        "sparring",
        version=version("sparring"),
        instructions=instructions,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def _cause(error: BaseException) -> BaseException:
    return _cause(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
