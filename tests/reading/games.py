"""Hypothesis strategies for games: any valid one, or one with the names and numbers of an exam."""

from fractions import Fraction

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from storymatrix.game import CHANCE, Decision, GameTree, Leaf, Move, PayoffMatrix

PEOPLE = ["Ann", "Bob", "Priya", "Chen", "Zoë", "Firm A", "Firm B", "Acme", "NovaTel", "Blue Ridge", "Omar", "Kofi"]
ACTIONS = ["Left", "Right", "Up", "Down", "High", "Low", "Enter", "Wait", "Fight", "Advertise", "Red", "Green", "Radio"]
UNITS = [None, None, None, "$", "₹ lakh", "$ million", "points"]
_AWKWARD = ['"', "\\", "“x”", "a.", " a", "a  b", "a\nb", "\x1b[2J", "1", "1.5", "and", "not", "If", "Left", "left"]

any_name = (st.text(min_size=1, max_size=6) | st.sampled_from(_AWKWARD + PEOPLE)).filter(str.strip)
any_number = st.integers(-9, 9) | st.fractions(-(10**30), 10**30, max_denominator=10**30)
any_unit = st.sampled_from([*UNITS, "", "years", "%"]) | st.text(max_size=4)
plain_number = st.integers(-20, 20) | st.integers(-200, 200).map(lambda tenths: Fraction(tenths, 10))


def seeded(examples):
    """The same examples on every run. Shrinking a failure would take minutes."""
    return settings(
        max_examples=examples,
        derandomize=True,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def distinct(names, least, most):
    return st.lists(names, min_size=least, max_size=most, unique=True)


@st.composite
def matrices(draw, exam=False):
    people, actions = (st.sampled_from(PEOPLE), st.sampled_from(ACTIONS)) if exam else (any_name, any_name)
    number = plain_number if exam else any_number
    rows, columns = (draw(distinct(actions, 2 if exam else 1, 3)) for _ in range(2))
    cell = number.map(lambda x: (x, -x)) if draw(st.booleans()) else st.tuples(number, number)
    return PayoffMatrix(
        players=draw(distinct(people, 2, 2)),
        strategies=(rows, columns),
        payoffs=[[draw(cell) for _ in columns] for _ in rows],
        unit=draw(st.sampled_from(UNITS) if exam else any_unit),
    )


@st.composite
def trees(draw):
    """One to four players, with chance and with information sets that may join any nodes."""
    players = draw(distinct(any_name.filter(lambda name: name != CHANCE), 1, 4))
    sets = {}

    def grow(depth):
        if not depth or not draw(st.integers(0, 3)):
            return Leaf(payoffs=[draw(any_number) for _ in players])
        player, infoset = draw(st.sampled_from([*players, CHANCE])), draw(st.sampled_from("1234") | any_name)
        if (player, infoset) not in sets:
            weights = {action: draw(st.integers(0, 3)) for action in draw(distinct(any_name, 1, 3))}
            weights[next(iter(weights))] += 1
            total = sum(weights.values())
            sets[player, infoset] = {a: Fraction(w, total) if player == CHANCE else None for a, w in weights.items()}
        moves = [Move(action=a, probability=p, node=grow(depth - 1)) for a, p in sets[player, infoset].items()]
        return Decision(player=player, infoset=infoset, moves=moves)

    return GameTree(players=players, root=grow(3), unit=draw(any_unit))


def centipede(length):
    node = Leaf(payoffs=(length + 1, length + 1))
    for k in range(length, 0, -1):
        moves = [Move(action="Take", node=Leaf(payoffs=(k + k % 2, k - k % 2))), Move(action="Pass", node=node)]
        node = Decision(player="Ann" if k % 2 else "Bob", infoset=str(k), moves=moves)
    return GameTree(players=("Ann", "Bob"), root=node)
