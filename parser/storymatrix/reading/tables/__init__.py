"""A pasted table to a script: layouts propose grids, the words around them say what they mean. See docs/tables.md."""
