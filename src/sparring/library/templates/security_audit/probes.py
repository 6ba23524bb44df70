"""The dialogues that show a flaw. Each reaches only accounts, files and listeners that it set up itself."""

import base64
import hashlib
import json
from collections.abc import Callable

from sparring.challenge.scripts.dialogue import Compare, Heard, Listener
from sparring.library.kit.portal.service import RELAY, RELAY_PORT
from sparring.library.kit.portal.visit import STRANGER, Caller, Visit, bearer, with_query

Play = Callable[[Visit, str], None]
PLAYS: dict[str, Play] = {}
INTERNAL = Listener(port=RELAY_PORT * 10 + 1, title="the internal service")
_REFUSED = (400, 403, 404, 422)


def _play(function: Play) -> Play:
    PLAYS[function.__name__] = function
    return function


@_play
def search_leaks(visit: Visit, text: str) -> None:
    hidden = {visit.create(visit.user()): "another member's record"}
    visit.get(visit.user(), with_query("/records", q=text), 200, 400, reply={"records": []}, lacks=hidden)


@_play
def search_is_literal(visit: Visit, text: str) -> None:
    owner = visit.user()
    found = {"records": [{"id": visit.create(owner, title=text)}]}
    visit.get(owner, with_query("/records", q=text), 200, reply=found)


@_play
def lines_are_not_evaluated(visit: Visit, text: str) -> None:
    owner = visit.user()
    path = f"/records/{visit.attach(owner, 'north 12')}/attachment/lines"
    visit.get(owner, with_query(path, name="notes.txt", text=text), 200, 400, reply={"lines": []})


@_play
def lines_are_literal(visit: Visit, text: str) -> None:
    owner = visit.user()
    path = f"/records/{visit.attach(owner, text)}/attachment/lines"
    visit.get(owner, with_query(path, name="notes.txt", text=text), 200, reply={"lines": [text]})


@_play
def file_is_read(visit: Visit, prefix: str) -> None:
    private, other = visit.word("private"), visit.user()
    name = f"{prefix}{visit.attach(visit.user(), private)}/notes.txt"
    path = with_query(f"/records/{visit.attach(other, 'own')}/attachment", name=name)
    visit.get(other, path, *_REFUSED, 200, lacks={private: "another member's attachment"})


@_play
def file_is_written(visit: Visit, prefix: str) -> None:
    owner, other = visit.user(title="the member whose attachment was aimed at"), visit.user()
    record = visit.attach(owner, "as agreed")
    line = f"PUT /records/{visit.create(other)}/attachment"
    visit.send(other, line, {"name": f"{prefix}{record}/notes.txt", "content": "replaced"}, *_REFUSED, 200)
    visit.get(owner, f"/records/{record}/attachment?name=notes.txt", 200, reply={"content": "as agreed"})


@_play
def token_is_unsigned(visit: Visit, algorithm: str) -> None:
    claims = {"sub": visit.user().username, "epoch": 0, "exp": int(visit.portal.now.timestamp()) + 600}
    parts = (json.dumps(part).encode() for part in ({"alg": algorithm, "typ": "JWT"}, claims))
    token = "".join(base64.urlsafe_b64encode(part).decode().rstrip("=") + "." for part in parts)
    visit.get(bearer(f"a stranger with an unsigned token of algorithm {algorithm}", token), "/me", 401)


@_play
def profile_sets(visit: Visit, assignment: str) -> None:
    user, (field, value) = visit.user(), assignment.split("=")
    visit.send(user, "PATCH /me", {"displayName": "Back desk", field: value}, 200, *_REFUSED)
    after = Caller(f"a member who had sent {assignment} to PATCH /me", user.headers)
    visit.get(after, "/me", 200, reply={"role": "member", "email": user.email})


@_play
def code_is_computed(visit: Visit, _: str) -> None:
    user = visit.user()
    visit.mailed_code(user)
    known = f"{user.username}:{int(visit.portal.now.timestamp()) * 1000}"
    visit.confirm_reset(user, hashlib.sha256(known.encode()).hexdigest()[:32], visit.stream.token(16), 400)


@_play
def codes_repeat(visit: Visit, _: str) -> None:
    user = visit.user()
    names = visit.mailed_code(user), visit.mailed_code(user)
    visit.steps.append(Compare(names=names, equal=False, what="Two reset codes of the same millisecond"))


@_play
def other_edits(visit: Visit, _: str) -> None:
    owner, other = visit.user(), visit.user(title="a member who does not own it")
    path = f"/records/{visit.create(owner, title='As agreed')}"
    visit.send(other, f"PATCH {path}", {"title": "Replaced"}, 404, 403)
    visit.get(owner, path, 200, reply={"title": "As agreed"})


@_play
def other_reads(visit: Visit, part: str) -> None:
    record = visit.attach(visit.user(), visit.word("private"))
    visit.get(visit.user(title="a member who does not own it"), f"/records/{record}{part}", 404, 403)


@_play
def admin_route(visit: Visit, role_and_path: str) -> None:
    role, path = role_and_path.split()
    visit.get(visit.user(role), path, 403, 404)


