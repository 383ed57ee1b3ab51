"""The whole fit: the stages on most of the marked stories, the verdict on the others, and then the stages on all."""

import gc
import zlib
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from random import Random

import torch

from storymatrix.fitting.asides import load_asides, with_aside
from storymatrix.fitting.damage import damaged
from storymatrix.fitting.forking import shared_out
from storymatrix.fitting.grading import Grade, fit_verdict, grades
from storymatrix.fitting.lint import fault
from storymatrix.fitting.marks import Marked, stories
from storymatrix.fitting.stages import accuracies, prepare
from storymatrix.reading.prose.weights import Weights

_LEFT_OUT = 6  # one story or aside in this many
_TEMPLATED = "short-and-plain"  # its stories are too much alike for any to count as left out
_KEPT = ("cases-", "documented")  # files of stories that must go on being read, and so are met more often
_SHORT = 100  # tokens in a story that may get an aside
_EPOCHS = 12
_LAST_ROUNDS = ((4, 0.4), (3, 0.2))  # on every story: epochs, and the size of the steps


def is_left_out(text: str) -> bool:
    return zlib.crc32(" ".join(text.split()).encode()) % _LEFT_OUT == 0


def with_asides(marked: Sequence[Marked], asides: Sequence[str]) -> Iterator[Marked]:
    """A story for each aside."""
    random = Random(0)
    hosts = [each for each in marked if each.order != "beyond" and len(each.story.tokens) < _SHORT]
    for aside in asides:
        if found := next(filter(None, (with_aside(host, aside, random) for host in random.choices(hosts, k=12))), None):
            yield found


def graded(unmet: Sequence[Marked], weights: Weights) -> list[Grade]:
    """The readings of these stories, and of some of them damaged."""
    random = Random(0)
    broken = [each for marked in unmet[::3] if not marked.is_beyond and (each := damaged(marked, random))]
    return [*chain.from_iterable(shared_out(lambda each: grades(each, weights), [*unmet, *broken]))]


def fit(corpus: Path, output: Path | None) -> None:
    gc.disable()  # millions of small objects, and no cycles worth the time
    torch.set_num_threads(1)  # so that the result does not depend on the machine's cores
    torch.set_flush_denormal(True)
    sound = [each for each in stories(corpus / "marked") if not fault(each)]
    asides = load_asides(corpus / "asides.txt")
    kept = [each for each in sound if each.place.startswith(_KEPT)]
    left = {each: None for each in sound if is_left_out(each.text) and not each.place.startswith((*_KEPT, _TEMPLATED))}
    rest = [each for each in sound if each not in left]
    print(f"Fitting on {len(rest)} stories, with {len(left)} left out", flush=True)
    rest += with_asides(rest, [each for each in asides if not is_left_out(each)])
    others = [*left, *with_asides([*left], [each for each in asides if is_left_out(each)])]
    model, (taught, unmet, promised) = prepare(rest, others, kept)
    model.fit(taught, _EPOCHS)
    print(*accuracies(model, unmet), sep="\n", flush=True)
    answers = graded([*left], model.weights())
    if output:
        for epochs, rate in _LAST_ROUNDS:
            model.fit([*taught, *unmet * 2, *promised * 3], epochs, rate)
    weights = model.weights()
    print(*fit_verdict(answers, weights), sep="\n")
    if output:
        weights.save(output)
