"""How likely a reading is to be right, from its lead over its rivals and from what it leaves unexplained."""

from collections.abc import Iterator, Sequence
from math import exp

from storymatrix.reading.prose.attempt import LEAD, Attempt, Candidate
from storymatrix.reading.prose.board import EACH, ELSE, union
from storymatrix.reading.prose.claims import Claim
from storymatrix.reading.prose.clauses import clause
from storymatrix.reading.prose.menus import afterword, timing_words, told
from storymatrix.reading.prose.outcomes import PAYING, WIN
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.trouble import Trouble
from storymatrix.reading.prose.weights import Bag, Classifier, Judge

BIAS = "bias"  # every other feature of a verdict is a risk, and can only count against it
_SIGNS = frozenset("=×*^+_{}")
_STAGES = ("spans", "cast", "option", "chooser", "test", "role", "term", "condition", "payee", "sign")
_RISKY = frozenset(
    (
        "HEDGE",
        "ADJUST",
        "EXCEPT",
        "PER",
        "ODDS",
        "SPLIT",
        "MIRROR",
        "SAMEPAY",
        "TWICE",
        "TIMES",
        "REGARDLESS",
        "NOT",
        "ONLY",
        "RESPECTIVELY",
    )
)


def _over(name: str, number: float, *edges: float) -> Bag:
    return [f"{name}>{edge}" for edge in edges if number > edge]


def _under(name: str, number: float, *edges: float) -> Bag:
    return [f"{name}<{edge}" for edge in edges if number < edge]


def _used(candidate: Candidate) -> set[Piece]:
    picks = [pick for pick, _ in candidate.path.picks]
    return {pick.claim.piece for pick in picks} | {each.piece for pick in picks for each in pick.sense.chain}


def unused_amounts(candidate: Candidate) -> list[Claim]:
    """Those in the story proper, the likeliest to be a payoff first."""
    used, end = _used(candidate), len(told(candidate.proposal.subjects.sketch))
    claims = [
        claim
        for claim in candidate.proposal.claims
        if claim.piece not in used and (claim.piece.at < end or claim.senses)
    ]
    return sorted(claims, key=lambda claim: claim.senses[0].cost - claim.idle if claim.senses else 99)


def unused_conditions(candidate: Candidate) -> list[Piece]:
    """Mentions and tests beside the payoffs that govern none of them, the surest first."""
    used = _used(candidate)
    said = {(each.piece.sentence, label) for each, label in candidate.path.labels.items()}
    first = min((piece.sentence for piece in used), default=0)
    idle = [each for each in candidate.proposal.governors if each.piece not in used and each.piece.sentence >= first]
    return [
        each.piece
        for each in sorted(idle, key=lambda each: -each.idle)
        if each.idle > 1 and not each.founds and (each.piece.sentence, each.label) not in said
    ]


def _leftovers(found: Attempt, candidate: Candidate) -> Iterator[str]:
    used, claims = _used(candidate), unused_amounts(candidate)
    paying = {pick.claim.piece.sentence for pick, _ in candidate.path.picks}
    kinds = {piece.tokens[0].kind for piece in used if piece.kind == "amount"}
    numbers = [
        claim.piece for claim in claims if claim.piece.tokens[0].lower == "NUM" and not claim.piece.tokens[0].opens
    ]
    yield from _over("numbers-unused-beside-payoffs", sum(piece.sentence in paying for piece in numbers), 0, 1, 3)
    yield from _over("numbers-unused-elsewhere", sum(piece.sentence not in paying for piece in numbers), 0, 2)
    yield from _over("numbers-unused-in-the-same-unit", sum(piece.tokens[0].kind in kinds for piece in numbers), 0, 1)
    yield from _under(
        "unused-amount-cost",
        min((each.senses[0].cost - each.idle for each in claims if each.senses), default=9),
        0,
        1.5,
        3,
        5,
        7,
    )
    yield from _over("conditions-unused", len(unused_conditions(candidate)), 0, 1, 2)
    board = candidate.table.board
    dropped = [
        option
        for at, option in enumerate(candidate.proposal.choices.options)
        if not any(at in menu.options for menu in board.menus)
    ]
    yield from _over("options-dropped", len(dropped), 0)
    yield from sorted(
        {
            f"beside-payoffs={cue}"
            for piece in found.sketch.pieces
            if piece.sentence in paying and not piece.kind
            for cue in piece.cues
            if cue in _RISKY
        }
    )
    yield from sorted(
        {
            f"elsewhere={cue}"
            for piece in told(found.sketch)
            if piece.sentence not in paying
            for cue in piece.cues
            if cue in _RISKY - {"NOT", "ONLY"}
        }
    )
    after = afterword(found.sketch)
    yield from _over("afterword", len(after), 0, 15)
    yield from sorted(
        {
            f"afterword={cue}"
            for piece in after
            for cue in piece.cues
            if cue in _RISKY | {"GAIN", "PAYOFF", "PAY", "LOSE", "HARM", "SEE"}
        }
    )
    loose = [piece for piece in told(found.sketch) if not piece.kind]
    yield from _over("signs-unused", sum(piece.words in _SIGNS for piece in loose), 0, 2)
    yield from _over(
        "letters-unused", sum(piece.tokens[0].shape == "x" and piece.sentence in paying for piece in loose), 0, 2
    )
    yield from _over("words-in-a-list", sum(_is_listed(found.sketch, piece) for piece in loose), 0)
    yield from _over("options-unsure", sum(not each.idle for each in candidate.proposal.governors), 0, 2)
    yield from _under("least-sure-span", min((piece.sure for piece in used), default=0), 0.3, 0.6, 0.9)


