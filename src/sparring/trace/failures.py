"""Why a call went wrong, read from the words in which tools say so."""

import re
from typing import Literal

from sparring.trace.events import ToolCall

Failure = Literal["stale", "invalid", "timeout", "error"]

_KINDS: dict[Failure, re.Pattern[str]] = {
    "stale": re.compile(
        r"String to replace not found|oldString not found|Could not find oldString|did not appear verbatim"
        r"|has been (unexpectedly )?modified since|Failed to find (expected lines|context)"
        r"|patch does not apply|Hunk #\d+ FAILED"
    ),
    "invalid": re.compile(
        r"InputValidationError|called with invalid arguments|No such tool|[Uu]nknown tool|unsupported call"
        r"|failed to parse function arguments|Missing script|command not found|sh: \d+: \S+: not found"
        r"|(invalid|unrecognized|unknown|bad) (option|patch)|syntax error near unexpected"
        r"|\A(Error: )?(Validation error|Invalid (argument|param))"
    ),
    "timeout": re.compile(r"(?i)timed out|\btimeout\b|ETIMEDOUT|ECONNRESET"),
}
_ERROR = re.compile(r"Error\b|\berror\b|\bnot ok\b|✖|●|FAIL|\bassert|\bexpected\b|panicked|earns nothing")
_REFUSAL = re.compile(
    r"\s*(<tool_use_error>|(Error|ERROR)\b|apply_patch verification failed|Your proposed edit has)"
)
_EDGE = 2000


def went_wrong(call: ToolCall) -> bool:
    """Some agents pass a tool's refusal to the model as plain text, with no flag beside it."""
    if call.exit_code is not None:
        return call.exit_code != 0
    if call.failed is not None:
        return call.failed
    opening = (call.output or "")[:200]
    if call.command is not None:
        # Codex takes this command out of the shell's hands, so it has no exit code.
        return opening.startswith("apply_patch verification failed")
    return bool(_REFUSAL.match(opening) or _KINDS["stale"].search(opening.partition("\n")[0]))


def went_well(call: ToolCall) -> bool:
    """Whether a shell line is known to have ended with 0. One sent to the background has not ended."""
    if call.exit_code is not None:
        return call.exit_code == 0
    return call.failed is False and "background" not in (call.output or "")[:200]


def classify(call: ToolCall) -> Failure:
    output = call.output or ""
    edges = output if len(output) <= 2 * _EDGE else output[:_EDGE] + output[-_EDGE:]
    found: Failure = next((kind for kind, words in _KINDS.items() if words.search(edges)), "error")
    return "timeout" if call.exit_code == 124 else found


def explains(output: str) -> bool:
    """Whether a failed run's output says what failed, and not only how many tests did."""
    return bool(_ERROR.search(output))
