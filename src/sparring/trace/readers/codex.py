"""Codex: `codex exec --json`, and the rollouts that it saves."""

from typing import NamedTuple

from sparring.trace.events import ModelCall
from sparring.trace.readers.base import UNKNOWN_MODEL, Reader
from sparring.trace.readers.fields import moment, string, table, whole
from sparring.trace.wire import code_mode
from sparring.trace.wire.outcomes import Outcome, outcome
from sparring.trace.wire.parts import Call, Json, arguments_of, text_of, texts

_TOKENS = ("input_tokens", "cached_input_tokens", "output_tokens")
_EXEC_CALLS = ("command_execution", "file_change", "mcp_tool_call", "web_search", "collab_tool_call")


class _Meter:
    """Codex reports running totals, and may report the same one twice."""

    def __init__(self) -> None:
        self._last = [0, 0, 0]

    def since_last(self, usage: Json) -> list[int]:
        now = [whole(usage.get(name)) or 0 for name in _TOKENS]
        spent = [new - old for new, old in zip(now, self._last, strict=True)]
        self._last = now
        return now if min(spent) < 0 else spent


class CodexExec(Reader):
    """An item is reported when it starts, changes and ends. This format has no times."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[str] = set()
        self._meter = _Meter()

    def feed(self, record: Json) -> None:
        kind, item = record.get("type"), table(record.get("item"))
        ended = kind == "item.completed"
        if kind == "thread.started":
            self.abandon_calls()
            self._seen, self._meter = set(), _Meter()
        elif kind == "turn.completed" and (usage := table(record.get("usage"))):
            sent, cached, received = self._meter.since_last(usage)
            self.add(
                ModelCall(
                    model=UNKNOWN_MODEL,
                    input_tokens=sent,
                    cached_tokens=cached,
                    output_tokens=received,
                    total=True,
                )
            )
        elif item.get("type") in _EXEC_CALLS:
            self._item(item, ended)
        elif ended and item.get("type") in ("agent_message", "reasoning"):
            self.say("reasoning" if item["type"] == "reasoning" else "agent", string(item.get("text")), None)

    def _item(self, item: Json, ended: bool) -> None:
        key = string(item.get("id"))
        if key not in self._seen:
            key = self.call(key, *_asked(item), None)
            self._seen.add(key)
        if ended:
            output = string(item.get("aggregated_output")) or string(table(item.get("error")).get("message"))
            self.answer(
                key,
                output or text_of(table(item.get("result")).get("content")),
                exit_code=whole(item.get("exit_code")),
                failed=item.get("status") in ("failed", "declined"),
            )


def _asked(item: Json) -> tuple[str, object]:
    if item["type"] == "command_execution":
        return "shell", {"command": item.get("command")}
    if item["type"] == "mcp_tool_call":
        return f"{item.get('server')}.{item.get('tool')}", item.get("arguments")
    arguments = {name: item[name] for name in ("changes", "query", "prompt") if name in item}
    return string(item.get("tool")) or item["type"], arguments


class _Script(NamedTuple):
    calls: list[Call]
    printed: list[str]


class CodexRollout(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._model = ""
        self._replying = False
        self._thoughts: set[str] = set()
        self._meter = _Meter()
        self._running: dict[str, tuple[str, str]] = {}
        """Commands that outlasted their call, by session: the call's id and the output so far."""
        self._scripts: dict[str, _Script] = {}
        """By the id of their call or, once they have outlasted it, of their cell."""

    def feed(self, record: Json) -> None:
        item, at = table(record.get("payload")), moment(record.get("timestamp"))
        kind = string(item.get("type"))
        if record.get("type") == "turn_context":
            self._model = string(item.get("model"))
        elif kind == "token_count" and (usage := table(table(item.get("info")).get("total_token_usage"))):
            sent, cached, received = self._meter.since_last(usage)
            if sent or received:
                self.bill(sent, cached, received)
        elif kind in ("reasoning", "agent_reasoning"):
            self._think([string(item.get("text")), *texts(item.get("summary"))], at)
        elif record.get("type") == "response_item":
            self._item(kind, item, at)

    def _item(self, kind: str, item: Json, at: float | None) -> None:
        if kind == "message" and item.get("role") == "user":
            self._replying = False
            for text in texts(item.get("content")):
                self.say("user", text, at)
        elif kind == "message" and item.get("role") == "assistant":
            self._reply_goes_on(at)
            self.say("agent", text_of(item.get("content")), at)
        elif kind.endswith("_call"):
            self._reply_goes_on(at)
            arguments = arguments_of(item.get("arguments") or item.get("input") or item.get("action"))
            name = string(item.get("name")) or kind.removesuffix("_call")
            self._ask(Call(string(item.get("call_id")), name, arguments), at)
        elif kind.endswith("_output"):
            self._replying = False
            self._hear(string(item.get("call_id")), texts(item.get("output")), at)

    def _ask(self, call: Call, at: float | None) -> None:
        """A script stands for the calls that it makes."""
        nested = code_mode.nested_calls(call) if code_mode.is_script(call) else []
        if nested:
            self._scripts[call.id] = _Script(nested, [])
        for each in nested or [call]:
            key = self.call(each.id, each.tool, each.arguments, at)
            if not call.id:
                self.answer(key, None)

    def _hear(self, call_id: str, pieces: list[str], at: float | None) -> None:
        script = self._scripts.pop(call_id, None)
        if (call := self.unanswered(call_id)) and call.tool == "wait":
            script = self._scripts.pop(str(call.arguments.get("cell_id")), None)
        self._result(call_id, "\n".join(pieces), at)
        if script is None:
            return
        progress = code_mode.progress(pieces)
        script.printed.extend(filter(None, progress.printed))
        if progress.cell:
            self._scripts[progress.cell] = script
        else:
            self._share_out(script, progress.failed, at)

    def _share_out(self, script: _Script, failed: bool, at: float | None) -> None:
        shares = code_mode.share_out(script.calls, script.printed) or {}
        for call in script.calls:
            if failed and len(script.calls) == 1:
                self.answer(call.id, "\n".join(script.printed), failed=True, at=at)
            elif call.id in shares and not failed:
                self._result(call.id, shares[call.id], at)
            else:
                self.answer(call.id, None)

    def _think(self, thoughts: list[str], at: float | None) -> None:
        """A thought is logged twice: for the screen and for the model."""
        self._reply_goes_on(at)
        for thought in thoughts:
            if thought not in self._thoughts:
                self._thoughts.add(thought)
                self.say("reasoning", thought, at)

    def _reply_goes_on(self, at: float | None) -> None:
        if not self._replying:
            self._replying, self._thoughts = True, set()
            self.begin_reply(self._model, at)

    def _result(self, call_id: object, text: str, at: float | None) -> None:
        call = self.unanswered(call_id)
        if call is None:
            return
        ended, key, earlier = _outcome(text), call.call_id, ""
        if call.tool == "write_stdin":
            self.answer(key, ended.output, at=at)
            key, earlier = self._running.pop(str(call.arguments.get("session_id")), (key, ""))
        if ended.session is None:
            self.answer(key, earlier + ended.output, exit_code=ended.exit_code, at=at)
        else:
            self._running[ended.session] = key, earlier + ended.output
            self.show_so_far(key, earlier + ended.output)


def _outcome(text: str) -> Outcome:
    """Older releases wrap the output and its exit code in JSON."""
    wrapped = arguments_of(text) if text.startswith('{"output"') else {}
    code = whole(table(wrapped.get("metadata")).get("exit_code"))
    return outcome(text, None) if code is None else Outcome(string(wrapped.get("output")), code)
