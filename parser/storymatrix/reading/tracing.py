"""Show what each stage made of a story."""

from collections.abc import Iterator

from storymatrix.game.numbers import show
from storymatrix.reading import terms
from storymatrix.reading.attempt import Attempt
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.tokens import Amount, text_of
from storymatrix.result import Reading


def stages(reading: Reading, attempt: Attempt | None) -> Iterator[tuple[str, list[str]]]:
    if attempt:
        yield "clean", [text_of(line.tokens) for line in attempt.setting.parts.story]
        yield "cast", list(attempt.setting.cast.players)
    if attempt and (board := attempt.board):
        yield "ground", [f"{board.name(m.player)}: {', '.join(o.label for o in m.options)}" for m in board.menus]
        yield "parse", [" ".join(filter(None, map(_clause, clauses))) for clauses in attempt.clauses.values()]
        if attempt.statements:
            yield "scope", [_rule(rule, board) for rule in attempt.statements.rules]
    yield "evaluate", [f"({', '.join(item.at)}): {item.working}" for item in reading.evidence]
    yield "audit", [f"{problem.code}: {problem.message}" for problem in reading.problems] or ["all accounted for"]


def _clause(clause: terms.Clause) -> str:
    text = text_of(clause.words)
    plain = isinstance(clause.meaning, terms.Link | terms.Listed)
    return text if plain else f"[{type(clause.meaning).__name__.lower()}: {text}]"


def _rule(rule: terms.Rule, board: Board) -> str:
    gets = f"{'loses' if rule.sign < 0 else 'gets'} {_term(rule.value, board)}" if rule.value else rule.kind
    source = f" (against {_term(rule.other, board)})" if rule.other else ""
    return f"{'otherwise, ' * rule.default}when {_term(rule.condition, board)}: {_term(rule.who, board)} {gets}{source}"


def _term(term: object, board: Board) -> str:
    """A term of the statement language, in prefix form except for choices and the joining words."""
    match term:
        case terms.Named(index):
            return board.name(index)
        case terms.Ref(name) | terms.Symbol(name):
            return name
        case Amount(value):
            return show(value)
        case terms.Chose(who, picks):
            labels = dict.fromkeys(board.menus[menu].options[option].label for menu, option in sorted(picks))
            return f"{_term(who, board)} = {'|'.join(labels)}"
        case terms.All(tests) | terms.AnyOf(tests):
            return (" and " if isinstance(term, terms.All) else " or ").join(_term(t, board) for t in tests) or "always"
        case terms.Formula(operator, operands):
            return f"{operator}({', '.join(_term(operand, board) for operand in operands)})"
        case terms.Compare(operator, left, right):
            return f"{_term(left, board)} {operator} {_term(right, board)}"
    inner = [_term(value, board) for name, value in vars(term).items() if name in ("who", "of", "test")]
    return f"{type(term).__name__.lower()}({', '.join(inner)})"
