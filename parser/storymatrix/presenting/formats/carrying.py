"""The last line of a document, which no viewer shows, and from which the document opens again."""

from base64 import b64encode
from collections.abc import Callable, Sequence

from storymatrix.presenting.document import Block, Heading
from storymatrix.reading.pipeline import CARRIED, fingerprint

Render = Callable[[Sequence[Block]], str]
_LONGEST = 200_000  # characters; a longer script would swamp a document that shows little of its game


def carrying(text: str, script: str) -> str:
    """In Base64, no name can end the comment that hides it."""
    code = b64encode(script.encode(errors="replace")).decode() if len(script) <= _LONGEST else ""
    return f"{text}{CARRIED}{fingerprint(text + code)}:{code}"


def carrier(render: Render, before: str, after: str) -> Render:
    """As `render`, with the title's script in a comment at the end."""

    def rendered(blocks: Sequence[Block]) -> str:
        title = next(block for block in blocks if isinstance(block, Heading))
        return carrying(render(blocks) + before, title.script) + after

    return rendered
