"""A page for the terminal."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from sparring.breakdown.insights.records import Insights
from sparring.breakdown.page import Banner, Block, Gap, Grid, Headline, Item, Page, Section, Words, whole
from sparring.breakdown.records import Breakdown, Summary
from sparring.breakdown.sections import next_step, write_breakdown
from sparring.breakdown.sections.insights import agent_insights
from sparring.breakdown.sections.summary import summary

_WIDEST = 110


def render(breakdown: Breakdown, *, stored_here: bool = True) -> RenderableType:
    page = Page()
    write_breakdown(page, breakdown)
    # A terminal shows the end of a long page, so the score is said again there.
    closing = Page()
    closing.line((f"Scored {whole(breakdown.score)} / 100. ", "bold"), next_step(breakdown))
    if breakdown.process and stored_here:
        closing.line((f"`spar trace {breakdown.id}` lists the events that are cited.", "dim"))
    return _Trimmed(Group(_group(page), Text(), _rule(), _group(closing)))


def render_summary(shown: Summary) -> RenderableType:
    page = Page()
    summary(page, shown)
    return _Trimmed(_group(page))


def render_insights(found: Insights) -> RenderableType:
    page = Page()
    agent_insights(page, found)
    return _Trimmed(_group(page))


@dataclass(frozen=True)
class _Trimmed:
    """Tables pad their lines, which would follow a breakdown into every file that it is pasted in."""

    content: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        narrow = options.update_width(min(options.max_width, _WIDEST))
        for segments in console.render_lines(self.content, narrow, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            yield line


def _group(page: Page) -> Group:
    return Group(*(part for block in page.blocks for part in _parts(block)))


def _parts(block: Block) -> Iterator[RenderableType]:
    match block:
        case Gap():
            yield Text()
        case Banner(title, lines):
            yield Group(_rule(), _text(title, "bold"), *map(_text, lines), _rule())
        case Headline(words):
            yield from (Text(), _text(words, "bold"))
        case Section(title):
            yield Text()
            yield Rule(_text(title, "bold"), align="left", style="dim")
        case Item() | Grid():
            shown = _item(block) if isinstance(block, Item) else _grid(block)
            yield Padding(shown, (0, 0, 0, block.indent), expand=False) if block.indent else shown


def _item(item: Item) -> RenderableType:
    if not item.label:
        return _text(item.words)
    grid = Table.grid(Column(width=item.width + 1, no_wrap=True), Column(overflow="fold"))
    grid.add_row(_text(item.label), _text(item.words))
    return grid


def _grid(block: Grid) -> Table:
    columns = (
        Column(justify="right" if side == ">" else "left", no_wrap=side != "*", overflow="fold")
        for side in block.align
    )
    grid = Table.grid(*columns, padding=(0, 2, 0, 0))
    if block.headings:
        grid.add_row(*(_text(heading, "dim") for heading in block.headings))
    for row in block.rows:
        grid.add_row(*map(_text, row))
    return grid


def _rule() -> Rule:
    return Rule(characters="═", style="dim")


def _text(words: Words, style: str = "") -> Text:
    return Text.assemble(*((span.text, span.style or style) for span in words), overflow="fold")
