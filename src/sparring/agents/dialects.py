"""Requests of our own, in each wire format: for the built-in loop, the judge and the first check."""

from collections.abc import Sequence
from dataclasses import dataclass

from sparring.agents.providers import Endpoint
from sparring.trace.wire.parts import Json, Result

_ANTHROPIC_LIMIT = 8192
"""That format demands a limit on the length of a reply. Every current model allows this one."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Json


class Conversation:
    def __init__(
        self,
        endpoint: Endpoint,
        system: str,
        prompt: str,
        tools: Sequence[Tool] = (),
        earlier: Sequence[tuple[str, str]] = (),
    ) -> None:
        """`earlier` holds the prompts that went before, each with the text of its reply."""
        self._endpoint, self._system, self._tools = endpoint, system, tools
        self._turns: list[Json] = []
        for asked, answered in earlier:
            self._turns += [{"role": "user", "content": asked}, {"role": "assistant", "content": answered}]
        self.say(prompt)

    def say(self, text: str) -> None:
        self._turns.append({"role": "user", "content": text})

    def request(self, limit: int | None = None) -> Json:
        """`limit` bounds the reply, in tokens."""
        match self._endpoint.wire:
            case "openai-chat":
                fields = self._chat(limit)
            case "openai-responses":
                fields = self._responses(limit)
            case "anthropic-messages":
                fields = self._messages(limit)
        given = {name: value for name, value in fields.items() if value not in (None, [])}
        return {"model": self._endpoint.model, **given}

    def extend(self, body: Json, results: Sequence[Result]) -> None:
        """Add a reply as it came, since providers sign their models' reasoning, and its calls' results."""
        match self._endpoint.wire:
            case "openai-chat":
                self._turns.append(body["choices"][0]["message"])
                self._turns += [
                    {"role": "tool", "tool_call_id": r.call_id, "content": r.text} for r in results
                ]
            case "openai-responses":
                self._turns += body["output"]
                self._turns += [
                    {"type": "function_call_output", "call_id": r.call_id, "output": r.text} for r in results
                ]
            case "anthropic-messages":
                blocks = [
                    {"type": "tool_result", "tool_use_id": r.call_id, "content": r.text} for r in results
                ]
                self._turns.append({"role": "assistant", "content": body["content"]})
                self._turns.append({"role": "user", "content": blocks})

    def _functions(self, schema_field: str) -> list[Json]:
        return [{"name": t.name, "description": t.description, schema_field: t.schema} for t in self._tools]

    def _chat(self, limit: int | None) -> Json:
        # OpenAI's newer models refuse the older name, and other providers know only that one.
        limit_field = "max_completion_tokens" if self._endpoint.provider == "openai" else "max_tokens"
        return {
            "messages": [{"role": "system", "content": self._system}, *self._turns],
            "tools": [
                {"type": "function", "function": function} for function in self._functions("parameters")
            ],
            limit_field: limit,
        }

    def _responses(self, limit: int | None) -> Json:
        return {
            "instructions": self._system,
            "input": list(self._turns),
            "tools": [{"type": "function", **function} for function in self._functions("parameters")],
            "max_output_tokens": limit,
        }

    def _messages(self, limit: int | None) -> Json:
        *earlier, last = self._turns
        if isinstance(last["content"], list):
            # This provider caches a conversation only up to a block that asks for it.
            *blocks, final = last["content"]
            last = last | {"content": [*blocks, final | {"cache_control": {"type": "ephemeral"}}]}
        return {
            "system": self._system,
            "messages": [*earlier, last],
            "tools": self._functions("input_schema"),
            "max_tokens": limit or _ANTHROPIC_LIMIT,
        }
