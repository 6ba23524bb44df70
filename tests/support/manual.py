"""The commands that the README and the docs show."""

import re
import shlex
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("docs/**/*.md"))]

_SHELLS = ("sh", "bash", "shell")
_OPERATORS = set("();<>|&")


@dataclass(frozen=True)
class Shown:
    line: str
    output: str | None = None
    """What a `console` block says that it prints."""


def _tokens(page):
    return MarkdownIt().enable("table").parse((ROOT / page).read_text("utf-8"))


def blocks(page, language):
    return [token.content for token in _tokens(page) if token.type == "fence" and token.info == language]


def shown_in(page):
    """Every line of a shell block, and from a block of any other kind those that begin with `spar`."""
    for token in _tokens(page):
        if token.type != "fence":
            continue
        text = token.content.replace("\\\n", " ")
        if token.info == "console":
            for exchange in re.split(r"(?m)^\$ ", text)[1:]:
                yield Shown(*exchange.split("\n", 1))
            continue
        for line in text.splitlines():
            line = re.sub(r"(^|\s+)# .*", "", line).strip()
            if line and (token.info in _SHELLS or re.match(r"(\$ )?spar ", line)):
                yield Shown(line.removeprefix("$ "))


def mentioned_in(page):
    """The `spar …` in running text and tables, which are often only part of a command."""
    spans = (child for token in _tokens(page) for child in token.children or ())
    return [span.content for span in spans if span.type == "code_inline" and span.content.startswith("spar ")]


def calls_in(line):
    """The arguments of each `spar` in a shell line."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words = list(lexer)
    return [
        list(takewhile(lambda word: not set(word) <= _OPERATORS, words[index + 1 :]))
        for index, word in enumerate(words)
        if Path(word).name == "spar"
    ]
