"""Choose the players from the candidate names, and gather the aliases of each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import combinations, pairwise

from storymatrix.reading.names import PERSONS, Candidate, Name, candidates, is_article, is_plural, is_verb, key, kinds
from storymatrix.reading.offers import find_offers
from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tokens import Token, text_of

NATURE = "Nature"
_RIVALS = {"rival", "competitor", "opponent", "competing", "opposing", "adversary"}


@dataclass(frozen=True)
class Alias:
    player: int | None  # None if it fits several
    form: str  # proper: needs its capital. noun, role: needs an article. free: neither


@dataclass(frozen=True)
class Cast:
    players: tuple[str, ...]
    kinds: frozenset[str]
    aliases: dict[Name, Alias] = field(default_factory=dict)

    def is_kind(self, token: Token) -> bool:
        return "KIND" in token.own or token.entry.lemma in self.kinds

    def mentions(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int, int | None, bool]]:
        """(start, end, player, sure) for each longest name. An unsure one may be a number."""
        words = [key(tokens, at) for at in range(len(tokens))]
        start = 0
        while start < len(tokens):
            ends = (
                end for end in range(min(len(tokens), start + 7), start, -1) if tuple(words[start:end]) in self.aliases
            )
            end = next(ends, start)
            alias = self.aliases.get(tuple(words[start:end]))
            if alias and _fits(alias, tokens, start, end):
                yield start, end, alias.player, end > start + 1 or not tokens[start].number or _acts(tokens, start)
            start = max(end, start + 1)


def _acts(tokens: Sequence[Token], at: int) -> bool:
    """Whether a bare number is a clause's subject: "and 2 collects $6"."""
    opens = at == 0 or bool(tokens[at - 1].own & {"IF", "AND", "BUT", "THEN"}) or tokens[at - 1].word == ","
    return opens and at + 2 < len(tokens) and is_verb(tokens[at + 1]) and tokens[at + 1].entry.verb


def _fits(alias: Alias, tokens: Sequence[Token], start: int, end: int) -> bool:
    first = tokens[start]
    if end > start + 1:
        return True
    if first.joined or (end < len(tokens) and tokens[end].joined) or (first.word == "a" and is_article(tokens, start)):
        return False
    if alias.form == "proper":
        return (
            first.text[0].isupper()
            or not (first.entry.known or len(first.word) == 1)
            or (end < len(tokens) and is_verb(tokens[end]) and len(first.word) > 1)
        )
    qualified = alias.form == "noun" and start > 1 and tokens[start - 2].word in ("a", "an")
    return (
        alias.form == "free"
        or qualified
        or not start
        or bool(
            tokens[start - 1].own
            or not tokens[start - 1].word.isalpha()
            or tokens[start - 1].word in PERSONS
            or is_verb(tokens[start - 1])
        )
    )


