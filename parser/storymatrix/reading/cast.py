"""Find who the players may be, from where names stand in sentences rather than from what they are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tokens import Token, text_of

Name = tuple[str, ...]
_OPENERS = {"IF", "UNLESS", "SUPPOSE", "AND", "BUT", "OR", "THEN", "OTHERWISE", "THEREUPON", "WHO", "LATER", "WHETHER", "FIRST"}
_NEVER = {"IF", "UNLESS", "AND", "BUT", "OR", "THEN", "OTHERWISE", "THE", "AN", "ITS", "POSS", "TO", "BY", "OF", "FOR", "WITH", "FROM"}
_NEVER |= {"PLACE", "WHO", "BOTH", "EACH", "NEITHER", "OTHER", "IT", "HE", "SHE", "THEY", "HIM", "FORMER", "LATTER", "BE", "CAN"}
_NEVER |= {"CERTAINLY", "WINNER", "LOSER", "WHOEVER", "SUPPOSE", "BETWEEN", "WHETHER", "ONLY", "REGARDLESS", "RESPECTIVELY", "THAN"}
_NEVER_COMMON = {"PAYOFF", "HARM", "TABLE", "SUM", "PRODUCT", "DIFFERENCE", "NUMBER", "OPTIONS", "CONTEST", "SAME", "NOTHING", "AGAINST"}
_NEVER_COMMON |= {"HIGHER", "LOWER", "FIRST", "SECOND", "ONE", "CHOOSE", "LOSE", "GAIN", "PAY", "ZEROSUM", "LATER", "HEDGE", "ODD"}
_PAYING = {"GET", "GAIN", "LOSE", "PAY", "FREE", "UP", "DOWN"}
_PERSONS = {"you": "you", "your": "you", "yourself": "you", "yours": "you", "i": "i", "me": "i", "my": "i", "mine": "i"}


@dataclass(frozen=True)
class Cast:
    players: tuple[str, ...]
    kinds: frozenset[str]
    aliases: dict[Name, tuple[int | None, bool]] = field(default_factory=dict)  # -> player (None: unclear), is a proper name

    def is_kind(self, token: Token) -> bool:
        return "KIND" in token.own or token.entry.lemma in self.kinds or token.word.removesuffix("s") in self.kinds

    def mentions(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, int | None, bool]]:
        """(start, end, player, sure) for each longest name. An unsure one may be an ordinary word."""
        words = [_key(tokens, at) for at in range(len(tokens))]
        start = 0
        while start < len(tokens):
            end = next((e for e in range(min(len(tokens), start + 7), start, -1) if tuple(words[start:e]) in self.aliases), 0)
            if not end:
                start += 1
                continue
            index, proper = self.aliases[tuple(words[start:end])]
            first = tokens[start]
            lowered = proper and not any(t.capital or t.text.isupper() for t in tokens[start:end])
            common = end == start + 1 and (first.number or first.word == "a" and (start == 0 or not first.capital) and _heads_noun(tokens[end:]))
            if not (lowered and (first.entry.known or len(first.word) == 1) and end == start + 1):
                yield start, end, index, not common and not first.joined
            start = end


def _heads_noun(following: Sequence[Token]) -> bool:
    """Whether "a" before these words can be the article."""
    return bool(following) and following[0].word[0].isalnum() and not _is_verb(following[0]) and "AND" not in following[0].own


def _key(tokens: Sequence[Token], at: int) -> str:
    word = tokens[at].word
    numbered = word == "i" and at > 0 and tokens[at - 1].capital and tokens[at - 1].entry.noun
    return word if numbered else _PERSONS.get(word, word)


@dataclass
class _Candidate:
    tokens: Sequence[Token]
    score: float = 0
    roles: set[str] = field(default_factory=set)

    @property
    def proper(self) -> bool:
        return self.tokens[0].capital and "lower" not in self.roles and self.tokens[0].word not in _PERSONS


def casts(sentences: Sequence[Sentence]) -> Iterator[Cast]:
    """The likeliest cast first; last, two players whom the story leaves unnamed."""
    kinds = _kinds(sentences)
    candidates = _candidates(sentences, kinds)
    links = _links(sentences)
    chosen: list[Name] = []
    for name in sorted(candidates, key=lambda name: (-candidates[name].score, -len(name))):
        if candidates[name].score >= 2 and not any(_related(name, other, links) for other in chosen):
            chosen.append(name)
    choosers = [name for name in chosen[:4] if "choose" in candidates[name].roles and candidates[name].roles & {"pay", "if"} and candidates[name].score > 4]
    groups = [choosers] if len(choosers) > 2 else []
    groups += [[chosen[a], chosen[b]] for a, b in ((0, 1), (0, 2), (1, 2)) if b < len(chosen)]
    groups += [chosen[:1]] if chosen else []
    for group in groups:
        yield _cast(group, candidates, links, kinds, sentences)
    noun = next(iter(kinds), "player").capitalize()
    yield Cast((f"{noun} 1", f"{noun} 2"), frozenset(kinds))


def _kinds(sentences: Sequence[Sentence]) -> list[str]:
    """The nouns that stand for the players: "two rival bakeries", "each bakery"."""
    found: Counter[str] = Counter()
    for sentence in sentences:
        tokens = sentence.tokens
        for at, token in enumerate(tokens[:-1]):
            if token.word in ("two", "2", "three", "both") and (token.word == "both" or not at or not tokens[at - 1].own & _PAYING):
                for following, after in zip(tokens[at + 1 : at + 5], [*tokens[at + 2 : at + 6], token], strict=False):
                    if following.own & _NEVER or not following.word.isalpha():
                        break
                    if _is_plural(following) and not following.own & (_NEVER_COMMON - {"NUMBER", "TABLE"}):
                        if token.word != "both" or (following is tokens[at + 1] and (after.entry.verb or after.own & _NEVER) and not after.own & {"AND", "THE", "AN", "OR"}):
                            found[_singular(following)] += 2 if not found and token.word != "both" else 1
                        break
                    if token.word == "both":
                        break
            elif token.word in ("each", "neither", "one", "other") and at + 2 < len(tokens):
                noun, verb = tokens[at + 1], tokens[at + 2]
                if noun.word.isalpha() and not noun.word.endswith("s") and not noun.own & (_NEVER | _NEVER_COMMON | _PAYING) and (noun.entry.noun or not noun.entry.known) and _is_verb(verb) and "CERTAINLY" not in noun.tags:
                    found[noun.word] += 1
    return [kind for kind, _ in found.most_common()]


def _is_plural(token: Token) -> bool:
    return token.word in ("children", "men", "women", "people") or (token.word.endswith("s") and token.entry.lemma != token.word and (token.entry.noun or not token.entry.known))


def _singular(token: Token) -> str:
    return token.entry.lemma


def _is_verb(token: Token, plural: bool = False) -> bool:
    if token.own & {"BE", "CAN", "CERTAINLY"} or token.word in ("has", "cannot"):
        return token.word not in ("each", "both")
    if token.own & _NEVER:
        return False
    inflected = token.word.endswith(("s", "ed")) and token.entry.lemma != token.word
    return (inflected or plural) and (token.entry.verb or (inflected and not token.entry.known))


def _nameable(token: Token, first: bool) -> bool:
    if token.word in _PERSONS and (first or token.word != "i"):
        return first and token.word in ("you", "i")
    if len(token.word) == 1 and token.word.isalnum():
        return token.word != "a" or token.text == "A" or not first
    if token.number or not token.word[0].isalpha():
        return not first and (token.word in ("one", "two") and token.capital or token.word == "&")
    if token.own & _NEVER or (token.own & {"NOT"} and token.word != "non"):
        return False
    return not token.own & _NEVER_COMMON or (token.capital and not first)


def _runs(tokens: Sequence[Token], start: int) -> Iterator[tuple[int, int]]:
    """Each run of tokens from `start`, past its article, that could be a name."""
    starts = [start]
    if start + 1 < len(tokens) and (tokens[start].own & {"THE", "AN", "ITS"} or tokens[start].word in ("your", "my")):
        starts = [start + 1] if tokens[start].word != "a" or _heads_noun(tokens[start + 1 :]) else [start]
    for first in starts:
        for end in range(first + 1, min(len(tokens), first + 5) + 1):
            token = tokens[end - 1]
            proper_start = token.capital and not token.number and end == first + 1 and first > 0 and not token.own & _NEVER and token.word not in _PERSONS
            if "POSS" in token.own and end < len(tokens) and tokens[end].capital and tokens[end - 2].capital and tokens[end].entry.known:
                continue
            if not (_nameable(token, end == first + 1) or proper_start) or (end > first + 1 and tokens[first].word in _PERSONS):
                break
            if end > first + 1 and tokens[end - 2].capital and not token.capital and end > 2 and not token.joined and _is_verb(token):
                break
            if end == len(tokens) or not tokens[end].joined:
                yield first, end


def _evidence(sentence: Sentence, opener: Token | None, start: int, end: int) -> Iterator[tuple[str, float]]:
    """What the words around a possible subject say for it."""
    tokens = sentence.tokens
    rest = tokens[end : end + 9]
    if not rest or (rest[0].capital and tokens[end - 1].capital) or (start and tokens[start - 1].own & {"AN"} and tokens[start].capital):
        return
    plural = tokens[end - 1].word.endswith("s") or tokens[start].word in _PERSONS or tokens[end - 1].capital
    verbs = [name for name, first, _ in sentence.tags if first == next((k for k in range(end, len(tokens)) if "CERTAINLY" not in tokens[k].tags), end) or first == end]
    counted = any(token.number or token.own & {"NOTHING", "SUM", "DIFFERENCE"} for token in rest)
    acts = _is_verb(rest[0], plural or bool(opener and "SUPPOSE" in opener.own))
    if "POSS" in rest[0].own:
        if any(token.own & {"PAYOFF", "HARM"} for token in rest[1:4]):
            yield "pay", 3
        elif opener and "IF" in opener.tags:
            yield "if", 2
    elif (acts or "CERTAINLY" in rest[0].tags) and _PAYING & set(verbs) and (counted or "WIN" in verbs or "FREE" in verbs):
        yield "pay", 3
    elif acts and ({"CAN", "CHOOSE", "UNSURE"} & set(verbs) or any(t.own & {"OR", "WHETHER", "OPTIONS"} for t in rest) and not sentence.has("IF")):
        yield "choose", 2.5 if {"CAN", "CHOOSE"} & set(verbs) else 1.5
    elif rest[0].number and tokens[start].capital:
        yield "pay", 1
    elif acts and not opener:
        yield "acts", 0.5
    if acts and opener and (opener.tags & {"IF", "SUPPOSE"} or (opener.own & {"AND", "BUT"} and sentence.has("IF"))):
        yield "if", 2 if "IF" in opener.tags else 1


def _candidates(sentences: Sequence[Sentence], kinds: list[str]) -> dict[Name, _Candidate]:
    found: dict[Name, _Candidate] = {}
    lowered = {token.word for sentence in sentences for token in sentence.tokens if not token.capital}

    def credit(tokens: Sequence[Token], start: int, end: int, role: str, score: float) -> None:
        run = tokens[start:end]
        name = tuple(_key(tokens, at) for at in range(start, end))
        last = run[-1]
        generic = "KIND" in last.own or last.entry.lemma in kinds
        if generic and not last.capital and (len(run) == 1 and "RIVAL" not in last.own and last.word in kinds or _is_plural(last) and last.entry.lemma in kinds):
            return
        if len(run) == 1 and (last.word.isdigit() or last.own & {"TITLE", "SUFFIX", "ASK"} and start == 0 or generic and start == 0):
            return
        candidate = found.setdefault(name, _Candidate(run))
        if start == 0 and run[0].word in lowered and len(run[0].word) > 1 and not run[-1].capital | (len(run) > 1 and run[-1].word.isdigit()) or start == 0 and len(run) == 1 and run[0].word in lowered and len(run[0].word) > 1:
            candidate.roles.add("lower")
        candidate.score += score * (0.6 if generic and len(run) == 1 else 1)
        candidate.roles.add(role)

    for number, sentence in enumerate(sentences):
        tokens = sentence.tokens
        weight = 0.4 if sentence.stop == "?" or sentence.starts("ASK") else 1
        symmetric = sentence.has("IF") and any(t.word in ("one", "either") for t in tokens)
        for at in range(len(tokens)):
            before = tokens[at - 1] if at else None
            if before is None or before.tags & _OPENERS or not before.word[0].isalnum() or (tokens[at].capital and not before.capital):
                for start, end in _runs(tokens, at):
                    for role, score in _evidence(sentence, before, start, end):
                        described = symmetric and start > at and not tokens[start].capital and tokens[at].word != "your"
                        credit(tokens, start, end, "described" if described else role, score * weight)
            if before and before.own & {"FROM", "TO", "FOR", "PAY", "BY", "GIVE"} and any(t.number for t in tokens[max(0, at - 5) : at + 3]):
                for start, end in list(_runs(tokens, at))[-1:]:
                    if tokens[start].capital or start > at or tokens[start].word in _PERSONS:
                        credit(tokens, start, end, "object", weight)
        for start, end in _introduced(sentence):
            credit(tokens, start, end, "pair", 2.1 if number < 4 else 1)
    return {name: c for name, c in found.items() if c.proper or c.roles - {"described", "object", "lower"}}


def _introduced(sentence: Sentence) -> Iterator[tuple[int, int]]:
    """The two names of "Ann and Bob", "a buyer and a seller", "Inkwell v. Folio"."""
    tokens = sentence.tokens
    for at, token in enumerate(tokens[1:-1], 1):
        if token.word not in ("and", "vs", "v", "versus", "&") or any("IF" in t.own for t in tokens[:at]):
            continue
        left_end = at - (tokens[at - 1].word == ",")
        if tokens[left_end - 1].word == ")":
            left_end = next((k for k in range(left_end - 1, 0, -1) if tokens[k].word == "("), left_end)
        lefts = [(s, e) for k in range(max(0, left_end - 5), left_end) for s, e in _runs(tokens, k) if e == left_end]
        rights = list(_runs(tokens, at + 1))
        before = tokens[: lefts[0][0]] if lefts else []
        if any(t.own & {"CHOOSE", "OPTIONS", "EITHER"} for t in before[-7:]) and not any("KIND" in t.own for t in before[-3:]):
            continue
        proper = [[(s, e) for s, e in runs if tokens[s].capital and all(t.capital or "POSS" in t.own or t.joined or t.word.isdigit() for t in tokens[s:e])] for runs in (lefts, rights)]
        if proper[0] and proper[1]:
            start, end = proper[0][0]
            yield (start + 1 if end - start > 1 and _is_plural(tokens[start]) and len(tokens[end - 1].word) == 1 else start), end
            yield proper[1][-1]
        elif lefts and rights:
            opening = lefts[0][0] <= 1 or tokens[lefts[0][0] - 1].word == "," and at < 9 or tokens[lefts[0][0] - 1].word in ("a", "an", "the") and tokens[lefts[0][0] - 2].word in ("between", ",", "consider")
            ends = [(s, e) for s, e in rights if e == len(tokens) or tokens[e].word in (",", "each", "both") or _is_verb(tokens[e], True)]
            if opening and ends:
                yield lefts[0]
                yield next(((s, e) for s, e in ends if e == len(tokens) or tokens[e].own & _NEVER or not tokens[e].entry.noun), ends[0])


def _links(sentences: Sequence[Sentence]) -> dict[Name, set[Name]]:
    """Names given as the same: "Konkan Cement Works (KCW)", "the chair, Player 1,"."""
    links: dict[Name, set[Name]] = defaultdict(set)
    for sentence in sentences:
        tokens = sentence.tokens
        for at, token in enumerate(tokens[1:-1], 1):
            if token.word not in ("(", ","):
                continue
            inside = [e for s, e in _runs(tokens, at + 1) if e < len(tokens) and tokens[e].word == (")" if token.word == "(" else ",")]
            lefts = [s for k in range(max(0, at - 5), at) for s, e in _runs(tokens, k) if e == at]
            if not inside or not lefts:
                continue
            start = next((s for s in lefts if tokens[s].capital), lefts[0])
            left, right = tokens[start:at], [t for t in tokens[at + 1 : inside[0]] if not t.own & {"THE", "AN"} or t.capital]
            apposed = token.word == "," and start <= 2 and (right[0].capital != left[-1].capital) and not _is_plural(left[-1]) and inside[0] + 1 < len(tokens) and _is_verb(tokens[inside[0] + 1])
            if right and (token.word == "(" or apposed):
                a, b = tuple(t.word for t in left), tuple(t.word for t in right)
                links[a].add(b)
                links[b].add(a)
    return links


def _within(short: Name, long: Name) -> bool:
    if len(short) == 1 == len(long) and len(short[0]) > 4 and long[0].endswith(short[0]):
        return True  # keeper, goalkeeper
    return set(short) <= set(long) and ("non" in short) == ("non" in long)


def _related(a: Name, b: Name, links: dict[Name, set[Name]]) -> bool:
    def forms(name: Name) -> set[Name]:
        return {name} | {other for key in links if _within(name, key) for other in {key} | links[key]}

    initials = any(len(long) > 1 and short == ("".join(word[0] for word in long),) for short, long in ((a, b), (b, a)))
    return initials or any(_within(x, y) or _within(y, x) for x in forms(a) for y in (b,)) or any(_within(a, y) or _within(y, a) for y in forms(b))


def _cast(group: list[Name], candidates: dict[Name, _Candidate], links: dict[Name, set[Name]], kinds: list[str], sentences: Sequence[Sentence]) -> Cast:
    claims: dict[Name, set[int]] = defaultdict(set)
    proper: dict[Name, bool] = {}
    labels = []
    for index, main in enumerate(group):
        best = candidates[main]
        forms = {main: best.tokens}
        for name, candidate in candidates.items():
            longer = any(_within(other, name) for other in group if other != main) or len(name) > len(main) and name[: len(main)] == main and not (candidate.tokens[-1].capital or "pair" in candidate.roles and candidate.score > 2.1)
            if not longer and (_related(name, main, links) or _misspelt(name, main)) and name not in group:
                forms[name] = candidate.tokens
        for tokens in _full_names(sentences, forms):
            forms.setdefault(tuple(token.word for token in tokens), tokens)
        for name, tokens in forms.items():
            is_proper = tokens[0].capital and "lower" not in (candidates[name].roles if name in candidates else ()) and name[0] not in _PERSONS
            parts = [name[:k] for k in range(1, len(name)) if is_proper and not tokens[k].joined and not (k == 1 and (tokens[0].own & {"TITLE", "KIND"} or name[0] in kinds or len(name[1]) <= 2))]
            parts += [name[k:] for k in range(1, len(name)) if not tokens[k].joined and (tokens[0].own & {"TITLE"} or len(name[k]) <= 2 and "SUFFIX" not in tokens[k].own or not is_proper and k == len(name) - 1 and "KIND" not in tokens[k].own)]
            for alias in {name, *parts, *links.get(name, ())}:
                claims[alias].add(index)
                proper[alias] = is_proper and alias[-1][0].isalpha() and alias not in links.get(name, ())
        labels.append(_label(forms, best))
    aliases: dict[Name, tuple[int | None, bool]] = {}
    for alias, owners in claims.items():
        exact = [k for k in owners if group[k] == alias]
        if len(owners) == 1 or exact:
            aliases[alias] = (exact or list(owners))[0], proper[alias]
        elif proper[alias] and alias[-1] not in kinds:
            aliases[alias] = None, True
    kinds = [*kinds, *(name[0] for name in group if len(name) == 2 and len(name[1]) <= 2)]
    if len(group) == 1:
        labels.append("Rival")
    return _in_order(Cast(tuple(labels), frozenset(kinds), aliases), sentences)


def _misspelt(a: Name, b: Name) -> bool:
    x, y = "".join(a), "".join(b)
    return x == y or (len(y) > 5 and a[-1][-2:] == b[-1][-2:] and len(a[-1]) > 2 and x[0] == y[0] and SequenceMatcher(None, x, y).ratio() > 0.82)


def _full_names(sentences: Sequence[Sentence], forms: dict[Name, Sequence[Token]]) -> Iterator[Sequence[Token]]:
    """Runs of capitals that a known name begins or ends, or that it abbreviates in brackets."""
    for sentence in sentences:
        tokens = sentence.tokens
        marks = "".join("C" if t.capital and (not t.own & _NEVER or len(t.word) == 1 and k > 0) and (k > 0 or not t.entry.known or t.own & {"TITLE", "KIND"}) else "-" for k, t in enumerate(tokens))
        for run in re.finditer("C{2,}", marks):
            words = tuple(token.word for token in tokens[run.start() : run.end()])
            after = [token.word for token in tokens[run.end() : run.end() + 2]]
            suffixed = "SUFFIX" in tokens[run.end() - 1].own or "TITLE" in tokens[run.start()].own
            if after[:1] == ["("] and tuple(after[1:]) in forms or (suffixed and any(words[: len(n)] == n or words[-len(n) :] == n for n in forms)):
                yield tokens[run.start() : run.end()]


def _label(forms: dict[Name, Sequence[Token]], best: _Candidate) -> str:
    first = min(forms.values(), key=lambda tokens: (tokens[0].at, -len(tokens)))
    text = text_of(first if len(first) >= len(best.tokens) and first[0].capital == best.tokens[0].capital else best.tokens)
    return text[0].upper() + text[1:]


def _in_order(cast: Cast, sentences: Sequence[Sentence]) -> Cast:
    """The same cast, in the order in which the story first names them."""
    named = [index for s in sentences if not s.starts("ASK") for _, _, index, sure in cast.mentions(s.tokens) if sure and index is not None]
    order = list(dict.fromkeys([*named, *range(len(cast.players))]))
    aliases = {name: (None if index is None else order.index(index), proper) for name, (index, proper) in cast.aliases.items()}
    return Cast(tuple(cast.players[index] for index in order), cast.kinds, aliases)


def cast_of(players: tuple[str, ...], sentences: Sequence[Sentence]) -> Cast:
    """The cast of a table's players, who go by their names or by any part that is theirs alone."""
    names = [tuple(re.findall(r"\w+", player.lower())) for player in players]
    parts = [{name, name[:1], name[-1:]} for name in names]
    aliases: dict[Name, tuple[int | None, bool]] = {
        alias: (index, len(alias) == 1 and len(alias[0]) == 1 and alias[0].isalpha()) for index in (0, 1) for alias in parts[index] - parts[1 - index]
    }
    return Cast(players, frozenset(_kinds(sentences)), aliases)
