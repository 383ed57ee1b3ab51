"""Read a story told in words: run the stages for each rival cast and reading, and keep the game that survives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from storymatrix.reading import assemble, messages
from storymatrix.reading.asides import check_asides
from storymatrix.reading.audit import Audit, spare_amounts
from storymatrix.reading.cast import NATURE, Cast, casts
from storymatrix.reading.forks import Forks, attempts
from storymatrix.reading.framing import Framing, frame
from storymatrix.reading.ground import Board, ground
from storymatrix.reading.layout import Grower, check_size, grid
from storymatrix.reading.messages import Refusal
from storymatrix.reading.order import Timing, timing
from storymatrix.reading.parts import Parts, divide, pays
from storymatrix.reading.payoffs import Cell, Ledger
from storymatrix.reading.reference import GENDERS
from storymatrix.reading.result import Assumption, Mark, Problem, Reading, Unanswered
from storymatrix.reading.scope import Statements, scope
from storymatrix.reading.seating import seat
from storymatrix.reading.sentences import Sentence
from storymatrix.reading.tag import Parsed, parse
from storymatrix.reading.terms import EACH, Effect, Named
from storymatrix.reading.tokens import Amount, Words, span_of, text_of
from storymatrix.reading.units import needs_pot, units

_RETRIED_TOKENS = 3_000  # a long story is tried with fewer casts


@dataclass
class Attempt:
    """One cast's way through the stages. It keeps what it has reached, for the trace and for a refusal."""

    sentences: Sequence[Sentence]
    cast: Cast
    row_player: str | None
    parts: Parts = field(default_factory=Parts)
    board: Board | None = None
    statements: Statements | None = None
    disordered: bool = False  # an order of moves was not followed, which another cast would only overlook

    @property
    def whole(self) -> Words:
        return tuple(token for sentence in self.sentences for token in sentence.tokens)

    def read(self) -> Reading:
        try:
            self.parts = parts = divide(parse(self.sentences, self.cast))
            absent = set(range(len(self.cast.players))) - {
                index for parsed in parts.story for index in parsed.named.values()
            }
            if (
                self.cast.aliases
                and absent
                and self.cast.players[-1] != NATURE
                and not (
                    self.cast.players[-1] == "Rival" and any(p.sentence.has("RIVAL", "OTHER") for p in parts.story)
                )
            ):
                raise messages.unread("game", self.whole)
            framing = frame(parts, len(self.cast.players))
            self.disordered = True
            order = timing(parts)
            self.disordered = False
        except Refusal as refusal:
            return Reading(problems=(refusal.problem,))
        return _survivor([(forks, self._try(framing, order, forks)) for forks in attempts()])

    def _try(self, framing: Framing, order: Timing, forks: Forks) -> Reading:
        try:
            board = ground(self.cast.players, self.parts, order.ordered, self.whole, forks)
            self.board = self.board or board
            check_size(board, self.whole)
            statements = scope(self.parts.story, board, framing, forks)
            self.statements = self.statements or statements
            return self._game(board, framing, order, statements)
        except Refusal as refusal:
            return Reading(problems=(refusal.problem,))

    def _game(self, board: Board, framing: Framing, order: Timing, statements: Statements) -> Reading:
        parts, rules = self.parts, statements.rules
        spare = spare_amounts(parts, board, statements)
        pot = _pot(spare) if needs_pot(rules) else None
        scale = units(rules, board, framing, pot)
        is_tree = order.ordered or len(board.players) != 2
        order.words = order.words or self.whole
        root = Grower(board, statements, order).grow() if is_tree else None
        gross = any(parsed.sentence.has("GROSS") for parsed in (*parts.story, *parts.asked))
        ledger = Ledger(board, rules, framing, scale, spare, gross)
        cells = ledger.cells(list(root.leaves()) if root else grid(board))
        spare = [
            amount
            for amount in spare
            if not any(
                used and (amount.value, amount.scale) == (used.value, used.scale) for used in (pot, ledger.total_from)
            )
        ]
        problems = self._problems(board, framing, statements, ledger, cells, spare)
        seats, seating = seat(board.players, framing.owner, self.row_player, is_tree)
        data = (
            assemble.tree(board, root, cells, seats, scale.name)
            if root
            else assemble.matrix(board, cells, seats[0], scale.name)
        )
        notes = [*seating, *board.assumptions, *ledger.assumptions, *self._assumptions(order, spare)]
        return Reading.model_validate(
            {
                "draft" if problems else "game": data,
                "evidence": assemble.evidence(board, cells, seats, by_seat=not is_tree),
                "assumptions": notes,
                "problems": problems,
                "marks": sorted(self._marks(board, statements), key=lambda mark: mark.span),
                "unanswered": unanswered(parts),
            }
        )

    def _problems(
        self,
        board: Board,
        framing: Framing,
        statements: Statements,
        ledger: Ledger,
        cells: list[Cell],
        spare: list[Amount],
    ) -> list[Problem]:
        """Our own failures first. The story is blamed only when all of it was read."""
        try:
            check_asides(self.parts.story)
            Audit(self.parts, board, framing, statements, spare).run(cells)
        except Refusal as refusal:
            return [refusal.problem]
        gaps = [cell for cell in cells if None in cell.payoffs]
        if ledger.problems or not gaps:
            return ledger.problems
        if statements.dangling:
            return [_dangling(statements.dangling[0], self.parts)]
        story = tuple(token for parsed in self.parts.story for token in parsed.sentence.tokens) or self.whole
        stated = [cell for cell in cells if None not in cell.payoffs]
        loose = (
            any(
                isinstance(c.meaning, Effect)
                and "VERBLESS" not in c.meaning.cues
                and c.words[-1] not in statements.used
                and p not in framing.explained
                and p.sentence.span[0] > min(r.words[0].span[0] for r in statements.rules) - 1
                for p in self.parts.story
                for c in p.clauses
            )
            if statements.rules
            else True
        )
        silent = not all(
            isinstance(rule.who, Named) or rule.who == EACH or rule.sources for rule in statements.rules
        ) or any(rule.kind == "charge" for rule in statements.rules)
        if (
            loose
            or silent
            or board.assumptions
            or 2 * len(stated) < len(cells) - 1
            or any(not cell.entries[0].amount and cell.entries[0].amount != 0 for cell in gaps if cell.entries)
            or len(gaps) > 1
            and not all(menu.offer for menu in board.menus)
        ):
            halves = [cell for cell in gaps if cell.entries]
            return [
                (
                    messages.unread("sum", halves[0].words)
                    if len(halves) == len(gaps)
                    else messages.unread("gap", story)
                ).problem
            ]
        return [
            messages.missing(
                ledger.describe(cell.outcome),
                [name for name, payoff in zip(board.players, cell.payoffs, strict=True) if payoff is None],
                span_of(cell.words if cell.entries else story),
                not cell.entries,
            )
            for cell in gaps[:12]
        ]

    def _assumptions(self, order: Timing, spare: Sequence[Amount]) -> Iterator[Assumption]:
        if not self.cast.aliases:
            yield messages.assumed("unnamed-players", *self.cast.players)
        if order.ordered and not order.seen and not order.blind:
            yield messages.assumed("move-seen")
        if spare:
            yield messages.assumed(
                "background", ", ".join(dict.fromkeys(text_of(amount.words) for amount in spare)) + "."
            )

    def _marks(self, board: Board, statements: Statements) -> Iterator[Mark]:
        paid = {token for rule in statements.rules for token in rule.words}
        for parsed in self.parts.story:
            tokens = parsed.sentence.tokens
            yield from (
                Mark(kind="player", span=span_of(tokens[s:e])) for s, e, _, sure in self.cast.mentions(tokens) if sure
            )
            yield from (
                Mark(kind="amount", span=span_of(a.words))
                for _, _, a in parsed.sentence.amounts
                if a.words[-1] in paid and a.words[-1] not in parsed.named
            )
            for token in tokens:
                if (
                    token in statements.used
                    and token not in paid
                    and token not in parsed.named
                    and board.knows((token,))
                    and board.picks((token,))
                    and not token.own & {"NOT", "CERTAINLY"}
                ):
                    yield Mark(kind="strategy", span=token.span)


