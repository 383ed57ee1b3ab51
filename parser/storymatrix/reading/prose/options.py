"""Which option each mention stands for, and who chooses it.

Mentions are taken in order. Each is one of the options met so far, a new one, or none. Its rival labels are kept, with
their costs, for the search.
"""

from collections import Counter
from dataclasses import dataclass, field

from storymatrix.reading.prose.board import CHANCE, EACH, ME, Move
from storymatrix.reading.prose.cast import NEW, NOBODY
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.subjects import Subjects, sort_of
from storymatrix.reading.prose.weights import Bag, Judge, band, best
from storymatrix.reading.prose.worths import numbers_in_range, worth
from storymatrix.reading.text import Amount

Answer = int | str  # an option, NEW or NOBODY
Fork = tuple[Piece, Answer]
_DEAREST = 9.0  # label that is kept
_RECENT = 8  # mentions of an option that a new one is compared with
_MOST_OPTIONS = 130


@dataclass(eq=False)
class Option:
    mentions: list[Piece]
    worth: Amount | None
    in_range: bool = False


@dataclass(eq=False)
class Governor:
    """A mention of an option, or a test: something that an amount may depend on."""

    piece: Piece
    labels: list[tuple[float, Move | str]]  # the cheapest first; a test's label is a script expression
    idle: float  # the cost of its being neither
    founds: bool = False
    exact: bool = True  # its words are those of an earlier mention, if there is one

    @property
    def label(self) -> Move | str:
        return self.labels[0][1]


@dataclass
class Choices:
    options: list[Option] = field(default_factory=list)
    mentions: list[Governor] = field(default_factory=list)
    forks: list[tuple[float, Fork]] = field(default_factory=list)  # other answers that would change the options
    cost: float = 0.0  # of the fork that was taken
    taken: dict[Piece, int] = field(default_factory=dict)  # the likeliest option of each mention
    ranges: list[Piece] = field(default_factory=list)


def find_options(subjects: Subjects, judge: Judge, fork: Fork | None = None) -> Choices:
    sketch, choices = subjects.sketch, Choices()
    pieces = sketch.of("option")
    later = Counter(root for piece in pieces for root in set(piece.stems))
    for at, piece in enumerate(pieces):
        later.subtract(set(piece.stems))
        if numbers := numbers_in_range(piece):
            _add_range(subjects, judge, choices, piece, numbers)
            continue
        if len(choices.options) > _MOST_OPTIONS:
            break
        answers: list[Answer] = [*range(len(choices.options)), NEW, NOBODY]
        neighbours = next(reversed(choices.taken), None), next(iter(pieces[at + 1 : at + 2]), None)
        costs = judge.rank("option", piece, answers, _option_features(subjects, choices, piece, *neighbours, later))
        chosen = answers.index(fork[1]) if fork and fork[0] is piece else best(costs)
        _note_forks(choices, piece, answers, costs, chosen)
        idle, founds = costs[-1] - min(costs), answers[chosen] == NEW
        rivals = [(max(0.0, cost - costs[chosen]), k) for k, cost in enumerate(costs[: -1 if founds else -2])]
        if founds:
            choices.options.append(Option([], worth(sketch, piece)))
        if rivals and min(rivals)[0] < _DEAREST:
            option = min(rivals)[1] if answers[chosen] == NOBODY else chosen
            rivals = [(costs[k] - min(costs), k) for _, k in rivals] if answers[chosen] == NOBODY else rivals
            exact = founds or _likeness(piece, choices.options[option]) in ("a-same=", "b-part=", "c-more=")
            choosers = _choosers(subjects, judge, choices, piece, option, settle=answers[chosen] != NOBODY)
            choices.mentions.append(Governor(piece, _labels(rivals, choosers), idle, founds, exact))
    return choices


def _note_forks(choices: Choices, piece: Piece, answers: list[Answer], costs: list[float], chosen: int) -> None:
    choices.cost += costs[chosen] - min(costs)
    rival = best([*costs[:-2], float("inf"), costs[-1]]) if answers[chosen] == NEW else answers.index(NEW)
    choices.forks.append((costs[rival] - min(costs), (piece, answers[rival])))


def _labels(options: list[tuple[float, int]], choosers: list[tuple[float, int]]) -> list[tuple[float, Move | str]]:
    labels = sorted((first + second, (who, option)) for first, option in options for second, who in choosers)
    return [(cost, label) for cost, label in labels if cost < _DEAREST or label == labels[0][1]]


def _add_range(subjects: Subjects, judge: Judge, choices: Choices, piece: Piece, numbers: list[Amount]) -> None:
    choices.ranges.append(piece)
    choosers = None
    for number in numbers:
        known = [at for at, option in enumerate(choices.options) if option.worth and option.worth.value == number.value]
        if not known:
            known.append(len(choices.options))
            choices.options.append(Option([piece], number, in_range=True))
        choosers = choosers or _choosers(subjects, judge, choices, piece, known[0], settle=True)
        choices.mentions.append(Governor(piece, _labels([(0.0, known[0])], choosers), _DEAREST, founds=True))


