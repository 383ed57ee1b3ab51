"""From what a part asks and supposes to queries, and the checks that nothing in it was passed over."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from storymatrix.asking.english.requests import UNNAMED
from storymatrix.asking.english.scene import Scene, not_followed
from storymatrix.asking.english.wording import Clause
from storymatrix.asking.query import CannotAnswer, Query

Supposed = dict[str, Any]  # fields of a Query
CHANGES = ("payoffs", "levies", "first")

_METHODS = {"graphical": "graphical", "iterated-dominance": "dominance", "linear-program": "linear-programming"}
_NO_RANGES = {"mixed", "fair", "maximin", "expected-payoff", "chances", "best-reply", "pareto", "joint", "value"}
_RANGES = {"nash", "pure", "saddle", "subgame-perfect", "dominant", "dominated", "game-name"}
_MIXING = {"nash", "mixed", "value", "graphical", "linear-program"}
_SOLVES = {"value", "graphical", "linear-program", "nash", "subgame-perfect"}
_NUMBER = re.compile(r"\d{1,40}(?:\.\d{1,40}|/[1-9]\d{0,40})?")


def supposes(supposed: Mapping[str, Any], *more: str) -> bool:
    return any(supposed.get(key) for key in (*CHANGES, *more))


def seeks_amount(supposed: Mapping[str, Any]) -> bool:
    return bool(Query.model_construct(**supposed).unknowns)


def queries(scene: Scene, asks: Sequence[str], supposed: Supposed, has_unknown: bool) -> list[Query]:
    free = scene.find()
    fields: Supposed = {
        "players": _asked_about(scene),
        "strategies": scene.names("OPTION", scene.find("dominance") or free),
        "outcomes": scene.named_outcomes(free),
        "weak": "weak" in scene.signs,
        **supposed,
    }
    if "deviating" in scene.signs and len(fields["strategies"]) == 1 and not fields["outcomes"]:
        agreed = tuple(fields["strategies"]) * len(scene.offered)  # "an agreement to play High"
        fields["outcomes"] = [agreed] * (agreed in scene.paid and not supposed.get("repeated"))
    about_unknown = set(asks) & _RANGES and any(each.has("UNKNOWN") for each in free)
    if seeks_amount(supposed) or (has_unknown and "value" not in supposed and ("parameter" in asks or about_unknown)):
        if "mixed" in asks or (set(asks) & _NO_RANGES and not (seeks_amount(supposed) or set(asks) & _RANGES)):
            raise CannotAnswer("Ranges are worked out for pure equilibria, saddle points and dominant strategies.")
        aims = [each for each in asks if each in ("dominant", "dominated", "game-name")]
        aim = aims[0] if aims else "only-equilibrium" if "only" in scene.signs else "equilibrium"
        return [Query.model_validate({**fields, "asks": "parameter", "sought": aim, "mixes": {}})]
    if "threshold" in scene.signs and not (
        supposed.get("repeated") or set(asks) & {"best-reply", "mixed", "joint", "fair"}
    ):
        raise CannotAnswer("It asks for a range, but of what could not be told.")
    named = _named(scene, asks, supposed)
    method = next((_METHODS[each] for each in named if each in _METHODS), None)
    if method == "linear-programming" and "reduced" in scene.signs:
        method = "dominance"
    elif (
        method == "linear-programming"
        and "tableaux" not in scene.signs
        and scene.signs & {"solve", "formulate"} != {"solve"}
    ):
        method = None
    if any(each.has("INTEREST") for each in scene.phrases):
        fields["sought"] = "interest-rate"
    elif "mixing" in scene.signs:
        fields["sought"] = "mixed-equilibrium"
    if "matrix" in named and "pairs" in scene.signs:
        fields["players"] = scene.game.players
    methods: dict[str, str | None] = dict.fromkeys(named, method)
    if "remaining" in scene.signs and set(named) <= {"matrix", "iterated-dominance"}:
        methods["matrix"] = "dominance"
    elif "matrix" in methods:
        methods["matrix"] = None
    return [Query.model_validate({**fields, "asks": each, "method": method}) for each, method in methods.items()]


def _asked_about(scene: Scene) -> list[str]:
    """The players whom the request names, or the only one whom "its" can mean."""
    named = scene.names("PLAYER", scene.phrases)
    if len(named) == 1 and any(each.role == "request" and each.has("possessives") for each in scene.clauses):
        return named
    return scene.names("PLAYER", [each for each in scene.phrases if each.clause.role == "request"])


def _named(scene: Scene, asks: Sequence[str], supposed: Supposed) -> list[str]:
    """The concepts, as the suppositions make them plain: with one side's play given, "optimal" is a best reply."""
    vague = supposes(supposed, "mixes", "repeated") or "value" in supposed or supposed.get("at_once")
    vague = vague or (
        UNNAMED in asks and (scene.signs & {"sustain", "rational"} or any(each.has("OPTION") for each in scene.phrases))
    )
    if not vague and (UNNAMED in asks or asks == ["parameter"]):
        raise CannotAnswer("What it asks for could not be told.")
    named = ["solution" if each == UNNAMED else each for each in asks if each != "parameter"] or ["solution"]
    instead: dict[str, str] = {}
    if supposed.get("repeated") and scene.signs & {"repeated", "endless", "finite", "sustain"}:
        instead = dict.fromkeys(("joint", "best-reply", "value", "chances", "maximin", "pareto"), "repeated")
    elif len(supposed.get("mixes", ())) == len(scene.game.players):
        instead = {"value": "expected-payoff"}
    elif supposed.get("mixes"):
        instead = dict.fromkeys(("value", "mixed", "nash", "pure", "maximin", "solution"), "best-reply")
    elif supposed.get("first") and not scene.signs & {"all", "nash"}:
        instead = {"nash": "subgame-perfect", "value": "subgame-perfect"}
    elif scene.sequential and not (supposed.get("at_once") or scene.signs & {"all", "nash"}) and "nash" in named:
        instead = {"nash": "subgame-perfect"} if "subgame-perfect" in named else {}
        named = [*named, "subgame-perfect"]
    if len(scene.names("OPTION", scene.phrases)) == 1 and "mixing" in scene.signs and "event" not in scene.signs:
        instead |= {} if supposed.get("mixes") else {"chances": "mixed"}  # "the probability of Up"
    named = list(dict.fromkeys(instead.get(each, each) for each in named))
    if named == ["subgame-perfect"] and scene.sequential and scene.find("cell"):
        named = [*["pure"] * ("nash" in scene.signs), *named, "threat"]  # "Why is (Out, Fight) not subgame perfect?"
    return [each for each in named if each != "solution" or not _SOLVES & set(named)]


