"""Who has the rows and who the columns, where the table does not say, and how the prose refers to them."""

import re
from collections.abc import Sequence
from itertools import chain

from storymatrix.reading.tables.labels import ROLE, in_series
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.scope import divide
from storymatrix.reading.tables.tokens import words
from storymatrix.reading.tables.vocabulary import holds, is_a
from storymatrix.reading.text import Text
from storymatrix.reading.text.captions import CLASSES, NameAt, Sentence, known, named, sentences
from storymatrix.reading.text.words import parts_of_speech

_TWINS = ("Player 1", "Player I", "Player A"), ("Player 2", "Player II", "Player B")
_ARTICLES = ("the", "a", "an")
_BEFORE_A_NAME = (*_ARTICLES, "=", "(", ",", "with", "vs", "and", "against", "that")
_OWNED = CLASSES["good"] | CLASSES["harm"] | {"payoff"}
_EITHER_SIDE = re.compile(r"(?is)\b(?:row|column) ([a-z]+)\b(?=.{0,300}?\b(?:row|column) \1\b)")  # "the row firm"
UNNAMED = ("Row player", "Column player")


def same(a: str, b: str) -> bool:
    """Whether two names may be one player's: "Firm A" and "A", "New Zealand" and "NZ", "Australia" and "Aus"."""
    x, y = (re.findall(r"[^\W\d]+|\d+", re.sub(r"'s\b|\.", "", name).lower()) for name in sorted((a, b), key=len))
    initials = "".join(word if word.isdigit() else word[0] for word in y)
    return bool(x and y) and (set(x) <= set(y) or "".join(x) == initials or (len(x) == 1 and y[0].startswith(x[0])))


def side_of(name: str, players: Sequence[str]) -> int | None:
    exact = [k for k, each in enumerate(players) if each.lower() == name.lower()]
    sides = exact or [k for k, each in enumerate(players) if same(name, each)]
    return sides[0] if len(sides) == 1 else None


def _word(text: Text, at: int) -> str:
    return text.words[at].text if 0 <= at < len(text.words) else ""


def _opens(text: Text, at: int) -> bool:
    return at not in range(1, len(text.words)) or text.words[at - 1].sentence != text.words[at].sentence


def _is_capital(text: Text, at: int) -> bool:
    """Whether a word has its capital as a name: not by habit, and not as the article "A" or the pronoun "I"."""
    before, word, after = (_word(text, at + k) for k in (-1, 0, 1))
    if word in ("A", "I"):
        acts = after in ("and", "'s", "is", "has") or (after.endswith("s") and "verb" in parts_of_speech(after))
        return acts or not (_opens(text, at) or before in ".)" or (word == "I" and after.isalpha()))
    by_habit = _opens(text, at) or before == "'s" or word.isupper() or is_a("side", word) or holds("about", word)
    wordlike = by_habit and known(word.lower()) != "_" and (is_a("side", word) or not is_a("chooses", after))
    common = word[1:] and (text.words[at].lemma in CLASSES["nobody"] or wordlike)
    orders = before in (")", ".") and after.istitle() and "verb" in parts_of_speech(word.lower())  # "(a) Plot A's"
    return word[:1].isupper() and not common and not (orders and text.pasted.count(word) == 1)


def _has_role(text: Text, at: int) -> bool:
    """As in "player 1", or in "shop P" where there is a "shop Q"."""
    word, after = _word(text, at), _word(text, at + 1)
    if is_a("role", word):
        return not is_a("side", _word(text, at - 1)) and bool(re.fullmatch(r"[A-Z]\w*|\d", after))
    lettered = bool(re.fullmatch("[B-HJ-Z]", after)) and known(word) == "_" and "noun" in parts_of_speech(word)
    return lettered and len(set(re.findall(rf"\b{word} ([A-Z])\b", text.pasted))) == 2


def _common_name(text: Text, at: int) -> int:
    """How many words from here make a name without capitals: "union", "central bank", "start-up"."""
    before, first, second, after = (_word(text, at + k).lower() for k in (-1, 0, 1, 2))
    plain = [word.isalpha() and known(word) == "_" for word in (first, second)]
    if before in _ARTICLES and (plain[0] or first in CLASSES["small"] | CLASSES["large"]):
        head = is_a("role", second) or (plain[1] and "noun" in parts_of_speech(second))
        ends = after in ("(", "'s", ".", ",", "the", "and", "is") or known(after) in CLASSES["choose"]
        goes_on = _word(text, at + 1).islower() and not _opens(text, at + 1) and not second.endswith(("s", "ing"))
        if (head and ends and goes_on) or re.fullmatch(r"\w+-\w+", text.quote(at, min(at + 2, len(text.words)))):
            return 2
    placed = (before in _BEFORE_A_NAME or second in ("(", "is", "'s")) and not (before and _is_capital(text, at - 1))
    noun = placed and plain[0] and "noun" in (parts_of_speech(first) or "noun")
    return noun or (before == "the" and first in ("firm", "company"))


