"""Time exact poker with 3 to 13 cards beside pygambit's rational `lp_solve`, in one run.

    pip install --pre pygambit
    python -m tests.benchmarks.poker

Exits with status 1 if the two disagree on a value, `solve` is the slower, or memory passes its target.
"""

import io
import resource
import sys
import time
from statistics import median

import pygambit
from tests.trees.build import poker

from storymatrix import export, solve

CARDS = "23456789TJQKA"
RUNS = 3
MOST_MEGABYTES = 500


def timed(function, argument):
    start = time.process_time()
    result = function(argument)
    return time.process_time() - start, result


def peer_solved(game):
    return pygambit.nash.lp_solve(game, rational=True)


def compare(count):
    game = poker(CARDS[-count:])
    efg = export(game, "efg")
    times = []
    for _ in range(RUNS):
        peer = pygambit.read_efg(io.BytesIO(efg))
        runs = timed(solve, game), timed(peer_solved, peer)
        times.append([1000 * seconds for seconds, _ in runs])
    (_, solution), (_, result) = runs
    ours, theirs = map(median, zip(*times, strict=True))
    verdict = "DISAGREE" if solution.value != result.equilibrium.payoffs["Ana"] else "SLOWER" * (ours > theirs)
    listed = f"{len(solution.equilibria)}{', complete' * solution.complete}"
    print(f"| {count} | {solution.value} | {listed} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} | {verdict}")
    return not verdict


def main():
    print(f"Median processor time in ms of {RUNS} runs; pygambit {pygambit.__version__}")
    print("| cards | value | equilibria | solve() | lp_solve | ratio |")
    met = [compare(count) for count in range(3, len(CARDS) + 1)]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"Peak memory, with pygambit's: {megabytes:.0f} MB (at most {MOST_MEGABYTES})")
    return 0 if all(met) and megabytes < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
