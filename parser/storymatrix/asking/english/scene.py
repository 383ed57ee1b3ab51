"""The phrases of a part, read against a game. Each reader of suppositions claims the phrases that it uses."""

from collections.abc import Sequence

from storymatrix.asking.case import Case
from storymatrix.asking.english.symbols import Names, Phrase, phrases
from storymatrix.asking.english.wording import Clause
from storymatrix.asking.normal_form import actions, outcomes
from storymatrix.asking.query import CannotAnswer, Game, Outcome
from storymatrix.game import PayoffMatrix


def not_followed(clause: Clause) -> CannotAnswer:
    return CannotAnswer(f"The words “{clause.quote}” could not be followed.")


class Scene:
    """`scale` is what one of the game's payoffs counts: 1000 if they are in thousands."""

    def __init__(self, clauses: Sequence[Clause], game: Game, names: Names, scale: int | None) -> None:
        self.clauses, self.game, self.scale = clauses, game, scale
        self.offered, self.paid, self.sequential = actions(game), outcomes(game), Case(game).sequential
        self.phrases = [phrase for clause in clauses for phrase in phrases(clause, names)]
        self.signs = {label for clause in clauses for label in clause.labels("signs")}
        self.claimed: list[Phrase] = []

    def find(self, *rules: str) -> list[Phrase]:
        """The unclaimed phrases of these rules, or of any."""
        return [each for each in self.phrases if (each.rule in rules or not rules) and each not in self.claimed]

    def claim(self, *rules: str) -> list[Phrase]:
        self.claimed += (found := self.find(*rules))
        return found

    @staticmethod
    def names(kind: str, among: Sequence[Phrase]) -> list[str]:
        return list(dict.fromkeys(name for each in among for name in each.names(kind)))

    def around(self, phrase: Phrase) -> list[Phrase]:
        """The phrases of its sentence, but for those of a request that it is no part of."""
        sentence = phrase.clause.words[0].sentence
        near = (each for each in self.phrases if each.clause.words[0].sentence == sentence)
        return [each for each in near if each.clause is phrase.clause or each.clause.role != "request"]

    def rival(self, player: str, clause: Clause) -> str:
        if len(self.game.players) != 2:
            raise not_followed(clause)
        return self.game.players[player == self.game.players[0]]

    def named_outcomes(self, among: Sequence[Phrase]) -> list[Outcome]:
        """Those written as a cell, and the one that a choice for each player makes."""
        cells = [each for each in among if each.rule == "cell"]
        said = [tuple(each.names("OPTION")) * (len(self.game.players) if each.has("BOTH") else 1) for each in cells]
        picks = {each.names("PLAYER")[0]: each.names("OPTION")[0] for each in among if each.rule == "choice"}
        if set(picks) == set(self.game.players):
            said.append(tuple(picks[who] for who in self.game.players))
        for corner in (each for each in among if each.has("CORNER") and isinstance(self.game, PayoffMatrix)):
            row, column = (corner.clause.text.words[corner.symbols[0].start + k].lower for k in (0, 1))
            rows, columns = self.offered.values()
            said.append((rows[0 if row in ("top", "upper") else -1], columns[0 if column == "left" else -1]))
        in_any_order = {tuple(sorted(at)): at for at in self.paid}
        return list(dict.fromkeys(at if at in self.paid else in_any_order.get(tuple(sorted(at)), at) for at in said))
