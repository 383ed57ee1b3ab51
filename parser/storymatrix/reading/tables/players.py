"""Who has the rows and who the columns, where the table does not say, and how the prose refers to them."""

import re
from collections.abc import Container, Sequence
from itertools import chain

from storymatrix.reading.tables.cues import CLASSES, NameAt, Sentence, known, named, sentences
from storymatrix.reading.tables.labels import ROLE
from storymatrix.reading.tables.plan import Grid
from storymatrix.reading.tables.vocabulary import is_a
from storymatrix.reading.text import Text
from storymatrix.reading.text.words import parts_of_speech

_TWINS = {"Player 1": "Player 2", "Player I": "Player II", "Player A": "Player B"}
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
    """Whatever may be a name: words with capitals, "player 1", a noun after an article."""
    words = text.words

    def capital(at: int) -> bool:
        word = words[at]
        letter = len(word.text) == 1 and word.text != "I" and (word.text != "A" or _is_letter(text, at))
        plain = word.lemma in CLASSES["nobody"] or (
            known(word.lower) != "_"
            and (
                not at
                or words[at - 1].sentence != word.sentence
                or word.text.isupper()
                or is_a("side", word.text)
                or is_a("about", word.text)
            )
        )
        return word.text[0].isupper() and (letter or not plain) and "payoff" not in word.lower

    def name_at(at: int) -> tuple[str, int] | None:
        end = at + 1
        if is_a("role", words[at].text) and end < len(words) and re.fullmatch(r"[A-Z]\w*|\d", words[end].text):
            end += 1
        elif capital(at):
            while (
                end < len(words)
                and words[end].sentence == words[at].sentence
                and (capital(end) or (words[end].text in "12" and end == at + 1))
            ):
                end += 1
        elif (
            not (
                (
                    at
                    and words[at - 1].lower in ("the", "a", "an", "=", "(", ",", "with", "vs", "and", "against", "that")
                )
                or (words[at + 1 :][:1] and words[at + 1].text in ("(", "is", "'s"))
            )
            or known(words[at].lower) != "_"
            or not words[at].text.isalpha()
            or "noun" not in (parts_of_speech(words[at].lower) or "noun")
        ):
            return None
        name = text.quote(at, end)
        return None if name.lower() in labels or is_a("label", name) else (name[0].upper() + name[1:], end - at)

    return name_at


def _is_letter(text: Text, at: int) -> bool:
    """Whether "A" or "I" is a name, and not the article or the pronoun."""
    after = text.words[at + 1].lower if at + 1 < len(text.words) else "."
    opens = not at or text.words[at - 1].sentence != text.words[at].sentence or text.words[at - 1].text in ".)"
    return (
        not opens or after in ("and", "'s", "is", "has") or (after.endswith("s") and "verb" in parts_of_speech(after))
    )


def seated(text: Text, grid: Grid, payees: Sequence[str]) -> tuple[list[str], bool]:
    """The row and column players, and whether the text says which is which."""
    names = ["" if is_a("side", name) else name for name in grid.names]
    told = [] if all(names) else sentences(text, _candidates(text, {*map(str.lower, chain(*grid.labels))}))
    rivals, acting = named(told, "RIVALS"), named(told, "ACTS")
    mentioned = dict.fromkeys(term.name for sentence in told for term in sentence.terms if term.name)
    actors = [name for name in mentioned if name in rivals[:2] or name in acting or ROLE.fullmatch(name)]
    actors.sort(key=lambda name: -2 * (side_of(name, payees) is not None) - (name in acting) - (name in rivals))
    actors = [name for name in mentioned if name in actors[:2]] + actors[2:] + [*payees]
    stated = [named(told, "ROWS"), named(told, "COLUMNS")]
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
    """The player whose letter the labels A1, A2 bear."""
    if (
        len(stems := {re.sub(r" \d+$", "", label) for label in labels}) == 1
        and (word := stems.pop()) in mentioned
        and len(word) > 1
    ):
        return [word]
    if len(labels) < 2 or not all(re.fullmatch(rf"{re.escape(labels[0][:1])}-? ?\d+", label) for label in labels):
        return []
    letter = labels[0][0].upper()
    bearers = [name for name in actors if name.split()[-1] == letter] or [
        name for name in actors if name[0] == letter and not is_a("role", name.split()[0])
    ]
    return bearers or ([letter] if labels[0][0] in "ABPQXY" else [])


def references(text: Text, players: Sequence[str]) -> NameAt:
    """The players under their names, parts of them, "the row player" or a possessive pronoun."""
    words = text.words
    latest: dict[int, list[str]] = {}

    def player_at(at: int) -> tuple[int, int] | None:
        word, after = words[at], [each.lower for each in words[at + 1 : at + 2]]
        if is_a("side", word.text):
            tupled = words[at - 1].text + "".join(after) in ("(,", ",)") or after in (["'s"], ["first"])
            if after in (["player"], ["firm"]) or tupled or word.text in players:
                return int(word.lower[0] == "c"), 1 + (after in (["player"], ["firm"]))
        for size in range(min(5, len(words) - at), 0, -1):
            phrase = text.quote(at, at + size)
            whole = phrase.lower() in map(str.lower, players) and (
                known(word.lower) == "_" or size > 1 or word.text.istitle() or words[at - 1].lower == "the"
            )
            part = re.fullmatch(r"[A-Z]\w*(?: [A-Z\d]\w*)*", phrase) and (
                size > 1 or word.lemma not in CLASSES["nobody"] or len(phrase) == 1
            )
            role = size == 2 and is_a("role", word.text) and re.fullmatch(r"[A-Z]\w*|\d", words[at + 1].text)
            if (whole or part or role) and (
                len(phrase) > 1
                or (phrase.isupper() and _is_letter(text, at) and any(phrase in name.split() for name in players))
            ):
                side = side_of(phrase, players)
                side = side_of(words[at + 1].text, players) if side is None and role else side
                if side is not None and (
                    whole or size == 1 or role or set(phrase.split()) <= set(players[side].split())
                ):
                    return side, size
        return None

    def name_at(at: int) -> tuple[str, int] | None:
        earlier = latest.setdefault(words[at].sentence, [])
        title = re.fullmatch(r"[A-Z][a-z]+ [A-Z]\w+", text.pasted[slice(*text.span(at, min(at + 2, len(words))))])
        skipped = int(bool(title) and known(words[at].lower) == "_" and not player_at(at))  # "General Grey"
        if found := player_at(at + skipped):
            earlier.append(players[found[0]])
            return earlier[-1], found[1] + skipped
        if words[at].lower == "your" and "You" in players:
            return "You", 1
        owns = words[at].lower in ("his", "her", "its") and any(
            known(each.lower) in CLASSES["good"] | CLASSES["harm"] | {"payoff"} for each in words[at + 1 : at + 3]
        )
        meant = set(earlier or latest.get(words[at].sentence - 1, []))
        return (meant.pop(), 1) if (owns or words[at].lower in ("he", "she")) and len(meant) == 1 else None

    return name_at
