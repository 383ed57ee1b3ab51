"""Mathematics that is set on several lines of a page, put on one: stacked fractions, and matrices in tall brackets."""

from collections.abc import Iterable, Sequence

from storymatrix.reading.files.layout import Box, cell_rows

_BAR_OVERHANG = 4  # in points; the rule of a table reaches further past its numbers than a fraction's bar does


def flattened(boxes: Sequence[Box], rules: Iterable[Box], cell_gap: float) -> list[Box]:
    words = _with_fractions([box for box in boxes if box.text], rules)
    return _with_matrices(words, [box for box in boxes if not box.text], cell_gap)


def _with_fractions(words: list[Box], rules: Iterable[Box]) -> list[Box]:
    """Otherwise a row of fractions would be read as two rows of whole numbers."""
    for bar in rules:
        level = (word for word in words if abs(word.middle - bar.middle) < word.height)
        near = [word for word in level if bar.left - 1 < word.left and word.right < bar.right + 1]
        parts = [word for word in near if word.middle < bar.middle], [word for word in near if word.middle > bar.middle]
        if all(parts) and max(w.right for w in near) - min(w.left for w in near) > bar.right - bar.left - _BAR_OVERHANG:
            texts = (" ".join(word.text for word in part) for part in parts)
            text = "/".join(each if each.isalnum() else f"({each})" for each in texts)
            words = [*(word for word in words if word not in near), _centred(text, bar, near[0].height)]
    return words


def _with_matrices(words: list[Box], pieces: Iterable[Box], cell_gap: float) -> list[Box]:
    """A matrix becomes a list of rows, unless it has labels beside it, and so is a table without its brackets."""
    brackets = sorted(_joined(pieces), key=lambda bracket: bracket.left)
    while brackets:
        opening = brackets.pop(0)
        if not (closing := next((each for each in brackets if opening.top < each.middle < opening.bottom), None)):
            words = [*words, _centred("?", opening, 1)]  # a brace around cases, say
            continue
        brackets.remove(closing)
        level = [word for word in words if opening.top < word.middle < opening.bottom]
        inside = [word for word in level if opening.left < word.left < closing.left]
        rows = cell_rows(inside, cell_gap)
        if rows and len(cell_rows([word for word in level if word.left < opening.left], cell_gap)) < 2:
            text = ", ".join(f"[{', '.join(_entry(cell.text) for cell in row)}]" for row in rows)
            place = Box("", opening.left, opening.top, closing.right, opening.bottom)
            words = [*(word for word in words if word not in inside), _centred(f"[{text}]", place, inside[0].height)]
    return words


def _entry(text: str) -> str:
    return f"({text})" if "," in text and not text.startswith("(") else text


def _centred(text: str, place: Box, height: float) -> Box:
    return Box(text, place.left, place.middle - height / 2, place.right, place.middle + height / 2)


def _joined(pieces: Iterable[Box]) -> Sequence[Box]:
    """A very tall bracket is built of pieces, one above another."""
    whole: list[Box] = []
    for piece in sorted(pieces, key=lambda piece: piece.top):
        above = (b for b in whole if b.left < piece.right and piece.left < b.right and piece.top < b.bottom + 1)
        if found := next(above, None):
            whole.remove(found)
            piece = Box("", found.left, found.top, found.right, max(found.bottom, piece.bottom))
        whole.append(piece)
    return whole
