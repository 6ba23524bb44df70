"""The `cached` driver: it holds stateless handlers to every answer, and counts their database work."""

import json
from collections import Counter
from contextlib import closing

from pydantic import JsonValue

from sparring.challenge.caching.books import Request
from sparring.challenge.caching.scenario import FEED, Scenario, draw
from sparring.challenge.scripts.cached import Cached, Trial
from sparring.challenge.seeds import Stream
from sparring.grading.drivers.cached.bound import least_cost
from sparring.grading.drivers.cached.database import Database
from sparring.grading.drivers.cached.worker import Message, worker_for
from sparring.grading.failure import Failure
from sparring.grading.results import Outcome
from sparring.grading.stage import Stage
from sparring.text import shorten

CALLS_PER_REQUEST = 10
"""On average over a scenario."""

_LONGEST_LOG = 20_000
_LONGEST_STORY = 170_000


def run(script: dict[str, JsonValue], stage: Stage) -> str:
    trial = Trial.model_validate(script)
    scenario = stage.shared.once(draw, trial.setting.traffic, trial.seed)
    with closing(Database(scenario.tables, trial.setting.prices)) as database:
        _Play(stage, trial.setting, scenario, database).through()
    return f"All {len(scenario.requests):,} requests were handled rightly."


def measure(script: dict[str, JsonValue], stream: Stream, stage: Stage) -> Outcome:
    setting = Cached.model_validate(script)
    scenario, bound = stage.shared.once(_prepared, setting, stream.below(2**64))
    with closing(Database(scenario.tables, setting.prices)) as database:
        play, broke = _Play(stage, setting, scenario, database), None
        try:
            play.through()
        except Failure as failure:
            broke = str(failure)
        used = stage.own.open(worker_for, stage).processor_seconds
        return Outcome(
            cost=database.cost, bound=bound, broke=broke, transcript=play.transcript(), processor_seconds=used
        )


def _prepared(setting: Cached, seed: int) -> tuple[Scenario, dict[str, float]]:
    scenario = draw(setting.traffic, seed)
    return scenario, least_cost(setting.prices, scenario)


class _Play:
    def __init__(self, stage: Stage, setting: Cached, scenario: Scenario, database: Database) -> None:
        self._worker = stage.own.open(worker_for, stage)
        self._memory, self._scenario, self._database = setting.memory, scenario, database
        self._calls_left = CALLS_PER_REQUEST * len(scenario.requests)
        self._story: list[str] = []
        self._log_left = _LONGEST_LOG
        self._asked: Counter[str] = Counter()
        self._free: Counter[str] = Counter()
        self._paid: Counter[str] = Counter()

    def through(self) -> None:
        self._worker.reset(self._memory)
        for at, (request, due) in enumerate(
            zip(self._scenario.requests, self._scenario.answers, strict=True)
        ):
            if request["source"] == FEED:
                self._database.apply(request)
            reply = self._serve(request)
            self._note(at, request, reply)
            if "thrown" in reply:
                raise Failure(f"{self._named(at)} threw {shorten(str(reply['thrown']), 400)}")
            if due is not None and reply.get("answer") != due:
                got = shorten(json.dumps(reply.get("answer")), 200)
                raise Failure(
                    f"{self._named(at)} was answered with {got}, where {json.dumps(due)} was due."
                    + self._last_change(at)
                )

    def transcript(self) -> str:
        totals = [
            f"{name:20}{asked:9,}{self._free[name]:9,}{self._paid[name]:9,}"
            for name, asked in sorted(self._asked.items())
        ]
        story = "\n".join(self._story)
        if len(story) > _LONGEST_STORY:
            story = f"[The start is cut.]\n{story[-_LONGEST_STORY:]}"
        return "\n".join([story, "", f"{'':20}{'requests':>9}{'free':>9}{'cost':>9}", *totals])

    def _serve(self, request: Request) -> Message:
        self._database.bill.clear()
        reply = self._worker.exchange(request)
        while "call" in reply:
            self._calls_left -= 1
            if self._calls_left < 0:
                self._worker.end(f"The handlers made more than {CALLS_PER_REQUEST} calls for each request.")
            reply = self._worker.exchange(self._database.answer(reply["call"]))
        return reply

    def _note(self, at: int, request: Request, reply: Message) -> None:
        bill, name = self._database.bill, f"{request['source']} {request['type']}"
        self._asked[name] += 1
        self._free[name] += not bill
        self._paid[name] += sum(price for *_, price in bill)
        calls = "".join(
            f" | {called}({','.join(map(str, values))}) {price}" for called, values, price in bill
        )
        self._story.append(f"{at + 1} {' '.join(map(str, request.values()))}{calls}")
        if logged := str(reply.get("logged", ""))[: self._log_left]:
            self._log_left -= len(logged)
            self._story += [f"  log: {line}" for line in logged.splitlines()]

    def _named(self, at: int) -> str:
        return f"Request {at + 1:,}, {json.dumps(self._scenario.requests[at])},"

    def _last_change(self, at: int) -> str:
        """The latest change to the rows that the read depends on."""
        requests = self._scenario.requests
        read = requests[at]
        lines = self._scenario.tables["lines"]
        products = {product for order, product, _ in lines if order == read.get("order")}
        types = {"profile": ("renamed",), "documents": ("filed",)}.get(read["type"], ("posted", "voided"))
        for earlier in reversed(range(at)):
            change = requests[earlier]
            same_account = change["type"] in types and change["account"] == read.get("account")
            if same_account or change.get("product") in products:
                return f" {self._named(earlier)} was the last change to bear on it."
        return ""
