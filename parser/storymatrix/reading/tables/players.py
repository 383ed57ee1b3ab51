"""Who has the rows and who the columns, where the table does not say, and how the prose refers to them."""

import re
from collections.abc import Container, Sequence
from itertools import chain

from storymatrix.reading.tables.cues import CLASSES, NameAt, Sentence, known, named, sentences
from storymatrix.reading.tables.damage import in_series
from storymatrix.reading.tables.labels import ROLE
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.vocabulary import holds, is_a
from storymatrix.reading.text import Text
from storymatrix.reading.text.words import parts_of_speech

_TWINS = {"Player 1": "Player 2", "Player I": "Player II", "Player A": "Player B"}
_BEFORE_A_NAME = ["the", "a", "an", "The", "A", "An", "=", "(", ",", "with", "vs", "and", "against", "that"]
_OWNED = CLASSES["good"] | CLASSES["harm"] | {"payoff"}
UNNAMED = ("Row player", "Column player")


def same(a: str, b: str) -> bool:
    """Whether two names may be one player's: "Firm A" and "A", "New Zealand" and "NZ", "Australia" and "Aus"."""
    x, y = sorted(
        (re.findall(r"[^\W\d]+|\d+", re.sub(r"'s\b|\.", "", name).lower()) for name in (a, b)),
        key=lambda words: len("".join(words)),
    )
    initials = "".join(word if word.isdigit() else word[0] for word in y)
    return bool(x) and (set(x) <= set(y) or "".join(x) == initials or (len(x) == 1 and y[0].startswith(x[0])))


def side_of(name: str, players: Sequence[str]) -> int | None:
    sides = [k for k, each in enumerate(players) if each.lower() == name.lower()] or [
        k for k, each in enumerate(players) if each and same(name, each)
    ]
    return sides[0] if len(sides) == 1 else None


def _candidates(text: Text, labels: set[str]) -> NameAt:
    """Whatever may be a name: words with capitals, "player 1", a noun in a place where names stand."""
    words = text.words
    matrices = re.findall(r"\b([A-Z]) ?=[^\n]{0,12}\n\n", text.pasted)

    def capital(at: int) -> bool:
        word = words[at]
        if len(word.text) == 1:
            letter = word.text.isupper() and word.text != "I" and not (matrices[1:] and word.text in matrices)
            return letter and (word.text != "A" or _is_letter(text, at))
        by_habit = _opens(text, at) or word.text.isupper() or is_a("side", word.text) or holds("about", word.text)
        return (
            word.text[0].isupper()
            and word.lemma not in CLASSES["nobody"]
            and not (by_habit and known(word.lower) != "_")
        )

    def noun(at: int) -> bool:
        placed = _word(text, at - 1) in _BEFORE_A_NAME or _word(text, at + 1) in ("(", "is", "'s")
        word = words[at].lower
        if word in ("firm", "company"):
            return _word(text, at - 1).lower() == "the"
        return placed and word.isalpha() and known(word) == "_" and "noun" in (parts_of_speech(word) or "noun")

    def name_at(at: int) -> tuple[str, int] | None:
        end = at + 1
        if _has_role(text, at) or _is_compound(text, at):
            end += 1
        elif capital(at):
            while (
                end < len(words)
                and not _opens(text, end)
                and (capital(end) or (words[end].text in "12" and end == at + 1))
            ):
                end += 1
            title = re.escape(_word(text, end))  # the Home captain and the Away captain
            end += len(set(re.findall(rf"\b[Tt]he ([A-Z]\w+) {title}\b(?<=[a-z]{{3}}[a-rt-z])", text.pasted))) > 1
        elif not noun(at):
            return None
        name = text.quote(at, end)
        return None if name.lower() in labels or is_a("label", name) else (name[0].upper() + name[1:], end - at)

    return name_at


def _word(text: Text, at: int) -> str:
    return text.words[at].text if 0 <= at < len(text.words) else ""


def _opens(text: Text, at: int) -> bool:
    return not at or text.words[at - 1].sentence != text.words[at].sentence


def _has_role(text: Text, at: int) -> bool:
    titled = is_a("role", _word(text, at)) and not is_a("side", _word(text, at - 1))
    return titled and bool(re.fullmatch(r"[A-Z]\w*|\d", _word(text, at + 1)))


