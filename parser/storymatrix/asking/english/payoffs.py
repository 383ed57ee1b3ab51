"""What a part supposes about the payoffs: a fine or subsidy on a strategy, or new numbers in some cells."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product

from storymatrix.asking.english.scene import Scene, not_followed
from storymatrix.asking.english.symbols import Phrase, Symbol
from storymatrix.asking.query import Levy, NewPayoff, Outcome
from storymatrix.game import PayoffMatrix
from storymatrix.reading.text.amounts import SCALES

_Place = tuple[Outcome, int]  # an outcome and a seat
_CHANGES = ("replaced", "preferred", "becomes", "gets", "goes_to", "amounts_to", "moves", "moves_by", "scaled")
_OUT_OF_SCALE = 20  # times the largest payoff


def scale_of(unit: str | None, story: str) -> int | None:
    """What a payoff of 1 counts, by the game's unit or by a caption such as "in thousands"."""
    scale = re.search(rf"(?:^\W* ?|\bin \W? ?|\()({'|'.join(SCALES)})s?\b", f"{unit or ''} {story}".lower())
    return SCALES[scale[1]] if scale else 10**6 if re.search(r"[$£€]m\b", story) else None


def _payoff(scene: Scene, symbol: Symbol, phrase: Phrase) -> Fraction:
    """A number in the game's own unit."""
    amount = symbol.amount
    assert amount is not None
    if amount.unit in ("%", "cents", "paise", "pence") and amount.unit not in (scene.game.unit or ""):
        raise not_followed(phrase.clause)
    limit = _OUT_OF_SCALE * max(abs(payoff) for payoffs in scene.paid.values() for payoff in payoffs)
    whole = amount.value * SCALES.get(amount.scale, 1)
    if scene.scale and (amount.scale or whole > limit):
        return whole / scene.scale
    return whole if whole <= limit else amount.value


def _any(phrases: Sequence[Phrase], *kinds: str) -> bool:
    return any(each.has(*kinds) for each in phrases)


def levies(scene: Scene, sought: bool, earlier: Sequence[Levy]) -> Iterator[Levy]:
    """`sought` says that the part asks for an amount. "The tax" falls where an `earlier` one did."""
    stated = scene.find("levy") or [each for each in scene.find() if sought and each.has("FINE", "SUBSIDY")][:1]
    scene.claimed += stated
    for phrase in stated:
        around = [phrase] if stated[1:] and phrase.has("OPTION") else scene.around(phrase)
        around = [each for each in around if each.rule not in ("leads", "leader_named", "follows", "precedes")]
        strategy, players = _levied(scene, phrase, around, earlier), scene.names("PLAYER", around)
        conditional = players[1:] or any(each.rule == "cell" for each in around)
        if _any(around, "EACH") or players[1:]:
            players = []
        if (phrase.numbers and conditional) or any(strategy not in scene.offered[who] for who in players):
            raise not_followed(phrase.clause)
        amount = _payoff(scene, phrase.numbers[0], phrase) if phrase.numbers else None
        scene.claimed += [
            each for each in around if phrase.numbers and each.rule in ("loose", "choice") and each.has("OPTION")
        ]
        yield Levy(strategy=strategy, amount=amount, subsidy=phrase.has("SUBSIDY"), players=tuple(players))


def _levied(scene: Scene, phrase: Phrase, around: Sequence[Phrase], earlier: Sequence[Levy]) -> str:
    """The strategy on which it falls. Unless one is named, a subsidy is for what is wanted and a fine for the rest."""
    subsidy = phrase.has("SUBSIDY")
    named = scene.names("OPTION", [each for each in around if each.rule not in ("cell", "dominance")])
    wanted = [] if phrase.numbers else scene.names("OPTION", scene.find("cell", "dominance"))
    unwanted = [own for own in dict.fromkeys(sum(scene.offered.values(), ())) if wanted and own not in wanted]
    named = [own for own in named if subsidy or own not in wanted][: None if phrase.numbers else 1]
    known = [levy.strategy for levy in earlier if levy.subsidy == subsidy]
    if len(options := named or known or (wanted if subsidy else unwanted)) != 1:
        raise not_followed(phrase.clause)
    return options[0]


