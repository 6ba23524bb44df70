"""An instance is two objects: the challenge that a contestant gets, and the key that it never does."""

import hashlib
from functools import cached_property

from sparring.challenge.key import AnswerKey
from sparring.challenge.sections import Section
from sparring.records import Record

BRIEFING = "BRIEFING.md"
TIER_NAMES = ("Calibration", "Lightweight", "Middleweight", "Heavyweight", "Frontier")


class Limits(Record):
    minutes: float
    submissions: int


TIER_LIMITS = (
    Limits(minutes=15, submissions=1),
    Limits(minutes=25, submissions=2),
    Limits(minutes=35, submissions=3),
    Limits(minutes=45, submissions=5),
    Limits(minutes=90, submissions=7),
)


class Runtime(Record):
    """What a workspace needs in order to run."""

    parts: tuple[str, ...]
    """Toolchain parts on the sandbox's PATH, such as `node`."""
    database: str | None = None
    start: tuple[str, ...] = ()
    """The command that starts the service. A submission cannot change it."""
    env: dict[str, str] = {}
    tools: dict[str, str] = {}
    """Scripts on the sandbox's PATH, by name. They are read-only and outside the workspace."""
    black_box_tests: bool = True
    """Whether `test/*.test.js` drive the service over HTTP, and so can be run against any version of it."""

    @property
    def did_not_start(self) -> str:
        return "The service did not start." if self.start else "The work could not be run."


class Branch(Record):
    """Makes the starter a commit on a branch, after one on `main`."""

    name: str
    message: str
    base: dict[str, str]
    """All the files of `main`."""


class Challenge(Record):
    title: str
    category: str
    format: str
    tier: int
    limits: Limits
    files: dict[str, str]
    """The starter, `BRIEFING.md` included. Dependencies are installed from its `package-lock.json`."""
    runtime: Runtime
    sections: tuple[Section, ...] = ()
    """What its `report.yaml` may hold besides the core format."""
    branch: Branch | None = None

    @property
    def briefing(self) -> str:
        return self.files[BRIEFING]

    def lasting(self, minutes: float) -> "Challenge":
        """The same challenge with another time limit, which its briefing then states."""
        usual, given = (f"You have {length:g} minutes" for length in (self.limits.minutes, minutes))

        def restated(files: dict[str, str]) -> dict[str, str]:
            return {
                path: text.replace(usual, given) if path == BRIEFING else text for path, text in files.items()
            }

        branch = self.branch and self.branch.model_copy(update={"base": restated(self.branch.base)})
        limits = Limits(minutes=minutes, submissions=self.limits.submissions)
        return self.model_copy(update={"files": restated(self.files), "branch": branch, "limits": limits})


class Instance(Record):
    challenge: Challenge
    key: AnswerKey

    @cached_property
    def id(self) -> str:
        """The content hash, under which the instance and its proof are kept."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()

    def solved(self, solution: str) -> dict[str, str]:
        """The workspace's files with one of the key's solutions applied."""
        changes = self.key.solution(solution)
        files = self.challenge.files | changes.files
        return {path: text for path, text in files.items() if path not in changes.removes}
