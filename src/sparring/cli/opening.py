"""What `spar start` prints, the same here and on a server."""

from dataclasses import dataclass
from pathlib import Path

from sparring.cli.output import out, print_json, timestamp

_HOW_TO_PLAY = """\
Match {id} has begun. Minutes: {minutes:g}. Submissions: {submissions}.
{place}
  spar exec {id} -- npm test                 run a command in the sandbox
  spar exec {id} -- 'cat > FILE' < LOCAL     write a file
  spar submit {id}                           grade the work so far
  spar finish {id}                           end the match and see its breakdown

The id may be left out while this is your only live match."""
_HERE = """\
Workspace: {}
You may edit there, but the process score sees only `spar exec`, so read and search through that.
"""
_ON_A_SERVER = "\n  export SPARRING_SERVER={}"


@dataclass(frozen=True)
class Opening:
    id: str
    briefing: str
    minutes: float
    submissions: int
    deadline: float
    place: Path | str
    """The workspace, or the address of the server that holds it."""

    def show(self, *, as_json: bool) -> None:
        here = isinstance(self.place, Path)
        facts = {"id": self.id, "status": "live", "minutes": self.minutes, "submissions": self.submissions}
        if as_json:
            workspace, deadline = str(self.place) if here else None, timestamp(self.deadline)
            print_json(facts | {"deadline": deadline, "workspace": workspace, "briefing": self.briefing})
            return
        how = _HOW_TO_PLAY.format(place=(_HERE if here else _ON_A_SERVER).format(self.place), **facts)
        out.print(f"{self.briefing.rstrip()}\n\n{'─' * 40}\n{how}", soft_wrap=True)
