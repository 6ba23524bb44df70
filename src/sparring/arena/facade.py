"""Everything that a server does with hosted matches. It checks nobody's right to a match: the caller does."""

from collections.abc import Mapping
from contextlib import ExitStack, suppress
from typing import Self

from sparring.arena import admission, calls, mail, names
from sparring.arena.calls import Answer, Call
from sparring.arena.errors import NotLive
from sparring.arena.feed import feed
from sparring.arena.records import QUEUE, Feed, FileInfo, Health, Ran, Settings, State
from sparring.challenge.instance import Instance, Limits
from sparring.match.play import check_minutes, check_name
from sparring.match.reply import Reply
from sparring.store import fleet, hosted, owners
from sparring.store.bell import Bell
from sparring.store.db import Store
from sparring.store.engine import transaction
from sparring.store.hosted import Choices, Hosted, Order

_DEFAULTS = Settings()


class Arena:
    """Threads may share it, and its methods block. While it is entered, this process is a worker too.

    A call that is repeated with the same `key` gets the same answer, and nothing is done twice.
    """

    def __init__(self, store: Store, settings: Settings = _DEFAULTS) -> None:
        self._store = store
        self._settings = settings
        self._bell = Bell(store.engine)
        self._running = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as starting:
            starting.enter_context(self._bell.listening())
            if self._settings.slots:
                # DBOS is slow to import, and a server that hosts nothing has no use for it.
                from sparring.arena.worker import working

                starting.enter_context(working(self._store, self._bell, self._settings))
            self._running = starting.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        """Live matches go back to the queue with their clocks stopped."""
        self._running.close()

    def register(self, account: str | None, name: str) -> None:
        names.register(self._store, account, name)

    def agents(self, account: str) -> list[str]:
        return owners.names_of(self._store, account)

    def owner(self, name: str) -> str | None:
        return owners.owner(self._store, name)

    def start(
        self,
        account: str | None,
        agent: str,
        template: str,
        tier: int | None = None,
        *,
        seed: int | None = None,
        settings: Mapping[str, str] = {},
        minutes: float | None = None,
        key: str | None = None,
    ) -> State:
        """A chosen seed, setting or time limit makes the match practice, and so does a retired template."""
        order = admission.order_for(account, agent, template, tier, seed, settings, minutes)
        self.register(account, agent)
        return self._admit(order, key)

    def start_instance(
        self,
        account: str | None,
        agent: str,
        instance: Instance,
        limits: Limits | None = None,
        *,
        kept_back: int = 0,
        key: str | None = None,
    ) -> State:
        """An unlisted match. `agent` is only a label, and no quota applies."""
        check_name(agent)
        check_minutes(limits.minutes if limits else None)
        order = Order(
            account=account,
            agent=agent,
            template=instance.key.template,
            tier=instance.challenge.tier,
            standing="unlisted",
            choices=Choices(instance_id=self._store.keep(instance), limits=limits, kept_back=kept_back),
        )
        return self._admit(order, key)

    def state(self, match_id: str, *, wait: float = 0.0) -> State:
        """It waits up to `wait` seconds for a match that is being prepared or scored."""
        return self._await(match_id, ("live", "ended"), wait)

    def unfinished(self, account: str | None) -> list[State]:
        """Oldest first, without unlisted matches."""
        with transaction(self._store.engine) as connection:
            return [_state(match) for match in hosted.unfinished(connection, account)]

    def list_files(self, match_id: str) -> tuple[FileInfo, ...]:
        return self._send(match_id, Call(verb="list")).files

    def read_file(self, match_id: str, path: str) -> str:
        return self._send(match_id, calls.on_file("read", path)).text

    def write_file(self, match_id: str, path: str, text: str, *, key: str | None = None) -> None:
        self._send(match_id, calls.on_file("write", path, text), key)

    def delete_file(self, match_id: str, path: str, *, key: str | None = None) -> None:
        self._send(match_id, calls.on_file("delete", path), key)

    def run(
        self, match_id: str, command: str, *, timeout: float = 120.0, stdin: str = "", key: str | None = None
    ) -> Ran:
        ran = self._send(match_id, calls.command(command, timeout, stdin), key).ran
        assert ran is not None
        return ran

    def submit(self, match_id: str, *, key: str | None = None) -> Reply:
        reply = self._send(match_id, Call(verb="submit"), key).reply
        assert reply is not None
        return reply

    def finish(self, match_id: str, *, key: str | None = None) -> State:
        """End the match and wait for its score. Only one whose briefing was never served is cancelled."""
        hosted.cancel(self._store, self.state(match_id).id)
        self._bell.ring(match_id)
        with suppress(NotLive):
            mail.post(self._store, self._bell, match_id, Call(verb="finish"), key)
        return self._await(match_id, ("ended",), mail.WAIT_SECONDS)

    def events(self, match_id: str, after: int = 0, *, wait: float = 0.0) -> Feed:
        """It waits up to `wait` seconds for something to tell. The match need not be a hosted one."""
        for _ in self._bell.changes(match_id, wait):
            found = feed(self._store, match_id, after)
            if found.events or found.ended:
                break
        return found

    def health(self) -> Health:
        slots, pulses = fleet.slots(self._store), fleet.pulses(self._store)
        waiting = sum(pulse.worker is None for pulse in pulses)
        return Health(
            workers=len(slots),
            slots=sum(slots),
            waiting=waiting,
            hosted=len(pulses) - waiting,
            prepared=fleet.stock(self._store).total(),
        )

    def _admit(self, order: Order, key: str | None) -> State:
        match_id = admission.admit(self._store, order, key, self._settings.live_matches)
        self._bell.ring(QUEUE)
        return self.state(match_id)

    def _send(self, match_id: str, call: Call, key: str | None = None) -> Answer:
        return mail.send(self._store, self._bell, match_id, call, key)

    def _await(self, match_id: str, phases: tuple[str, ...], seconds: float) -> State:
        for _ in self._bell.changes(match_id, seconds):
            match = mail.existing(hosted.find(self._store, match_id), match_id)
            if match.phase in phases:
                break
        return _state(match)


def _state(match: Hosted) -> State:
    live, ended = match.phase == "live", match.phase == "ended"
    status = match.status or ("cancelled" if match.ending == "cancelled" else "void")
    return State(
        id=match.id,
        account=match.account,
        agent=match.agent,
        template=match.template,
        tier=match.tier,
        standing=match.standing,
        phase=match.phase,
        created_at=match.created_at,
        title=match.title,
        briefing=match.briefing,
        seconds_left=match.seconds_left if live else None,
        submissions_left=(match.submissions or 0) - (match.iterations or 0) if live else None,
        status=status if ended else None,
        score=match.score if ended else None,
        problem=match.problem if ended else None,
    )
