"""Choose the players from the parties that a story names, and gather the aliases of each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from storymatrix.reading.casting.candidates import Party, parties
from storymatrix.reading.casting.names import Name, Spot, key, kinds
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import PERSONS, is_article, is_plural, is_verb
from storymatrix.reading.tokens import Naming, Token, text_of

NATURE, RIVAL = "Nature", "Rival"
_LONGEST_NAME = 7
_CONSIDERED = 4  # of the likeliest parties
_WEAKEST, _THIRD, _SURE = 1.0, 7.0, 9.5  # scores of parties
_PARTNERS, _UNNAMED, _LONE = 3.0, 6.5, 1.2  # added to, or standing for, the scores of a cast


@dataclass(frozen=True)
class Alias:
    player: int | None  # None if it fits several
    form: str  # proper: needs its capital. role: cannot follow an adjective. free: neither


@dataclass(frozen=True)
class Cast:
    players: tuple[str, ...]
    kinds: frozenset[str]
    aliases: dict[Name, Alias] = field(default_factory=dict)

    def is_kind(self, token: Token) -> bool:
        return "KIND" in token.own or token.entry.lemma in self.kinds

    def mentions(self, tokens: Sequence[Token]) -> Iterator[Naming]:
        words = [key(tokens, at) if token.word in PERSONS else token.word for at, token in enumerate(tokens)]
        firsts = {name[0] for name in self.aliases}
        start, done, last = 0, -1, None
        while start < len(tokens):
            if words[start] not in firsts:
                start += 1
                continue
            ends = range(min(len(tokens), start + _LONGEST_NAME), start, -1)
            end = next((end for end in ends if tuple(words[start:end]) in self.aliases), start)
            alias = self.aliases.get(tuple(words[start:end]))
            grouped = words[start] == "you" and tokens[start].tags & {"BOTH", "EACH", "NEITHER", "ONE"}  # "one of you"
            trails = (
                alias is not None
                and alias.form == "role"
                and start == done
                and alias.player != last
                and words[start - 1] not in ("you", "i")
            )  # "Blue commander"
            if alias and not grouped and not trails and (end > start + 1 or _fits(alias, tokens, start)):
                done, last = end, alias.player
                yield Naming(
                    start, end, alias.player, end > start + 1 or not tokens[start].number or _acts(tokens, start)
                )
            start = max(end, start + 1)


def _acts(tokens: Sequence[Token], at: int) -> bool:
    """Whether a bare number is a clause's subject: "and 2 collects $6"."""
    opens = at == 0 or bool(tokens[at - 1].own & {"IF", "AND", "BUT", "THEN"}) or tokens[at - 1].word == ","
    return opens and at + 2 < len(tokens) and is_verb(tokens[at + 1]) and tokens[at + 1].entry.verb


def _fits(alias: Alias, tokens: Sequence[Token], at: int) -> bool:
    token, after = tokens[at], tokens[at + 1 : at + 2]
    if token.joined or any(t.joined for t in after) or token.word == "a" and is_article(tokens, at):
        return False
    if alias.form == "proper":
        word = len(token.word) > 1 and (
            not token.entry.known or any(map(is_verb, after)) or token.tags & {"MAN", "WOMAN"}
        )
        return token.text[0].isupper() or bool(word)
    before = tokens[at - 1] if at else None
    verbal = before is not None and token.entry.verb and bool(before.own & {"CAN", "HE", "SHE", "THEY"})
    return alias.form == "free" or not verbal


def casts(sentences: Sequence[Sentence]) -> Iterator[Cast]:
    """The likeliest cast first. One of them may be two players whom the story leaves unnamed."""
    nouns = kinds(sentences)
    for token in (token for sentence in sentences for token in sentence.tokens):
        token.kind = "KIND" in token.own or token.entry.lemma in nouns
    found = [party for party in parties(sentences, nouns) if party.score >= _WEAKEST]
    sure = {party for party in found[:2] if party.proper and party.score >= _SURE}
    sure |= {other for party in sure for other in party.partners if other in found[:2] and other.parts["announced"]}
    if (
        len(found) > 1
        and found[0] in found[1].partners
        and all(p.proper and p.parts["couple"] for p in found[:2])
        and any(p.parts["chooses"] for p in found[:2])
    ):
        sure |= set(found[:2])
    for _, group in sorted(_groups(found, sentences), key=lambda pair: -pair[0]):
        if not group and not sure:
            noun = next(iter(nouns), "player").capitalize()
            yield Cast((f"{noun} 1", f"{noun} 2"), frozenset(nouns))
        elif group and sure <= set(group):
            yield _in_order(_cast(group, nouns, _opponent(sentences) if len(group) == 1 else ()), sentences)