def _dangling(condition: Words, parts: Parts) -> Problem:
    """A condition with no amount is the story's fault only if its sentence says that something is gained or lost."""
    tokens = next(parsed.sentence.tokens for parsed in parts.story if condition[-1] in parsed.sentence.tokens)
    rest = [token for token in tokens if token.at > condition[-1].at]
    vague = any(token.own & {"GAIN", "LOSE", "PAY"} for token in rest) and any(
        "VAGUE" in token.tags or token.word in ("rs", "$", "£", "₹", "€") for token in rest
    )
    return (messages.no_value(rest) if vague else messages.unread("dangling", condition)).problem


def _pot(spare: Sequence[Amount]) -> Amount | None:
    """The one amount that shares can be shares of."""
    sums = [amount for amount in spare if amount.unit != "%" and amount.value * amount.scale > 1]
    money = [amount for amount in sums if amount.unit] or sums
    return money[0] if len({amount.value * amount.scale for amount in money}) == 1 else None


def unanswered(parts: Parts) -> list[Unanswered]:
    essays = [
        parsed
        for parsed in parts.asked
        if parsed.sentence.starts("ESSAY")
        and not parsed.sentence.has("TREE", "ZEROHINT")
        and not any(t.word.startswith("equilibri") for t in parsed.sentence.tokens)
        and len(parsed.sentence.tokens) > 2
    ]
    sentences = sorted((parsed.sentence for parsed in (*essays, *parts.later)), key=lambda sentence: sentence.span)
    return [
        Unanswered(text=text_of(sentence.tokens) + sentence.stop.strip(":"), span=sentence.span)
        for sentence in sentences
        if len(sentence.tokens) > 3
    ]


