"""Read a story told in words: propose, score, and let the grid choose. docs/architecture.md has the stages."""
