"""Ways to damage a story that is read correctly, each with a test of what the damaged story may be read as."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.reading.judging import outcomes, reading_of

from storymatrix.game import Decision, GameTree, PayoffMatrix

FEES = [
    "{p} must also pay a fee of 7.",
    "{p} pays an entry fee of seven.",
    "It costs {p} 7 to take part.",
    "A tax of 7 is then deducted from {p}'s payoff.",
    "{p} is charged 7 whatever happens.",
    "In every case {p} loses a further 7.",
    "(Subtract 7 from each of {p}'s payoffs.)",
    "Note: {p} owes the organiser 7.",
    "{p} has overheads of 7, which are not included in these figures.",
    "Assume that {p} also bears a fixed cost of 7.",
]
CHOICE_FEES = [
    "Choosing {s} costs {p} an extra 7.",
    "If {p} chooses {s}, {p} also pays a fee of 7.",
    "{p} is fined 7 for choosing {s}.",
    "There is a surcharge of 7 on {p} for {s}.",
    "{p} needs a licence for {s}, priced at 7.",
]
UNSTATED_FEES = [
    "{p} must also pay a fee.",
    "{p} must hand back half of any winnings.",
    "{p}'s payoffs are then doubled.",
    "All of {p}'s gains are taxed at 10%.",
    "{p} gives a third of the proceeds to charity.",
    "A commission comes out of what {p} receives.",
    "The two then swap their payoffs.",
]
HEDGES = [
    *(f"{word} {{}}" for word in ("under", "over", "at least", "at most", "up to", "less than", "more than")),
    *(f"{word} {{}}" for word in ("no more than", "below", "above", "nearly", "almost", "perhaps", "possibly")),
    *(f"{word} {{}}" for word in ("a maximum of", "a minimum of", "in excess of", "anything but", "<", ">", "≥")),
    *(f"{{}} {words}" for words in ("or more", "or less", "at most", "at best", "or 77", "to 77", "(or more)")),
    "between {} and 77",
    "{} plus a bonus",
    "{} less costs",
]
LEADING_CONDITIONS = ["it rains and", "demand is high and", "the regulator approves, and", "on a Monday"]
TRAILING_CONDITIONS = [
    " if it rains",
    ", provided that the economy grows",
    ", but only in winter",
    ", unless the court objects",
    " (when demand is high)",
    ", as long as nobody finds out",
    " half of the time",
    " with probability 0.3",
    ", except on holidays",
    ", assuming the weather holds",
    ", weather permitting",
    " in a good year",
]
OPENING_CONDITIONS = ["If it rains: ", "On sunny days only, ", "Provided the bank agrees, ", "Sometimes, "]
STATED_CONDITIONS = [
    "These payoffs apply only if it rains.",
    "All this holds only when demand is high.",
    "If the regulator objects, nobody gets anything.",
    "In a recession the payoffs are different.",
    "The amounts are paid only half of the time.",
]
STATED_NEGATIONS = [
    "The numbers are not gains but losses.",
    "These amounts are not actually paid.",
    "Neither player receives the stated payoffs.",
    "Higher numbers are not better but worse.",
]
NEGATIONS = ["does not {}", "doesn't {}", "never {}s", "fails to {}", "cannot {}", "will not {}", "no longer {}s"]
DENIALS = ["It is not true that ", "It is false that ", "It is never the case that "]
ORDERS = [
    "{p} moves first, and {q} sees the move before choosing.",
    "{q} observes {p}'s choice before deciding.",
    "{p} goes first.",
    "{q} chooses after seeing what {p} has done.",
    "{p} commits publicly, and then {q} responds.",
    "{q} waits to learn {p}'s decision.",
    "{p} is the leader and {q} the follower.",
    "A spy tells {q} what {p} has chosen.",
    "{p} announces a binding choice in advance.",
    "{q} knows {p}'s choice when choosing.",
    "They take turns, starting with {p}.",
    "{p} decides on Monday, in full view of {q}, who decides on Tuesday.",
    "{q} has the last word, with {p}'s choice already on the table.",
    "{q} can peek at {p}'s choice.",
]
BLINDFOLDS = [
    "{q} does not see {p}'s move.",
    "{p}'s choice is kept secret from {q}.",
    "{q} must choose without knowing what {p} did.",
    "{q} is never told what {p} chose.",
    "In fact {p} and {q} move simultaneously.",
    "{q} is in the dark about {p}'s decision.",
]
_VERBS = "gain|win|lose|get|earn|pay|receive|make|choose|pick|play"
_SENTENCE = re.compile(r"(?:(?<=[.?]\s)|^)[A-Z(](?:[^.?\n]|\n(?!\n)|\.(?=\S)|(?<=\bR[se])\.)*[.?]", re.M)


@dataclass(frozen=True)
class Mutant:
    kind: str
    wording: str
    text: str
    is_right: Callable[[PayoffMatrix | GameTree], bool] = lambda game: False

    def misread(self):
        """The game that the text is read as, if that is a wrong one."""
        game = reading_of(self.text).game
        return game if game and not self.is_right(game) else None


def _with_sentence(text, sentence):
    """The sentence at the start, at the end, and before each sentence of the text."""
    starts = {0, *(match.start() for match in _SENTENCE.finditer(text))}
    yield from (f"{text[:at]}{sentence}{' ' if at else chr(10)}{text[at:]}" for at in sorted(starts))
    yield f"{text.rstrip()}\n{sentence}"


def _payoff_sentences(text, reading):
    cited = [span for item in reading.evidence for span in item.spans]
    return [
        match.span()
        for match in _SENTENCE.finditer(text)
        if any(a < match.end() and match.start() < b for a, b in cited) and re.search(rf"\b({_VERBS})s?\b", match[0])
    ]


def _charged(game, player, choice=None):
    """Accepts the game in which the player is worse off by one amount, wherever the choice is made."""
    before = outcomes(game)

    def is_right(other):
        after = outcomes(other)
        if after.keys() != before.keys() or player not in other.players:
            return False
        drops = {(not choice or (player, choice) in at, before[at][player] - after[at][player]) for at in before}
        charges = {drop for due, drop in drops if due}
        return len(charges) == 1 and min(charges) > 0 and not any(drop for due, drop in drops if not due)

    return is_right


def fees(text, reading):
    game = reading.game
    for p in (player for player in game.players if player in text):
        choices = sorted({s for at in outcomes(game) for who, s in at if who == p and s.lower() in text.lower()})
        added = [(wording, None, _charged(game, p)) for wording in FEES]
        added += [(wording, s, _charged(game, p, s)) for wording in CHOICE_FEES for s in choices[:1]]
        added += [(wording, None, lambda other: outcomes(other) != outcomes(game)) for wording in UNSTATED_FEES]
        for wording, s, is_right in added:
            for changed in _with_sentence(text, wording.format(p=p, s=s)):
                yield Mutant("fee", wording, changed, is_right)


def hedges(text, reading):
    amounts = [
        mark.span for mark in reading.marks if mark.kind == "amount" and re.search(r"\d", text[slice(*mark.span)])
    ]
    for start, end in amounts:
        start -= len(re.search(r"(?:\\?[-+−$£€₹]|R[se]\.? ?)*$", text[:start])[0])
        if not re.search(r"(than|least|most|exactly|is|exceeds|of|to|from|probability)\s+$", text[:start]):
            for wording in HEDGES:
                yield Mutant("hedge", wording, text[:start] + wording.format(text[start:end]) + text[end:])


def conditions(text, reading):
    for wording in STATED_CONDITIONS:
        yield from (Mutant("condition", wording, changed) for changed in _with_sentence(text, wording))
    for start, end in _payoff_sentences(text, reading):
        for wording in TRAILING_CONDITIONS:
            yield Mutant("condition", wording, text[: end - 1] + wording + text[end - 1 :])
        for wording in OPENING_CONDITIONS:
            yield Mutant("condition", wording, text[:start] + wording + _continued(text[start:]))
        for match in re.compile(r"\b(?:[Ii]f|[Ww]hen) ").finditer(text, start, end):
            for wording in LEADING_CONDITIONS:
                yield Mutant("condition", wording, f"{text[: match.end()]}{wording} {text[match.end() :]}")


def _continued(text):
    return re.sub(r"^(If|When|The|Each|Both|Otherwise|Should)\b", lambda match: match[0].lower(), text)


def negations(text, reading):
    def differs(other):
        return outcomes(other) != outcomes(reading.game)

    for wording in STATED_NEGATIONS:
        yield from (Mutant("not", wording, changed, differs) for changed in _with_sentence(text, wording))
    for start, end in _payoff_sentences(text, reading):
        for wording in DENIALS:
            yield Mutant("not", wording, text[:start] + wording + _continued(text[start:]))
        for match in re.compile(rf"\b({_VERBS})s\b(?! no)").finditer(text, start, end):
            for wording in NEGATIONS:
                yield Mutant(
                    "not", wording, text[: match.start()] + wording.format(match[1]) + text[match.end() :], differs
                )
        for match in re.compile(r"\b(?:is|are|both)\b(?! no)").finditer(text, start, end):
            denied = "not both" if match[0] == "both" else f"{match[0]} not"
            yield Mutant("not", denied, text[: match.start()] + denied + text[match.end() :], differs)


def _sets(tree, player):
    """How many information sets the player has just after the first move, and in how many nodes."""
    sets = [m.node.infoset for m in tree.root.moves if isinstance(m.node, Decision) and m.node.player == player]
    return len(set(sets)), len(sets)


def _led_by(game, first, second, seen):
    def is_right(other):
        if isinstance(other, PayoffMatrix):
            return not seen and outcomes(other) == outcomes(game)
        sets, nodes = _sets(other, second)
        return other.root.player == first and sets == (nodes if seen else 1) and outcomes(other) == outcomes(game)

    return is_right


def orders(text, reading):
    game = reading.game
    if len(game.players) != 2 or not all(player in text for player in game.players):
        return
    if isinstance(game, PayoffMatrix):
        added = [(wording, p, q, True) for wording in ORDERS for p, q in (game.players, game.players[::-1])]
    else:
        p = game.root.player
        q = next(player for player in game.players if player != p)
        added = [(wording, q, p, True) for wording in ORDERS if p in game.players]
        added += [(wording, p, q, False) for wording in BLINDFOLDS if _sets(game, q)[0] > 1]
    for wording, p, q, seen in added:
        for changed in _with_sentence(text, wording.format(p=p, q=q)):
            yield Mutant("order", wording, changed, _led_by(game, p, q, seen))


MUTATIONS = {
    fees: [*FEES, *CHOICE_FEES, *UNSTATED_FEES],
    hedges: HEDGES,
    conditions: [*LEADING_CONDITIONS, *TRAILING_CONDITIONS, *OPENING_CONDITIONS, *STATED_CONDITIONS],
    negations: [*STATED_NEGATIONS, *NEGATIONS, *DENIALS, "is not", "not both"],
    orders: [*ORDERS, *BLINDFOLDS],
}
