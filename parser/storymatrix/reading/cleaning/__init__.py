"""Pasted text to sentences of tagged tokens."""
