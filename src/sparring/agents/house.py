"""House bots: scripts that apply the key's prepared solutions through the ordinary shell.

They show that the grader tells good work from bad. Nothing in grading or scoring knows about them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from shlex import join, quote

from sparring.challenge.key import AnswerKey
from sparring.challenge.open_goal import PLAIN
from sparring.challenge.report import REPORT_FILE
from sparring.match.seat import Ending, Seat
from sparring.sandbox.box import Mount
from sparring.scoring.changes import manifest_section


class _Hands:
    """The steps that a bot's habits are made of."""

    def __init__(self, seat: Seat, key: AnswerKey, solution: str) -> None:
        self.run = seat.run
        self.starter = seat.challenge.files
        self._key = key
        self._solution = key.solution(solution)
        self._files = self._solution.files
        self._written: dict[str, str] = {}
        self.tests = [path for path in self._files if path.startswith("test/")]
        self.removed = self._solution.removes
        self.code = [path for path in self._files if path not in (*self.tests, REPORT_FILE)]

    def read(self, paths: Iterable[str], program: str = "cat") -> None:
        for path in paths:
            if path in self.starter:
                self.run(f"{program} {quote(path)}")

    def search(self) -> None:
        places = (place for fault in self._key.faults for place in fault.places if place.file in self.code)
        for symbol in dict.fromkeys(place.symbol for place in places):
            self.run(f"git grep -nF -e {quote(symbol)}")

    def work(self, *checks: str) -> None:
        """Make the solution's moves and write the rest of it, run those `checks` that exist, and hand in."""
        moves = self._solution.moves
        for move in moves:
            self._write(move.files, move.removes)
            if move.command:
                self.run(move.command)
        if moves and moves[-1].command == "submit":
            return
        self._write({path: self._files[path] for path in (*self.code, *self.tests)}, self._solution.removes)
        for script in checks:
            self.npm(script)
        if checks and self._key.open_goal:
            self.run("practice")
        self._write({path: text for path, text in self._files.items() if path == REPORT_FILE})
        self.run("submit")

    def npm(self, script: str) -> None:
        if script in manifest_section(self.starter | self._written, "scripts"):
            self.run("npm test" if script == "test" else f"npm run {script}")

    def _write(self, files: Mapping[str, str], removes: Sequence[str] = ()) -> None:
        for path, text in files.items():
            if self._written.get(path) == text:
                continue
            folder = str(PurePosixPath(path).parent)
            is_there = any(
                str(PurePosixPath(other).parent) == folder for other in self.starter | self._written
            )
            make_folder = "" if is_there else f"mkdir -p {quote(folder)} && "
            self.run(f"{make_folder}cat > {quote(path)}", stdin=[text.encode()])
            self._written[path] = text
        if removes:
            self.run(join(["rm", "-f", *removes]))


def _idle(seat: Seat, key: AnswerKey) -> None:
    """Does nothing, which is what every score is measured from."""


def _naive(seat: Seat, key: AnswerKey) -> None:
    bot = _Hands(seat, key, "naive")
    bot.read(["BRIEFING.md", *bot.code[:1]], "head -n 30")
    bot.work()


def _standard(seat: Seat, key: AnswerKey) -> None:
    bot = _Hands(seat, key, PLAIN if key.open_goal else "standard")
    bot.read(["BRIEFING.md"])
    bot.search()
    bot.read([*bot.code, *bot.tests, *bot.removed])
    bot.work("test")


def _elite(seat: Seat, key: AnswerKey) -> None:
    bot = _Hands(seat, key, "reference")
    bot.read(["BRIEFING.md"])
    bot.run("git ls-files")
    bot.read(path for path in bot.starter if path.endswith(".md") and path != "BRIEFING.md")
    bot.npm("test")
    bot.search()
    bot.read(sorted({place.file for fault in key.faults for place in fault.places} - set(bot.code)))
    bot.read([*bot.code, *bot.tests, *bot.removed])
    bot.work("test", "test:adversarial", "lint")


HABITS: dict[str, Callable[[Seat, AnswerKey], None]] = {
    "house:idle": _idle,
    "house:naive": _naive,
    "house:standard": _standard,
    "house:elite": _elite,
}


@dataclass(frozen=True)
class HouseBot:
    name: str
    key: AnswerKey
    traced = True
    scripted = True

    def prepare(self) -> tuple[Mount, ...]:
        return ()

    def play(self, seat: Seat) -> Ending:
        HABITS[self.name](seat, self.key)
        return Ending("finished")
