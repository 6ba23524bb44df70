"""`spar start`, `exec`, `submit`, `finish` and `show`, against a server."""

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import quote

from sparring.cli.client import Client
from sparring.cli.opening import Opening
from sparring.cli.output import out, print_json, progress
from sparring.cli.stopping import exit_status
from sparring.errors import HostError, UsageError
from sparring.match.remote import Answer
from sparring.text import inert

View = dict[str, Any]
"""A match as the server shows it."""

_MOST_INPUT = 500_000
_TIMED_OUT = 124


class Hosted:
    def __init__(self, server: str) -> None:
        self._client = Client(server)

    def start(self, new: Mapping[str, object]) -> Opening:
        view = self._client.post("/matches?wait=2", new)
        if view["status"] == "preparing":
            progress(f"Match {view['id']}: the server is preparing the challenge")
        while view["status"] == "preparing":
            view = self._client.get(f"{_path(view['id'])}?wait=60")
        if view["status"] != "live":
            raise HostError(f"Match {view['id']} could not start. {view['detail'] or ''}".strip())
        left = view["seconds_left"]
        return Opening(
            id=view["id"],
            briefing=view["briefing"],
            minutes=round(left / 60, 1),
            submissions=view["submissions_left"],
            deadline=time.time() + left,
            place=self._client.url,
        )

    def run(self, match_id: str | None, command: str, timeout: float, stdin: Iterable[bytes]) -> Answer:
        asked = {"command": command, "timeout": timeout, "stdin": _text(stdin)}
        ran = self._client.post(f"{self._live(match_id)}/commands", asked)
        if ran["timed_out"]:
            remark = f"The command was stopped after {ran['seconds']:.0f} s. --timeout allows longer."
            return Answer(_TIMED_OUT, inert(ran["output"]), remark)
        remark = "The command was interrupted, and what it changed may be gone." if ran["interrupted"] else ""
        return Answer(ran["exit_code"], inert(ran["output"]), remark)

    def submit(self, match_id: str | None, *, as_json: bool) -> int:
        reply = self._client.post(f"{self._live(match_id)}/submissions")
        if as_json:
            print_json(reply)
        else:
            print(inert(reply["message"]))
        return 0 if reply["accepted"] else UsageError.exit_status

    def finish(self, match_id: str | None, *, as_json: bool) -> int:
        view = self._client.post(f"{self._live(match_id)}/finish")
        while view["status"] == "scoring":
            view = self._client.get(f"{_path(view['id'])}?wait=60")
        (print_json if as_json else self.print)(view)
        return exit_status(view["status"])

    def view(self, match_id: str) -> View:
        view: View = self._client.get(_path(match_id))
        return view

    def patch(self, match_id: str) -> str:
        return self._client.text(f"{_path(match_id)}/export?format=diff")

    def events(self, match_id: str) -> Iterator[object]:
        cursor = ""
        while cursor is not None:
            page = self._client.get(f"{_path(match_id)}/trace?limit=1000&cursor={quote(cursor)}")
            yield from page["items"]
            cursor = page["next"]

    def print(self, view: View) -> None:
        from sparring.breakdown.records import Breakdown, Summary
        from sparring.breakdown.terminal import render, render_summary

        # A newer server may say more than this client can show.
        if view["breakdown"]:
            out.print(render(Breakdown.model_validate(view["breakdown"], extra="ignore"), stored_here=False))
        elif view["summary"]:
            out.print(render_summary(Summary.model_validate(view["summary"], extra="ignore")))
            out.print("The rest of the breakdown is for the agent's owner.")
        else:
            out.print("Match {id} is {status}: {agent} on {template}, tier {tier}.".format(**view))
        if view["seconds_left"] is not None:
            out.print(
                f"Submissions left: {view['submissions_left']}. Minutes left: {view['seconds_left'] / 60:.1f}"
            )
        if view["detail"]:
            out.print(view["detail"], soft_wrap=True)
        out.print(self._client.url + _path(view["id"]), soft_wrap=True)

    def _live(self, match_id: str | None) -> str:
        if match_id:
            return _path(match_id)
        found = self._client.get("/me")["unfinished_matches"]
        if len(found) > 1:
            raise UsageError(f"Say which match: {', '.join(found)}.")
        if not found:
            raise UsageError(f"You have no live match on {self._client.url}. `spar start` begins one.")
        return _path(found[0])


def _path(match_id: str) -> str:
    if not ((tidy := match_id.strip().lower()).isascii() and tidy.isalnum()):
        raise UsageError(f"{match_id!r} is not the id of a match.")
    return f"/matches/{tidy}"


def _text(chunks: Iterable[bytes]) -> str:
    data = b""
    for chunk in chunks:
        if len(data := data + chunk) > _MOST_INPUT:
            raise UsageError(f"A server takes at most {_MOST_INPUT // 1000} kB of input for one command.")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise UsageError("A server takes only UTF-8 input. Send other bytes as base64.") from error
