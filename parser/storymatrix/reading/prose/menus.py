"""The order of moves, and the rival boards: which options each player has, and in how many turns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from storymatrix.game.limits import MAX_STORY_OUTCOMES, TooLargeError
from storymatrix.reading.prose.board import CHANCE, EACH, Board, Menu, Move
from storymatrix.reading.prose.options import Choices, Governor
from storymatrix.reading.prose.sections import TIMING, timing_words, told
from storymatrix.reading.prose.sketch import Sketch
from storymatrix.reading.prose.subjects import Subjects
from storymatrix.reading.prose.units import common_worths
from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, band, best
from storymatrix.reading.text.story import Stretch

_MOST_CELLS = 256  # of a tree, whose every menu multiplies them
_MOST_BOARDS = 6
_UNSUPPORTED = 9.0  # the cost of giving a player an option that no mention does


@dataclass(frozen=True)
class Order:
    costs: dict[str, float]  # of "sim", "seq" and "blind"
    leader: int
    doubt: float  # the cost of that leader

    @property
    def kind(self) -> str:
        return min(self.costs, key=self.costs.__getitem__)


def find_order(subjects: Subjects, choices: Choices, judge: Judge) -> Order:
    [costs] = judge.classify("order", [None], [_order_bag(subjects, choices)])
    movers = [*range(subjects.cast.size), *[CHANCE] * (CHANCE in subjects.owners.values())]
    leaders = [0.0]
    if best(costs):
        leaders = judge.rank("leader", None, movers, [_leader_bag(subjects, who) for who in movers])
    return Order(dict(zip(CLASSES["order"], costs, strict=True)), movers[best(leaders)], min(leaders))


def _order_bag(subjects: Subjects, choices: Choices) -> Bag:
    sketch = subjects.sketch
    story, founders = told(sketch), [each.piece for each in choices.mentions if each.founds]
    first_paid = next((piece.at for piece in story if piece.symbol == "X" and piece.sure > 0.5), 0)
    names = {f"founder={subjects.owners.get(piece)}|late={piece.at > first_paid}" for piece in founders}
    names |= {f"choosers={sorted(set(subjects.owners.values()))}", f"options={min(len(founders), 7)}"}
    names |= {f"founder-after={sketch.joints(one, other, 4)}" for one, other in pairwise(founders)}
    for piece in timing_words(sketch):
        left, right = sketch.left(piece, 3), sketch.right(piece, 1)
        for name in (piece.words, *(cue for cue in piece.cues if cue in TIMING)):
            names |= {f"{name}|left={left[-1:]}", f"{name}|right={right}", f"{name}|negated={'NOT' in left}"}
    body, rest = Stretch(0, story[-1].end), Stretch(story[-1].end, sketch.pieces[-1].end)
    names |= {*sketch.story.vocabulary(body), *(f"asked={each}" for each in sketch.story.vocabulary(rest))}
    return Bag(sorted(names), Stretch(0, rest.end))


def _leader_bag(subjects: Subjects, who: int) -> Bag:
    """With the player's first option, and the name that stands closest before and after a word of timing."""
    sketch, owners = subjects.sketch, list(subjects.owners.values())
    first = next((owner for owner in owners if owner < EACH), None)
    names = [f"who={who}", f"first-to-choose={first == who}|chance={who == CHANCE}|shared={owners[:1] == [EACH]}"]
    beside = [
        (name for piece in timing_words(sketch) for name in sketch.near(piece, reach) if subjects.referent(name) == who)
        for reach in (-8, 4)
    ]
    options = (piece for piece, owner in subjects.owners.items() if owner == who)
    return Bag(names, *(next(each, None) for each in (options, *beside)))


def boards(
    subjects: Subjects, choices: Choices, order: Order, linked: set[Governor], judge: Judge
) -> list[tuple[float, Board]]:
    """The cheapest first. A board costs what it takes to fit the mentions to it."""
    size = subjects.cast.size
    found: dict[Board, float] = {}
    worths = common_worths([option.worth for option in choices.options])
    for moves in {tuple(each): each for each in _ownerships(choices.mentions, size, linked)}.values():
        for cost, menus in _turns(subjects.sketch, choices, moves, order, judge):
            board = Board(size, tuple(menus), worths)
            if board.size > MAX_STORY_OUTCOMES and not found and choices.ranges:
                raise TooLargeError(f"A story may have at most {MAX_STORY_OUTCOMES:,} outcomes")
            if (
                board.size <= (MAX_STORY_OUTCOMES if board.is_grid else _MOST_CELLS)
                and _is_playable(board, order)
                and board not in found
            ):
                found[board] = cost + choices.cost + _support(board, choices.mentions)
    return sorted(((cost, board) for board, cost in found.items()), key=lambda pair: pair[0])[:_MOST_BOARDS]


