"""The way out through a chat model, on the page."""

import pytest
from playwright.sync_api import expect
from tests.assisting.samples import KEY, QUESTION, REPLY, chat_server, response
from tests.web.using import ask, expect_cells, lit, paste, press

from storymatrix import reading
from storymatrix.assisting import Model
from storymatrix.result import Problem, Reading
from storymatrix.web.app import app

FARES = ("145, 145", "320, 0", "0, 320", "245, 245")


@pytest.fixture(autouse=True)
def unread(monkeypatch):
    problem = Problem(code="unread", message="Not followed.", span=(0, 9), suggestion="")
    monkeypatch.setattr(reading, "read", lambda *_: Reading(problems=(problem,)))


def test_a_pasted_reply_is_checked_against_the_question(page):
    ask(page, QUESTION)
    page.locator("#chat summary").click()
    press(page, "Copy a prompt for your chat model")
    expect(page.locator("#status")).to_contain_text("copied")
    assert QUESTION.strip() in page.evaluate("navigator.clipboard.readText()")
    expect(page.locator("[data-do=send]")).to_be_hidden()

    paste(page, page.locator("#reply"), REPLY.replace("I get -30", "I get -40"))
    expect(page.locator(".problems")).to_contain_text("failed a check")
    paste(page, page.locator("#text"), REPLY)
    expect_cells(page, *FARES)
    expect(page.locator("#text")).to_have_value(QUESTION)
    expect(page.locator(".assumptions")).to_contain_text("language model")
    page.locator(".cell").first.hover()
    assert "divide" in lit(page)


def test_the_question_goes_to_the_servers_model_only_on_a_click(page, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with chat_server() as endpoint:
        endpoint.replies = [response(status=429), REPLY]
        monkeypatch.setitem(app.state._state, "model", Model("tiny", f"{endpoint.origin}/v1", KEY))
        ask(page, QUESTION)
        page.locator("#chat summary").click()
        assert not endpoint.requests
        assert KEY not in page.content()
        send = f"Send the question to tiny at {endpoint.origin}"
        press(page, send)
        expect(page.locator("#status .fault")).to_contain_text("rate limit", timeout=30_000)
        press(page, send)
        expect_cells(page, *FARES)
        page.reload()
        expect_cells(page, *FARES)
        assert len(endpoint.requests) == 2
