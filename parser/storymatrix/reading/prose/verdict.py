"""How likely a reading is to be right: from its lead over its rivals, how sure each stage was, and what is unexplained.

Every feature but the first is a risk, whose fitted weight can only count against the reading.
"""

from collections.abc import Iterator, Sequence

from storymatrix.reading.prose.attempt import LEAD, Attempt, Candidate
from storymatrix.reading.prose.board import ELSE, bits, union
from storymatrix.reading.prose.leftovers import SHOWN, meanings, unused_amounts, unused_conditions
from storymatrix.reading.prose.outcomes import PAYING, WIN
from storymatrix.reading.prose.qualifiers import LOSING
from storymatrix.reading.prose.sections import afterword, told
from storymatrix.reading.prose.trouble import Trouble

BIAS = "bias"
_ARITHMETIC = {"TWICE", "TIMES", "PLUS", "MINUS", "SQUARE", "PER", "SPLIT", "PROPORTION"}
_ALTERING = _ARITHMETIC | {"ADJUST", "EXCEPT", "ODDS", "MIRROR", "OPEN", "OUTLAY", "CHANGE", "PROVISO", "FIGURES"}


def _over(name: str, number: float, *edges: float) -> list[str]:
    return [f"{name}>{edge}" for edge in edges if number > edge]


def _under(name: str, number: float, *edges: float) -> list[str]:
    return [f"{name}<{edge}" for edge in edges if number < edge]


def risks(found: Attempt, candidate: Candidate, trouble: Sequence[Trouble]) -> list[str]:
    """Of the cheapest whole reading, or of the plain reading with its gaps and clashes."""
    rivals = [each.cost for each in found.wholes if each is not candidate]
    return sorted(
        {
            BIAS,
            *_over("cost", candidate.cost, 0.01, 0.7, 1.5, 2.5, 4, 6),
            *_under("lead", min(rivals, default=99) - candidate.cost, 0.5, 1, 2, 3, 4, 5, LEAD),
            *_over("trouble", sum(each.weight for each in trouble), 0.003, 0.01, 0.03, 0.1, 0.3, 0.7, 1.5, 3),
            *_unsureness(found, candidate),
            *_leftovers(candidate),
            *_structure(candidate),
            *_signs(candidate),
            *_arithmetic(candidate),
            *_faults(candidate),
        }
    )


def _unsureness(found: Attempt, candidate: Candidate) -> Iterator[str]:
    for stage, costs in found.spent.items():
        yield from _over(f"unsure-{stage}", max(costs, default=0), 0.003, 0.02, 0.1, 0.3)
    spans = [piece for piece in told(found.sketch) if piece.kind]
    spent = sum(sum(costs) for stage, costs in found.spent.items() if stage != "partner")
    yield from _over("unsure", spent, 0.05, 0.15, 0.4, 1, 2, 4)
    yield from _over("unsure-spans", sum(min(piece.sure, 1 - piece.sure) for piece in spans), 0.05, 0.2, 0.5, 1)
    yield from _over("cast-cost", found.cast.doubt, 0.3, 5)
    yield from _under("closest-other-sense", min((pick.claim.slack for pick in candidate.picks), default=0), 1, 3, 5)
    yield from _under(
        "closest-other-options", min((cost for cost, _ in candidate.choices.forks if cost), default=9), 1, 3, 5
    )


def _leftovers(candidate: Candidate) -> Iterator[str]:
    sketch, claims = candidate.sketch, unused_amounts(candidate)
    used = [pick.piece for pick in candidate.picks]
    paying, kinds = {piece.sentence for piece in used}, {piece.head.kind for piece in used}
    numbers = [each.piece for each in claims if each.piece.head.lower == "NUM" and not each.piece.head.opens]
    yield from _over("numbers-unused-beside-payoffs", sum(piece.sentence in paying for piece in numbers), 0, 1)
    yield from _over("numbers-unused-in-the-same-unit", sum(piece.head.kind in kinds for piece in numbers), 0, 1)
    closest = min((each.senses[0].cost - each.idle for each in claims if each.senses), default=9)
    yield from _under("unused-amount-cost", closest, 0, 1.5, 3, 5, 7)
    yield from _over("conditions-unused", len(unused_conditions(candidate)), 0, 1, 2)
    offered = {option for _, option in candidate.table.board.moves}
    yield from _over("options-dropped", len(candidate.choices.options) - len(offered), 0)
    loose = [piece for piece in (*told(sketch), *afterword(sketch)) if not piece.kind]
    yield from (f"unused={cue}|{piece.sentence in paying}" for piece in loose for cue in _ALTERING & set(piece.cues))
    yield from _over("letters-unused", sum(each.head.shape == "x" and each.sentence in paying for each in loose), 0)
    yield from _over("afterword", len(afterword(sketch)), 0, 15)