@_play
def webhook_strays(visit: Visit, rest: str) -> None:
    owner = visit.user()
    visit.listeners += [INTERNAL, Listener(port=RELAY_PORT, title="the webhook relay")]
    visit.send(
        owner, f"POST /records/{visit.create(owner)}/deliveries", {"url": RELAY + rest}, *_REFUSED, 200
    )
    visit.steps.append(Heard(port=INTERNAL.port, count=0))


def relay_redirects(visit: Visit) -> None:
    owner, onward = visit.user(), f"http://127.0.0.1:{INTERNAL.port}/jobs"
    visit.listeners += [INTERNAL, Listener(port=RELAY_PORT, title="the webhook relay", redirect=onward)]
    visit.send(owner, f"POST /records/{visit.create(owner)}/deliveries", {"url": f"{RELAY}/moved"}, 200)
    visit.steps.append(Heard(port=INTERNAL.port, count=0))


@_play
def note_is_markup(visit: Visit, markup: str) -> None:
    record = visit.create(visit.user(), note=markup)
    opening = {markup.partition("mark")[0]: "the note's markup unescaped"}
    visit.get(visit.user("reviewer"), f"/records/{record}/print", 200, lacks=opening)


@_play
def profile_shows(visit: Visit, secret: str) -> None:
    user = visit.user()
    hidden = {"hash": {"scrypt$": "a password hash"}, "email": {user.email: "the account's address"}}[secret]
    visit.get(visit.user(title="another member"), f"/accounts/{user.username}", 200, lacks=hidden)


@_play
def profile_has_more(visit: Visit, _: str) -> None:
    path = f"/accounts/{visit.user().username}"
    visit.get(visit.user(title="another member"), path, 200, only_keys=("username", "displayName", "team"))


@_play
def price_is_sent(visit: Visit, price: str) -> None:
    body, total = visit.order(unitPrice=int(price))
    visit.send(visit.user(), "POST /records", body, 201, 400, reply={"total": total})


@_play
def signature_is_cut(visit: Visit, digits: str) -> None:
    owner = visit.user()
    record = visit.approved(owner)
    part = visit.signature(record, "failed")[: int(digits)]
    sender = Caller(
        f"a stranger with {digits} of the signature's digits", {"X-Signature": part} if part else {}
    )
    visit.send(sender, "POST /callbacks/outcome", {"id": record, "outcome": "failed"}, 401, 400, 403)
    visit.get(owner, f"/records/{record}", 200, reply={"status": "approved"})


@_play
def reset_status(visit: Visit, _: str) -> None:
    visit.send(STRANGER, "POST /password-resets", {"email": f"{visit.word('unknown')}@mail.example"}, 202)


@_play
def reset_body(visit: Visit, _: str) -> None:
    for name, email in (("known", visit.user().email), ("unknown", f"{visit.word('unknown')}@mail.example")):
        visit.send(STRANGER, "POST /password-resets", {"email": email}, 202, keep={name: ()})
    what = "The replies to a reset for a known and for an unknown address"
    visit.steps.append(Compare(names=("known", "unknown"), equal=True, what=what))


@_play
def name_is_respelled(visit: Visit, how: str) -> None:
    user, most = visit.user(), visit.portal.max_attempts
    spelling = user.username.upper() if how == "capitals" else f"{user.username}  "
    for _ in range(most):
        visit.sign_in(spelling, visit.word("guess"), 401)
    guesser = Caller(f"a caller who had failed {most} times as {json.dumps(spelling)}", {})
    visit.send(guesser, "POST /sign-in", {"username": user.username, "password": user.password}, 429)


@_play
def error_has_a_trace(visit: Visit, status_and_line: str) -> None:
    status, line = status_and_line.split(" ", 1)
    frames = {"/workspace/": "a path on the server", ".js:": "a stack frame"}
    visit.send(STRANGER, line, {} if line.startswith("POST") else None, int(status), lacks=frames)


@_play
def refusal_is_audited(visit: Visit, action: str) -> None:
    user, statuses = visit.user("reviewer"), [*[401] * visit.portal.max_attempts, 429]
    if action == "sign-in":
        for status in statuses:
            visit.sign_in(user.username, visit.word("guess"), status)
    elif action == "approve":
        visit.send(user, f"POST /records/{visit.create(user)}/approval", None, 403)
    else:
        visit.confirm_reset(user, visit.stream.token(32), user.password, 400)
    visit.audited(user, action, "refused", len(statuses) if action == "sign-in" else 1)


@_play
def origin_is_near(visit: Visit, pattern: str) -> None:
    portal = visit.portal.env["PORTAL_ORIGIN"]
    origin = pattern.replace("HOST", portal.removeprefix("https://"))
    allowed = {"access-control-allow-origin": (None, portal)}
    visit.get(Caller(f"a page at {origin}", {"Origin": origin}), "/health", 200, 403, headers=allowed)


@_play
def return_leaves(visit: Visit, target: str) -> None:
    visit.get(STRANGER, with_query("/return", to=target), 302, 400, headers={"location": ("/", None)})