def casts(sentences: Sequence[Sentence]) -> Iterator[Cast]:
    """The likeliest cast first; last, two players whom the story leaves unnamed."""
    nouns = kinds(sentences)
    found = {
        name: c
        for name, c in candidates(sentences, nouns).items()
        if c.proper
        or c.roles - {"described", "object"}
        or "object" in c.roles
        and ("KIND" in c.tokens[-1].own or c.score >= 2 and "described" not in c.roles)
    }
    options = _options(sentences)
    found = {name: c for name, c in found.items() if not _is_option(name, found, options)}
    teams = _teams(found, _links(sentences, found))
    teams = [
        team
        for team in teams
        if (team.score >= 2 or "KIND" in team.names[team.main].tokens[-1].own and len(team.main) > 1)
        and (
            team.proper
            or team.roles - {"acts", "described"}
            and not (
                is_plural(team.names[team.main].tokens[-1])
                and "choose" not in team.roles
                and "pair" not in team.roles
                and "object" not in team.roles
                and team.score < 9
            )
        )
    ]
    if any(s.has("IF") and s.has("OTHER") and any(t.word == "one" for t in s.tokens) for s in sentences):
        teams = [team for team in teams if team.proper or team.roles & {"if", "choose", "pair"}]
    rivals = [
        team
        for team in teams
        if not team.proper
        and (team.main[0] in _RIVALS or "RIVAL" in team.names[team.main].tokens[0].own and len(team.main) == 1)
    ]
    teams = [team for team in teams if team not in rivals]
    widest = max(
        (
            len(found)
            for s in sentences
            for found in re.findall(r"\((?:-?\d+,)+-?\d+\)", "".join(t.word for t in s.tokens))
            for found in [found.split(",")]
        ),
        default=0,
    )
    three = any(
        a.word == "three" and any(is_plural(t) and t.entry.lemma in nouns[:1] for t in s.tokens[at + 1 : at + 4])
        for s in sentences[:2]
        for at, a in enumerate(s.tokens)
    )
    widest = max(widest, 3 * (three and sum(team.proper and "pair" in team.roles for team in teams) == 3))
    choosers = [
        team
        for team in teams[:4]
        if team.score > 4.5
        and (
            team.roles >= {"if", "choose"}
            or team.roles >= {"pay", "choose"}
            or team.roles >= {"if", "pair"}
            and team.proper
            or team.roles >= {"object", "choose"}
            or team.roles >= {"object", "if"}
        )
        or widest > 2
        and team.roles & {"choose", "if", "pair"}
    ]
    groups = [choosers] * (len(choosers) > 2) + [list(pair) for pair in combinations(teams[:3], 2)]
    couples = [
        [a, b]
        for a in teams[:4]
        for b in teams[:4]
        if a is not b and a.proper == b.proper and any(c.partners & b.names.keys() for c in a.names.values())
    ]
    couples = [
        couple
        for couple in couples
        if not any(
            (team.proper or team.main[-1].isdigit())
            and team not in couple
            and team.roles & {"if", "pay"}
            and team.score > min(t.score for t in couple) + 3
            for team in teams
        )
    ]
    groups[len(choosers) > 2 : len(choosers) > 2] = couples[:1]
    groups = [group for at, group in enumerate(groups) if set(group) not in map(set, groups[:at])]
    if teams and teams[0].roles & {"if", "choose"} and teams[0].roles & {"pay", "if"}:
        lone = [teams[0], *rivals[:1]]
        groups.insert(
            0 if rivals and not couples and (len(teams) < 2 or rivals[0].score > teams[1].score) else len(groups), lone
        )
    if teams and any(a.word == "against" and b.word == "nature" for s in sentences for a, b in pairwise(s.tokens)):
        lone_cast = _cast(teams[:1], nouns)
        yield Cast((lone_cast.players[0], NATURE), lone_cast.kinds, lone_cast.aliases)
    certain = [
        team for team in teams[:2] if (team.proper or team.main[-1].isdigit()) and team.score > 6 and "if" in team.roles
    ]
    for group in (group for group in groups if all(team in group for team in certain)):
        cast = _in_order(_cast(group, nouns), sentences)
        if (
            len(group) == 1
            and any(sentence.has("TREE") for sentence in sentences)
            and not any(s.has("RIVAL", "OTHER", "BOTH", "EACH") for s in sentences)
        ):
            cast = Cast(cast.players[:1], cast.kinds, cast.aliases)
        yield cast
    noun = next(iter(nouns), "player").capitalize()
    if not certain:
        yield Cast((f"{noun} 1", f"{noun} 2"), frozenset(nouns))


def _options(sentences: Sequence[Sentence]) -> set[Name]:
    """The words of strategies that are plainly on offer."""
    options: set[Name] = set()
    for offer in find_offers([(sentence, {}) for sentence in sentences]):
        listed = any(t.own & {"CHOOSE", "OPTIONS", "CAN", "EITHER", "MOVES"} for t in offer.lead[-5:]) and not any(
            t.word in ("players", "game", "contest") for t in offer.lead[-3:]
        )
        if (
            not offer.cued
            and any(t.word == "or" for t in offer.words)
            and all(len(item.words) > 1 and item.words[-2].word in ("a", "an") for item in offer.items[:1])
        ):
            options |= {(offer.items[0].words[-1].word,), tuple(t.word for t in offer.items[-1].words[1:])}
        if offer.cued and not offer.or_not and listed:
            runs = [words for item in offer.items for words in (item.words, *item.aliases)]
            runs += [words[at:] for words in runs for at, token in enumerate(words) if token.word in ("a", "an") and at]
            options |= {
                tuple(t.word for t in words if t.word not in ("the", "an") and (t.word != "a" or t is words[-1]))
                for words in runs
            }
    return options


def _is_option(name: Name, found: dict[Name, Candidate], options: set[Name]) -> bool:
    candidate = found[name]
    named = any(
        option[: len(name)] == name
        or option[-len(name) :] == name
        and len(option) == len(name) + 1
        and option[-1][0].isalpha()
        and candidate.score < 6
        and "pair" not in candidate.roles
        for option in options
    )
    qualified = (
        len(name) > 1
        and not candidate.proper
        and any(name[:1] == option[-1:] or name[:1] == option[:1] for option in options)
        and name[1:] in found
    )
    return (
        named
        and not (
            candidate.roles >= {"choose", "pay"}
            or candidate.proper
            and candidate.roles >= {"pair", "pay"}
            or candidate.score > 7
            and "pay" in candidate.roles
        )
        or qualified
    )


