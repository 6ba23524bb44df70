"""Where templates live: in this package, in the folders of `SPARRING_TEMPLATES`, or at a given path."""

import hashlib
import importlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

from sparring import paths
from sparring.challenge.template import Template, load_template
from sparring.errors import SparringError, UsageError

TEMPLATE_FILE = "template.yaml"

_BUILT_IN = Path(__file__).parent / "templates"
_DRILLS = Path(__file__).parent / "drills"


@dataclass(frozen=True)
class Source:
    template: Template
    folder: Path

    @property
    def built_in(self) -> bool:
        return self.folder.parent in (_BUILT_IN, _DRILLS)

    @property
    def is_drill(self) -> bool:
        return self.folder.parent == _DRILLS

    def generator(self) -> ModuleType:
        if self.is_drill:
            return importlib.import_module(f"{__package__}.drills.generator")
        if self.built_in:
            return importlib.import_module(f"{__package__}.templates.{self.folder.name}.generator")
        # The folder becomes a package of its own, so that `from . import x` works and no name clashes.
        package = f"sparring_template_{hashlib.sha256(bytes(self.folder)).hexdigest()[:12]}"
        sys.modules.setdefault(package, ModuleType(package)).__path__ = [str(self.folder)]
        if not (self.folder / "generator.py").is_file():
            raise UsageError(f"{self.folder} has no generator.py.")
        with self.blamed():
            module = importlib.import_module(f"{package}.generator")
        if missing := [name for name in ("TIERS", "generate") if not hasattr(module, name)]:
            raise UsageError(f"{self.folder / 'generator.py'} does not define {' or '.join(missing)}.")
        return module

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """An error in a user's own template is theirs to mend, so it names their line."""
        try:
            yield
        except Exception as error:
            if self.built_in or isinstance(error, SparringError):
                raise
            frames = traceback.extract_tb(error.__traceback__)
            own = [
                f"{one.filename}:{one.lineno}" for one in frames if self.folder in Path(one.filename).parents
            ]
            place = own[-1] if own else self.folder
            raise UsageError(f"{place}: {type(error).__name__}: {error}") from error


def installed() -> Iterator[Source]:
    yield from _within(_BUILT_IN)
    yield from _within(_DRILLS)
    for folder in paths.own_templates():
        if not folder.is_dir():
            raise UsageError(f"SPARRING_TEMPLATES names {folder}, which is not a folder.")
        yield from [at(folder)] if (folder / TEMPLATE_FILE).exists() else _within(folder)


def at(path: Path) -> Source:
    folder = (path.parent if path.name == TEMPLATE_FILE else path).expanduser().resolve()
    return Source(load_template(folder / TEMPLATE_FILE), folder)


@cache
def _within(folder: Path) -> tuple[Source, ...]:
    return tuple(map(at, sorted(folder.glob(f"*/{TEMPLATE_FILE}"))))