def require_followed(scene: Scene, own: Supposed, asks: Sequence[str], story: frozenset[str], levied: bool) -> None:
    """Raise `CannotAnswer` at the first clause that seems to change the game in a way that was not understood."""
    understood = supposes(own, "repeated", "mixes") or "value" in own or {"threat", "first-mover"} & set(asks)
    if denied := [each for each in scene.claimed if each.denied]:
        raise not_followed(denied[0].clause)
    for clause in scene.clauses:
        loose = [each for each in scene.find() if each.clause is clause]
        alien = [
            match
            for match in clause.matches
            if match.label in ("beyond", "" if own.get("first") else "talk")
            and not clause.within(match.start, match.end, story)
        ]
        levies = [
            s
            for each in loose
            for s in each.symbols
            if s.kind in ("FINE", "SUBSIDY") and not clause.within(s.start, s.end, story)
        ]
        also_optimal = own.get("mixes") and clause.role == "condition" and clause.concepts & {"value", "nash"}
        if alien or also_optimal or (levies and not (levied or own.get("levies") or clause.signs("original"))):
            raise not_followed(clause)
        if clause.role != "request" and not (understood or clause.concepts or _sets_scene(clause)):
            alters = any(each.has("UP", "DOWN", "BECOMES", "FIRST", "SEES") for each in loose)
            if clause.role == "condition" and not (clause.signs("odds") and _MIXING & set(asks)):  # "let p be ..."
                alters |= clause.signs("cost") or any(each.has("PLAYER", "OPTION") for each in loose)
            if alters or len(clause.foreign(story)) > (clause.role == "statement"):
                raise not_followed(clause)


def _sets_scene(clause: Clause) -> bool:
    return clause.signs("once", "at-once", "unseen", "original", "rational", "aside")


def require_used(scene: Scene, answer: str) -> None:
    """Raise `CannotAnswer` for a number that was not used, unless it counts things or the answer arrives at it."""
    stated = {Fraction(number) for number in _NUMBER.findall(re.sub(r"(?<=\d),(?=\d{3})", "", answer))}
    for phrase in scene.find():
        for number in phrase.numbers:
            words, asking = phrase.clause.text.words, phrase.clause.role == "request"
            counts = words[number.start].text.isalpha() and number.kind == "NUMBER" and (asking or number.number < 5)
            arrived = abs(number.number) in stated and (asking or phrase.clause.signs("using"))
            if not (counts or arrived or (asking and number.number in (0, 1))):
                raise not_followed(phrase.clause)
