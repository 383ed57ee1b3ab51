"""From what the rules give in each outcome to one payoff a player."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from storymatrix.game import limits
from storymatrix.reading import messages
from storymatrix.reading.cleaning.nearby import has_own, has_tag
from storymatrix.reading.evaluating import times, totals
from storymatrix.reading.evaluating.evaluate import Entry, RuleIndex, entries
from storymatrix.reading.evaluating.ledger import Cell, Ledger, breadth
from storymatrix.reading.evaluating.scene import Outcome, Scene
from storymatrix.reading.terms import EACH, Rule, Symbol, Worth
from storymatrix.reading.tokens import span_of


def fill(ledger: Ledger, outcomes: Sequence[Outcome]) -> list[Cell]:
    board, index = ledger.board, RuleIndex(ledger.rules, ledger.board)
    tried = [index.candidates(outcome) for outcome in outcomes]
    if sum(map(len, tried)) > (limit := limits.MAX_STORY_TRIALS):
        span = span_of(ledger.rules[-1].words)
        raise messages.Refusal(messages.too_large("The story", limit, "rules times outcomes", span))
    counted, sign, idle = any(rule.value for rule in ledger.rules), partial(times.sign, ledger), _are_changes(ledger)
    cells = []
    for outcome, rules in zip(outcomes, tried, strict=True):
        found = entries(rules, Scene(board, outcome, (), ledger.units.size), sign, counted)
        cells.append(_unchanged(ledger, outcome) if idle and not found else _cell(ledger, outcome, found))
    if ledger.framing.symmetric and not ledger.framing.zero_sum and not board.ordered:
        _mirror(ledger, cells)
    totals.complete(ledger, cells)
    return cells


def _are_changes(ledger: Ledger) -> bool:
    """Whether the story only tells what acting costs and what it adds, so that not acting changes nothing."""
    gains = [rule for rule in ledger.rules if rule.kind != "charge"]
    if not 0 < len(gains) < len(ledger.rules) or ledger.board.numeric or ledger.board.ordered:
        return False
    return all(rule.kind == "extra" or (rule.who == EACH and has_own(rule.words, "IDLY")) for rule in gains)


def _unchanged(ledger: Ledger, outcome: Outcome) -> Cell:
    ledger.assume("no-change")
    return Cell(outcome, [Fraction(0)] * len(ledger.board.players), [], [])


def _mirror(ledger: Ledger, cells: list[Cell]) -> None:
    """Where only one player's payoffs are told, give the other the same with the choices swapped."""
    twins = ledger.board.twins
    silent = [player for player in range(2) if all(cell.payoffs[player] is None for cell in cells)] if twins else []
    if len(silent) == 1 and len(twins) ** 2 == len(cells) and not any(rule.other for rule in ledger.rules):
        back = {theirs: mine for mine, theirs in twins.items()}
        told = {(cell.outcome[0], back[cell.outcome[1]]): cell.payoffs[1 - silent[0]] for cell in cells}
        for cell in cells:
            cell.payoffs[silent[0]] = told[back[cell.outcome[1]], cell.outcome[0]]
        ledger.assume("symmetric")


def _cell(ledger: Ledger, outcome: Outcome, found: list[Entry]) -> Cell:
    counted = [entry for entry in found if entry.amount is not None]
    stated = [entry for entry in counted if not entry.rule.is_added]
    worded = [entry for entry in found if entry.amount is None]
    cell = Cell(outcome, [None] * len(ledger.board.players), counted if stated else counted + worded, found)
    _check_level(ledger, outcome, stated, worded)
    for player in range(len(cell.payoffs)):
        own = [entry for entry in stated if entry.player == player]
        added = [entry for entry in counted if entry.player == player and entry.rule.is_added]
        if disagreeing := next((entry for entry in own if entry.amount != own[0].amount), None):
            ledger.clash(outcome, own[0].rule, disagreeing.rule)
            continue
        if own and added:
            _check_addition(ledger, own[0].rule, added[0].rule)
        base = own[0].amount if own else _worded(ledger, player, worded, bool(stated))
        if base is None and _starts_from_nothing(ledger, stated, added):
            base = Fraction(0)
        if base is not None:
            cell.payoffs[player] = (base + sum(entry.amount or 0 for entry in added)) / ledger.units.divisor
    return cell