def _name_end(text: Text, at: int) -> int:
    """Where a name that starts here would end."""
    if _has_role(text, at) or not _is_capital(text, at):
        return at + (2 * _has_role(text, at) or _common_name(text, at))
    end = at + 1
    while not _opens(text, end) and (_is_capital(text, end) or (_word(text, end) in "12" and end == at + 1)):
        end += 1
    return end


def _candidates(text: Text, labels: set[str]) -> NameAt:
    """Whatever may be a name, but for the table's labels and the letters of two matrices."""
    matrices = re.findall(r"\b([A-Z]) ?=[^\n]{0,12}\n\n", text.pasted)
    kinds = re.findall(r"\b(\w+) [1A]\b(?=.{0,12}\b\1 [2B]\b)", text.pasted)  # "a lab", of Lab 1 and Lab 2
    taken = labels | {*map(str.lower, kinds + _EITHER_SIDE.findall(text.pasted) + (matrices if matrices[1:] else []))}

    def name_at(at: int) -> tuple[str, int] | None:
        end = _name_end(text, at)
        name = text.quote(at, end) if end > at else ""
        option = is_a("label", name) and (not labels or name[0].lower() in labels or name.lower() in " ".join(labels))
        free = name and name.lower() not in taken and not option
        return (name[0].upper() + name[1:], end - at) if free else None

    return name_at


def _naming(text: Text, grid: Grid) -> list[Sentence]:
    """A later part may ask about a player by name, but whoever it supposes or brings in is none."""
    unknowns = re.findall(r"\b[A-Z]\b", words([*chain(*grid.cells)]))
    told = sentences(text, _candidates(text, {*map(str.lower, chain(unknowns, *grid.labels))}))
    cast = {term.name for each in divide(told, grid.span[0]).opening for term in each.terms}

    def is_known(name: str, each: Sentence) -> bool:
        proper = re.search(rf"(?<!\b[Tt]he )(?<!\b[Aa] )(?<!\b[Aa]n ){re.escape(name)}", each.text)
        return name in cast or bool(ROLE.fullmatch(name) or (proper and each.asks and not each.find("SUPPOSES")))

    return [each for each in told if all(is_known(term.name, each) for term in each.terms)]


def seated(text: Text, grid: Grid, payees: Sequence[str]) -> tuple[list[str], bool]:
    """The row and column players, and whether the text says which is which."""
    names = ["" if is_a("side", name) else name for name in grid.names]
    told = [] if all(names) else _naming(text, grid)
    rivals, acting, stated = named(told, "RIVALS"), named(told, "ACTS"), [named(told, "ROWS"), named(told, "COLUMNS")]
    mentioned = [*dict.fromkeys(term.name for sentence in told for term in sentence.terms if term.name)]
    actors = [name for name in mentioned if name in rivals[:2] or name in acting or ROLE.fullmatch(name)]
    signs = (acting, acting, rivals, rivals, text.pasted)  # the last has the name with its capital
    actors.sort(key=lambda name: (side_of(name, payees) is None, -sum(name in each for each in signs)))
    actors = [name for name in mentioned if name in actors[:2]] + actors[2:] + [*payees]
    if names.count("") == 1:  # a lone caption may be on the wrong side, or be a heading or the name of the matrix
        side, lone = names.index("") ^ 1, "".join(names)
        displaced = lone in acting and not ROLE.fullmatch(lone) and _other(stated[side], lone)
        unheard = not ROLE.fullmatch(lone) and not any(same(lone, name) for name in mentioned)
        is_matrix = len(lone) == 1 and re.search(rf"{re.escape(lone)} is (?:a|the)", text.pasted)
        if lone not in stated[side] and (lone in stated[1 - side] or displaced):
            names.reverse()
        elif (unheard and not side and (actors[1:] or stated[0])) or is_matrix:
            names = ["", ""]
    initials = [_initial(labels, [*filter(None, names), *actors], mentioned) for labels in grid.labels]
    initials = initials if initials[0] != initials[1] else [[], []]
    if all(initials) and (initials[0][0] == names[1] or initials[1][0] == names[0]):
        names.reverse()
    numbered = [[name for name in actors if name in twins] for twins in _TWINS]
    for options in (stated, [_choosers(told, grid, side, actors) for side in (0, 1)], initials, numbered):
        for side in (0, 1):
            names[side] = names[side] or _other(options[side], names[1 - side])
    fixed = any(names) or not actors or bool(re.search(r"(?i)\bcolumn", text.pasted))
    proper = [name for name in mentioned if re.search(r"[a-z,] \0(?:'s|[.,]| [a-z])", text.pasted.replace(name, "\0"))]
    if len(cast := {*actors, *proper}) == 2 > len(actors) and (actors or cast & {*names}):
        actors = [name for name in mentioned if name in cast] + [*payees]
    for side in (0, 1):
        twin = dict(zip(_TWINS[1 - side], _TWINS[side], strict=True)).get(names[1 - side])
        own = grid.names[side] if is_a("side", grid.names[side]) else UNNAMED[side]
        names[side] = names[side] or twin or _other(actors, names[1 - side]) or own
    return names, fixed


