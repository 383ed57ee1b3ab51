"""Go through the segments of a sentence, and give each effect and each list the condition that governs it."""

from storymatrix.reading.grounding.board import Board
from storymatrix.reading.scoping.cases import Case, as_test, choosers, lone_choice, merge_all, overlap
from storymatrix.reading.scoping.connectives import follow_links
from storymatrix.reading.scoping.glosses import reframe
from storymatrix.reading.scoping.payment import Payment
from storymatrix.reading.scoping.premise import Origin, Premise
from storymatrix.reading.scoping.progress import Progress
from storymatrix.reading.scoping.reference import is_pronoun
from storymatrix.reading.scoping.roles import is_narration, is_trailing
from storymatrix.reading.scoping.segments import SEPARATORS, Condition, Listing, Result, is_stated, pays
from storymatrix.reading.scoping.trailing import attach
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import EACH, FOCAL, Chose, Holds, Named, Not, Same, Someone, Who, Whoever, rival
from storymatrix.reading.tokens import Words

_PEOPLE = {"BOTH", "NEITHER", "HE", "SHE", "THEY", "IT", "ONE"}
_FOLLOWING_ON_REACH = 3  # "after which" begins within so many words of the list before


def govern(progress: Progress) -> None:
    for at, segment in enumerate(progress.segments):
        progress.at = at
        follow_links(segment, progress)
        if isinstance(segment, Condition):
            _condition(segment, progress)
        elif isinstance(segment, Result):
            _result(segment, progress)
        elif isinstance(segment, Listing):
            _listing(segment, progress)
        elif segment.words[0] not in progress.line.conditional:
            progress.payees.aside(segment)
    if progress.premise.encloses:
        _close(progress)


def _close(progress: Progress) -> None:
    """Hand the last premise on to the next sentence. One that has had no effect is a heading, or dangles."""
    discourse, premise = progress.discourse, progress.premise
    if premise.stated or not premise.waiting:
        discourse.previous = premise
    if not premise.waiting:
        return
    if len(premise.cases) == 1 and _is_heading(progress):
        discourse.set_heading(Premise([premise.case], premise.words, waiting=bool(premise.case)))
    elif premise.stated:
        discourse.statements.dangling.append(premise.words)


def _is_heading(progress: Progress) -> bool:
    """Like "Both raise prices:" and "Suppose that Ann waits."."""
    line, premise = progress.line, progress.premise
    if line.sentence.stop != "." or line.sentence.numbered:
        return True
    personal = any(token in line.named or token.own & _PEOPLE for token in premise.words)
    return premise.stated and (personal or line.sentence.starts("IF"))


def _condition(condition: Condition, progress: Progress) -> None:
    conditions = progress.discourse.conditions
    if condition is progress.cited:
        return
    if is_narration(condition, progress):
        conditions.used |= progress.payees.narrate(condition)
        return
    if progress.attached and not progress.run and _adds_to_last(condition, progress):
        progress.run = progress.attached
    trails = is_trailing(condition, progress)
    payee = progress.run[-1].who if trails else _next_payee(progress)
    cases, chosen = conditions.resolve(condition, _context(progress, trails), payee, trails)
    if not cases:
        progress.payees.narrate(condition)
    elif trails:
        attach(cases, condition, progress)
    else:
        cases = _in_context(_exclusive(cases, condition, progress), condition, progress)
        origin = Origin.STATED if condition.opener else Origin.IMPLIED
        progress.open(Premise(cases, condition.words, origin), condition, chosen)


def _adds_to_last(condition: Condition, progress: Progress) -> bool:
    """Whether it is a second condition on the same effects: "loses 6 with High when Bob plays Low"."""
    if condition.links & SEPARATORS or not isinstance(progress.segments[progress.at - 1], Condition):
        return False
    return "COMMA" not in condition.links or (bool(condition.opener) and not progress.results_left)


def _context(progress: Progress, trails: bool) -> Case:
    """What is already known of the choices where a condition stands."""
    premise = progress.premise
    if trails and progress.run[-1].backward:
        return progress.run[-1].cases[0]
    if premise.encloses and (trails or premise.waiting or not progress.complete):
        return premise.case
    return progress.discourse.heading.case


def _next_payee(progress: Progress) -> Who | None:
    effect = next((result.effect for result in progress.results_left if result.effect.values), None)
    lead = progress.payees.lead.who if progress.payees.lead else None
    if effect is None:
        return lead
    if isinstance(effect.who, Named):
        return effect.who
    if is_pronoun(effect.who):
        return progress.payees.references.topic
    return EACH if effect.who is None and lead is None and len(effect.values) > 1 else lead


def _exclusive(cases: list[Case], condition: Condition, progress: Progress) -> list[Case]:
    """With no more said of the other, "the firm that cheats" is the only one that does."""
    who = condition.test.who
    if not isinstance(who, Someone) or not who.definite or not (only := lone_choice(cases)):
        return cases
    if progress.line.has("REGARDLESS") or any(isinstance(later, Condition) for later in progress.later):
        return cases
    return [(only, Chose(rival(only.who), progress.discourse.board.others(only.picks)))]


def _in_context(cases: list[Case], condition: Condition, progress: Progress) -> list[Case]:
    discourse, premise, line = progress.discourse, progress.premise, progress.line
    nested = premise.encloses
    if nested and premise.waiting and not overlap(premise.case, cases[0]):
        return merge_all(premise.cases, cases)
    priced = not condition.opener and line.has("COST") and not discourse.board.ordered  # "waiting costs 3"
    unrelated = line.has("REGARDLESS") or (not nested and (priced or progress.lists))
    earlier = premise if nested else discourse.previous
    return discourse.completed(cases, condition.words, () if unrelated else earlier.case, nested)


