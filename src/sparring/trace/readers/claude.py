"""Claude Code: `--output-format stream-json`, and the sessions that it saves."""

from sparring.trace.events import ModelCall
from sparring.trace.readers.base import UNKNOWN_MODEL, Reader
from sparring.trace.readers.fields import amount, flag, moment, string, table, total, whole
from sparring.trace.wire.outcomes import outcome
from sparring.trace.wire.parts import Json, objects, text_of, texts

_NOT_THE_USER = ("isMeta", "isCompactSummary", "isSidechain", "isSynthetic", "parent_tool_use_id")


class ClaudeSession(Reader):
    """One reply spans several records, and resuming or streaming repeats records and calls."""

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[tuple[str, str]] = set()
        self._message_id = ""

    def feed(self, record: Json) -> None:
        message, at = table(record.get("message")), moment(record.get("timestamp"))
        # A call is known by its own id: anonymised logs give every record the same uuid.
        fresh = self._is_new("record", record.get("uuid"))
        if record.get("type") == "assistant":
            self._assistant(message, at, fresh)
        elif record.get("type") == "user":
            blocks = objects(message.get("content"))
            self._results(record, blocks, at)
            if fresh and not any(map(record.get, _NOT_THE_USER)):
                words = [block for block in blocks if block.get("type") == "text"]
                for text in texts(words if blocks else message.get("content")):
                    self.say("user", text, at)

    def _assistant(self, message: Json, at: float | None, fresh: bool) -> None:
        if fresh and self._is_new("message", message.get("id")):
            self._message_id = string(message.get("id"))
            self.begin_reply(message.get("model"), at)
        if string(message.get("id")) == self._message_id and "usage" in message:
            self._bill(table(message["usage"]))
        if fresh:
            self.say("agent", string(message.get("content")), at)
        for block in objects(message.get("content")):
            if block.get("type") in ("tool_use", "server_tool_use"):
                if self._is_new("call", block.get("id")) and (fresh or block.get("id")):
                    self.call(block.get("id"), block.get("name"), block.get("input"), at)
            elif "tool_use_id" in block:
                self.answer(block["tool_use_id"], text_of(block.get("content")), at=at)
            elif fresh:
                self.say("reasoning", string(block.get("thinking")), at)
                self.say("agent", string(block.get("text")), at)

    def _results(self, record: Json, blocks: list[Json], at: float | None) -> None:
        details = table(record.get("tool_use_result") or record.get("toolUseResult"))
        for block in blocks:
            if block.get("type") == "tool_result" and (call := self.unanswered(block.get("tool_use_id"))):
                failed = bool(flag(block.get("is_error")))
                ended = outcome(text_of(block.get("content")), failed and call.command is not None)
                code = whole(details.get("exit_code")) if ended.exit_code is None else ended.exit_code
                self.answer(call.call_id, ended.output, exit_code=code, failed=failed, at=at)

    def _bill(self, usage: Json) -> None:
        self.bill(*_tokens(usage))

    def _is_new(self, what: str, identifier: object) -> bool:
        key = (what, string(identifier))
        new = key not in self._seen
        if key[1]:
            self._seen.add(key)
        return new


class ClaudeStream(ClaudeSession):
    """A streamed reply's usage is that of its first moment. Only the final result has the true figures."""

    _model = UNKNOWN_MODEL

    def feed(self, record: Json) -> None:
        self._model = string(record.get("model")) or self._model
        if record.get("type") != "result":
            super().feed(record)
        elif self._is_new("record", record.get("uuid")):
            sent, cached, received = _tokens(table(record.get("usage")))
            self.add(
                ModelCall(
                    model=self._model,
                    input_tokens=sent,
                    cached_tokens=cached,
                    output_tokens=received,
                    cost=amount(record.get("total_cost_usd")),
                    total=True,
                )
            )

    def _bill(self, usage: Json) -> None:
        pass


def _tokens(usage: Json) -> tuple[int | None, int | None, int | None]:
    """Anthropic's `input_tokens` leaves out what went through the cache."""
    cached = whole(usage.get("cache_read_input_tokens"))
    sent = total(usage.get("input_tokens"), usage.get("cache_creation_input_tokens"), cached)
    return sent, cached, whole(usage.get("output_tokens"))
