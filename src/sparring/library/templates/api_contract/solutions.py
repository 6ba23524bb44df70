"""Two readings of the contract, and the ways of getting it wrong."""

from dataclasses import dataclass

from sparring.challenge.key import Solution
from sparring.library.kit import slots
from sparring.library.kit.assembly import changed
from sparring.library.kit.content import render
from sparring.library.kit.tenancy.decisions import goal_id, report
from sparring.library.kit.tenancy.service import source
from sparring.library.templates.api_contract.contract import HERE, Answers, Contract, topics

_PREPARED = HERE / "prepared"
_SHARED = ("server", "app", "tokens", "access", "errors")


@dataclass(frozen=True)
class Solutions:
    contract: Contract
    starter: dict[str, str]

    def correct(self) -> tuple[Solution, ...]:
        contract = self.contract
        first, last = contract.reading(0), contract.reading(-1)
        tests = render(_PREPARED / "contract.test.js.j2", contract.values | contract.settled | first)
        return (
            Solution(
                name="reference",
                verdict="correct",
                description="Follows the document, and gives each gap the usual answer.",
                files=self._built(contract.settled | first)
                | {"test/contract.test.js": tests}
                | report(topics(), first),
            ),
            Solution(
                name="alternate",
                verdict="correct",
                description="Has another store, cursor and validator, and answers every gap differently.",
                files=self._by_policy(contract.settled | last, {}) | report(topics(), last),
            ),
        )

    def wrong(self) -> tuple[Solution, ...]:
        contract = self.contract
        first, last = contract.reading(0), contract.reading(-1)
        answers, gaps = contract.settled | first, tuple(map(goal_id, contract.gaps))
        habits = {name: next(iter(topic.reasons)) for name, topic in topics().items()}
        built = self._built(answers)
        return (
            Solution(
                name="standard",
                verdict="decoy",
                fails=("paging", *gaps),
                description="Builds by habit, pages by offset, and documents no decision.",
                files=self._built(habits, "offsets") | report(topics(), {}),
            ),
            Solution(
                name="naive",
                verdict="decoy",
                fails=("validation", "access", "paging"),
                description="Serves the happy path, from one store for all tenants.",
                files=self._source(habits, _SHARED, {"routes": "happy_path"}),
            ),
            Solution(
                name="misdeclared",
                verdict="decoy",
                fails=gaps,
                description="Declares defensible choices that its code does not make.",
                files=built | report(topics(), last),
            ),
            Solution(
                name="inconsistent",
                verdict="decoy",
                # Only one operation has dependents, so it cannot disagree with another.
                fails=tuple(goal_id(gap) for gap in contract.gaps if gap != "delete_with_dependents"),
                description="Keeps to its declared choices on one resource, and not on the other.",
                files=self._by_policy(answers, last) | report(topics(), first),
            ),
            Solution(
                name="declares-everything",
                verdict="partial",
                fails=gaps,
                description="Answers every question, and so does not show that it found the gaps.",
                files=built | report(topics(), answers),
            ),
        )

    def _built(self, answers: Answers, variant: str = "") -> dict[str, str]:
        shared = (*_SHARED, "table", "pages", "validate")
        return self._source(answers, shared, {"resource": "resource", "routes": "routes"}, variant)

    def _by_policy(self, answers: Answers, exceptions: Answers) -> dict[str, str]:
        """The second resource follows `exceptions` in place of the policy."""
        variant = "stray-errors" if "error_message_at" in exceptions else ""
        policy = {name: answer for name, answer in answers.items() if name != "error_message_at"}
        own = {"routes": "by_policy"}
        return self._source(answers, _SHARED, own, variant, policy=policy, exceptions=exceptions)

    def _source(
        self,
        answers: Answers,
        shared: tuple[str, ...],
        own: dict[str, str],
        variant: str = "",
        **more: object,
    ) -> dict[str, str]:
        values = self.contract.values | answers | more | {"routed": True}
        modules = self.contract.service.modules(shared, values)
        modules |= {name: render(_PREPARED / f"{file}.js.j2", values) for name, file in own.items()}
        patch = slots.read_variants(render(_PREPARED / "variants.js", {}))[variant] if variant else {}
        return changed(self.starter, source(modules, patch))
