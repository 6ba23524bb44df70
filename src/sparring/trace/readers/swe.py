"""mini-swe-agent and SWE-agent. Both save chat messages, with commands as tool calls or in the text."""

import re
from abc import abstractmethod

from sparring.trace.readers.base import Reader
from sparring.trace.readers.fields import amount, moment, string, table, whole
from sparring.trace.wire.outcomes import outcome, tagged_outcome
from sparring.trace.wire.parts import Json, objects, text_of

_FENCED = re.compile(r"```(?:mswea_bash_command|bash)[ \t\r]*\n(.*?)\n```", re.S)
_TAKES_PATH = {"open", "create"}
_SWE_TOOLS = _TAKES_PATH | {
    *("edit", "insert", "append", "goto", "scroll_up", "scroll_down"),
    *("find_file", "search_dir", "search_file", "str_replace_editor"),
}


class _Chat(Reader):
    def feed(self, record: Json) -> None:
        role, extra = record.get("role"), table(record.get("extra"))
        if role == "system" or record.get("is_demo"):
            return
        at = moment(extra.get("timestamp", record.get("timestamp")))
        text = text_of(record.get("content", record.get("output")))
        if role == "assistant" or "actions" in extra:
            self._assistant(record, text, at)
        elif self.unanswered(None):
            self._result(record, text, at)
        elif role == "user":
            self.say("user", text, at)

    def _assistant(self, record: Json, text: str, at: float | None) -> None:
        extra = table(record.get("extra"))
        response = table(extra.get("response"))
        usage = table(response.get("usage"))
        self.abandon_calls()
        self.begin_reply(response.get("model"), at)
        self.bill(
            whole(usage.get("prompt_tokens")),
            whole(table(usage.get("prompt_tokens_details")).get("cached_tokens")),
            whole(usage.get("completion_tokens")),
            amount(extra.get("cost")) or None,
        )
        self.say("reasoning", string(record.get("reasoning_content")), at)
        self.say("agent", text, at)
        calls = objects(record.get("tool_calls"))
        for call in calls:
            function = table(call.get("function"))
            self.call(call.get("id"), function.get("name"), function.get("arguments"), at)
        if not calls:
            self._calls_in_text(record, text, at)

    def _result(self, record: Json, text: str, at: float | None) -> None:
        ids = record.get("tool_call_ids")
        key = ids[0] if isinstance(ids, list) and ids else record.get("tool_call_id", record.get("call_id"))
        ended = (tagged_outcome(text) if not text.startswith("{") else None) or outcome(text, None)
        extra = table(record.get("extra"))
        if extra.get("exception_info") == "action was not executed":
            # mini-swe-agent also says so of the command that ends its run.
            self.answer(key, None)
            return
        code = whole(extra.get("returncode"))
        self.answer(key, ended.output, exit_code=ended.exit_code if code is None else code, at=at)

    @abstractmethod
    def _calls_in_text(self, record: Json, text: str, at: float | None) -> None: ...


class MiniSweAgent(_Chat):
    def _calls_in_text(self, record: Json, text: str, at: float | None) -> None:
        actions = objects(table(record.get("extra")).get("actions"))
        for action in actions:
            self.call(action.get("tool_call_id"), "bash", {"command": action.get("command")}, at)
        # The agent runs nothing unless there is exactly one block.
        if not actions and len(blocks := _FENCED.findall(text)) == 1:
            self.call(None, "bash", {"command": blocks[0].strip()}, at)


class SweAgent(_Chat):
    """Reads `history`, or the steps of `trajectory` where a file has only those."""

    def feed(self, record: Json) -> None:
        if "role" in record:
            super().feed(record)
            return
        super().feed({"role": "assistant", "content": record.get("thought"), "action": record.get("action")})
        super().feed({"role": "tool", "content": record.get("observation")})

    def _calls_in_text(self, record: Json, text: str, at: float | None) -> None:
        action = string(record.get("action")).strip()
        if not action:
            return
        name, first, second, *_ = [word.strip("'\"") for word in action.split(maxsplit=3)] + ["", ""]
        if name not in _SWE_TOOLS:
            self.call(None, "bash", {"command": action}, at)
        elif name == "str_replace_editor":
            self.call(None, name, {"command": first, "path": second, "input": action}, at)
        else:
            self.call(None, name, {"input": action} | ({"path": first} if name in _TAKES_PATH else {}), at)
