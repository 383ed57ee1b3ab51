"""The options of a multiple choice, as results that a reply can match. One with any other word in it is left out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from storymatrix.asking.english.scene import Scene
from storymatrix.asking.english.wording import word_list
from storymatrix.asking.query import Options, Query, Result, tally
from storymatrix.solving.steps import ClassicName


def results(stem: Scene, options: Mapping[str, Scene], queries: Sequence[Query]) -> Options:
    """There are none where the `stem` asks for several things, or turns the question round: "which is not ..."."""
    query, *others = queries
    if others or any(clause.role == "request" and clause.signs("reversed") for clause in stem.clauses):
        return {}
    signs = {label for clause in stem.clauses if clause.role == "request" for label in clause.labels("signs")}
    numeric_names = any(not own[0].isalpha() for names in stem.offered.values() for own in names)
    figure = "" if numeric_names or ("odds" in signs) != (query.asks == "mixed") else "plain"
    figure = "count" if "counting" in signs else figure
    return {label: result for label, scene in options.items() for result in _result(scene, query, figure)}


def _result(scene: Scene, query: Query, figure: str) -> Iterator[Result]:
    """A number is the reply's own `figure`, or a count of equilibria, or neither."""
    symbols = [each for phrase in scene.phrases for each in phrase.symbols]
    used = {
        at for each in symbols if each.name or each.amount or each.kind == "BOTH" for at in range(each.start, each.end)
    }
    words = [clause.text.words[at].lower for clause in scene.clauses for at in clause.at if at not in used]
    about = "at-least" if query.repeated else "favouring" if query.asks == "fair" else "fillers"
    allowed = word_list("fillers").union("(){},.;", word_list(about))
    left = [word for word in words if word not in allowed]
    players, chosen = scene.names("PLAYER", scene.phrases), scene.names("OPTION", scene.phrases)
    cells, amounts = scene.named_outcomes(scene.phrases), [each for each in symbols if each.amount]
    if (
        len(listed := [each.name for each in symbols if each.kind == "OPTION"]) == len(scene.offered)
        and not (cells or players)
        and words.count(",") == len(listed) - 1
    ):
        cells = [tuple(listed)]  # "Up, Left"
    if left:
        bare = not (amounts or chosen or left[1:]) and set(players) <= set(query.players)
        if bare and (left[0] in word_list("nothing") or left[0] == query.asks == "fair"):
            yield frozenset()
        said = "".join(filter(str.isalpha, "".join(left)))
        yield from (frozenset([name]) for name in get_args(ClassicName) if said == _letters(name))
    elif amounts:
        if figure and not (amounts[1:] or players or chosen):
            yield tally(amounts[0].number) if figure == "count" else frozenset([amounts[0].number])
    elif cells:
        if set(chosen) <= {own for at in cells for own in at}:
            yield frozenset(cells)
    elif chosen:
        yield frozenset([*chosen, *set(players).difference(query.players)])
    elif used:
        yield frozenset(players or scene.offered)


def _letters(name: str) -> str:
    return "".join(
        letter for word in name.split() if word not in word_list("fillers") for letter in word if letter.isalpha()
    )
