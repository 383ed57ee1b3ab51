"""A clause as the names, numbers and terms that it holds, and the phrases of asking.yaml that they make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from storymatrix.asking.english.wording import Clause, grammar, word_list
from storymatrix.asking.normal_form import actions
from storymatrix.asking.query import CannotAnswer, Game
from storymatrix.reading.text import Amount, Word, analyse
from storymatrix.reading.text.amounts import TIMES
from storymatrix.reading.text.words import stem

_MOST_SYMBOLS = 60
_MOST_NAMES = 200
_SEATS = (("row", "maximizing", "maximising"), ("column", "minimizing", "minimising"))
_BRACKETS = {"(": "OPEN", ")": "CLOSE", "{": "OPEN", "}": "CLOSE"}
_COSTS = {"spare": 9, "loose": 3, "leads": -1, "transfer": -1, "rounds": -1, "precedes": -2}


@dataclass(frozen=True)
class Symbol:
    """`name` is a player's or an option's. An option is `exact` when it is written as the game writes it."""

    kind: str
    start: int
    end: int
    name: str = ""
    amount: Amount | None = None
    exact: bool = True

    @property
    def number(self) -> Fraction:
        assert self.amount is not None
        return self.amount.value / (100 if self.amount.unit == "%" else 1)


@dataclass(frozen=True, eq=False)
class Phrase:
    """A rule of the grammar with the symbols under it."""

    rule: str
    symbols: list[Symbol]
    clause: Clause

    @property
    def amounts(self) -> list[list[Symbol]]:
        """Each number alone, or with the others in its brackets."""
        shape = "".join(
            "n" if each.amount else {"OPEN": "(", "CLOSE": ")"}.get(each.kind, " ") for each in self.symbols
        )
        return [self.symbols[slice(*run.span())] for run in re.finditer(r"(?<=\()n+|n", shape)]

    @property
    def spelt_out(self) -> bool:
        return all(self.clause.text.words[each.start].text.isalpha() for each in self.numbers)

    @property
    def denied(self) -> bool:
        """Whether a "not" stands shortly before what it supposes: "does not play Up"."""
        told = [each.start for each in self.symbols if each.kind in ("OPTION", "FIRST", "SECOND", "FINE", "SUBSIDY")]
        near = {at for start in told for at in range(max(start - 3, self.clause.at.start), start)}
        near -= {at for each in self.symbols for at in range(each.start, each.end)}
        return any(self.clause.text.words[at].lemma in word_list("denials") for at in near)

    def names(self, kind: str) -> list[str]:
        return [each.name for each in self.symbols if each.kind == kind]

    def has(self, *kinds: str) -> bool:
        return any(each.kind in kinds for each in self.symbols)

    @property
    def numbers(self) -> list[Symbol]:
        return [each for each in self.symbols if each.amount]


class Names:
    """The ways in which a part may mention a game's players, options and unknown."""

    def __init__(self, game: Game, unknown: str | None) -> None:
        options = list(dict.fromkeys(own for names in actions(game).values() for own in names))[:_MOST_NAMES]
        spelt = {name: _spelling(name) for name in (*game.players[:_MOST_NAMES], *options)}
        self.known = [("PLAYER", who, spelt[who]) for who in game.players[:_MOST_NAMES]]
        for seat, who in enumerate(game.players[:_MOST_NAMES]):
            others = {word for other in spelt if other != who for word in spelt[other]}
            single = [word for word in spelt[who] if word not in others and word[0].isupper() and word != "The"]
            aliases = [[word] for word in single] + [["player", last] for last in spelt[who][-1:]]
            if not any(word.isdigit() for other in game.players for word in spelt.get(other, ())):
                aliases.append(["player", str(seat + 1)])
            aliases += [[word, "player"] for word in _SEATS[seat]] if len(game.players) == 2 else []
            self.known += [("PLAYER", who, alias) for alias in aliases]
        self.known += [("OPTION", own, spelt[own]) for own in options]
        for own in options:  # "High" for "High price"
            others = {stem(word.lower()) for other in spelt if other != own for word in spelt[other]}
            telling = [word for word in spelt[own] if stem(word.lower()) not in others and len(word) > 2]
            self.known += [("OPTION", own, telling[:1])] * (len(spelt[own]) > 1 and telling[:1] == spelt[own][:1])
        self.known += [("UNKNOWN", unknown, [unknown])] if unknown else []

    def find(self, clause: Clause) -> Iterator[Symbol]:
        words = clause.text.words
        for at in clause.at:
            for kind, name, spelling in (each for each in self.known if each[2] and _spells(words[at], each[2][0])):
                said = words[at : min(at + len(spelling), clause.at.stop)]
                if len(said) == len(spelling) and all(map(_spells, said, spelling)):
                    opens = at == 0 or words[at - 1].sentence != words[at].sentence
                    if not (opens and len(said) == 1 and _is_grammar(said[0], words[at + 1 : at + 2])):
                        exact = kind != "OPTION" or [word.text for word in said] == spelling
                        yield Symbol(kind, at, at + len(said), name, exact=exact)


