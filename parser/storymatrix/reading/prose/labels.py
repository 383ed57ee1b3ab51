"""Names for the players and their options, as a person would write them."""

import re
from collections.abc import Sequence

from storymatrix.game.numbers import show
from storymatrix.reading.prose.board import EACH, Menu
from storymatrix.reading.prose.cast import Cast
from storymatrix.reading.prose.options import Choices, Option
from storymatrix.reading.prose.sketch import Piece, Sketch
from storymatrix.reading.prose.subjects import Subjects
from storymatrix.reading.text.story import Token
from storymatrix.reading.text.words import parts_of_speech, singular

_SPEAKERS = {"me": "I", "my": "I", "your": "You", "yours": "You", "our": "We", "us": "We"}
_LONGEST = 80  # characters


def _capital(words: str) -> str:
    return (words[:1].upper() + words[1:])[:_LONGEST]


def _distinct(names: Sequence[str]) -> list[str]:
    return [
        f"{name} ({at + 1})" if names.count(name) > 1 or name == "chance" else name for at, name in enumerate(names)
    ]


def player_names(sketch: Sketch, cast: Cast) -> list[str]:
    names = [_player_name(sketch, mentions) for mentions in cast.mentions]
    tokens = sketch.story.tokens
    if not names:
        plurals = (token for before, token in zip(tokens, tokens[1:], strict=False) if _is_crowd(tokens, before, token))
        noun = next((singular(token.lower) for token in plurals), "player")
        return [f"{_capital(noun)} {seat}" for seat in (1, 2)]
    if len(names) == 1:
        rivals = (token.lower for token in tokens if token.lower in ("rival", "competitor", "nature"))
        names.append(_capital(next(rivals, "opponent")))
    return _distinct(names)


def _is_crowd(tokens: Sequence[Token], before: Token, token: Token) -> bool:
    """Like "shops", in "Two coffee shops"."""
    near = [each.lower for each in tokens[:40] if 0 < token.start - each.start < 4]
    return "two" in near and token.lower.endswith("s") and singular(token.lower) != token.lower and "noun" in token.kind


def _player_name(sketch: Sketch, mentions: Sequence[Piece]) -> str:
    proper = [piece for piece in mentions[:2] if piece.tokens[-1].shape not in ("xx", "Xx-opening")]
    piece = proper[0] if proper and proper[0].at - mentions[0].at < 4 else mentions[0]
    tokens = piece.tokens[1:] if piece.head.lower in _SPEAKERS and piece.tokens[1:] else piece.tokens
    return _capital(_SPEAKERS.get(tokens[0].lower) or _words(sketch, tokens))


def _words(sketch: Sketch, tokens: Sequence[Token]) -> str:
    words = re.sub("- (?=[a-z])|(?<=-) ", "", sketch.story.text.quote(tokens[0].start, tokens[-1].end))
    return "".join(letter for letter in words if letter.isprintable() and letter not in '"“”*')


def option_labels(subjects: Subjects, choices: Choices, menu: Menu) -> list[str]:
    sketch, options = subjects.sketch, [choices.options[at] for at in menu.options]
    pieces = [_telling_mention(subjects, option, menu.player) for option in options]
    labels = [_label(sketch, option, piece) for option, piece in zip(options, pieces, strict=True)]
    for denied, done in ((0, 1), (1, 0)) if len(pieces) == 2 else ():
        piece, apart = pieces[denied], pieces[denied].sentence > options[done].mentions[0].sentence
        opening = {piece.head.lower, *sketch.left(piece, 1)} & {"at", "as", "without", "otherwise"}
        undone = next((each for each in (pieces[done], *options[done].mentions) if _denies(piece, each)), None)
        undone = pieces[done] if opening and apart and len(options[denied].mentions) == 1 else undone
        if undone and not undone.negated:
            labels[done] = _label(sketch, options[done], undone)
            labels[denied] = _denial(piece, undone, labels[done])
    return _distinct([_capital(label) for label in labels])


def _telling_mention(subjects: Subjects, option: Option, player: int) -> Piece:
    """The first of this player's that names the option as the very first does, without an ending if one has none."""
    first = option.mentions[0]
    own = next((each for each in option.mentions if subjects.owners.get(each) in (player, EACH)), first)
    own = own if set(own.stems) & set(first.stems) else first
    verbs = [each for each in option.mentions[1:] if subjects.sketch.left(each, 2)[:1] == ["if"] and each.stems]
    unlisted = not {"or", ","} & {*subjects.sketch.left(first, 1), *subjects.sketch.right(first, 2)}
    if verbs and unlisted and not any(set(each.stems) & set(first.stems) for each in option.mentions[1:]):
        return verbs[0]  # "is considering a route ... If it enters"
    bare = (each for each in option.mentions if each.words == own.words and each.head.lower == each.head.lemma)
    return next(bare, own) if own.head.lower.endswith("ing") else own


def _denies(piece: Piece, other: Piece) -> bool:
    if piece.negated and piece.head.lemma in ("not", "do", "neither", "nobody", "no", "will"):
        return not piece.stems or (piece.head.lemma != "no" and bool(set(other.stems) & set(piece.stems)))
    return "ONLY" in piece.cues and len(piece.tokens) == 1 and piece.sentence > other.sentence


def _denial(piece: Piece, other: Piece, label: str) -> str:
    if piece.words == "no":
        return piece.head.text
    first = other.head
    denial = "Do not" if "verb" in first.kind and not first.lower.endswith("ed") else "Not"
    return f"{denial} {label[:1].lower() + label[1:] if first.kind else label}"


def _label(sketch: Sketch, option: Option, piece: Piece) -> str:
    if option.in_range and option.worth:
        return show(option.worth.value)
    first, words = piece.head, _words(sketch, piece.tokens)
    article = [each.words for each in sketch.near(piece, -1)] in (["a"], ["the"], ["an"])
    inflected = first.lower.endswith(("s", "ing") if "be" in sketch.left(piece, 2) else ("s", "ed", "ing"))
    follows_subject = any(each.pointer or each.symbol == "by" for each in sketch.near(piece, -1))
    acts = first.kind == "verb" or ("verb" in first.kind and follows_subject)
    if inflected and acts and not article and first.shape == "xx" and first.lemma != "be":
        return first.lemma + words[len(first.text) :]
    if len(piece.tokens) == 1 and first.lower.endswith("ly") and "adj" not in first.kind:
        return next((each for each in (first.lower[:-2], first.lower[:-4]) if "adj" in parts_of_speech(each)), words)
    return words or "?"