def _is_compound(text: Text, at: int) -> bool:
    """Whether two words make one name: "the central bank", "shop P"."""
    before, first, second, after = (_word(text, at + k) for k in (-1, 0, 1, 2))
    plain = [word.isalpha() and word.islower() and known(word) == "_" for word in (first, second)]
    if plain[0] and re.fullmatch("[B-HJ-Z]", second):
        return len(set(re.findall(rf"\b{first} ([A-Z])\b", text.pasted))) == 2 and "noun" in parts_of_speech(first)
    head = is_a("role", second) or (plain[1] and "noun" in parts_of_speech(second))
    modifier = plain[0] or first in CLASSES["small"] | CLASSES["large"]
    ends = after in ("(", "'s", ".", ",", "the", "and", "is") or known(after) in CLASSES["choose"]
    singular = head and not second.endswith(("s", "ing")) and not _opens(text, at + 1)
    return before.lower() in ("the", "a", "an") and modifier and singular and ends


def _is_letter(text: Text, at: int) -> bool:
    """Whether "A" or "I" is a name, and not the article or the pronoun."""
    after = _word(text, at + 1)
    acts = after in ("and", "'s", "is", "has") or (after.endswith("s") and "verb" in parts_of_speech(after))
    return acts or not (_opens(text, at) or _word(text, at - 1) in ".)")


def seated(text: Text, grid: Grid, payees: Sequence[str]) -> tuple[list[str], bool]:
    """The row and column players, and whether the text says which is which."""
    names = ["" if is_a("side", name) else name for name in grid.names]
    if re.search(rf"\b{re.escape(''.join(names) or '#')} is (?:an?|the) [\w -]*matrix", text.pasted):
        grid.names = names = ["", ""]  # the caption was the matrix's own name
    told = [] if all(names) else sentences(text, _candidates(text, {*map(str.lower, chain(*grid.labels))}))
    rivals, acting = named(told, "RIVALS"), named(told, "ACTS")
    mentioned = dict.fromkeys(term.name for sentence in told for term in sentence.terms if term.name)
    actors = [name for name in mentioned if name in rivals[:2] or name in acting or ROLE.fullmatch(name)]
    actors.sort(key=lambda name: -2 * (side_of(name, payees) is not None) - (name in acting) - (name in rivals))
    actors = [name for name in mentioned if name in actors[:2]] + actors[2:] + [*payees]
    stated = [named(told, "ROWS"), named(told, "COLUMNS")]
    for side, caption in enumerate(names[:]):  # a lone caption that the prose puts on the other side
        displaced = caption in acting and not ROLE.fullmatch(caption) and _other(stated[side], caption)
        if (
            caption
            and not names[1 - side]
            and caption not in stated[side]
            and (caption in stated[1 - side] or displaced)
        ):
            names.reverse()
            grid.names = names[:]
    if not names[1] and names[0].lower() not in text.pasted.lower() and (rivals[1:] or all(stated)):
        names[0] = names[0] if any(same(names[0], name) for name in actors) else ""  # a heading, such as "Route"
    choosers = [_choosers(told, grid, side, actors) for side in (0, 1)]
    initials = [_initial(labels, [*filter(None, names), *actors], mentioned) for labels in grid.labels]
    initials = initials if initials[0] != initials[1] else [[], []]
    if all(initials) and (initials[0][0] == names[1] or initials[1][0] == names[0]):
        names.reverse()
    numbered = [[name for name in actors if re.fullmatch(rf"Player (?:{ids})", name)] for ids in ("1|I|A", "2|II|B")]
    for options in (stated, choosers, initials, numbered):
        for side in (0, 1):
            names[side] = names[side] or _other(options[side], names[1 - side])
    for side, twins in enumerate((_TWINS, {b: a for a, b in _TWINS.items()})):
        names[1 - side] = names[1 - side] or twins.get(names[side], "")
    proper = [name for name in mentioned if re.search(rf"[a-z,] {re.escape(name)}(?:'s|\.)", text.pasted)]
    actors += proper if actors and len({*proper} - {*actors}) == 1 else []
    fixed = any(names) or not actors or bool(re.search(r"(?i)\bcolumn", text.pasted))
    for side in (0, 1):
        names[side] = names[side] or _other(actors, names[1 - side]) or grid.names[side] or UNNAMED[side]
    return names, fixed


