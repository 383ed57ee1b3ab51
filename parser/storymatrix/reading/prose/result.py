"""Give one of three results: a game; a question with choices; or a draft with the reason why it is no more."""

from dataclasses import dataclass
from functools import cached_property
from math import exp

from storymatrix.reading.prose.assumptions import assumptions, marks
from storymatrix.reading.prose.attempt import Attempt, Candidate
from storymatrix.reading.prose.board import Menu
from storymatrix.reading.prose.doubts import doubts
from storymatrix.reading.prose.labels import option_labels, player_names
from storymatrix.reading.prose.leftovers import unused_amounts, unused_conditions
from storymatrix.reading.prose.messages import problem, quote
from storymatrix.reading.prose.qualifiers import Doubt
from storymatrix.reading.prose.trouble import Trouble
from storymatrix.reading.prose.verdict import cell_risks, risks
from storymatrix.reading.prose.weights import Weights
from storymatrix.reading.prose.writing import Writer
from storymatrix.reading.scripted import Line, compiled
from storymatrix.result import Choice, Problem, Reading
from storymatrix.script import name

# Probabilities, set by `python -m storymatrix.fitting measure` on stories left out of the fitting.
SURE = 0.8  # that a reading is right, for it to be given as the game
SETTLED = 0.97  # that a cell of a draft is right, for its numbers to be shown
BLAME = 0.6  # that the fault is the story's, for it to be blamed
LIKELY = 0.3  # that a reading is right, for it to be offered
_DEAREST = 1.6  # cost of a reading that may be given as the game
_MOST_PROBLEMS = 10


def _script(lines: list[Line]) -> str:
    return "".join(f"{line.text}\n" for line in lines)


