"""The decisions of a game with an order of moves: one for each list of options, wherever it stands."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from storymatrix.reading.cleaning.phrases import stem
from storymatrix.reading.grounding.gathering import gathered
from storymatrix.reading.grounding.hearing import Heard
from storymatrix.reading.grounding.labels import labelled
from storymatrix.reading.grounding.menus import Menu, declared
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.parts import Parts


def decisions(count: int, parts: Parts, heard: Sequence[Heard], payments: Sequence[int]) -> Iterator[list[Menu]]:
    """Rival sets of menus for all players and for chance, in the order told."""
    menus: list[Menu] = []
    for offer in parts.offers:
        for player in _owners(offer, count, heard, menus):
            phrases = [item.phrase for item in heard if item.player in (player, None) or offer.odds]
            menu = labelled(declared(player, offer, phrases), phrases)
            if twin := _repeated(menu, offer, menus, payments):
                twin.also.append(offer)
            elif offer.odds or offer.inline or offer.cued or _is_used(menu, parts, all):
                menus.append(menu)
    used = [menu for menu in menus if menu.by_chance or _is_used(menu, parts, any)]
    for listed in (menus, used):
        yield [*listed, *(menu for player in range(count) for menu in _unlisted(player, listed, heard, 2))]
    yield [*used, *(menu for player in range(count) for menu in _unlisted(player, used, heard, 1))]


def _is_used(menu: Menu, parts: Parts, enough: Callable[[Iterable[bool]], bool]) -> bool:
    """Whether the options are spoken of outside their list, or have their outcomes told inside it."""
    listed = set(menu.offer.words) if menu.offer else set()
    lines = [line for line in parts.story if line.pays or line.conditional]
    spoken = {stem(token) for line in lines for token in line.tokens if token not in listed}
    inside = any(menu.offer in line.offers and line.pays for line in lines) and bool(menu.offer and menu.offer.cued)
    return inside or menu.numeric or enough(bool(telling & spoken) for telling in menu.telling if telling)


def _unlisted(player: int, menus: Sequence[Menu], heard: Sequence[Heard], fewest: int) -> list[Menu]:
    """A decision whose options stand only in the conditions."""
    own = [menu for menu in menus if menu.player == player]
    said = [item.phrase for item in heard if item.sure and item.player == player]
    said = [
        each for each in said if not any(token.own & {"OPTIONS", "TURN"} for token in each.words[-1:])
    ]  # "takes one decision"
    left = [each for each in said if not any(m.allowed(each) for m in menus if m in own or m.by_chance)]
    drifting = any(len(menu.options) == 2 for menu in own) and len({each.strong for each in left}) < fewest
    return [] if drifting else list(gathered(player, left))[:1]


def _repeated(menu: Menu, offer: Offer, menus: Sequence[Menu], payments: Sequence[int]) -> Menu | None:
    """The same list given just before, for another branch."""
    twin = next((other for other in reversed(menus) if other.player == menu.player and _alike(other, menu)), None)
    again = any(token.word == "again" for token in offer.sentence.tokens)
    return twin if twin and not again and not any(twin.position < at < menu.position for at in payments) else None


def _alike(a: Menu, b: Menu) -> bool:
    pairs = zip(a.telling, b.telling, strict=False)
    return len(a.options) == len(b.options) and all(x & y or not (x or y) for x, y in pairs)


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
    lead = offer.lead
    if (
        earlier
        and earlier[-1].offer
        and earlier[-1].offer.sentence is offer.sentence
        and any(t.word == ";" for t in lead)
    ):
        return [earlier[-1].player]  # "after L, Bob picks a or b; after R, he picks c or d"
    causes = [menu for menu in earlier if any(menu.match({stem(token)}) is not None for token in lead)]
    personal = any(token.own & {"HE", "SHE"} or token.word == "it" for token in lead[1:])
    if count == 2 and personal and causes and not causes[-1].by_chance:
        return [1 - causes[-1].player]  # "if she hires him, he can ..."
    return []
