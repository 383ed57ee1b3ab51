"""Mathematics that is set on several lines, put on one: stacked fractions, and matrices in tall brackets."""

from collections.abc import Iterable

from storymatrix.reading.files.layout import Box, grid, lines

SYMBOL_FONT = {"\uf02d": "-", "\uf02b": "+", "\uf0b4": "×", "\uf0b7": "•"}  # Word's, which has private codes
_BAR_OVERHANG = 4  # in points; the rule of a table reaches further past its numbers than a fraction's bar does


def fraction(parts: Iterable[str]) -> str:
    return "/".join(part if part.replace(".", "").isalnum() else f"({part})" for part in parts)


def matrix(rows: Iterable[str]) -> str:
    return r"\begin{matrix} " + r" \\ ".join(rows) + r" \end{matrix}"


def with_fractions(boxes: list[Box], bars: list[Box]) -> list[Box]:
    """Otherwise a row of fractions would be read as two rows of whole numbers. The boxes are in the order drawn."""
    order = {box: at for at, box in enumerate(boxes) if box.text}
    for bar in bars:
        level = [word for word in boxes if word.text and abs(word.middle - bar.middle) < word.height]
        near = [word for word in level if bar.left - 1 < word.left and word.right < bar.right + 1]
        parts = [word for word in near if word.middle < bar.middle], [word for word in near if word.middle > bar.middle]
        if all(parts) and max(w.right for w in near) - min(w.left for w in near) > bar.right - bar.left - _BAR_OVERHANG:
            # Some editors draw all the numerators first. Then only a word level with the bar shows a fraction.
            in_turn = order.get(near[-1], 0) - order.get(near[0], 0) < len(near)
            if in_turn or not _is_in_a_row(parts[0][0], boxes, bars):
                sure = in_turn or any(abs(word.middle - bar.middle) < word.height / 4 for word in order)
                text = fraction(" ".join(word.text for word in part) for part in parts) if sure else "?"
                boxes = [*(word for word in boxes if word not in near), _centred(text, bar, near[0].height)]
    return boxes


def _is_in_a_row(word: Box, boxes: list[Box], bars: list[Box]) -> bool:
    """Unlike a numerator, an underlined payoff is on a line that starts with a plain word."""
    first = min((box for box in boxes if abs(box.middle - word.middle) < 1), key=lambda box: box.left)
    return not any(b.left - 1 < first.left < b.right and 0 < b.middle - first.middle < first.height for b in bars)


def with_matrices(boxes: list[Box]) -> list[Box]:
    """A matrix becomes LaTeX, unless it has labels beside it, and so is a table without its brackets."""
    words = [box for box in boxes if box.text]
    brackets = sorted((box for box in boxes if not box.text), key=lambda bracket: bracket.left)
    while brackets:
        opening = brackets.pop(0)
        if not (closing := next((each for each in brackets if opening.top < each.middle < opening.bottom), None)):
            words.append(_centred("?", opening, 1))  # a brace around cases, say
            continue
        brackets.remove(closing)
        level = [word for word in words if opening.top < word.middle < opening.bottom]
        inside = [word for word in level if opening.left < word.left < closing.left]
        if inside and len(lines([word for word in level if word.left < opening.left])) < 2:
            rows = list(grid(lines(inside), headed=False))
            text = matrix(" & ".join(row) for row in rows) if len(rows) > 1 else f"({' '.join(rows[0])})"
            text += "".join(f"^{word.text}" for word in words if _is_power(word, closing))
            place = opening._replace(right=closing.right)
            words = [*(word for word in words if word not in inside), _centred(text, place, inside[0].height)]
    return words


def _is_power(word: Box, bracket: Box) -> bool:
    return abs(word.left - bracket.right) < word.height and abs(word.middle - bracket.top) < word.height / 2


def _centred(text: str, place: Box, height: float) -> Box:
    return Box(text, place.left, place.middle - height / 2, place.right, place.middle + height / 2)
