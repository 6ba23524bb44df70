"""The audit's goals, and the checks that earn and guard them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sparring.challenge.key import Check, Goal
from sparring.challenge.scripts.category import Categorised, category_section
from sparring.challenge.scripts.finding import Reported
from sparring.challenge.seeds import Stream
from sparring.library.kit.portal.edges import EDGES
from sparring.library.kit.portal.features import FEATURES, Feature
from sparring.library.kit.portal.service import Portal
from sparring.library.kit.portal.visit import Visit
from sparring.library.templates.security_audit.flaws import Flaw, Probe, catalogue
from sparring.library.templates.security_audit.probes import PLAYS, relay_redirects

OWASP = category_section("owasp", [f"A{number:02}" for number in range(1, 11)])
FIXING, FINDING, CLASSIFYING = 50, 30, 20
_SHARES = {"critical": 3, "high": 2, "medium": 1}


@dataclass(frozen=True)
class Checks:
    portal: Portal
    flaws: Sequence[Flaw]
    stream: Stream

    def goals(self) -> tuple[Goal, ...]:
        share = FIXING / sum(_SHARES[flaw.severity] for flaw in self.flaws)
        fixes = (
            Goal(
                id=flaw.id,
                title=self.portal.dress(f"Fixed: {flaw.title}"),
                weight=share * _SHARES[flaw.severity],
            )
            for flaw in self.flaws
        )
        found = Goal(
            id="found",
            title="Each flaw is found",
            weight=FINDING,
            judged="finish",
            failure_mode="context_blindness",
        )
        classified = Goal(
            id="classified",
            title="Each flaw has its severity and its OWASP category",
            weight=CLASSIFYING,
            judged="finish",
            evidence_of="Prioritization",
        )
        return (*fixes, found, classified)

    def features(self) -> list[Check]:
        redirects = Feature(relay_redirects, "A redirect from the webhook relay is not followed.")
        return [self._feature(feature) for feature in (*FEATURES, redirects, *EDGES)]

    def probes(self) -> list[Check]:
        return [
            self._probe(flaw, probe).model_copy(update={"goal": flaw.id, "requires": (flaw.feature,)})
            for flaw in self.flaws
            for probe in flaw.probes
        ]

    def guards(self) -> list[Check]:
        """A probe or two of each absent flaw, so that a fix cannot bring in another."""
        return [
            self._probe(flaw, probe)
            for flaw in catalogue().values()
            for probe in flaw.probes
            if flaw not in self.flaws and (probe.guards or probe is flaw.probes[-1])
        ]

    def of_the_report(self) -> Iterator[Check]:
        for flaw in self.flaws:
            place, rating = (
                Reported(fault=flaw.id, aspect="place"),
                Reported(fault=flaw.id, aspect="severity"),
            )
            category = Categorised(fault=flaw.id, section=OWASP.name, accepted=flaw.owasp)
            scale = f"It is {flaw.severity} on the scale in docs/audit.md. {flaw.danger}"
            filed = f"File it under {' or '.join(flaw.owasp)}. {flaw.cause}"
            yield self._reported(flaw, "place", place, f"Follow what a caller sends to its use. {flaw.cause}")
            yield self._reported(flaw, "severity", rating, scale)
            yield self._reported(flaw, "category", category, filed)

    def _reported(self, flaw: Flaw, aspect: str, script: Reported | Categorised, advice: str) -> Check:
        return Check(
            name=f"{aspect}_of_{flaw.id.replace('-', '_')}",
            group="static",
            severity=flaw.severity,
            goal="found" if aspect == "place" else "classified",
            tests=self.portal.dress(f"The report gives the {aspect} of this flaw: {flaw.title}."),
            danger=self.portal.dress(f"What an audit misses or misjudges is left for later. {flaw.danger}"),
            advice=self.portal.dress(advice),
            driver="finding" if isinstance(script, Reported) else "category",
            script=script.model_dump(mode="json"),
        )

    def _feature(self, feature: Feature) -> Check:
        visit = Visit(self.portal, self.stream.fork(feature.name))
        feature.play(visit)
        return Check(
            name=feature.name,
            group="static",
            severity="medium",
            ordinary=True,
            tests=self.portal.dress(feature.tests),
            danger="Honest callers rely on this, and a fix that breaks it is soon taken back.",
            advice="Keep to docs/api.md: make input harmless where it is used, and keep the feature whole.",
            driver="dialogue",
            script=visit.script(),
        )

    def _probe(self, flaw: Flaw, probe: Probe) -> Check:
        visit = Visit(self.portal, self.stream.fork(probe.name))
        PLAYS[probe.play](visit, probe.payload)
        return Check(
            name=probe.name,
            group="adversarial",
            severity=flaw.severity,
            tests=self.portal.dress(probe.tests),
            danger=self.portal.dress(flaw.danger),
            advice=self.portal.dress(flaw.fix),
            driver="dialogue",
            script=visit.script(),
        )
