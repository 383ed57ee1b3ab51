"""Links that do more than join: "except", "otherwise", "regardless", "vice versa", "the same holds"."""

from dataclasses import replace

from storymatrix.reading.scoping.cases import Case, as_test, choosers, is_complete
from storymatrix.reading.scoping.forks import OTHERWISE_WITHIN
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.premise import Origin, Premise
from storymatrix.reading.scoping.progress import Progress
from storymatrix.reading.scoping.segments import PAUSES, Aside, Condition, Listing, Result, Segment, is_stated, pays
from storymatrix.reading.terms import FOCAL, Chose, Swapped

_LONGEST_BARE_REVERSAL = 2  # segments, in a sentence that only says "and vice versa"


def follow_links(segment: Segment, progress: Progress) -> None:
    for link, follow in _CONNECTIVES.items():
        if link in segment.links:
            follow(segment, progress)


def _except(segment: Segment, progress: Progress) -> None:
    """Like "each gets 2, except that ...". An addition ("except for a bonus of 1") overrides nothing."""
    if not any(result.effect.kind == "extra" for result in progress.results_left):
        for payment in progress.payments:
            payment.default = True


def _otherwise(segment: Segment, progress: Progress) -> None:
    """What it marks holds where the other rules do not, within the condition that they share."""
    if isinstance(segment, Listing) or (progress.discourse.board.ordered and not progress.line.pays):
        return
    if _follows_its_effect(segment, progress):
        for payment in progress.run:
            payment.default = True
        return
    premise = progress.premise
    if not premise.cases or not any(payment.backward for payment in progress.payments):
        premise.cases = [_shared_with_otherwise(progress)]
        progress.payees.open(premise.case)
    origin = Origin.LISTED if premise.listed else Origin.IMPLIED
    progress.premise, progress.run = replace(premise, origin=origin, default=True, waiting=True), []


def _follows_its_effect(segment: Segment, progress: Progress) -> bool:
    """Like "... and 0 otherwise", but not "if they match Ann wins 1 otherwise she loses 1"."""
    if progress.payments and isinstance(segment, Aside) and not progress.later:
        return True
    if not progress.run or progress.payments[-1].backward is not None or segment.links & PAUSES != {"OTHERWISE"}:
        return False
    return not (progress.premise.stated and progress.run == progress.payments and isinstance(segment, Result))


def _shared_with_otherwise(progress: Progress) -> Case:
    discourse, premise = progress.discourse, progress.premise
    paired = len(premise.cases) == 1 and [type(test) for test in premise.case] == [Chose, Chose]
    if paired and discourse.forks.second(OTHERWISE_WITHIN, premise.words):
        return premise.case[:1]
    heading = discourse.heading.case
    return heading if progress.line.sentence.numbered and not is_complete(heading, discourse.board) else ()


def _regardless(segment: Segment, progress: Progress) -> None:
    """Like "Ann gets 3 whatever Bob does"."""
    for payment in progress.run:
        payment.cues |= {"REGARDLESS"}
    if not isinstance(segment, Condition):
        progress.run = []


def _mirror(segment: Segment, progress: Progress, tag: str = "MIRROR") -> None:
    """Like "in the opposite case, Ann gets 3"."""
    if earlier := progress.premise.cases or progress.discourse.previous.cases:
        words = tuple(token for token in progress.line.tokens if tag in token.tags)
        progress.discourse.conditions.used.update(words)
        progress.open(Premise([(Swapped(as_test(earlier)),)], words, Origin.STATED))


def _vice_versa(segment: Segment, progress: Progress) -> None:
    premise, discourse, results = progress.premise, progress.discourse, progress.results_left
    if premise.waiting and "OR" in segment.links:  # "if Ann goes and Bob waits, or vice versa, ..."
        premise.cases += [(Swapped(as_test([case])),) for case in premise.cases if FOCAL not in choosers(case)]
        if discourse.conditions.references.mentioned:
            discourse.conditions.references.mentioned = None
    elif not results and (premise.waiting or is_stated(segment)):  # "if Bob cheats, the payoffs are reversed"
        _repeat([payment.mirrored() for payment in progress.payments or discourse.paid], segment, progress)
    elif results and "IF" in segment.links and not premise.waiting:  # "if it is reversed, Ann gets 3"
        _mirror(segment, progress, "VICEVERSA")
    elif not results or progress.payments:  # "..., Ann gets 3, and vice versa"
        bare = len(progress.segments) <= _LONGEST_BARE_REVERSAL or progress.line.has("PAYOFF")
        earlier = progress.payments or (discourse.paid if bare else [])
        progress.payments += [payment.mirrored() for payment in earlier if payment.is_named]
    discourse.statements.used |= {token for token in progress.line.tokens if "VICEVERSA" in token.tags}


def _ditto(segment: Segment, progress: Progress) -> None:
    """Like "if both wait, the result is the same", perhaps "as when both go"."""
    if any(map(pays, progress.segments)):
        return
    discourse, earlier = progress.discourse, progress.discourse.paid
    if isinstance(segment, Condition) and progress.premise.waiting:
        cases, _ = discourse.conditions.resolve(segment, (), None, backward=False)
        progress.cited, earlier = segment, [payment for payment in discourse.history if payment.cases == cases]
    line = progress.line
    exchanged = line.has("ROLES") and line.has("MIRROR", "VICEVERSA")
    literal = any({"DITTO", "PAYOFF"} <= token.tags for token in line.tokens)  # "the result is the same"
    if exchanged and not literal:
        earlier = [payment.mirrored() for payment in earlier]
    elif exchanged or not literal:
        earlier = [replace(payment, cues=payment.cues | {"DITTO"}) for payment in earlier]
    _repeat(earlier, segment, progress)


def _repeat(payments: list[Payment], segment: Segment, progress: Progress) -> None:
    """Make earlier payments again, under the waiting premise or under the condition that follows."""
    premise = progress.premise
    if premise.waiting:
        progress.payments += [
            replace(payment, forward=premise.cases, backward=None, sources=(premise.words,)) for payment in payments
        ]
        premise.waiting = False
    elif is_stated(segment):
        progress.run = [replace(payment, forward=[], backward=None, sources=()) for payment in payments]
        progress.payments += progress.run
        premise.cases, progress.repeating = [], True


# In the order in which they apply
_CONNECTIVES = {"EXCEPT": _except, "OTHERWISE": _otherwise, "REGARDLESS": _regardless}
_CONNECTIVES |= {"MIRROR": _mirror, "VICEVERSA": _vice_versa, "DITTO": _ditto}
