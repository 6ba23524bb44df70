"""From a conversation's requests and replies to trace events, each of them once."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from sparring.trace.events import Event, Message, ToolCall
from sparring.trace.tools import command_line
from sparring.trace.wire import code_mode
from sparring.trace.wire.outcomes import Outcome, outcome, tagged_outcome
from sparring.trace.wire.parts import MODEL_TURN, Call, Reply, Result, Said, is_injected

_TEXT_COMMAND = re.compile(r"```mswea_bash_command\s*\n(.*?)\n```", re.S)


@dataclass
class _Open:
    """A call whose result has not come, or only in part."""

    call: Call
    id: str
    at: float
    output: str | None = None
    printed: list[str] = field(default_factory=list)
    """For a script, the items that it has printed."""


class Recorder:
    """Every request repeats the conversation, and a call's result comes with a later one. Not thread-safe."""

    def __init__(self, record: Callable[[Event], None]) -> None:
        self._record = record
        self._asked = 0
        self._ids: set[str] = set()
        self._heard: set[tuple[int, int]] = set()
        self._waiting: dict[str, _Open] = {}
        self._running: dict[str, _Open] = {}
        self._scripts: dict[str, _Open] = {}
        self._in_text: _Open | None = None

    def request(self, history: Iterable[Said | Result], at: float) -> None:
        results: dict[str, Result] = {}
        latest: list[tuple[int, str]] = []
        for position, item in enumerate(history):
            if isinstance(item, Result):
                results[item.call_id] = item
            elif item is MODEL_TURN:
                latest.clear()
            else:
                latest.append((position, item.text))
        for call_id in [call_id for call_id in self._waiting if call_id in results]:
            self._answer(self._waiting.pop(call_id), results[call_id], at)
        for position, text in latest:
            if (position, hash(text)) not in self._heard:
                self._heard.add((position, hash(text)))
                self._hear(text, at)

    def reply(self, reply: Reply, at: float) -> None:
        for said in reply.said:
            if said.text.strip():
                self._record(Message(at=at, role=said.role, text=_storable(said.text)))
        for call in reply.calls:
            self._give_up(self._waiting.pop(call.id, None))
            self._waiting[call.id] = self._open(call, at)
        if not reply.calls and len(commands := _TEXT_COMMAND.findall(reply.text)) == 1:
            self._give_up(self._in_text)
            self._in_text = self._open(Call("", "bash", {"command": commands[0].strip()}), at)

    def finish(self) -> None:
        """Record the calls whose result never came."""
        for left in (
            *self._running.values(),
            *self._scripts.values(),
            *self._waiting.values(),
            self._in_text,
        ):
            self._give_up(left)
        self._running, self._scripts, self._waiting, self._in_text = {}, {}, {}, None

    def _give_up(self, asked: _Open | None) -> None:
        if asked and code_mode.is_script(asked.call):
            self._unpack(asked, None)
        elif asked:
            self._close(asked)

    def _open(self, call: Call, at: float) -> _Open:
        # Local servers may leave ids out, or start them again with each reply.
        self._asked += 1
        unique = call.id if call.id and call.id not in self._ids else f"{call.id}#{self._asked}"
        self._ids.add(unique)
        return _Open(call, unique, at)

    def _hear(self, text: str, at: float) -> None:
        if self._in_text and (ended := tagged_outcome(text)):
            self._settle(self._in_text, ended, None, at)
            self._in_text = None
        elif text.strip() and not is_injected(text):
            self._record(Message(at=at, role="user", text=_storable(text)))

    def _answer(self, asked: _Open, result: Result, at: float) -> None:
        call, text = asked.call, _without_reminders(result.text)
        if code_mode.is_script(call):
            self._follow_script(asked, result, at)
            return
        if call.tool == "wait" and (script := self._scripts.pop(str(call.arguments.get("cell_id")), None)):
            self._follow_script(script, result, at)
        elif running := self._running.pop(str(call.arguments.get("session_id")), None):
            self._settle(running, outcome(text, result.failed), result.failed, at)
        is_shell = command_line(call.tool, call.arguments) is not None
        self._settle(asked, outcome(text, result.failed) if is_shell else Outcome(text), result.failed, at)

    def _follow_script(self, script: _Open, result: Result, at: float) -> None:
        progress = code_mode.progress(result.pieces)
        script.printed += progress.printed
        if progress.cell:
            self._scripts[progress.cell] = script
        else:
            self._unpack(script, at, failed=progress.failed)

    def _unpack(self, script: _Open, at: float | None, *, failed: bool = False) -> None:
        """Record a script's calls, and the script itself if they cannot account for its output."""
        calls = code_mode.nested_calls(script.call)
        # Which of several calls made a script fail, and which never ran, cannot be told.
        unclear = at is None or (failed and len(calls) > 1)
        shares = None if unclear else code_mode.share_out(calls, script.printed)
        for call in calls:
            nested = self._open(call, script.at)
            if at is not None and shares and call.id in shares:
                self._answer(nested, Result(call.id, [shares[call.id]], failed or None), at)
            else:
                self._close(nested)
        if shares is None and (script.printed or not calls):
            script.output = "\n".join(script.printed) or None
            self._close(script, failed=failed or None)

    def _settle(self, asked: _Open, ended: Outcome, failed: bool | None, at: float) -> None:
        asked.output = (asked.output or "") + ended.output
        if ended.session is None:
            code = ended.exit_code
            self._close(asked, code, failed if code is None else code != 0, at - asked.at)
            return
        self._give_up(self._running.get(ended.session))
        self._running[ended.session] = asked

    def _close(
        self, asked: _Open, code: int | None = None, failed: bool | None = None, seconds: float | None = None
    ) -> None:
        text = _storable(json.dumps(asked.call.arguments, ensure_ascii=False))
        arguments = json.loads(text, parse_constant=str)
        self._record(
            ToolCall(
                at=asked.at,
                call_id=_storable(asked.id),
                tool=_storable(asked.call.tool),
                arguments=arguments,
                command=command_line(asked.call.tool, arguments),
                output=None if asked.output is None else _storable(asked.output),
                exit_code=code,
                failed=failed,
                seconds=seconds,
            )
        )


def _without_reminders(text: str) -> str:
    """Claude Code hangs parts of its system prompt on the end of results."""
    while text.rstrip().endswith("</system-reminder>") and (start := text.rfind("<system-reminder>")) >= 0:
        text = text[:start].rstrip("\n")
    return text


def _storable(text: str) -> str:
    """JavaScript agents cut long output in the middle of a surrogate pair, and half of one is not UTF-8."""
    return text.encode(errors="replace").decode()
