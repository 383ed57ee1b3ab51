"""No cache holds the words of a question for long after its request."""

import gc
import re
import sys
import threading
from dataclasses import astuple, is_dataclass
from functools import cache

from storymatrix.web import forgetting

NAME = "Quiet Zebra"
TEXTS = {
    "story": f"{NAME} and Bob each choose High or Low. If both choose High, each gets 3. Find the equilibria.",
    "script": f'players "{NAME}", Bob\neach chooses High, Low\neach gets 1',
    "table": f"\\begin{{tabular}}{{ccc}}\n & L & R \\\\\n{NAME} & 1 & 2 \\\\\nD & 3 & 0 \\\\\n\\end{{tabular}}",
    "paper": f"1. Solve it.\n  L  R\n{NAME}  1  2\nDown  3  0\n2. Solve it.\n  L  R\nU  1  2\nD  3  4",
}


def holds_name(item):
    if is_dataclass(type(item)):
        return holds_name(astuple(item))
    if isinstance(item, dict | tuple | list):
        return any(map(holds_name, item))
    return isinstance(item, str) and "zebra" in item.lower()


def keepers():
    wrapper = type(cache(len))
    # not from gc.get_objects(), which leaves out whatever has been frozen
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("storymatrix")]
    spaces = [*modules, *(each for module in modules for each in vars(module).values() if isinstance(each, type))]
    caches = {each for space in spaces for each in vars(space).values() if type(each) is wrapper}
    return [each.__qualname__ for each in caches if holds_name(gc.get_referents(each))] + ["re"] * holds_name(re._cache)


def test_no_cache_keeps_the_text(client, monkeypatch):
    timers = []
    monkeypatch.setattr(forgetting, "_due", threading.Lock())
    monkeypatch.setattr(forgetting, "Timer", lambda *given: timers.append(given) or threading.Thread())
    for text in TEXTS.values():
        for route in ("/api/v1/solve", "/page/answer"):
            assert client.post(route, json={"text": text}).status_code == 200
    re.compile(NAME)
    assert keepers()
    ((_, run, arguments),) = timers
    run(*arguments)
    assert keepers() == []