def _other(names: Sequence[str], rival: str) -> str:
    return next((name for name in names if not rival or not same(name, rival)), "")


def _choosers(told: Sequence[Sentence], grid: Grid, side: int, actors: Sequence[str]) -> list[str]:
    """Those who are named just before two labels that only this side has."""
    own = [re.escape(label) for label in grid.labels[side][:20] if label not in grid.labels[1 - side]]
    listed = re.compile(rf"(?i)\b(?:{'|'.join(own)})(?:,| or| and)+ (?:to )?(?:{'|'.join(own)})\b")
    found = [(sentence, each.start()) for sentence in told if own and (each := listed.search(sentence.text))]
    before = [
        [term.name for term in sentence.terms if term.name in actors and term.span[0] < sentence.span[0] + at]
        for sentence, at in found
    ]
    return [names[-1] for names in before if names]


def _initial(labels: Sequence[str], actors: Sequence[str], mentioned: Container[str]) -> list[str]:
    """The player whose name or letter numbered labels bear: Red 1 and Red 2, A1 and A2."""
    stem = re.sub(r"-? ?\d+$", "", labels[0]) if in_series(labels) else ""
    if len(stem) != 1:
        return [stem] if stem in mentioned else []
    bearers = [name for name in actors if name.split()[-1] == stem.upper()]
    bearers += [name for name in actors if name[0] == stem.upper() and not is_a("role", name.split()[0])]
    return bearers or ([stem] if stem in "ABPQXY" else [])


def _player_at(text: Text, at: int, players: Sequence[str]) -> tuple[int, int] | None:
    """The side of a player who is named from here on, in whole or in part, and in how many words."""
    word, before, after = text.words[at], _word(text, at - 1), _word(text, at + 1).lower()
    if is_a("side", word.text):
        titled = after in ("player", "firm")
        if titled or before + after in ("(,", ",)") or after in ("'s", "first") or word.text in players:
            return int(word.lower[0] == "c"), 1 + titled
    for size in range(min(5, len(text.words) - at), 0, -1):
        phrase = text.quote(at, at + size)
        side = side_of(phrase, players)
        if size == 2 and _has_role(text, at):
            side, named = side_of(after, players) if side is None else side, True
        elif len(phrase) == 1:
            named = phrase.isupper() and _is_letter(text, at) and any(phrase in name.split() for name in players)
        elif phrase.lower() in map(str.lower, players):
            named = size > 1 or known(word.lower) == "_" or word.text.istitle() or before.lower() == "the"
        elif size == 1:
            head = before.lower() == "the" and any(name.endswith(f" {phrase}") for name in players)
            named = head or (word.text[0].isupper() and word.lemma not in CLASSES["nobody"])
        else:
            named = side is not None and set(phrase.split()) <= set(players[side].split())
        if named and side is not None:
            return side, size
    return None


def references(text: Text, players: Sequence[str]) -> NameAt:
    """The players under their names, with a title, as "the row player", or as a pronoun."""
    latest: dict[int, list[str]] = {}

    def name_at(at: int) -> tuple[str, int] | None:
        word = text.words[at]
        earlier, found = latest.setdefault(word.sentence, []), _player_at(text, at, players)
        titled = not found and word.text.istitle() and known(word.lower) == "_" and _word(text, at + 1).istitle()
        if found := _player_at(text, at + 1, players) if titled and not _opens(text, at + 1) else found:
            earlier.append(players[found[0]])
            return earlier[-1], found[1] + titled
        owns = word.lower in ("his", "her", "its") and any(known(_word(text, at + k)) in _OWNED for k in (1, 2))
        recent = earlier or latest.get(word.sentence - 1, [])
        meant = {*recent[:1], *recent[-1:]}
        if word.lower == "your" and "You" in players:
            return "You", 1
        return (meant.pop(), 1) if (owns or word.lower in ("he", "she")) and len(meant) == 1 else None

    return name_at
