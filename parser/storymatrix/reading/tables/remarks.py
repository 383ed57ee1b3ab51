"""What each sentence seems to say about the table, in whatever words, by a small network fitted on `corpus/remarks/`.

It changes no game: where it disagrees with the patterns, the user is asked. `fitting/remarks.py` has it in PyTorch.
"""

from collections.abc import Container, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from threadpoolctl import ThreadpoolController

from storymatrix.reading.tables.vocabulary import is_a
from storymatrix.reading.text.captions import Sentence, Term
from storymatrix.reading.text.words import lemma, vectors
from storymatrix.result import Span

GAINS, FIRSTS = ("rose", "colin"), ("rose-first", "colin-first")  # by side
KINDS = (*GAINS, *FIRSTS, "more", "less", "unclear", "rival", "turns", "changes")
TURNED = (*GAINS[::-1], *FIRSTS[::-1], *KINDS[4:])  # where the column player is named first
REACHES = (1, 2, 4)  # of the layers, in words to each side
LIKELY, SURE, UNLIKELY = 0.3, 0.9, 0.15
_THREADS = ThreadpoolController()


def wording(sentence: Sentence, prose: str, labels: Container[str]) -> tuple[list[str], Sequence[str]]:
    """Its words, with signs for amounts, strategies, the player named first and the other; and the kinds in order."""
    first = next((term.side for term in sentence.terms if term.name), 0)

    def word(term: Term) -> str:
        if term.word in ("^", "#", "@", "'s"):
            return "@@" if term.name and term.side != first else term.word
        return "§" if prose[slice(*term.span)] in labels else prose[slice(*term.span)].lower()

    return [each for each in map(word, sentence.terms) if each not in ("the", "a", "an")], TURNED if first else KINDS


@cache
def _fitted() -> tuple[dict[str, int], dict[str, Any]]:
    with files("storymatrix.grammars").joinpath("remarks.npz").open("rb") as file, np.load(file) as stored:
        known = {word: at for at, word in enumerate(stored["known"].item().decode().split("\n"), 1)}
        return known, {name: stored[name].astype(np.float32) for name in stored if name != "known"}


def chances(words: Sequence[str], known: Mapping[str, int], weights: Mapping[str, Any]) -> list[float]:
    """Each layer shows a word two others and the whole sentence. A kind's score is from the strongest signs."""

    def through(layer: str, *parts: Any) -> Any:
        return np.hstack(parts) @ weights[f"{layer}.weight"].T + weights[f"{layer}.bias"]

    states = through("entry", weights["own.weight"][[known.get(lemma(word), 0) for word in words]], vectors(words))
    for k, reach in enumerate(REACHES):
        padded, whole = np.pad(states, ((reach, reach), (0, 0))), np.broadcast_to(states.mean(axis=0), states.shape)
        states = states + through(f"layers.{k}", padded[: -2 * reach], states, padded[2 * reach :], whole).clip(min=0)
    return list(0.5 + 0.5 * np.tanh(through("kinds", states.max(axis=0)) / 2))


class Remarks:
    def __init__(self, sentences: Sequence[Sentence], prose: str, labels: Sequence[str]) -> None:
        spelled = {*labels, *(label.lower() for label in labels if label[2:] and not is_a("label", label))}
        worded = {each.span: wording(each, prose, spelled) for each in sentences if each.terms[2:]}
        with _THREADS.limit(limits=1):  # the arrays are small, and idle threads spin
            self._heard = {at: dict(zip(k, chances(w, *_fitted()), strict=True)) for at, (w, k) in worded.items()}

    def of(self, among: Sequence[Sentence], *kinds: str, least: float = LIKELY) -> list[Span]:
        heard = ((each.span, self._heard[each.span]) for each in among if each.span in self._heard)
        return [span for span, chance in heard if sum(chance[kind] for kind in kinds) > least]
