"""Small changes to the lines that a branch adds, each leaving a tag by which its place is found again."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sparring.challenge.key import Place
from sparring.challenge.seeds import Stream
from sparring.library.kit.linker import Linked
from sparring.library.kit.slots import Line

_CLEARANCE = 5
"""Lines between one tagged place and the next, so that a finding can only mean one of them."""


@dataclass(frozen=True)
class Spot:
    path: str
    index: int
    found: re.Match[str]


class Draft:
    def __init__(self, files: Mapping[str, list[Line]], base: Mapping[str, str], taken: set[str]) -> None:
        self.files = {path: list(lines) for path, lines in files.items()}
        self._base = base
        self._taken = set(taken)

    def texts(self) -> dict[str, str]:
        return Linked(self.files).texts()

    def places(self, *tags: str) -> tuple[Place, ...]:
        return Linked(self.files).places(dict.fromkeys(tags, ""))

    def spots(self, pattern: str, folder: str = "src/") -> Iterator[Spot]:
        """Matching lines that `main` does not have."""
        for path, lines in self.files.items():
            old = set(self._base.get(path, "").splitlines())
            for index, line in enumerate(lines if path.startswith(folder) else ()):
                if line.text not in old and (found := re.search(pattern, line.text)):
                    yield Spot(path, index, found)

    def clear_spot(self, pattern: str, random: Stream, folder: str = "src/") -> Spot | None:
        """One that is well away from every tagged place and, if it can be, outside their functions."""
        places = self.places(*sorted(self._taken))

        def away(spot: Spot, margin: int, scope: bool) -> bool:
            spans = [
                (p.scope_start, p.scope_end) if scope else (p.start, p.end)
                for p in places
                if p.file == spot.path
            ]
            return not any(start - margin <= spot.index + 1 <= end + margin for start, end in spans)

        clear = [spot for spot in self.spots(pattern, folder) if away(spot, _CLEARANCE, False)]
        best = [spot for spot in clear if away(spot, 0, True)] or clear
        return random.choice(best) if best else None

    def put(self, spot: Spot, tag: str, *texts: str, keep: bool = False) -> None:
        """Replace the line with these or, with `keep`, add them below it."""
        self._taken.add(tag)
        self.files[spot.path][spot.index + keep : spot.index + 1] = [Line(text, (tag,)) for text in texts]

    def rewrite(self, spot: Spot, tag: str, replacement: str) -> None:
        self.put(spot, tag, spot.found.re.sub(replacement, spot.found.string, count=1))

    def tag(self, spot: Spot, tag: str, last: str = "") -> None:
        """Tag the line, and those below it down to one that is `last`."""
        self._taken.add(tag)
        lines = self.files[spot.path]
        for index in range(spot.index, len(lines)):
            lines[index] = Line(lines[index].text, (*lines[index].slots, tag))
            if lines[index].text == last or not last:
                return