def _spelling(name: str) -> list[str]:
    return name.split() if re.fullmatch(r"[A-Za-z ]+", name) else [word.text for word in analyse(name).words]


def _spells(word: Word, spelling: str) -> bool:
    if len(spelling) < 3 or spelling.lower() == "out":
        return word.text == spelling or (not spelling.isalpha() and word.lower == spelling.lower())
    if word.lower[0] != spelling[0].lower() and word.lemma[0] != spelling[0].lower():
        return False
    return stem(word.lower) == stem(spelling.lower()) or _outline(word.lower) == _outline(spelling.lower())


def _outline(word: str) -> str:
    """What "entry" and "enter" have in common."""
    return word[:3] + re.sub("[aeiouy]", "", word[3:]) if len(word) > 4 else word


def _is_grammar(word: Word, following: Sequence[Word]) -> bool:
    """Whether a sentence's first word only looks like a name: "A tax", "In that case"."""
    after = following[0].lower if following else ""
    verb = (after.endswith("s") and after != "bonus") or after in word_list("questions") or after in ("now", "and")
    return word.text in ("In", "No") or (word.text == "A" and not verb)


def _amounts(clause: Clause) -> list[Amount]:
    """With "three times in four" as one share."""
    found: list[Amount] = []
    for amount in (each for each in clause.text.amounts if each.start in clause.at):
        since = " ".join(word.lemma for word in clause.text.words[found[-1].start + 1 : amount.start]) if found else ""
        if re.fullmatch(r"(time )?out of( every)?|time in( every)?", since) and 0 < found[-1].value < amount.value:
            found[-1] = replace(found[-1], value=found[-1].value / amount.value, end=amount.end, unit=amount.unit)
        else:
            found.append(amount)
    return found


def _number(amount: Amount, clause: Clause) -> Symbol | None:
    """None for an article, the size of a matrix ("2 x 4") and the like."""
    kind = "SHARE" if 0 < amount.value < 1 or amount.unit == "%" else "DURATION" if amount.unit in TIMES else "NUMBER"
    words = clause.text.words
    lead = " ".join(word.lemma for word in words[max(amount.start - 3, 0) : amount.start])
    if kind == "NUMBER" and re.search(r"(meet|play|compete|repeat) (in|for|over)( exactly)?$", lead):
        kind = "DURATION"  # "they meet in 8 races"
    around = [word.lower for word in words[max(amount.start - 2, 0) : amount.end + 3]]
    article = words[amount.start].lower in ("a", "an", "one") and kind != "SHARE" and not amount.scale
    size = re.search(r"\d [x×] ?\d|\d by \d (game|matrix|table)", " ".join(around))
    told = any(match.label in ("once", "mixed") and match.start < amount.end <= match.end for match in clause.matches)
    cited = amount.start and words[amount.start - 1].lemma in word_list("numbered")
    return None if article or size or told or cited else Symbol(kind, amount.start, amount.end, amount=amount)


def symbols(clause: Clause, names: Names) -> list[Symbol]:
    """Of two that overlap the longer wins; then an exact name, a term, a number and an inexact name, in that order."""
    words, mentions = clause.text.words, list(names.find(clause))
    numbers = [s for a in _amounts(clause) if (s := _number(a, clause))]
    terms = [
        Symbol(m.label, m.start, m.end) for m in clause.matches if m.group == "terms" and words[m.start].text != "'s"
    ]
    gapped = [term for term in terms if any(term.start < each.start < term.end - 1 for each in mentions + numbers)]
    terms = [Symbol(t.kind, t.end - 1, t.end) if t in gapped else t for t in terms]
    chosen = [m for m in mentions if not words[m.start].text[0].isdigit() or _is_chosen(m, words)]
    exact = [each for each in chosen if each.exact]
    inexact = [] if any(each.kind == "OPTION" for each in exact) else [each for each in chosen if not each.exact]
    brackets = [Symbol(_BRACKETS[words[at].text], at, at + 1) for at in clause.at if words[at].text in _BRACKETS]
    taken: set[int] = set()
    kept = []
    for each in sorted([*exact, *terms, *numbers, *inexact, *brackets], key=lambda each: each.start - each.end):
        if taken.isdisjoint(range(each.start, each.end)):
            taken.update(range(each.start, each.end))
            kept.append(each)
    kept.sort(key=lambda each: each.start)
    if kept and numbers and kept[0].kind == "GETS" and words[kept[0].start].lemma in ("pay", "offer"):
        kept[0] = replace(kept[0], kind="GETS" if clause.role == "request" else "SUBSIDY")  # an outsider pays
    return [each for each in (_costs(each, kept) for each in kept) if _binds(each, kept, words)]


