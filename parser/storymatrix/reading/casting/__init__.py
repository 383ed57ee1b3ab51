"""Who the players are, and what each is called."""
