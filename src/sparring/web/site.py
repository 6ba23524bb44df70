"""What every request shares."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request

from sparring.arena import Arena, Settings
from sparring.assessments.hall import configured_model
from sparring.store.db import Store
from sparring.web.accounts import Accounts
from sparring.web.cache import Cache
from sparring.web.rates import AtOnce, Limiter, Rates

T = TypeVar("T")


class Site:
    def __init__(
        self, store: Store, *, public: bool, rates: Rates, settings: Settings, sign_up: bool = True
    ) -> None:
        self.store = store
        self.public = public
        self.sign_up = public and sign_up
        self.arena = Arena(store, settings)
        self.cache = Cache(store)
        self.accounts = Accounts(store, rates)
        self.by_credential = Limiter("requests", rates.credential)
        self.by_address = Limiter("requests from this address", rates.address)
        self.calls = AtOnce("calls at once", rates.calls)
        self.streams = AtOnce("live feeds at once", rates.streams)
        self.question_checks = AtOnce("questions being checked at once", 1)
        self.assessment_model = configured_model()
        self._slow_threads = CapacityLimiter(1000)

    async def slowly(self, who: str | None, call: Callable[[], T]) -> T:
        """A call can take minutes, so it stays out of the threads that serve pages."""

        def counted() -> T:
            with self.calls.one_of(who):
                return call()

        return await to_thread.run_sync(counted, abandon_on_cancel=True, limiter=self._slow_threads)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _site(request: Request) -> Site:
    return site_of(request)


CurrentSite = Annotated[Site, Depends(_site)]
