"""How much the leak scan catches, and what it flags in real code and in the templates.

Usage: python benchmarks/leaks.py
"""

import sys
import sysconfig
from collections.abc import Iterable, Mapping
from pathlib import Path

from sparring.challenge.leaks import scan_files
from sparring.challenge.leaks.scan import leaking
from sparring.challenge.leaks.sentences import is_scanned, sentences
from sparring.library import catalog

SAMPLES = Path(__file__).parents[1] / "tests/challenge/leak_samples"
PACKAGES = ("yaml", "markdown_it", "typer")

Sentences = list[tuple[str, bool]]


def samples(name: str) -> Sentences:
    rows = (line.split("\t") for line in (SAMPLES / f"{name}.tsv").read_text(encoding="utf-8").splitlines())
    return [(text, kind == "comment") for kind, text in rows]


def distinct(folders: Iterable[Mapping[str, str]]) -> Sentences:
    texts = {(name.rpartition("/")[2], text) for files in folders for name, text in files.items()}
    found = (sentence for name, text in texts if is_scanned(name) for sentence in sentences(name, text))
    return sorted({(sentence.text, sentence.comment) for sentence in found})


def template_sentences(seeds: Iterable[int]) -> Sentences:
    """Less a ticket's wrong theory, which points at innocent code on purpose."""
    instances = (
        catalog.generate(name, seed + tier, tier)
        for seed in seeds
        for name, template in catalog.templates().items()
        for tier in catalog.tiers(template)
    )
    return distinct(
        {
            path: text.replace(one.key.traps.wrong_diagnosis_text, "")
            for path, text in one.challenge.files.items()
        }
        for one in instances
    )


def report(name: str, by_rules: list[bool], whole: list[bool]) -> None:
    rules, both = (f"{sum(flags)} ({sum(flags) / len(flags):.1%})" for flags in (by_rules, whole))
    print(f"{name}: of {len(whole)}, the scan flags {both} and the rules alone {rules}", flush=True)


def flagged(name: str, found: Sentences) -> list[str]:
    verdicts = leaking(found, by="model")
    report(name, leaking(found, by="rules"), verdicts)
    return [text for (text, _), leak in zip(found, verdicts, strict=True) if leak]


def main() -> int:
    for name in ("held_out_leaking", "held_out_innocent"):
        files = [{"a.js": f"// {text}"} if comment else {"a.md": text} for text, comment in samples(name)]
        report(name, *([bool(scan_files(one, by=by)) for one in files] for by in ("rules", "model")))
    paths = (path for name in PACKAGES for path in Path(sysconfig.get_path("purelib"), name).rglob("*.py"))
    flagged("real code", distinct({path.name: path.read_text(encoding="utf-8")} for path in paths))
    ours = flagged("templates", template_sentences(seeds=[1]))
    print(*ours, sep="\n")
    return bool(ours)


if __name__ == "__main__":
    sys.exit(main())
