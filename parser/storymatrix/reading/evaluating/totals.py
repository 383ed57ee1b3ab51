"""Complete the cells that give one player's payoff, where the story says or shows what the two add up to."""

from fractions import Fraction

from storymatrix.game.numbers import show
from storymatrix.reading import messages
from storymatrix.reading.evaluating.ledger import Cell, Ledger
from storymatrix.reading.scoping.cases import core
from storymatrix.reading.terms import SPEAKERS, Named, Rule, Same, tests_of

_LEAST_SHARE = 20  # per cents that are smaller on average are changes


def complete(ledger: Ledger, cells: list[Cell]) -> None:
    total = _total(ledger, cells) if len(ledger.board.players) == 2 else None
    if total and not ledger.total_from:
        wholes = (amount for amount in ledger.spare if ledger.units.size(amount) == total * ledger.units.divisor)
        ledger.total_from = next(wholes, None)
    for cell in cells:
        if total is not None:
            _balance(ledger, cell, total)
        _level(ledger, cell, total)


def _total(ledger: Ledger, cells: list[Cell]) -> Fraction | None:
    framing = ledger.framing
    sums = [a + b for a, b in (cell.payoffs for cell in cells) if a is not None and b is not None]
    halves = [cell for cell in cells if cell.payoffs.count(None) == 1]
    rules = [entry.rule for cell in halves for entry in cell.entries]
    shared, stated = _shared(ledger, halves), framing.zero_sum or framing.constant_sum
    if framing.zero_sum is False or any(rule.cues & {"UP", "DOWN"} and not rule.sign for rule in rules):
        return None
    if len(set(sums)) == 1 and (stated or sums[0] in (0, shared) or not halves) and (sums[0] or shared is None):
        shown = not halves or sums[0] == shared or len(sums) > 1 or framing.constant_sum
        return sums[0] if shown else Fraction(0)
    if shared is not None and (stated or not sums):
        return shared
    if stated and ledger.units.unit == "%" and 100 in sums:
        return Fraction(100)
    implied = not stated and not sums and _is_opposed(ledger, halves, rules)
    return Fraction(0) if framing.zero_sum or implied else None


def _is_opposed(ledger: Ledger, halves: list[Cell], rules: list[Rule]) -> bool:
    """Whether a story that gives one payoff an outcome means the other to be its opposite."""
    if ledger.framing.hinted or ledger.framing.owner is not None or not halves:
        return True
    negative = any((payoff or 0) < 0 for cell in halves for payoff in cell.payoffs)
    payees = {ledger.board.name(rule.who.index) if isinstance(rule.who, Named) else None for rule in rules}
    if payees <= {*SPEAKERS} and not negative:
        return False  # "you" may be either player
    wins = any("GAIN" in rule.cues and any(t.entry.lemma == "win" for t in rule.words) for rule in rules)
    if None in payees and not wins:
        return False
    matching = any(isinstance(core(test), Same) for rule in rules for test in tests_of(rule.condition))
    one_sided = len({rule.who for rule in rules}) == 1 and not ledger.board.ordered
    return negative or matching or one_sided or any(rule.sign for rule in rules)


def _shared(ledger: Ledger, halves: list[Cell]) -> Fraction | None:
    """The whole, where the stated payoffs are shares of it rather than changes."""
    told = [cell for cell in halves if cell.entries]
    rules = [cell.entries[0].rule for cell in told]
    values = [payoff for cell in told for payoff in cell.payoffs if payoff is not None]
    if not values or min(values) < 0 or any(rule.other or rule.cues & {"UP", "SHIFT"} for rule in rules):
        return None
    lemmas = {token.entry.lemma for rule in rules for token in rule.words}
    gained, mean = "gain" in lemmas and not ledger.framing.constant_sum, sum(values) / len(values)
    if ledger.units.unit == "%":
        return None if gained or mean < _LEAST_SHARE or max(values) > 100 else Fraction(100)
    if max(values) <= 1 and lemmas & {"chance", "probability"}:
        return Fraction(1)
    for amount in ledger.spare:
        whole = ledger.units.size(amount) / ledger.units.divisor
        if not gained and amount.unit != "%" and whole > 3 and max(values) <= whole <= 4 * mean:
            ledger.total_from = amount
            return whole
    return None


def _balance(ledger: Ledger, cell: Cell, total: Fraction) -> None:
    """Give the rest of the total to the player who has nothing yet, or check that the two payoffs make it up."""
    for entry in cell.entries:
        if entry.rule.is_added and cell.payoffs[entry.player] is None:
            raise messages.unread("overlap", entry.rule.words)
    known = [payoff for payoff in cell.payoffs if payoff is not None]
    if len(known) == 1:
        cell.payoffs = [total - known[0] if payoff is None else payoff for payoff in cell.payoffs]
        ledger.assume(*(("constant-sum", show(total)) if total else ("zero-sum",)))
    elif known and (found := known[0] + known[1]) != total:
        first, last = cell.entries[0].rule, cell.entries[-1].rule
        if first.sources == last.sources:
            place = ledger.describe(cell.outcome)
            ledger.problems.append(messages.unbalanced(place, show(found), show(total), last.words))
        else:
            ledger.clash(cell.outcome, first, last)


def _level(ledger: Ledger, cell: Cell, total: Fraction | None) -> None:
    """Fill a cell that is told only as "no change", a tie or an even split."""
    kinds = {entry.rule.kind for entry in cell.entries}
    if not kinds or not kinds <= {"level", "tie", "split"} or any(payoff is not None for payoff in cell.payoffs):
        return
    if total is not None and (kinds != {"level"} or total == 0):
        if ledger.units.unit == "%" and total > 100:
            raise messages.unread("overlap", cell.words)
        cell.payoffs = [total / 2, total / 2]
    elif "level" in kinds and not total:
        for entry in cell.entries:
            cell.payoffs[entry.player] = Fraction(0)