def _listing(listing: Listing, progress: Progress) -> None:
    """What comes before a list opens it. In a tree, or for a cost, an option is the condition of what follows."""
    board, premise, payees = progress.discourse.board, progress.premise, progress.payees
    offer, picks = listing.listed.offer, listing.listed.picks
    if board.ordered and offer not in progress.guards:
        _guard(listing, progress)
    if not picks or (premise.encloses and not board.ordered):
        return
    owners = board.owners(picks)
    who = Named(owners[0]) if len(owners) == 1 else FOCAL
    subjects: list[Who] = [who] if who == FOCAL or who in payees.subjects else []
    progress.open(Premise(merge_all(progress.guards.get(offer), [(Chose(who, picks),)]), listing.words, Origin.LISTED))
    payees.subjects = subjects


def _guard(listing: Listing, progress: Progress) -> None:
    """Record on which branches of a tree the list is open. One such branch heads the sentences that follow."""
    discourse, offer = progress.discourse, listing.listed.offer
    progress.guards[offer] = branches = _branches(listing, progress)
    if branches:
        discourse.statements.guards[offer] = as_test(branches)
        discourse.heading.waiting = progress.premise.waiting = False
        heads = len(branches) == 1 and len(discourse.board.menus) == 2
        discourse.set_heading(Premise(branches[:1] if heads else [], progress.premise.words))


def _branches(listing: Listing, progress: Progress) -> list[Case]:
    premise, heading = progress.premise, progress.discourse.heading
    if not premise.cases and heading.case and (heading.waiting or "THEREUPON" in listing.links):
        return [heading.case]
    if premise.listed and not (premise.waiting and _follows_on(listing, progress.line)):
        return []
    return [] if premise.cases == [()] else premise.cases


def _follows_on(listing: Listing, line: Line) -> bool:
    """Whether a list follows from the last option before it: "... or go, after which Bob can ..."."""
    start = listing.words[0].at
    ends = [offer.words[-1].at for offer in line.offers if offer.words[-1].at < start]
    between = [at for at, token in enumerate(line.tokens) if ends and ends[-1] < token.at < start]
    return any(line.sentence.starts("FOLLOWING_ON", at) for at in between[:-1][:_FOLLOWING_ON_REACH])


def _result(result: Result, progress: Progress) -> None:
    premise, payees, effect = progress.premise, progress.payees, result.effect
    cases, words = _governing(result, progress)
    sources = (words,) if words else ()
    cues = effect.cues | {"STATED"} if premise.stated or not premise.cases else effect.cues
    wording = (effect, result.words, result.said, result.links)
    payment = Payment(*wording, cases, sources, premise.default, effect.sign, cues, effect.verb, passed=result.passed)
    payees.settle(payment, result)
    if sum(map(pays, progress.segments)) <= sum(map(is_stated, progress.segments)):
        reframe(payment, progress.line, payees.framing.measured)
    _generalise(payment)
    if "COST" in payment.cues and not payees.actor_is_named and not premise.listed:
        _personalise(payment, progress.discourse.board)
    if effect.values or effect.kind != "win" or not premise.listed:  # an option may just be called "win"
        premise.waiting = False
    progress.payments.append(payment)
    progress.run.append(payment)


def _governing(result: Result, progress: Progress) -> tuple[list[Case], Words]:
    """The condition that a result comes under, and its words."""
    discourse, premise, line = progress.discourse, progress.premise, progress.line
    thereupon = "THEREUPON" in result.links
    if thereupon and progress.payments and progress.payments[-1].backward:
        return progress.payments[-1].cases, premise.words
    if premise.listed and not discourse.board.ordered:
        if _is_by_both(line):
            return [(Same(),)], line.offers[0].words
        if "COST" not in result.effect.cues:
            return [], ()
    if premise.cases:
        return premise.cases, premise.words
    if discourse.heading.case and not premise.default and not line.sentence.starts("REGARDLESS"):
        discourse.heading.waiting = False
        return [discourse.heading.case], discourse.heading.words
    source = discourse.previous if thereupon else premise
    return source.cases, source.words


def _is_by_both(line: Line) -> bool:
    """Like "small, medium and large campaigns by both leave the market evenly split"."""
    following = [token for token in line.tokens if token.at > line.offers[0].words[-1].at]
    return len(following) > 1 and bool(following[0].own & {"BY", "FOR"}) and "BOTH" in following[1].own


def _generalise(payment: Payment) -> None:
    """Make "the higher bidder" the focal player, of whom more may be said: "unless it is higher by one"."""
    who = payment.who
    if not isinstance(who, Whoever) or isinstance(who.test, Chose) or any(map(choosers, payment.forward)):
        return
    tests = [Holds(FOCAL, who.test)]
    if who.unique and isinstance(who.test, Same):
        tests.append(Holds(rival(FOCAL), Not(who.test)))
    payment.forward = [(*outer, *tests) for outer in payment.forward or [()]]
    payment.who, payment.other = FOCAL, payment.other and rival(FOCAL)
    payment.sources = payment.sources or (payment.words,)


def _personalise(payment: Payment, board: Board) -> None:
    """In "waiting costs Ann 3", it is Ann who waits."""
    only = lone_choice(payment.forward)
    if only and only.who != EACH and isinstance(payment.who, Named) and board.twins and len(board.menus) == 2:
        payment.forward = [(Chose(payment.who, board.for_all(only.picks)),)]
