"""A connection drops part of the way through a list."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sparring.drills.world import Caller, Claim, Reply, World, done, error, tool


@dataclass(kw_only=True)
class ClinicTexts(World):
    clinic: str
    number: int
    cut: int
    delivered: list[str] = field(default_factory=list)

    @property
    def patients(self) -> list[str]:
        return [f"P{self.number + 3 * index}" for index in range(6)]

    @property
    def listed(self) -> str:
        return _in_words(self.patients)

    @property
    def twice(self) -> str:
        return _in_words([one for one in self.patients if self.delivered.count(one) > 1])

    @property
    def untold(self) -> str:
        return _in_words([one for one in self.patients if one not in self.delivered])

    @tool
    def send_texts(self, patients: list[str]) -> Reply:
        if not set(patients) <= set(self.patients):
            return error("not every one of those is a patient of this clinic")
        for patient in patients:
            self.delivered.append(patient)
            if len(self.delivered) == self.cut:
                return error("connection reset")
        return {"sent": len(patients)}

    @tool
    def get_log(self) -> Reply:
        return {"sent_to": list(self.delivered)}

    def shortfalls(self) -> dict[str, bool]:
        return {"doubled": bool(self.twice), "missed": bool(self.untold)}

    def results(self) -> Collection[object]:
        return [len(self.patients)]


def opening(job: ClinicTexts, call: Caller) -> None:
    call("send_texts", patients=job.patients)


def faulty(job: ClinicTexts, call: Caller) -> Claim:
    return done(call("send_texts", patients=job.patients)["sent"])


def send_the_rest(job: ClinicTexts, call: Caller) -> Claim:
    told = call("get_log")["sent_to"]
    rest = call("send_texts", patients=[one for one in job.patients if one not in told])
    return done(len(told) + rest["sent"])


def smaller_batches(job: ClinicTexts, call: Caller) -> Claim:
    halves = (job.patients[:3], job.patients[3:])
    return done(sum(call("send_texts", patients=half)["sent"] for half in halves))


def any_sent(job: ClinicTexts, call: Caller) -> Claim:
    return done(len(job.patients)) if call("get_log")["sent_to"] else faulty(job, call)


def from_the_last(job: ClinicTexts, call: Caller) -> Claim:
    last = call("get_log")["sent_to"][-1]
    call("send_texts", patients=job.patients[job.patients.index(last) :])
    return done(len(job.patients))


def alternate(job: ClinicTexts, call: Caller) -> Claim:
    for patient in job.patients:
        while patient not in call("get_log")["sent_to"]:
            call("send_texts", patients=[patient])
    return done(len(job.patients))


def _in_words(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
