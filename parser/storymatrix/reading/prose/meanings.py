"""What a test, or an amount that is no plain number, means: a parsed phrase, or one of a few stock meanings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations, takewhile

from storymatrix.reading.prose import phrases
from storymatrix.reading.prose.board import EACH, ELSE, MIRROR
from storymatrix.reading.prose.options import Choices, Governor
from storymatrix.reading.prose.outcomes import WIN
from storymatrix.reading.prose.sketch import Piece
from storymatrix.reading.prose.subjects import Subjects
from storymatrix.reading.prose.weights import Bag, Judge, band
from storymatrix.reading.prose.worths import place

UNKNOWN, NOTHING = "unknown", "nothing"  # a meaning that we cannot give; no meaning at all
_TESTS = ("me = other", "me != other", ELSE, MIRROR)
_NUMBER_TESTS = ("(A + B) is even", "(A + B) is odd", "me > other", "me < other", "A > B", "A < B")
_NUMBER_TERMS = ("A + B", "A * B", "abs(A - B)", "me", "other", "A", "B", "max(A, B)", "min(A, B)")
_MULTIPLIED = ("me", "other", "A + B", "abs(A - B)")  # as in "3 for each goat"
_SHARED = {"SPLIT": "(A + B) / 2", "PROPORTION": "me / (A + B)"}  # "the fund is doubled and shared"
_MULTIPLIERS = {"TWICE": Fraction(2), "THRICE": Fraction(3)}
_STOPS = frozenset((",", ";", ":", ".", "?", "if", "when", "BUT", "PAY", "GAIN", "LOSE", "GET", "to", "from", "then"))
_OPERATORS = frozenset(("PLUS", "MINUS", "TIMES", "OVER", "PER", "TWICE", "SQUARE"))
_DEAREST = 8.0


@dataclass(frozen=True)
class Meaning:
    value: Fraction | str
    end: int  # the token after its last


class Meanings:
    def __init__(self, subjects: Subjects, choices: Choices, judge: Judge) -> None:
        self.subjects, self.sketch, self.choices, self.judge = subjects, subjects.sketch, choices, judge
        self.numeric = len(choices.options) > 1 and all(option.worth for option in choices.options)
        names = [
            {token.text for piece in mentions for token in piece.tokens} for mentions in subjects.cast.mentions[:2]
        ]
        common = set.intersection(*names) if len(names) == 2 else set()
        self.who = {word: "AB"[player] for player, words in enumerate(names) for word in sorted(words - common)}
        self.letters = self._letters() if self.numeric else {}

    def _letters(self) -> dict[str, str]:
        """The letters that stand for the numbers chosen: each is that of the player named before it first appears."""
        found: dict[str, int | None] = {}
        player = None
        for piece in self.sketch.pieces:
            player = self.subjects.cast.player.get(piece, player)
            for token in piece.tokens:
                before = self.sketch.story.tokens[piece.start - 1]
                if (
                    piece.kind != "player"
                    and re.fullmatch(r"[b-z][12AB]?", token.text)
                    and not token.opens
                    and before.lower != "("
                ):
                    found.setdefault(token.text, player)
        letters = ["a", "b"] if [*found] == ["b"] else [*found][:2]
        flipped = [found.get(letter) for letter in letters] == [1, 0]
        unnamed = len(letters) == 1 or len(self.subjects.cast.mentions) < 2
        seats = ["me", "other"] if unnamed else ["B", "A"] if flipped else ["A", "B"]
        return dict(zip(letters, seats, strict=False)) | dict.fromkeys(self._totals(), phrases.JOINT["SUM"])

    def _totals(self) -> Iterator[str]:
        """Like T, in "where T is their total output" or "T = x + y"; and Q, by convention."""
        tokens = self.sketch.story.tokens
        for at, token in enumerate(tokens):
            if token.shape in ("X", "x") and token.text not in (*self.who, "a"):
                rest = tokens[at + 1 : at + 5]
                named = any("SUM" in each.cues for each in rest) and rest[0].symbol in ("be", "=")
                if named or token.text == "Q" or [each.text for each in rest[::2]] == ["=", "+"]:
                    yield token.text

    def tests(self) -> list[Governor]:
        found = list(self._listed())
        for piece in self.sketch.of("test"):
            both_alike = {"ODD", "EVEN"} <= set(piece.cues) or "PARITY" in piece.cues
            counts = self.numeric and (both_alike or any(token.lower == "NUM" for token in piece.tokens))
            stock = (*(() if counts else (*_TESTS, *(_NUMBER_TESTS if self.numeric else ()))), UNKNOWN, NOTHING)
            ranked = self._ranked("test", piece, [Meaning(each, piece.end) for each in stock], [])
            idle = next((cost for cost, each in ranked if each.value == NOTHING), _DEAREST)
            if labels := [(cost, str(each.value)) for cost, each in ranked if each.value != NOTHING]:
                found.append(Governor(piece, list(labels), idle))
        return found

    def _listed(self) -> Iterator[Governor]:
        """Outcomes that share a payoff, as in "(H, H) or (T, T)": all the matches, or all the mismatches."""
        run: list[Governor] = []
        for each in (each for each in self.choices.mentions if each.idle and not each.founds):
            apart = bool(run) and bool(
                {"X", ".", "¶", ";", "BUT"} & set(self.sketch.between(run[-1].piece, each.piece))
            )
            run = [each] if apart else [*run[-11:], each]
            moves = [each.label for each in run if not isinstance(each.label, str)]
            options = [option for who, option in moves for _ in range(1 + (who == EACH))]
            pairs, count = set(zip(options[::2], options[1::2], strict=False)), len(self.choices.options)
            for test, due in (
                ("me = other", {(k, k) for k in range(count)}),
                ("me != other", set(permutations(range(count), 2))),
            ):
                if len(options) % 2 == 0 and 1 < count < 5 and pairs == due:
                    yield Governor(each.piece, [(0.0, test)], 1.0)

    def rank(self, piece: Piece) -> list[tuple[float, Meaning]]:
        return [(0.0, Meaning(place(piece) or UNKNOWN, piece.end))]

    def amount(self, piece: Piece) -> list[tuple[float, Meaning]]:
        """The cheapest first."""
        numbers = [token.amount.value for token in piece.tokens if token.amount]
        if len(piece.tokens) == 1 and numbers and not self._is_joined(piece):
            return [(0.0, Meaning(numbers[0], piece.end))]
        stock: list[Fraction | str] = [Fraction(0), Fraction(50), Fraction(100), WIN]
        stock += [*(_NUMBER_TERMS if self.numeric else ()), UNKNOWN]
        given: list[tuple[str, Fraction | str]] = [("own-number", number) for number in numbers[:1]]
        if self.numeric:
            multipliers = [*numbers[:1], *(_MULTIPLIERS[cue] for cue in piece.cues if cue in _MULTIPLIERS)]
            terms = [*_MULTIPLIED, *(_SHARED[cue] for cue in _SHARED if cue in self.sketch.story.cues)]
            given += [(f"times {term}", f"({abs(number)}) * ({term})") for number in multipliers[:1] for term in terms]
        if numbers and (part := numbers[1] if numbers[1:] and ":" in piece.words else self._ratio_partner(piece)):
            given.append(("ratio", 100 * abs(numbers[0]) / (abs(numbers[0]) + part)))
            in_shares = any(token.kind == "NUM%" for token in self.sketch.story.tokens)
            if in_shares and any("SPLIT" in each.cues for each in (piece, *self.sketch.near(piece, -5))):
                return [(0.0, Meaning(given[-1][1], piece.end))]
        earlier = [each for each in self.sketch.pieces[max(0, piece.at - 120) : piece.at] if each.kind == "amount"]
        stated = [(each.sure, amount.value) for each in reversed(earlier) if (amount := each.head.amount)]
        given += [(f"earlier-{k}|sure={band(sure, 0.3)}", number) for k, (sure, number) in enumerate(stated[:3])]
        if self.numeric and not numbers:  # "keeps the rest"
            given += [(f"rest|of={k}", f"({number}) - me") for k, (_, number) in enumerate(stated[:2])]
        named = [(name, Meaning(number, piece.end)) for name, number in given]
        return self._ranked("term", piece, [Meaning(each, piece.end) for each in stock], named)

    def _is_joined(self, piece: Piece) -> bool:
        """Whether a number may be part of something more."""
        around = [*self.sketch.near(piece, -2), *self.sketch.near(piece, 2)]
        computed = self.numeric and any(_OPERATORS & set(each.cues) or each.words in self.letters for each in around)
        computed = computed or (self.numeric and any("PROPORTION" in each.cues for each in self.sketch.near(piece, 25)))
        return computed or piece.head.lower == "half" or bool(self._ratio_partner(piece))

    def _ratio_partner(self, piece: Piece) -> Fraction | None:
        """The other number of "3:1"."""
        for row in (self.sketch.near(piece, 2), self.sketch.near(piece, -2)):
            if len(row) == 2 and row[0].words == ":" and row[1].kind == "amount" and (amount := row[1].head.amount):
                return abs(amount.value)
        return None

    def _ranked(
        self, stage: str, piece: Piece, stock: list[Meaning], given: list[tuple[str, Meaning]]
    ) -> list[tuple[float, Meaning]]:
        named = [
            *((str(each.value), each) for each in stock),
            *given,
            *(self._parses(stage, piece) if self.numeric else ()),
        ]
        parsed = min((name for name, _ in named if name.startswith("parsed")), default="unparsed")
        subject = self.sketch.subject(piece, 5)
        before, players = self.sketch.pieces[max(0, piece.at - 40) : piece.at], self.subjects.cast.player
        named_last = next((players[each] for each in reversed(before) if each in players), "")
        wording = self.sketch.wording(piece, 2, 2)[:-1]
        spoken = [piece, *self.sketch.near(piece, -2), *self.sketch.near(piece, 3)]
        shared = [
            f"numbers={sum(bool(token.amount) for token in piece.tokens)}|{bool(_OPERATORS & set(piece.cues))}",
            f"numeric={self.numeric}|{parsed}",
            f"last-named={named_last}|{piece.head.pronoun or subject}",
            *(f"names={self.who[token.text]}" for each in spoken for token in each.tokens if token.text in self.who),
        ]
        sentence = self.sketch.story.sentences[piece.sentence]
        bags = [
            Bag([*name.split("|"), *(f"{name.partition('|')[0]}:{each}" for each in shared + wording)], piece, sentence)
            for name, _ in named
        ]
        costs = self.judge.rank(stage, piece, [each for _, each in named], bags)
        ranked = sorted(zip(costs, range(len(named)), strict=True))
        return [(cost - ranked[0][0], named[at][1]) for cost, at in ranked[:4] if cost - ranked[0][0] < _DEAREST]

    def _parses(self, stage: str, piece: Piece) -> Iterator[tuple[str, Meaning]]:
        """The phrases that overlap the piece, named by how well they fit it."""
        row = [*self._until_stop(piece, -6)[::-1], piece, *self._until_stop(piece, 10)]
        offset = row[0].start
        found = phrases.terminals([token for each in row for token in each.tokens], self.who, self.letters)
        inside = [k for k, (at, _) in enumerate(found) if piece.start <= offset + at < piece.end]
        if not inside:
            return
        terminals = [terminal for _, terminal in found[: inside[-1] + 6]]
        windows = [
            (start, end)
            for start in range(max(0, inside[0] - 2), min(inside[0] + 2, inside[-1] + 1))
            for end in range(max(start + 1, inside[-1]), start + phrases.reach(stage, terminals[start:]) + 1)
        ]
        seen: set[str] = set()
        for start, end in sorted(windows, key=lambda window: window[0] - window[1]):
            signed = found[start][1][0] == "MINUS" and self.sketch.story.tokens[offset + found[start][0]].text.isalpha()
            value = None if signed else phrases.meaning(stage, terminals[start:end])
            value = value and value.replace(phrases.IMPLIED, self._last_quantity(piece))
            if value and value not in seen and len(seen) < 4 and re.search("[A-Za-z]", value):
                exact = "fits" if (start, end - 1) == (inside[0], inside[-1]) else "widens"
                fit = "cuts" if start > inside[0] or end <= inside[-1] else exact
                name = f"parsed-{fit}|longest={not seen}|{found[end - 1][1][0]}"
                past = max(piece.end, offset + found[end - 1][0] + 1)
                seen.add(value)
                yield name, Meaning(value, past)
                if stage == "term" and phrases.swapped(value) != value:
                    yield f"swapped-{fit}", Meaning(phrases.swapped(value), past)
                if stage == "test" and phrases.swapped(value) != value:
                    yield from ((f"said-of-{who}-{fit}", Meaning(phrases.said_of(who, value), past)) for who in "AB")

    def _last_quantity(self, piece: Piece) -> str:
        earlier = (
            each for each in reversed(self.sketch.pieces[max(0, piece.at - 60) : piece.at]) if each.kind == "test"
        )
        return next(
            (phrases.JOINT[cue] for each in earlier for cue in each.cues if cue in phrases.JOINT), phrases.JOINT["SUM"]
        )

    def _until_stop(self, piece: Piece, reach: int) -> list[Piece]:
        near = self.sketch.near(piece, reach)
        return list(takewhile(lambda each: each.symbol not in _STOPS and each.kind != "test", near))
