"""Signs that the story has other players than the cast."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from storymatrix.reading.auditing.account import Account, Finding
from storymatrix.reading.auditing.leftovers import Leftovers
from storymatrix.reading.casting.cast import RIVAL
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Token, triples

_PAYING = {"GAIN", "LOSE", "PAY"}


def strangers(account: Account) -> Iterator[Finding]:
    """Somebody who is named again and again, and gains or pays, but is not in the cast."""
    board, used = account.board, account.leftovers.statements.used
    pairs = [
        (name, verb)
        for line in account.story
        for name, verb in pairwise(line.tokens)
        if not name.own and name.text.istitle() and name not in line.named and not board.knows(name)
    ]
    times = Counter(name.word for name, _ in pairs)
    for name, verb in pairs:
        paid = times[name.word] > 1 and verb.own & _PAYING and verb.word.endswith("s") and verb in used
        may_be_the_rival = RIVAL in board.players and verb.own & (_PAYING | {"GET"})
        if (paid or may_be_the_rival) and _is_name(name):
            yield "payee", (name, verb)


def numbered_strangers(account: Account) -> Iterator[Finding]:
    """Like "Firm 2 cannot ...", under a cast that knows nobody by that number."""
    numbers = {token.word for line in account.story for token in line.named}
    for line in account.story:
        for kind, number in pairwise(line.tokens):
            if kind.kind and kind.capital and number.word in ("1", "2", "3") and number.word not in numbers:
                yield "chooser", (kind, number)


def _is_name(token: Token) -> bool:
    return not token.entry.known or bool(token.tags & {"MAN", "WOMAN"})


def crowds(account: Account) -> Iterator[Finding]:
    """More choosers than the cast has: "three firms each", "Ann, Bob and Cara each", "if all three"."""
    players = len(account.board.players)
    for line in account.story:
        if line.has("EACH") and _opens_with_more(line, players):
            yield "payee", tuple(line.tokens[:3])
        if len(set(line.named.values())) > 1 and any(offer.shared for offer in line.offers):
            yield from _listed_with_players(line)
        if len(line.tokens) > 2 and _opens_with_stranger(line):
            yield "payee", tuple(line.tokens[:3])
        if line.has("BOTH") and not account.board.ordered:
            for word, count in pairwise(line.tokens):
                if word.word == "all" and count.amount and count.amount.value > players and count in line.conditional:
                    yield "payee", (word, count)


def _opens_with_more(line: Line, players: int) -> bool:
    count, *nouns = line.tokens[:3]
    more = count.amount is not None and count.amount.value > players
    return more and count.word.isalpha() and any(noun.kind for noun in nouns)


def _opens_with_stranger(line: Line) -> bool:
    """Like "Ilse and Omar are ...", under a cast that has only Omar."""
    name, link, player = line.tokens[:3]
    stranger = name not in line.named and name.capital and not name.own and _is_name(name)
    return stranger and link.word == "and" and player in line.named


def _listed_with_players(line: Line) -> Iterator[Finding]:
    for name, comma, player in triples(line.tokens):
        if name.own & {"PLACE", "OF"}:
            return  # "In Avonlea, Ann and Bob each"
        if comma.word == "," and player in line.named and name.capital and name not in line.named and _is_name(name):
            yield "payee", (name, comma, player)


def qualified_names(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    """A strategy that describes a payee shows that the noun is no player's name: "the hall supporter"."""
    left = leftovers.words(line)
    for word, name in pairwise(line.tokens):
        if word in left and leftovers.names_option(word):
            role = name in line.named and not name.capital
            if role or ("RIVAL" in name.own and name in leftovers.statements.used):
                yield "payee", (word, name)