def new_payoffs(scene: Scene) -> Iterator[NewPayoff]:
    """In a constant-sum game, a change to one player's payoff is a change to the other's."""
    found = [
        each
        for each in scene.find(*_CHANGES)
        if not (each.rule == "gets" and each.clause.role == "request")
        and (each.rule not in ("goes_to", "moves_by") or _any(scene.around(each), "UP", "DOWN", "BECOMES"))
        and (each.rule != "amounts_to" or ("payoff" in scene.signs and each.clause.role != "request"))
        and not (each.has("SHARE") and scene.signs & {"odds", "repeated"})
    ]
    total = scene.game.constant_sum if isinstance(scene.game, PayoffMatrix) else None
    for phrase in found:
        around = scene.around(phrase)
        changes = _changes(scene, phrase, around, several=sum(each in found for each in around) > 1)
        if total is not None and len({seat for _, seat in changes}) == 1 and len(found) == 1:
            changes |= {(at, 1 - seat): total - payoff for (at, seat), payoff in changes.items()}
        scene.claimed += [phrase, *(each for each in around if each.rule in ("cell", "choice"))]
        changes = {(at, k): payoff for (at, k), payoff in changes.items() if payoff != scene.paid[at][k]}
        yield from (NewPayoff(outcome=at, player=scene.game.players[k], payoff=x) for (at, k), x in changes.items())


def transfers(scene: Scene) -> Iterator[NewPayoff]:
    """One player pays the other wherever a strategy is chosen."""
    for phrase in scene.claim("transfer"):
        around = [each for each in scene.around(phrase) if each is not phrase]
        (payer, payee), options = phrase.names("PLAYER"), scene.names("OPTION", around)
        cells = scene.named_outcomes(around)
        if not cells and len(options) == 1:
            owners = [who for who in scene.names("PLAYER", around) or scene.offered if options[0] in scene.offered[who]]
            seat = scene.game.players.index(owners[0]) if len(owners) == 1 else None
            cells = (
                []
                if seat is None
                else [at for at in scene.paid if options[0] in (at if scene.sequential else [at[seat]])]
            )
        if not cells or payer == payee or not set(cells) <= set(scene.paid):
            raise not_followed(phrase.clause)
        amount = _payoff(scene, phrase.numbers[0], phrase)
        if all(scene.paid[at][scene.game.players.index(payee)] == amount for at in cells):
            continue  # an example of the rules, and no change to them
        for at, (who, gain) in product(cells, ((payer, -amount), (payee, amount))):
            yield NewPayoff(outcome=at, player=who, payoff=scene.paid[at][scene.game.players.index(who)] + gain)


def sought_payoff(scene: Scene) -> Iterator[NewPayoff]:
    """The one payoff that is meant in "how high must Ann's payoff from Cheat be?"."""
    asking = [each for each in scene.find() if each.clause.signs("threshold") and each.clause.signs("payoff")]
    if asking:
        places = _places(scene, asking[0], asking, several=False, whole_cell=False)
        if len(places) != 1 or (isinstance(scene.game, PayoffMatrix) and scene.game.constant_sum is not None):
            raise not_followed(asking[0].clause)
        yield NewPayoff(outcome=places[0][0], player=scene.game.players[places[0][1]], payoff=None)


def _changes(scene: Scene, phrase: Phrase, around: list[Phrase], several: bool) -> dict[_Place, Fraction]:
    amounts = [[_payoff(scene, each, phrase) for each in group] for group in phrase.amounts]
    new, *old = (amounts[::-1] if phrase.rule == "replaced" else amounts) or [[Fraction(2)]]
    places, sign = _places(scene, phrase, around, several, whole_cell=len(new) > 1), 1
    if len(new) not in (1, len(scene.offered)) or any(len(each) != len(new) for each in old):
        raise not_followed(phrase.clause)
    if old:
        sign = 1 if _holding(scene, places, old[0]) else -1  # a cost is printed without its sign
        places = _holding(scene, places, [sign * payoff for payoff in old[0]])
    elif "cost" in scene.signs and phrase.rule.startswith("moves") and _any(around, "OPTION"):
        sign = -1
    elif scene.signs & {"cost", "harm"} or (new[0] > 0 and max(map(max, scene.paid.values())) <= 0):
        raise not_followed(phrase.clause)
    seats = [seat for _, seat in places]
    wholesale = "every" in scene.signs or (phrase.rule.startswith("moves") and _any(around, "OPTION"))
    if not places or (len(set(seats)) < len(seats) and not wholesale):
        raise not_followed(phrase.clause)
    return {(at, k): _applied(phrase, around, scene.paid[at][k], sign * new[k % len(new)]) for at, k in places}