def _other(names: Sequence[str], rival: str) -> str:
    return next((name for name in names if not same(name, rival)), "")


def _choosers(told: Sequence[Sentence], grid: Grid, side: int, actors: Sequence[str]) -> list[str]:
    """Those who are named just before two labels that only this side has."""
    own = "|".join(re.escape(label) for label in grid.labels[side][:20] if label not in grid.labels[1 - side])
    found = []
    for sentence in told if own else ():
        if listed := re.search(rf"(?i)\b(?:{own})(?:,| or| and)+ (?:to )?(?:{own})\b", sentence.text):
            before = [term.name for term in sentence.terms if term.span[0] < sentence.span[0] + listed.start()]
            found += [name for name in before if name in actors][-1:]
    return found


def _initial(labels: Sequence[str], actors: Sequence[str], mentioned: Sequence[str]) -> list[str]:
    """The player whose name or letter numbered labels bear: Red 1 and Red 2, A1 and A2."""
    stem = re.sub(r"-? ?\d+$", "", labels[0]) if in_series(labels) else ""
    if len(stem) != 1:
        return [stem] if stem in mentioned else []
    bearers = [name for name in actors if name.split()[-1] == stem.upper()]
    bearers += [x for x in (*actors, *mentioned[:2]) if x.split()[-is_a("role", x.split()[0])][0] == stem.upper()]
    return bearers or ([stem] if stem in "ABPQXY" else [])


def _player_at(text: Text, at: int, players: Sequence[str]) -> tuple[int, int] | None:
    """The side of a player who is named from here on, in whole or in part, and in how many words."""
    word, before, after = text.words[at], _word(text, at - 1).lower(), _word(text, at + 1).lower()
    if is_a("side", word.text):
        shared = before == "the" and known(after) == "_" and after in _EITHER_SIDE.findall(text.pasted)
        titled, acts = shared or is_a("role", after), word.text.istitle() and is_a("chooses", after)
        acts = acts or (before in ("to", "for") and (_opens(text, at + 1) or after in ".:)"))
        if titled or before + after in ("(,", ",)") or after in ("'s", "first") or word.text in players or acts:
            return int(word.lower[0] == "c"), 1 + titled
    for size in range(min(5, len(text.words) - at), 0, -1):
        phrase = text.quote(at, at + size)
        whole = phrase.lower() in map(str.lower, players) and len(phrase) > 1
        if whole and (size > 1 or known(word.lower) == "_" or word.text.istitle() or before == "the"):
            return [*map(str.lower, players)].index(phrase.lower()), size
    if (end := _name_end(text, at)) == at or (word.text.islower() and before != "the" and not _has_role(text, at)):
        return None
    sides = {side_of(text.quote(start, end), players) for start in (at, end - 1)} - {None}
    return next(((side, end - at) for side in sides if side is not None and len(sides) == 1), None)


def references(text: Text, players: Sequence[str]) -> NameAt:
    """The players under their names, with a title, as "the row player", or as a pronoun."""
    latest: dict[int, list[str]] = {}

    def name_at(at: int) -> tuple[str, int] | None:
        word = text.words[at]
        earlier, found = latest.setdefault(word.sentence, []), _player_at(text, at, players)
        if found:
            earlier.append(players[found[0]])
            return earlier[-1], found[1]
        owns = word.lower in ("his", "her", "its") and any(known(_word(text, at + k)) in _OWNED for k in (1, 2))
        recent = ["You"] if word.lower == "your" else earlier or latest.get(word.sentence - 1, [])
        meant = {*recent[:1], *recent[-1:]} & {*players}
        return (meant.pop(), 1) if (owns or word.lower in ("he", "she", "your")) and len(meant) == 1 else None

    return name_at
