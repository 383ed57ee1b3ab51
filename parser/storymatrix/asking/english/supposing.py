"""What a part supposes besides payoffs: an order of moves, given play, repetition, a value for the unknown."""

from fractions import Fraction
from typing import Any

from storymatrix.asking.english.scene import Scene, not_followed
from storymatrix.asking.english.symbols import Phrase
from storymatrix.asking.query import MOST_ROUNDS, CannotAnswer
from storymatrix.game import Decision, GameTree


def value(scene: Scene) -> dict[str, Any]:
    scene.claim("bound")  # the ranges answer for every value
    settings = [each for each in scene.find("setting") if not (each.clause.role == "request" and each.spelt_out)]
    scene.claimed += settings  # not "for which x are there two equilibria?"
    values = {each.numbers[0].number for each in settings}
    if len(values) > 1:
        raise CannotAnswer("The part gives the unknown several values; ask for one at a time.")
    return {"value": values.pop()} if values else {}


def order(scene: Scene, earlier: str | None) -> dict[str, Any]:
    """`earlier` moved first in the part before. In a tree, "after Ann" only says where to look."""
    at_once = {"at_once": True, "first": None}
    if "unseen" in scene.signs:
        return at_once
    said = [
        e
        for e in scene.find("leads", "follows", "precedes")
        if not scene.sequential or e.has("FIRST", "SECOND", "BEFORE")
    ]
    said = [each for each in said if not (each.has("SECOND") and each.clause.role == "request")]  # "... Bob follow?"
    said = said or scene.find("leader_named")
    for each in said:
        if each.rule == "leads" and _leader_in_doubt(scene, each):
            raise not_followed(each.clause)
    scene.claimed += said
    named = (
        (each, each.names("PLAYER")[0]) for each in said if each.rule.startswith("lead") or len(scene.offered) == 2
    )
    leaders = {who if each.rule.startswith("lead") else scene.rival(who, each.clause) for each, who in named}
    root = scene.game.root if isinstance(scene.game, GameTree) else None
    last = earlier or (root.player if isinstance(root, Decision) else None)
    if "swapped" in scene.signs and last and not leaders:
        leaders = {scene.rival(last, scene.clauses[0])}
    if len(leaders) > 1:
        raise not_followed(said[-1].clause)
    if leaders:
        return {"first": leaders.pop(), "at_once": False}
    return at_once if "at-once" in scene.signs else {}


def _leader_in_doubt(scene: Scene, phrase: Phrase) -> bool:
    """In "Bob beats Ann if he moves first", the name nearest to the verb is not its subject."""
    first, *_, last = phrase.symbols
    between = {word.lower for word in phrase.clause.text.words[first.end : last.start]}
    before = [each for each in scene.around(phrase) if each.symbols[0].start <= first.start]
    return bool(between & {"he", "she", "it", "they"}) and len(scene.names("PLAYER", before)) > 1


def mixes(scene: Scene) -> dict[str, dict[str, Fraction]]:
    """What each player is said to play. An option that several have belongs to the player last spoken of."""
    found: dict[str, dict[str, Fraction]] = {}
    owners: list[str] = []
    turned = False  # from the player last named to the rival
    for phrase in scene.phrases:
        believes = phrase.has("BELIEVES") and phrase.clause.role != "request"
        if phrase.has("PLAYER") or (
            phrase.has("BOTH", "EACH") and phrase.rule != "odds" and (phrase.has("BOTH") or not owners)
        ):
            owners, turned = phrase.names("PLAYER")[-1:] or list(scene.offered), False
        elif len(owners) == 1 and (believes or phrase.has("OTHER", "REPLY")) and len(scene.offered) == 2 and not turned:
            owners, turned = [scene.rival(owners[0], phrase.clause)], True
        elif not owners and phrase.has("OTHER"):  # "against an opponent who ..."
            owners, turned = [scene.game.players[-1]], True
        if phrase in scene.claimed or not _gives_play(phrase):
            continue
        options, shares = phrase.names("OPTION"), [each.number for each in phrase.numbers]
        having = [who for who, own in scene.offered.items() if set(options) <= set(own)]
        meant = having if len(having) == 1 else [who for who in owners if who in having]
        if not owners and phrase.rule == "against" and len(asked := scene.names("PLAYER", scene.phrases)) == 1:
            meant = meant or [scene.rival(asked[0], phrase.clause)]
        if not meant and phrase.rule == "odds":
            raise not_followed(phrase.clause)
        for who in meant:
            used = options or scene.offered[who]
            shares = shares[:1] * len(used) if phrase.has("EACH") else shares
            if len(shares) not in (0, len(used)):
                raise not_followed(phrase.clause)
            found.setdefault(who, {}).update(zip(used, shares or [Fraction(1, len(used))] * len(used), strict=True))
        scene.claimed.append(phrase)
    return {who: _completed(scene, who, mix) for who, mix in found.items()}


