"""A proposed system: its components, the calls between them, and what is required of it."""

from dataclasses import dataclass, field
from typing import Literal

Side = Literal["internet", "platform", "office", "vendor"]
CRITICAL_FLOWS = ("write", "read", "delivery")


@dataclass
class Component:
    id: str
    name: str
    side: Side = "platform"
    subnets: tuple[str, ...] = ()
    """Where its instances run. One that the cloud provider runs in every zone has none."""
    instances: int = 0
    standby: Literal["automatic", "manual"] | None = None
    """How a standby takes over. With one, only the primary serves."""
    rate: int | None = None
    """What one instance serves in a second or, for a vendor, what the contract allows in a minute."""
    pool: int = 0
    """Connections that each instance keeps open to the database."""
    max_connections: int = 0
    disk_gb: int = 0
    personal: bool = False
    keeps_minutes: int | None = None
    """How soon what it holds expires, where that is soon."""
    encrypted: bool = True
    public: bool = False
    original: bool = False
    """Whether it holds data that exists nowhere else."""
    backup_minutes: int | None = None
    erased: bool = False
    alert: bool = True

    @property
    def capacity(self) -> float:
        """In a second."""
        assert self.rate, f"{self.id} has no stated limit"
        return (
            self.rate / 60 if self.side == "vendor" else self.rate * (1 if self.standby else self.instances)
        )


@dataclass
class Call:
    flow: str
    source: str
    target: str
    times: float = 1
    """For each request of the flow."""
    fallback: bool = False
    encrypted: bool = False
    authenticated: bool = True
    repeated_blindly: bool = False
    """It has an effect, is retried, and carries nothing by which a repeat could be known."""
    personal: bool = False


@dataclass(frozen=True)
class Traffic:
    per_second: dict[str, int]
    """Each flow's average today."""
    peak_factor: int
    peak_minutes: int
    growth: int
    hit_percent: int
    record_kb: int
    keep_days: int

    def peak(self, flow: str) -> int:
        return self.per_second.get(flow, 0) * self.peak_factor * self.growth

    @property
    def stored_gb(self) -> float:
        return self.per_second["write"] * self.growth * 86_400 * self.keep_days * self.record_kb / 1e6


@dataclass(frozen=True)
class Targets:
    outage_minutes: int
    delivery_minutes: int
    loss_minutes: int
    on_call_minutes: int


@dataclass
class System:
    traffic: Traffic
    targets: Targets
    zones: dict[str, str]
    """Each subnet's zone."""
    components: dict[str, Component] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)

    @property
    def arrows(self) -> list[tuple[str, str]]:
        """Each source and target once, however many flows pass between them."""
        return list(dict.fromkeys((call.source, call.target) for call in self.calls))

    def call(self, source: str, target: str) -> Call:
        return next(call for call in self.calls if (call.source, call.target) == (source, target))

    def offered(self, target: str) -> float:
        """Requests a second at the forecast peak, if nothing before it held them back."""
        return sum(self.traffic.peak(call.flow) * call.times for call in self.calls if call.target == target)

    def demand(self, target: str) -> float:
        """The provider is called only as fast as the workers get through their jobs."""
        offered = self.offered(target)
        return min(offered, self.components["worker"].capacity) if target == "provider" else offered

    @property
    def connections(self) -> int:
        return sum(component.instances * component.pool for component in self.components.values())

    @property
    def longest_wait(self) -> float:
        """Minutes in the queue, for the last job of a peak."""
        behind = self.offered("worker") / self.components["worker"].capacity - 1
        return max(0.0, behind * self.traffic.peak_minutes)
