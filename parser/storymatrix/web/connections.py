"""Uvicorn's HTTP protocol with a deadline. Uvicorn itself waits for ever for the rest of a request."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from storymatrix.game import limits


class Punctual(H11Protocol):
    """Closes a connection whose request, head and body, does not arrive in time, however steadily it trickles."""

    _cutoff: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._keep_time(waiting=True)

    def handle_events(self) -> None:
        super().handle_events()
        self._keep_time(waiting=self.conn.their_state in (h11.IDLE, h11.SEND_BODY))

    def connection_lost(self, exc: Exception | None) -> None:
        self._keep_time(waiting=False)
        super().connection_lost(exc)

    def _keep_time(self, waiting: bool) -> None:
        if waiting and not self._cutoff:
            self._cutoff = self.loop.call_later(limits.MAX_REQUEST_SECONDS, self.transport.abort)
        elif self._cutoff and not waiting:
            self._cutoff.cancel()
            self._cutoff = None