def _negated(piece: Piece) -> bool:
    return "NOT" in piece.cues


def _overlap(piece: Piece, other: Piece) -> str:
    """How far the telling words of two mentions agree. The closer, the earlier in the alphabet."""
    one, two = set(piece.stems), set(other.stems)
    if not one or not two:
        return "a-same" if piece.words == other.words and len(piece.words) == 1 else "z-empty"
    if one == two:
        return "a-same"
    if one <= two or two <= one:
        return "b-part" if one < two else "c-more"
    if one & two:
        return "d-shared"
    if any(a[:4] == b[:4] or (min(len(a), len(b)) > 3 and (a in b or b in a)) for a in one for b in two):
        return "e-root"
    short, long = sorted((piece.tokens, other.tokens), key=lambda tokens: len(tokens[0].text))
    return (
        "f-initial" if len(short) == 1 and short[0].lower == "".join(token.lower[0] for token in long) else "y-unlike"
    )


def _likeness(piece: Piece, option: Option) -> str:
    if option.in_range:
        numbers = [token.amount.value for token in piece.tokens if token.amount]
        return "a-same=" if option.worth and option.worth.value in numbers else "y-unlike="
    others = option.mentions[:2] + option.mentions[2:][-_RECENT:]
    return min(_overlap(piece, other) + ("=" if _negated(piece) == _negated(other) else "~") for other in others)


def _context(sketch: Sketch, piece: Piece) -> set[str]:
    """Its own telling words, and those around it."""
    around = [each for each in (*sketch.near(piece, -2), *sketch.near(piece, 3)) if each.symbol == "w"]
    return {root for each in (piece, *around) for root in each.stems}


def _option_features(
    subjects: Subjects, choices: Choices, piece: Piece, last: Piece | None, following: Piece | None, later: Counter[str]
) -> list[Bag]:
    sketch, options = subjects.sketch, choices.options
    likes = [_likeness(piece, option) for option in options]
    ahead = [_likeness(following, option) if following else "" for option in options]
    closest, count = min(likes, default="none"), min(len(options), 5)
    form = f"{_negated(piece)}|{bool(piece.stems)}"
    back = sketch.joints(last, piece, 3) if last else "^"
    forth = sketch.joints(piece, following, 3) if following else "$"
    paid = band(sum(each.symbol == "X" for each in sketch.pieces[max(0, piece.at - 200) : piece.at]), 1, 3)
    founded = bool(last and len(options[choices.taken[last]].mentions) == 1)
    own = [
        f"closest={closest}|{form}",
        f"closest={closest}|options={count}",
        f"options={count}|paid={paid}|{form}",
        f"back={back}|{founded}",
        f"back={sketch.path(last, piece, 3) if last else '^'}",
        f"forth={forth}|{min(ahead, default='')[:1]}",
        f"back={back}|forth={forth}",
        f"recurs={band(max((later[root] for root in piece.stems), default=-1), 0, 1, 2, 4)}|{closest[0]}",
        f"words={piece.words}",
        f"is-a-name={any(set(piece.stems) & set(names[0].stems) for names in subjects.cast.mentions)}|{closest[0]}",
        f"shape={piece.tokens[0].shape}|{closest[0]}",
        *sketch.setting(piece),
    ]
    bags, context = [], _context(sketch, piece)
    earlier = list(choices.taken.items())[-4:][::-1]
    for at, (option, like) in enumerate(zip(options, likes, strict=True)):
        rivals = min(likes[:at] + likes[at + 1 :], default="none")
        first = option.mentions[0]
        place = "".join("=" if taken == at else "-" for _, taken in earlier)
        sibling = any(abs(at - k) == 1 and each[0] < "e" and each[-1] == "~" for k, each in enumerate(likes))
        bag = [f"like={like}", f"like={like}|rivals={rivals}", f"like={like}|{form}|negated={_negated(first)}"]
        if like[0] > "c" or like[-1] == "~" or rivals <= like:
            words = piece.words if len(piece.tokens) < 4 else "long"
            bag += [
                f"negates-sibling={sibling}|{_negated(first)}|options={count}",
                f"place={place[:1]}|back={back}|{form}",
                f"place={place[:1]}|words={words}",
                f"place={place[:2]}|words={words}",
                f"place={place}|{form}",
                f"ahead={ahead[at][:1]}|forth={forth}|{form}",
                f"ahead={ahead[at][:1]}|words={words}",
                f"words={words}|negated={_negated(first)}|at={min(at, 4)}",
                f"uses={min(len(option.mentions), 4)}|most={min(max(len(each.mentions) for each in options), 5)}",
                f"at={min(at, 4)}|options={count}|paid={paid}",
                f"context={len(context & _context(sketch, first))}|{bool(set(piece.stems) & _context(sketch, first))}",
                f"words={words}|worth={_rank(option, options)}",
                f"owner={_owner_fit(subjects, piece, option)}|like={like[0]}",
                *(f"word={root}|negated={_negated(first)}" for root in piece.stems[:3]),
                *(
                    f"word={root}|for={known}|{_negated(piece)}"
                    for root in piece.stems[:3]
                    for known in first.stems[:2]
                ),
            ]
        bags.append(bag)
    return [*bags, *([f"{each}:{name}" for name in own] for each in (NEW, NOBODY))]


