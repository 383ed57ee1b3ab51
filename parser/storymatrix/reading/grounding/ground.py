"""Propose each player's strategies, from the lists and the conditions together. The grid decides among proposals."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from storymatrix.game import limits
from storymatrix.game.numbers import show
from storymatrix.reading import messages
from storymatrix.reading.casting.cast import NATURE
from storymatrix.reading.cleaning.phrases import Phrase, stem
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.grounding.decisions import decisions
from storymatrix.reading.grounding.drift import placements
from storymatrix.reading.grounding.gathering import gathered
from storymatrix.reading.grounding.hearing import Heard, hear
from storymatrix.reading.grounding.labels import labelled
from storymatrix.reading.grounding.menus import Menu, declared
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.parts import Parts
from storymatrix.reading.tokens import Words, span_of

_PROPOSALS = 5
_ARITHMETIC = {"SUM", "PRODUCT", "DIFFERENCE", "HIGHER", "LOWER", "ODD", "SAME", "RATE"}
# What speaks for a list as a player's own. A list needs more than the floor to be tried at all.
_OWNED, _SHARED, _FOREIGN, _CUED, _IN_A_RULE, _NUMBERS, _MENTIONED, _HEARD = 2.0, 1.5, -2.5, 1.0, -3.0, 3.0, 3.0, 4.0
_GATHERED, _FLOOR = 4.4, 1.0


def boards(players: tuple[str, ...], parts: Parts, ordered: bool, whole: Words) -> Iterator[list[Board]]:
    """Proposals, likeliest first. Each is a list of rivals that place drifting names differently."""
    heard = hear(parts.story, nature=players[-1] == NATURE)
    payments = sorted(token.at for line in parts.story for token in line.starts)
    tried: list[list[tuple[int, list[str]]]] = []
    for menus in _proposals(len(players), parts, heard, payments if ordered else None):
        outline = [(menu.player, [option.label for option in menu.options]) for menu in menus]
        if outline not in tried and len(tried) < _PROPOSALS and all(len(set(ls)) == len(ls) for _, ls in outline):
            tried.append(outline)
            _check_size(menus, whole)
            menus = [_with_guesses(menu, whole) for menu in menus]
            menus = menus if len(menus) > 2 else sorted(menus, key=lambda menu: menu.player)
            yield list(placements(Board(players, menus, ordered, payments), parts.story, heard))


def _check_size(menus: Sequence[Menu], whole: Words) -> None:
    if any(len(menu.options) > (limit := limits.MAX_STORY_STRATEGIES) for menu in menus):
        raise messages.Refusal(messages.too_large("A list", limit, "strategies", span_of(whole)))


def _proposals(count: int, parts: Parts, heard: list[Heard], payments: list[int] | None) -> Iterator[list[Menu]]:
    if payments is not None:
        for menus in decisions(count, parts, heard, payments):
            movers = {menu.player for menu in menus}
            if movers >= set(range(count)) or len(movers) > 1 and count in movers:
                yield menus
    if any(offer.odds for offer in parts.offers):
        return
    shared = {offer: _menu(0, offer, [item.phrase for item in heard]) for offer in parts.offers if offer.shared}
    ranked = [
        sorted(_candidates(player, parts, heard, shared), key=lambda pair: -pair[0])[:3] for player in range(count)
    ]
    if count == 2:  # a player of whom nothing is heard has the other's options
        ranked = [[*own, *_borrowed(k, own, ranked[1 - k])] for k, own in enumerate(ranked)]
    for choice in sorted(product(*ranked), key=_plausibility, reverse=True):
        yield [menu for _, menu in choice]


def _borrowed(
    player: int, own: Sequence[tuple[float, Menu]], rivals: Sequence[tuple[float, Menu]]
) -> list[tuple[float, Menu]]:
    if any(menu.offer for _, menu in own):
        return []
    return [
        (min(score, _FLOOR) if own else score, replace(menu, player=player))
        for score, menu in rivals
        if menu.offer or not own
    ]


def _plausibility(choice: Sequence[tuple[float, Menu]]) -> float:
    """A list for all is everybody's, and gathered options are gathered alike."""
    offers = [menu.offer for _, menu in choice]
    split = any(offer and offer.shared for offer in offers) and len(set(offers)) > 1
    uneven = not any(offers) and len({len(menu.options) for _, menu in choice}) > 1
    return sum(score for score, _ in choice) - 2 * split - 0.3 * uneven


