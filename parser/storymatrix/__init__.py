"""Read a game-theory question, get its payoff matrix and the worked answer."""