def _is_playable(board: Board, order: Order) -> bool:
    movers = {menu.player for menu in board.menus}
    enough = movers >= set(range(board.players)) or (order.kind != "sim" and len(board.menus) > 1)
    return enough and all(len(menu.options) > 1 for menu in board.menus)


def _having(who: int, size: int) -> Sequence[int]:
    return range(size) if who >= EACH else [who]


def _ownerships(mentions: Sequence[Governor], size: int, linked: set[Governor]) -> Iterator[dict[Move, Governor]]:
    """Who has which option, each with its first mention: by any mention, by most, by the first, or all have all.

    Each also comes without the options that no amount is linked to, and without each of the least mentioned.
    """
    live = [(each, each.label) for each in mentions if each.idle and not isinstance(each.label, str)]
    votes = Counter((player, option) for _, (who, option) in live for player in _having(who, size))
    firsts: dict[Move, Governor] = {}
    for each, (who, option) in live:
        for player in _having(who, size):
            firsts.setdefault((player, option), each)
    founders = {option: each for each, (_, option) in reversed(live)}
    most = {option: max(votes[player, option] for player in (*range(size), CHANCE)) for option in founders}
    shared = {
        (player, option): firsts.get((player, option), founders[option])
        for player in range(size)
        for option in sorted(founders)
    }
    owned = [firsts, {move: each for move, each in firsts.items() if votes[move] == most[move[1]]}, shared]
    yield from (*owned, {move: each for move, each in firsts.items() if each.founds})
    for weak in [move for move in firsts if votes[move] == 1 and not firsts[move].founds][:4]:
        yield {move: each for move, each in firsts.items() if move != weak}
    unused = set(founders) - {option for each, (_, option) in live if each in linked}
    rare = sorted(founders, key=lambda option: sum(min(each.idle, 3) for each, label in live if label[1] == option))[:3]
    for dropped in (unused, *({option} for option in rare), *({option, *unused} for option in rare)):
        yield from ({move: each for move, each in moves.items() if move[1] not in dropped} for moves in owned)


def _turns(
    sketch: Sketch, choices: Choices, moves: dict[Move, Governor], order: Order, judge: Judge
) -> Iterator[tuple[float, list[Menu]]]:
    """The menus in their order of play: as the weights divide them, and with one for each player."""
    listed = {who: [option for player, option in moves if player == who] for who in sorted({who for who, _ in moves})}
    alike = len({frozenset(options) for options in listed.values()}) == 1
    whole = [Menu(who, tuple(sorted(options) if alike else options)) for who, options in listed.items()]
    if order.kind == "sim":
        yield 0.0, whole
        return
    rows: list[list[Move]] = []
    merging = 0.0
    for move, mention in moves.items():
        row = next((row for row in reversed(rows) if row[0][0] == move[0]), None)
        costs = [1.0, 0.0]
        if row:
            bag = _menu_bag(sketch, moves[row[-1]], mention, len(row), row is rows[-1])
            [costs] = judge.classify("menu", [(row[0], move)], [bag])
            merging += costs[0] - min(costs)
        rows.append([move]) if best(costs) or not row else row.append(move)
    first = list(dict.fromkeys(who for who, _ in moves))
    for cost, menus in (
        (0.0, [Menu(row[0][0], tuple(sorted(option for _, option in row))) for row in rows]),
        (merging, sorted(whole, key=lambda menu: first.index(menu.player))),
    ):
        opening = next((menu for menu in menus if menu.player == order.leader), None)
        yield cost, sorted(menus, key=lambda menu: menu is not opening)


def _menu_bag(sketch: Sketch, last: Governor, mention: Governor, size: int, adjacent: bool) -> Bag:
    names = [
        f"size={min(size, 3)}|adjacent={adjacent}",
        f"size={min(size, 3)}|founds={mention.founds}",
        f"sentences={band(mention.piece.sentence - last.piece.sentence, 1, 2, 3)}|size={min(size, 2)}",
        f"joints={sketch.joints(last.piece, mention.piece, 4)}",
    ]
    return Bag(names, last.piece, mention.piece)


def fitting(board: Board, mention: Governor) -> list[tuple[float, Move | str]]:
    """The labels that it can have on this board."""
    return [(cost, label) for cost, label in mention.labels if isinstance(label, str) or label in board.allowed]


def _support(board: Board, mentions: Sequence[Governor]) -> float:
    total, cheapest = 0.0, dict.fromkeys(board.moves, _UNSUPPORTED)
    for mention in mentions:
        labels = fitting(board, mention)
        total += min([mention.idle, *(cost for cost, _ in labels[:1])])
        for cost, label in labels:
            if not isinstance(label, str):
                for move in ((player, label[1]) for player in _having(label[0], board.players)):
                    cheapest[move] = min(cost, cheapest.get(move, 0.0))
    return total + sum(cheapest.values()) / 2