def _costs(symbol: Symbol, kept: Sequence[Symbol]) -> Symbol:
    """ "Cutting costs 5" is a fine, but "the cost rises by 5" is a change."""
    priced = any(each.amount and 0 <= each.start - symbol.end <= 2 for each in kept)
    changing = any(each.kind in ("UP", "DOWN", "BECOMES", "IS") and each.start > symbol.start for each in kept)
    return replace(symbol, kind="FINE" if priced and not changing else "ASIDE") if symbol.kind == "COSTS" else symbol


def _binds(symbol: Symbol, kept: Sequence[Symbol], words: Sequence[Word]) -> bool:
    """A little word counts only beside what it governs."""
    after = {each.kind for each in kept if 0 <= each.start - symbol.end <= 1}
    before = {each.kind for each in kept if 0 <= symbol.start - each.end <= 1}
    numeric = {"NUMBER", "SHARE", "DURATION"}
    match symbol.kind:
        case "FIRST" if (
            words[symbol.start].lower == "first" and not words[symbol.end - 1].text.isalpha()
        ):  # not in "with Ann first", or "First, find ..."
            named = any(each.end == symbol.start for each in kept if each.kind == "PLAYER")
            return not named and words[symbol.start].text.islower()
        case "BEFORE" | "AFTER":
            return "PLAYER" in after
        case "TO" if before & {*numeric, "EVENLY"} and "PLAYER" in after:
            return True
        case "TO" | "FROM" | "BY" | "IS" | "EQUALS":
            return bool(after & numeric) and "COMPARED" not in after
        case "NOT":
            return bool(before & numeric and after & numeric)
        case "GETS":
            return any(each.amount and each.start > symbol.start for each in kept)
        case "PERIODS":
            return "NUMBER" in before
        case "COMPARED":
            return any(each.kind == "UNKNOWN" for each in kept)
    return symbol.kind != "ASIDE"


def _is_chosen(mention: Symbol, words: Sequence[Word]) -> bool:
    """Whether a number that names a strategy is used as one."""
    before = words[max(mention.start - 2, 0) : mention.start]
    return any("CHOOSE" in word.cues or word.text in "(," for word in before)


@cache
def _rules() -> re.Pattern[str]:
    """It matches the kinds of a phrase's symbols, each with a comma after it, and its last group is the rule."""

    def expanded(rule: str) -> str:
        return re.sub(
            r"\w+", lambda name: f"(?:{expanded(pieces[name[0]]) if name[0] in pieces else name[0] + ','})", rule
        )

    pieces, rules = grammar()["pieces"], grammar()["phrases"]
    return re.compile("|".join(f"(?P<{name}>{expanded(rule)})" for name, rule in rules.items()), re.VERBOSE)


def phrases(clause: Clause, names: Names) -> list[Phrase]:
    """The cheapest parse. A symbol that fits no phrase is `loose`, or `spare` if it is a number."""
    found = symbols(clause, names)
    if len(found) > _MOST_SYMBOLS:
        raise CannotAnswer("The sentence is too long to follow.")
    best: dict[int, tuple[int, list[Phrase]]] = {len(found): (0, [])}  # from each symbol to the end
    for start in reversed(range(len(found))):
        rules = {start + 1: "spare" if found[start].amount else "loose"}
        for end in range(start + 1, len(found) + 1):
            if rule := _rules().fullmatch("".join(f"{each.kind}," for each in found[start:end])):
                rules[end] = str(rule.lastgroup)
        cost, end = min((_COSTS.get(rule, 0) + best[end][0], -end) for end, rule in rules.items())
        best[start] = cost, [Phrase(rules[-end], found[start:-end], clause), *best[-end][1]]
    return [each for each in best[0][1] if each.rule != "loose" or not each.has("OPEN", "CLOSE")]
