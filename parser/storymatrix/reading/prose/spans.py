"""Find the words that name a player, an option, an amount or a test.

A small network reads each token's features, and then, in a few rounds, what it has made of the token's neighbours, of
its sentence, and of the same word elsewhere in the story.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import exp

from storymatrix.reading.prose.story import Story, Token
from storymatrix.reading.prose.weights import TAGS, Bag, Judge, band, best

KINDS = ("none", "player", "option", "amount", "test")
# A later stage can drop a span but not add one, so a kind needs only this probability to start one.
_ENOUGH = {"player": 0.3, "option": 0.11, "amount": 0.12, "test": 0.12}
_ENOUGH_TO_EXTEND = 0.45
_SMALL = frozenset(("a", "an", "the", "by", "on", "in", "at", "to"))
_RANGES = (("from", "to"), ("from", "through"), ("between", "and"))


@dataclass(frozen=True, slots=True)
class Found:
    """`story.tokens[start:end]`, with the probability that they are of this kind."""

    kind: str
    start: int
    end: int
    sure: float


def find_spans(story: Story, judge: Judge) -> list[Found]:
    stems: dict[str, int] = {}
    groups = [
        [stems.setdefault(token.stem, len(stems)) for token in story.tokens],
        [token.sentence for token in story.tokens],
    ]
    return list(decoded(story, judge.tag(list(_features(story)), groups)))


def decoded(story: Story, tags: list[list[float]]) -> Iterator[Found]:
    """Runs of tokens of one kind, without the doubtful words at their ends. Every other number may be an amount."""
    chances = [[exp(-costs[at]) + exp(-costs[at + 1]) for at in range(1, len(TAGS), 2)] for costs in tags]
    _spread_names(story, chances)
    _mend_certain(story, chances)
    ranges = _complete_lists(story, chances)
    runs: list[tuple[int, list[int]]] = []
    for at, (token, costs) in enumerate(zip(story.tokens, tags, strict=True)):
        kind = best([-chance for chance in chances[at]])
        if chances[at][kind] <= _ENOUGH[KINDS[kind + 1]]:
            continue
        follows = (
            bool(runs)
            and runs[-1][0] == kind
            and runs[-1][1][-1] == at - 1
            and story.tokens[at - 1].sentence == token.sentence
        )
        if follows and (
            at in ranges
            or costs[2 * kind + 2] < costs[2 * kind + 1] + 0.5
            or min(chances[at - 1][kind], chances[at][kind]) < 0.7
        ):
            runs[-1][1].append(at)
        else:
            runs.append((kind, [at]))
    taken: set[int] = set()
    for kind, places in runs:
        sure = max(chances[at][kind] for at in places)
        firm = [at for at in places if chances[at][kind] >= sure * _ENOUGH_TO_EXTEND]
        taken.update(range(firm[0], firm[-1] + 1))
        yield Found(KINDS[kind + 1], firm[0], firm[-1] + 1, sure)
    for at, token in enumerate(story.tokens):
        if token.amount and token.lower != "one" and at not in taken:
            yield Found("amount", at, at + 1, chances[at][KINDS.index("amount") - 1])


def _mend_certain(story: Story, chances: list[list[float]]) -> None:
    """A sum of money is no player, nor an option on its own. A bare "wins", where no payoff is a number, is one."""
    tokens = story.tokens
    numbered = any(token.lower == "NUM" and chance[2] > 0.5 for token, chance in zip(tokens, chances, strict=True))
    for at, token in enumerate(tokens):
        if token.amount and token.amount.unit:
            chances[at][0] = 0.0
            chances[at][1] *= (
                sum(bool(each.amount and each.amount.unit) for each in tokens[max(0, at - 40) : at + 40]) > 1
            )
        bare = token.lemma in ("win", "lose") and [each.lower for each in tokens[at + 1 : at + 2]] in ([";"], ["."])
        conditional = any("IF" in each.cues for each in tokens[max(0, at - 9) : at])
        if bare and conditional and chances[at - 1][0] > 0.5 and not numbered:
            chances[at] = [0.0, 0.0, max(0.95, chances[at][2]), 0.0]


def _spread_names(story: Story, chances: list[list[float]]) -> None:
    """A word that is mostly a player's name is one wherever it could be."""
    places: dict[str, list[int]] = defaultdict(list)
    for at, token in enumerate(story.tokens):
        if len(token.text) > 2 and not token.amount:
            places[token.text].append(at)
    for row in places.values():
        mean = sum(chances[at][0] for at in row) / len(row)
        for at in row if mean > 0.55 else ():
            if 0.02 < chances[at][0] < mean:
                chances[at] = [mean, *(min(chance, 1 - mean) for chance in chances[at][1:])]


