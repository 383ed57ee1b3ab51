"""The verb that an amount hangs on, and the words for players around that verb."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from storymatrix.reading.prose.sketch import Piece, Sketch

VERBS = ("PAY", "LOSE", "GAIN", "GET", "HARM", "RISE", "FALL", "PAYOFF")
_BREAKS = frozenset(("if", "when", ",", ";", ":", "BUT", "and", "or", "(", "M", "T"))
_ENDS = frozenset((",", ";", ":", "X", "if", "when"))
_LINKS = frozenset(("to", "for", "from", "by", "of", "against", "on"))


@dataclass(frozen=True)
class Clause:
    """In "Ann pays Bob 3" the parties are a subject and an object; in "she wins 3 from him", a subject and a "from"."""

    verb: Piece | None
    parties: dict[str, Piece]
    passive: bool = False
    inherited: bool = False  # the verb is that of the amount before, as in "Ann gets 3 and Bob 4"
    mentions: dict[str, Piece] = field(default_factory=dict)  # options that may describe the payee: "the cheater gets"

    @property
    def is_two_sided(self) -> bool:
        return len(self.parties) > 1 or (self.verb is not None and self.verb.symbol == "PAY")

    def plain_sign(self) -> str:
        """The sign of "she pays 2" or "he loses 3", where nobody else is spoken of; otherwise nothing."""
        if self.inherited or list(self.parties) != ["subject"] or self.passive:
            return ""
        verb = self.verb.symbol if self.verb else ""
        pays = verb == "PAY" and self.parties["subject"].pointer in ("P", "HE", "SHE")
        return "-" if pays or verb == "LOSE" else ""

    @property
    def form(self) -> str:
        verb = self.verb.symbol if self.verb else ""
        return f"{verb}{'-ed' * self.passive}{'…' * self.inherited}({','.join(self.parties)})"


def _after(sketch: Sketch, piece: Piece) -> dict[str, Piece]:
    link = ""
    for each in sketch.near(piece, 7):
        if each.pointer and (link or each.pointer == "BOTH"):
            return {link or "then": each}
        if each.symbol in _BREAKS or each.symbol == "X":
            break
        link = each.symbol if each.symbol in _LINKS else link
    return {}


def clause(sketch: Sketch, piece: Piece, earlier: dict[Piece, Clause]) -> Clause:
    """`earlier` has the clauses of the payoffs before it."""
    stretches = (takewhile(lambda each: each.symbol not in _ENDS, sketch.near(piece, reach)) for reach in (-18, 7))
    before, after = ([each for each in stretch if each.kind == "option"] for stretch in stretches)
    mentions = {"first-mention": before[-1:], "last-mention": before[:1], "mention-after": after[:1]}
    return replace(
        _parties(sketch, piece, earlier), mentions={name: found[0] for name, found in mentions.items() if found}
    )


def _parties(sketch: Sketch, piece: Piece, earlier: dict[Piece, Clause]) -> Clause:
    left = sketch.near(piece, -16)
    stop = next(
        (at for at, each in enumerate(left) if each in earlier or each.symbol in (*VERBS, "if", "when", ";", ":")),
        len(left),
    )
    nearest = next((each for each in left[:stop] if each.pointer), None)
    if stop == len(left) or left[stop].symbol not in VERBS or left[stop] in earlier:
        last = next(reversed(earlier.values()), Clause(None, {}))
        apart = nearest is None or any(each.symbol in _BREAKS for each in left[: left.index(nearest)])
        own = ({} if apart or not nearest else {"beside": nearest}) | _after(sketch, piece)
        return replace(last, parties=own or last.parties, inherited=True)
    verb, further = left[stop], left[stop + 1 :]
    parties = {}
    if subject := next((each for each in further if each.pointer), None):
        crossed = any(each.symbol in _BREAKS for each in further[: further.index(subject)])
        parties["far-subject" if crossed else "subject"] = subject
    if nearest:
        link = sketch.pieces[nearest.at - 1].symbol
        parties[link if link in _LINKS else "object"] = nearest
    passive = any(each.symbol == "be" for each in further[:1]) and verb.tokens[0].lower != verb.tokens[0].lemma
    return Clause(verb, parties | _after(sketch, piece), passive)
