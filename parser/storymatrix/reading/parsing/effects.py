"""Who gets an amount, from whom, and whether it is a gain or a loss, from the words of one clause."""

from dataclasses import replace

from storymatrix.reading.cleaning.phrases import is_empty
from storymatrix.reading.parsing.children import WHO, Children
from storymatrix.reading.terms import EACH, Effect, Named, Ref, Symbol, Who
from storymatrix.reading.tokens import Token, Words

_NEGATIVE = {"LOSE", "PAY", "COST", "HARM", "DOWN"}
_SEEMING = {
    "OTHER",
    "KIND",
    "CHOOSE",
    "SHOWS",
    "PLACE",
    "WITH",
    "TO",
    "FOR",
    "OF",
    "BY",
    "ONLY",
    "EQUALS",
    "HEDGE",
    "NUMBER",
}


def _senses(parts: Children) -> list[frozenset[str]]:
    """The senses of the words of payment. Those before "with" only narrate: "suffers, with a payoff of 2"."""
    senses: list[frozenset[str]] = []
    for item in parts.items:
        if item.name in ("CUE", "TRAIL"):
            senses.append(item.value)
        elif item.name == "GAP" and item.tokens[0].word != "with" and any(t.word == "with" for t in item.tokens):
            senses = senses if item is parts.all("GAP")[-1] and not _cue_follows(parts, item) else []
    return senses


def _cue_follows(parts: Children, gap: object) -> bool:
    return any(item.name == "CUE" for item in parts.items[[id(i) for i in parts.items].index(id(gap)) :])


def cues(parts: Children) -> frozenset[str]:
    return frozenset(item.name for item in parts.items if item.name.isupper()).union(*_senses(parts))


def sign(parts: Children) -> int:
    """Gain or loss, from the verbs and nouns: "suffers a loss" is a loss, but "its costs fall" is a gain."""
    senses = _senses(parts)
    tags = frozenset().union(*senses)
    harm = any("HARM" in sense and "DOWN" not in sense for sense in senses)
    if _is_level(parts, tags):
        return -(
            harm and not any(token.own & {"THAT", "IT"} for token in _before_values(parts))
        )  # "costs cut that to 3"
    if harm and any("DOWN" in sense and "HARM" not in sense for sense in senses):
        return 1
    return (
        -1
        if tags & _NEGATIVE
        else int(any(sense & {"GAIN", "UP"} and "PAYOFF" not in sense for sense in senses) or _gains(parts))
    )


def _gains(parts: Children) -> bool:
    """Whether a word that could be a plain noun ("profit") says that the amount is a gain ("gains", "a gain of")."""
    return any(item.tokens[0].entry.lemma == "gain" for item in parts.all("CUE", "TRAIL"))


def _is_level(parts: Children, tags: frozenset[str]) -> bool:
    """Like "falls to 3", and not "falls by 3"."""
    return bool(tags & {"UP", "DOWN"}) and any(token.word == "to" for token in _before_values(parts)[-2:])


def _before_values(parts: Children) -> Words:
    at = next((at for at, item in enumerate(parts.items) if item.name == "values"), 0)
    return tuple(parts.items[at - 1].tokens) if at and parts.items[at - 1].name == "GAP" else ()


def stated(parts: Children) -> Effect:
    effect = _effect(parts, sign(parts))
    objects = [item.value for item in parts.items[1:] if item.name in WHO]
    if not objects:
        return _with_parties(effect, parts)
    at = next(at for at, item in enumerate(parts.items) if at and item.name in WHO)
    first = parts.items[at - 1]
    owned = parts.subject is not None and ("POSS" in parts.items[1].tokens[0].own or parts.items[0].name == "possessor")
    paying = parts.subject is None and first.tokens[0].word in ("paying", "pay") and not parts.has("GAP")
    if (
        paying or parts.subject and not owned and first.value & {"PAY", "LOSE"} and not _is_narrator(parts.subject)
    ):  # "Ann pays Bob"
        return _with_parties(replace(effect, other=objects[0]), parts)
    if (
        isinstance(parts.subject, Named)
        and not owned
        and "GAIN" in first.value
        and any(token.word == "by" for token in _before_values(parts))
    ):
        return _with_parties(replace(effect, other=objects[0]), parts)  # "Ann beats Bob by 4"
    payee = (
        parts.subject
        if owned and isinstance(objects[0], Ref) and objects[0].kind in ("it", "he", "she")
        else objects[0]
    )
    later = Children(parts.items[at:])
    handed = sign(later) if first.value & {"GIVE", "PAY"} and not first.value & {"COST"} else sign(parts)
    return _with_parties(replace(effect, who=payee, sign=handed, cues=effect.cues - {"PAY"} | {"DATIVE"}), parts)


def _is_narrator(who: Who) -> bool:
    """Like the "it" of "it pays Ann 3"."""
    return isinstance(who, Ref) and who.kind == "it" and who.words[0].word == "it"


def _are_figures(who: Who, effect: Effect) -> bool:
    """Like the "they" of "they are 3 for Ann and 4 for Bob"."""
    return isinstance(who, Ref) and who.kind == "they" and "VERBLESS" in effect.cues


def verbless(parts: Children) -> Effect:
    allotted = any(party.value[0] == "TO" for party in parts.all("party")) and any(
        t.entry.lemma == "fall" for t in parts.words
    )
    effect = _effect(parts, 0 if allotted else sign(parts) if parts.has("TRAIL") else None)
    who = effect.who or parts.first(*WHO)
    verb = tuple(token for token in _before_values(parts) if _is_verb(token))
    return _with_parties(replace(effect, who=who, verb=verb[:1], cues=effect.cues | {"VERBLESS"}), parts)


def _is_verb(token: Token) -> bool:
    return (
        token.entry.verb
        and not is_empty(token)
        and not token.own & _SEEMING
        and (not token.entry.noun or token.word.endswith(("s", "ed")))
    )


def _effect(parts: Children, sign: int | None) -> Effect:
    tags = cues(parts)
    gaps = [token for item in parts.all("GAP") for token in item.tokens]
    jointly = (
        parts.has("EACH")
        or any(token.word in ("each", "both") for token in gaps)
        and parts.words[0].word in ("you", "we")
    )
    return Effect(
        "extra" if "EXTRA" in tags else "amount",
        EACH if jointly else parts.subject,
        parts.first("values"),
        sign,
        cues=tags
        | ({"PRIZE"} if any(isinstance(v, Symbol) and v.name == "prize" for v in parts.first("values")) else set()),
        rate=parts.first("rate") or (),
    )


def _with_parties(effect: Effect, parts: Children) -> Effect:
    """Sort out "to Ann", "from Bob" and "in Ann's favour"."""
    parties: list[tuple[str, Who]] = [item.value for item in parts.all("party")]
    who, other, sign = effect.who, effect.other, effect.sign
    paying = bool(effect.cues & {"PAY", "LOSE"}) and not effect.cues & {"HARM", "PAYOFF"}
    for preposition, party in sorted(parties, key=lambda pair: pair[0] in ("FROM", "ABOVE")):
        if preposition == "FAVOUR":
            who, sign = party, sign if sign is None else 1
        elif preposition in ("FROM", "ABOVE") or preposition == "TO" and paying or preposition == "BY" and who:
            other = party
        elif (
            who is None
            or preposition != "OF"
            and (_is_narrator(who) or _are_figures(who, effect) or "GIVE" in effect.cues or "WORTH" in effect.cues)
        ):
            who = party
        elif preposition == "TO":
            other = party
    return replace(effect, who=who, other=other, sign=sign, cues=effect.cues | {f"{name}-WHO" for name, _ in parties})
