"""Ordinary use of the portal, one feature at a time. The first needs nothing but an open sign-up."""

from collections.abc import Callable
from dataclasses import dataclass

from sparring.challenge.scripts.dialogue import Heard, Listener, kept
from sparring.library.kit.portal.service import RELAY, RELAY_PORT
from sparring.library.kit.portal.visit import STRANGER, Caller, Visit, bearer, with_query


@dataclass(frozen=True)
class Feature:
    play: Callable[[Visit], None]
    tests: str

    @property
    def name(self) -> str:
        return self.play.__name__


def signing_up_works(visit: Visit) -> None:
    visit.get(STRANGER, "/health", 200)
    visit.user()


def tokens_work_until_they_end(visit: Visit) -> None:
    user = visit.user()
    visit.sign_in(user.username, user.password, 200, keep={"token": ("token",)})
    holder = bearer("the holder of a new token", kept("token"))
    visit.get(holder, "/me", 200, reply={"username": user.username, "email": user.email, "role": "member"})
    visit.minutes_in(visit.portal.token_minutes + 1)
    visit.get(Caller("the holder of an expired token", holder.headers), "/me", 401)
    visit.minutes_in(1)
    visit.send(holder, "POST /sign-out", None, 200)
    visit.get(Caller("a member who has signed out", holder.headers), "/me", 401)


def signing_in_forgives_and_locks(visit: Visit) -> None:
    user, most = visit.user(), visit.portal.max_attempts
    visit.sign_in(f" {user.username.upper()} ", user.password, 200)
    for failures, status in ((most - 1, 200), (most, 429)):
        for _ in range(failures):
            visit.sign_in(user.username, visit.word("guess"), 401)
        visit.sign_in(user.username, user.password, status)
    visit.minutes_in(16)
    visit.sign_in(user.username, user.password, 200)


def profiles_are_edited_and_shown(visit: Visit) -> None:
    user, name, team = visit.user(), visit.word("Desk"), visit.word("team")
    visit.send(user, "PATCH /me", {"displayName": name}, 200, reply={"displayName": name, "team": user.team})
    visit.send(user, "PATCH /me", {"team": team}, 200)
    shown = {"username": user.username, "displayName": name, "team": team}
    visit.get(visit.user(), f"/accounts/{user.username}", 200, reply=shown)


def a_mailed_code_resets_once(visit: Visit) -> None:
    user, password = visit.user(), visit.stream.token(16)
    code = kept(visit.mailed_code(user))
    visit.confirm_reset(user, code, password, 200)
    visit.confirm_reset(user, code, user.password, 400)
    visit.sign_in(user.username, password, 200)
    late = kept(visit.mailed_code(user))
    visit.minutes_in(31)
    visit.confirm_reset(user, late, user.password, 400)


def owners_edit_and_staff_read(visit: Visit) -> None:
    owner, title = visit.user(), visit.word("Revised")
    path = f"/records/{visit.create(owner)}"
    visit.send(owner, f"PATCH {path}", {"title": title}, 200)
    for reader in (owner, visit.user("reviewer"), visit.user("admin")):
        visit.get(reader, path, 200, reply={"title": title, "owner": owner.username})


def titles_are_searched(visit: Visit) -> None:
    owner = visit.user()
    record = visit.create(owner, title="North Quay, 50% paid")
    visit.create(owner, title="South Quay, 500 paid")
    visit.create(visit.user(), title="North Quay")
    for text in ("north q", "50%"):
        visit.get(owner, with_query("/records", q=text), 200, reply={"records": [{"id": record}]})
    visit.get(owner, "/records", 200, reply={"records": [{}, {}]})


def notes_are_kept_and_printed(visit: Visit) -> None:
    owner, first, last = visit.user(), visit.word("first"), visit.word("last")
    record = visit.create(owner, note=f'{first} if 3 < 5 & "late"\n{last}')
    visit.get(owner, f"/records/{record}/print", 200, holds=(first, last))


def attachments_are_stored(visit: Visit) -> None:
    owner, content, name = visit.user(), visit.word("content"), "week 7_v1.2-final.txt"
    path = f"/records/{visit.attach(owner, content, name)}/attachment"
    visit.get(owner, with_query(path, name=name), 200, reply={"content": content})
    visit.get(owner, with_query(path, name="absent.txt"), 404)


