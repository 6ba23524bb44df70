"""Finds where a system breaks its requirements. It knows nothing of what was planted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import starmap
from math import inf

from sparring.library.templates.architecture_review.model import CRITICAL_FLOWS, System


@dataclass(frozen=True)
class Risk:
    flaw: str
    components: tuple[str, ...]
    """The one most concerned, then others at which a reviewer might fairly point."""
    ratios: tuple[float, ...] = ()
    """For an overload, the ways to state demand over limit."""
    facts: dict[str, float] = field(default_factory=dict)


def risks(system: System) -> list[Risk]:
    return [risk for look in (_failures, _overloads, _exposures, _omissions) for risk in look(system)]


def _essential(system: System) -> list[str]:
    needed = (call.target for call in system.calls if call.flow in CRITICAL_FLOWS and not call.fallback)
    return [name for name in dict.fromkeys(needed) if system.components[name].side == "platform"]


def _failures(system: System) -> Iterator[Risk]:
    for name in _essential(system):
        component = system.components[name]
        if component.instances == 1 and name == "flags":
            yield Risk("hidden-dependency", (name, "api"))
        elif component.instances == 1:
            yield Risk("single-instance", (name,))
        elif len({system.zones[subnet] for subnet in component.subnets}) == 1:
            yield Risk("single-zone", (name,))
        elif component.standby == "manual" and system.targets.on_call_minutes > system.targets.outage_minutes:
            yield Risk("manual-failover", (name,))


def _overloads(system: System) -> Iterator[Risk]:
    def over(
        flaw: str, components: tuple[str, ...], demand: float, limit: float, *more: float
    ) -> Iterator[Risk]:
        if demand > limit:
            yield Risk(flaw, components, (demand / limit, *more), {"demand": demand, "limit": limit})

    for name, component in system.components.items():
        if name == "worker":
            rates = system.offered(name) / component.capacity
            yield from over(
                "queue-backlog", (name, "queue"), system.longest_wait, system.targets.delivery_minutes, rates
            )
        elif component.side == "vendor" and component.rate:
            wait = (system.demand(name) / component.capacity - 1) * system.traffic.peak_minutes
            late = wait / system.targets.delivery_minutes
            yield from over("vendor-quota", (name, "worker"), system.demand(name), component.capacity, late)
        elif component.rate:
            yield from over("throughput", (name,), system.demand(name), component.capacity)
    database = system.components["database"]
    clients = (name for name, component in system.components.items() if component.pool)
    yield from over("connections", ("database", *clients), system.connections, database.max_connections)
    yield from over("storage", ("database",), system.traffic.stored_gb, database.disk_gb)


def _exposures(system: System) -> Iterator[Risk]:
    for call in starmap(system.call, system.arrows):
        source, target = system.components[call.source], system.components[call.target]
        ends = (call.target, call.source) if target.side == "platform" else (call.source, call.target)
        if source.side != target.side and not call.encrypted:
            yield Risk("plaintext-crossing", ends)
        if source.side != target.side and not call.authenticated and not target.public:
            yield Risk("open-door", ends)
        if call.personal and target.side == "vendor" and call.target != "provider":
            yield Risk("data-shared", ends)
    for name, component in system.components.items():
        if component.personal and component.public:
            yield Risk("public-store", (name,))
        if component.personal and not component.encrypted:
            yield Risk("unencrypted-store", (name,))


def _omissions(system: System) -> Iterator[Risk]:
    for name, component in system.components.items():
        if component.original and (component.backup_minutes or inf) > system.targets.loss_minutes:
            yield Risk("thin-backup", (name,))
        if component.personal and not component.erased and component.keeps_minutes is None:
            yield Risk("incomplete-erasure", (name, "admin"))
    for name in _essential(system):
        if not system.components[name].alert:
            yield Risk("no-alert", (name,))
    for call in system.calls:
        if call.repeated_blindly:
            ends = (
                (call.source, call.target) if call.source == "worker" else ("api", call.target, call.source)
            )
            yield Risk("blind-retry", ends)
