"""Exact notations for a whole game, which need no English and no guesses: Gambit, outlines and our own CSV."""
