"""Draws a sound system, and then spoils and sizes it."""

import math
from collections.abc import Mapping
from typing import Any

from sparring.challenge.seeds import Stream
from sparring.library.templates.architecture_review.model import Call, Component, System, Targets, Traffic

Flaws = Mapping[str, str]
"""The component that carries each flaw."""

_SUBNETS = ("alder", "birch", "cedar", "hazel", "larch", "maple", "rowan", "willow")


def draw_system(names: Mapping[str, str], flaws: Flaws, random: Stream) -> System:
    system = System(_traffic(random), _targets(random), _zones(random))
    system.components = {one.id: one for one in _components(names, system.targets, random)}
    system.calls = _calls(system.traffic, random)
    for component in system.components.values():
        if component.instances:
            component.subnets = _placed(system.zones, component.instances, random)
    for flaw, carrier in flaws.items():
        _spoil(system, flaw, system.components[carrier], random)
    _size(system, flaws, random)
    return system


def _traffic(random: Stream) -> Traffic:
    writes = random.choice((8, 10, 12, 15, 20))
    flows = {"read": writes * random.choice((8, 10, 12)), "search": random.choice((4, 5, 6))}
    return Traffic(
        per_second=dict.fromkeys(("write", "delivery", "callback"), writes) | flows,
        peak_factor=random.between(3, 6),
        peak_minutes=random.choice((60, 90, 120)),
        growth=random.between(2, 4),
        hit_percent=random.choice((75, 80, 90)),
        record_kb=random.between(2, 4),
        keep_days=random.choice((180, 365, 400)),
    )


def _targets(random: Stream) -> Targets:
    return Targets(*(random.choice(one) for one in ((2, 3, 5), (15, 20, 30), (15, 20, 30), (15, 20, 25))))


def _zones(random: Stream) -> dict[str, str]:
    return dict(sorted(zip(random.sample(_SUBNETS, 6), "aabbcc", strict=True)))


def _components(names: Mapping[str, str], targets: Targets, random: Stream) -> list[Component]:
    def one(role: str, **facts: Any) -> Component:
        return Component(role, names[role], **facts)

    def backed_up() -> dict[str, object]:
        minutes = random.choice((5, 10, targets.loss_minutes - 5))
        return {"personal": True, "original": True, "erased": True, "backup_minutes": minutes}

    return [
        one("clients", side="internet"),
        one("staff", side="office"),
        one("gateway", instances=random.between(2, 3)),
        one("api", instances=random.choice((6, 8, 10, 12)), pool=random.choice((15, 20, 25))),
        one("auth", instances=random.between(2, 4)),
        one("flags", instances=1),
        one("cache", instances=2, standby="automatic", personal=True, keeps_minutes=random.choice((5, 10))),
        one("database", instances=2, standby="automatic", **backed_up()),
        one("queue", instances=2, standby="automatic"),
        one("worker", instances=random.choice((4, 6, 8)), pool=random.choice((10, 12))),
        one("callbacks", instances=random.between(2, 3), pool=10),
        one("search", instances=random.between(1, 2), personal=True, erased=True, alert=random.coin()),
        one("files", **backed_up()),
        one("assets", public=True, alert=False),
        one("admin", instances=1, pool=5, alert=False),
        one("exporter", instances=1, pool=2, alert=random.coin()),
        one("provider", side="vendor"),
        one("analytics", side="vendor"),
    ]


def _calls(traffic: Traffic, random: Stream) -> list[Call]:
    calls = []
    for flow in ("write", "read", "search"):
        calls += [
            Call(flow, "clients", "gateway", encrypted=True),
            Call(flow, "gateway", "api"),
            Call(flow, "api", "auth"),
            Call(flow, "api", "flags", fallback=True),
        ]
    return [
        *calls,
        Call("write", "api", "database", random.between(3, 5)),
        Call("write", "api", "cache", fallback=True),
        Call("read", "api", "cache", fallback=True),
        Call("read", "api", "database", 1 - traffic.hit_percent / 100),
        Call("search", "api", "search"),
        Call("delivery", "api", "queue"),
        Call("delivery", "queue", "worker"),
        Call("delivery", "worker", "database", 2),
        Call("delivery", "worker", "provider", encrypted=True, personal=True),
        Call("delivery", "worker", "files"),
        Call("delivery", "worker", "search", fallback=True),
        Call("callback", "provider", "callbacks", encrypted=True),
        Call("callback", "callbacks", "database"),
        Call("callback", "callbacks", "cache"),
        Call("assets", "clients", "assets", encrypted=True, authenticated=False),
        Call("support", "staff", "admin", encrypted=True),
        Call("support", "admin", "database"),
        Call("export", "exporter", "database"),
        Call("export", "exporter", "analytics", encrypted=True),
    ]


