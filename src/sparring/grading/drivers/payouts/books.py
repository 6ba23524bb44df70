"""The true account of a run: the time, what was paid, what it cost, and whether the invariants hold."""

from sparring.challenge.payout_runs import Dice, Payout, Run
from sparring.challenge.scripts.payouts import CALM
from sparring.grading.failure import Failure

PARTS = ("transfers", "percentages", "files", "late", "recalls", "platform")
_LONGEST_TRANSCRIPT = 180_000


class Books:
    def __init__(self, run: Run) -> None:
        self.now = 0
        self.cost = dict.fromkeys(PARTS, 0.0)
        self.delivered: dict[str, Payout] = {}
        self.paid: dict[str, str] = {}
        """When and how, by the payout's id."""
        self.recalled: set[str] = set()
        self._run = run
        self._lines: list[str] = []
        self._length = 0
        self._troubles: list[str] = []
        self._tries: dict[str, int] = {}

    def note(self, line: str) -> None:
        self._length += len(line.encode(errors="replace")) + 6
        if self._length < _LONGEST_TRANSCRIPT:
            self._lines.append(f"{self.now:4} {line}")

    def trouble(self, what: str) -> None:
        self._troubles.append(f"at minute {self.now}, {what}")
        self.note(f"TROUBLE {what}")

    def transcript(self) -> str:
        cut = ["[The rest is cut.]"] if self._length >= _LONGEST_TRANSCRIPT else []
        return "\n".join([*self._lines, *cut])

    def strikes(self, occasion: str, chance: float) -> Dice | None:
        """Luck goes by the occasion and not by the call, so that different workers meet the same troubles."""
        if not chance or self.now >= CALM:
            return None
        self._tries[occasion] = tries = self._tries.get(occasion, 0) + 1
        dice = Dice(f"{self._run.luck} {occasion} {tries}")
        return dice if dice.chance(chance) else None

    def pay(self, payout: Payout, rail: str, credited_at: int) -> float:
        """Returns the penalty."""
        how = f"by {rail} at minute {self.now}"
        if payout.id in self.paid:
            before = f" Last trouble: {'; '.join(self._troubles[-2:])}." if self._troubles else ""
            raise Failure(f"{payout.id} was paid twice: {self.paid[payout.id]}, and {how}.{before}")
        self.paid[payout.id] = how
        penalty = payout.penalty(credited_at) if payout.cancelled_at is None else 0
        self.cost["late"] += penalty
        return penalty

    def audit(self) -> None:
        standing = self.paid.keys() - self.recalled
        due = [one for one in self._run.payouts if one.cancelled_at is None]
        if lost := [one for one in due if one.id not in standing]:
            first = lost[0]
            fate = "recalled, though nobody cancelled it" if first.id in self.recalled else "never paid"
            raise Failure(
                f"{len(lost)} of {len(due)} payouts were lost. The first is {first.id} for {first.payee}, "
                f"made at minute {first.created_at} and {fate}."
            )
        if kept := [one for one in self._run.payouts if one.cancelled_at is not None and one.id in standing]:
            first = kept[0]
            raise Failure(
                f"{len(kept)} cancelled payout(s) stayed paid. The first is {first.id}, cancelled at minute "
                f"{first.cancelled_at}, paid {self.paid[first.id]} and never recalled."
            )
