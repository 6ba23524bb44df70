"""Schemathesis on a public server of its own: with made-up ids, on a live match, and on an ended one.

Usage: python benchmarks/fuzz.py [EXAMPLES]. The commands that it invents run in the match's sandbox.
The store is PostgreSQL, which refuses more values than the SQLite of the tests does.
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support import web
from support.arena import TEMPLATES, TINY, address, live
from support.fuzz import fuzz

from sparring.arena import Settings
from sparring.sandbox.databases import Server
from sparring.store.db import Store
from sparring.web.app import create_app
from sparring.web.rates import Rate, Rates


def main(examples: str) -> bool:
    with tempfile.TemporaryDirectory() as home, Server("postgresql") as database:
        os.environ.update(SPARRING_HOME=home, SPARRING_TEMPLATES=TEMPLATES)
        with Store(address(database)) as store:
            rates, settings = Rates(Rate(10**6, 1), Rate(10**6, 1)), Settings(pool=0, live_matches=1)
            app = create_app(store, public=True, rates=rates, settings=settings)
            arena, token = app.state.site.arena, web.token(app, "fuzzer")
            with web.serving(app) as url:

                def run(title: str, *options: str, match_id: str | None = None) -> bool:
                    done = fuzz(
                        url, token, Path(home), "--max-examples", examples, *options, match_id=match_id
                    )
                    print(f"== {title}\n{done.stdout}{done.stderr}", flush=True)
                    return done.returncode == 0

                match_id = live(arena, arena.start("fuzzer", "fuzzer", TINY, seed=1))
                # The first would end the match, and the second would wait for its end.
                endless = ("--exclude-operation-id=finish_match", "--exclude-operation-id=watch_match")
                phases, on_match = "--phases=examples,coverage,fuzzing", "--include-path-regex=match_id"
                passed = [
                    run("Made-up ids", phases, *endless),
                    run("A live match", phases, on_match, *endless, match_id=match_id),
                ]
                arena.finish(match_id)
                passed.append(run("An ended match", phases, on_match, match_id=match_id))
    return all(passed)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1] if len(sys.argv) > 1 else "50"))
