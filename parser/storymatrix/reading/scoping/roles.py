"""What words of choice do where they stand: narrate, govern the effects before them, or govern those after.

Each question has a table of rules. The first that fits gives the answer, which is yes if none does.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from storymatrix.reading.scoping.cases import choosers
from storymatrix.reading.scoping.progress import Progress
from storymatrix.reading.scoping.segments import PAUSES, SEPARATORS, Aside, Condition, Listing, Result, Segment
from storymatrix.reading.terms import EACH, FOCAL, Choice, Compare, Relation, Someone


class _Rule(NamedTuple):
    answer: bool
    fits: Callable[[Condition, Progress], bool]


def is_narration(condition: Condition, progress: Progress) -> bool:
    """Whether the words only retell the condition in force, or say who is meant."""
    return next((rule.answer for rule in _NARRATION if rule.fits(condition, progress)), True)


def is_trailing(condition: Condition, progress: Progress) -> bool:
    return bool(progress.run) and next((rule.answer for rule in _TRAILING if rule.fits(condition, progress)), True)


def _starts_afresh(condition: Condition, progress: Progress) -> bool:
    test, links = condition.test, condition.links
    if progress.premise.waiting or not links:
        return False
    if isinstance(test, Relation):
        return test.who is None and isinstance(test.test, Compare)
    if "SEMI" in links and len(condition.atoms) > 1:
        return True
    everyone = test.who == EACH and test.mention is not None
    return bool(links & {"SEMI", "BUT"}) and (everyone or test.only)


def _retells_relation(condition: Condition, progress: Progress) -> bool:
    who = condition.test.who
    if not isinstance(condition.test, Relation) or progress.premise.default:
        return False
    return progress.complete if isinstance(who, Someone) else bool(progress.premise.cases) or who not in (None, EACH)


def _comments_on_effect(condition: Condition, progress: Progress) -> bool:
    if not isinstance(condition.test, Relation) or not progress.run or condition.links & SEPARATORS:
        return False
    return not condition.atoms[0].prepositional or progress.run[-1].words[-1].word == "one"


def _echoes(condition: Condition, progress: Progress) -> bool:
    test = condition.test
    return isinstance(test, Choice) and test.mention is None and (test.who is not None or progress.complete)


def _is_next_outcome(condition: Condition, progress: Progress) -> bool:
    premise, payments, separated = progress.premise, progress.payments, bool(condition.links & SEPARATORS)
    if premise.waiting or (not condition.links and payments and payments[-1].forward is premise.cases):
        return False  # "an electric car takes 9 points from [a petrol one]"
    if separated and len(condition.atoms) > 1:
        return True
    lone = len(condition.atoms) == 1 and not condition.atoms[0].prepositional
    if FOCAL in choosers(premise.case) and (lone or isinstance(condition.test.who, Someone)):
        return False  # "... and [the cheater] gets 5"
    return not premise.stated or (separated and progress.discourse.board.ordered)


def _narrows_relation(condition: Condition, progress: Progress) -> bool:
    premise = progress.premise
    return not choosers(premise.case) and (condition.atoms[0].prepositional or (premise.waiting and premise.default))


# In each example, the words in question are in square brackets.
_NARRATION = (
    # "if [both do], each earns 6", "Ann gets 3 against [Low]"
    _Rule(False, lambda c, p: bool(c.opener) or "AGAINST" in c.links),
    # "if both pick Small they earn 20 each; [both Medium], 15 each", "..., but [one who goes alone] gets nothing"
    _Rule(False, _starts_afresh),
    # "each selects a card and [they are turned over together]"
    _Rule(True, _retells_relation),
    # "Rovers have 41 points from 22 [matches]", but not "Ann wins 2 on [a match]"
    _Rule(True, _comments_on_effect),
    # "if one advertises, it gets 5 and [the firm that does not] gets 1"
    _Rule(True, _echoes),
    # "otherwise [the driver who reverses] loses 4"
    _Rule(True, lambda c, p: p.premise.default and isinstance(c.test.who, Someone) and len(c.atoms) == 1),
    # "if Ann plays High, she gains 5 with [Low]"
    _Rule(False, lambda c, p: not p.complete),
    # "both sitting is worth 4 to each, and [both standing] is worth 2"
    _Rule(False, _is_next_outcome),
    # "if he is right, Maud pays him 2 for the [red] cup"
    _Rule(False, _narrows_relation),
)


def _is_label(condition: Condition, progress: Progress) -> bool:
    following = _following(progress)
    return not condition.opener and isinstance(following, Result) and "COLON" in following.links


def _follows_semicolon(condition: Condition, progress: Progress) -> bool:
    effects = (isinstance(later, Result) or later.links & {"VICEVERSA", "DITTO"} for later in progress.later)
    return "SEMI" in condition.links and any(effects)


def _has_own_effect(condition: Condition, progress: Progress) -> bool:
    following = _following(progress)
    if isinstance(following, Condition):
        return bool(condition.links & SEPARATORS) and not following.links & SEPARATORS
    return isinstance(following, Result | Listing) and following.links & SEPARATORS <= {"THEN"}


def _opens_clause(condition: Condition, progress: Progress) -> bool:
    links, following = _links_before(condition, progress), _following(progress)
    if not links & SEPARATORS:
        return "COMMA" in links and not condition.opener and not condition.atoms[0].prepositional
    if not condition.opener or isinstance(following, Condition):
        return True
    return isinstance(following, Result) and len(progress.run) > 1 and _all_have_chosen(progress)


_TRAILING = (
    # "Ann can stop, getting 2, and if [she goes] ..."
    _Rule(False, lambda c, p: p.premise.listed and bool(c.links & SEPARATORS)),
    # "Ann gets 3 unless [Bob waits], in which case ...", "the payoffs are reversed if [Bob cheats]"
    _Rule(True, lambda c, p: c.opener == "UNLESS" or p.repeating),
    # "(High, High): (5, 3) [(High, Low)]: (1, 1)"
    _Rule(False, _is_label),
    # "if both go, Ann gets 7 and Bob 4; if [both wait] these are reversed"
    _Rule(False, _follows_semicolon),
    # "when Ann plays High, Bob gains 5 with [Left], gains 2 with Right"
    _Rule(True, lambda c, p: not _links_before(c, p) & PAUSES and not _all_have_chosen(p)),
    # "if Ann goes she gets 3, and if [she waits] she gets 1"
    _Rule(False, _has_own_effect),
    # "Archers beat Pikemen and win 1, [Cavalry beat Archers] and win 4"
    _Rule(False, _opens_clause),
)


def _following(progress: Progress) -> Segment | None:
    return next((later for later in progress.later if not isinstance(later, Aside) or later.links & SEPARATORS), None)


def _links_before(condition: Condition, progress: Progress) -> frozenset[str]:
    """Its own, and those of the asides just before it."""
    asides = takewhile(lambda segment: isinstance(segment, Aside), reversed(progress.segments[: progress.at]))
    return condition.links.union(*(aside.links for aside in asides))


def _all_have_chosen(progress: Progress) -> bool:
    return progress.complete and bool(choosers(progress.premise.case))
