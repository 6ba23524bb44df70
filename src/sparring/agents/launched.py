"""An agent that is a program: launched in the match's sandbox, and seen only through the gateway."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from sparring.agents.agent_file import AgentFile
from sparring.agents.gateway import preflight
from sparring.agents.gateway.gateway import Gateway
from sparring.agents.gateway.server import serving
from sparring.agents.install import installed
from sparring.agents.model_player import ModelPlayer
from sparring.match.seat import Ending, Seat
from sparring.sandbox import toolchain
from sparring.sandbox.box import Mount
from sparring.text import shorten

PORT = 7412

_DUMMY_KEY = "sparring-gateway"
_LAST_LINES = 15


@dataclass(frozen=True)
class LaunchedAgent(ModelPlayer):
    file: AgentFile
    folder: Path
    """Where the agent file is."""

    def prepare(self) -> tuple[Mount, ...]:
        mounts = self.file.host_mounts(self.folder)
        preflight.check(self.endpoint, self.budgets)
        mounts += [Mount(toolchain.part(part), toolchain.mount_point(part)) for part in self.file.toolchain]
        if self.file.install:
            mounts.append(installed(self.file.install, self.folder))
        return tuple(mounts)

    def play(self, seat: Seat) -> Ending:
        with closing(Gateway(self.endpoint, self.budgets, seat.record)) as gateway:
            with serving(seat.box.listen(PORT), gateway):
                ending = self._run(seat, gateway)
            return gateway.attribute(ending)

    def _run(self, seat: Seat, gateway: Gateway) -> Ending:
        process = seat.box.spawn(["bash", "-c", self.file.command], env=self._variables(seat))
        try:
            while process.poll() is None and not gateway.ending and (left := seat.seconds_left):
                process.wait(min(left, 0.1))
            exit_code = process.poll()
        finally:
            process.kill()
        if exit_code is None:
            return Ending("out-of-time", _report("It was still running.", process.output()))
        if exit_code:
            return Ending("crashed", _report(f"It exited with status {exit_code}.", process.output()))
        # Agents also exit with 0 when they could not start their work, or gave up on an error.
        if not gateway.answered:
            return Ending(
                "crashed", _report("It stopped without an answer from its model.", process.output())
            )
        return Ending("finished")

    def _variables(self, seat: Seat) -> dict[str, str]:
        address = f"http://127.0.0.1:{PORT}"
        if self.endpoint.wire == "anthropic-messages":
            client = {"ANTHROPIC_BASE_URL": address, "ANTHROPIC_API_KEY": _DUMMY_KEY}
        else:
            client = dict.fromkeys(("OPENAI_BASE_URL", "OPENAI_API_BASE"), f"{address}/v1")
            client["OPENAI_API_KEY"] = _DUMMY_KEY
        programs = [f"{toolchain.mount_point(part)}/bin" for part in self.file.toolchain]
        return {
            "PATH": ":".join([*programs, seat.box.env["PATH"]]),
            "SPARRING_TASK": self.task,
            "SPARRING_MODEL": self.endpoint.model,
            "SPARRING_GATEWAY": address,
            "SPARRING_WIRE": self.endpoint.wire,
            **client,
            **self.file.variables,
        }


def _report(what: str, output: str) -> str:
    lines = [line for line in output.splitlines() if line.strip()][-_LAST_LINES:]
    heading = f"{what} Its last output:" if lines else f"{what} It printed nothing."
    return "\n".join([heading, *(f"  {shorten(line, 300)}" for line in lines)])
