"""Put an aside into a marked story, so that the reader meets stories which differ only in a few telling words."""

import re
from pathlib import Path
from random import Random

from storymatrix.fitting.lint import fault
from storymatrix.fitting.marks import Marked

_BOUNDARY = re.compile(r"(?<=[a-z\]]{3}\.)\s+(?=[A-Z\[](?![^\[\]]*\]))")
_PAYOFF = r"\|[ABE*][-+] "
_AMOUNT = re.compile(rf"(?<= )[$£€₹]?\[\d[^\[\]|]*{_PAYOFF}[^\[\]]*\]%?")
_ORDERS = {"turns": ("sim", "seq"), "unseen": ("seq", "blind")}  # before the aside, and after it


def load_asides(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#")]


def _filled(words: str, source: str) -> str | None:
    """With the story's own names and option."""
    for slot, tag in (("A", "A"), ("B", "B"), ("a", "[AE]a")):
        found = re.search(rf"(the )?\[([^\[\]|]+)\|{tag}\]", source)
        if f"{{{slot}}}" in words:
            if not found or found[2].lower() in ("i", "me", "my", "you", "your", "we"):
                return None
            words = words.replace(f"{{{slot}}}", found[2] if slot == "a" else found[0])
    return words


def _inserted(source: str, place: str, words: str, random: Random) -> str | None:
    sentences = _BOUNDARY.split(source)
    paying = [at for at, each in enumerate(sentences) if re.search(_PAYOFF, each)]
    if not paying:
        return None
    at = random.choice(paying)
    own = sentences[at]
    if place == "amount" and (amounts := _AMOUNT.findall(own)):
        amount = random.choice(amounts)
        sentences[at] = own.replace(amount, words.replace("{n}", amount), 1)
    elif place == "ending" and own.endswith("."):
        sentences[at] = f"{own[:-1]}{'' if words[0] in ',;' else ' '}{words}."
    elif place == "opening" and own.startswith(("If ", "When ", "Should ")):
        sentences[at] = f"{words} {own[0].lower()}{own[1:]}"
    elif place in ("sentence", *_ORDERS):
        sentences.insert(random.choice([min(paying) or 1, at or 1, max(paying) + 1]), words[0].upper() + words[1:])
    else:
        return None
    return " ".join(sentences)


def with_aside(marked: Marked, aside: str, random: Random) -> Marked | None:
    """None if it does not fit."""
    place, _, words = aside.partition(": ")
    before, after = _ORDERS.get(place, (marked.order, marked.order))
    filled = _filled(words, marked.source)
    if marked.order != before or not filled or not (source := _inserted(marked.source, place, filled, random)):
        return None
    if place in _ORDERS and re.search(
        "(?i)simultaneous|same time|at once|secret|without|independent|observ|see|know|learn", marked.text
    ):
        return None  # it would contradict the story
    changed = Marked(marked.place, after, marked.sum_kind, source)
    sound = not fault(changed) and (place not in _ORDERS or changed.key.board.menus[0].player == changed.key.who["A"])
    return changed if sound else None
