"""One module a format. The documents render `document` blocks; the game files take a game."""
