"""The best-reply curves of a 2 x 2 game, which meet at its equilibria."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from itertools import combinations

from storymatrix.game import PayoffMatrix
from storymatrix.presenting.pictures.labels import fraction, name, spread
from storymatrix.presenting.pictures.marks import Area, Box, Dot, Line, Mark, Measure, Text
from storymatrix.presenting.pictures.picture import Picture
from storymatrix.solving import Solution
from storymatrix.solving.steps import BestReplyCurves

_SIDE = 220
_Point = tuple[Fraction, Fraction]


def replies_picture(game: PayoffMatrix, step: BestReplyCurves, solution: Solution) -> Picture:
    points = sorted({(found.mixes[0][0], found.mixes[1][0]) for found in solution.equilibria if found.mixes})
    p, q = (f"{player} plays {names[0]}" for player, names in zip(game.players, game.strategies, strict=True))
    alt = (
        f"Each player's best replies, where p is the probability that {p} and q that {q}. The curves meet at "
        f"(p, q) = {', '.join(f'({fraction(p)}, {fraction(q)})' for p, q in points)}"
        f"{', and along the black lines between them' * bool(_ranges(points))}."
    )
    return Picture(step.kind, "Best-reply curves", alt, partial(_draw, game, step, points))


def _ranges(equilibria: list[_Point]) -> list[tuple[_Point, _Point]]:
    """Where two equilibria share one player's mix, every point between them is an equilibrium too."""
    return [(a, b) for a, b in combinations(equilibria, 2) if a[0] == b[0] or a[1] == b[1]]


def _place(point: _Point) -> tuple[float, float]:
    return float(point[0]) * _SIDE, float(1 - point[1]) * _SIDE


def _draw(game: PayoffMatrix, step: BestReplyCurves, equilibria: list[_Point], measure: Measure) -> Iterator[Mark]:
    square = [(0, 0), (_SIDE, 0), (_SIDE, _SIDE), (0, _SIDE), (0, 0)]
    if not all(step.curves):
        yield Area(square, "wash")
    yield Line(square, "faint")
    yield from _draw_axes(game, [*equilibria, *step.curves[0], *step.curves[1]], measure)
    for index, (player, curve) in enumerate(zip(game.players, step.curves, strict=True)):
        y = _SIDE + 62 + 19 * index
        if not curve:
            yield Box((0, y - 5.5), (26, 11), 1, "wash", "faint")
        for points in ([_place(point) for point in curve], [(0, y), (26, y)]) if curve else ():
            yield Line(points, "second", 2.5, "dashed") if index else Line(points, "first", 3.5)
        yield Text((34, y), f"Best replies of {name(player)}{'' if curve else ': all'}")
    ranges = _ranges(equilibria)
    yield from (Line([*map(_place, ends)], "ink", 5) for ends in ranges)
    yield from (Dot(_place(point), "ink", 6) for point in equilibria)
    if ranges:
        yield Line([(1, _SIDE + 100), (25, _SIDE + 100)], "ink", 5)
    yield Dot((13, _SIDE + 100), "ink", 6)
    yield Text((34, _SIDE + 100), "Equilibria" if len(equilibria) > 1 else "Equilibrium")


def _draw_axes(game: PayoffMatrix, points: list[_Point], measure: Measure) -> Iterator[Mark]:
    ps, qs = (sorted({Fraction(0), Fraction(1), *(point[axis] for point in points)}) for axis in (0, 1))
    gap = max(measure(fraction(p), 11, False) for p in ps) + 4
    for p, x in zip(ps, spread([float(p) * _SIDE for p in ps], gap, _SIDE), strict=True):
        yield Line([(float(p) * _SIDE, 0), (float(p) * _SIDE, _SIDE)], "faint", 1, "dotted")
        yield Text((x, _SIDE + 16), fraction(p), "muted", "center")
    for q, y in zip(qs, spread([float(1 - q) * _SIDE for q in qs], 13, _SIDE), strict=True):
        yield Line([(0, float(1 - q) * _SIDE), (_SIDE, float(1 - q) * _SIDE)], "faint", 1, "dotted")
        yield Text((-12, y), fraction(q), "muted", "right")
    p_words, q_words = (
        f"{letter} = chance that {name(player)} plays {name(names[0])}"
        for letter, player, names in zip("pq", game.players, game.strategies, strict=True)
    )
    yield Text((_SIDE / 2, _SIDE + 35), p_words, "first", "center")
    yield Text((min(-20, (_SIDE - measure(q_words, 11, False)) / 2), -21), q_words, "second")
