"""The decisions of a game with an order of moves: one for each list of options, wherever it stands."""

from collections.abc import Sequence

from storymatrix.reading.forks import Forks
from storymatrix.reading.gathering import gathered
from storymatrix.reading.menus import Heard, Menu, declared, phrase
from storymatrix.reading.offers import Offer


def decisions(
    count: int, offers: Sequence[Offer], heard: Sequence[Heard], payments: Sequence[int], forks: Forks
) -> list[Menu]:
    """The menus of all players and of chance, in the order told."""
    menus: list[Menu] = []
    for offer in offers:
        for player in _owners(offer, count, heard, menus):
            menu = declared(player, offer, [h.phrase for h in heard if h.player in (player, None) or offer.odds])
            twin = next((other for other in reversed(menus) if other.player == player and _alike(other, menu)), None)
            if twin and not any(twin.position < at < menu.position for at in payments) and not _again(offer):
                twin.also.append(offer)
            elif (
                offer.odds
                or offer.inline
                or any(menu.match(h.phrase) for h in heard)
                or offer.cued
                and (offer.owner is not None or offer.shared)
            ):
                menus.append(menu)
    for player in range(count):
        own = [menu for menu in menus if menu.player == player]
        left = [
            h.phrase
            for h in heard
            if h.player == player and not any(menu.match(h.phrase) for menu in menus if menu in own or menu.by_chance)
        ]
        open_ended = any(len(menu.options) == 2 for menu in own) and len({said.strong for said in left}) < 2
        if left and not open_ended:
            menus.append(gathered(player, left, forks))
    return menus


def _owners(offer: Offer, count: int, heard: Sequence[Heard], earlier: Sequence[Menu]) -> list[int]:
    if offer.odds:
        return [count]
    if offer.shared:
        return list(range(count))
    if offer.owner is not None:
        return [offer.owner]
    menu = declared(0, offer, [h.phrase for h in heard])
    named = {h.player for h in heard if h.player is not None and menu.match(h.phrase)}
    pronouns = [
        token.word
        for token in offer.lead
        if token.own & {"HE", "SHE", "IT"} and token.word != "it" or token.word == "it" and token is offer.lead[1]
    ]
    if (
        not named
        and earlier
        and earlier[-1].offer
        and earlier[-1].offer.sentence is offer.sentence
        and any(t.word == ";" for t in offer.lead)
    ):
        return [earlier[-1].player]  # "after L, Bob picks a or b; after R, he picks c or d"
    cause = next(
        (
            other
            for other in reversed(earlier)
            if any(other.match(phrase((token,))) for token in offer.lead) and not other.by_chance
        ),
        None,
    )
    if (
        not named
        and count == 2
        and cause
        and pronouns
        and (len(set(pronouns)) == 2 or len(pronouns) == 1 and pronouns != ["it"])
    ):
        return [1 - cause.player]  # "if she hires him, he can ..."
    return sorted(named)


def _alike(a: Menu, b: Menu) -> bool:
    return len(a.options) == len(b.options) and all(
        x.negated == y.negated and a.own(k) & b.own(k)
        for k, (x, y) in enumerate(zip(a.options, b.options, strict=True))
    )


def _again(offer: Offer) -> bool:
    return any(token.word == "again" for token in offer.sentence.tokens)
