"""What a reading takes for granted, and where the story names each thing."""

from collections.abc import Iterator

from storymatrix.reading.prose.attempt import Candidate
from storymatrix.reading.prose.leftovers import unused_amounts
from storymatrix.reading.prose.messages import assumed, quote
from storymatrix.reading.prose.outcomes import PAYING, WIN
from storymatrix.reading.prose.sections import timing_words
from storymatrix.reading.prose.writing import Writer
from storymatrix.reading.text.amounts import TIMES
from storymatrix.result import Assumption, Mark

_MOST_QUOTED = 8


def assumptions(writer: Writer, seated: bool) -> Iterator[Assumption]:
    """`seated` is whether the caller has asked for a row player."""
    candidate, players = writer.candidate, writer.players
    table, sketch = candidate.table, candidate.sketch
    if candidate.shape.order == "sim" and table.board.is_grid and not seated:
        yield assumed("first-named-row" if writer.rows is None else "stated-row", players[writer.rows or 0])
    if not candidate.subjects.cast.mentions:
        yield assumed("unnamed-players", *players)
    if table.total is not None:
        yield assumed("constant-sum", str(table.total)) if table.total else assumed("zero-sum")
    roles, timing = {rule.role for rule in table.rules}, {cue for piece in timing_words(sketch) for cue in piece.cues}
    holds = {
        "symmetric": any(pick.sense.mirrored for pick in candidate.picks),
        "time-is-loss": any(rule.unit in TIMES and rule.factor < 0 for rule in table.rules),
        "win-is-one": "stake" not in roles and any(rule.value == WIN for rule in table.rules),
        "no-change": roles.isdisjoint(PAYING) and "also" in roles,
        "cost-deducted": any(rule.role in ("also", "rate") and rule.factor < 0 for rule in table.rules),
        "order-inferred": candidate.shape.order == "seq" and not timing,
        "move-seen": candidate.shape.order == "seq" and "SEE" not in timing,
    }
    yield from (assumed(code) for code in holds if holds[code])
    text, options = sketch.story.text.pasted, candidate.choices.options
    for mention, label in candidate.path.labels.items():
        if isinstance(label, str) or label == mention.label:
            continue
        if not set(mention.piece.stems) & set(options[label[1]].mentions[0].stems):
            name = next(name for (_, option), name in writer.labels.items() if option == label[1])
            yield assumed("by-elimination", quote(text, sketch.span(mention.piece)), name)
    numbers = (claim.piece for claim in unused_amounts(candidate) if claim.piece.head.lower == "NUM")
    unused = sorted(sketch.span(piece) for piece in numbers if not piece.head.opens)
    if unused:
        yield assumed("background", ", ".join(quote(text, span) for span in unused[:_MOST_QUOTED]))


def marks(candidate: Candidate) -> tuple[Mark, ...]:
    subjects = candidate.subjects
    found = [Mark(kind="player", span=subjects.sketch.span(piece)) for piece in subjects.cast.player]
    found += [Mark(kind="strategy", span=subjects.sketch.span(piece)) for piece in candidate.choices.taken]
    found += [Mark(kind="amount", span=subjects.sketch.span(pick.piece)) for pick in candidate.picks]
    return tuple(sorted(found, key=lambda mark: mark.span))
