import re
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from fractions import Fraction
from math import ceil

from sparring.challenge.seeds import Stream
from sparring.library.kit.content import Rules
from sparring.library.kit.model import Json, Model, add, found, require, stamp

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
FOREIGN_LANGUAGES = ("de", "es", "fr", "it")


def draw_rules(random: Stream) -> Rules:
    return {
        "FREE_SEGMENTS": random.between(4, 6),
        "CARRIER_FEE": random.between(2, 5),
        "MINIMUM_USAGE": random.choice((11, 13, 22, 26)),
        "MAX_LENGTH": random.choice((230, 240, 250)),
        "DIGEST_HOUR": random.between(12, 13),
        "CACHE_MINUTES": random.choice((10, 15, 30)),
        "TICKET_ZONE": random.choice(("America/New_York", "America/Chicago", "America/Toronto")),
        "TICKET_LANGUAGE": random.choice(FOREIGN_LANGUAGES),
    }


def length_of(content: str) -> int:
    return len(content.encode("utf-16-le")) // 2


def segments_of(content: str) -> int:
    single, part = (160, 153) if content.isascii() else (70, 67)
    return 1 if length_of(content) <= single else len(range(0, length_of(content), part))


@dataclass
class Credits:
    """A campaign or a pack, with the batches or transfers that have been taken from it."""

    fields: Json
    limit: int
    taken: list[int] = field(default_factory=list)

    def take(self, credits: int) -> Json:
        require(sum(self.taken) + credits <= self.limit)
        self.taken.append(credits)
        return {"credits": credits}

    def entries(self) -> list[Json]:
        return [{"credits": credits} for credits in self.taken]


class DomainModel(Model):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.recipients: dict[str, Json] = {}
        self.consents: dict[tuple[str, str], bool] = {}
        self.templates: dict[str, dict[str, str]] = {}
        self.messages: dict[str, Json] = {}
        self.months: dict[tuple[str, str], list[int]] = {}
        self.campaigns: dict[str, Credits] = {}
        self.packs: dict[str, Credits] = {}

    def create_recipient(self, body: Json) -> Json:
        return add(self.recipients, body["id"], body)

    def get_recipient(self, recipient: str) -> Json:
        return found(self.recipients, recipient)

    def change_consent(self, recipient: str, topic: str, body: Json) -> Json:
        found(self.recipients, recipient)
        self.consents[recipient, topic.lower()] = body["subscribed"]
        return body

    def get_consent(self, recipient: str, topic: str) -> Json:
        found(self.recipients, recipient)
        return {"subscribed": self.consents.get((recipient, topic.lower()), True)}

    def create_template(self, body: Json) -> Json:
        add(self.templates, body["id"], {"en": body["content"]})
        return body

    def change_wording(self, template: str, language: str, body: Json) -> Json:
        found(self.templates, template)[language] = body["content"]
        return {"language": language} | body

    def queue_message(self, body: Json) -> Json:
        recipient = found(self.recipients, body["recipientId"])
        require(self.get_consent(recipient["id"], body["topic"])["subscribed"])
        wordings = found(self.templates, body["templateId"])
        values: dict[str, str] = {"{name}": recipient["name"], "{detail}": body["detail"]}
        pieces = re.split("({name}|{detail})", wordings.get(recipient["language"], wordings["en"]))
        content = "".join(str(values.get(piece, piece)) for piece in pieces)
        require(length_of(content) <= self.rule("MAX_LENGTH"))
        due = self._next_digest(recipient) if body.get("digest") else self._after_quiet_hours(recipient)
        message = {
            "id": body["id"],
            "recipientId": recipient["id"],
            "content": content,
            "segments": segments_of(content),
            "deliverAt": stamp(due),
        }
        add(self.messages, body["id"], message)
        self.months.setdefault((recipient["id"], f"{self.now:%Y-%m}"), []).append(segments_of(content))
        return message

    def get_message(self, message: str) -> Json:
        return found(self.messages, message)

    def get_bill(self, recipient: str, month: str) -> Json:
        rate = found(self.recipients, recipient)["rate"]
        sizes = self.months.get((recipient, month), [])
        message_of_segment = [message for message, size in enumerate(sizes) for _ in range(size)]
        paid = message_of_segment[self.rule("FREE_SEGMENTS") :]
        usage, fees = ceil(Fraction(rate, 100) * len(paid)), len(set(paid)) * self.rule("CARRIER_FEE")
        return {
            "month": month,
            "segments": sum(sizes),
            "chargeable": len(paid),
            "usage": usage,
            "fees": fees,
            "total": usage + fees if usage >= self.rule("MINIMUM_USAGE") else 0,
        }

    def create_campaign(self, body: Json) -> Json:
        add(self.campaigns, body["id"], Credits(body, body["budget"]))
        return self.get_campaign(body["id"])

    def get_campaign(self, campaign: str) -> Json:
        held = found(self.campaigns, campaign)
        return held.fields | {"spent": sum(held.taken)}

    def book_batch(self, campaign: str, body: Json) -> Json:
        held = found(self.campaigns, campaign)
        require(self.now.date() <= date.fromisoformat(held.fields["endsOn"]))
        return held.take(body["credits"])

    def get_batches(self, campaign: str) -> Json:
        return {"batches": found(self.campaigns, campaign).entries()}

    def create_pack(self, body: Json) -> Json:
        add(self.packs, body["id"], Credits(body, body["size"]))
        return self.get_pack(body["id"])

    def get_pack(self, pack: str) -> Json:
        held = found(self.packs, pack)
        return held.fields | {"transferred": sum(held.taken)}

    def transfer_credits(self, pack: str, body: Json) -> Json:
        return found(self.packs, pack).take(body["credits"])

    def get_transfers(self, pack: str) -> Json:
        return {"transfers": found(self.packs, pack).entries()}

    def _coming(self, recipient: Json, hour: int) -> list[datetime]:
        """The times in the week ahead at which the recipient's clocks strike this hour."""
        local = self.local_now(recipient["timeZone"])
        days = (local.date() + timedelta(ahead) for ahead in range(8))
        return [when for day in days if (when := datetime.combine(day, time(hour), local.tzinfo)) > self.now]

    def _after_quiet_hours(self, recipient: Json) -> datetime:
        if recipient["quietUntil"] <= self.local_now(recipient["timeZone"]).hour < recipient["quietFrom"]:
            return self.now
        return self._coming(recipient, recipient["quietUntil"])[0]

    def _next_digest(self, recipient: Json) -> datetime:
        coming = self._coming(recipient, self.rule("DIGEST_HOUR"))
        return next(when for when in coming if WEEKDAYS[when.weekday()] == recipient["digestDay"])
