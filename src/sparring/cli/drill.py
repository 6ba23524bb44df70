"""`spar drill`."""

from pathlib import Path
from typing import Annotated

import typer

from sparring.cli.output import Json, print_json
from sparring.errors import UsageError

What = Annotated[
    str | None,
    typer.Argument(
        metavar="[list | export | NAME]",
        help="NAME is a mission or a principle from the list. By default your weakest principle comes first.",
    ),
]
PackFile = Annotated[
    Path | None, typer.Option("--pack", metavar="FILE", help="Use this pack in place of Sparring's missions.")
]
Seed = Annotated[
    int | None,
    typer.Option(min=0, metavar="N", help="Fixes the details of Sparring's missions. Random by default."),
]


def drill(what: What = None, pack_file: PackFile = None, seed: Seed = None, as_json: Json = False) -> None:
    """Learn how agents fail, in two minutes a mission. `list` shows your progress; `export` prints a pack."""
    from sparring.challenge.seeds import fresh_seed
    from sparring.drills.course import course_of, own_course
    from sparring.drills.missions import generate_pack
    from sparring.drills.pack import read_pack

    pack = read_pack(pack_file) if pack_file else None
    seed = fresh_seed() if seed is None else seed
    if what == "export":
        print_json((pack or generate_pack(seed)).model_dump(mode="json", by_alias=True))
        return
    if as_json and what != "list":
        raise UsageError("A mission is played in words. --json goes with `spar drill list`.")

    from sparring.cli import drill_view
    from sparring.store.db import Store
    from sparring.store.drills import Learner

    course = course_of(pack) if pack else own_course()
    cards = course.named(None if what == "list" else what)
    with Store() as store:
        learner = Learner(store)
        if what != "list":
            drill_view.session(course, cards, learner, seed)
        elif as_json:
            print_json(drill_view.rows(course, learner))
        else:
            drill_view.listing(course, learner)
