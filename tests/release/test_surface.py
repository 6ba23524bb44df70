"""The public surface is the one on record. See docs/interface.md."""

from typing import Literal

from pydantic import BaseModel
from support import surface
from support.key_paths import in_value


def test_nothing_public_is_gone_and_nothing_new_is_unrecorded(tmp_path):
    present, recorded = surface.present(tmp_path), surface.recorded()
    problems = [f"Removed or renamed, which breaks its users: {line}" for line in sorted(recorded - present)]
    problems += [f"New: {line}" for line in sorted(present - recorded)]
    assert not problems, "\n".join([*problems, "To record what is new: python tests/record_surface.py"])


def test_a_key_is_seen_inside_an_empty_list_and_missed_when_it_is_not_printed():
    class Row(BaseModel):
        status: Literal["won"]

    class Table(BaseModel):
        rows: list[Row]
        dropped: int

    found = in_value({"rows": [], "extra": [{"id": 1}]}, {"": Table.model_json_schema()}, {})
    assert set(found) == {".rows", ".rows[].status", '.rows[].status = "won"', ".extra", ".extra[].id"}
