"""`model:PROVIDER:NAME`: a model with a shell and nothing else, to measure the model and not an agent."""

import json
import threading
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import closing

from sparring.agents.dialects import Conversation, Tool
from sparring.agents.gateway import preflight
from sparring.agents.gateway.gateway import Gateway
from sparring.agents.model_player import ModelPlayer
from sparring.match.seat import Ending, Seat
from sparring.sandbox.box import Mount
from sparring.trace.wire.parts import Call, Reply, Result

COMMAND_SECONDS = 300
SHOWN_OUTPUT = 16_000
REMINDERS = 2
"""How many times in a row the model is asked to go on, after a reply that was empty or cut short."""

_SYSTEM = (
    "You are a software engineer at a shell. Work with the bash tool. A reply with no call ends your work."
)
_EMPTY = "Your reply was empty. Go on with the work, or say that it is done."
_CUT = "Your reply reached the limit on its length. Go on in smaller steps."
_BASH = Tool(
    "bash",
    f"Run a command in a new shell in /workspace. It is stopped after {COMMAND_SECONDS} seconds.",
    {
        "type": "object",
        "properties": {"command": {"type": "string"}},
        "required": ["command"],
        "additionalProperties": False,
    },
)


class ModelLoop(ModelPlayer):
    def prepare(self) -> tuple[Mount, ...]:
        preflight.check(self.endpoint, self.budgets)
        return ()

    def play(self, seat: Seat) -> Ending:
        ended: Future[Ending] = Future()
        with closing(Gateway(self.endpoint, self.budgets, seat.record)) as gateway:
            # On a thread that can be left behind, because a provider may hang past the deadline.
            threading.Thread(target=self._work, args=(seat, gateway, ended), daemon=True).start()
            while not ended.done() and (left := seat.seconds_left):
                wait([ended], min(left, 0.5))
            return gateway.attribute(ended.result() if ended.done() else Ending("out-of-time"))

    def _work(self, seat: Seat, gateway: Gateway, ended: Future[Ending]) -> None:
        try:
            ended.set_result(self._converse(seat, gateway))
        except Exception as error:
            ended.set_exception(error)

    def _converse(self, seat: Seat, gateway: Gateway) -> Ending:
        conversation = Conversation(self.endpoint, _SYSTEM, self.task, [_BASH])
        reminded = 0
        while seat.seconds_left:
            answer = gateway.call(conversation.request())
            if (reply := answer.reply) is None:
                return Ending("crashed", f"Its request was turned down. {answer.complaint}")
            if reply.calls:
                conversation.extend(json.loads(answer.body), list(_results(reply, seat)))
                reminded = 0
            elif reply.text.strip() and not reply.cut:
                return Ending("finished")
            elif reminded == REMINDERS:
                return Ending("finished", f"Its last {REMINDERS + 1} replies were empty or cut short.")
            else:
                # The reply is not sent back, since providers refuse a turn that is empty or only reasoning.
                conversation.say(_CUT if reply.cut else _EMPTY)
                reminded += 1
        return Ending("out-of-time")


def _results(reply: Reply, seat: Seat) -> Iterator[Result]:
    for call in reply.calls:
        if reply.cut and call is reply.calls[-1]:
            yield Result(call.id, [f"Error: this call was not run. {_CUT}"])
        elif seat.seconds_left:
            yield Result(call.id, [_run(call, seat)])


def _run(call: Call, seat: Seat) -> str:
    if call.tool != _BASH.name:
        return f"Error: unknown tool {call.tool!r}. There is only bash."
    command = call.arguments.get("command")
    if not isinstance(command, str):
        return 'Error: validation error. The arguments should be JSON such as {"command": "ls"}.'
    # Not seat.run: the gateway records this call, as it does every agent's.
    done = seat.box.run(["bash", "-c", command], timeout=min(COMMAND_SECONDS, seat.seconds_left))
    output, half = done.output, SHOWN_OUTPUT // 2
    if len(output) > SHOWN_OUTPUT:
        output = f"{output[:half]}\n[... {len(output) - SHOWN_OUTPUT:,} characters cut ...]\n{output[-half:]}"
    if done.timed_out:
        output += "\n[The command timed out.]"
    return f"Exit code: {done.exit_code}\nOutput:\n{output}"
