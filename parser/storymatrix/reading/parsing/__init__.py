"""Each sentence to clauses, by the grammars."""