def _survivor(readings: list[tuple[Forks, Reading]]) -> Reading:
    """One game survives: that is the story's. Two differ: it is ambiguous. None: the likeliest reading's problems."""
    games = [(forks, reading) for forks, reading in readings if reading.game]
    if len({reading.game for _, reading in games}) > 1:
        forks = games[1][0]
        if GENDERS in forks.taken:
            return Reading(problems=(messages.unread("payee", forks.met[GENDERS]).problem,))
        return Reading(problems=(messages.two_readings(forks.met[min(forks.taken & forks.met.keys())]),))
    agreed = len({reading.problems[0].code for _, reading in readings if reading.problems}) == 1
    return (
        games[0][1]
        if games
        else readings[0][1]
        if agreed or readings[0][1].problems[0].code != "conflict"
        else next(r for _, r in readings if r.problems[0].code != "conflict")
    )


def read_prose(sentences: Sequence[Sentence], row_player: str | None) -> tuple[Reading, Attempt]:
    """The reading of the first cast that gives a game or, failing that, of the likeliest cast."""
    results: list[tuple[Reading, Attempt]] = []
    length = sum(len(sentence.tokens) for sentence in sentences)
    for cast in islice(casts(sentences), 1 + _RETRIED_TOKENS // length):
        attempt = Attempt(sentences, cast, row_player)
        results.append((attempt.read(), attempt))
        reading = results[-1][0]
        if attempt.disordered:
            return results[0]
        if reading.game or reading.problems[0].code != "unread":
            if reading.game or len(results) == 1 or reading.problems[0].code == "too-large":
                return results[-1]
    return _unless_no_game(*results[0])


def _is_reference(amount: Amount, parsed: Parsed) -> bool:
    """Whether a number points at a table or a figure that is not there."""
    return any(
        token.word in ("table", "figure", "fig", "exhibit") and 0 < amount.words[0].at - token.at < 12
        for token in parsed.sentence.tokens
    )


def _unless_no_game(reading: Reading, attempt: Attempt) -> tuple[Reading, Attempt]:
    """Say that a text is no game if it has no figures outside its questions, or nothing of a game about it."""
    story = attempt.parts.story
    figures = any(
        a.words[0].word[0].isdigit() and a.value > 10 for parsed in story for _, _, a in parsed.sentence.amounts
    )
    told = figures or any(
        pays(parsed) or parsed.sentence.has("IF") or any(offer.cued for offer in parsed.offers) for parsed in story
    )
    joint = any(
        p.sentence.has("IF")
        and (p.sentence.has("BOTH", "EACH", "OTHER", "NEITHER", "THEY", "OTHERWISE") or len(set(p.named.values())) > 1)
        for p in story
    )
    other_problem = any(sentence.has("NOTGAME") for sentence in attempt.sentences)
    gamelike = (
        any(sentence.has("GAMEWORD", "TREE") for sentence in attempt.sentences)
        or (
            joint
            or sum(offer.cued for offer in attempt.parts.offers) > 1
            or attempt.board is not None
            and any(p.sentence.has("IF") for p in story)
            or sum(p.sentence.has("IF") for p in story) > 1
        )
        and not other_problem
    )
    unpaid = not any(
        a.value > 3 or a.unit for parsed in story for _, _, a in parsed.sentence.amounts if not _is_reference(a, parsed)
    ) and not any(
        p.sentence.has("WIN", "PAY", "BEATS", "WINNER", "SUM", "DIFFERENCE", "PRODUCT", "NOTHING")
        or pays(p)
        and any(a.words[0].word[0].isdigit() for _, _, a in p.sentence.amounts)
        for p in story
    )
    if (
        unpaid
        and gamelike
        and any(offer.cued for parsed in story for offer in parsed.offers)
        and not any(p.sentence.has("HIGHER", "LOWER", "SAME", "DIFFERENT") and p.sentence.has("IF") for p in story)
    ):
        return reading.model_copy(update={"problems": (messages.no_payoffs(span_of(attempt.whole)),)}), attempt
    pointing = any(
        s.has("TABLE") and any(t.word in ("following", "below", "above", "image") for t in s.tokens)
        for s in attempt.sentences
    )
    if not told and pointing and gamelike and len({i for parsed in story for i in parsed.named.values()}) > 1:
        return Reading(problems=(messages.no_payoffs(span_of(attempt.whole)),)), attempt
    if (
        told
        and gamelike
        or not other_problem
        and told
        and any(sentence.has("TABLE", "PAYOFF") for sentence in attempt.sentences)
    ):
        return reading, attempt
    return Reading(problems=(messages.no_game(span_of(attempt.whole)),)), attempt
