"""No cache holds more than single words once a request is over."""

import gc
import sys
from dataclasses import astuple, is_dataclass
from functools import cache

import pytest
from fastapi.testclient import TestClient

from storymatrix.web.app import app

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
    return isinstance(item, str) and NAME.lower() in item.lower()


@pytest.mark.parametrize("kind", TEXTS)
@pytest.mark.parametrize("route", ["/api/v1/solve", "/page/answer"])
def test_no_cache_keeps_the_text(route, kind):
    assert TestClient(app).post(route, json={"text": TEXTS[kind]}).status_code == 200
    wrapper = type(cache(len))
    # not from gc.get_objects(), which leaves out whatever an earlier test's command has frozen
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("storymatrix")]
    caches = {each for module in modules for each in vars(module).values() if type(each) is wrapper}
    assert caches
    assert [each.__qualname__ for each in caches if holds_name(gc.get_referents(each))] == []