@dataclass(eq=False)
class _Team:
    """The names of one player."""

    main: Name
    names: dict[Name, Candidate]

    @property
    def score(self) -> float:
        return sum(candidate.score for candidate in self.names.values())

    @property
    def roles(self) -> set[str]:
        return {role for candidate in self.names.values() for role in candidate.roles}

    @property
    def proper(self) -> bool:
        return self.names[self.main].proper


def _teams(found: dict[Name, Candidate], links: dict[Name, dict[Name, Candidate]]) -> list[_Team]:
    teams: list[_Team] = []
    for name in sorted(found, key=lambda name: (-found[name].score, -len(name))):
        forms = {name: found[name], **links.get(name, {})}
        akin = [team for team in teams if any(_akin(a, forms[a], b, team.names[b]) for a in forms for b in team.names)]
        distinct = (
            akin
            and found[name].proper
            and any(_rival_names(name, other) for other in akin[0].names if other not in links.get(name, ()))
        )
        if not akin or distinct and found[name].score > 2:
            teams.append(_Team(name, forms))
        elif len(akin) == 1 and (
            found[name].proper or name[: len(akin[0].main)] != akin[0].main or "pair" in found[name].roles
        ):
            akin[0].names = forms | akin[0].names
    return sorted(
        teams,
        key=lambda team: (
            -team.score
            * (1 if team.roles & {"pay", "pair", "object"} else 0.5)
            * (1 if team.roles - {"pay", "acts"} else 0.6)
            * (1.5 if team.proper else 1)
        ),
    )


def _rival_names(a: Name, b: Name) -> bool:
    """ "Carter Homes" and "Carter Lettings", which a bare "Carter" must not join."""
    return len(a) == len(b) > 1 and a[0] == b[0] and a[-1] != b[-1]


def _akin(a: Name, first: Candidate, b: Name, second: Candidate) -> bool:
    short, long = sorted((a, b), key=lambda name: (len(name), len(name[0])))
    if ("non" in a) != ("non" in b):
        return False
    if len(long) == 1:
        return (
            short == long
            or (len(short[0]) > 4 and long[0].endswith(short[0]) and not first.proper)
            or _misspelt(short[0], long[0], first, second)
        )
    if set(short) <= set(long) or short == ("".join(word[0] for word in long),) or "".join(short) == "".join(long):
        return True
    numbered = len(a[-1]) <= 3 and not first.tokens[-1].entry.known or a[-1] in ("a", "i", "one", "two")
    return not (first.proper or second.proper or numbered) and len(short) > 1 and a[0] == b[0]


def _misspelt(a: str, b: str, first: Candidate, second: Candidate) -> bool:
    rare = min(first.score, second.score) <= 5 < max(first.score, second.score) and not all(
        "pair" in c.roles for c in (first, second)
    )
    return rare and len(a) > 4 and a[0] == b[0] and not b[-1].isdigit() and SequenceMatcher(None, a, b).ratio() > 0.8


def _links(sentences: Sequence[Sentence], found: dict[Name, Candidate]) -> dict[Name, dict[Name, Candidate]]:
    """Names given as the same: "Konkan Cement Works (KCW)", "a committee chair, Player 1,"."""
    links: dict[Name, dict[Name, Candidate]] = defaultdict(dict)
    for tokens in (sentence.tokens for sentence in sentences):
        for at, token in enumerate(tokens[1:-2], 1):
            close = next(
                (
                    k
                    for k in range(at + 2, min(at + 6, len(tokens)))
                    if tokens[k].word == {"(": ")", ",": ","}.get(token.word)
                ),
                None,
            )
            if close is None:
                continue
            inner = tokens[at + 1 + (tokens[at + 1].word in ("the", "a", "an") and close > at + 2) : close]
            start = at - 1
            while (
                start
                and (tokens[start - 1].capital == tokens[at - 1].capital)
                and tokens[start - 1].word.isalpha()
                and not tokens[start - 1].own - {"KIND", "TITLE", "SUFFIX", "UP", "GET", "PAYOFF", "ALTER"}
                and at - start < 4
            ):
                start -= 1
            outer = tokens[
                start - (len(tokens[start].word) == 1 and start > 0 and "KIND" in tokens[start - 1].own) : at
            ]
            names = [tuple(t.word for t in run) for run in (outer, inner)]
            apposed = (
                start <= 1
                and close + 1 < len(tokens)
                and is_verb(tokens[close + 1])
                and not is_plural(tokens[at - 1])
                and inner[0].capital != outer[-1].capital
            )
            nominal = all(
                t.word.isalnum() and (t.capital or t.number or not t.own - {"KIND", "ROWS", "COLUMNS"}) for t in inner
            ) and not (inner[0].number and len(inner) == 1)
            known = any(set(name) & set(other) for name in names for other in found)
            if (
                (token.word == "(" or apposed)
                and nominal
                and known
                and outer[-1].word.isalnum()
                and (inner[0].capital or names[1] in found or apposed)
            ):
                pair = [Candidate(run, run[0].capital and run[-1].capital) for run in (outer, inner)]
                for name in found:
                    if (
                        name == names[1]
                        or set(name) <= set(names[0])
                        and not any(
                            set(name) <= set(n)
                            for n in found
                            if n != name and not set(n) <= set(names[0]) and found[n].proper
                        )
                    ):
                        links[name] |= {n: c for n, c in zip(names, pair, strict=True) if n != name}
    return links


