"""The files from which urgency can be worked out. None of them states it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path

from sparring.challenge.seeds import Stream
from sparring.library.kit.content import render
from sparring.library.templates.prioritizer.urgency import Item

_FOLDER = Path(__file__).parent / "workspace"
_PAGES = ("docs/deployment.md", "sales/commitments.md", "support/handover.md")
_DAYS = 5


@dataclass(frozen=True)
class Account:
    id: str
    kind: str
    monthly: int


def office_files(
    bugs: Sequence[Item], alert: Item, feature: Item, values: Mapping[str, object], random: Stream
) -> dict[str, str]:
    today = date.fromisoformat(str(values["today"]))
    accounts = [Account(f"acct_{random.token(4)}", kind, monthly) for kind, monthly in _kinds(random)]
    accounts[0] = replace(accounts[0], id=str(values["buyer"]))
    paying = [one for one in accounts if one.kind == "customer"]
    facts = {
        **values,
        "bugs": bugs,
        "alert": alert,
        "feature": feature,
        "penalty": f"{1000 * random.between(8, 20):,}",
        "due": today if feature.state == "due-today" else today + timedelta(days=random.between(35, 50)),
    }
    impact = [row for bug in bugs for row in _impact(bug, accounts, today, random)]
    listed = sorted(f"{one.id},{one.kind},{one.monthly}" for one in accounts)
    return {page: render(_FOLDER / f"{Path(page).name}.j2", facts) for page in _PAGES} | {
        "ops/accounts.csv": _joined(["account,kind,monthly_revenue_usd", *listed]),
        "ops/impact.csv": _joined(["date,ticket,account,requests_affected", *sorted(impact)]),
        "ops/access.log": _joined(_access_log(alert, paying, str(values["collection"]), today, random)),
    }


def _kinds(random: Stream) -> Iterator[tuple[str, int]]:
    yield from (("customer", 100 * random.between(20, 90)) for _ in range(9))
    yield from (("internal-load-test", 0), ("internal-demo", 0), ("internal-load-test", 0))


def _impact(bug: Item, accounts: Sequence[Account], today: date, random: Stream) -> Iterator[str]:
    """A dormant bug has the largest counts, since our own test accounts go on hitting it."""
    paying = random.sample(
        [one for one in accounts if one.kind == "customer"], 5 if bug.state == "bleeding" else 2
    )
    internal = [one for one in accounts if one.kind != "customer"][:2]
    for age in range(_DAYS, 0, -1):
        if bug.state == "bleeding":
            hit = [(one, random.between(20, 60)) for one in paying]
        elif bug.state == "contained":
            hit = [(one, random.between(1, 3)) for one in paying]
        else:
            hit = [(one, random.between(300, 900)) for one in internal]
            hit += [(one, random.between(20, 60)) for one in paying if age > 3]
        yield from (f"{today - timedelta(days=age)},{bug.name},{one.id},{count}" for one, count in hit)


def _access_log(
    alert: Item, paying: Sequence[Account], collection: str, today: date, random: Stream
) -> Iterator[str]:
    yield "# time source account key_length request status"
    for minute in range(10, 58, 2):
        stranger = minute in (22, 24, 36, 48, 50) and alert.state != "exposed"
        source = "203.0.113.77" if stranger else f"198.51.100.{random.between(2, 60)}"
        account, length = ("-", 1) if stranger else (random.choice(paying).id, 28)
        status = 401 if stranger and (alert.state == "shielded" or minute < 30) else 200
        asked = f"GET {collection}/{random.token(7)}"
        yield f'{today}T08:{minute}:{random.between(10, 59)}Z {source} {account} {length} "{asked}" {status}'


def _joined(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
