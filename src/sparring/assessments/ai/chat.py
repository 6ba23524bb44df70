"""One message to the tutor or the coding agent, from the request to what the participant is shown."""

import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from sparring.agents.dialects import Conversation
from sparring.agents.gateway.upstream import OutageError, Upstream
from sparring.agents.providers import Endpoint
from sparring.assessments.ai.brief import brief
from sparring.assessments.ai.guard import BLOCKED, Guard, Screen
from sparring.assessments.ai.tools import TOOLS, Hands
from sparring.assessments.records import Helper, Paper, Settings, Turn
from sparring.assessments.workbench import Workbench
from sparring.records import Record
from sparring.text import shorten
from sparring.trace.wire.parts import Result

AGENT_CALLS = 20
"""Model calls for one message."""
LONGEST_REPLY = 12_000

_CALLS_AT_ONCE = 20
_CONTEXT_BYTES = 60_000
_REPLY_TOKENS = {"tutor": 4_000, "agent": 8_000}
_PATIENCE_SECONDS = 120
_OUT_OF_STEPS = f"I stopped after {AGENT_CALLS} steps. Ask me to go on, if you want me to."

_log = logging.getLogger(__name__)


class Exchange(Record):
    """A turn as it is stored."""

    turn: Turn
    said: str = ""
    """The reply before the guard. The model is reminded of this one, or a block would change its requests."""


@dataclass(frozen=True)
class Situation:
    endpoint: Endpoint
    paper: Paper
    settings: Settings
    bench: Workbench
    earlier: Sequence[Exchange]
    """With either AI."""


class Chat:
    def __init__(self, situation: Situation, helper: Helper, message: str, notes: str) -> None:
        self._at, self._notes = situation, notes
        self._brief = brief(helper, situation.paper, situation.settings, notes)
        self.exchange = Exchange(turn=Turn(helper=helper, asked=message))

    def reply(self, open_file: str = "") -> Iterator[str | Turn]:
        """Text to add to the reply, or the whole turn to show in place of what was shown."""
        answer = self._tutor if self.exchange.turn.helper == "tutor" else self._agent
        try:
            with closing(Upstream(self._at.endpoint, _PATIENCE_SECONDS)) as upstream:
                yield from answer(upstream, open_file)
        except OutageError as error:
            # A provider's complaint may quote the request, and so the notes.
            _log.warning("%s failed: %s", self._at.endpoint.label, error)
            if self.exchange.turn.outcome != "blocked":
                yield self._update(outcome="outage", reply="")

    def _tutor(self, upstream: Upstream, open_file: str) -> Iterator[str | Turn]:
        files = self._at.bench.texts(open_file, _CONTEXT_BYTES)
        shown = "".join(f'<file path="{path}">\n{text}</file>\n' for path, text in files.items())
        system = f"{self._brief.system}\n\nThe participant's files, as they stand:\n\n{shown}"
        conversation = Conversation(
            self._at.endpoint, system, self.exchange.turn.asked, earlier=self._history()
        )
        screen = Screen(self._guard(files))
        for chunk in upstream.stream(conversation.request(_REPLY_TOKENS["tutor"])):
            if text := screen.feed(_encodable(chunk)[: LONGEST_REPLY - len(screen.text)]):
                yield text
            if screen.blocked and self.exchange.turn.outcome != "blocked":
                yield self._update(outcome="blocked", reply=BLOCKED)
            if len(screen.text) == LONGEST_REPLY:
                break
        screen.finish()
        yield self._conclude(screen.text, blocked=screen.blocked)

    def _agent(self, upstream: Upstream, open_file: str) -> Iterator[Turn]:
        # An agent without the notes is not guarded: a refused edit would tell it that it is right.
        files = self._at.bench.texts(open_file, _CONTEXT_BYTES) if self._brief.has_notes else None
        guard = Guard("", written=(), visible=()) if files is None else self._guard(files)
        hands, asked = Hands(self._at.bench, guard.repeats_words), self.exchange.turn.asked
        conversation = Conversation(self._at.endpoint, self._brief.system, asked, TOOLS, self._history())
        for _ in range(AGENT_CALLS):
            answer = upstream.send(conversation.request(_REPLY_TOKENS["agent"]), attempts=3)
            if answer.reply is None:
                raise OutageError(answer.complaint)
            if not answer.reply.calls:
                said = shorten(_encodable(answer.reply.text), LONGEST_REPLY)
                yield self._conclude(said, blocked=guard.repeats_words(said))
                return
            results = [Result(call.id, ["Error: too many calls at once."]) for call in answer.reply.calls]
            for index, call in enumerate(answer.reply.calls[:_CALLS_AT_ONCE]):
                told, step = hands.use(call)
                results[index] = Result(call.id, [told])
                yield self._update(steps=(*self.exchange.turn.steps, step))
            conversation.extend(json.loads(answer.body), results)
        yield self._conclude(_OUT_OF_STEPS, blocked=False)

    def _history(self) -> list[tuple[str, str]]:
        helper = self.exchange.turn.helper
        return [
            (one.turn.asked, one.said) for one in self._at.earlier if one.turn.helper == helper and one.said
        ]

    def _guard(self, files: dict[str, str]) -> Guard:
        turns, paper = [one.turn for one in self._at.earlier], self._at.paper
        return Guard(
            self._notes,
            written=[turn.asked for turn in (*turns, self.exchange.turn)],
            visible=[
                paper.title,
                paper.text,
                paper.grading,
                *files,
                *files.values(),
                *(one.reply for one in turns),
            ],
        )

    def _conclude(self, said: str, *, blocked: bool) -> Turn:
        self.exchange = self.exchange.model_copy(update={"said": said.strip()})
        return self._update(outcome="blocked" if blocked else "answered", reply=BLOCKED if blocked else said)

    def _update(self, **fields: object) -> Turn:
        self.exchange = self.exchange.model_copy(
            update={"turn": self.exchange.turn.model_copy(update=fields)}
        )
        return self.exchange.turn


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
