"""Complete the rules of a contest for a prize: the loser gets nothing, a tie is broken, spending is a cost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from storymatrix.reading import messages
from storymatrix.reading.parsing.meaning import TWO, ZERO, lead
from storymatrix.reading.parsing.stakes import Stakes, Term
from storymatrix.reading.scoping.cases import as_test
from storymatrix.reading.scoping.symbols import leaves
from storymatrix.reading.terms import (
    EACH,
    FOCAL,
    LOSER,
    SELF,
    WINNER,
    Compare,
    Formula,
    Holds,
    Kind,
    Named,
    Picked,
    Rule,
    Same,
    Test,
    Value,
    Who,
    rival,
    tests_of,
)
from storymatrix.reading.tokens import Amount, Words

_ALWAYS = as_test([()])


def completed(rules: list[Rule], stakes: Stakes) -> list[Rule]:
    rules = [*rules, *_stated_terms(stakes)]
    award = next((rule for rule in rules if "PRIZE" in rule.cues and _is_ranked(rule.condition)), None)
    if award is None and (award := _won(rules, stakes)):
        rules.append(award)
    if (award or stakes.pool) and not any(map(_is_bid, rules)):
        rules += _price(award, stakes)
    if award is None:
        return rules
    rules = [replace(rule, kind="charge") if _is_bid(rule) else rule for rule in rules if not _pays_nothing(rule)]
    ties = list(_ties(rules, stakes.tie)) if stakes.tie else []
    verdict = [replace(award, kind="win", value=None, sign=1), replace(award, who=rival(award.who), value=ZERO)]
    return [*rules, *verdict, *ties]


def _rule(condition: Test, kind: Kind, who: Who, value: Value, words: Words, sign: int = 0) -> Rule:
    cues = frozenset({"STATED", "PRIZE"} if kind == "amount" else ())
    return Rule(condition, kind, who, value, sign, None, words, (), cues)


def _ahead(higher: bool) -> Test:
    """The focal player's number is the higher, or the lower."""
    return as_test([(Holds(FOCAL, Compare(">", lead(higher), ZERO)),)])


def _stated_terms(stakes: Stakes) -> Iterator[Rule]:
    if stakes.custom and (crowd := stakes.first("crowd")):
        yield _rule(_ahead(higher=False), "amount", FOCAL, stakes.custom, crowd.words)
    if stakes.pool and (pooling := stakes.first("pooling")):
        yield _rule(_ALWAYS, "amount", EACH, stakes.pool, pooling.words)
        if endowment := stakes.first("endowment"):
            if len(set(endowment.line.named.values())) == 1 or not endowment.line.has("EACH", "BOTH", "THEY"):
                raise messages.unread("payee", endowment.words)  # it may be one player's alone
            puts_in = (o.amount.value for menu in stakes.board.menus for o in menu.options if o.amount)
            if "GIVE" in endowment.words[0].tags and endowment.amounts[0].value < max(puts_in, default=0):
                raise messages.unread("number", endowment.words)  # too little to pay from: "gives them 2 cards each"
            yield _rule(_ALWAYS, "extra", EACH, endowment.amounts[0], endowment.words)
        elif kept := next((line for line in stakes.story if line.offers and line.has("REST", "ENDOWED")), None):
            raise messages.unread("value", kept.tokens)  # each keeps the rest, but of what?


def _won(rules: Sequence[Rule], stakes: Stakes) -> Rule | None:
    """The award in "the highest bidder wins" and in "it goes to whoever bids more"."""
    if not stakes.prize:
        return None
    if win := next((rule for rule in rules if rule.kind == "win" and _is_ranked(rule.condition)), None):
        return replace(win, kind="amount", value=stakes.prize, cues=win.cues | {"PRIZE"})
    if award := stakes.first("award"):
        return _rule(_ahead(higher="HIGHER" in award.words[-1].own), "amount", FOCAL, stakes.prize, award.words)
    return None


def _is_ranked(condition: Test) -> bool:
    leads = (lead(higher=True), lead(higher=False))
    return any(isinstance(test, Compare) and test.left in leads for test in tests_of(condition))


def _is_bid(rule: Rule) -> bool:
    return rule.sign < 0 and rule.value is not None and any(isinstance(leaf, Picked) for leaf in leaves(rule.value))


def _pays_nothing(rule: Rule) -> bool:
    """Like "the loser pays nothing", which goes without saying."""
    nothing = isinstance(rule.value, Amount) and not rule.value.value
    return nothing and (rule.who in (LOSER, rival(FOCAL)) or not rule.sources)


def _price(award: Rule | None, stakes: Stakes) -> Iterator[Rule]:
    """Who pays the chosen amount where no rule says so: the winner ("at that price"), or everybody."""
    if award and (sale := stakes.first("sale")):
        yield _rule(award.condition, "charge", award.who, Picked(SELF), sale.words, sign=-1)
    elif spent := _spending(stakes):
        yield _rule(_ALWAYS, "charge", EACH, Picked(SELF), spent, sign=-1)
    elif award and not stakes.custom:
        raise messages.unread("overlap", award.words)  # nobody pays for the prize


def _spending(stakes: Stakes) -> Words:
    """The words which say that the chosen amount is paid, win or lose."""
    if said := stakes.first("sunk") or stakes.first("pooling"):
        return said.words
    before_list = next((menu.offer.lead for menu in stakes.board.menus if menu.offer), ())
    return tuple(token for token in before_list if "SPENDS" in token.tags)


def _ties(rules: Sequence[Rule], tie: Term) -> Iterator[Rule]:
    """In a tie, one player is treated as the winner, or each is with an even chance."""
    for rule in rules:
        if rule.value and (_is_ranked(rule.condition) or rule.who in (WINNER, LOSER)):
            tied = replace(rule, condition=as_test([(Same(),)]), sources=(tie.clause,))
            wins = rule.who in (FOCAL, WINNER)
            if not tie.people:
                yield replace(tied, who=FOCAL, value=Formula("/", (_as_own(rule.value), TWO)))
                continue
            winner = Named(tie.people[0])
            yield replace(tied, who=winner if wins else rival(winner), value=_as_own(rule.value))
            yield replace(tied, who=rival(winner), kind="amount", value=ZERO)


def _as_own(value: Value) -> Value:
    """The value with each chosen number as the payee's own, which in a tie it is."""
    if isinstance(value, Formula):
        return Formula(value.operator, tuple(_as_own(operand) for operand in value.operands))
    return Picked(SELF) if isinstance(value, Picked) else value
