"""What the drills' tests and their benchmark measure, and the packs that the tests play."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest

from sparring.agents.house import HouseBot
from sparring.drills.missions import generate_pack
from sparring.drills.pack import load_pack
from sparring.drills.setting import setting
from sparring.library import catalog
from sparring.match.play import Terms, play

SPECIFICATION = Path(__file__).parents[3] / "shared/spec/drill-missions.json"
needs_the_specification = pytest.mark.skipif(not SPECIFICATION.exists(), reason="its pack is not here")

BLIND_AT_MOST = 0.45
_COMMON = {"a", "an", "and", "as", "at", "for", "in", "is", "it", "of", "on", "that", "the", "to", "was"}


@cache
def own_pack(seed=1):
    return generate_pack(seed)


def as_written(pack):
    return pack.model_dump(mode="json", by_alias=True)


def right_repair(mission):
    return [repair.ok for repair in mission.repairs].index(True)


def flaws(pack):
    """A setting lists its right repair first. Only this check relies on that: the product asks the world."""
    if load_pack(pack.model_dump_json(by_alias=True).encode(), "export") != pack:
        yield "the pack does not load as it was written"
    for mission in pack.missions:
        words = setting(mission.id).words
        meant, reached = next(iter(words.repairs.values())).label, f"Outcome: {words.lines['reached']}"
        for repair in mission.repairs:
            if not _fits(meant, repair.label) == repair.ok == _fits(reached, repair.replay[-1]):
                yield f"{mission.id}: {repair.label} ends with {repair.replay[-1]}"
        if _fits(words.lines["reached"], mission.trace[-1][1]):
            yield f"{mission.id}: the faulty trace ends well"


def _fits(template, text):
    """A detail may be any few words, but not a further sentence."""
    pattern = r"(?:(?!\. ).)+".join(map(re.escape, re.split(r"\$\w+", template)))
    return bool(re.fullmatch(pattern, text))


def blind_rates(missions):
    """How often each rule that needs no understanding picks the right option. A tie is a fair draw."""
    hits = defaultdict(list)
    for mission in missions:
        for kind, options, right in (
            ("diagnoses", mission.diagnoses, mission.diagnosis),
            ("repairs", [repair.label for repair in mission.repairs], right_repair(mission)),
        ):
            for name, picked in _blind_picks(mission, options):
                hits[kind, name].append((right in picked) / len(picked))
    return {rule: fmean(shares) for rule, shares in hits.items()}


def _blind_picks(mission, options):
    by_length = sorted(range(len(options)), key=lambda index: len(options[index]))
    for place, index in enumerate(by_length):
        yield f"position {place + 1}", [place]
        yield f"length, rank {place + 1} from the shortest", [index]
    yield "a middle length", by_length[1:-1]
    measures = {
        "characters": len,
        "words": lambda option: len(option.split()),
        "commas": lambda option: option.count(","),
        "words shared with the other options": lambda option: sum(
            len(_words(option) & _words(other)) for other in options if other != option
        ),
    }
    texts = {name: getattr(mission, name) for name in ("hint", "title", "summary", "goal", "contract")}
    for name, text in (texts | {"trace": " ".join(step for _, step in mission.trace)}).items():
        for which, words in (("words", _words(text)), ("uncommon words", _words(text) - _COMMON)):
            measures[f"{which} shared with the {name}"] = lambda one, words=words: len(_words(one) & words)
    for name, measure in measures.items():
        values = [measure(option) for option in options]
        for end, best in (("most", max(values)), ("fewest", min(values))):
            yield f"{end} {name}", [index for index, value in enumerate(values) if value == best]


def _words(text):
    return set(re.findall(r"\w+", text.lower()))


def live_settings():
    return [(drill.id, name) for drill in catalog.drills().values() for name in drill.variables["setting"]]


def live_instance(name, seed=1):
    [drill] = (drill for drill, one in live_settings() if one == name)
    return catalog.generate(drill, seed, None, {"setting": name})


def bot_match(store, instance, bot):
    return play(store, instance, HouseBot(f"house:{bot}", instance.key), Terms())
