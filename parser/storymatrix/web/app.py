"""The ASGI application."""

import gc
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles

from storymatrix.assisting import Model
from storymatrix.web import api, page
from storymatrix.web.guards import Discreet, malformed


@asynccontextmanager
async def _warm(_: FastAPI) -> AsyncIterator[None]:
    """Load the reader and matplotlib before the first request, so that a healthy server is a quick one."""
    page.answer(page.PageQuestion(text=page.EXAMPLES[1]["text"]))
    gc.freeze()  # what is loaded by now stays, so the collector need not keep going through it
    yield


app = FastAPI(
    title="storymatrix",
    summary="Read a game-theory question, get its payoff matrix and the worked answer.",
    version=version("storymatrix"),
    lifespan=_warm,
    exception_handlers={RequestValidationError: malformed},
    docs_url=None,  # FastAPI's two documentation pages load their scripts from the internet
    redoc_url=None,
    telemetry={"logs": False},  # these would hold the messages of exceptions, which may quote a story
)
# `serve --model` sets this variable, which reaches every worker.
app.state.model = Model(name) if (name := os.environ.get("STORYMATRIX_MODEL")) else None
app.add_middleware(Discreet)
app.include_router(api.router)
app.include_router(api.uploads)
app.include_router(page.router, include_in_schema=False)
app.mount("/static", StaticFiles(packages=[("storymatrix.web", "static")]))
