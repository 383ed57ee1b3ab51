"""What words of choice do where they stand: narrate, govern the effects before them, or govern those after.

Each question has a table of rules, and the first rule that fits gives the answer. In a rule's example, the words in
question are in square brackets.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile

from storymatrix.reading.scoping.cases import choosers
from storymatrix.reading.scoping.progress import Progress
from storymatrix.reading.scoping.segments import SEPARATORS, Aside, Condition, Listing, Result, Segment
from storymatrix.reading.terms import EACH, FOCAL, Choice, Compare, Relation, Someone

_Rules = Sequence[tuple[Callable[[Condition, Progress], bool], bool]]


def is_narration(condition: Condition, progress: Progress) -> bool:
    """Whether the words only retell the condition in force, or say who is meant."""
    return _decide(_NARRATION, condition, progress)


def is_trailing(condition: Condition, progress: Progress) -> bool:
    return bool(progress.run) and _decide(_TRAILING, condition, progress)


def _decide(rules: _Rules, condition: Condition, progress: Progress) -> bool:
    """The answer is yes where no rule fits."""
    return next((answer for fits, answer in rules if fits(condition, progress)), True)


# ---- Narration or condition


def _marked(condition: Condition, progress: Progress) -> bool:
    """If [Ann waits] ...; Ann gets 3 against [Low]."""
    return bool(condition.opener) or "AGAINST" in condition.links


def _fresh_start(condition: Condition, progress: Progress) -> bool:
    """Both High, 10 each; [both Medium], 15 each. Both earn 5 by going, but [one who waits alone] gets 0."""
    test, links = condition.test, condition.links
    if progress.premise.waiting or not links:
        return False
    if isinstance(test, Relation):
        return test.who is None and isinstance(test.test, Compare)
    if "SEMI" in links and len(condition.atoms) > 1:
        return True
    everyone = test.who == EACH and test.mention is not None
    return bool(links & {"SEMI", "BUT"}) and (everyone or test.only)


def _next_gerund(condition: Condition, progress: Progress) -> bool:
    """Returning gives Ann 2, [keeping] gives her 7."""
    if progress.premise.waiting or progress.premise.stated or "COMMA" not in condition.links:
        return False
    verb = next(iter(progress.later), None)
    if not isinstance(verb, Result) or verb.links or "GIVE" not in verb.effect.cues:
        return False
    return condition.test.who is None and condition.words[0].word.endswith("ing") and verb.words[0].word.endswith("s")


def _relation_picks_player(condition: Condition, progress: Progress) -> bool:
    """[A player who guesses wrongly] loses 2."""
    described = isinstance(condition.test, Relation) and isinstance(condition.test.who, Someone)
    return described and not progress.premise.default and not progress.complete


def _relation_retold(condition: Condition, progress: Progress) -> bool:
    """If both go left, [they meet at the same place] and get 2."""
    if not isinstance(condition.test, Relation) or progress.premise.default:
        return False
    return bool(progress.premise.cases) or condition.test.who not in (None, EACH)


def _relation_after_effect(condition: Condition, progress: Progress) -> bool:
    """Ann wins 2 and they go home [together]."""
    return isinstance(condition.test, Relation) and bool(progress.run) and not condition.links & SEPARATORS


def _relation_qualifies_effect(condition: Condition, progress: Progress) -> bool:
    """Ann wins 2 on [a match]; but not "pays the one with [the higher number]"."""
    qualifies = _relation_after_effect(condition, progress) and condition.atoms[0].prepositional
    return qualifies and progress.run[-1].words[-1].word != "one"


def _echo(condition: Condition, progress: Progress) -> bool:
    """If one advertises, it gets 5 and [the firm that does not] gets 1."""
    test = condition.test
    return isinstance(test, Choice) and test.mention is None and (test.who is not None or progress.complete)


def _payee_of_default(condition: Condition, progress: Progress) -> bool:
    """Otherwise [the one who goes] gets 3."""
    return progress.premise.default and isinstance(condition.test.who, Someone) and len(condition.atoms) == 1


def _choice_left_open(condition: Condition, progress: Progress) -> bool:
    """If Ann goes, she gets 3 with Bob [waiting]."""
    return not progress.complete


def _next_outcome(condition: Condition, progress: Progress) -> bool:
    """High against Low gives 3, and [Low against Low] gives 1."""
    premise, separated = progress.premise, bool(condition.links & SEPARATORS)
    if premise.waiting:
        return False
    if separated and len(condition.atoms) > 1:
        return True
    lone = len(condition.atoms) == 1 and not condition.atoms[0].prepositional
    if FOCAL in choosers(premise.case) and (lone or isinstance(condition.test.who, Someone)):
        return False  # "... and the cheater gets 5"
    return not premise.stated or (separated and progress.discourse.board.ordered)


def _tail_of_effect(condition: Condition, progress: Progress) -> bool:
    """High against Low gives 3 to the [high] firm."""
    governed = bool(progress.payments) and progress.payments[-1].forward is progress.premise.cases
    return governed and not condition.links and _next_outcome(condition, progress)


def _narrows_relation(condition: Condition, progress: Progress) -> bool:
    """If the coins match, Ann wins 3 with [heads]."""
    premise = progress.premise
    narrows = condition.atoms[0].prepositional or (premise.waiting and premise.default)
    return narrows and not choosers(premise.case)


_NARRATION: _Rules = (
    (_marked, False),
    (_fresh_start, False),
    (_next_gerund, False),
    (_relation_picks_player, False),
    (_relation_retold, True),
    (_relation_qualifies_effect, False),
    (_relation_after_effect, True),
    (_echo, True),
    (_payee_of_default, True),
    (_choice_left_open, False),
    (_tail_of_effect, True),
    (_next_outcome, False),
    (_narrows_relation, False),
)

# ---- Trailing or leading, where effects have come before


def _after_option(condition: Condition, progress: Progress) -> bool:
    """Ann can stop, getting 2, or go; and if [she goes] ..."""
    return progress.premise.listed and bool(condition.links & SEPARATORS)


def _only_trails(condition: Condition, progress: Progress) -> bool:
    """Ann gets 3 unless [Bob waits]. The payoffs are reversed if [Bob cheats]."""
    return condition.opener == "UNLESS" or progress.repeating


def _label(condition: Condition, progress: Progress) -> bool:
    """High: 3, [Low]: 2."""
    following = _following(progress)
    return not condition.opener and isinstance(following, Result) and "COLON" in following.links


def _after_semicolon(condition: Condition, progress: Progress) -> bool:
    """If Ann goes, she gets 3; if [she waits], she gets 1."""
    return "SEMI" in condition.links and any(
        isinstance(later, Result) or later.links & {"VICEVERSA", "DITTO"} for later in progress.later
    )


def _adjoins_effect(condition: Condition, progress: Progress) -> bool:
    """If Ann goes, she gets 3 if [Bob waits], 1 if he goes."""
    links = _links_before(condition, progress)
    return "COMMA" not in links and not links & SEPARATORS and not _all_have_chosen(progress)


def _has_own_effect(condition: Condition, progress: Progress) -> bool:
    """If Ann goes she gets 3, and if [she waits] she gets 1."""
    following = _following(progress)
    if isinstance(following, Condition):
        return bool(condition.links & SEPARATORS) and not following.links & SEPARATORS
    return isinstance(following, Result | Listing) and following.links & SEPARATORS <= {"THEN"}


def _new_clause(condition: Condition, progress: Progress) -> bool:
    """If both go, Ann gets 3 and Bob 2, but if [both wait], they tire and get 1."""
    if not _links_before(condition, progress) & SEPARATORS:
        return False
    following = _following(progress)
    if not condition.opener or isinstance(following, Condition):
        return True
    return isinstance(following, Result) and len(progress.run) > 1 and _all_have_chosen(progress)


def _bare_after_comma(condition: Condition, progress: Progress) -> bool:
    """High gives 3, [Low] fails and gives 1."""
    bare = not condition.opener and not condition.atoms[0].prepositional
    return bare and "COMMA" in _links_before(condition, progress)


_TRAILING: _Rules = (
    (_after_option, False),
    (_only_trails, True),
    (_label, False),
    (_after_semicolon, False),
    (_adjoins_effect, True),
    (_has_own_effect, False),
    (_new_clause, False),
    (_bare_after_comma, False),
)


def _following(progress: Progress) -> Segment | None:
    return next((later for later in progress.later if not isinstance(later, Aside) or later.links & SEPARATORS), None)


def _links_before(condition: Condition, progress: Progress) -> frozenset[str]:
    """Its own, and those of the asides just before it."""
    asides = takewhile(lambda segment: isinstance(segment, Aside), reversed(progress.segments[: progress.at]))
    return condition.links.union(*(aside.links for aside in asides))


def _all_have_chosen(progress: Progress) -> bool:
    return progress.complete and bool(choosers(progress.premise.case))
