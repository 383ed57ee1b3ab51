"""The manual. It is installed with the package, since the prompt for a chat model is built from scripts.md."""
