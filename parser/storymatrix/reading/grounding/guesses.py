"""A choice in two parts: a number, and a guess of the rival's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from storymatrix.game.numbers import show
from storymatrix.reading import messages
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Token, Words

_LIST_VERB_REACH = 3  # tokens from a list back to its own verb


def with_guesses(menu: Menu, lines: Sequence[Line]) -> Menu:
    """The menu with each number paired with each guess, if the players also guess."""
    guess = next(_guesses(menu.offer, lines), None) if menu.numeric else None
    lead = menu.offer.lead if menu.offer else ()
    if guess is None or guess[0] in lead[-_LIST_VERB_REACH:]:
        return menu  # in "each guesses 1 or 2", the guess is all of the choice
    if not _is_of_rival(guess):
        raise messages.unread("word", guess[:1])
    verbs = [token.entry.lemma for token in lead if token.entry.verb and not token.own & {"CERTAINLY", "CAN"}]
    choose, call = verbs[-1].capitalize() if verbs else "Choose", guess[0].entry.lemma
    numbers = [(option, option.amount) for option in menu.options if option.amount]
    pairs = [
        replace(option, guess=guessed, label=f"{choose} {show(own.value)}, {call} {show(guessed.value)}")
        for option, own in numbers
        for _, guessed in numbers
    ]
    return replace(menu, options=tuple(pairs))


def _guesses(offer: Offer | None, lines: Sequence[Line]) -> Iterator[Words]:
    """Each verb of guessing that is said of both players, with the rest of its sentence."""
    for line in lines:
        for at, (before, verb) in enumerate(pairwise(line.tokens), start=1):
            each_guesses = "FORETELLS" in verb.tags and before.own & {"EACH", "BOTH"}
            if "GUESS" in verb.own and (each_guesses or _extends_list(offer, line, verb)):
                yield tuple(line.tokens[at:])


def _extends_list(offer: Offer | None, line: Line, verb: Token) -> bool:
    """Like "each picks 1 or 2 and calls the other's number"."""
    return offer is not None and offer.shared and offer.sentence is line.sentence and offer.words[0].at < verb.at


def _is_of_rival(guess: Words) -> bool:
    """Tell "guesses the other's number" from "guesses the total", which has other values and another test."""
    subject = next((token for token in guess if token.tags & {"OTHER", "RIVAL", "SUM", "PRODUCT", "DIFFERENCE"}), None)
    return subject is None or bool(subject.tags & {"OTHER", "RIVAL"})