def _is_listed(sketch: Sketch, piece: Piece) -> bool:
    """Like "green" in "green, yellow or purple", where the other two were taken for options."""
    before, after = ([each.symbol for each in sketch.near(piece, reach)] for reach in (-2, 3))
    return piece.symbol == "w" and (
        after in ([",", "M", "or"], [",", "M", ","])
        or before == ["or", "M"]
        or after[:2] == ["or", "M"]
        or (before == [",", "M"] and after[:1] == ["or"])
    )


def _implicit(candidate: Candidate) -> Iterator[str]:
    """What the story leaves to be understood, which is where a confident stage errs."""
    subjects, picks = candidate.proposal.subjects, [pick for pick, _ in candidate.path.picks]
    linked = set(candidate.path.labels)
    yield from _over("mentions-in-other-words", sum(not each.exact for each in linked), 0, 1, 3)
    yield from _over(
        "choosers-unnamed",
        sum(each.piece.kind == "option" and not subjects.sketch.subject(each.piece, 4) for each in linked),
        0,
        3,
    )
    yield from _over(
        "conditions-in-other-sentences",
        sum(any(each.piece.sentence != pick.claim.piece.sentence for each in pick.sense.chain) for pick in picks),
        0,
        3,
    )
    clauses = [(clause(subjects.sketch, pick.claim.piece, {}), pick.sense) for pick in picks if pick.sense.value]
    named = [{subjects.referent(each) for each in own.parties.values()} for own, _ in clauses]
    yield from _over(
        "payees-unnamed",
        sum(sense.payee < EACH and sense.payee not in who for (_, sense), who in zip(clauses, named, strict=True)),
        0,
        2,
        5,
    )
    yield from _over(
        "payees-against-the-name",
        sum(sense.payee < 2 and who == {1 - sense.payee} for (_, sense), who in zip(clauses, named, strict=True)),
        0,
    )
    yield from _over("verbs-missing", sum(not own.verb for own, _ in clauses), 0, 3)
    against = (own.verb.symbol == ("LOSE" if sense.factor > 0 else "GAIN") for own, sense in clauses if own.verb)
    yield from _over("signs-against-the-verb", sum(against), 0)
    yield from _over(
        "units",
        len({pick.claim.piece.tokens[0].kind.replace("-", "").replace("+", "") for pick in picks if pick.sense.value}),
        1,
        2,
    )
    yield from _over("names", len({piece.stems for piece in subjects.cast.player}), 2, 4)
    yield from ["one-player-named"] * (len(subjects.cast.mentions) == 1)


def _structure(candidate: Candidate) -> Iterator[str]:
    table, picks = candidate.table, candidate.path.picks
    order = candidate.proposal.order
    timing = {cue for piece in timing_words(candidate.proposal.subjects.sketch) for cue in piece.cues}
    yield from _over("menus", len(table.board.menus), 2, 3)
    yield from [f"order={order.kind}"] * (order.kind != "sim")
    yield from ["at-once-unsaid"] * (order.kind == "sim" and bool(timing) and "ATONCE" not in timing)
    yield from ["in-turn-but-unseen"] * (
        order.kind == "seq"
        and (
            "ATONCE" in timing
            or any(
                "SEE" in piece.cues and "NOT" in candidate.proposal.subjects.sketch.left(piece, 3)
                for piece in told(candidate.proposal.subjects.sketch)
            )
        )
    )
    yield from _over("order-cost", order.costs[order.kind] + order.doubt, 0.002, 0.02, 0.1, 0.3)
    yield from _over(
        "sum-cost",
        candidate.proposal.sums["share" if table.total else "zero"] if table.total is not None else 0,
        0.01,
        0.1,
        0.7,
        2,
    )
    yield from ["completed-unsaid"] * (
        table.total is not None and "ZEROSUM" not in candidate.proposal.subjects.sketch.story.cues
    )
    yield from _under(
        "amounts", len(picks) + any(isinstance(label, str) for label in candidate.path.labels.values()) * 2, 2, 3, 4
    )
    for pick, cover in picks:
        sense, labels = pick.sense, [label for _, label, _ in pick.labels]
        yield from [f"role={sense.role}"] * (sense.role != "payoff")
        if isinstance(sense.value, str) or not pick.claim.piece.tokens[0].amount:
            yield f"value={'win' if sense.value == WIN else 'term' if isinstance(sense.value, str) else 'words'}"
        yield from (
            ["mirrored"] * sense.mirrored
            + ["halved"] * (sense.factor.denominator > 1)
            + ["otherwise"] * (ELSE in labels)
        )
        if sense.role in PAYING and union(cover).bit_count() > 2 - (len(labels) < 2) and order.kind == "sim":
            yield f"wide={'test' if any(isinstance(label, str) for label in labels) else len(labels)}"
    yield from ["restated"] * any(
        len(payoff.rules) > 1 and payoff.rules[1].role in PAYING for cell in table.cells for payoff in cell
    )
    yield from ["constant"] * (len(set(table.values)) == 1)
    rows = [
        [
            [table.values[bit] for bit in range(table.board.size) if table.board.moves[menu.player, option] >> bit & 1]
            for option in menu.options
        ]
        for menu in table.board.menus
    ]
    yield from ["twin-options"] * any(row.count(each) > 1 for row in rows for each in row)