@dataclass
class Conclusion:
    found: Attempt
    trouble: list[Trouble]
    weights: Weights
    asked_rows: str | None

    @property
    def text(self) -> str:
        return self.found.sketch.story.text.pasted

    def risks(self, candidate: Candidate) -> list[str]:
        return risks(self.found, candidate, self.trouble)

    @cached_property
    def sureness(self) -> float:
        """The probability that the cheapest whole reading is right, and does not paper over a fault of the story."""
        wholes = self.found.wholes
        chance = self.weights.chance("verdict", self.risks(wholes[0])) * (1 - self.blame**2) if wholes else 0.0
        chance = min(chance, BLAME) if wholes and wholes[0].cost > _DEAREST else chance
        # No weight may outvote a sentence that is more likely trouble than not.
        return min(chance, 2 * SURE * exp(-self.trouble[0].weight))

    @cached_property
    def blame(self) -> float:
        """The probability that the gaps or clashes of the plain reading are the story's own."""
        plain = self.found.plain
        return self.weights.chance("blame", self.risks(plain)) if plain and not plain.is_whole else 0.0

    def reading(self) -> Reading:
        plain, wholes = self.found.plain, self.found.wholes
        blamed = self.blame > BLAME and self.sureness < SURE
        candidate = wholes[0] if wholes and not blamed and (self.sureness > LIKELY or not plain) else plain
        if not candidate:
            return self._without_board()
        writer = Writer(candidate)
        doubt = next(doubts(candidate), None)
        problems = [self._asked(writer, doubt)] if doubt and (self.sureness > LIKELY or not doubt.choices) else []
        if fault := self._untold() or (not candidate.picks and self._unpaid()):
            hedged = doubt and doubt.reason == "hedge" and problems[0].span  # which is more exact than a sentence
            problems = [problem("missing", self.text, hedged) if hedged and fault.code == "missing" else fault]
        if not problems and self.sureness < SURE:
            problems = self._faults(writer) if blamed else [self._unread(writer)]
        doubtful = self._doubtful(candidate, bool(doubt or fault)) if problems else set()
        reading = compiled(writer.lines(doubtful=doubtful), self.text, self.asked_rows)
        found = (*assumptions(writer, self.asked_rows is not None), *reading.assumptions)
        update = {"assumptions": found, "marks": marks(candidate)}
        return reading.model_copy(update=update | ({"game": None, "problems": tuple(problems)} if problems else {}))

    def _doubtful(self, candidate: Candidate, in_doubt: bool) -> set[int]:
        """The cells of a draft whose numbers are not shown. A draft always has some."""
        cells = cell_risks(self.found, candidate, self.risks(candidate))
        found = {bit for bit, bag in cells.items() if in_doubt or self.weights.chance("cell", bag) < SETTLED}
        found |= {bit for bit, _, _ in candidate.table.clashes}
        return found if found or not candidate.is_whole else set(cells)

    def _asked(self, writer: Writer, doubt: Doubt) -> Problem:
        sketch = self.found.sketch
        span = sketch.span(doubt.first)[0], sketch.span(doubt.last)[1]
        whole = [(label, shape) for label, shape in doubt.choices if shape.table.is_whole]
        choices = tuple(
            Choice(label=label.format(*writer.players), script=_script(writer.lines(shape))) for label, shape in whole
        )
        return problem(doubt.reason, self.text, span, choices=choices)

    def _faults(self, writer: Writer) -> list[Problem]:
        table, leaves = writer.candidate.table, writer.candidate.shape.leaves
        names = {bit: f"({', '.join(writer.labels[move] for move in route)})" for route, bit in leaves.items()}
        stated = [span for rule in table.rules for span in rule.spans] or [(0, len(self.text))]
        whole = min(stated)[0], max(stated)[1]
        clashes = {(one.spans[0], other.spans[0]): bit for bit, one, other in table.clashes}
        found = [
            problem("clash", self.text, other, names.get(bit, "one outcome"), quote(self.text, one))
            for (one, other), bit in clashes.items()
        ]
        for bit, outcome in names.items():
            unpaid = [
                player for player, payoff in zip(writer.players, table.cells[bit], strict=True) if payoff.value is None
            ]
            if unpaid:
                whom = "" if len(unpaid) == len(writer.players) else f"{' and '.join(unpaid)} at "
                found.append(problem("gap", self.text, whole, whom + outcome))
        return found[:_MOST_PROBLEMS] or [self._unread(writer)]

    def _untold(self) -> Problem | None:
        """A sentence that surely leaves something open."""
        sure = (each for each in self.trouble if each.kind != "unread" and exp(-each.cost) > BLAME)
        return next((problem(each.kind, self.text, each.span) for each in sure), None)

    def _troubled(self) -> Problem | None:
        worst = self.trouble[0]
        return self._untold() or (problem("unread", self.text, worst.span) if worst.weight > 0.3 else None)

    def _unread(self, writer: Writer) -> Problem:
        """The words that are likeliest to have stopped us."""
        candidate, sketch = writer.candidate, self.found.sketch
        amounts = [claim.piece for claim in unused_amounts(candidate) if claim.senses]
        picks = sorted(candidate.picks, key=lambda pick: pick.claim.slack - pick.sense.cost)
        suspects = [
            *(("amount", piece) for piece in amounts),
            *(("condition", each.piece) for each in unused_conditions(candidate)),
            *(("unsure", pick.piece) for pick in picks),
        ]
        reason, span = (suspects[0][0], sketch.span(suspects[0][1])) if suspects else ("unread", self.trouble[0].span)
        found = self._troubled() or self._unpaid() or problem(reason, self.text, span)
        if candidate.is_whole and self.sureness > LIKELY and found.code == "unread":
            accept = Choice(label="Yes, this is right", script=_script(writer.lines()))
            return found.model_copy(update={"choices": (accept,)})
        return found

    def _unpaid(self) -> Problem | None:
        """For a story in which nothing looks like a payoff."""
        if any(piece.sure > 0.2 for piece in self.found.sketch.of("amount")):
            return None
        return problem("no-payoffs" if self.found.plain else "no-game", self.text, (0, len(self.text)))

    def _without_board(self) -> Reading:
        proposal = self.found.proposal
        unpaid = self._unpaid() if len(proposal.choices.options) < 2 else None
        if not self.found.sketch.of("option", "test") and not self._troubled():
            unpaid = problem("no-game", self.text, (0, len(self.text)))
        if unpaid:
            return Reading(problems=(unpaid,))
        players = player_names(self.found.sketch, self.found.cast)
        options = tuple(range(len(proposal.choices.options)))
        labels = ", ".join(map(name, option_labels(proposal.subjects, proposal.choices, Menu(0, options))))
        chosen = (
            f"each chooses {labels}  # check who has which"
            if len(options) > 1
            else "each chooses First, Second  # name the options"
        )
        script = f"players {', '.join(map(name, players))}\n{chosen}\notherwise: each gets ?\n"
        return Reading(
            problems=(self._troubled() or problem("options", self.text, (0, len(self.text))),), script=script
        )
