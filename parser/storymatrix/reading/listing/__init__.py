"""The lists of options that a story declares, and whose they are."""
