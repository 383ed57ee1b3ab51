"""Mixed equilibria of three or more players with two plans each, as roots of polynomials."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import comb
from operator import sub
from typing import cast

from flint import acb, arb, fmpq, fmpq_poly

from storymatrix.solving.tree_steps import Root
from storymatrix.solving.trees.table import Mixes, PlanTable

PLACES = 6
_P = fmpq_poly([0, 1])
Bilinear = tuple[fmpq, fmpq, fmpq, fmpq]  # a + bx + cy + dxy
# The rational equilibria, the irrational ones, and whether the game may have other mixed ones.
Mixed = tuple[list[Mixes], list[tuple[Root, ...]], bool]


def mixed_equilibria(table: PlanTable) -> Mixed:
    """Every isolated one for three players, and the symmetric ones for more."""
    if any(table.plans[seat].count != 2 for seat in table.choosers):
        return [], [], True
    return _three_players(table) if len(table.choosers) == 3 else _symmetric(table)


def _three_players(table: PlanTable) -> Mixed:
    """Player k's lead is bilinear in the next two players' probabilities, so where it is zero either gives the other.

    At an isolated equilibrium each probability is 0 or 1, or comes back to itself round the three players, or follows
    from such a one. A continuum ends at one of those points, with a player who does not mix and yet is indifferent.
    """
    leads = [_lead(table, k) for k in range(3)]
    circles = [_circle(leads, k) for k in range(3)]
    values = [{fmpq(0), fmpq(1), *_rational_roots(circle)} for circle in circles]
    for _, (k, (a, b, c, d)) in product(range(3), enumerate(leads)):
        xs, ys = values[k - 2], values[k - 1]
        ys |= {y for x in xs if c + d * x and 0 < (y := -(a + b * x) / (c + d * x)) < 1}
        xs |= {x for y in ys if b + d * y and 0 < (x := -(a + c * y) / (b + d * y)) < 1}
    rational: list[Mixes] = []
    partial = False

    def gain(k: int, x: fmpq, y: fmpq) -> fmpq:
        a, b, c, d = leads[k]
        return a + b * x + (c + d * x) * y

    replies = ((y, z, gain(0, y, z)) for y, z in product(values[1], values[2]))
    for p in sorted((x, y, z) for y, z, lead in replies for x in ([fmpq(int(lead > 0))] if lead else values[0])):
        gains = [gain(k, p[k - 2], p[k - 1]) for k in range(3)]
        if all(not lead or own == int(lead > 0) for own, lead in zip(p, gains, strict=True)):
            partial |= not all(lead or 0 < own < 1 for own, lead in zip(p, gains, strict=True))
            if any(0 < own < 1 for own in p):
                rational.append({seat: _mix(own, 0) for seat, own in zip(table.choosers, p, strict=True)})
    return rational, list(_conjugates(table, leads, circles)), partial


def _lead(table: PlanTable, k: int) -> Bilinear:
    """What the k-th player's first plan earns over the second, in the probabilities of the next two's first plans."""
    both, x, y, neither = (fmpq(*lead.as_integer_ratio()) for lead in map(sub, *table.grid(table.choosers[k])))
    if k == 1:
        x, y = y, x
    return neither, x - neither, y - neither, both - x - y + neither


def _circle(leads: Sequence[Bilinear], k: int) -> fmpq_poly:
    """The polynomial of the k-th player's probability when all three mix."""
    top, bottom = _P, fmpq_poly([1])
    for step in range(3):
        a, b, c, d = leads[(k - 1 + step) % 3]
        top, bottom = -(a * bottom + b * top), c * bottom + d * top
    return top - _P * bottom


def _conjugates(table: PlanTable, leads: list[Bilinear], circles: list[fmpq_poly]) -> Iterator[tuple[Root, ...]]:
    """The irrational points at which all three mix, by matching the two roots of each player's quadratic."""
    roots = [_irrational_roots(table, seat, 0, circle) for seat, circle in zip(table.choosers, circles, strict=True)]
    rising = True
    for k in (0, 1) if all(roots) else ():
        (a, b, c, d), (constant, linear, square) = leads[k - 1], circles[k].coeffs()
        rising ^= (a * d - b * c) * (c * c - c * d * linear / square + d * d * constant / square) < 0
        roots[k + 1] = roots[k + 1][:: 1 if rising else -1]
    return (point for point in zip(*roots, strict=False) if all(0 <= root.low < 1 for root in point))


def _symmetric(table: PlanTable) -> Mixed:
    """Where each player's lead depends only on how many others choose alike, one probability can serve them all."""
    seats, name = table.choosers, table.plans[table.choosers[0]].names[0]
    same = {seat: int(table.plans[seat].names[1] == name) for seat in seats}  # the plan that has that name
    leads: dict[int, Fraction] = {}
    for seat in seats:
        grid, others = table.grid(seat), product(*((1 - same[other], same[other]) for other in seats if other != seat))
        for alike, own, other in zip(map(sum, others), grid[same[seat]], grid[1 - same[seat]], strict=True):
            if leads.setdefault(alike, own - other) != own - other:
                return [], [], True
    n = len(seats) - 1
    terms = (fmpq(*leads[k].as_integer_ratio()) * comb(n, k) * _P**k * (1 - _P) ** (n - k) for k in leads)
    lead = sum(terms, fmpq_poly())
    points = zip(*(_irrational_roots(table, seat, same[seat], lead) for seat in seats), strict=True)
    rational: list[Mixes] = [{seat: _mix(p, same[seat]) for seat in seats} for p in _rational_roots(lead)]
    return rational, [point for point in points if 0 <= point[0].low < 1], True


def _mix(probability: fmpq, plan: int) -> dict[int, Fraction]:
    p = Fraction(int(probability.p), int(probability.q))
    return {number: share for number, share in sorted([(plan, p), (1 - plan, 1 - p)]) if share}


def _rational_roots(polynomial: fmpq_poly) -> list[fmpq]:
    """Those between 0 and 1."""
    return sorted(root for root, _ in polynomial.roots() if 0 < root < 1)


def _irrational_roots(table: PlanTable, seat: int, plan: int, polynomial: fmpq_poly) -> list[Root]:
    """The real ones, lowest first. FLINT isolates each, and exact bisection settles its decimals."""
    own, scale, found = table.plans[seat], 10**PLACES, []
    for factor in (factor.numer() for factor, _ in polynomial.factor()[1] if factor.degree() > 1):
        roots = cast("list[tuple[acb, int]]", factor.complex_roots())  # its stub leaves out the multiplicities
        for ball in (root.real for root, _ in roots if root.imag.is_zero()):
            low, high = _exact(ball.mid()) - _exact(ball.rad()), _exact(ball.mid()) + _exact(ball.rad())
            while (digits := int((low * scale).floor())) != (high * scale).floor():
                middle = (low + high) / 2
                low, high = (middle, high) if factor(middle) * factor(low) > 0 else (low, middle)
            terms, bound = [int(a) for a in reversed(factor.coeffs())], Fraction(digits, scale)
            name, above = own.names[plan], bound + Fraction(1, scale)
            found.append(Root(player=own.player, strategy=name, polynomial=terms, low=bound, high=above))
    return sorted(found, key=lambda root: root.low)


def _exact(number: arb) -> fmpq:
    mantissa, exponent = number.man_exp()
    return mantissa * fmpq(2) ** int(exponent)
