"""The grammar and the vocabulary, as data."""
