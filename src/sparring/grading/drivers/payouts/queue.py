"""The queue, which delivers at least once and under a lease."""

import heapq

from pydantic import JsonValue

from sparring.challenge.payout_runs import Message, Run
from sparring.challenge.scripts.payouts import LEASE, MOST_MESSAGES, STALL, Prices, Troubles
from sparring.grading.drivers.payouts.books import Books


class Queue:
    def __init__(self, run: Run, troubles: Troubles, prices: Prices, books: Books) -> None:
        self._messages, self._troubles, self._prices, self._books = run.messages, troubles, prices, books
        self._waiting = [(message.visible_at, number) for number, message in enumerate(run.messages)]
        self._leases: dict[str, tuple[int, int]] = {}
        self._done: set[int] = set()

    def receive(self) -> JsonValue:
        books = self._books
        deliveries: list[JsonValue] = []
        while self._waiting and self._waiting[0][0] <= books.now and len(deliveries) < MOST_MESSAGES:
            _, number = heapq.heappop(self._waiting)
            if number in self._done:
                continue
            message, receipt = self._messages[number], f"r{len(self._leases)}"
            self._leases[receipt] = lease = (books.now + LEASE, number)
            heapq.heappush(self._waiting, lease)
            if not message.cancels:
                books.delivered[message.payout.id] = message.payout
            deliveries.append({"receipt": receipt, "body": _body(message)})
        books.cost["platform"] += self._prices.queue_call + self._prices.message * len(deliveries)
        return deliveries

    def ack(self, receipts: list[str]) -> JsonValue:
        books = self._books
        books.cost["platform"] += self._prices.queue_call
        if books.strikes(f"ack {books.now // 30}", self._troubles.stalled):
            books.trouble(f"an ack stalled for {STALL} minutes, so its leases expired")
            books.now += STALL
        expired: list[JsonValue] = []
        for receipt in receipts:
            until, number = self._leases.get(receipt, (0, 0))
            if books.now < until:
                self._done.add(number)
            else:
                expired.append(receipt)
        return {"expired": expired}


def _body(message: Message) -> JsonValue:
    payout = message.payout
    if message.cancels:
        return {"type": "cancellation", "id": payout.id}
    return {
        "type": "payout",
        "id": payout.id,
        "payee": payout.payee,
        "kind": payout.kind,
        "amount": payout.amount,
        "createdAt": payout.created_at,
        "dueAt": payout.due_at,
        "lateFee": payout.late_fee,
        "latePerHour": payout.late_per_hour,
    }
