"""The drills in a terminal."""

import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from sparring.cli.output import out
from sparring.drills.course import Card, Course
from sparring.drills.pack import Repair
from sparring.drills.play import Option, Play, View, call_and_reply
from sparring.drills.principles import NOTICE
from sparring.store.drills import Learner

_WIDEST = 100


class _Quit(Exception):
    pass


def rows(course: Course, learner: Learner) -> list[dict[str, object]]:
    return [
        card._asdict()
        | {
            "solved": card.id in standing.solved,
            "progress": {
                "answers": standing.answers,
                "right_first_time": standing.right,
                "hints": standing.hints,
            },
        }
        for standing in course.standings(learner.results())
        for card in standing.cards
    ]


def listing(course: Course, learner: Learner) -> None:
    _about(course)
    width = max(len(card.id) for card in course.cards)
    for standing in course.standings(learner.results()):
        name = f" ({standing.name})" if standing.name else ""
        _say(Text.assemble((standing.tag, "bold"), name, (f" · {standing.record}", "dim")), gap=True)
        _grid(
            (f"{'✓' if one.id in standing.solved else ' '} {one.id:<{width}}", one.title)
            for one in standing.cards
        )
    _say(
        "`spar drill` starts with your weakest principle, and `spar drill NAME` with the one that you name.",
        gap=True,
    )
    _say("To put an agent through the same worlds: `spar suite --drills --agent AGENT`.")


def session(course: Course, cards: Sequence[Card], learner: Learner, seed: int) -> None:
    """Each mission comes at most once. Every answer is saved as it is given, so leaving loses nothing."""
    _about(course)
    left = list(cards)
    with suppress(_Quit):
        while left:
            left.remove(card := course.next(left, learner.results()))
            _mission(Play(course.mission(card.id, seed)), learner)
            if left:
                _ask("Enter for the next mission, q to stop", [""])
    _say(Text("Your progress, weakest first", "bold"), gap=True)
    _grid((standing.tag, standing.record) for standing in course.standings(learner.results()))


def _mission(play: Play, learner: Learner) -> None:
    attempt = learner.begin(play)

    def move(options: Sequence[Option], choose: Callable[[Play, int], Play]) -> View:
        nonlocal play
        numbers = [str(number) for number, option in enumerate(options, 1) if option.right is None]
        while (
            answer := _ask(f"Choose {', '.join(numbers)}, h for a hint, q to stop", [*numbers, "h"])
        ) == "h":
            play = learner.move(attempt, Play.hint)
            _say(Text.assemble(("Hint: ", "cyan"), play.view().hint or ""))
        play = learner.move(attempt, lambda now: choose(now, int(answer) - 1))
        return play.view()

    _situation(view := play.view())
    _options(view.question, view.diagnoses)
    while not (view := move(view.diagnoses, Play.diagnose)).why:
        _verdict(False, "Not that one.", "Look at the trace again.")
    _verdict(True, "Right.", view.why)
    while not view.principle:
        _options(
            "What else could it do?" if view.tried else "What should the agent do instead?", view.repairs
        )
        view = move(view.repairs, Play.repair)
        assert view.tried
        _replay(view.tried)
    _say(Text.assemble(("Principle: ", "bold cyan"), (view.principle, "bold")), gap=True)


def _about(course: Course) -> None:
    _say(Text(f"Drills. {NOTICE}", "bold"))
    _grid([("Origin", Text(course.origin, "dim")), ("Limitations", Text(course.limitations, "dim"))])


def _situation(view: View) -> None:
    _say(Text.assemble((f"── {view.title}", "bold"), (f" · {view.tag}", "dim")), gap=True)
    out.print()
    promises = Text(view.contract)
    promises.highlight_regex(r"(?m)^\w+\([^)]*\)(?=:)", "cyan")
    _grid([("Goal", view.goal), ("", ""), ("Tools", promises)])
    out.print()
    _grid((label, _step(step)) for label, step in view.trace)


def _options(question: str, options: Sequence[Option]) -> None:
    _say(Text(question, "bold"), gap=True)
    _grid((str(number), one.label) for number, one in enumerate(options, 1) if one.right is None)


def _replay(repair: Repair) -> None:
    _say(Text("Replay", "bold"), gap=True)
    stepping = sys.stdin.isatty()
    for number, step in enumerate(repair.replay, 1):
        _grid([(f"{number}/{len(repair.replay)}", _step(step))])
        if stepping and number < len(repair.replay):
            stepping = _ask("Enter for the next step, a for all", ["", "a"], fleeting=True) != "a"
    _verdict(repair.ok, "That works." if repair.ok else "That does not work.", repair.why)


def _verdict(right: bool, verdict: str, why: str) -> None:
    _say(Text.assemble((f"✓ {verdict} ", "green") if right else (f"✗ {verdict} ", "red"), why), gap=True)


def _step(step: str) -> Text:
    call, reply = call_and_reply(step)
    return Text.assemble((call, "cyan"), f"\n→ {reply}") if reply else Text(call)


def _ask(prompt: str, answers: Collection[str], *, fleeting: bool = False) -> str:
    while True:
        try:
            answer = out.input(Text(f"{prompt} > ", "dim")).strip().lower().rstrip(".")
        except EOFError:
            answer = "q"
        if not sys.stdin.isatty():
            out.print()
        elif fleeting and out.is_terminal and not out.is_dumb_terminal:
            # Up one line and clear it, so that the steps of a replay stand together.
            out.file.write("\x1b[A\x1b[2K")
        if answer in ("q", "quit"):
            raise _Quit
        if answer in answers:
            return answer


def _say(text: str | Text, *, gap: bool = False) -> None:
    if gap:
        out.print()
    out.print(text, width=min(out.width, _WIDEST))


def _grid(cells: Iterable[tuple[str, RenderableType]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", overflow="fold")
    table.add_column(overflow="fold")
    for label, body in cells:
        table.add_row(label, body)
    out.print(Padding(table, (0, 0, 0, 2), expand=False), width=min(out.width, _WIDEST))
