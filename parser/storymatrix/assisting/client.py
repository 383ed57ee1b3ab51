"""A chat model behind any endpoint that speaks OpenAI's protocol. This is the only code that sends a question out."""

import os
import re
import time
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationError

_OPENAI = "https://api.openai.com/v1"
_MOST_BYTES = 1_000_000  # of one response
_SHORTEST_SECRET = 8  # local servers are given keys such as "x"
_STATUSES = {
    401: "the endpoint did not accept the key; check OPENAI_API_KEY",
    403: "the endpoint does not allow this key to use that model",
    404: "the endpoint has no such model or path; check the name, and that OPENAI_BASE_URL ends in /v1",
    429: "the endpoint's rate limit or quota was reached; try again later",
}


class ModelError(Exception):
    """Why there is no reply. It never holds the endpoint's own words, which may repeat the key."""


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


def _seconds() -> float:
    given = os.environ.get("STORYMATRIX_MODEL_TIMEOUT") or "120"
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", given) or not float(given):
        raise ValueError("STORYMATRIX_MODEL_TIMEOUT must be a number of seconds, such as 300")
    return float(given)


@dataclass(frozen=True)
class Model:
    """A model by its name at the endpoint. Raises `ValueError` if it could not be asked with these settings."""

    name: str
    base_url: str = field(default_factory=lambda: os.environ.get("OPENAI_BASE_URL", "").strip(), repr=False)
    api_key: str = field(default_factory=lambda: os.environ.get("OPENAI_API_KEY", "").strip(), repr=False)
    timeout: float = field(default_factory=_seconds)

    def __post_init__(self) -> None:
        if not find_spec("openai"):
            raise ValueError("asking a model needs an extra: pip install 'storymatrix[model]'")
        if not self.name.strip():
            raise ValueError("the model needs a name")
        if not self.base_url and not self.api_key:
            raise ValueError("set OPENAI_BASE_URL to the model's endpoint, or OPENAI_API_KEY to use OpenAI's")
        if not re.fullmatch(r"https?://(?:[\w.-]+|\[[\w:.]+\])(?::[0-9]{1,5})?", self.endpoint):
            raise ValueError("OPENAI_BASE_URL must be a URL such as http://localhost:11434/v1")
        if not re.fullmatch("[ -~]*", self.api_key):
            raise ValueError("OPENAI_API_KEY has a character that no key has; copy it again")

    @property
    def endpoint(self) -> str:
        """Where the text goes, without the parts of the URL that may hold a secret."""
        parts = urlsplit(self.base_url or _OPENAI)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"

    def reply(self, turns: list[str]) -> str:
        """The next turn of a conversation that the user opens. Raises `ModelError`."""
        messages = [{"role": "assistant" if k % 2 else "user", "content": turn} for k, turn in enumerate(turns)]
        try:
            choice = _Completion.model_validate_json(self._response(messages)).choices[0]
        except ValidationError:
            raise ModelError("the endpoint's response is no chat completion; check OPENAI_BASE_URL") from None
        if choice.finish_reason in ("length", "content_filter"):  # what is left may still compile, to another game
            raise ModelError(f"its reply was cut off by the endpoint's {choice.finish_reason.replace('_', ' ')} limit")
        if not (content := (choice.message.content or "").strip()):
            raise ModelError("its reply was empty")
        return content.replace(self.api_key, "[key]") if len(self.api_key) >= _SHORTEST_SECRET else content

    def _response(self, messages: list[Any]) -> bytes:
        """Read piece by piece, since the client's own time-out starts afresh with each piece."""
        import httpx2
        import openai

        late = ModelError(f"it did not reply within {self.timeout:g} seconds; STORYMATRIX_MODEL_TIMEOUT allows more")
        deadline, body = time.monotonic() + self.timeout, b""
        try:
            with (
                openai.OpenAI(
                    base_url=self.base_url or _OPENAI,
                    api_key=self.api_key or "none",
                    timeout=self.timeout,
                    max_retries=0,
                    http_client=httpx2.Client(follow_redirects=False),  # the text goes only where the user was told
                ) as client,
                client.chat.completions.with_streaming_response.create(model=self.name, messages=messages) as response,
            ):
                for piece in response.iter_bytes():
                    if len(body := body + piece) > _MOST_BYTES:
                        raise ModelError(f"its reply is longer than {_MOST_BYTES:,} bytes")
                    if time.monotonic() > deadline:
                        raise late
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise late from None
        except openai.APIStatusError as error:
            raise ModelError(
                f"{_STATUSES.get(error.status_code, 'the endpoint failed')} (HTTP {error.status_code})"
            ) from None
        except (openai.OpenAIError, httpx2.HTTPError, httpx2.InvalidURL):
            raise ModelError(f"the connection to {self.endpoint} failed") from None
        return body
