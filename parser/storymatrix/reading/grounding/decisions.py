"""The decisions of a game with an order of moves: one for each list of options, wherever it stands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from storymatrix.reading.cleaning.phrases import stem
from storymatrix.reading.grounding.declared import declared, listed
from storymatrix.reading.grounding.gathering import gathered
from storymatrix.reading.grounding.hearing import Heard
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.surveying.parts import Parts


def decisions(count: int, parts: Parts, heard: Sequence[Heard], payments: Sequence[int]) -> Iterator[list[Menu]]:
    """Rival sets of menus in the order told. All players move in each, or chance does, as player number `count`."""
    offered = _offered(count, parts, heard, payments)
    used = [menu for menu in offered if menu.by_chance or _is_used(menu, parts.story, any)]
    for known, fewest in ((offered, 2), (used, 2), (used, 1)):
        menus = [*known, *(menu for player in range(count) for menu in _unlisted(player, known, heard, fewest))]
        movers = {menu.player for menu in menus}
        if movers >= set(range(count)) or (count in movers and len(movers) > 1):
            yield menus


def mentioned(menu: Menu, story: Sequence[Line]) -> list[bool]:
    """For each option that has words of its own, whether the outcomes use them."""
    told = {token for line in story if line.pays or line.conditional for token in line.tokens}
    spoken = set(map(stem, told.difference(menu.offer.words if menu.offer else ())))
    return [bool(telling & spoken) for telling in menu.telling if telling]


def _offered(count: int, parts: Parts, heard: Sequence[Heard], payments: Sequence[int]) -> list[Menu]:
    menus: list[Menu] = []
    for offer in parts.offers:
        for player in _owners(offer, count, heard, menus):
            phrases = [item.phrase for item in heard if offer.odds or item.player in (player, None)]
            menu = listed(player, offer, phrases)
            if twin := _repeated(menu, offer, menus, payments):
                twin.also.append(offer)
            elif offer.odds or offer.inline or offer.cued or _is_used(menu, parts.story, all):
                menus.append(menu)
    return menus


def _is_used(menu: Menu, story: Sequence[Line], enough: Callable[[Iterable[bool]], bool]) -> bool:
    """Whether the options are spoken of outside their list, or have their outcomes told inside it."""
    offer = menu.offer
    if offer and offer.cued and any(offer in line.offers and line.pays for line in story):
        return True
    return menu.numeric or enough(mentioned(menu, story))


def _unlisted(player: int, menus: Sequence[Menu], heard: Sequence[Heard], fewest: int) -> list[Menu]:
    """A decision whose options stand only in the conditions. Under `fewest` of them may just reword a listed one."""
    own = [menu for menu in menus if menu.player == player]
    known = [*own, *(menu for menu in menus if menu.by_chance)]
    chosen = [item.phrase for item in heard if item.sure and item.player == player]
    definite = [said for said in chosen if not said.words[-1].own & {"OPTIONS", "TURN"}]  # not "takes a decision"
    left = [said for said in definite if not any(menu.allowed(said) for menu in known)]
    if any(len(menu.options) == 2 for menu in own) and len({said.strong for said in left}) < fewest:
        return []
    return list(islice(gathered(player, left), 1))


def _repeated(menu: Menu, offer: Offer, menus: Sequence[Menu], payments: Sequence[int]) -> Menu | None:
    """The same list given just before, for another branch."""
    twin = next((other for other in reversed(menus) if other.player == menu.player and _alike(other, menu)), None)
    if twin is None or any(token.word == "again" for token in offer.sentence.tokens):
        return None
    return None if any(twin.position < at < menu.position for at in payments) else twin


def _alike(a: Menu, b: Menu) -> bool:
    return len(a.options) == len(b.options) and all(x == y or x & y for x, y in zip(a.telling, b.telling, strict=True))


def _owners(offer: Offer, count: int, heard: Sequence[Heard], earlier: Sequence[Menu]) -> list[int]:
    if offer.odds:
        return [count]
    if offer.shared:
        return list(range(count))
    if offer.owner is not None:
        return [offer.owner]
    menu = declared(0, offer, [item.phrase for item in heard])
    named = {item.player for item in heard if item.sure and item.player is not None and menu.allowed(item.phrase)}
    return sorted(named) or _by_pronoun(offer, count, earlier)


def _by_pronoun(offer: Offer, count: int, earlier: Sequence[Menu]) -> list[int]:
    lead, last = offer.lead, earlier[-1].offer if earlier else None
    if last and last.sentence is offer.sentence and any(token.word == ";" for token in lead):
        return [earlier[-1].player]  # "after L, Bob picks a or b; after R, he picks c or d"
    if count != 2 or not any(token.own & {"HE", "SHE", "IT"} for token in lead[1:]):
        return []
    causes = [menu for menu in earlier if any(menu.match({stem(token)}) is not None for token in lead)]
    return [1 - menu.player for menu in causes[-1:] if not menu.by_chance]  # "if she hires him, he can ..."