def features(found: Attempt, candidate: Candidate, trouble: Sequence[Trouble]) -> Bag:
    """Of the cheapest whole reading, or of the plain reading with its gaps and clashes."""
    rivals = [each.cost for each in found.wholes if each is not candidate]
    slacks = [pick.claim.slack for pick, _ in candidate.path.picks]
    forks = [cost for cost, _ in candidate.proposal.choices.forks if cost]
    unsure = sum(found.spent[stage] for stage in _STAGES[1:])
    shaky = unsure > 0.6 or candidate.cost > 0 or trouble[0].weight > 0.3
    return sorted(
        {
            BIAS,
            *(f"{name}|shaky" for name in _structure(candidate) if shaky),
            *_over("cost", candidate.cost, 0.01, 0.7, 1.5, 2.5, 4, 6),
            *_under("lead", min(rivals, default=99) - candidate.cost, 0.5, 1, 2, 3, 4, 5, LEAD),
            *_over("trouble", trouble[0].weight, 0.01, 0.03, 0.1, 0.3, 0.7, 1.5, 3),
            *(name for stage in _STAGES for name in _over(f"unsure-{stage}", found.spent[stage], 0.03, 0.15, 0.6, 2)),
            *_over("unsure", unsure, 0.1, 0.25, 0.5, 1, 2, 4),
            *_over("trouble-in-all", sum(each.weight for each in trouble), 0.02, 0.1, 0.4, 1),
            *_over("cast-cost", found.cast.doubt, 0.05, 0.3, 5),
            *_under("closest-other-sense", min(slacks, default=0), 1, 3),
            *_under("closest-other-options", min(forks, default=9), 1, 3),
            *_leftovers(found, candidate),
            *_implicit(candidate),
            *_structure(candidate),
            *_faults(candidate),
        }
    )


def _faults(candidate: Candidate) -> Bag:
    table = candidate.table
    gaps = sum(any(payoff.value is None for payoff in table.cells[bit]) for bit in candidate.shape.leaves.values())
    halves = sum(len({payoff.value is None for payoff in cell}) > 1 for cell in table.cells)
    if candidate.is_whole:
        return []
    return [
        f"gaps={min(gaps, 3)}|clashes={min(len(table.clashes), 3)}",
        f"half-paid={min(halves, 2)}",
        f"sound={candidate.shape.is_sound}",
    ]


def chance(judge: Judge, stage: str, about: Candidate, bag: Bag) -> float:
    return exp(-judge.classify(stage, [about], [bag])[0][1])


def doubtful_cells(found: Attempt, candidate: Candidate, bag: Bag, judge: Classifier, sure: float) -> set[int]:
    """The cells of a draft that are right with less than this probability."""
    cells = [
        bit for bit in candidate.shape.leaves.values() if any(payoff.rules for payoff in candidate.table.cells[bit])
    ]
    clashing = {bit for bit, _, _ in candidate.table.clashes}
    rivals = [
        each.table.values for each in (*found.wholes, found.plain) if each and each.table.board == candidate.table.board
    ]
    bags = []
    for bit in cells:
        picks = [pick for pick, cover in candidate.path.picks if union(cover) >> bit & 1]
        bags.append(
            [
                *bag,
                *_over(
                    "own-cost",
                    sum(pick.sense.cost + sum(cost for _, _, cost in pick.labels) for pick in picks),
                    0.01,
                    2,
                ),
                *_under("own-slack", min((pick.claim.slack for pick in picks), default=0), 1, 2, 4, 6),
                *_under(
                    "own-labels",
                    min(
                        (each.labels[1][0] for pick in picks for each in pick.sense.chain if each.labels[1:]), default=9
                    ),
                    1,
                    3,
                    5,
                ),
                *["rivals-differ"] * any(values[bit] != candidate.table.values[bit] for values in rivals),
            ]
        )
    costs = judge.classify("cell", [(candidate, bit) for bit in cells], bags)
    return clashing | {bit for bit, cost in zip(cells, costs, strict=True) if exp(-cost[1]) < sure}
