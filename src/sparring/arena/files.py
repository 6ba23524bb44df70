"""Lists, reads, writes and deletes a workspace's files through its sandbox, and traces each step."""

import base64
import re
import secrets
import time
from pathlib import Path

from pydantic import JsonValue

from sparring.arena.calls import LARGEST_FILE, Answer, Call
from sparring.arena.records import FileInfo
from sparring.match.seat import Seat
from sparring.sandbox.box import Completed
from sparring.text import inert, shorten
from sparring.trace.events import ToolCall

_SECONDS = 60
_MISSING = 44
_LISTED = re.compile(r"([fl]) (\d{1,18}) ([^\0]+)\0")
_TOOLS = {"list": "list", "read": "read_file", "write": "write_file", "delete": "delete_file"}


def handle(seat: Seat, call: Call) -> Answer:
    began = time.time()
    script = Path(__file__).with_name("files.sh").read_text()
    argv = ["bash", "-c", script, "files", call.verb, call.path, str(LARGEST_FILE + 1)]
    done = seat.box.run(argv, timeout=_SECONDS, stdin=call.text.encode())
    answer = _answer(call, done)
    arguments: dict[str, JsonValue] = {"path": call.path or "."}
    seat.record(
        ToolCall(
            at=began,
            call_id=secrets.token_hex(6),
            tool=_TOOLS[call.verb],
            arguments=arguments | ({"content": call.text} if call.verb == "write" else {}),
            output=answer.refusal or answer.text or "\n".join(file.path for file in answer.files),
            failed=answer.refusal is not None,
            seconds=done.seconds,
        )
    )
    return answer


def _answer(call: Call, done: Completed) -> Answer:
    if done.exit_code == _MISSING:
        return Answer(refusal=f"There is no file {call.path}.", missing=True)
    if done.exit_code:
        cause = inert(shorten(done.output.strip().rpartition(": ")[2], 200)) or "It was stopped."
        return Answer(refusal=f"Cannot {call.verb} {call.path or 'the files'}: {cause}")
    if call.verb == "list":
        return _listing(done)
    return _content(call.path, done) if call.verb == "read" else Answer()


def _listing(done: Completed) -> Answer:
    if done.truncated:
        return Answer(refusal="The workspace has too many files to list. Use a command, such as ls.")
    files = [
        FileInfo(path=path, size=int(size), kind="file" if kind == "f" else "link")
        for kind, size, path in _LISTED.findall(done.output)
    ]
    return Answer(files=tuple(sorted(files, key=lambda file: file.path)))


def _content(path: str, done: Completed) -> Answer:
    try:
        data = base64.b64decode(done.output)
        if len(data) > LARGEST_FILE:
            return Answer(
                refusal=f"{path} has more than {LARGEST_FILE:,} bytes. Use a command, such as head."
            )
        return Answer(text=data.decode())
    except ValueError:
        return Answer(refusal=f"{path} is not UTF-8 text. Use a command, such as base64.")