def _gives_play(phrase: Phrase) -> bool:
    if len(phrase.numbers) > 1 and not phrase.has("OPTION"):  # a mix in brackets, unless it is a pair of payoffs
        return sum(each.number for each in phrase.numbers) == 1 and phrase.has("SHARE")
    if phrase.rule == "odds":
        return True
    supposed = phrase.clause.role != "request" and (
        phrase.rule == "choice" or (phrase.rule == "cell" and phrase.has("BOTH"))
    )
    return (supposed or phrase.rule == "against") and not phrase.clause.signs("odds", "unseen", "whether")


def _completed(scene: Scene, player: str, mix: dict[str, Fraction]) -> dict[str, Fraction]:
    rest = [own for own in scene.offered[player] if own not in mix]
    rest = rest if len(rest) == 1 else [own for own in rest if own in scene.names("OPTION", scene.find())]
    if (left := 1 - sum(mix.values())) and (left < 0 or len(rest) != 1):
        raise CannotAnswer(f"The probabilities given for {player} do not add up to 1.")
    return {**mix, rest[0]: Fraction(left)} if left else mix


def repetition(scene: Scene, already: bool) -> dict[str, Any]:
    """`already` says that the game is known to be repeated."""
    counts = [each for each in scene.find("rounds") if _counts_rounds(scene, each)]
    rounds = {int(each.numbers[0].number) for each in counts} | ({2} if "twice" in scene.signs else set())
    told = scene.signs & {"repeated", "endless", "finite"} or scene.find("interest", "ends", "goes_on")
    if not (already or rounds or told):
        return {}
    scene.claimed += counts
    endless = "endless" in scene.signs and "finite" not in scene.signs
    if len(rounds) > 1 or (rounds and endless and "instead" not in scene.signs):
        raise not_followed(counts[-1].clause if counts else scene.clauses[0])
    found: dict[str, Any] = {"repeated": True}
    if endless or rounds or "finite" in scene.signs:
        found |= {"finite": not endless, "rounds": None if endless else min(rounds, default=None)}
    return found | ({"discounts": factors} if (factors := _discounts(scene)) else {})


def _counts_rounds(scene: Scene, phrase: Phrase) -> bool:
    """Not where the time is a payoff, as years in prison are."""
    amount = phrase.numbers[0].amount
    assert amount is not None
    is_payoff = bool(amount.unit) and amount.unit in (scene.game.unit or "") and "repeated" not in scene.signs
    return amount.value.denominator == 1 and 1 < amount.value <= MOST_ROUNDS and not is_payoff


def _discounts(scene: Scene) -> tuple[Fraction, ...]:
    """Each factor that is named, times the chance of another round."""
    factors = [1 / (1 + abs(each.numbers[0].number)) for each in scene.claim("interest")]
    going_on = [1 - each.numbers[0].number for each in scene.claim("ends")]
    going_on += [each.numbers[0].number for each in scene.claim("goes_on")]
    scene.claimed += [each for each in scene.find() if [n.number for n in each.numbers] == [0, 1]]  # "δ in (0, 1)"
    for each in scene.find():
        if each.numbers and all(number.kind == "SHARE" for number in each.numbers):
            if each.clause.signs("odds") or any(other.has("INTEREST", "ENDS") for other in scene.find()):
                raise not_followed(each.clause)
            scene.claimed.append(each)
            factors += [number.number for number in each.numbers]
    return tuple(a * b for a in factors for b in going_on) or (*factors, *going_on)
