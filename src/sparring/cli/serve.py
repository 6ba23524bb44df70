"""`spar serve` and `spar mcp`."""

import socket
from typing import Annotated

import typer

from sparring.cli.options import Server
from sparring.cli.output import err
from sparring.errors import UsageError


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes a free one.")] = 8000,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Beyond loopback needs --public.")
    ] = "127.0.0.1",
    public: Annotated[
        bool, typer.Option("--public", help="Serve many owners, each with an account.")
    ] = False,
    no_sign_up: Annotated[
        bool, typer.Option("--no-sign-up", help="With --public: accounts come only from `spar accounts add`.")
    ] = False,
    slots: Annotated[
        int,
        typer.Option(min=0, max=1000, metavar="N", help="Matches hosted at once; 0 leaves them to workers."),
    ] = 16,
    live_matches: Annotated[
        int, typer.Option(min=1, metavar="N", help="Unfinished matches that one account may have.")
    ] = 3,
) -> None:
    """Serve the pages, the JSON API and MCP."""
    from sparring.web.shield import is_loopback

    if not (public or is_loopback(host)):
        raise UsageError(
            f"Whoever can reach {host!r} could read every match and run commands. "
            "Add --public, which asks them for an account."
        )
    if no_sign_up and not public:
        raise UsageError(
            "--no-sign-up needs --public. Without it the server has no accounts, and lets anyone in."
        )
    with listen(host, port) as listener:
        import uvicorn

        from sparring.arena import Settings
        from sparring.arena.logs import log_as_json
        from sparring.library import catalog
        from sparring.store.db import Store
        from sparring.web.app import create_app

        # A fault in the operator's own templates is told to the operator, and not to each visitor.
        catalog.playable()
        log_as_json()
        with Store() as store:
            settings = Settings(slots=slots, live_matches=live_matches, pool_all=public)
            app = create_app(store, public=public, sign_up=not no_sign_up, settings=settings)
            url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
            err.print(f"Sparring is at {url}  (API: /api/v1, MCP: /mcp)", soft_wrap=True)
            if public and not any(account.operator for account in app.state.site.accounts.tables.all()):
                err.print("It has no operator yet: spar accounts add NAME --operator", soft_wrap=True)
            config = uvicorn.Config(
                app,
                log_config=None,
                access_log=False,
                server_header=False,
                ws="none",
                lifespan="on",
                timeout_graceful_shutdown=3,
            )
            server = uvicorn.Server(config)
            server.run([listener])
    if not server.started:
        raise typer.Exit(3)


def mcp(server: Server = None) -> None:
    """Let the agent in an editor play. This speaks MCP on standard input and output."""
    import anyio

    if server:
        from sparring.cli.client import Client
        from sparring.web.mcp.relay import relay

        client = Client(server)
        # A wrong address or token is told in a sentence, before the editor waits for an answer.
        client.get("/me")
        anyio.run(relay, f"{client.url}/mcp", client.headers)
        return

    from sparring.arena import Settings
    from sparring.store.db import Store
    from sparring.web.mcp.tools import tool_server
    from sparring.web.rates import Rates
    from sparring.web.site import Site

    with Store() as store:
        # An editor keeps this process for days, so it prepares nothing that was not asked for.
        site = Site(store, public=False, rates=Rates(), settings=Settings(pool=0))
        with site.arena:
            tool_server(site).run("stdio")


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, UnicodeError, TypeError) as error:
        raise UsageError(
            f"Cannot listen on {host!r}, port {port}: {error}. Try another --port or --host."
        ) from error
    # asyncio does this only for sockets of its own making. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
