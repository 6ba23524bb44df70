"""Which host folders a sandbox may be shown, and which parts of them must be covered."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from sparring import paths
from sparring.errors import UsageError
from sparring.sandbox import scratch


@dataclass(frozen=True)
class Mount:
    source: Path
    target: str
    writable: bool = False


@dataclass(frozen=True)
class _Region:
    folder: Path
    mountable: Literal["never", "workspaces", "freely"]
    holds: str = ""


class Guard:
    """Keeps answer keys, and the code that makes them, out of every mount."""

    def __init__(self) -> None:
        private = [
            _Region(paths.PACKAGE, "never", "Sparring's templates"),
            _Region(paths.home(), "workspaces", "Sparring's answer keys"),
            _Region(paths.cache() / "proofs", "never", "Sparring's proofs"),
            *(_Region(folder, "never", "templates") for folder in paths.own_templates()),
        ]
        checkout = paths.PACKAGE.parent.parent
        if paths.PACKAGE.parent.name == "src" and (checkout / "pyproject.toml").exists():
            private.append(_Region(checkout, "never", "Sparring's source"))
        self._scratch = scratch.root()
        self._hidden = sorted(
            [self._scratch, paths.cache() / "databases", *(each.folder for each in private)]
        )
        # These may lie inside a private folder, as a virtual environment does in a checkout.
        public = (paths.cache(), self._scratch, Path(sys.prefix).resolve())
        self._regions = private + [_Region(folder, "freely") for folder in public]

    def check(self, mount: Mount) -> None:
        source = mount.source.resolve()
        if not source.exists():
            raise UsageError(f"Cannot mount {mount.source}: there is no such file or folder.")
        around = [region for region in self._regions if source.is_relative_to(region.folder)]
        region = max(around, key=lambda region: len(region.folder.parts), default=None)
        if region is None or region.mountable == "freely":
            return
        if region.mountable == "workspaces" and mount.writable and source != region.folder:
            return
        raise UsageError(
            f"Cannot mount {mount.source}: {region.folder} holds {region.holds}, "
            "which a contestant must not see. Copy what you need to another folder."
        )

    def covers(self, mount: Mount) -> list[str]:
        """The places inside the sandbox where this mount would show a private folder."""
        source = mount.source.resolve()
        covered: list[Path] = []
        for folder in self._hidden:
            if folder.is_relative_to(source) and not any(map(folder.is_relative_to, covered)):
                # One that is made later, while the sandbox lives, would show through.
                with suppress(OSError):
                    folder.mkdir(parents=True, exist_ok=True)
                    covered.append(folder)
        return [str(mount.target / folder.relative_to(source)) for folder in covered]