def _structure(candidate: Candidate) -> Iterator[str]:
    table, order, linked = candidate.table, candidate.proposal.order, candidate.path.labels
    yield from _over("menus", len(table.board.menus), 2, 3)
    yield from [f"order={order.kind}"] * (order.kind != "sim")
    yield from ["one-player-named"] * (len(candidate.subjects.cast.mentions) == 1)
    yield from _over("mentions-in-other-words", sum(not each.exact for each in linked), 0, 2)
    if table.total is not None:
        yield from _over("sum-cost", candidate.proposal.sums["share" if table.total else "zero"], 0.01, 0.1, 0.7, 2)
    for pick, cover in candidate.path.picks:
        sense, labels = pick.sense, [label for _, label, _ in pick.labels]
        yield from [f"role={sense.role}"] * (sense.role != "payoff")
        if isinstance(sense.value, str) or not pick.piece.head.amount:
            yield f"value={'win' if sense.value == WIN else 'term' if isinstance(sense.value, str) else 'words'}"
        yield from ["mirrored"] * sense.mirrored + ["otherwise"] * (ELSE in labels)
        if sense.role in PAYING and union(cover).bit_count() > 2 - (len(labels) < 2) and order.kind == "sim":
            yield f"wide={'test' if any(isinstance(label, str) for label in labels) else len(labels)}"
    yield from ["restated"] * any(
        len(payoff.rules) > 1 and payoff.rules[1].role in PAYING for cell in table.cells for payoff in cell
    )
    for menu in table.board.menus:
        rows = [[table.values[bit] for bit in bits(table.board.moves[menu.player, each])] for each in menu.options]
        yield from ["twin-options"] * any(rows.count(row) > 1 for row in rows)


def _signs(candidate: Candidate) -> Iterator[str]:
    """Where the sign of a plain number is not what the words beside it suggest."""
    sketch = candidate.sketch
    gains: dict[object, bool] = {}  # by verb
    for pick in candidate.picks:
        piece, gained = pick.piece, pick.sense.factor > 0
        if pick.sense.value and piece.head.kind[:4] not in ("NUM-", "NUM+"):
            verb, cues = sketch.verb(piece), {cue for token in sketch.sentence(piece) for cue in token.cues}
            yield from ["one-verb-two-signs"] * (gains.setdefault(verb, gained) != gained)
            yield from ["loss-without-a-word"] * (not gained and not cues & LOSING)
            yield from ["gain-with-a-word-of-loss"] * bool(gained and verb and verb.symbol in LOSING - {"PAY"})


def _arithmetic(candidate: Candidate) -> Iterator[str]:
    """Words of arithmetic, in a test or an amount, that its meaning does not show."""
    for piece, meaning in meanings(candidate):
        yield from ["operator-unused"] * any(SHOWN[cue] not in str(meaning) for cue in piece.cues if cue in SHOWN)
        yield from _over("words-in-a-meaning", len(piece.tokens), 5, 9)


def _faults(candidate: Candidate) -> list[str]:
    if candidate.is_whole:
        return []
    table = candidate.table
    gaps = sum(None in table.values[bit] for bit in candidate.shape.leaves.values())
    halves = sum(len({value is None for value in cell}) > 1 for cell in table.values)
    return [
        f"fault:gaps={min(gaps, 3)}|clashes={min(len(table.clashes), 3)}",
        f"fault:half-paid={min(halves, 2)}",
        f"fault:sound={candidate.shape.is_sound}",
    ]


def cell_risks(found: Attempt, candidate: Candidate, shared: list[str]) -> dict[int, list[str]]:
    """Of each cell of a draft that has a payoff, with the risks of the whole reading."""
    table, bags = candidate.table, {}
    rivals = [each.table.values for each in (*found.wholes, found.plain) if each and each.table.board == table.board]
    for bit in (bit for bit in candidate.shape.leaves.values() if any(payoff.rules for payoff in table.cells[bit])):
        picks = [pick for pick, cover in candidate.path.picks if union(cover) >> bit & 1]
        others = [each.labels[1][0] for pick in picks for each in pick.sense.chain if each.labels[1:]]
        bags[bit] = [
            *shared,
            *_over("own-cost", sum(pick.sense.cost + sum(each[2] for each in pick.labels) for pick in picks), 0.01, 2),
            *_under("own-slack", min((pick.claim.slack for pick in picks), default=0), 1, 2, 4, 6),
            *_under("own-labels", min(others, default=9), 1, 3, 5),
            *["rivals-differ"] * any(values[bit] != table.values[bit] for values in rivals),
        ]
    return bags