def _holding(scene: Scene, places: list[_Place], old: list[Fraction]) -> list[_Place]:
    return [(at, k) for at, k in places if old in ([scene.paid[at][k]], list(scene.paid[at]))]


def _places(scene: Scene, phrase: Phrase, around: list[Phrase], several: bool, whole_cell: bool) -> list[_Place]:
    """The payoffs that a change may mean, by the outcomes and the payee that its sentence names."""
    named, options = scene.named_outcomes(around), scene.names("OPTION", around)
    if named[1:] and several:
        raise not_followed(phrase.clause)
    cells = [at for at in scene.paid if (at in named if named else set(options) <= set(at))]
    if not named and isinstance(scene.game, PayoffMatrix) and len(options) == 2:
        picks = [(each.names("PLAYER")[0], each.names("OPTION")[0]) for each in around if each.rule == "choice"]
        cells = [at for at in cells if all(at[scene.game.players.index(who)] == own for who, own in picks)]
    if len(options) == 2 and not (named or scene.sequential or scene.names("PLAYER", around)):
        return [(at, at.index(options[0])) for at in cells]  # "a firm that cuts while the other holds"
    places = list(product(cells, _payees(scene, phrase, around, several, whole_cell)))
    if not named and len(options) == 1 and isinstance(scene.game, PayoffMatrix):
        own = [(at, k) for at, k in places if at[k] == options[0] or options[0] not in scene.game.strategies[k]]
        return [(at, k) for at, k in own if "lone" not in scene.signs or at[1 - k] != options[0]]
    return places


def _payees(scene: Scene, phrase: Phrase, around: list[Phrase], several: bool, whole_cell: bool) -> Sequence[int]:
    """With `several` changes in a sentence, each is for the player named last before it."""
    before = around[: around.index(phrase)][::-1]
    named = scene.names("PLAYER", [each for each in (before if several else around) if each.rule == "loose"])
    named = (
        phrase.names("PLAYER") or named[:1]
        if several or phrase.has("PLAYER")
        else _owners(around) or named or scene.names("PLAYER", around)[:1]
    )
    everyone = range(len(scene.offered))
    if whole_cell or (_any(around, "EACH") and "every" not in scene.signs):
        return everyone
    if len(named) == 1:
        return [scene.game.players.index(named[0])]
    if not named and isinstance(scene.game, PayoffMatrix) and scene.game.constant_sum is not None:
        return [0]
    if not named and (_any(around, "BOTH") or "every" in scene.signs or phrase.rule in ("replaced", "preferred")):
        return everyone
    raise not_followed(phrase.clause)


def _owners(around: Sequence[Phrase]) -> list[str]:
    """The players in "Ann's payoff" and "the payoff to Ann"."""
    found = []
    for phrase in around:
        words = phrase.clause.text.words
        for player in (each for each in phrase.symbols if each.kind == "PLAYER"):
            for payoff in (match for match in phrase.clause.matches if match.label == "payoff"):
                before = 0 < payoff.start - player.end <= 2 and words[player.end].text == "'s"
                if before or (0 < player.start - payoff.end <= 2 and words[payoff.end].lower in ("to", "of", "for")):
                    found.append(player.name)
    return list(dict.fromkeys(found))


def _applied(phrase: Phrase, around: Sequence[Phrase], old: Fraction, number: Fraction) -> Fraction:
    if not phrase.rule.startswith("moves"):
        return old * number if phrase.rule == "scaled" else number
    up, down = (_any([phrase] if phrase.rule == "moves" else around, way) for way in ("UP", "DOWN"))
    if up == down:
        raise not_followed(phrase.clause)
    return old + number if up else old - number
