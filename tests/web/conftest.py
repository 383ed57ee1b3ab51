import socket
import threading
import time

import httpx
import pytest
import uvicorn
from playwright.sync_api import sync_playwright
from tests.web.using import installed

from storymatrix.web.app import app
from storymatrix.web.page import EXAMPLES

DESKTOP = {"width": 1280, "height": 800}
# Without these, Chromium spends much of its time on toolbars that nobody sees, and on a new process for each load.
UNUSED = "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,Translate,OptimizationHints,MediaRouter"
RELOADING = "RenderDocument,BackForwardCache,SpareRendererForSitePerProcess,PaintHolding"
FLAGS = ["--disable-quic", "--disable-gpu", "--kiosk", "--process-per-site", f"--disable-features={UNUSED},{RELOADING}"]


@pytest.fixture(scope="session")
def examples():
    return {example["title"]: example["text"] for example in EXAMPLES}


@pytest.fixture(scope="session")
def address():
    """A real server, in this process so that a test can patch what it calls."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started:
            assert thread.is_alive(), "the server did not start"
            time.sleep(0.02)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def client(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture(scope="package")
def tab():
    chromium = installed("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser.new_context(permissions=["clipboard-write", "clipboard-read"]).new_page()


@pytest.fixture
def page(tab, address):
    """The page as a new user finds it. It must raise no script error, and ask no other host for anything."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: "Content Security Policy" in message.text and faults.append(message.text),
        "request": lambda request: address in request.url or faults.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size(DESKTOP)
    tab.emulate_media(media="screen", color_scheme="light")
    tab.goto(address)
    yield tab
    tab.unroute_all(behavior="ignoreErrors")
    tab.evaluate("sessionStorage.clear(), localStorage.clear(), Storage.prototype.setItem = () => {}, scrollTo(0, 0)")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults
