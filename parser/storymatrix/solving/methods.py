"""Saying that the method which was asked for does not apply, and why."""

from storymatrix.solving.base import Method
from storymatrix.solving.steps import Remark

_NAMES = {"graphical": "The graphical method", "dominance": "Dominance", "linear-programming": "The simplex method"}


def not_applied(method: Method, reason: str) -> Remark:
    lines = reason, "The game is solved by the usual working instead."
    return Remark(kind="method", title=f"{_NAMES[method]} does not apply", lines=lines)
