"""Who the players are: which of the names in the story belong together."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from storymatrix.reading.prose.sections import told
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.weights import Bag, Judge, band, best

NEW, NOBODY = "new", "nobody"
_MOST_PLAYERS = 3
_TRIPLES = (["X", ",", "X", ",", "X"], ["X", ",", "X", "and", "X"])
_RECENT = 12  # mentions of a player that a new one is compared with


@dataclass
class Cast:
    mentions: list[list[Piece]] = field(default_factory=list)  # of each player who is named
    player: dict[Piece, int] = field(default_factory=dict)
    rows: int | None = None  # the player from whose side the payoffs are said to be given
    doubt: float = 0.0  # the cost of the least certain decision

    @property
    def size(self) -> int:
        return max(2, len(self.mentions))


def find_cast(sketch: Sketch, judge: Judge) -> Cast:
    """A third player needs more than a name or two, and any player a name before the questions begin.

    Other names are taken again, as no new player's.
    """
    cast = gathered(sketch, judge)
    ranked = sorted(cast.mentions, key=lambda mentions: -sum(piece.sure for piece in mentions))
    kept = 3 if len(ranked) > 2 and _is_a_player(sketch, ranked[2]) else 2
    late = [mentions for mentions in ranked if mentions[0].at >= len(told(sketch)) and len(ranked) != 2]
    if minor := {piece for mentions in (*ranked[kept:], *late) for piece in mentions}:
        cast = gathered(sketch, judge, minor)
    if len(cast.mentions) > _MOST_PLAYERS:
        cast.mentions = cast.mentions[:_MOST_PLAYERS]
        cast.player = {piece: player for piece, player in cast.player.items() if player < _MOST_PLAYERS}
        cast.rows, cast.doubt = None, cast.doubt + 10
    return cast


def _is_a_player(sketch: Sketch, mentions: list[Piece]) -> bool:
    chooses = any({"CHOOSE", "OFFER", "M"} & set(sketch.right(piece, 2)) for piece in mentions)
    paid = any("X" in sketch.right(piece, 2) for piece in mentions)
    triples = any(sketch.right(piece, 5) in _TRIPLES for piece in sketch.pieces if piece.symbol in ("(", "be"))
    counted = any(token.lower == "three" for token in sketch.story.tokens[:12])
    if counted and sum(piece.sentence == mentions[0].sentence for piece in sketch.of("player")) == 3:
        return True
    return chooses + paid + triples + counted + (len(mentions) > 2) + (len(mentions) > 3) > 2 - (triples and chooses)


def gathered(sketch: Sketch, judge: Judge, minor: Collection[Piece] = ()) -> Cast:
    cast = Cast()
    names = sketch.of("player")
    counts = Counter(piece.stems for piece in names)
    for piece in names:
        answers: list[int | str] = [*range(len(cast.mentions)), NEW, NOBODY]
        likeness = [_likeness(piece, others) for others in cast.mentions]
        own = [f"so-far={len(cast.mentions)}|{min(likeness, default='')}", f"repeats={band(counts[piece.stems], 2, 3)}"]
        bags = [_same_player(sketch, piece, cast, player, likeness) for player in range(len(cast.mentions))]
        bags += [Bag([f"{each}:{name}" for name in own], piece, None, None) for each in (NEW, NOBODY)]
        costs = judge.rank("cast", piece, answers, bags)
        if piece in minor or len(cast.mentions) > _MOST_PLAYERS:
            costs[answers.index(NEW)] = float("inf")
        cast.doubt = max(cast.doubt, min(costs))
        if (answer := answers[best(costs)]) == NEW:
            answer = len(cast.mentions)
            cast.mentions.append([])
        if isinstance(answer, int):
            cast.mentions[answer].append(piece)
            cast.player[piece] = answer
    cast.rows = _row_player(cast, judge)
    return cast


def _likeness(piece: Piece, others: list[Piece]) -> str:
    """How like the closest of a player's names it is. The closer, the earlier in the alphabet."""
    words = [token.stem if token.amount else token.lemma for token in piece.tokens]
    return min(
        _like(words, [token.stem if token.amount else token.lemma for token in other.tokens])
        for other in others[:_RECENT]
    )


def _like(one: list[str], other: list[str]) -> str:
    if one == other:
        return "a-same"
    if set(one) <= set(other) or set(other) <= set(one):
        return "b-part"
    short, long = sorted((one, other), key=lambda words: len("".join(words)))
    if short[-1] == "".join(word[0] for word in long):
        return "c-initials"
    if len(short[-1]) > 2 and any(short[-1] in word for word in long):
        return "d-inside"
    return "e-shared" if set(one) & set(other) else "f-unlike"


def _same_player(sketch: Sketch, piece: Piece, cast: Cast, player: int, likeness: list[str]) -> Bag:
    first, last, like = cast.mentions[player][0], cast.mentions[player][-1], likeness[player]
    latest = all(mentions[-1].at <= last.at for mentions in cast.mentions)
    rivals = min((each for at, each in enumerate(likeness) if at != player), default="")
    names = [f"like={like}", f"like={like}|{rivals}", f"player={player}"]
    if like > "b":
        names += [
            f"gap={band(piece.at - last.at, 2, 3, 5, 9)}|{sketch.joints(last, piece, 1)}",
            f"same-sentence={last.sentence == piece.sentence}|{latest}",
            f"named-later={any(each.stems == first.stems for each in sketch.near(piece, 14))}",
        ]
    return Bag(names, piece, first, last)


def _row_player(cast: Cast, judge: Judge) -> int | None:
    names = [*cast.player]
    found = [costs[1] for costs in judge.classify("rows", names, [Bag(["name"], piece) for piece in names])]
    return cast.player[names[best(found)]] if found and min(found) < 1.0 else None