def _rank(option: Option, options: list[Option]) -> str:
    values = [each.worth.value for each in options[:20] if each.worth]
    return "" if not option.worth else "lowest" if option.worth.value <= min(values, default=0) else "higher"


def _owner_fit(subjects: Subjects, piece: Piece, option: Option) -> str:
    """Whether the player named just before the mention has had this option."""
    named = (subjects.cast.player.get(each) for each in subjects.sketch.near(piece, -5) if each.kind == "player")
    player, owners = next(named, None), {subjects.owners.get(each) for each in option.mentions}
    return "unnamed" if player is None else "has" if player in owners else "shared" if owners & {EACH, ME} else "lacks"


def _by_only(subjects: Subjects, piece: Piece, last: Piece | None) -> int | None:
    """In "Ann alone cheats" and "only Ann cheats", the verb is Ann's option and the "only" stands for her rival's."""
    only = piece if "ONLY" in piece.cues else last if last and "ONLY" in last.cues and piece.at - last.at < 5 else None
    if not only or len(only.tokens) > 1 or subjects.cast.size > 2:
        return None
    near = [*subjects.sketch.near(only, 2), *subjects.sketch.near(only, -3)]
    named = next((player for each in near if (player := subjects.referent(each)) is not None), None)
    return None if named is None else 1 - named if only is piece else named


def _choosers(
    subjects: Subjects, judge: Judge, choices: Choices, piece: Piece, option: int, settle: bool
) -> list[tuple[float, int]]:
    sketch, candidates = subjects.sketch, [*range(subjects.cast.size), EACH, ME, CHANCE]
    had = [subjects.owners.get(each) for each in choices.options[option].mentions[-2 * _RECENT :]]
    last = next(reversed(choices.taken), None)
    repeats = bool(last and choices.taken[last] == option)
    shared = [
        *sketch.setting(piece)[:-1],
        f"words={piece.words}",
        f"first={piece.tokens[0].lemma}",
        f"plural={piece.tokens[-1].lower.endswith('s')}|{piece.tokens[-1].kind}",
        *(f"word-1={each.words}" for each in sketch.near(piece, -1)),
        *(f"word+1={each.words}" for each in sketch.near(piece, 1)),
        f"odds={any('ODDS' in token.cues for token in sketch.sentence(piece))}",
    ]
    verbs = {each: _context(sketch, each) - set(each.stems) for each in list(choices.taken)[-6:]}
    context = _context(sketch, piece) - set(piece.stems)
    subject = next((each for each in sketch.near(piece, -6) if each.pointer), None)
    bags = subjects.features(piece, candidates, {})
    for who, bag in zip(candidates, bags, strict=True):
        sort = sort_of(who)
        others = any(each != who and each is not None and each < EACH for each in had)
        history = f"{sort}|had={who in had}|shared={EACH in had or ME in had}|others={others}"
        owned = sum(subjects.owners.get(each.mentions[0]) == who for each in choices.options if each.mentions)
        followed = bool(last and subjects.owners.get(last) == who)
        back = sketch.joints(last, piece, 3) if last else "^"
        bag += [
            history,
            f"{history}|follows={followed}",
            f"{sort}|new={not had}|owns={min(owned, 3)}|follows={followed}",
            f"{sort}|repeats={repeats}|follows={followed}|back={back}",
            f"{sort}|follows={followed}|only={'ONLY' in piece.cues}|{bool(last and 'ONLY' in last.cues)}|back={back}",
            f"{sort}|subject={subject and subjects.fit(subject, who, {})}|only={'ONLY' in piece.cues}"
            f"|{bool(last and 'ONLY' in last.cues and not back)}",
            f"{sort}"
            f"|same-verb={any(words & context and subjects.owners.get(each) == who for each, words in verbs.items())}",
            *(f"{sort}:{name}" for name in shared),
        ]
    costs = judge.rank("chooser", piece, candidates, bags)
    if (due := _by_only(subjects, piece, last)) is not None:
        costs = [cost + _DEAREST / 2 * (who != due) for cost, who in zip(costs, candidates, strict=True)]
    if settle:
        subjects.settle(piece, candidates[best(costs)])
        choices.taken[piece] = option
        if piece not in choices.options[option].mentions:
            choices.options[option].mentions.append(piece)
    return [(cost - min(costs), who) for cost, who in zip(costs, candidates, strict=True)]
