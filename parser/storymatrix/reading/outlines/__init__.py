"""The exact form of English in which any game can be told."""
