"""Which option each mention stands for, and who chooses it.

Mentions are taken in order. Each is one of the options met so far, a new one, or none. Its rival labels are kept, with
their costs, for the search.
"""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from storymatrix.reading.prose.board import CHANCE, EACH, ME, Move
from storymatrix.reading.prose.cast import NEW, NOBODY
from storymatrix.reading.prose.sketch import Piece
from storymatrix.reading.prose.subjects import SORTS, Subjects
from storymatrix.reading.prose.weights import Bag, Judge, band, best
from storymatrix.reading.prose.worths import numbers_in_range, worth
from storymatrix.reading.text import Amount

Answer = int | str  # an option, NEW or NOBODY
Fork = tuple[Piece, Answer]
_DEAREST = 9.0  # label that is kept
_RECENT = 8  # mentions of an option that a new one is compared with
_MANY = 14  # options, among which the very words of one are not weighed against the others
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

    @cached_property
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
    for at, piece in enumerate(pieces):
        if numbers := numbers_in_range(piece):
            _add_range(subjects, judge, choices, piece, numbers)
            continue
        if len(choices.options) > _MOST_OPTIONS:
            break
        answers: list[Answer] = [*range(len(choices.options)), NEW, NOBODY]
        later = pieces[at + 1 : at + 30]
        same = [k for k, option in enumerate(choices.options) if option.mentions[0].words == piece.words]
        if len(same) == 1 and len(choices.options) > _MANY and not choices.ranges:
            costs = [2 * _DEAREST * (each != same[0]) for each in answers]
        else:
            costs = judge.rank("option", piece, answers, _option_bags(subjects, choices, piece, later))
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
    return min(_overlap(piece, other) + ("=" if piece.negated == other.negated else "~") for other in others)


def _option_bags(subjects: Subjects, choices: Choices, piece: Piece, later: list[Piece]) -> list[Bag]:
    """For each option so far, for a new one, and for none."""
    sketch, options = subjects.sketch, choices.options
    last, following = next(reversed(choices.taken), None), next(iter(later), None)
    likes = [_likeness(piece, option) for option in options]
    closest, count = min(likes, default="none"), min(len(options), 5)
    plain = closest == "a-same=" and likes.count(closest) == 1
    akin = [0.0 if plain else float(sketch.meaning(piece) @ sketch.meaning(each.mentions[0])) for each in options]
    earlier = [choices.taken[each] for each in islice(reversed(choices.taken), 4)]
    bags = []
    for at, (option, like) in enumerate(zip(options, likes, strict=True)):
        rivals, first = min(likes[:at] + likes[at + 1 :], default="none"), option.mentions[0]
        names = [
            f"like={like}",
            f"like={like}|rivals={rivals}",
            f"like={like}|negated={piece.negated}{first.negated}",
        ]
        if not plain:
            place = "".join("=" if taken == at else "-" for taken in earlier)
            sibling = any(abs(at - k) == 1 and each[0] < "e" and each[-1] == "~" for k, each in enumerate(likes))
            context = sketch.context(first)
            names += [
                f"negates-sibling={sibling}|options={count}",
                f"place={place[:1]}",
                f"place={place}",
                f"ahead={_likeness(following, option)[0] if following else ''}",
                f"uses={min(len(option.mentions), 4)}|most={min(max(len(each.mentions) for each in options), 5)}",
                f"at={min(at, 4)}|options={count}",
                f"context={len(context & sketch.context(piece))}|{bool(context & set(piece.stems))}",
                f"akin={band(akin[at], 0.01, 0.2, 0.35, 0.5, 0.7)}",
                f"lead={band(akin[at] - max(akin[:at] + akin[at + 1 :], default=0), -0.2, -0.07, 0, 0.07, 0.2)}",
                f"worth={_rank(option, options)}",
                f"owner={_owner_fit(subjects, piece, option)}|like={like[0]}",
            ]
        bags.append(Bag(names, piece, first, option.mentions[-1], last))
    own = [
        f"closest={closest}|options={count}",
        f"akin={band(max(akin, default=0), 0.01, 0.2, 0.35, 0.5, 0.7)}",
        f"after-a-founder={bool(last and len(options[choices.taken[last]].mentions) == 1)}",
        f"recurs={band(sum(not set(piece.stems).isdisjoint(each.stems) for each in later), 1, 2, 4)}|{closest[0]}",
    ]
    return [*bags, *(Bag([f"{each}:{name}" for name in own], piece, None, None, last) for each in (NEW, NOBODY))]


def _rank(option: Option, options: list[Option]) -> str:
    values = [each.worth.value for each in options[:20] if each.worth]
    return "" if not option.worth else "lowest" if option.worth.value <= min(values, default=0) else "higher"


def _owner_fit(subjects: Subjects, piece: Piece, option: Option) -> str:
    """Whether the player named just before the mention has had this option."""
    named = (subjects.cast.player.get(each) for each in subjects.sketch.near(piece, -5) if each.kind == "player")
    player, owners = next(named, None), {subjects.owners.get(each) for each in option.mentions}
    return "unnamed" if player is None else "has" if player in owners else "shared" if owners & {EACH, ME} else "lacks"


def _choosers(
    subjects: Subjects, judge: Judge, choices: Choices, piece: Piece, option: int, settle: bool
) -> list[tuple[float, int]]:
    sketch, candidates = subjects.sketch, [*range(subjects.cast.size), EACH, ME, CHANCE]
    had = [subjects.owners.get(each) for each in choices.options[option].mentions[-2 * _RECENT :]]
    last = next(reversed(choices.taken), None)
    repeats = bool(last and choices.taken[last] == option)
    context = sketch.context(piece) - set(piece.stems)
    alike = {subjects.owners[each] for each in islice(reversed(choices.taken), 6) if context & sketch.context(each)}
    founders = [subjects.owners.get(each.mentions[0]) for each in choices.options if each.mentions]
    bags = subjects.bags(piece, candidates, {})
    for who, bag in zip(candidates, bags, strict=True):
        sort, follows = SORTS[who], bool(last and subjects.owners[last] == who)
        others = any(each != who and each is not None and each < EACH for each in had)
        bag.names += [
            f"{sort}|had={who in had}|shared={EACH in had or ME in had}|others={others}",
            f"{sort}|new={not had}|owns={min(founders.count(who), 3)}|follows={follows}",
            f"{sort}|repeats={repeats}|follows={follows}",
            f"{sort}|same-verb={who in alike}",
        ]
    costs = judge.rank("chooser", piece, candidates, bags)
    if settle:
        subjects.settle(piece, candidates[best(costs)])
        choices.taken[piece] = option
        if piece not in choices.options[option].mentions:
            choices.options[option].mentions.append(piece)
    return [(cost - min(costs), who) for cost, who in zip(costs, candidates, strict=True)]
