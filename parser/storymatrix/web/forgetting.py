"""Caches can hold the words of a question, so they are emptied soon after each request.

Not at once: that would take them from the requests that are still running, and from the next keystroke in a script.
"""

import re
import sys
from functools import cache
from threading import Lock, Timer

SECONDS = 5
_Cache = type(cache(len))
_due = Lock()


def forget_soon() -> None:
    if _due.acquire(blocking=False):
        timer = Timer(SECONDS, _when_due, [_due])
        timer.daemon = True
        timer.start()


def _when_due(due: Lock) -> None:
    due.release()
    forget()


def forget() -> None:
    """A cache that users can fill has a bound. Those without one hold our own grammars and tables, and stay."""
    for name, module in sys.modules.copy().items():
        if name.startswith("storymatrix."):
            for each in vars(module).copy().values():
                if isinstance(each, _Cache) and each.cache_info().maxsize:
                    each.cache_clear()
    re.purge()  # some patterns are built from names and quotes
