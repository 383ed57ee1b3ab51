"""Games to solutions: exact answers, and the working that leads to them."""

from storymatrix.solving.solution import Equilibrium, Solution

__all__ = ["Equilibrium", "Solution"]
