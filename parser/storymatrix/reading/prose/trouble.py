"""Find the sentences that do something to the game which the reader has no way to state."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, band, best
from storymatrix.result import Span


@dataclass(frozen=True)
class Trouble:
    kind: str  # "unread", "missing" or "ambiguous"
    span: Span
    weight: float  # the cost of taking the sentence for an ordinary one
    cost: float  # of its being this kind


def find_trouble(sketch: Sketch, judge: Judge) -> list[Trouble]:
    """One for each sentence, the gravest first."""
    story = sketch.story
    rows = [list(row) for _, row in groupby(sketch.pieces, key=lambda piece: piece.sentence)]
    paying = [at for at, row in enumerate(rows) if any(piece.symbol == "X" and piece.sure > 0.5 for piece in row)]
    bags, asked = [], False
    for at, row in enumerate(rows):
        place = "no-payoffs" if not paying else "before" if at < paying[0] else "after" if at > paying[-1] else "among"
        bags.append(_features(row, place, asked, band(at - paying[-1], 1, 2, 3) if paying else 0))
        asked = asked or (place == "after" and (row[-1].symbol == "?" or row[0].symbol == "("))
    sentences = [range(row[0].start, row[-1].end) for row in rows]
    found = [
        Trouble(
            CLASSES["trouble"][1 + best(costs[1:])], story.span(places.start, places.stop), costs[0], min(costs[1:])
        )
        for places, costs in zip(sentences, judge.classify("trouble", sentences, bags), strict=True)
    ]
    return sorted(found, key=lambda each: -each.weight)


def _features(row: list[Piece], place: str, asked: bool, beyond: int) -> Bag:
    words = [
        piece.symbol if piece.kind == "player" or (piece.kind and piece.tokens[0].amount) else piece.words
        for piece in row
    ]
    counts = Counter(piece.symbol for piece in row)
    question = row[-1].symbol == "?" or asked
    bag = {f"word={word}" for word in words}
    bag |= {f"word={token.lemma}" for piece in row if piece.kind != "player" for token in piece.tokens}
    bag |= {f"pair={one} {other}" for one, other in zip(["^", *words], words, strict=False)}
    bag |= {f"cue={cue}|{place}|{question}" for piece in row for cue in piece.cues}
    bag |= {
        f"{piece.kind}={band(piece.sure, 0.02, 0.2, 0.6, 0.9)}|{piece.tokens[0].kind[:3] == 'NUM'}|{place}"
        for piece in row
        if piece.kind
    }
    bag |= {f"letter={token.shape == 'x' and token.lower != 'a'}|{place}" for piece in row for token in piece.tokens}
    first = row[0].tokens[0]
    instructs = "verb" in first.kind and first.lower == first.lemma
    bag |= {
        f"statement={not (question or instructs)}|{place}",
        *(f"word={word}|afterword" for word in words if place == "after" and not (question or instructs)),
    }
    bag |= {
        f"place={place}|{question}|{beyond}",
        f"counts={[min(counts[each], 2) for each in ('X', 'M', 'P', 'NUM')]}|{place}",
    }
    return sorted(bag)
