"""Sentences that state no outcome, yet deny, restrict or charge for what the rest of the text states."""

from collections.abc import Iterable, Iterator, Sequence

from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_word
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Words


def check_around_table(story: Sequence[Line], labels: Iterable[str]) -> None:
    """Refuse prose that qualifies a pasted table with these strategies."""
    strategies = {word for label in labels for word in label.lower().split()}
    for line in story:
        if words := next(caveats(line), None):
            raise messages.unread("word", words)
        if _prices_strategy(line, strategies) or _hangs_on_event(line, strategies):
            raise messages.unread("word", tuple(line.tokens))


def caveats(line: Line) -> Iterator[Words]:
    """The words by which a sentence takes back some of what the payoffs say."""
    if line.has("HOLDS_ONLY"):
        yield tuple(line.tokens)
    if line.has("DEDUCTING") and line.sentence.amounts and has_word(line.tokens, "payoffs") and not line.iffy:
        yield from ((token,) for token in line.tokens if "DEDUCTING" in token.tags)
    if line.has("STATED_FIGURES") and (_hedges(line) or _denies(line)):
        yield tuple(line.tokens)


def _hedges(line: Line) -> bool:
    """Like "These payoffs are only sometimes paid"."""
    return line.has("LOOSELY", "HEDGE") and has_word(line.tokens, "only")


def _denies(line: Line) -> bool:
    """Like "The numbers are not gains but losses"."""
    about_play = line.offers or line.has("IF", "ZEROSUM", "SEES", "SUM", "ATONCE")
    if about_play or any(token.word[0].isdigit() for token in line.tokens):
        return False
    return any("DENIES_FIGURES" in token.tags and "VARIOUS" not in token.tags for token in line.tokens)


def _prices_strategy(line: Line, strategies: set[str]) -> bool:
    """Like "Advertising is priced at 3"."""
    return bool(line.sentence.amounts) and has_word(line.tokens, "priced") and has_word(line.tokens, *strategies)


def _hangs_on_event(line: Line, strategies: set[str]) -> bool:
    """Like "If it rains, nothing is earned": an outcome that hangs on something other than the players' choices."""
    if not line.sentence.starts("IF") or not line.has("GET", "GAIN", "LOSE", "PAY"):
        return False
    about_players = line.named or line.has("BOTH", "EACH", "THEY", "ONE", "OTHER", "KIND")
    return not about_players and not has_word(line.tokens, *strategies)
