"""The last line of a document, which no viewer shows, and from which the document opens again."""

from base64 import b64encode

from storymatrix.reading.pipeline import CARRIED, fingerprint

_HIDDEN = {"markdown": "\n[script]: {}\n", "html": "<!-- {} -->\n", "latex": "% {}\n"}
_LONGEST = 200_000  # characters; a longer script would swamp a document that shows little of its game


def carrying(document: bytes, format: str, script: str) -> bytes:
    """The document with its script, if the format can hide one. In Base64, no name can end the comment."""
    if format not in _HIDDEN:
        return document
    before, after = _HIDDEN[format].split("{}")
    text = document.decode() + before
    code = b64encode(script.encode()).decode() if len(script) <= _LONGEST else ""
    return f"{text}{CARRIED}{fingerprint(text + code)}:{code}{after}".encode()