def _groups(found: list[Party], sentences: Sequence[Sentence]) -> Iterator[tuple[float, Sequence[Party]]]:
    """Each possible cast with its score."""
    best = [party for party in found if party.is_active][:_CONSIDERED]
    for a, b in combinations(best, 2):
        if not (a.is_rival and b.is_rival or _is_mixed(a, b, best) or _is_mixed(b, a, best)):
            both_choose = a.parts["chooses"] and b.parts["chooses"]
            yield a.score + b.score + _PARTNERS * bool(a in b.partners or both_choose), (a, b)
    movers = [party for party in best if party.parts["chooses"] or party.parts["announced"] or party.parts["condition"]]
    for size in range(3, len(movers) + 1):
        stated = size == _stated_count(sentences)
        if stated or all(party.score >= _THIRD and party.parts["chooses"] for party in movers[:size]):
            yield sum(party.score for party in movers[:size]) + _PARTNERS * stated, movers[:size]
    against_nature = _opponent(sentences) == (NATURE,)
    if (
        best
        and not best[0].is_rival
        and (best[0].parts["chooses"] or best[0].parts["condition"] and best[0].parts["paid"] or against_nature)
    ):
        yield best[0].score + (_SURE if against_nature else _LONE), best[:1]
    symmetric = any(sentence.has("OTHER") and sentence.has("ONE", "WHOEVER") for sentence in sentences)
    counted = any(token.word in ("two", "each", "both") for sentence in sentences for token in sentence.tokens)
    named = any(party.proper and party.parts["paid"] and party.parts["condition"] for party in best)
    named = (
        named
        or sum(party.spots[0].form == "numbered" and bool(party.parts["paid"] or party.parts["acts"]) for party in best)
        > 1
    )
    named = named or sum(bool(party.parts["paid"]) and party.spots[0].name[-1] == "player" for party in best) > 1
    named = (
        named
        or sum(bool(party.parts["announced"] and party.parts["chooses"]) and party.score >= _SURE for party in best) > 1
    )
    if not named:
        yield (
            _UNNAMED * counted
            + 2
            * symmetric
            * (not any(party.parts["announced"] or party.parts["couple"] and party.proper for party in best)),
            (),
        )


def _is_mixed(a: Party, b: Party, others: Sequence[Party]) -> bool:
    """Like "Firm 1" with "Player 2", in a story that has a Firm 2."""
    mine, theirs = a.spots[0], b.spots[0]
    numbered = mine.form == theirs.form == "numbered" and mine.name[0] != theirs.name[0]
    return numbered and any(other.spots[0].name == (mine.name[0], *theirs.name[1:]) for other in others)


def _stated_count(sentences: Sequence[Sentence]) -> int:
    """How many players there are by the length of its tuples of payoffs, or by "three firms"."""
    texts = ("".join(token.word for token in sentence.tokens) for sentence in sentences)
    lengths = [found.count(",") + 1 for text in texts for found in re.findall(r"\((?:-?[\d.]+,)+-?[\d.]+\)", text)]
    openings = [sentence.tokens for sentence in sentences[:3]]
    three = any(
        t.word == "three" and any(u.kind for u in tokens[at + 1 : at + 4])
        for tokens in openings
        for at, t in enumerate(tokens)
    )
    return max(lengths, default=3 * three)


def _opponent(sentences: Sequence[Sentence]) -> tuple[str, ...]:
    """Whom a single named player faces."""
    if any(
        b.word == "nature"
        and (
            a.word == "against"
            or s.has("RIVAL", "KIND")
            and not a.own & {"BY"}
            and not any(t.has("TREE") for t in sentences)
        )
        for s in sentences
        for a, b in pairwise([s.tokens[0], *s.tokens])
    ):
        return (NATURE,)
    alone = any(s.has("TREE") for s in sentences) and not any(
        s.has("RIVAL", "OTHER", "BOTH", "EACH") for s in sentences
    )
    called = [
        t
        for s in sentences
        for a, t in pairwise(s.tokens)
        if "RIVAL" in t.own and t.entry.noun and a.own & {"AN", "ITS", "THE"} and not t.word.endswith("ing")
    ]
    return () if alone else (called[0].word.capitalize() if called else RIVAL,)


