import pytest
from tests.assisting.samples import KEY, chat_server


@pytest.fixture
def endpoint(monkeypatch):
    with chat_server() as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.origin}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
