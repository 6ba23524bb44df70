"""One line of text for each event, and the totals of a trace."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from sparring.text import inert, shorten
from sparring.trace.actions import Action
from sparring.trace.events import Event, Message, ModelCall, Submitted, ToolCall

_WIDTH = 84
_SPEAKERS = {"user": "user", "agent": "agent", "reasoning": "thinks"}


@dataclass
class Timeline:
    start: float | None = None
    end: float | None = None
    events: int = 0
    tool_calls: int = 0
    actions: Counter[str] = field(default_factory=Counter)
    tokens: dict[str, int] = field(default_factory=dict)
    """Only the counts that the trace reports."""

    @property
    def seconds(self) -> float | None:
        return None if self.start is None or self.end is None else round(self.end - self.start, 3)

    def add(self, event: Event, done: Sequence[Action]) -> None:
        self.events += 1
        self.tool_calls += isinstance(event, ToolCall)
        self.actions.update(action.kind for action in done)
        if event.at is not None:
            self.start = event.at if self.start is None else min(event.at, self.start)
            self.end = event.at if self.end is None else max(event.at, self.end)
        if isinstance(event, ModelCall):
            usage = {
                "input": event.input_tokens,
                "cached": event.cached_tokens,
                "output": event.output_tokens,
            }
            self.tokens |= {name: self.tokens.get(name, 0) + n for name, n in usage.items() if n is not None}

    def line(self, position: int, event: Event, done: Sequence[Action]) -> str | None:
        """None for a model call, which is counted and not shown."""
        if isinstance(event, ModelCall):
            return None
        label, text = describe(event, done)
        when = "" if event.at is None or self.start is None else clock(event.at - self.start)
        return f"{position:>5} {when:>7}  {label:<11} {text}"


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def describe(event: Message | ToolCall | Submitted, done: Sequence[Action]) -> tuple[str, str]:
    if isinstance(event, Message):
        return _SPEAKERS[event.role], _one_line(event.text)
    if isinstance(event, Submitted):
        return "scored", f"submission {event.iteration}: objective {event.objective:g}"
    kinds = dict.fromkeys(action.kind for action in done if action.kind != "other")
    if event.command is not None:
        return "+".join(kinds) or "run", _one_line(f"$ {event.command}") + _outcome(event, done)
    named = [path for action in done if action.kind != "search" for path in action.paths]
    subject = named or [value for value in event.arguments.values() if isinstance(value, str)]
    return "+".join(kinds) or "call", _one_line(" ".join([event.tool, *subject])) + _outcome(event, done)


def _outcome(call: ToolCall, done: Sequence[Action]) -> str:
    words = {True: "✓ passed", False: "✗ failed", None: "? outcome unknown"}
    if tests := [words[action.passed] for action in done if action.kind == "test"]:
        return "  " + ", ".join(tests)
    if call.exit_code:
        return f"  ✗ exit {call.exit_code}"
    return "  ✗ failed" if call.failed or any(action.passed is False for action in done) else ""


def _one_line(text: str) -> str:
    return shorten(inert(" ".join(text[: 10 * _WIDTH].split())), _WIDTH)
