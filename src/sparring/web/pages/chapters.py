"""A page of blocks, divided as the templates set it."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from markupsafe import Markup

from sparring.breakdown.page import Banner, Block, Headline, Page, Section, plain


class Written(NamedTuple):
    """The content of a page, without the frame that belongs to one request."""

    title: str
    html: Markup


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    level: int
    blocks: list[Block] = field(default_factory=list)


def opening(page: Page) -> list[Block]:
    """What comes before the first section, but for the title and the headline, which a template sets."""
    blocks = takewhile(lambda block: not isinstance(block, Section), page.blocks)
    return [block for block in blocks if not isinstance(block, Banner | Headline)]


def chapters(page: Page) -> list[Chapter]:
    found: list[Chapter] = []
    for block in page.blocks:
        if isinstance(block, Section):
            title = plain(block.title)
            # Without its figures, so that a link to a section holds after a regrade.
            name = "-".join(word for word in title.lower().split() if word.isalpha())
            found.append(Chapter(name, title, block.level))
        elif found:
            found[-1].blocks.append(block)
    return found
