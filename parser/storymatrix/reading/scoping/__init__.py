"""Clauses to rules: which condition governs which effect, and who is meant."""
