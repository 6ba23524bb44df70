"""The rows on which reads are tried at size."""

from dataclasses import dataclass

from sparring.challenge.scripts.sql import Call
from sparring.challenge.seeds import Stream
from sparring.library.kit.content import render
from sparring.library.templates.schema import everyday, legacy
from sparring.library.templates.schema.story import Setting, Story
from sparring.library.templates.schema.wording import HERE

SMALL, LARGE = 800, 8_000
"""Rows of unrelated history."""


@dataclass(frozen=True)
class History:
    """A busy season among as much unrelated history as is asked for."""

    story: Story
    rows: str
    heavy: Call
    values: dict[str, object]

    def sql(self, size: int) -> str:
        return self.rows + "\n" + render(HERE / "history.sql.j2", self.values | {"size": size})


def history(setting: Setting, random: Stream) -> History:
    story = Story(setting, random, 2016)
    email, item, heavy = everyday.busy_season(story)
    rows = legacy.flatten(story)
    busiest = next(row for row in rows if (row["customer_email"], row["item_code"]) == (email, item[1]))
    values = vars(setting) | {"columns": list(busiest), "busiest": busiest["ref"], "pivot": story.day(0)}
    return History(story, legacy.insert(rows), heavy, values)