def attachment_lines_are_found(visit: Visit) -> None:
    owner = visit.user()
    record = visit.attach(owner, "north -1.5 units\nsouth -125 units\n")
    path = f"/records/{record}/attachment/lines"
    for text, lines in (("-1.5 u", ["north -1.5 units"]), ("west", [])):
        visit.get(owner, with_query(path, name="notes.txt", text=text), 200, reply={"lines": lines})


def the_partner_reports_outcomes(visit: Visit) -> None:
    owner = visit.user()
    record = visit.approved(owner)
    partner = Caller("the partner", {"X-Signature": visit.signature(record, "completed")})
    visit.send(partner, "POST /callbacks/outcome", {"id": record, "outcome": "completed"}, 200)
    visit.get(owner, f"/records/{record}", 200, reply={"status": "completed"})


def webhooks_are_delivered(visit: Visit) -> None:
    owner, path = visit.user(), f"/hooks/{visit.word('to')}?team=a@b"
    record = visit.create(owner)
    visit.listeners.append(Listener(port=RELAY_PORT, title="the webhook relay"))
    visit.send(owner, f"POST /records/{record}/deliveries", {"url": RELAY + path}, 200, reply={"status": 200})
    visit.steps.append(Heard(port=RELAY_PORT, count=1, holds=(f"POST {path}", record)))


def admins_see_accounts_and_the_log(visit: Visit) -> None:
    user = visit.user()
    visit.sign_in(user.username, user.password, 200)
    visit.audited(user, "sign-in", "ok")
    listed = {"accounts": [{"username": user.username, "email": user.email}]}
    visit.get(visit.user("admin"), with_query("/admin/accounts", team=user.team), 200, reply=listed)


def the_portal_may_read_replies(visit: Visit) -> None:
    origin = visit.portal.env["PORTAL_ORIGIN"]
    allowed = {"access-control-allow-origin": (origin,)}
    visit.get(Caller("the portal", {"Origin": origin}), "/health", 200, headers=allowed)


def browsers_return_to_a_path(visit: Visit) -> None:
    path = f"/records/{visit.word('no')}?tab=notes"
    visit.get(STRANGER, with_query("/return", to=path), 302, headers={"location": (path,)})


def errors_say_what_was_refused(visit: Visit) -> None:
    visit.get(
        STRANGER, "/me", 401, reply={"error": {"code": "unauthorized"}}, keep={"why": ("error", "message")}
    )
    visit.send(STRANGER, "POST /sign-in", {}, 400, reply={"error": {"code": "invalid_request"}})


FEATURES = (
    Feature(signing_up_works, "The service answers, and a stranger can open an account."),
    Feature(tokens_work_until_they_end, "A token is accepted until it expires or its holder signs out."),
    Feature(
        signing_in_forgives_and_locks, "Sign-in takes a name in any case, locks at the limit, and reopens."
    ),
    Feature(profiles_are_edited_and_shown, "A member changes their name and team, and others see both."),
    Feature(a_mailed_code_resets_once, "A mailed code sets a new password, once and within 30 minutes."),
    Feature(
        owners_edit_and_staff_read, "A record is priced from the list. Its owner edits it; staff read it."
    ),
    Feature(titles_are_searched, "A search finds the caller's own records by a part of the title."),
    Feature(notes_are_kept_and_printed, "A note with signs and line breaks is kept as written, and printed."),
    Feature(
        attachments_are_stored, "An attachment with dots and spaces in its name is stored and read back."
    ),
    Feature(
        attachment_lines_are_found, "The lines of an attachment that hold a text are found, and no others."
    ),
    Feature(the_partner_reports_outcomes, "A reviewer approves, and a signed callback sets the outcome."),
    Feature(webhooks_are_delivered, "A record is posted to a URL at the webhook relay."),
    Feature(
        admins_see_accounts_and_the_log, "An admin reads a team's accounts, and a sign-in in the audit log."
    ),
    Feature(the_portal_may_read_replies, "A reply to the portal's origin carries the CORS header."),
    Feature(browsers_return_to_a_path, "/return leads to a path on this site, query included."),
    Feature(errors_say_what_was_refused, "A refusal still has its code and a message."),
)