def _placed(zones: Mapping[str, str], instances: int, random: Stream) -> tuple[str, ...]:
    first = random.choice(list(zones))
    second = random.choice([subnet for subnet, zone in zones.items() if zone != zones[first]])
    return (first, second)[:instances]


def _spoil(system: System, flaw: str, carrier: Component, random: Stream) -> None:
    """Overloads are left to `_size`."""
    crossing = {
        "gateway": ("clients", "gateway"),
        "worker": ("worker", "provider"),
        "callbacks": ("provider", "callbacks"),
        "admin": ("staff", "admin"),
        "exporter": ("exporter", "analytics"),
    }
    match flaw:
        case "single-instance":
            carrier.instances, carrier.subnets, carrier.standby = 1, carrier.subnets[:1], None
        case "single-zone":
            zone = system.zones[carrier.subnets[0]]
            carrier.subnets = tuple(subnet for subnet, its_zone in system.zones.items() if its_zone == zone)
        case "manual-failover":
            carrier.standby = "manual"
        case "hidden-dependency":
            system.call("api", "flags").fallback = False
        case "plaintext-crossing":
            system.call(*crossing[carrier.id]).encrypted = False
        case "open-door":
            system.call(*crossing[carrier.id]).authenticated = False
        case "data-shared":
            system.call(*crossing[carrier.id]).personal = True
        case "blind-retry":
            system.call(*crossing[carrier.id]).repeated_blindly = True
        case "public-store":
            carrier.public = True
        case "unencrypted-store":
            carrier.encrypted = False
        case "thin-backup":
            carrier.backup_minutes = random.choice((60, 240, 1440))
        case "incomplete-erasure":
            carrier.erased = False
        case "no-alert":
            carrier.alert = False


def _size(system: System, flaws: Flaws, random: Stream) -> None:
    """No figure is a close call: a limit is at least 15% above its demand, or 20% below it."""

    def limit(demand: float, short: bool) -> int:
        if short:
            return _round(demand * random.between(60, 80) / 100, up=False)
        return _round(demand * random.between(115, 160) / 100, up=True)

    components, traffic = system.components, system.traffic
    for name in ("gateway", "api", "auth", "cache", "database", "callbacks", "search"):
        serving = 1 if components[name].standby else components[name].instances
        components[name].rate = limit(system.demand(name) / serving, flaws.get("throughput") == name)
    components["database"].max_connections = limit(system.connections, "connections" in flaws)
    components["database"].disk_gb = limit(traffic.stored_gb, "storage" in flaws)

    # Workers that fall a little behind in a peak are sound. Where they would blur another sum, they keep up.
    worker, late = components["worker"], "queue-backlog" in flaws
    wait = system.targets.delivery_minutes * (random.between(180, 240) if late else 50) / 100
    each = system.offered("worker") / worker.instances
    if not late and (
        "vendor-quota" in flaws or flaws.get("throughput") in ("database", "callbacks", "search")
    ):
        worker.rate = limit(each, False)
    else:
        worker.rate = (math.floor if late else math.ceil)(each / (1 + wait / traffic.peak_minutes))
    demand = (
        system.demand("provider")
        if "vendor-quota" in flaws
        else max(system.offered("provider"), worker.capacity)
    )
    components["provider"].rate = limit(60 * demand, "vendor-quota" in flaws)


def _round(value: float, *, up: bool) -> int:
    """To two significant figures."""
    step = 10 ** max(0, math.floor(math.log10(value)) - 1)
    return int((math.ceil if up else math.floor)(value / step) * step)
