"""Find the nouns that stand for the players together: "two rival bakeries", "each bakery"."""

from collections import Counter
from collections.abc import Collection, Sequence

from storymatrix.reading.cleaning.nearby import BLANK, has_own, peek
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import TECHNICAL, is_common, is_plural, is_verb
from storymatrix.reading.tokens import Token

PAYING = {"GET", "GAIN", "LOSE", "PAY"}
_BEFORE_THINGS = PAYING | {"OF", "UNSURE", "CHOOSE"}  # what is counted after these is paid or chosen
_COUNT_REACH = 5  # tokens from a number to the noun that it counts


def kinds(sentences: Sequence[Sentence]) -> list[str]:
    """Likeliest first."""
    found: Counter[str] = Counter()
    for sentence in sentences:
        tokens = sentence.tokens
        for at, token in enumerate(tokens[:-2]):
            if "HEADCOUNT" in token.tags or (token.word == "2" and not at):
                if noun := _counted(tokens, at):
                    found[noun.entry.lemma] += 1 if found else 2  # a story opens with its players
            elif token.word == "both":
                if noun := _after_both(tokens[at + 1], tokens[at + 2]):
                    found[noun.entry.lemma] += 1
            elif "SINGLES_OUT" in token.tags:
                if _is_singled_out(*tokens[at : at + 3]):
                    found[tokens[at + 1].word] += 1
            elif tokens[at + 2].word == "and" and _is_numbered_pair(tokens[at : at + 5]):
                found[token.word] += 1
    return [kind for kind, _ in found.most_common()]


def mark_kinds(sentences: Sequence[Sentence], nouns: Collection[str]) -> None:
    for sentence in sentences:
        for token in sentence.tokens:
            token.kind = "KIND" in token.own or token.entry.lemma in nouns


def may_be_noun(token: Token) -> bool:
    return token.entry.noun or not token.entry.known


def _counted(tokens: list[Token], at: int) -> Token | None:
    """The noun of "two rival bakeries"."""
    before = peek(tokens, at - 1)
    if before.own & _BEFORE_THINGS or (before.word != "the" and has_own(tokens[:at], "IF")):
        return None
    run = tokens[at + 1 : at + 1 + _COUNT_REACH]
    head = next((token for token in run if is_plural(token) or not _may_modify(token)), BLANK)
    return head if is_plural(head) and not head.own & (TECHNICAL - {"NUMBER"}) else None


def _may_modify(token: Token) -> bool:
    return is_common(token) or token.joined or bool(token.number or token.own & {"SAME", "NUMBER"})


def _after_both(first: Token, second: Token) -> Token | None:
    """The noun of "both the bakeries" and "both bakeries cut"."""
    if first.word == "the":
        return second if is_plural(second) and is_common(second) else None
    nominal = is_plural(first) and (is_common(first) or "NUMBER" in first.own)
    return first if nominal and is_verb(second, bare=True) else None


def _is_singled_out(word: Token, noun: Token, verb: Token) -> bool:
    """Like "each bakery cuts", and unlike "they each cut prices"."""
    if noun.own & PAYING or (word.word == "each" and noun.entry.verb and is_plural(verb)):
        return False
    return is_common(noun) and not noun.word.endswith("s") and may_be_noun(noun) and is_verb(verb)


def _is_numbered_pair(tokens: list[Token]) -> bool:
    """Like "Bank X and Bank Y"."""
    return len(tokens) == 5 and tokens[0].word == tokens[3].word and is_common(tokens[0]) and len(tokens[1].word) == 1
