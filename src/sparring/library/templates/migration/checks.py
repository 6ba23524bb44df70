"""An instance's hidden checks. Nothing is earned until the old technology is gone and the rest still runs."""

from collections.abc import Iterator
from dataclasses import dataclass

from sparring.challenge.key import Check
from sparring.challenge.scripts.introspection import Introspection
from sparring.challenge.scripts.pruned import Pruned
from sparring.challenge.scripts.typecheck import Typecheck
from sparring.library.kit.content import fill, render
from sparring.library.templates.migration.product import HERE, Product
from sparring.library.templates.migration.route import Criterion, Route
from sparring.library.templates.migration.suite import Suite
from sparring.records import Record

GATE = "old_code_is_gone"
_PROBE = "caller.ts"
_GUARD_ADVICE = (
    "Nothing here needed to change. Compare the code with `git show HEAD:FILE`, and run `npm test`."
)


@dataclass(frozen=True)
class Examiner:
    product: Product
    route: Route
    suite: Suite
    tsconfig: str

    def checks(self) -> Iterator[Check]:
        # `topics.yaml` begins with a sign of life, and then what the gate depends on.
        alive, shipped, *topics = self.suite.topics
        yield self._behaviour(alive, ordinary=True)
        yield self._behaviour(shipped, pruned=True)
        for name, criterion in self.route.criteria.items():
            first = (shipped,) if name == GATE else (GATE,) if criterion.goal else ()
            yield self._criterion(name, criterion, first)
        for name in topics:
            at_risk = name in self.route.risks
            yield self._behaviour(name, ordinary=not at_risk, pruned=at_risk)

    def _behaviour(self, name: str, *, ordinary: bool = False, pruned: bool = False) -> Check:
        topic, risk, scenario = self.suite.topics[name], self.route.risks.get(name), self.suite.scenario(name)
        # The test page loads nothing from outside src/ as it is, and has no package to do without.
        pruned = pruned and self.product.served
        script = Pruned(without=self.route.without, scenario=scenario) if pruned else scenario
        advice = risk.advice if risk else _GUARD_ADVICE if ordinary else self.route.criteria[GATE].advice
        return Check(
            name=name,
            group="static" if topic.visible else "adversarial",
            severity=topic.severity,
            goal=risk.goal if risk else None,
            ordinary=ordinary,
            requires=(GATE,) if risk else (),
            tests=self._say(topic.tests),
            danger=self._say(topic.danger),
            advice=self._say(advice),
            driver="pruned" if pruned else "http",
            script=script.model_dump(mode="json"),
        )

    def _criterion(self, name: str, criterion: Criterion, first: tuple[str, ...]) -> Check:
        driver, script = self._script(criterion)
        return Check(
            name=name,
            group="static",
            severity="high" if criterion.goal else "low",
            goal=criterion.goal,
            requires=(*first, *criterion.requires),
            tests=self._say(criterion.tests),
            danger=self._say(criterion.danger),
            advice=self._say(criterion.advice),
            driver=driver,
            script=script.model_dump(mode="json"),
        )

    def _script(self, criterion: Criterion) -> tuple[str, Record]:
        if criterion.syntax:
            return "syntax", criterion.syntax
        if criterion.measure == "schema":
            return "introspection", self._schema()
        probes = {_PROBE: render(HERE / "service/probe.ts.j2", self.product.values)}
        judged = _PROBE if criterion.measure == "callers" else "src/"
        return "typecheck", Typecheck(config=self.tsconfig, probes=probes, judged=judged)

    def _schema(self) -> Introspection:
        words, domain = self.product.words, self.product.domain
        one, entry, kind = (word.capitalize() for word in (words.one, words.entry, words.kind))
        terms = {"id": "ID!", words.title: "String!", words.kind: f"{kind}!", words.size: "Int!"}
        figures = {name: written for name, (written, _) in domain.figures.items()}
        rest = {words.extra: f"{domain.extra_type}!", "remaining": "Int!", words.entries: f"[{entry}!]!"}
        fields = {
            one: terms | figures | rest,
            entry: {"number": "Int!", "amount": "Int!", words.one: f"{one}!"},
            f"{one}Input": terms | {words.extra: domain.extra_type},
            f"{one}Filter": {words.title: "String", words.kind: f"[{kind}!]"},
        }
        return Introspection(
            path="/graphql", headers=self.product.headers, fields=fields, enums={kind: domain.kinds}
        )

    def _say(self, text: str) -> str:
        return fill(text, self.product.values)
