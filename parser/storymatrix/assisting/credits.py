"""To whom the question gives an amount, and whether as a gain or a loss. Only plain wording is followed."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from storymatrix.reading.resources import data
from storymatrix.reading.text import Amount, Text, Word
from storymatrix.reading.text.amounts import TIMES

_LISTED = data("genders.yaml")
_GENDERS = {"HE": _LISTED["MAN"].split(" | "), "SHE": _LISTED["WOMAN"].split(" | ")}
_FILLERS = {"the", "a", "an", "of", "at", "is", "are", "be", "will", "would", "must", "then", "only", "also", "each"}
_GAINS = {"get", "receive", "earn", "win", "gain", "profit", "benefit", "collect", "revenue", "bring", "fetch", "add"}
_GAINS |= {"make", "net", "score"}
_COSTS = {"cost", "fine", "penalty"}
_SIGNS = dict.fromkeys(_GAINS, 1) | dict.fromkeys({*_COSTS, "lose", "loss", "forfeit"}, -1)
_SIGNS |= dict.fromkeys(("have", "hold", "value", "worth", "keep", "payoff"), 0)  # what is owned may be given up
_BREAKS = {",", ";", ":", "(", "and"}
_TURNING = {"less", "fewer", "not", "no", "avoid", "save", "than", "instead", "back", "reduce", "cut"}

Near = Sequence[tuple[Word, str | None]]  # words beside an amount, the nearest first, and the players they stand for


class Credit(NamedTuple):
    """`sign` is 0 for an amount that is held, and neither gained nor lost."""

    player: str | None
    sign: int


class Credits:
    def __init__(self, text: Text, players: Sequence[str]) -> None:
        self._words, self._players = text.words, players
        self._earlier = dict(zip(text.amounts[1:], text.amounts, strict=False))
        self._amounts = {at for amount in text.amounts for at in range(amount.start, amount.end)}
        names = self._names()
        self._named = {at: None if at + 1 in names else who for at, who in self._pronouns().items()} | names

    def _names(self) -> dict[int, str | None]:
        found: dict[int, str | None] = {}
        for player in sorted(self._players, key=len):
            name = player.lower().split() if len(player) > 1 else [player]  # "a" is not A
            said = [word.lower if len(player) > 1 else word.text for word in self._words]
            for at in (at for at in range(len(said)) if said[at : at + len(name)] == name):
                found |= dict.fromkeys(range(at, at + len(name)), player)
        return found

    def _pronouns(self) -> dict[int, str | None]:
        """Followed only where there is one "he" and one "she", and a given name says which is which."""
        places = {at: cue for at, word in enumerate(self._words) for cue in word.cues if cue in _GENDERS}
        known = {cue: player for player in self._players for cue in _GENDERS if player.lower() in _GENDERS[cue]}
        alike = any(all(player.lower() in names for player in self._players) for names in _GENDERS.values())
        if len(self._players) != 2 or alike or not known or len({*known, *places.values()}) < 2:
            return dict.fromkeys(places)
        unknown = next((player for player in self._players if player not in known.values()), None)
        return {at: known.get(cue, unknown) for at, cue in places.items()}

    def beside(self, amount: Amount, step: int) -> Near:
        """Going left or right, as far as the next amount or the end of the sentence. A name counts once."""
        words, named, sentence = self._words, self._named, self._words[amount.start].sentence
        places = range(amount.end, len(words)) if step > 0 else range(amount.start - 1, -1, -1)
        reach = takewhile(lambda at: words[at].sentence == sentence and at not in self._amounts, places)
        kept = (at for at in reach if not named.get(at) or named[at] != named.get(at - 1))
        return [(words[at], named.get(at)) for at in kept if at in named or words[at].lower not in _FILLERS]

    def of(self, amount: Amount) -> Credit | None:
        leading = [each for each in self.beside(amount, -1) if each[0].lower != "'s"]
        before, clause = leading[:3], takewhile(lambda each: each[0].lower not in _BREAKS, leading[:5])
        after = list(takewhile(lambda each: each[0].lower not in _BREAKS, self.beside(amount, 1)[:3]))
        credit = _after(after) or _before(before)
        if credit and not credit.sign and self._shares_a_cost(amount, leading):
            credit = Credit(credit.player, -1)
        if not credit or any(word.lemma in _TURNING for word, _ in (*before, *after[:2])):
            return None
        if len({player for _, player in clause if player}) > 1 and before[0][0].lemma in _SIGNS:
            credit = Credit(None, credit.sign)  # "a bank facing a union earns 3"
        if amount.value < 0:
            return Credit(credit.player, -1) if credit.sign >= 0 else None
        harm = amount.unit in TIMES or any({"HARM", "LOSE"} & {*word.cues} for word, _ in after)
        return None if harm and credit.sign >= 0 else credit  # "gets 3 years", "gets a $3 fine"

    def _shares_a_cost(self, amount: Amount, leading: Near) -> bool:
        """As in "costs Ann 3 and Bob 5", where the second amount has no verb of its own."""
        if len(leading) != 2 or not leading[0][1] or leading[1][0].lower not in _BREAKS or amount not in self._earlier:
            return False
        return any(word.lemma in _COSTS for word, _ in self.beside(self._earlier[amount], -1)[:2])


def _after(near: Near) -> Credit | None:
    """As in "3 for Ann" and "3 from Ann", but not "3 to Ann's 5"."""
    words = [word.lower for word, _ in near]
    if len(near) > 1 and words[0] in ("to", "for", "from") and near[1][1] and words[2:] != ["'s"]:
        return Credit(near[1][1], -1 if words[0] == "from" else 0)
    return None


def _before(near: Near) -> Credit | None:
    """As in "gives Ann 3", "(Ann 3", "Ann pays 3", "Ann gets 3", "a loss of 3" and "costs each side 3"."""
    first, second = [*(word.lemma for word, _ in near), "", ""][:2]
    nearest, next_nearest = [*(player for _, player in near), None, None][:2]
    if nearest and (second in _BREAKS or second == "leave"):
        return Credit(nearest, 0)
    if nearest and second in ("give", "pay", "owe", "earn", "hand", "cost"):
        return Credit(nearest, -1 if second == "cost" else 1)
    if first == "pay":  # "is paid 3" and "it pays 3" are gains
        return Credit(next_nearest, -1) if next_nearest and near[0][0].lower != "paid" else None
    if first in _SIGNS:
        return Credit(None if first in ("have", "hold", "cost", "bring", "add") else next_nearest, _SIGNS[first])
    return Credit(None, -1) if second == "cost" and first.isalpha() else None
