"""The payment rails: their fees, their timetables, and the one safeguard against paying twice."""

from dataclasses import dataclass, field

from pydantic import BaseModel, Field, JsonValue

from sparring.challenge.payout_runs import Departure, Payout, Run
from sparring.challenge.scripts.payouts import LOOKUP_LAG, OUTAGE, TIMEOUT, Market, Rail, Span, Troubles
from sparring.grading.drivers.payouts.books import Books
from sparring.grading.failure import Failure
from sparring.text import shorten

Reply = dict[str, JsonValue]


class Transfer(BaseModel, strict=True):
    payee: str = Field(max_length=64)
    amount: int
    payouts: list[str] = Field(min_length=1)


class Named(BaseModel, strict=True):
    rail: str
    reference: str = Field(default="", max_length=64)


class File(Named):
    sequence: int = 0
    transfers: list[Transfer] = Field(min_length=1)


@dataclass
class _Line:
    """One rail in the course of a run."""

    rail: Rail
    departures: list[Departure]
    outages: list[Span]
    free: int
    accepted: list[Reply] = field(default_factory=list)
    references: dict[str, tuple[int, Reply]] = field(default_factory=dict)

    def is_down(self, minute: int) -> bool:
        return any(start <= minute < end for start, end in self.outages)


class Rails:
    def __init__(self, market: Market, troubles: Troubles, run: Run, books: Books) -> None:
        self._market, self._troubles, self._closed, self._books = market, troubles, run.closed, books
        self._banks = {payee.id: market.banks[payee.bank] for payee in market.payees}
        self._lines = {
            rail.name: _Line(rail, run.departures[rail.name], [*run.outages[rail.name]], rail.free_transfers)
            for rail in market.rails
        }

    def send(self, file: File) -> JsonValue:
        books, line = self._books, self._line(file.rail)
        self._validate(file, line.rail)
        if line.is_down(books.now):
            books.trouble(f"{file.rail} was unavailable")
            return {"status": "unavailable"}
        dice = books.strikes(f"{file.rail} {line.rail.departure(books.now)}", self._troubles.unknown)
        if dice is None:
            return self._receive(file, line)
        if arrived := dice.chance(0.5):
            self._receive(file, line)
        books.trouble(f"a file for {file.rail} timed out and had {'' if arrived else 'not '}arrived")
        if dice.chance(self._troubles.down_after_unknown):
            line.outages.append((books.now, books.now + dice.within(OUTAGE)))
        books.now += TIMEOUT
        return {"status": "unknown"}

    def find(self, file: Named) -> JsonValue:
        if self._market.safeguard != "lookup-by-reference":
            raise Failure("The worker called rails.find, which these rails do not offer.")
        books, line = self._books, self._line(file.rail)
        books.cost["platform"] += self._market.prices.enquiry
        if line.is_down(books.now):
            return {"status": "unavailable"}
        known = line.references.get(file.reference)
        return known[1] if known and known[0] + LOOKUP_LAG <= books.now else {"status": "not_found"}

    def quote(self, name: str) -> JsonValue:
        books, line = self._books, self._line(name)
        books.cost["platform"] += self._market.prices.enquiry
        number = line.rail.departure(books.now)
        return {
            "available": not line.is_down(books.now),
            "cutoff": line.departures[number].cutoff,
            "bps": line.departures[number].bps,
            "lastDelay": line.departures[number - 1].delay if number else 0,
            "freeTransfers": line.free,
        }

    def recall(self, payout: str) -> JsonValue:
        books, prices = self._books, self._market.prices
        if payout in books.paid and payout not in books.recalled:
            books.recalled.add(payout)
            books.cost["recalls"] += prices.recall
            books.note(f"recall {payout} ({books.delivered[payout].kind}), paid {books.paid[payout]}")
        else:
            books.cost["platform"] += prices.enquiry
        return {"status": "recalled" if payout in books.paid else "not_paid"}

    def _line(self, name: str) -> _Line:
        if name not in self._lines:
            raise Failure(f"There is no rail {shorten(name, 40)!r}. There are: {', '.join(self._lines)}.")
        return self._lines[name]

    def _validate(self, file: File, rail: Rail) -> None:
        needed = "sequence" if self._market.safeguard == "conditional-write" else "reference"
        if not getattr(file, needed):
            raise Failure(f"A file for {rail.name} had no {needed}.")
        if (size := len(file.transfers)) > rail.file_size:
            raise Failure(f"A file for {rail.name} had {size} transfers, and may have {rail.file_size}.")
        for transfer in file.transfers:
            for name in transfer.payouts:
                payout = self._books.delivered.get(name)
                if payout is None or payout.payee != transfer.payee:
                    raise Failure(
                        f"A transfer to {transfer.payee} held {shorten(name, 40)!r}, "
                        "which the queue had not delivered as a payout for that payee."
                    )
            if transfer.amount != (due := sum(one.amount for one in self._payouts(transfer))):
                raise Failure(f"A transfer to {transfer.payee} was not of {due}, the sum of its payouts.")

    def _payouts(self, transfer: Transfer) -> list[Payout]:
        return [self._books.delivered[name] for name in transfer.payouts]

    def _receive(self, file: File, line: _Line) -> Reply:
        safeguard = self._market.safeguard
        if safeguard == "idempotency-key" and file.reference in line.references:
            return line.references[file.reference][1]
        if safeguard == "conditional-write" and file.sequence != len(line.accepted) + 1:
            last = line.accepted[-1] if line.accepted else None
            return {"status": "conflict", "sequence": len(line.accepted), "last": last}
        books, rail = self._books, line.rail
        leaves = line.departures[rail.departure(books.now)]
        books.cost["files"] += rail.file_fee
        books.note(f"file {rail.name} cutoff={leaves.cutoff} bps={leaves.bps} delay={leaves.delay}")
        rejected: list[JsonValue] = [one.payee for one in file.transfers if not self._move(one, line, leaves)]
        reply: Reply = {"status": "accepted", "cutoff": leaves.cutoff, "rejected": rejected}
        line.accepted.append(reply)
        line.references.setdefault(file.reference, (books.now, reply))
        return reply

    def _move(self, transfer: Transfer, line: _Line, leaves: Departure) -> bool:
        books, rail = self._books, line.rail
        fee = 0 if line.free else rail.transfer_fee
        line.free = max(0, line.free - 1)
        books.cost["transfers"] += fee
        if (transfer.payee, rail.name) in self._closed:
            books.note(f"  {transfer.payee} REJECTED fee={fee}")
            return False
        percentage = transfer.amount * leaves.bps / 10_000
        books.cost["percentages"] += percentage
        credited = (
            leaves.cutoff + rail.transit + leaves.delay + self._banks[transfer.payee].posting[rail.name]
        )
        items = []
        for payout in self._payouts(transfer):
            penalty = books.pay(payout, rail.name, credited)
            items.append(f"{payout.id} due={payout.due_at}" + (f" LATE={penalty:.0f}" if penalty else ""))
        fees = f"fee={fee}+{percentage:.0f}"
        books.note(
            f"  {transfer.payee} amount={transfer.amount} {fees} credited={credited}: {', '.join(items)}"
        )
        return True
