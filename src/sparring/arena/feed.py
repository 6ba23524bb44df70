"""A match's events from some point on, for whoever watches it."""

from sparring.arena.errors import NotFound
from sparring.arena.records import Feed
from sparring.match.folder import MatchFolder
from sparring.match.journal import written_lines
from sparring.store import hosted
from sparring.store.db import Store, decode_events
from sparring.text import inert, shorten

PAGE = 100


def feed(store: Store, match_id: str, after: int) -> Feed:
    after = min(max(after, 0), 2**31 - 1)
    match = hosted.find(store, match_id)
    status = match.status if match else store.status(inert(match_id))
    if match and (match.events or status in (None, "live")):
        found = hosted.events_after(store, match.id, after, PAGE)
        ended = match.phase == "ended" and after + len(found) >= match.events
    elif status is None:
        raise NotFound(f"No match has the id {shorten(match_id, 40)!r}.")
    elif status == "live":
        # A match played from the command line shows its steps only to a server with the same data folder.
        written = written_lines(MatchFolder(match_id).journal)
        found, ended = decode_events(written[after : after + PAGE]), False
    else:
        rest = store.event_lines(match_id)[after:]
        found = decode_events(rest[:PAGE])
        ended = len(rest) <= PAGE and (match is None or match.phase == "ended")
    return Feed(events=found, cursor=after + len(found), ended=ended)