def _candidates(
    player: int, parts: Parts, heard: list[Heard], shared: dict[Offer, Menu]
) -> Iterator[tuple[float, Menu]]:
    own = [item.phrase for item in heard if item.of(player)]
    everything = [item.phrase for item in heard if item.player in (player, None)]
    for place, offer in enumerate(parts.offers):
        menu = replace(shared[offer], player=player) if offer.shared else _menu(player, offer, everything)
        matched = sum(bool(menu.allowed(said)) for said in own)
        agreement = (2 * matched - len(own)) / len(own) if own else 0
        plain = menu.numeric or all(option.worth for option in menu.options)
        forgiven = (
            offer.cued and (offer.owner == player or offer.shared) and (matched or len(menu.options) == 2 or plain)
        )
        score = _standing(menu, offer, parts) + _HEARD * (max(agreement, 0) if forgiven else agreement) - place / 100
        if score > _FLOOR:
            yield score, menu
    for rank, menu in enumerate(gathered(player, own)):
        yield _GATHERED - rank / 2, menu


def _menu(player: int, offer: Offer, heard: Sequence[Phrase]) -> Menu:
    return labelled(declared(player, offer, heard), heard)


def _standing(menu: Menu, offer: Offer, parts: Parts) -> float:
    """What the list's own sentence says for it, and how many of its options the outcomes mention."""
    listed = set(offer.words)
    told = [token for line in parts.story if line.pays or line.conditional for token in line.tokens]
    spoken = {stem(token) for token in told if token not in listed}
    mentioned = [bool(telling & spoken) for telling in menu.telling if telling]
    arithmetic = menu.numeric and any(
        t.own & _ARITHMETIC or t.word in "+*×" for line in parts.story for t in line.tokens
    )
    ruled = any(line.states_outcome for line in parts.story if offer in line.offers) and not offer.cued
    ownership = (
        _SHARED if offer.shared else 0 if offer.owner is None else _OWNED if offer.owner == menu.player else _FOREIGN
    )
    use = (
        _NUMBERS
        if arithmetic or all(option.worth for option in menu.options)
        else _MENTIONED * sum(mentioned) / max(1, len(mentioned))
    )
    return ownership + use + _CUED * offer.cued + _IN_A_RULE * ruled


def _with_guesses(menu: Menu, whole: Words) -> Menu:
    """Where each player shows a number and also guesses the rival's, a strategy is a pair."""
    offer = menu.offer
    later = [token for token in offer.sentence.tokens if token.at > offer.words[0].at] if offer and offer.shared else []
    guesses = [
        verb
        for before, verb in pairwise(whole)
        if "GUESS" in verb.own and (verb in later or before.own & {"EACH", "BOTH"} and verb.entry.lemma != "call")
    ]
    lead = offer.lead if offer else ()
    if not guesses or not menu.numeric or guesses[0] in lead[-3:]:
        return menu
    verbs = [token.entry.lemma for token in lead if token.entry.verb and not token.own & {"CERTAINLY", "CAN"}]
    shows, calls = (verbs or ["show"])[-1].capitalize(), guesses[0].entry.lemma
    amounts = [option.amount for option in menu.options if option.amount]
    pairs = [
        replace(option, guess=guessed, label=f"{shows} {show(shown.value)}, {calls} {show(guessed.value)}")
        for option, shown in zip(menu.options, amounts, strict=True)
        for guessed in amounts
    ]
    return replace(menu, options=tuple(pairs))