def _complete_lists(story: Story, chances: list[list[float]]) -> set[int]:
    """An option that is lost from its list would go unnoticed under a rule such as "if they match".

    So a faint option is firmed up beside two firm ones, and so is a range. Gives the tokens that continue a range.
    """
    tokens, ranges = story.tokens, set()
    places = [at for at, token in enumerate(tokens) if token.lower not in _SMALL or chances[at][1] > 0.5]
    row = "".join(
        "M"
        if chances[at][1] > 0.4
        else tokens[at].lower
        if tokens[at].lower == ","
        else "|"
        if tokens[at].lower in ("or", "and")
        else "w"
        if chances[at][1] > 0.003
        else "."
        for at in places
    )
    for match in re.finditer(r"w(?=,M+,?[,|]M)|(?<=M,)w(?=,?\|M)|(?<=M,M\|)w", row):
        chances[places[match.start()]] = [0.0, 0.45, 0.0, 0.0]
    for at in range(1, len(tokens) - 4):  # "the X, the M or ...": items of a list open alike
        opening, word, comma, again = tokens[at - 1 : at + 3]
        alike = opening.lower == again.lower in _SMALL and comma.lower == "," and word.symbol == "w"
        listed = any(token.lower in ("or", ",") for token in tokens[at + 4 : at + 6])
        if (
            alike
            and listed
            and chances[at + 3][1] > 0.5
            and max(chances[at]) < 0.4
            and all(each[1] < 0.4 for each in chances[:at])
        ):
            chances[at] = [0.0, 0.6, 0.0, 0.0]
    for at in range(1, len(tokens) - 2):
        opening, first, link, last = tokens[at - 1 : at + 3]
        if (
            first.amount
            and last.amount
            and (opening.lower, link.lower) in _RANGES
            and max(each[1] for each in chances[at : at + 3]) > 0.03
        ):
            chances[at : at + 3] = [[0.0, max(0.6, each[1]), 0.0, 0.0] for each in chances[at : at + 3]]
            ranges |= {at + 1, at + 2}
    return ranges


def _features(story: Story) -> Iterator[Bag]:
    tokens, settings = story.tokens, _settings(story)
    stems = ["^", *(token.stem for token in tokens), "$"]
    symbols = ["^", *(token.symbol for token in tokens), "$"]
    counts, pairs = Counter(stems), Counter(zip(stems, stems[1:], strict=False))
    lefts, rights = Counter(right for _, right in pairs), Counter(left for left, _ in pairs)
    shapes: dict[str, set[str]] = defaultdict(set)
    for token in tokens:
        shapes[token.stem].add(token.shape)
    seen: set[str] = set()
    for at, token in enumerate(tokens):
        before, own, after = stems[at : at + 3]
        count = band(counts[own], 2, 3, 4, 6, 9)
        yield [
            f"word={token.lower}",
            f"lemma={token.lemma}",
            f"kind={token.kind}",
            f"shape={token.shape}|capital-elsewhere={'Xx' in shapes[own]}|{'xx' in shapes[own]}",
            f"ending={token.lower[-2:]}|inflected={token.lower != token.lemma}",
            f"quoted={_is_quoted(story, token)}|{token.opens}",
            f"symbols={symbols[at]} {token.symbol}",
            f"symbols+={token.symbol} {symbols[at + 2]}",
            f"repeats={count}|{token.symbol == 'w'}|first={own not in seen}",
            f"company={min(lefts[own], 3)}|{min(rights[own], 3)}|{min(count, 3)}|{token.symbol == 'w'}",
            f"with-last={min(pairs[before, own], 3)}|{pairs[before, own] == counts[before]}"
            f"|{pairs[before, own] == counts[own]}",
            f"with-next={min(pairs[own, after], 3)}|{pairs[own, after] == counts[after]}"
            f"|{pairs[own, after] == counts[own]}",
            *settings[token.sentence],
            *(f"cue={cue}" for cue in token.cues),
        ]
        seen.add(own)


def _is_quoted(story: Story, token: Token) -> bool:
    start = story.text.words[token.start].span[0]
    return start > 0 and story.text.pasted[start - 1] in "\"'“‘"


def _settings(story: Story) -> list[list[str]]:
    """For each sentence: what kind it is, and where it stands among those with numbers."""
    rows = [story.tokens[each.start : each.stop] for each in story.sentences]
    counts = [sum(token.lower == "NUM" for token in row[1:]) for row in rows]
    found, passed, left, asked = [], 0, sum(counts), False
    for row, count in zip(rows, counts, strict=True):
        left -= count
        opening = next((token.lemma for token in row if len(token.lower) > 1 and token.lower.isalpha()), "")
        asked = asked or (
            passed > 1
            and (row[-1].lower == "?" or row[0].lower in ("(", "a"))
            and row[1:2] != []
            and (row[-1].lower == "?" or len(row[1].lower) == 1)
        )
        found.append(
            [f"opening={opening}", f"numbers={band(count, 1, 2, 4)}|{band(passed, 1, 4)}|{band(left, 1, 3)}|{asked}"]
        )
        passed += count
    return found
