"""Generated stories: however one is named, ordered and worded, changing its facts changes just those."""

from itertools import product
from random import Random

import pytest
from tests.reading.games import ACTIONS, PEOPLE
from tests.reading.judging import check_most_are_read, outcomes, reading_of

SEEDS = range(6)
_OPENINGS = [
    "{a} chooses {rows}, and {b} chooses {columns}. The game is zero-sum.",
    "{a} and {b} play a zero-sum game. {a} can choose {rows}. {b} can choose {columns}.",
]
_OUTCOMES = [
    "If {a} chooses {row} and {b} chooses {column}, {result}.",
    "When {b} picks {column} and {a} picks {row}, {result}.",
    "{result} if {a} plays {row} while {b} plays {column}.",
]
_RESULTS = ["{winner} gains {x}", "{loser} loses {x}", "{loser} pays {winner} {x}", "{winner} wins {x} from {loser}"]


class Plot:
    """A zero-sum story, with its outcomes in any order. `chosen` is the cell that a test changes."""

    def __init__(self, seed):
        random = Random(seed)
        self.players, self.opening = random.sample(PEOPLE, 2), random.choice(_OPENINGS)
        self.strategies = [random.sample(ACTIONS, count) for count in random.choice([(2, 2), (2, 3), (3, 2)])]
        cells = list(product(*self.strategies))
        random.shuffle(cells)
        self.gains = {cell: random.choice([-1, 1]) * random.randint(1, 30) for cell in cells}
        self.wordings = {cell: (random.choice(_OUTCOMES), random.choice(_RESULTS)) for cell in cells}
        self.chosen = random.choice(cells)

    @property
    def text(self):
        a, b = self.players
        rows, columns = (f"{', '.join(each[:-1])} or {each[-1]}" for each in self.strategies)
        sentences = [self.opening.format(a=a, b=b, rows=rows, columns=columns)]
        for (row, column), x in self.gains.items():
            outcome, result = self.wordings[row, column]
            result = result.format(winner=a if x > 0 else b, loser=b if x > 0 else a, x=abs(x))
            sentences.append(outcome.format(a=a, b=b, row=row, column=column, result=result))
        return " ".join(sentences)

    def check_right_or_refused(self):
        if game := reading_of(self.text).game:
            a, b = self.players
            expected = {frozenset([(a, row), (b, column)]): {a: x, b: -x} for (row, column), x in self.gains.items()}
            assert (game.players, outcomes(game)) == ((a, b), expected), self.text


def _changed(seed):
    plot = Plot(seed)
    plot.gains[plot.chosen] += 41
    return plot


@pytest.mark.parametrize("seed", SEEDS)
def test_changing_one_payoff_changes_just_its_cell(seed):
    Plot(seed).check_right_or_refused()
    _changed(seed).check_right_or_refused()


def test_most_generated_stories_are_read():
    check_most_are_read(plot(seed).text for seed in SEEDS for plot in (Plot, _changed))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_story_with_an_outcome_deleted_is_never_a_game(seed):
    plot = Plot(seed)
    del plot.gains[plot.chosen]
    assert reading_of(plot.text).game is None, plot.text


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_story_that_tells_an_outcome_with_two_numbers_is_never_a_game(seed):
    again = _changed(seed)
    again.opening, again.gains = "", {again.chosen: again.gains[again.chosen]}
    text = Plot(seed).text + again.text
    assert reading_of(text).game is None, text
