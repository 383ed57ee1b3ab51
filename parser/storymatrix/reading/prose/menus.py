"""The order of moves, and the rival boards: which options each player has, and in how many turns."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from storymatrix.game.limits import MAX_STORY_OUTCOMES, TooLargeError
from storymatrix.reading.prose.board import CHANCE, EACH, Board, Menu, Move
from storymatrix.reading.prose.options import Choices, Governor
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.subjects import Subjects
from storymatrix.reading.prose.units import common_worths
from storymatrix.reading.prose.weights import CLASSES, Bag, Judge, band, best

_TIMING = frozenset(("ATONCE", "INTURN", "LATER", "SEE"))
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
    sketch = subjects.sketch
    [costs] = judge.classify("order", [None], [_order_features(subjects, choices)])
    movers = [*range(subjects.cast.size), *[CHANCE] * (CHANCE in subjects.owners.values())]
    leaders = [0.0]
    if best(costs):
        leaders = judge.rank("leader", None, movers, [_leader_features(sketch, subjects, who) for who in movers])
    return Order(dict(zip(CLASSES["order"], costs, strict=True)), movers[best(leaders)], min(leaders))


def told(sketch: Sketch) -> list[Piece]:
    """The story up to the end of its last sentence with a payoff. Questions and what-ifs come after that."""
    last = max((piece.sentence for piece in sketch.pieces if piece.symbol == "X" and piece.sure > 0.5), default=0)
    return [piece for piece in sketch.pieces if piece.sentence <= last]


def _later_statements(sketch: Sketch, past_questions: bool) -> list[Piece]:
    found: list[Piece] = []
    for _, sentence in groupby(sketch.pieces[len(told(sketch)) :], key=lambda piece: piece.sentence):
        row = list(sentence)
        first, named = row[0].tokens[0], row[0].kind == "player"
        lettered = (len(first.text) == 1 and first.lower != "a") or any(each.symbol in (")", ".") for each in row[1:2])
        labelled = (first.shape not in ("Xx-opening", "xx") or lettered) and not named
        asks = ("verb" in first.kind and first.lower == first.lemma and not named) or row[-1].symbol == "?"
        if labelled or "IF" in first.cues or (asks and not past_questions):
            break
        if past_questions and any("WHATIF" in each.cues for each in row):
            break
        found += [] if asks else row
    return found


def afterword(sketch: Sketch) -> list[Piece]:
    """The statements between the last payoff and the first question or instruction."""
    return _later_statements(sketch, past_questions=False)


def asserted(sketch: Sketch) -> list[Piece]:
    """The story, and every later statement up to the first lettered part or what-if."""
    return [*told(sketch), *dict.fromkeys([*afterword(sketch), *_later_statements(sketch, past_questions=True)])]


def timing_words(sketch: Sketch) -> list[Piece]:
    return [piece for piece in (*told(sketch), *afterword(sketch)) if not piece.kind and _TIMING & set(piece.cues)]


def _order_features(subjects: Subjects, choices: Choices) -> Bag:
    sketch = subjects.sketch
    story = told(sketch)
    bag = {f"word={piece.words}" for piece in story if not piece.kind}
    bag |= {f"asked={piece.words}" for piece in sketch.pieces[len(story) :] if not piece.kind}
    for piece in timing_words(sketch):
        left, right = sketch.left(piece, 3), sketch.right(piece, 2)
        for name in (piece.words, *(cue for cue in piece.cues if cue in _TIMING)):
            bag |= {f"{name}|left={left[-1:]}", f"{name}|right={right[:1]}", f"{name}|negated={'NOT' in left}"}
    founders = [each.piece for each in choices.mentions if each.founds]
    first_paid = next((piece.at for piece in story if piece.symbol == "X" and piece.sure > 0.5), 0)
    bag |= {f"founder={subjects.owners.get(piece)}|late={piece.at > first_paid}" for piece in founders}
    bag |= {f"founder-after={sketch.joints(one, other, 4)}" for one, other in zip(founders, founders[1:], strict=False)}
    bag |= {f"choosers={sorted(set(subjects.owners.values()))}", f"options={min(len(founders), 7)}"}
    bag |= {f"cue={cue}" for piece in story for cue in piece.cues if cue in _TIMING}
    bag.add(f"amounts={min(sum(piece.symbol == 'X' for piece in story), 13)}|options={min(len(founders), 7)}")
    return sorted(bag)


def _leader_features(sketch: Sketch, subjects: Subjects, who: int) -> Bag:
    owners = list(subjects.owners.values())
    first = next((owner for owner in owners if owner < EACH), None)
    bag = {f"who={who}", f"first-to-choose={first == who}|chance={who == CHANCE}|shared={owners[:1] == [EACH]}"}
    for piece in timing_words(sketch):
        for side, reach in (("before", -8), ("after", 4)):
            name = next((each for each in sketch.near(piece, reach) if each in subjects.cast.player), None)
            if name and subjects.cast.player[name] == who:
                bag |= {f"{side}={piece.words}", f"{side}={piece.cues[0]}|{sketch.path(name, piece, 2)}"}
    return sorted(bag)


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
    listed = sorted(moves, key=lambda move: move[1])
    whole = [
        Menu(who, tuple(option for player, option in listed if player == who))
        for who in sorted({who for who, _ in moves})
    ]
    if order.kind == "sim":
        yield 0.0, whole
        return
    rows: list[list[Move]] = []
    merging = 0.0
    for move, mention in moves.items():
        row = next((row for row in reversed(rows) if row[0][0] == move[0]), None)
        costs = [1.0, 0.0]
        if row:
            bag = _menu_features(sketch, moves[row[-1]], mention, len(row), row is rows[-1])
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


def _menu_features(sketch: Sketch, last: Governor, mention: Governor, size: int, adjacent: bool) -> Bag:
    return [
        f"size={min(size, 3)}|adjacent={adjacent}",
        f"size={min(size, 3)}|founds={mention.founds}",
        f"sentences={band(mention.piece.sentence - last.piece.sentence, 1, 2, 3)}|size={min(size, 2)}",
        f"joints={sketch.joints(last.piece, mention.piece, 4)}",
        *sketch.setting(mention.piece),
    ]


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