def _shortenings(spot: Spot, nouns: Sequence[str]) -> Iterator[tuple[Name, str]]:
    """The name, and the parts of it that may stand for it."""
    name, tokens = spot.name, spot.tokens
    yield name, {"proper": "proper", "role": "role"}.get(spot.form, "free")
    if spot.form == "numbered":
        yield from [(name[1:], "proper" if tokens[1].capital else "free")] * (not name[1].isdigit() or int(name[1]) < 4)
        return
    proper = spot.form == "proper"
    for cut in (k for k in range(1, len(name)) if not tokens[k].joined):
        prefixed = cut == 1 and (tokens[0].own & {"TITLE", "KIND"} or name[0] in nouns)
        if proper and not prefixed:
            yield name[:cut], "proper"
        surname = prefixed or len(name) == 2 and not tokens[1].entry.known
        if (surname or not proper) and name[cut] not in nouns and not tokens[cut].own & {"KIND", "SUFFIX"}:
            yield name[cut:], spot.form


def _cast(group: Sequence[Party], nouns: Sequence[str], others: tuple[str, ...]) -> Cast:
    claims: dict[Name, dict[int, str]] = {}
    for index, party in enumerate(group):
        for alias, form in (each for spot in party.spots for each in _shortenings(spot, nouns)):
            forms = claims.setdefault(alias, {})
            forms[index] = max(form, forms.get(index, form), key=("proper", "role", "free").index)
    aliases = {}
    for alias, owners in claims.items():
        sole = [index for index in owners if len(owners) == 1 or any(spot.name == alias for spot in group[index].spots)]
        if len(sole) == 1 or "proper" in owners.values():
            aliases[alias] = Alias(sole[0], owners[sole[0]]) if len(sole) == 1 else Alias(None, "proper")
    numbered = [spot.name[0] for party in group for spot in party.spots if spot.form == "numbered"]
    aliases |= {("nature",): Alias(1, "free")} if NATURE in others else {}
    return Cast((*map(_label, group), *others), frozenset([*nouns, *numbered]), aliases)


def _label(party: Party) -> str:
    """The name as it is first given, if it has one of its own; otherwise its role."""
    usual = max(
        (spot.form for spot in party.spots),
        key=lambda form: (sum(s.form == form for s in party.spots), form == "proper"),
    )
    usual = (
        "numbered"
        if usual == "role"
        and any(spot.form == "numbered" for spot in party.spots)
        and party.spots[0].tokens[0].own & {"FIRST", "SECOND"}
        else usual
    )
    named = [spot for spot in party.spots if spot.form == usual]
    counts = Counter(spot.name for spot in named)
    roles = [spot for spot in named if counts[spot.name] > 1 or spot.opening < 2 and len(spot.tokens) < 3]
    tokens = min(roles or named if usual == "role" else named, key=lambda spot: spot.tokens[0].at).tokens
    text = (
        "I"
        if usual == "person" and PERSONS[tokens[0].word] == "i"
        else text_of(tokens[is_plural(tokens[0]) and usual == "numbered" :])
    )
    return text[0].upper() + text[1:]


def _names_another(following: Sequence[Token]) -> bool:
    """Like "Acme's Dana Lee"."""
    return len(following) == 2 and "POSS" in following[0].own and following[1].capital


def _in_order(cast: Cast, sentences: Sequence[Sentence]) -> Cast:
    """The same cast, in the order in which the story first names them."""
    told = [
        s
        for s in sentences
        if not (s.starts("ASK") and not any(t.word == ":" for t in s.tokens[:-3]))
        and (len(s.tokens) > 7 or s.stop == "." or s.has("KIND", "OR", "AND"))
    ]
    named = [
        index
        for s in told
        for _, end, index, sure in cast.mentions(s.tokens)
        if sure and index is not None and not _names_another(s.tokens[end : end + 2])
    ]
    rows = [index for index, name in enumerate(cast.players) if name.lower() == "row player"]
    order = list(dict.fromkeys([*rows, *named, *range(len(cast.players))]))
    aliases = {
        name: Alias(None if a.player is None else order.index(a.player), a.form) for name, a in cast.aliases.items()
    }
    return Cast(tuple(cast.players[index] for index in order), cast.kinds, aliases)


def cast_of(players: tuple[str, ...], sentences: Sequence[Sentence]) -> Cast:
    """The cast of a table's players, who go by their names or by any end of a name that is theirs alone."""
    names = [tuple(re.findall(r"\w+", player.lower())) for player in players]
    parts = [{name, name[:1], name[-1:]} for name in names]
    aliases = {
        alias: Alias(k, "proper" if len("".join(alias)) == 1 and alias[0].isalpha() else "free")
        for k in (0, 1)
        for alias in parts[k] - parts[1 - k]
        if alias
    }
    return Cast(players, frozenset(kinds(sentences)), aliases)
