"""What every request passes through: a bounded body, errors of one shape, and no story in a log or a cache."""

import asyncio
import json
import logging
import traceback
from collections.abc import Callable, Coroutine
from contextvars import ContextVar
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from storymatrix.game.limits import MAX_BODY_BYTES, MAX_FILE_BYTES, MAX_NUMBER_DIGITS
from storymatrix.web.forgetting import forget_soon

_MOST_FAULTS = 20
_CLIENT_LEFT = 499  # nobody is there to see this status
_leaving: ContextVar[asyncio.Future[Message]] = ContextVar("leaving")
_HEADERS = {
    # Inline styles are for the pictures. Nothing else is inline, and nothing comes from another host.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Fault(BaseModel):
    """`loc` is the path to the field at fault, such as `["body", "game", "payoffs", 0, 1]`."""

    type: str
    loc: list[str | int]
    msg: str


class Faults(BaseModel):
    detail: list[Fault]


def rejection(status: int, kind: str, message: str, *loc: str | int) -> HTTPException:
    return HTTPException(status, [Fault(type=kind, loc=list(loc), msg=message).model_dump()])


async def malformed(_: Request, error: RequestValidationError) -> Response:
    """As FastAPI's own handler, but without sending the input back."""
    faults = [Fault.model_validate(fault) for fault in error.errors()[:_MOST_FAULTS]]
    return JSONResponse(Faults(detail=faults).model_dump(), 422)


def _integer(digits: str) -> int | str:
    """A long one stays text, for the game's validation to refuse by its length."""
    return int(digits) if len(digits) <= MAX_NUMBER_DIGITS else digits


def stop_if_dropped(stage: str = "", share: float = 0) -> None:
    """Ends the work on a request whose client has gone. It is given to the solver as its `progress`."""
    if (leaving := _leaving.get(None)) and leaving.done():
        raise ClientDisconnect


class _ExactRequest(Request):
    async def take(self, most_bytes: int) -> None:
        """Reads the body, but no further than it takes to know that it is too large."""
        too_large = rejection(413, "too-large", f"a request may have at most {most_bytes:,} bytes", "body")
        if int(self.headers.get("content-length", 0)) > most_bytes:
            raise too_large
        body = bytearray()
        async for chunk in self.stream():
            body += chunk
            if len(body) > most_bytes:
                raise too_large
        self._body = bytes(body)

    async def json(self) -> Any:
        """Decimals stay text, so that no float touches a payoff."""
        try:
            data = json.loads(await self.body(), parse_float=str, parse_int=_integer)
            json.dumps(data, ensure_ascii=False).encode()  # an escape such as \ud800 gives half a character
        except RecursionError:
            raise rejection(413, "too-large", "the JSON is nested too deeply", "body") from None
        except UnicodeError:
            raise rejection(422, "json_invalid", "the body must be well-formed UTF-8 text", "body") from None
        except json.JSONDecodeError as error:
            raise rejection(422, "json_invalid", f"not valid JSON: {error}", "body") from None
        return data


class BoundedRoute(APIRoute):
    """A route that takes only JSON, stops reading a body that is too large, and notices when its client leaves."""

    media_type, most_bytes = "application/json", MAX_BODY_BYTES

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def bounded(unbounded: Request) -> Response:
            request = _ExactRequest(unbounded.scope, unbounded.receive)
            if request.method != "POST":
                return await handle(request)
            if request.headers.get("content-type", "").partition(";")[0].strip().lower() != self.media_type:
                message = f"the Content-Type must be {self.media_type}"
                raise rejection(415, "media_type", message, "header", "content-type")
            try:
                await request.take(self.most_bytes)
                _leaving.set(watching := asyncio.ensure_future(request.receive()))  # no other message can come now
                try:
                    return await handle(request)
                finally:
                    watching.cancel()
                    forget_soon()
            except ClientDisconnect:
                return Response(status_code=_CLIENT_LEFT)

        return bounded


class UploadRoute(BoundedRoute):
    """A route whose body is a file. A form on another site cannot send this type, just as it cannot send JSON."""

    media_type, most_bytes = "application/octet-stream", MAX_FILE_BYTES


class Discreet:
    """Adds protective headers, answers HEAD as GET, and logs a crash without its message, which may quote a story."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        scope = {**scope, "method": "GET"} if scope["method"] == "HEAD" else scope  # the server leaves the body out

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["method"] == "GET" else "no-store"
                MutableHeaders(scope=message).update({**_HEADERS, "Cache-Control": caching})
            await send(message)

        try:
            await self.app(scope, receive, with_headers)
        except Exception as error:
            frames = "".join(traceback.format_tb(error.__traceback__))
            logging.getLogger("uvicorn.error").error("%s in %s\n%s", type(error).__name__, scope["path"], frames)
            fault = Fault(type="internal", loc=[], msg="storymatrix failed on this request, through a fault of its own")
            await JSONResponse(Faults(detail=[fault]).model_dump(), 500)(scope, receive, with_headers)
