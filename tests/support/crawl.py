"""Asks a running server for everything: each route that the app has, and each MCP tool."""

from itertools import product
from typing import Literal, get_args, get_origin

from fastapi.routing import iter_route_contexts

MCP_HEADERS = {"Accept": "application/json, text/event-stream"}


def requests_for(app, values):
    """(method, route, path, query), with each of `values` for the parameter of that name."""
    for route in iter_route_contexts(app.routes):
        names = list(route.param_convertors)
        queries = {field.alias: _choices(field, values) for field in _query_fields(route.dependant)}
        queries = {name: choices for name, choices in queries.items() if choices}
        asked = [{}, *({name: choice} for name, choices in queries.items() for choice in choices)]
        if len(queries) > 1:
            # Such as the two sides of a comparison.
            asked.append(
                {name: some[index % len(some)] for index, (name, some) in enumerate(queries.items())}
            )
        for filled in product(*(values.get(name, ["1"]) for name in names)):
            path = route.path_format.format(**dict(zip(names, filled, strict=True)))
            for method, query in product(sorted(route.methods), asked):
                yield method, route.path_format, path, query


def raw(client, method, path, **options):
    """The status, and every byte of the headers and the body. A live feed is read until it has caught up."""
    with client.stream(method, path, **options) as response:
        endless = response.headers.get("content-type", "").startswith("text/event-stream")
        data = b"".join(b"%s: %s\n" % header for header in response.headers.raw)
        for chunk in response.iter_bytes():
            data += chunk
            if endless and b"event: match" in data:
                break
    return response.status_code, data


def rpc(method, **params):
    return {"json": {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, "headers": MCP_HEADERS}


def tool_calls(client, values):
    """(tool, arguments) for every tool that the server lists to this client."""
    for tool in client.post("/mcp", **rpc("tools/list")).json()["result"]["tools"]:
        names = tool["inputSchema"].get("required", [])
        for filled in product(*(values.get(name, ["1"]) for name in names)):
            yield tool["name"], dict(zip(names, filled, strict=True))


def _query_fields(dependant):
    yield from dependant.query_params
    for inner in dependant.dependencies:
        yield from _query_fields(inner)


def _choices(field, values):
    annotation = field.field_info.annotation
    if literals := [one for one in (annotation, *get_args(annotation)) if get_origin(one) is Literal]:
        return list(get_args(literals[0]))
    return values.get(field.alias, [])