def _check_level(ledger: Ledger, outcome: Outcome, stated: list[Entry], worded: list[Entry]) -> None:
    """One sentence may not say "a draw" or "no change" where another has one player win, or pay the other."""
    for tie in (entry.rule for entry in worded if entry.rule.kind == "tie" and entry.rule.sources):
        sources = {source for entry in stated for source in entry.rule.sources}
        if sources and sources.isdisjoint(tie.sources) and len({entry.player for entry in stated if entry.amount}) == 1:
            raise messages.unread("overlap", tie.words)
    paid = next((entry.rule for entry in stated if entry.amount and entry.rule.other), None)
    for rule in (entry.rule for entry in worded if entry.rule.kind == "level" and entry.rule.who == EACH):
        if paid and rule.sources and paid.sources and not set(rule.sources) & set(paid.sources):
            ledger.clash(outcome, paid, rule)


def _check_addition(ledger: Ledger, base: Rule, added: Rule) -> None:
    """A profit may already be net of the cost, and a transfer leaves open who bears an addition."""
    one_sided = ledger.framing.zero_sum or base.other is not None
    if added.kind == "extra":
        if one_sided and added.other is None and base.who != added.who:
            raise messages.unread("overlap", added.words)
        return
    net = any(token.word.startswith(("profit", "payoff", "net")) for token in base.words)
    margin = ledger.board.numeric and "RATE" in base.cues
    if one_sided or has_tag(base.words, "ALL_TOLD") or (net and not margin and not ledger.gross):
        raise messages.unread("overlap", added.words)
    ledger.assume("cost-deducted")


def _worded(ledger: Ledger, player: int, worded: list[Entry], rival_stated: bool) -> Fraction | None:
    """A payoff that is told without a number, where its value does not hang on the kind of game."""
    wins = {(entry.player == player) == (entry.rule.sign > 0) for entry in worded if entry.rule.kind == "win"}
    if len(wins) == 1:
        ledger.assume("win-is-one")
        return Fraction(1 if wins.pop() else -1)
    own = [entry.rule for entry in worded if entry.player == player]
    if rival_stated:
        return Fraction(0) if any(rule.kind == "level" and rule.who != EACH for rule in own) else None
    if ledger.units.pot and any(rule.kind == "split" for rule in own):
        return ledger.units.size(ledger.units.pot) / len(ledger.board.players)
    return None


def _starts_from_nothing(ledger: Ledger, stated: list[Entry], added: list[Entry]) -> bool:
    """Whether a player with no stated payoff has 0, before any additions."""
    if added and not _is_addition(ledger, added[0].rule):
        return True
    return any(_is_everything(entry.rule) for entry in stated)


def _is_addition(ledger: Ledger, rule: Rule) -> bool:
    """A cost or an extra is the whole payoff only where the story has nothing to add it to."""
    board = ledger.board
    if "REGARDLESS" in rule.cues or (board.ordered and "AGENT" in rule.cues):
        return False
    partial_rule = rule.kind == "charge" or board.numeric or 0 < breadth(rule) < len(board.menus)
    return partial_rule and any(other.value and not other.is_added for other in ledger.rules)


def _is_everything(rule: Rule) -> bool:
    """Whether the rule gives one player all that there is, and so leaves nothing for the other."""
    whole = isinstance(rule.value, Symbol) and rule.value.name == "whole"
    return rule.sign >= 0 and (whole or ("PRIZE" in rule.cues and not isinstance(rule.value, Worth)))
