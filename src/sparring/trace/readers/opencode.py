"""OpenCode: `opencode run --format json`."""

from sparring.trace.readers.base import Reader
from sparring.trace.readers.fields import amount, moment, string, table, total, whole
from sparring.trace.wire.parts import Json


class OpenCode(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._seen: set[str] = set()

    def feed(self, record: Json) -> None:
        part, at = table(record.get("part")), moment(record.get("timestamp"), 1000)
        match record.get("type"):
            case "step_start":
                self.begin_reply(None, at)
            case "text":
                self.say("agent", string(part.get("text")), at)
            case "reasoning":
                self.say("reasoning", string(part.get("text")), at)
            case "tool_use":
                self._tool(part, at)
            case "step_finish":
                self._finish(table(part.get("tokens")), amount(part.get("cost")))

    def _tool(self, part: Json, at: float | None) -> None:
        state, key = table(part.get("state")), string(part.get("callID"))
        times, details = table(state.get("time")), table(state.get("metadata"))
        # Local model servers reuse call ids, but a part's id is OpenCode's own.
        identity = string(part.get("id")) or key
        if not identity or identity not in self._seen:
            self._seen.add(identity)
            key = self.call(key, part.get("tool"), state.get("input"), moment(times.get("start"), 1000) or at)
        if state.get("status") in ("completed", "error"):
            # "Completed" says that the tool ran, not that its command succeeded.
            failed = True if state["status"] == "error" else None if part.get("tool") == "bash" else False
            self.answer(
                key,
                string(state.get("output")) or string(state.get("error")),
                exit_code=whole(details.get("exit", details.get("exitCode"))),
                failed=failed,
                at=moment(times.get("end"), 1000),
            )

    def _finish(self, tokens: Json, cost: float | None) -> None:
        cache = table(tokens.get("cache"))
        sent = total(tokens.get("input"), cache.get("read"), cache.get("write"))
        # OpenCode writes 0 for a model whose price it does not know.
        self.bill(
            sent, whole(cache.get("read")), total(tokens.get("output"), tokens.get("reasoning")), cost or None
        )
