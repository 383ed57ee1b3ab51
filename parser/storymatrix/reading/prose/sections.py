"""Where the story proper ends, and its questions and what-ifs begin."""

from functools import lru_cache
from itertools import groupby

from storymatrix.reading.prose.sketch import Piece, Sketch

TIMING = frozenset(("ATONCE", "INTURN", "LATER", "SEE"))


@lru_cache(maxsize=4)
def told(sketch: Sketch) -> list[Piece]:
    """The story up to the end of its last sentence with a payoff. Questions and what-ifs come after that."""
    last = max((piece.sentence for piece in sketch.pieces if piece.symbol == "X" and piece.sure > 0.5), default=0)
    return [piece for piece in sketch.pieces if piece.sentence <= last]


@lru_cache(maxsize=8)
def _later_statements(sketch: Sketch, past_questions: bool) -> list[Piece]:
    found: list[Piece] = []
    for _, sentence in groupby(sketch.pieces[len(told(sketch)) :], key=lambda piece: piece.sentence):
        row = list(sentence)
        first, named = row[0].head, row[0].kind == "player"
        lettered = (len(first.text) == 1 and first.lower != "a") or any(each.symbol in (")", ".") for each in row[1:2])
        labelled = (first.shape not in ("Xx-opening", "xx") or lettered) and not named
        asks = ("verb" in first.kind and first.lower == first.lemma and not named) or row[-1].symbol == "?"
        if past_questions and row[1:] and row[-1].symbol != "?":  # "A tax is due", "Rent comes out of it"
            second = row[1].head
            opener = first.text in ("A", "I", "(") or (first.amount and first.text[0].isalpha())
            labelled = labelled and not (
                opener and second.shape.startswith(("xx", "Xx")) and sketch.right(row[1], 1) != [")"]
            )
            asks = asks and second.lower != ":" and not ("verb" in second.kind and second.lower == f"{second.lemma}s")
        asks = asks and [each.words for each in row[1:2]] != ["that"]  # "Note that ..."
        if labelled or ("IF" in first.cues and first.lower != "when") or (asks and not past_questions):
            break
        if past_questions and any("WHATIF" in each.cues for each in row):
            break
        found += [] if asks else row
    return found


def afterword(sketch: Sketch) -> list[Piece]:
    """The statements between the last payoff and the first question or instruction."""
    return _later_statements(sketch, past_questions=False)


def asserted(sketch: Sketch) -> list[Piece]:
    """The story, and every later statement up to the first lettered part or what-if."""
    return [*told(sketch), *dict.fromkeys([*afterword(sketch), *_later_statements(sketch, past_questions=True)])]


def timing_words(sketch: Sketch) -> list[Piece]:
    return [piece for piece in (*told(sketch), *afterword(sketch)) if not piece.kind and TIMING & set(piece.cues)]