def _shortenings(name: Name, candidate: Candidate, nouns: Sequence[str]) -> Iterator[tuple[Name, str]]:
    """The name, and the parts of it that may stand for it."""
    tokens = candidate.tokens
    numbered = len(name) == 2 and (len(name[1]) == 1 or name[1] in ("ii", "iii") or name[1].isdigit())
    yield name, "proper" if candidate.proper else "free" if name[0] in PERSONS or numbered else "noun"
    if numbered:
        yield from [(name[1:], "proper" if tokens[1].capital else "free")] * (not name[1].isdigit() or int(name[1]) < 4)
        return
    for cut in (k for k in range(1, len(name)) if not tokens[k].joined):
        if candidate.proper and not (cut == 1 and (tokens[0].own & {"TITLE", "KIND"} or name[0] in nouns)):
            yield name[:cut], "proper"
        if (
            (
                not candidate.proper
                or "TITLE" in tokens[0].own
                or cut == 1 == len(name) - 1
                and not tokens[1].entry.known
            )
            and name[cut:][0] not in nouns
            and not tokens[cut].own & {"KIND", "SUFFIX"}
        ):
            yield name[cut:], "proper" if candidate.proper else "role"


def _cast(group: Sequence[_Team], nouns: Sequence[str]) -> Cast:
    claims: dict[Name, dict[int, str]] = defaultdict(dict)
    for index, team in enumerate(group):
        for name, candidate in team.names.items():
            for alias, form in _shortenings(name, candidate, nouns):
                claims[alias].setdefault(index, form)
    aliases = {}
    for alias, owners in claims.items():
        sole = [index for index in owners if len(owners) == 1 or group[index].main == alias]
        if sole or "proper" in owners.values():
            aliases[alias] = Alias(sole[0], owners[sole[0]]) if sole else Alias(None, "proper")
    shared = [name[0] for team in group for name in team.names if len(name) == 2 and len(name[1]) == 1]
    labels = [_label(team) for team in group] + ["Rival"] * (len(group) == 1)
    return Cast(tuple(labels), frozenset([*nouns, *shared]), aliases)


def _label(team: _Team) -> str:
    """The fullest form in which the name is first given."""
    main = team.names[team.main]
    fuller = [
        c
        for name, c in team.names.items()
        if len(name) >= len(team.main)
        and (c.proper or name[-1] == team.main[-1] or "pair" in c.roles or len(name[-1]) == 1)
        and (c.proper == main.proper or len(name[-1]) == 1)
    ] or [main]
    tokens = min(fuller, key=lambda candidate: (candidate.tokens[0].at, -len(candidate.tokens))).tokens
    text = text_of(tokens[1:] if len(tokens) == 2 and is_plural(tokens[0]) and len(tokens[1].word) == 1 else tokens)
    return text[0].upper() + text[1:]


def _in_order(cast: Cast, sentences: Sequence[Sentence]) -> Cast:
    """The same cast, in the order in which the story first names them."""
    named = [
        index
        for s in sentences
        if not s.starts("ASK") and (len(s.tokens) > 7 or s.stop == ".")
        for _, _, index, sure in cast.mentions(s.tokens)
        if sure and index is not None
    ]
    order = list(dict.fromkeys([*named, *range(len(cast.players))]))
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
    }
    return Cast(players, frozenset(kinds(sentences)), aliases)
