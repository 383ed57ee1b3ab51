"""Page numbers, paper codes and "turn over", which copying leaves between the rows of a table or under them."""

import re

from storymatrix.reading.tables.words import pattern

_PAGE = r"(?:page|pg\.?|p a g e|slide)(?: no\.?)?:? ?[0-9]{1,3}(?: ?(?:of|/) ?[0-9]{1,3})?"
_SIGNS = (
    rf"{_PAGE}|[0-9]{{1,3}} ?\| ?p ?a ?g ?e|[0-9]{{1,3}} of [0-9]{{1,3}}|p\. ?t\. ?o\b\.?|(?:please )?turn over"
    r"|cont(?:inue|')?d\.*(?: on)?(?: (?:the )?next page| overleaf)?|(?:www\.|https?://)\S+"
    r"|(?:paper |subject |q\.?p\.? )?code(?: no\.?)? ?: ?\S+|(?:©|copyright\b|downloaded (?:from|by)\b"
    r"|scanned (?:by|with)\b).*"
)
_SIGN = pattern(rf"(?<!\w)(?:{_SIGNS})(?!\w)")
_CODE = pattern(r"\b[A-Z]{1,8}[-/]?[0-9]{2,}[\w-]*(?: ?/ ?[0-9][0-9,]*)*", 0)
_PAPER = re.compile(r"\b[A-Z]{2,8}[-/]?[0-9]{3,}[\w/-]*")
_ONE_NUMBER = re.compile(r"\W*(?:[0-9]{1,3}\W*)?")
_FOLIO = re.compile(r" *(?:-{1,2} ?[0-9]{1,3} ?-{1,2}|\[ [0-9]{1,3} \]|\( [0-9]{1,3} \)) *")
_LONGEST_LINE = 120


def is_furniture(line: str) -> bool:
    """Whether the line holds such marks and nothing else, but for a page's number."""
    if len(line) > _LONGEST_LINE:
        return False
    rest, signs = _SIGN.subn(" ", line)
    return bool(_ONE_NUMBER.fullmatch(_CODE.sub(" ", rest)) if signs else _FOLIO.fullmatch(_PAPER.sub("", line)))
