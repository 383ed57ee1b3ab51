"""Time the whole `solve()` call beside Nashpy, on the same games in one run: python -m tests.benchmarks.solver

Exits with status 1 if a target is missed or the two disagree on a game's value.
"""

import platform
import resource
import sys
import time
import warnings
from random import Random
from statistics import median

import nashpy
import numpy as np

from storymatrix.game import PayoffMatrix
from storymatrix.solving import solve

GAMES = 5
MOST_MEGABYTES = 500
# The size, and the most that solve() may take as a share of Nashpy's time.
ZERO_SUM = {10: None, 50: None, 100: 3, 200: 3, 500: None}
GENERAL_SUM = {6: None, 8: 1 / 50}
ALONE = (10, 12, 13, 40, 500)


def random_game(size, seed, zero_sum):
    random = Random(seed)
    first, second = (np.array([[random.randint(-100, 100) for _ in range(size)] for _ in range(size)]) for _ in "ab")
    if zero_sum:
        second = -first
    names = [str(k) for k in range(size)]
    game = PayoffMatrix(players=("A", "B"), strategies=(names, names), payoffs=np.dstack([first, second]).tolist())
    return game, nashpy.Game(first, second)


def timed(function, *arguments):
    start = time.process_time()
    result = function(*arguments)
    return time.process_time() - start, result


def compare(size, zero_sum, target):
    ours, theirs, sound = [], [], True
    for seed in range(GAMES):
        game, peer = random_game(size, seed, zero_sum)
        seconds, solution = timed(solve, game)
        ours.append(seconds)
        seconds, found = timed(peer.linear_program) if zero_sum else timed(list, peer.vertex_enumeration())
        theirs.append(seconds)
        sound &= solution.complete and (not zero_sum or abs(peer[found][0] - solution.value) < 1e-6)
    ratio = median(ours) / median(theirs)
    met = sound and (target is None or ratio <= target)
    verdict = "FAILED" if not met else "" if target is None else f"met (at most {target:g})"
    print(f"| {size} x {size} | {1000 * median(ours):.1f} | {1000 * median(theirs):.1f} | {ratio:.3f} | {verdict} |")
    return met


def main():
    warnings.simplefilter("ignore", RuntimeWarning)  # Nashpy divides by zero on some games
    print(f"Python {platform.python_version()}, {platform.machine()}, Nashpy {nashpy.__version__}")
    print(f"Median processor time in ms over {GAMES} games with payoffs from -100 to 100")
    game, peer = random_game(30, 0, zero_sum=True)
    solve(game)  # the first calls pay for imports
    peer.linear_program()
    met = []
    for title, zero_sum, sizes in (("linear_program", True, ZERO_SUM), ("vertex_enumeration", False, GENERAL_SUM)):
        print(f"\n| game | solve() | Nashpy {title} | ratio | target |")
        met += [compare(size, zero_sum, target) for size, target in sizes.items()]
    print("\n| general-sum game | solve() | complete |")
    for size in ALONE:
        runs = [timed(solve, random_game(size, seed, zero_sum=False)[0]) for seed in range(GAMES)]
        complete = sum(solution.complete for _, solution in runs)
        print(f"| {size} x {size} | {1000 * median(seconds for seconds, _ in runs):.0f} | {complete} of {GAMES} |")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"\nPeak memory, with Nashpy's: {megabytes:.0f} MB (at most {MOST_MEGABYTES})")
    return 0 if all(met) and megabytes < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
