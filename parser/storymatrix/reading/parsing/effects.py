"""Who gets an amount, from whom, and whether it is a gain or a loss, from the words of one clause."""

from dataclasses import replace

from storymatrix.reading.chart import Tag
from storymatrix.reading.cleaning.nearby import has_own, has_word
from storymatrix.reading.cleaning.phrases import is_empty
from storymatrix.reading.parsing.children import WHO, Children
from storymatrix.reading.terms import EACH, Effect, Named, Ref, Symbol, Who
from storymatrix.reading.tokens import Token, Words

_NEGATIVE = {"LOSE", "PAY", "COST", "HARM", "DOWN"}
_NO_VERB = {"OTHER", "KIND", "PLACE", "WITH", "TO", "FOR", "OF", "BY", "ONLY", "HEDGE", "NUMBER"}
_NEUTRAL_VERB = {"CHOOSE", "SHOWS", "EQUALS"}


def _senses(parts: Children) -> list[frozenset[str]]:
    """The senses of the words of payment. Those before "with" only narrate: "suffers, with a payoff of 2"."""
    senses: list[frozenset[str]] = []
    for at, item in enumerate(parts.items):
        if item.name in ("CUE", "TRAIL"):
            senses.append(item.value)
        elif _says_with(item) and any(later.name in ("GAP", "CUE") for later in parts.items[at + 1 :]):
            senses = []
    return senses


def _says_with(item: Tag) -> bool:
    return item.name == "GAP" and item.tokens[0].word != "with" and has_word(item.tokens, "with")


def cues(parts: Children) -> frozenset[str]:
    return frozenset(item.name for item in parts.items if item.name.isupper()).union(*_senses(parts))


def sign(parts: Children) -> int:
    """Gain or loss, from the verbs and nouns: "suffers a loss" is a loss, but "its costs fall" is a gain."""
    senses = _senses(parts)
    tags = frozenset().union(*senses)
    harm = any("HARM" in sense and "DOWN" not in sense for sense in senses)
    if _is_level(parts, tags):
        return -(harm and not has_own(_before_values(parts), "THAT", "IT"))  # unlike "costs cut that to 3"
    if harm and any("DOWN" in sense and "HARM" not in sense for sense in senses):
        return 1
    if tags & _NEGATIVE:
        return -1
    return int(any(sense & {"GAIN", "UP"} and "PAYOFF" not in sense for sense in senses) or _gains(parts))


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
    at = next((at for at, item in enumerate(parts.items) if at and item.name in WHO), None)
    return _with_parties(effect if at is None else _with_object(effect, parts, at), parts)


def _with_object(effect: Effect, parts: Children, at: int) -> Effect:
    """The object is the other side of the subject's payment, or else the payee: "gives Ann 3"."""
    verb, whom = parts.items[at - 1], parts.items[at].value
    owned = parts.subject is not None and ("POSS" in parts.items[1].tokens[0].own or parts.items[0].name == "possessor")
    if not owned and _has_two_sides(parts, verb):
        return replace(effect, other=whom)
    payee = parts.subject if owned and isinstance(whom, Ref) and whom.kind in ("it", "he", "she") else whom
    handed = verb.value & {"GIVE", "PAY"} and "COST" not in verb.value
    direction = sign(Children(parts.items[at:])) if handed else effect.sign
    return replace(effect, who=payee, sign=direction, cues=effect.cues - {"PAY"} | {"DATIVE"})


def _has_two_sides(parts: Children, verb: Tag) -> bool:
    """Like "paying her 3", "Ann pays Bob 3" and "Ann beats Bob by 4"."""
    if parts.subject is None:
        return "SUBJECTLESS_PAY" in verb.tokens[0].tags and not parts.has("GAP")
    if verb.value & {"PAY", "LOSE"} and not _is_narrator(parts.subject):
        return True
    person = isinstance(parts.subject, Named) or has_own(parts.words[:1], "HE", "SHE")
    return person and "GAIN" in verb.value and has_word(_before_values(parts), "by")


def _is_narrator(who: Who) -> bool:
    """Like the "it" of "it pays Ann 3"."""
    return isinstance(who, Ref) and who.kind == "it" and who.words[0].word == "it"


def _is_no_payee(subject: Who, effect: Effect) -> bool:
    """Like "it pays 3 to Ann", "they are 3 for Ann and 4 for Bob" and "her move is worth 3 to Bob"."""
    figures = isinstance(subject, Ref) and subject.kind == "they" and "VERBLESS" in effect.cues
    return figures or _is_narrator(subject) or bool(effect.cues & {"GIVE", "WORTH"})


def verbless(parts: Children) -> Effect:
    directed = any(party.value[0] == "TO" for party in parts.all("party"))
    allotted = directed and any(token.entry.lemma == "fall" for token in parts.words)  # "3 falls to Ann"
    effect = _effect(parts, 0 if allotted else sign(parts) if parts.has("TRAIL") else None)
    who = effect.who or parts.first(*WHO)
    verb = tuple(token for token in _before_values(parts) if _is_verb(token))
    return _with_parties(replace(effect, who=who, verb=verb[:1], cues=effect.cues | {"VERBLESS"}), parts)


def _is_verb(token: Token) -> bool:
    """Whether it may be a verb of gaining or losing that the vocabulary lacks."""
    if not token.entry.verb or is_empty(token) or token.own & _NO_VERB or token.own & _NEUTRAL_VERB:
        return False
    return not token.entry.noun or token.word.endswith(("s", "ed"))


def _effect(parts: Children, sign: int | None) -> Effect:
    tags, values = cues(parts), parts.first("values")
    if any(isinstance(value, Symbol) and value.name == "prize" for value in values):
        tags |= {"PRIZE"}
    who = EACH if parts.has("EACH") or _addresses_both(parts) else parts.subject
    return Effect(
        "extra" if "EXTRA" in tags else "amount", who, values, sign, cues=tags, rate=parts.first("rate") or ()
    )


def _addresses_both(parts: Children) -> bool:
    """Like "you will each get"."""
    return parts.words[0].word in ("you", "we") and any(
        has_word(gap.tokens, "each", "both") for gap in parts.all("GAP")
    )


def _with_parties(effect: Effect, parts: Children) -> Effect:
    """Sort out "to Ann", "from Bob" and "in Ann's favour"."""
    parties: list[tuple[str, Who]] = [item.value for item in parts.all("party")]
    who, other, sign = effect.who, effect.other, effect.sign
    paying = bool(effect.cues & {"PAY", "LOSE"}) and not effect.cues & {"HARM", "PAYOFF"}
    for preposition, party in sorted(parties, key=lambda pair: pair[0] in ("FROM", "ABOVE")):
        if preposition == "FAVOUR":
            who, sign = party, sign if sign is None else 1
        elif preposition in ("FROM", "ABOVE") or (preposition == "TO" and paying) or (preposition == "BY" and who):
            other = party
        elif who is None or (preposition != "OF" and _is_no_payee(who, effect)):
            who = party
        elif preposition == "TO":
            other = party
    return replace(effect, who=who, other=other, sign=sign, cues=effect.cues | {f"{name}-WHO" for name, _ in parties})
