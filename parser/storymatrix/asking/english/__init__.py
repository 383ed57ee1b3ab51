"""From the words of a question to queries. spaCy is loaded only by `wording`, and only if there are words to read."""
