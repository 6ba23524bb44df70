"""The script of the `world` driver. The world itself is `AnswerKey.world`."""

from typing import Literal

from sparring.records import Record


class Replayed(Record):
    judges: Literal["state", "claim"]
