"""A part's requests, and the concepts that each asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from storymatrix.asking.english.finding import Passage
from storymatrix.asking.english.wording import CHANGING, VAGUE, Clause, Match, word_list

UNNAMED = "unnamed"  # a request that names no concept, which a supposition may yet make plain

# A concept on the left makes those on its right mere wording: "the pure Nash equilibria", "the best mix".
_COVERS: Mapping[str, set[str]] = {
    "pure": {"nash"},
    "mixed": {"nash", "chances"},
    "subgame-perfect": {"nash", "pure", "subgames", "value"},
    "iterated-dominance": {"dominated", "matrix"},
    "value": {"mixed", "expected-payoff", "chances"},
    "maximin": {"pure", "expected-payoff"},
    "saddle": {"nash", "pure", "matrix"},
    "graphical": {"value", "mixed", "expected-payoff", "tree", "matrix", "maximin", "iterated-dominance"},
    "linear-program": {"value", "mixed", "matrix", "iterated-dominance"},
    "best-reply": {"mixed", "graphical", "chances", "expected-payoff", "value"},
    "threat": {"mixed"},
    "first-mover": {"fair"},
    "fair": {"joint"},
    "pareto": {"nash"},
    "joint": {"expected-payoff", "preferences"},
    "tree": {"subgames"},
}
_DESCRIPTIONS = {"matrix", "tree", "strategies", "subgames"}
_SETTINGS = {*_DESCRIPTIONS, "nash", "pure", "mixed", "subgame-perfect"}
_NO_REASONS = {"chances", "expected-payoff", "strategies"}  # figures, which are no answer to a "why"
_METHODS = {"graphical", "iterated-dominance", "linear-program", "subgame-perfect", "maximin"}


@dataclass
class Request:
    """The clauses that lead up to one request, the request, and what follows it up. With no `asks` it is an essay."""

    clauses: list[Clause]
    asks: list[str] = field(default_factory=list)


def _is_setting(match: Match, clause: Clause) -> bool:
    """Whether the concept only says where to look: "in the mixed equilibrium", "using the table"."""
    before = clause.text.words[max(match.start - 4, clause.at.start) : match.start]
    known = match.label in ("matrix", "tree") and any(word.lower in ("that", "this", "your") for word in before[-1:])
    return known or (match.label in _SETTINGS and any(word.lower in word_list("within") for word in before))


def concepts(clauses: Sequence[Clause]) -> list[str]:
    """In the order of the words. "solution", the vaguest, is there only if it adds something."""
    matches = [(match, clause) for clause in clauses for match in clause.matches if match.group == "asks"]
    named = [match.label for match, clause in matches if not (match.hinted or _is_setting(match, clause))]
    if set(named) - _SETTINGS - VAGUE:
        matches = [(match, clause) for match, clause in matches if not match.hinted]
    named = [match.label for match, clause in matches if match.label != "essay" or clause.role == "request"]
    asked = [match.label for match, clause in matches if match.label in named and not _is_setting(match, clause)]
    found = asked if set(asked) - VAGUE else named
    if "nash" in found:
        found += [label for label in named if label in ("pure", "mixed")]
    if "mixed" in found and ("pure" in found or any(clause.signs("all") for clause in clauses)):
        found = ["nash" if label in ("pure", "mixed") else label for label in found]
    covered = {label for each in found for label in _COVERS.get(each, ())}
    if "subgame-perfect" in found and "nash" in named and any(clause.signs("all") for clause in clauses):
        covered -= {"pure"} if "pure" in found else {"nash"}
    if set(found) - VAGUE - _DESCRIPTIONS:
        covered.add("strategies")
    solving = any(clause.signs("solve") for clause in clauses)
    if (
        set(found)
        - covered
        - VAGUE
        - ({"matrix", "tree", "iterated-dominance", "interpretation"} if solving else set())
    ):
        covered.add("solution")
    return [label for label in dict.fromkeys(found) if label not in covered]


def is_aside(clause: Clause) -> bool:
    """Such as "Explain your answer" or "Why?"."""
    plain = not clause.concepts and not clause.signs("solve") and not clause.foreign(frozenset())
    return plain and (clause.words[0].lower in word_list("asides") or clause.signs("aside") or len(clause.at) < 4)


def _follows_up(clause: Clause, story: frozenset[str]) -> bool:
    """Whether it only asks for the reasons or the details of the request before it."""
    points_back = clause.has("pronouns") and not clause.labels("asks") - {"parameter"} and not clause.has("prose")
    bare = not (clause.labels("asks") or clause.foreign(story)) and (len(clause.at) < 7 or clause.has("prose"))
    return is_aside(clause) or bare or (points_back and len(clause.foreign(story)) < 3)


def _strangeness(request: Clause, asks: list[str], sure: bool, supposing: bool) -> int:
    """How many foreign words it may have. The less `sure` its concept is, the sooner they make it an essay."""
    if request.has("prose"):
        if not (asks or supposing):
            return -1
        return 2 if sure and not set(asks) & _NO_REASONS else 0
    if sure or request.signs("threshold", "repeated", "endless") or request.labels("terms") & CHANGING:
        return 6
    return 3 if supposing else 0 if request.words[0].lower in word_list("yes-or-no") and set(asks) <= VAGUE else 1


def _asks(clauses: list[Clause], options: list[Clause], story: frozenset[str]) -> list[str]:
    request = next(clause for clause in clauses if clause.role == "request")
    others = [clause for clause in clauses if clause.role != "request"]
    asks, setting, foreign = concepts([request]), concepts(others), len(request.foreign(story))
    sure = {match.label for match in request.matches if not match.hinted}.intersection(asks) - VAGUE
    if {"other", "essay"} & {*asks, *setting} or foreign > _strangeness(request, asks, bool(sure), bool(others)):
        return []
    if set(asks) - VAGUE:
        near = concepts([clause for clause in others if clause.words[0].sentence == request.words[0].sentence])
        methods = [
            each for each in near if each in _METHODS and set(asks) <= {"value", "nash", "mixed", "pure", *VAGUE}
        ]
        covered = {label for each in methods for label in _COVERS[each]}
        return [each for each in dict.fromkeys([*methods, *asks]) if each not in covered]
    if implied := [
        each for each in setting or concepts(options)[:1] if each not in {*VAGUE, *_DESCRIPTIONS, "chances"}
    ]:
        return [*implied, *(each for each in asks if each == "parameter" or request.signs("solve"))]
    return asks or [UNNAMED]


def requests_of(passage: Passage, story: frozenset[str]) -> list[Request]:
    """`story` holds the stems of the words that told the game."""
    requests: list[Request] = []
    waiting: list[Clause] = []
    for sentence in passage.sentences:
        asked = False
        for k, clause in enumerate(sentence):
            if clause.role != "request":
                (requests[-1].clauses if asked else waiting).append(clause)
            elif (
                len(clause.at) < 3
                and any(each.role == "request" for each in sentence[k + 1 :])
                and not clause.labels("asks")
            ):
                continue  # "which row, and which column, ..."
            elif requests and not waiting and _follows_up(clause, story):
                requests[-1].clauses.append(clause)
            else:
                requests.append(Request([*waiting, clause]))
                waiting = []
            asked |= clause.role == "request"
    requests[-1].clauses += waiting
    for request in requests:
        request.asks = _asks(request.clauses, [*chain(*passage.offered.values())], story)
    return requests
