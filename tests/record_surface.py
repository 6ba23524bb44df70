"""Adds what is new in the public surface to its record. It takes nothing out."""

import sys
import tempfile
from pathlib import Path

from support import surface


def main():
    with tempfile.TemporaryDirectory() as scratch:
        present, recorded = surface.present(Path(scratch)), surface.recorded()
    surface.RECORD.write_text("".join(f"{line}\n" for line in sorted(present | recorded)), "utf-8")
    for line in sorted(present - recorded):
        print(f"+ {line}")
    if gone := sorted(recorded - present):
        sys.exit("\n  ".join(["These are on record, and gone from the program:", *gone]))


if __name__ == "__main__":
    main()
