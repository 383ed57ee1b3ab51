"""Time `solve` on trees of several kinds. Run from the project's root: python -m tests.benchmarks.trees"""

import random
import time

from tests.trees.build import at_once, battle_in_turn, centipede, node, tree

from storymatrix.solving import solve

PLAYERS = ["Ana", "Bo"]
DILEMMA = {"CC": (3, 3), "CD": (0, 5), "DC": (5, 0), "DD": (1, 1)}


def ultimatum(total):
    offers = {str(k): node("Bo", {"Accept": [total - k, k], "Reject": [0, 0]}) for k in range(total + 1)}
    return node("Ana", offers)


def repeated(rounds, past=()):
    if len(past) == rounds:
        return [sum(DILEMMA[moves][seat] for moves in past) for seat in (0, 1)]
    replies = {a: node("Bo", {b: repeated(rounds, (*past, a + b)) for b in "CD"}, f"after {past}") for a in "CD"}
    return node("Ana", replies)


def binary(depth, top, rng):
    if not depth:
        return [rng.randint(0, top), rng.randint(0, top)]
    return node(PLAYERS[depth % 2], {side: binary(depth - 1, top, rng) for side in "LR"})


def crowd(size):
    players = [f"P{k}" for k in range(size)]
    return tree(players, at_once(dict.fromkeys(players, "LR"), lambda *moves: [moves.count(own) for own in moves]))


def main():
    games = {
        "Battle of the Sexes in turn": battle_in_turn(),
        "centipede, 10 moves": centipede(10),
        "centipede, 50 moves": centipede(50),
        "ultimatum, 101 offers": tree(PLAYERS, ultimatum(100)),
        "prisoner's dilemma, 6 rounds": tree(PLAYERS, repeated(6)),
        "12 players at once": crowd(12),
        "14 moves deep, no ties": tree(PLAYERS, binary(14, 10**9, random.Random(0))),
        "14 moves deep, payoffs 0 to 2": tree(PLAYERS, binary(14, 2, random.Random(0))),
    }
    for name, game in games.items():
        times = []
        for _ in range(3):
            start = time.process_time()
            solve(game)
            times.append(time.process_time() - start)
        print(f"| {name} | {sum(1 for _ in game.walk()):,} | {min(times) * 1000:,.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
