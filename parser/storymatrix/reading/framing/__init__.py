"""What a story says of the whole game: whose payoffs it gives, and who moves when."""
