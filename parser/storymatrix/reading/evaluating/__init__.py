"""Rules to a game: its outcomes, and the payoffs in each."""
