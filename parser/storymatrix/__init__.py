"""Read a game-theory question, and get its payoff matrix or tree and the worked answer."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Answer",
    "Decision",
    "GameTree",
    "Leaf",
    "Model",
    "Move",
    "Paper",
    "Part",
    "PayoffMatrix",
    "Query",
    "Reading",
    "Solution",
    "StoryError",
    "ask",
    "choose",
    "export",
    "load_game",
    "parse",
    "prompt",
    "read",
    "read_file",
    "solve",
    "tell",
    "to_arrays",
]

if TYPE_CHECKING:
    from storymatrix.answering import solve
    from storymatrix.asking import Part, Query, ask
    from storymatrix.assisting import Model, parse, prompt, read, read_file
    from storymatrix.game import Decision, GameTree, Leaf, Move, PayoffMatrix, load_game
    from storymatrix.presenting import Answer, Paper, export, to_arrays
    from storymatrix.reading import tell
    from storymatrix.reading.given import choose
    from storymatrix.result import Reading, StoryError
    from storymatrix.solving import Solution
else:
    # The names load on first use, so that `storymatrix --help` does not wait for them.
    _HOMES = "game", "assisting", "answering", "asking", "presenting", "result", "reading", "reading.given"

    def __getattr__(name: str) -> object:
        if name in __all__:
            import_module("storymatrix.presenting")  # which gives the models their tables in Jupyter
            for home in _HOMES:
                if found := getattr(import_module(f"storymatrix.{home}"), name, None):
                    return globals().setdefault(name, found)
        raise AttributeError(f"module 'storymatrix' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
