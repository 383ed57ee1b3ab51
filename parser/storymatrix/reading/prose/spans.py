"""Find the words that name a player, an option, an amount or a test.

Each token is judged twice: by the words around it, and then by what the first pass made of its neighbours and of the
same word elsewhere in the story.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import exp

from storymatrix.reading.prose.story import Story, Token
from storymatrix.reading.prose.weights import TAGS, Bag, Judge, band, best

KINDS = ("none", "player", "option", "amount", "test")
# A later stage can drop a span but not add one, so a kind needs only this probability to beat "none".
_ENOUGH = {"none": 1.0, "player": 0.35, "option": 0.25, "amount": 0.15, "test": 0.15}


@dataclass(frozen=True, slots=True)
class Found:
    """`story.tokens[start:end]`, with the probability that they are of this kind."""

    kind: str
    start: int
    end: int
    sure: float


def find_spans(story: Story, judge: Judge) -> tuple[list[Found], list[float]]:
    """The spans, and for each token the probability that it is in none."""
    places = range(len(story.tokens))
    bags = list(_word_features(story))
    first = [_by_kind(costs) for costs in judge.classify("words", places, bags)]
    tags = judge.classify("spans", places, list(_span_features(story, first)))
    return list(_decoded(story, tags)), [exp(-costs[0]) for costs in tags]


def _by_kind(costs: list[float]) -> list[float]:
    """The probability of each kind, and last that of continuing a span."""
    chances = [exp(-cost) for cost in costs]
    return [chances[0], *(chances[at] + chances[at + 1] for at in range(1, len(TAGS), 2)), sum(chances[2::2])]


def _decoded(story: Story, tags: list[list[float]]) -> Iterator[Found]:
    last: Found | None = None
    for at, (token, costs) in enumerate(zip(story.tokens, tags, strict=True)):
        *chances, _ = _by_kind(costs)
        index = 1 + best([-chance for chance in chances[1:]])
        kind, sure = KINDS[index], chances[index]
        joins = bool(last and last.kind == kind and story.tokens[at - 1].sentence == token.sentence)
        if last and joins and costs[2 * index] < costs[2 * index - 1] and sure > _ENOUGH[kind]:
            last = Found(kind, last.start, at + 1, max(last.sure, sure))
            continue
        if last:
            yield last
        last = Found(kind, at, at + 1, sure) if sure > _ENOUGH[kind] else None
        if not last and token.amount and token.lower != "one":
            yield Found("amount", at, at + 1, chances[KINDS.index("amount")])
    if last:
        yield last


def _padded(values: list[str]) -> list[str]:
    return ["^"] * 4 + values + ["$"] * 4


def _word_features(story: Story) -> Iterator[Bag]:
    tokens = story.tokens
    lemmas = _padded([token.lemma for token in tokens])
    symbols = _padded([token.symbol for token in tokens])
    kinds = _padded([f"{token.kind}:{token.shape}" for token in tokens])
    cues = _padded([token.cue for token in tokens])
    habits, settings = _habits(story), _settings(story)
    landmark = verb = "^"
    for at, token in enumerate(tokens):
        k = at + 4
        l3, l2, l1, own, r1, r2, r3 = symbols[k - 3 : k + 4]
        if token.opens:
            landmark = verb = "^"
        yield [
            f"word={token.lower}",
            f"lemma={token.lemma}",
            f"kind={kinds[k]}",
            f"ending={token.lower[-3:]}",
            f"quoted={_is_quoted(story, token)}|{token.opens}",
            *(f"cue={cue}" for cue in token.cues),
            f"word-1={lemmas[k - 1]}",
            f"word+1={lemmas[k + 1]}",
            f"word-2={lemmas[k - 2]}",
            f"word+2={lemmas[k + 2]}",
            f"pair-1={lemmas[k - 1]} {token.lemma}",
            f"pair+1={token.lemma} {lemmas[k + 1]}",
            f"kind-1={kinds[k - 1]}",
            f"kind+1={kinds[k + 1]}",
            f"kind-2={kinds[k - 2]}",
            f"kind+2={kinds[k + 2]}",
            f"cue-1={cues[k - 1]}",
            f"cue+1={cues[k + 1]}",
            f"cue-2={cues[k - 2]}",
            f"cue+2={cues[k + 2]}",
            f"before={l2} {l1}",
            f"before={l3} {l2} {l1}",
            f"after={r1} {r2}",
            f"after={r1} {r2} {r3}",
            f"within={l1} {own} {r1}",
            f"clause={landmark}",
            f"verb={verb}",
            f"repeats={band(habits[token.stem][0], 2, 3, 5)}|{own == 'w'}",
            *habits[token.stem][1],
            f"repeats-1={band(habits[tokens[at - 1].stem][0], 2, 3, 5)}|{l1 == 'w'}",
            *settings[token.sentence],
        ]
        landmark = own if own in _LANDMARKS else landmark
        verb = own if own.isupper() and own != "NUM" else verb


_LANDMARKS = frozenset(
    ("if", "when", ",", ";", ":", "and", "or", "BUT", "against", "(", ")", "with", "for", "that", "who")
)


def _is_quoted(story: Story, token: Token) -> bool:
    start = story.text.words[token.start].span[0]
    return start > 0 and story.text.pasted[start - 1] in "\"'“‘"


def _habits(story: Story) -> dict[str, tuple[int, list[str]]]:
    """How often each word occurs in the story, and in what company."""
    tokens = story.tokens
    counts = Counter(token.stem for token in tokens)
    company: dict[str, set[str]] = defaultdict(set)
    for at, token in enumerate(tokens):
        if token.symbol in ("w", "NUM") or token.kind:
            before, after = tokens[max(0, at - 3) : at], tokens[at + 1 : at + 4]
            company[token.stem] |= {
                f"elsewhere-{len(before) - k}={each.lower}" for k, each in enumerate(before) if each.lower in _COMPANY
            }
            company[token.stem] |= {f"elsewhere+{k + 1}=or" for k, each in enumerate(after) if each.lower == "or"}
            company[token.stem] |= {f"elsewhere+1={each.symbol}" for each in after[:1] if each.symbol in _SUBJECT_OF}
            company[token.stem].add(f"elsewhere={token.shape}")
    return {root: (count, sorted(company[root])) for root, count in counts.items()}


_COMPANY = frozenset(("or", "if", "both", "neither", "whether", "either"))
_SUBJECT_OF = frozenset(("'s", "GET", "GAIN", "LOSE", "PAY", "CHOOSE", "OFFER"))


def _settings(story: Story) -> list[list[str]]:
    """For each sentence: what kind it is, and where it stands among those with numbers."""
    rows = [story.tokens[each.start : each.stop] for each in story.sentences]
    counts = [sum(token.lower == "NUM" for token in row[1:]) for row in rows]
    found, passed, left, asked = [], 0, sum(counts), False
    for row, count in zip(rows, counts, strict=True):
        left -= count
        opening = next((token.lemma for token in row if len(token.lower) > 1 and token.lower.isalpha()), "")
        asked = asked or (passed > 1 and row[-1].lower == "?")
        found.append(
            [
                f"opening={opening}",
                f"closing={row[-1].lower if row[-1].shape == 'mark' else ''}|{row[0].lower == '(' or row[0].shape == 'x'}",
                f"numbers={band(count, 1, 2, 4)}|{band(passed, 1, 4)}|{band(left, 1, 3)}|{asked}",
                f"has-or={any(token.lower == 'or' for token in row)}|{any('IF' in token.cues for token in row)}",
            ]
        )
        passed += count
    return found


def _span_features(story: Story, first: list[list[float]]) -> Iterator[Bag]:
    tokens = story.tokens
    likeliest = [best([-chance for chance in chances[:-1]]) for chances in first]
    tags = _padded([KINDS[k].upper() if k else token.symbol for k, token in zip(likeliest, tokens, strict=True)])
    firm = _padded([f"{KINDS[k]}{band(chances[k], 0.7, 0.95)}" for k, chances in zip(likeliest, first, strict=True)])
    totals: dict[str, list[float]] = defaultdict(lambda: [0.0] * len(KINDS))
    for token, chances in zip(tokens, first, strict=True):
        totals[token.stem] = [total + chance for total, chance in zip(totals[token.stem], chances, strict=False)]
    counts = [Counter(likeliest[each.start : each.stop]) for each in story.sentences]
    last_paid = max(
        (token.sentence for token, k in zip(tokens, likeliest, strict=True) if KINDS[k] == "amount"), default=0
    )
    since = "^"
    for at, (token, chances) in enumerate(zip(tokens, first, strict=True)):
        k, count = at + 4, counts[token.sentence]
        others = [total - chance for total, chance in zip(totals[token.stem], chances, strict=False)]
        since = "^" if token.opens or token.symbol in _LANDMARKS else since
        yield [
            *(f"{kind}={band(chance, *_CHANCES)}" for kind, chance in zip((*KINDS, "continues"), chances, strict=True)),
            *(f"elsewhere-{kind}={band(other, 0.3, 0.8, 1.7)}" for kind, other in zip(KINDS, others, strict=True)),
            f"symbol={token.symbol}",
            f"kind={token.kind}:{token.shape}",
            f"tag-1={firm[k - 1]}",
            f"tag+1={firm[k + 1]}",
            f"tag-2={firm[k - 2]}",
            f"tag+2={firm[k + 2]}",
            f"before={tags[k - 1]}",
            f"after={tags[k + 1]}",
            f"before={tags[k - 2]} {tags[k - 1]}",
            f"after={tags[k + 1]} {tags[k + 2]}",
            f"before={tags[k - 3]} {tags[k - 2]} {tags[k - 1]}",
            f"after={tags[k + 1]} {tags[k + 2]} {tags[k + 3]}",
            f"within={tags[k - 1]} _ {tags[k + 1]}",
            f"in-clause={since}",
            f"sentence={min(count[2], 3)}|{min(count[3], 2)}|{min(count[4], 1)}",
            f"past-payoffs={token.sentence > last_paid}",
        ]
        since = KINDS[likeliest[at]] if likeliest[at] else since


_CHANCES = (0.001, 0.01, 0.04, 0.12, 0.3, 0.5, 0.7, 0.88, 0.97, 0.995)
