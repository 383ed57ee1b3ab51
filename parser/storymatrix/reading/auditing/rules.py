"""Rules that cannot be what the story means, given the game that they make."""

from collections.abc import Iterator
from itertools import permutations

from storymatrix.reading.auditing.account import Account, Finding
from storymatrix.reading.auditing.leftovers import MOST_PLAYERS_COUNTED
from storymatrix.reading.evaluating.evaluate import depends_on
from storymatrix.reading.scoping.symbols import is_computed
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import LOSER, WINNER, Rule, choices


def example(line: Line, account: Account) -> Iterator[Finding]:
    """A worked example must end with an amount that the rules pay somewhere."""
    for _, _, amount in line.sentence.amounts[-1:]:
        if abs(amount.value) not in map(abs, account.payoffs):
            yield "number", amount.words


def first_question(account: Account) -> Iterator[Finding]:
    """Like "Write the matrix, given a fee of 5", which changes the game as much as a statement does."""
    for line in account.parts.asked[:1]:
        changes = [token for token in line.tokens if token.tags & {"ALTER", "COST"} and not account.board.knows(token)]
        if not changes and not line.has("SEES"):
            changes = [token for token in line.tokens if token.word == "cannot" and token in line.conditional]
        if not changes or line.sentence.starts("SUPPOSING"):
            continue
        counted = any(amount.unit or amount.value > MOST_PLAYERS_COUNTED for _, _, amount in line.sentence.amounts)
        if counted or not line.conditional.isdisjoint(changes):
            yield "word", (changes[0],)


def idle(account: Account) -> Iterator[Finding]:
    """A rule that applies nowhere was misread."""
    applied = {id(entry.rule) for cell in account.cells for entry in cell.found}
    valued = [rule for rule in account.rules if rule.value]
    yield from (("overlap", rule.words) for rule in valued if id(rule) not in applied and not rule.default)


def unpaid_wins(account: Account) -> Iterator[Finding]:
    """A win that no amount goes with would get the amount of "otherwise"."""
    valued = [rule for rule in account.rules if rule.value]
    if not any(rule.default for rule in valued) or any(r.who in (WINNER, LOSER) or "PRIZE" in r.cues for r in valued):
        return
    for win in account.rules:
        if win.kind == "win" and not any(rule.sources == win.sources for rule in valued):
            yield "value", win.words


def copied_mirror(account: Account) -> Iterator[Finding]:
    """ "Likewise if ...", of the outcome with the choices exchanged, may exchange the payoffs too."""
    board = account.board
    if board.ordered or not any("DITTO" in rule.cues for rule in account.rules):
        return
    cells = {tuple(cell.outcome.values()): cell for cell in account.cells}
    for (a, twin_of_a), (b, twin_of_b) in permutations(board.twins.items(), 2):
        cell, mirror = cells[a, twin_of_b], cells[b, twin_of_a]
        if cell.payoffs == mirror.payoffs and len(set(cell.payoffs)) > 1:
            copies = (entry.rule for entry in cell.entries if "DITTO" in entry.rule.cues)
            yield from (("payee", sum(rule.sources, ()) or rule.words) for rule in copies)


def overrun(account: Account) -> Iterator[Finding]:
    """A tree may not run on past the move that settles the payoffs, unless the rule says "regardless"."""
    if not account.board.ordered:
        return
    for cell in account.cells:
        last, rules = list(cell.outcome)[-1], [entry.rule for entry in cell.entries]
        if rules and not any("REGARDLESS" in rule.cues or depends_on(rule, last, account.board) for rule in rules):
            yield "order", cell.words


def flat_game(account: Account) -> Iterator[Finding]:
    """Nobody sets a game in which nothing matters, or one that holds only the costs of playing."""
    if not account.rules or None in account.cells[0].payoffs:
        return
    if _is_flat(account) or _is_two_problems(account) or _holds_only_costs(account):
        yield "gap", account.rules[0].words


def _is_flat(account: Account) -> bool:
    """Whether nothing matters, or nothing that one player does, though the story does not spell that out."""
    cells, board = account.cells, account.board
    if len(account.rules) < len(cells) and all(cell.payoffs == cells[0].payoffs for cell in cells):
        return True
    if board.ordered or len(board.menus) != 2 or None in (payoff for cell in cells for payoff in cell.payoffs):
        return False
    if all(map(_names_both_choices, account.rules)) or any("REGARDLESS" in rule.cues for rule in account.rules):
        return False
    return any(
        len({(cell.outcome[menu], *cell.payoffs) for cell in cells}) == len(board.menus[menu].options)
        for menu in (0, 1)
    )


def _names_both_choices(rule: Rule) -> bool:
    return not rule.default and len({menu for choice in choices(rule.condition) for menu, _ in choice.picks}) == 2


def _is_two_problems(account: Account) -> bool:
    """Whether a text of another subject, such as linear programming, was read as two choices that never meet."""
    board = account.board
    if board.ordered or len(board.menus) != 2 or not any(line.has("NOTGAME") for line in account.parts.base):
        return False
    return not any(
        "REGARDLESS" in rule.cues or (depends_on(rule, 0, board) and depends_on(rule, 1, board))
        for rule in account.rules
    )


def _holds_only_costs(account: Account) -> bool:
    if not account.board.numeric or not any(is_computed(rule.value) for rule in account.paying if rule.value):
        return False
    return all(rule.kind == "charge" or (rule.sign < 0 and rule.other is None) for rule in account.paying)
