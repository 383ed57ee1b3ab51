"""The graphical method: one line for each of the rival's strategies, their envelope, and its best point."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from storymatrix.game import PayoffMatrix
from storymatrix.presenting.pictures.labels import fraction, name, number, spread
from storymatrix.presenting.pictures.marks import Area, Colour, Dot, Line, Mark, Measure, Text
from storymatrix.presenting.pictures.picture import Picture
from storymatrix.solving.steps import Graphical

_WIDTH, _HEIGHT, _INSET = 250, 230, 20
_MOST_LABELLED = 12


def graphical_picture(game: PayoffMatrix, step: Graphical) -> Picture:
    alt = (
        f"The expected payoff of {game.players[0]} for each strategy of {game.players[1 - step.player]}, as the "
        f"probability {'pq'[step.player]} of {step.strategies[0]} goes from 0 to 1. The "
        f"{('lower envelope is highest', 'upper envelope is lowest')[step.player]} at {_optimum(step)}, "
        f"where V = {number(step.value)}."
    )
    return Picture(step.kind, "The graphical method", alt, partial(_draw, game, step))


def _optimum(step: Graphical) -> str:
    (low, high), letter = step.optimum, "pq"[step.player]
    return f"{letter} = {fraction(low)}" if low == high else f"{fraction(low)} ≤ {letter} ≤ {fraction(high)}"


def _draw(game: PayoffMatrix, step: Graphical, measure: Measure) -> Iterator[Mark]:
    ends = [end for line in step.payoff_lines for end in (line.at_0, line.at_1)]
    lowest, highest = min(ends), max(ends)

    def y(payoff: Fraction) -> float:
        share = (highest - payoff) / (highest - lowest) if highest > lowest else 0.5
        return _INSET + float(share) * (_HEIGHT - 2 * _INSET)

    envelope = [(float(p) * _WIDTH, y(payoff)) for p, payoff in step.envelope]
    edge = _HEIGHT if step.player == 0 else 0
    yield Area([(0, edge), *envelope, (_WIDTH, edge)], "wash")
    yield Line([(0, 0), (0, _HEIGHT), (_WIDTH, _HEIGHT), (_WIDTH, 0)], "muted")

    rival: Colour = "second" if step.player == 0 else "first"
    few = len(step.payoff_lines) <= _MOST_LABELLED
    for line in sorted(step.payoff_lines, key=lambda line: line.label in step.active):
        colour: Colour = rival if line.label in step.active else "muted" if few else "faint"
        yield Line([(0, y(line.at_0)), (_WIDTH, y(line.at_1))], colour, 1.5 if colour == rival else 0.8)
    yield Line(envelope, "accent", 3.5)

    labelled = [line for line in step.payoff_lines if few or line.label in step.active][:_MOST_LABELLED]
    starts = sorted({line.at_0 for line in labelled})
    for payoff, at in zip(starts, spread([y(payoff) for payoff in starts], 13, _HEIGHT), strict=True):
        yield Line([(0, y(payoff)), (-7, at)], "muted", 0.8)
        yield Text((-10, at), number(payoff), "muted", "right")
    names_at = _WIDTH + 18 + max((measure(number(line.at_1), 11, False) for line in labelled), default=0)
    for line, at in zip(labelled, spread([y(line.at_1) for line in labelled], 14, _HEIGHT), strict=True):
        active = line.label in step.active
        yield Line([(_WIDTH, y(line.at_1)), (_WIDTH + 7, at)], "muted", 0.8)
        yield Text((_WIDTH + 10, at), number(line.at_1), "muted")
        yield Text((names_at, at), name(line.label, 18), rival if active else "muted", bold=active)

    for p in set(step.optimum):
        yield Line([(float(p) * _WIDTH, y(step.value)), (float(p) * _WIDTH, _HEIGHT)], "ink", 1, "dotted")
        yield Dot((float(p) * _WIDTH, y(step.value)), "ink", 5.5)
    yield from _draw_words(game, step, measure)


def _draw_words(game: PayoffMatrix, step: Graphical, measure: Measure) -> Iterator[Mark]:
    unit = f" ({name(game.unit, 16)})" if game.unit else ""
    yield Text((0, -14), f"Expected payoff of {name(game.players[0])}{unit}", "muted")
    half = measure(_optimum(step), 11, True) / 2
    middle = min(max(float(sum(step.optimum)) / 2 * _WIDTH, half - 4), _WIDTH - half + 4)
    yield Text((middle, _HEIGHT + 13), _optimum(step), "ink", "center", bold=True)
    for end in (0, 1):
        if abs(end * _WIDTH - middle) > half + 8:
            yield Text((end * _WIDTH, _HEIGHT + 13), str(end), "muted", "center")
    axis = f"{'pq'[step.player]} = chance that {name(game.players[step.player])} plays {name(step.strategies[0])}"
    yield Text((_WIDTH / 2, _HEIGHT + 33), axis, "muted", "center")
    side, best = (("Lower envelope", "Maximin"), ("Upper envelope", "Minimax"))[step.player]
    yield Line([(0, _HEIGHT + 60), (18, _HEIGHT + 60)], "accent", 3.5)
    yield Text((26, _HEIGHT + 60), side)
    yield Dot((136, _HEIGHT + 60), "ink", 5.5)
    yield Text((146, _HEIGHT + 60), f"{best}: V = {number(step.value)}")
