"""Propose each player's strategies, from the lists and the conditions together. The grid decides among proposals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import chain, islice, product

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.casting.cast import NATURE
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.grounding.decisions import decisions, mentioned
from storymatrix.reading.grounding.declared import listed
from storymatrix.reading.grounding.drift import placements
from storymatrix.reading.grounding.gathering import gathered
from storymatrix.reading.grounding.guesses import with_guesses
from storymatrix.reading.grounding.hearing import Heard, hear
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.tokens import Words, span_of

_PROPOSALS, _MENUS_A_PLAYER = 5, 3
_ARITHMETIC = {"SUM", "PRODUCT", "DIFFERENCE", "HIGHER", "LOWER", "ODD", "SAME", "RATE"}
# What speaks for a list as a player's own. A list needs more than the floor to be tried at all.
_OWNED, _SHARED, _FOREIGN, _CUED, _IN_A_RULE, _NUMBERS, _MENTIONED, _HEARD = 2.0, 1.5, -2.5, 1.0, -3.0, 3.0, 3.0, 4.0
_GATHERED, _FLOOR = 4.4, 1.0
# What speaks against the players' menus together.
_NOT_SHARED, _UNEVEN = 2.0, 0.3

_Candidate = tuple[float, Menu]  # with its score


def boards(players: tuple[str, ...], parts: Parts, ordered: bool, whole: Words) -> Iterator[list[Board]]:
    """Proposals, likeliest first. Each is a list of rivals that place drifting names differently."""
    heard = hear(parts.story, nature=players[-1] == NATURE)
    payments = sorted(token.at for line in parts.story for token in line.starts)
    in_turn = decisions(len(players), parts, heard, payments) if ordered else ()
    for menus in islice(_distinct(chain(in_turn, _one_each(len(players), parts, heard))), _PROPOSALS):
        if max(len(menu.options) for menu in menus) > (limit := limits.MAX_STORY_STRATEGIES):
            raise messages.Refusal(messages.too_large("A list", limit, "strategies", span_of(whole)))
        menus = [with_guesses(menu, parts.base) for menu in menus]
        if len(menus) == 2:
            menus.sort(key=lambda menu: menu.player)
        yield list(placements(Board(players, menus, ordered, payments), parts.story, heard))


def _distinct(proposals: Iterator[list[Menu]]) -> Iterator[list[Menu]]:
    """Those that differ from each other, and give no two options of a menu the same label."""
    tried: list[list[tuple[int, list[str]]]] = []
    for menus in proposals:
        outline = [(menu.player, [option.label for option in menu.options]) for menu in menus]
        if outline not in tried and all(len(set(labels)) == len(labels) for _, labels in outline):
            tried.append(outline)
            yield menus


def _one_each(count: int, parts: Parts, heard: Sequence[Heard]) -> Iterator[list[Menu]]:
    """Rival ways to give each player one menu."""
    offers = parts.offers
    if any(offer.odds for offer in offers):
        return
    phrases = [item.phrase for item in heard]
    shared = {offer: listed(0, offer, phrases) for offer in offers if offer.shared}
    found = (_candidates(player, parts, heard, shared) for player in range(count))
    ranked = [nlargest(_MENUS_A_PLAYER, candidates, key=lambda candidate: candidate[0]) for candidates in found]
    if count == 2:
        ranked = [[*own, *_borrowed(player, own, ranked[1 - player])] for player, own in enumerate(ranked)]
    for choice in sorted(product(*ranked), key=_plausibility, reverse=True):
        yield [menu for _, menu in choice]


def _borrowed(player: int, own: Sequence[_Candidate], rivals: Sequence[_Candidate]) -> list[_Candidate]:
    """A player of whom nothing is heard has the other's options. One with no list may have the other's list."""
    if not own:
        return [(score, replace(menu, player=player)) for score, menu in rivals]
    if any(menu.offer for _, menu in own):
        return []
    return [(_FLOOR, replace(menu, player=player)) for _, menu in rivals if menu.offer]


def _plausibility(choice: Sequence[_Candidate]) -> float:
    """A list for all is everybody's, and gathered options are gathered alike."""
    offers = {menu.offer for _, menu in choice}
    total = sum(score for score, _ in choice)
    if len(offers) > 1 and any(offer and offer.shared for offer in offers):
        return total - _NOT_SHARED
    uneven = offers == {None} and len({len(menu.options) for _, menu in choice}) > 1
    return total - _UNEVEN if uneven else total


def _candidates(player: int, parts: Parts, heard: Sequence[Heard], shared: dict[Offer, Menu]) -> Iterator[_Candidate]:
    own = [item.phrase for item in heard if item.of(player)]
    possible = [item.phrase for item in heard if item.player in (player, None)]
    for place, offer in enumerate(parts.offers):
        menu = replace(shared[offer], player=player) if offer.shared else listed(player, offer, possible)
        agreement = _agreement(menu, offer, [bool(menu.allowed(said)) for said in own])
        if (score := _standing(menu, offer, parts.story) + _HEARD * agreement - place / 100) > _FLOOR:
            yield score, menu
    for rank, menu in enumerate(gathered(player, own)):
        yield _GATHERED - rank / 2, menu


def _agreement(menu: Menu, offer: Offer, fits: Sequence[bool]) -> float:
    """From -1 to 1, how well a player's choices fit a list. One that is plainly the player's may be reworded."""
    agreement = (2 * sum(fits) - len(fits)) / len(fits) if fits else 0
    owned = offer.cued and (offer.shared or offer.owner == menu.player)
    rewordable = any(fits) or len(menu.options) == 2 or menu.numeric or menu.valued
    return max(agreement, 0) if owned and rewordable else agreement


def _standing(menu: Menu, offer: Offer, story: Sequence[Line]) -> float:
    """What the list's own sentence says for it, and how much the outcomes use it."""
    score = _ownership(offer, menu.player) + _use(menu, story)
    if offer.cued:
        return score + _CUED
    return score + _IN_A_RULE if any(offer in line.offers and line.states_outcome for line in story) else score


def _ownership(offer: Offer, player: int) -> float:
    if offer.shared:
        return _SHARED
    if offer.owner is None:
        return 0
    return _OWNED if offer.owner == player else _FOREIGN


def _use(menu: Menu, story: Sequence[Line]) -> float:
    arithmetic = (token.own & _ARITHMETIC or token.word in "+*×" for line in story for token in line.tokens)
    if menu.valued or (menu.numeric and any(arithmetic)):
        return _NUMBERS
    spoken = mentioned(menu, story)
    return _MENTIONED * sum(spoken) / max(1, len(spoken))
