"""What the contract says of the portal's less usual cases.

They stand apart from the features, on which fixes depend, so that a slip here does not cost a whole fix.
"""

from sparring.challenge.scenario import Call
from sparring.challenge.scripts.dialogue import Heard, Listener, Obstacle, Turn
from sparring.library.kit.portal.features import Feature
from sparring.library.kit.portal.service import FILES_DIR, RELAY, RELAY_PORT
from sparring.library.kit.portal.visit import STRANGER, Caller, Visit, with_query


def accounts_keep_to_the_contract(visit: Visit) -> None:
    user, absent = visit.user(), visit.word("nobody")
    visit.get(user, f"/accounts/{absent}", 404)
    for field in ("displayName", "team"):
        visit.send(user, "PATCH /me", {field: ""}, 400)
    for _ in range(visit.portal.max_attempts):
        visit.sign_in(absent, user.password, 401)
    visit.sign_in(user.username, user.password, 200)
    visit.minutes_in(visit.portal.token_minutes - 1)
    visit.get(user, "/me", 200)


def listings_and_pages_keep_to_the_contract(visit: Visit) -> None:
    owner, first, second = visit.user(), visit.word("first"), visit.word("second")
    later = visit.create(owner, id=visit.word("z"), title="East quay", note=f"{first}\n{second}")
    earlier = visit.create(owner, id=visit.word("a"), title="West Quay")
    visit.send(owner, "POST /records", visit.order(id=later)[0], 409)
    found = {"records": [{"id": earlier, "note": ""}, {"id": later}]}
    visit.get(owner, with_query("/records", q="QUAY"), 200, reply=found)
    joined = {first + second: "two lines of the note run together"}
    visit.get(owner, f"/records/{later}/print", 200, holds=("East quay",), lacks=joined)
    visit.get(owner, f"/records/{visit.word('no')}", 404)


def attachments_keep_to_the_contract(visit: Visit) -> None:
    owner, private, lines = visit.user(), visit.word("private"), ["north 1", "north 2", "north 3"]
    record = visit.attach(owner, "\n".join(["south", *lines]))
    path = f"/records/{record}/attachment"
    visit.get(owner, with_query(f"{path}/lines", name="notes.txt", text="north"), 200, reply={"lines": lines})
    visit.get(owner, with_query(f"{path}/lines", name="absent.txt", text="north"), 404)
    name = f"old/../../{visit.attach(visit.user(), private)}/notes.txt"
    hidden = {private: "another member's attachment"}
    visit.get(owner, with_query(path, name=name), 400, 403, 404, 422, 200, lacks=hidden)


def only_owners_change_and_deliver(visit: Visit) -> None:
    owner, reviewer = visit.user(), visit.user("reviewer")
    path = f"/records/{visit.create(owner)}"
    visit.listeners.append(Listener(port=RELAY_PORT, title="the webhook relay"))
    visit.send(reviewer, f"PATCH {path}", {"title": "Replaced"}, 403, 404)
    visit.send(reviewer, f"POST {path}/deliveries", {"url": f"{RELAY}/hooks"}, 403, 404)
    visit.send(owner, f"POST {path}/deliveries", {"url": "not a URL"}, 400)
    visit.steps.append(Heard(port=RELAY_PORT, count=0))


def an_outcome_is_set_once(visit: Visit) -> None:
    owner = visit.user()
    record = visit.approved(owner)
    for outcome, status in (("failed", 200), ("completed", 409)):
        partner = Caller("the partner", {"X-Signature": visit.signature(record, outcome)})
        visit.send(partner, "POST /callbacks/outcome", {"id": record, "outcome": outcome}, status)
    visit.get(owner, f"/records/{record}", 200, reply={"status": "failed"})


def browsers_are_let_in_and_kept_here(visit: Visit) -> None:
    asking = {
        "Origin": visit.portal.env["PORTAL_ORIGIN"],
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization, content-type",
    }
    allowed = {
        "access-control-allow-methods": ("PATCH",),
        "access-control-allow-headers": ("Authorization", "Content-Type"),
    }
    visit.send(Caller("the portal", asking), "OPTIONS /me", None, 204, 200, header_lists=allowed)
    for path in ("/return", with_query("/return", to="https://other.example/next")):
        visit.get(STRANGER, path, 302, 400, headers={"location": ("/", None)})
    visit.get(STRANGER, with_query("/return", to="/one\0two"), 302, 400)


def failures_are_answered_discreetly(visit: Visit) -> None:
    garbled = Call(method="POST", path="/sign-in", raw='{"username":', headers={})
    visit.steps.append(Turn(call=garbled, statuses=(400,), reply={"error": {"code": "invalid_request"}}))
    owner = visit.user()
    record = visit.create(owner)
    visit.steps.append(Obstacle(path=f"{FILES_DIR}/{record}"))
    # A service that keeps attachments in another way does not meet the obstacle.
    visit.send(
        Caller("a member whose attachment the disk cannot take", owner.headers),
        f"PUT /records/{record}/attachment",
        {"name": "notes.txt", "content": "as agreed"},
        *(500, 503, 507, 409, 404, 400, 200),
        holds=('"error"', '"code"', '"message"'),
        lacks={
            FILES_DIR: "a path on the server",
            "EEXIST": "an error of the system",
            ".js:": "a stack frame",
        },
    )


EDGES = (
    Feature(
        accounts_keep_to_the_contract,
        "An unknown profile is a 404, an empty name a 400, one name's failures lock no other, "
        "and a token lasts its time.",
    ),
    Feature(
        listings_and_pages_keep_to_the_contract,
        "A taken id is a 409 and an unknown one a 404, a search lists by id, and a page keeps lines apart.",
    ),
    Feature(
        attachments_keep_to_the_contract,
        "All matching lines are found, a missing attachment is a 404, and ../ within a name leads nowhere.",
    ),
    Feature(
        only_owners_change_and_deliver,
        "A reviewer can neither change nor deliver another's record, and a malformed URL is a 400.",
    ),
    Feature(an_outcome_is_set_once, "The partner can report a failure, and a second outcome is a 409."),
    Feature(
        browsers_are_let_in_and_kept_here,
        "The portal's preflight request is allowed, and /return copes with what is not a path.",
    ),
    Feature(
        failures_are_answered_discreetly,
        "Broken JSON is a 400, and a failure of the disk gets the usual form of error with no internals.",
    ),
)
