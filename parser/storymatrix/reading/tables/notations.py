"""Ways of writing numbers that only the whole text can settle: decimal commas, bracketed losses and scores."""

import re

from storymatrix.reading.tables.plain import Rule, rules

_ACCOUNTS = rules((r"(?:(?<=[|\t])|(?<=[| ] ))\(([$£€₹]?[0-9][0-9.]{0,12})\)(?= ?[|\t\n]|  |$)", r"-\1"))
_SAYS_ACCOUNTS = re.compile(
    r"(?i)\b(?:loss(?:es)?|negatives?)\b[^.\n]{0,30}\bin (?:brackets|parenthes)"
    r"|\b(?:brackets|parenthes[ei]s)\b[^.\n]{0,30}\b(?:loss(?:es)?|negatives?)\b"
)
_DECIMAL = r"[-−+]?[0-9]+(?:,[0-9]{1,2})?"
_DECIMAL_PAIR = (
    rf"(?:\({_DECIMAL} ?[;|/] ?{_DECIMAL}\)|(?<![^\s|]){_DECIMAL}(?:; ?| / ){_DECIMAL}(?= ?(?:[|\t\n]|$)|  ))"
)
_DECIMAL_PAIRS = rules((_DECIMAL_PAIR, lambda pair: pair[0].replace(",", ".").replace("|", ";")))
_HAS_DECIMAL_PAIRS = re.compile(rf"{_DECIMAL_PAIR}[ |\t]+{_DECIMAL_PAIR}")
_DECIMALS = rules((r"(?<![0-9],)(?<![0-9.])([0-9]+),([0-9]{1,2})(?![0-9]|,[0-9])", r"\1.\2"))
_SAYS_DECIMAL_COMMAS = re.compile(
    r"(?im)(?:^|[.!?(])(?:(?!\bnot?\b|n't)[^.!?\n]){0,200}?(?:decimal commas?|decimals? (?:\w+ ){0,2}with "
    r"(?:an? |the )?commas?"
    r"|commas? (?:is|are|as|for|marks?) (?:an? |the |our )?decimal)"
)
_SCORES = rules((r"(?<![^\s|])([0-9]{1,2})[-:]([0-9]{1,2})(?= ?(?:[|\t\n]|$)|  | [0-9]{1,2}[-:][0-9])", r"\1,\2"))
_SAYS_SCORES = re.compile(r"(?i)\b(?:score(?:s|lines?)?|split|results?|pay-?offs)\b")


def notations(text: str) -> list[Rule]:
    accounts = _ACCOUNTS if _SAYS_ACCOUNTS.search(text) else []
    return [*accounts, *_decimal_rules(text), *(_SCORES if _has_scores(text) else [])]


def _has_scores(text: str) -> bool:
    """Ranges such as 3-7 all rise, and times such as 9:05 and 10:30 stand one to a line or over the columns."""
    lines = [found for line in text.split("\n") if len(found := _SCORES[0][0].findall(line)) > 1]
    falls = any(int(a) > int(b) and (b == "0" or b[0] != "0") for line in lines for a, b in line)
    return len(lines) > 1 and falls and bool(_SAYS_SCORES.search(text))


def _decimal_rules(text: str) -> list[Rule]:
    """Commas mark decimals where the text says so, or where something else parts each pair."""
    if "decimal" in text.lower() and _SAYS_DECIMAL_COMMAS.search(text):
        return _DECIMALS
    return _DECIMAL_PAIRS if _HAS_DECIMAL_PAIRS.search(text) else []
