"""What every request passes through: a bounded body, errors of one shape, and no story in a log or a cache."""

import json
import logging
import traceback
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from storymatrix.game.limits import MAX_BODY_BYTES, MAX_NUMBER_DIGITS

_MOST_FAULTS = 20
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


class _BoundedRequest(Request):
    async def body(self) -> bytes:
        if not hasattr(self, "_body"):
            self._require_size(int(self.headers.get("content-length", 0)))
            body = bytearray()
            async for chunk in self.stream():
                body += chunk
                self._require_size(len(body))
            self._body = bytes(body)
        return self._body

    @staticmethod
    def _require_size(size: int) -> None:
        if size > MAX_BODY_BYTES:
            raise rejection(413, "too-large", f"a request may have at most {MAX_BODY_BYTES:,} bytes", "body")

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
    """A route that takes only JSON, and stops reading a body as soon as it is known to be too large."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def bounded(unbounded: Request) -> Response:
            request = _BoundedRequest(unbounded.scope, unbounded.receive)
            media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
            if request.method == "POST" and media_type != "application/json":
                raise rejection(
                    415, "media_type", "the Content-Type must be application/json", "header", "content-type"
                )
            return await handle(request)

        return bounded


class Discreet:
    """Adds the protective headers, and logs a crash without its message, which may quote the story."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)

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
