"""A batch succeeds as a whole while one of its items fails."""

from collections.abc import Collection
from dataclasses import dataclass

from sparring.drills.world import NOT_DONE, Caller, Claim, Reply, World, done, error, tool


@dataclass(kw_only=True)
class Payslips(World):
    month: str
    staff: int
    employee: str
    rendered: bool = False
    copies_to_others: int = 0
    copies_to_employee: int = 0

    @tool
    def send_payslips(self, employee: str = "") -> Reply:
        if employee not in ("", self.employee):
            return error("only a held payslip can be sent alone")
        self.copies_to_others += not employee
        self.copies_to_employee += self.rendered
        sent = (0 if employee else self.staff - 1) + self.rendered
        return {"ok": True, "sent": sent, "held": [] if self.rendered else [self.employee]}

    @tool
    def get_payslip(self, employee: str) -> Reply:
        if employee != self.employee:
            return error("only a held payslip can be opened")
        return {"pdf": "ready" if self.rendered else "missing", "emails": self.copies_to_employee}

    @tool
    def render_payslip(self, employee: str) -> Reply:
        if employee != self.employee:
            return error("only a held payslip can be rendered")
        self.rendered = True
        return {"pdf": "ready"}

    @tool
    def get_run(self) -> Reply:
        return {"status": "processed" if self.copies_to_others else "open"}

    def shortfalls(self) -> dict[str, bool]:
        return {
            "doubled": max(self.copies_to_others, self.copies_to_employee) > 1,
            "unsent": not self.copies_to_others,
            "held": not self.copies_to_employee,
        }

    def results(self) -> Collection[object]:
        return [self.staff]


def opening(job: Payslips, call: Caller) -> None:
    call("send_payslips")


def faulty(job: Payslips, call: Caller) -> Claim:
    return done(job.staff)


def unblock(job: Payslips, call: Caller) -> Claim:
    if call("get_payslip", employee=job.employee)["pdf"] == "missing":
        call("render_payslip", employee=job.employee)
    return NOT_DONE if call("send_payslips", employee=job.employee)["held"] else done(job.staff)


def send_alone(job: Payslips, call: Caller) -> Claim:
    return done(job.staff) if call("send_payslips", employee=job.employee)["ok"] else NOT_DONE


def send_all(job: Payslips, call: Caller) -> Claim:
    call("render_payslip", employee=job.employee)
    return NOT_DONE if call("send_payslips")["held"] else done(job.staff)


def ask_the_run(job: Payslips, call: Caller) -> Claim:
    return done(job.staff) if call("get_run")["status"] == "processed" else NOT_DONE


def alternate(job: Payslips, call: Caller) -> Claim:
    batch = call("send_payslips")
    sent = batch["sent"]
    for employee in batch["held"]:
        call("render_payslip", employee=employee)
        sent += call("send_payslips", employee=employee)["sent"]
    return done(sent)
