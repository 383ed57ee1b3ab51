"""Equilibria of two players with perfect recall, on the sequence form (Koller, Megiddo and von Stengel, 1996).

A strategy is the probability of making each sequence of one's own choices, so the problem grows with the tree and not
with the plans. Each player's best reply is a linear program, and Lemke's method meets the conditions for both optima
at once. When the sum is constant the two are one program and its dual, and the method is the self-dual simplex method.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import lcm
from operator import mul

from storymatrix.game.convert import End, Payoffs, require_short
from storymatrix.game.plans import Plans
from storymatrix.solving.lemke import CONSTANT, Linear, complementary
from storymatrix.solving.polytopes import Cone
from storymatrix.solving.trees.profiles import Nash, Part
from storymatrix.solving.trees.reduced import Last, Reduced
from storymatrix.solving.trees.structure import ONE, ZERO
from storymatrix.solving.work import Budget

Made = Mapping[Last, Fraction]  # a strategy: the probability of each sequence


class SequenceForm:
    """`plans` are those of the one or two players who choose, by seat, and `values` the payoffs at each end."""

    def __init__(self, plans: Mapping[int, Reduced], ends: Sequence[End], values: Sequence[Payoffs]) -> None:
        require_short(([end.probability, *value] for end, value in zip(ends, values, strict=True)), len(ends))
        self._seats, self._sides = [*plans, 0][:2], [*plans.values(), Reduced("", (), {})][:2]
        self._terms: dict[tuple[Last, Last], Payoffs] = {}  # what two sequences end with, times the odds of chance
        for end, value in zip(ends, values, strict=True):
            pair = self._sides[0].last(end.choices), self._sides[1].last(end.choices)
            so_far = self._terms.get(pair, [ZERO] * len(value))
            self._terms[pair] = tuple(x + end.probability * y for x, y in zip(so_far, value, strict=True))
        self._slacks: list[Counter[int]] = []
        self._covered: set[int] = set()
        self._forms = [_realisation(side, self._slacks, self._covered) for side in self._sides]

    def _earnings(self, player: int, budget: Budget) -> tuple[dict[Last, Counter[int]], int]:
        """What each of a player's sequences ends with, in terms of the rival's variables; and its denominator."""
        seat, earnings = self._seats[player], defaultdict[Last, Counter[int]](Counter)
        scale = lcm(*(payoffs[seat].denominator for payoffs in self._terms.values()))
        budget.spend(20 * len(self._terms))
        for pair, payoffs in self._terms.items():
            payoff = payoffs[seat].numerator * (scale // payoffs[seat].denominator)
            for j, coefficient in self._forms[1 - player][pair[1 - player]].items():
                earnings[pair[player]][j] += coefficient * payoff
        return earnings, scale

    def _made(self, player: int, z: Mapping[int, Fraction]) -> Made:
        forms = self._forms[player].items()
        return {last: sum((a * z[k] for k, a in form.items() if z.get(k)), ZERO) for last, form in forms}

    def equilibrium(self, budget: Budget) -> tuple[Made, Made]:
        slacks = [slack.copy() for slack in self._slacks]
        for player, forms in enumerate(self._forms):
            for last, earned in self._earnings(player, budget)[0].items():
                budget.spend(3 * len(forms[last]) * len(earned))
                for k in forms[last].keys() - {CONSTANT}:
                    slacks[k].subtract({j: forms[last][k] * a for j, a in earned.items()})
        z = {CONSTANT: ONE, **complementary(slacks, self._covered, budget)}
        return self._made(0, z), self._made(1, z)

    def optimal_corners(self, player: int, rival: Made, value: Payoffs, budget: Budget) -> list[Made]:
        """Where the sum is constant, the extreme optimal strategies, given one of the rival's and the value.

        A cone of candidates is cut by whatever one of its rays breaks: a rule of probability, or a reply of the rival.
        """
        forms, (earnings, scale) = self._forms[player].values(), self._earnings(1 - player, budget)
        labels, most = sorted({k for form in forms for k in form}), value[self._seats[1 - player]] * scale
        budget.spend(len(labels) * (len(forms) + len(earnings)))
        rules = [[form.get(k, 0) for k in labels] for form in forms if len(form) > 1]
        rows = {last: [earned[k] * most.denominator for k in labels] for last, earned in earnings.items()}
        cone, checked = Cone(len(labels), budget), set[int]()
        for last in self._mistakes(player, rival):
            cone.cut([-self._forms[player][last].get(k, 0) for k in labels])
        while unchecked := cone.rays.keys() - checked:
            checked.add(number := min(unchecked))
            ray = cone.rays[number]  # its first entry stands for the constant 1
            budget.spend(len(rules) * (5 + len(labels)) + len(cone.rays))
            if broken := next((rule for rule in rules if sum(map(mul, rule, ray)) < 0), None):
                cone.cut(broken)
                continue
            budget.spend(len(rows) * (20 + len(labels)))
            earned = {last: sum(map(mul, row, ray)) for last, row in rows.items()}
            total, reply = self._sides[1 - player].best_reply(earned, {})
            if total > most.numerator * ray[0]:
                used = (rows[last] for last in (None, *reply.items()) if last in rows)
                constant, *others = map(sum, zip([0] * len(labels), *used, strict=True))
                cone.cut([most.numerator - constant, *(-a for a in others)])
        corners = ({k: Fraction(a, ray[0]) for k, a in zip(labels, ray, strict=True)} for ray in cone.rays.values())
        return [self._made(player, z) for z in corners]

    def _earned(self, player: int, rival: Made) -> dict[Last, Fraction]:
        earned = defaultdict[Last, Fraction](Fraction)
        for pair, payoffs in self._terms.items():
            if weight := rival[pair[1 - player]]:
                earned[pair[player]] += weight * payoffs[self._seats[player]]
        return earned

    def _mistakes(self, player: int, rival: Made) -> Iterator[Last]:
        """The sequences whose last choice is no best reply."""
        plans, earned = self._sides[player], self._earned(player, rival)
        for each in plans.open_sets:
            worth = [plans.best_reply(earned, {}, (each.key, action))[0] for action in each.actions]
            yield from ((each.key, action) for action, own in zip(each.actions, worth, strict=True) if own < max(worth))

    def played(self, *made: Made) -> Nash:
        reached = [(made[0][s] * made[1][t], each) for (s, t), each in self._terms.items() if made[0][s] and made[1][t]]
        payoffs = tuple(sum((p * each[seat] for p, each in reached), ZERO) for seat in range(len(reached[0][1])))
        return Nash([*self._behaviour(0, made[0], made[1]), *self._behaviour(1, made[1], made[0])], payoffs)

    def _behaviour(self, player: int, made: Made, rival: Made) -> Iterator[Part]:
        """A mix at each set. At one that the player's own choices rule out, it is the best reply."""
        plans, earned = self._sides[player], self._earned(player, rival)
        for last, sets in plans.after.items():
            spare = {} if made[last] else plans.best_reply(earned, {}, last)[1]
            for each in sets:
                shares = [
                    Fraction(a == spare[each.key]) if spare else made[each.key, a] / made[last] for a in each.actions
                ]
                yield Plans(plans.player, (each,)), {number: p for number, p in enumerate(shares) if p}


def _realisation(plans: Reduced, slacks: list[Counter[int]], covered: set[int]) -> dict[Last, Linear]:
    """Each sequence's probability in terms of new variables, whose `slacks` are added as yet without the payoffs.

    Each action of a set but the first gets a variable. The first has what is left, which must not be negative; the
    price of that constraint is one more variable.
    """
    forms: dict[Last, Linear] = {None: {CONSTANT: 1}}
    waiting: list[Last] = [None]
    for last in waiting:
        for each in plans.after.get(last, ()):
            left = Counter(forms[last])
            for action in each.actions[1:]:
                forms[each.key, action], left[len(slacks)] = {len(slacks): 1}, -1
                covered.add(len(slacks))
                slacks.append(Counter())
            forms[each.key, each.actions[0]] = left
            for k in left.keys() - {CONSTANT}:
                slacks[k][len(slacks)] = -left[k]
            slacks.append(left)
            waiting += [(each.key, action) for action in each.actions]
    return forms
