"""A sentence without rules may hold figures and talk of gains, unless they could change what is paid."""

from collections.abc import Iterator
from dataclasses import dataclass

from storymatrix.reading.auditing.account import Finding
from storymatrix.reading.auditing.leftovers import LOSING, PAYING, Leftovers
from storymatrix.reading.cleaning.nearby import has_own
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.tokens import Amount, Token

_NEAR = 36  # characters between a word of payment and its amount
_ADJACENT = 9  # characters between the numbers of a list


def background(line: Line, leftovers: Leftovers) -> Iterator[Finding]:
    if line.has("NET") and not line.has("NOT", "GROSS"):
        return  # "All figures are net of costs"
    sentence = _Sentence(line, leftovers)
    yield from (("number", amount.words) for amount in leftovers.amounts(line) if sentence.may_count(amount))
    yield from sentence.alterations()
    yield from sentence.claims()
    if not sentence.explained:
        yield from sentence.lost_rules()
        yield from sentence.harms()
        yield from sentence.payments()


@dataclass
class _Sentence:
    line: Line
    leftovers: Leftovers

    def __post_init__(self) -> None:
        line = self.line
        self.board, self.left = self.leftovers.board, self.leftovers.words(line)
        self.unknown = [token for token in self.left if not self.board.knows(token)]
        self.explained = line in self.leftovers.framing.explained
        self.late = line.tokens[0].at > self.leftovers.first_rule
        self.personal = bool(line.named) or line.has("EACH", "BOTH")
        self.receives = any("RECEIVES" in token.tags for token in self.left)
        self.about_payoffs = self.receives or line.has("PAY", "WINNER", "LOSER", "PAYOFF", "NUMBER", "TABLE", "GAIN")
        self.charges = [rule for rule in self.leftovers.statements.rules if rule.kind == "charge"]

    def may_count(self, amount: Amount) -> bool:
        line, at = self.line, amount.words[0].at
        if self.explained and amount.value == 1:
            return False  # "one's gain"
        if self.leftovers.alterations(self.left) or self._is_listed(amount):
            return True
        if self.charges and line.has("CHOOSE", "CAN", "WORTH", "PAYOFF"):
            return True  # the cost may come out of it
        if self.explained or (line.has("AIM") and line.has("ONLY")):
            return False
        near = {tag for t in self.unknown if abs(t.at - at) < _NEAR and "ZEROSUM" not in t.tags for tag in t.tags}
        if "RATE" in near and not (self.late or near & LOSING or self.board.numeric):
            return False  # the price of the goods
        if near & (LOSING | {"WINNER", "LOSER"}) and (amount.unit or amount.words[0].word != "two"):
            return True
        if ("ODDS_TALK" in near and amount.value < 1) or ("WORTH" in near and self._is_to_a_player(amount)):
            return True
        if self.late:
            return self.personal or bool(near & (PAYING | {"GET", "UP", "DOWN"}))
        strategic = any(self.leftovers.names_option(token) and not token.number for token in self.left)
        return self.personal and strategic and not line.offers

    def _is_to_a_player(self, amount: Amount) -> bool:
        """Like "worth 10 to her"."""
        after = self.line.after(amount.words[-1])[:3]
        return has_own(after[:1], "TO") and any(token in self.line.named or "HIM" in token.own for token in after)

    def _is_listed(self, amount: Amount) -> bool:
        """Whether it may be in a list of numbers to choose from, which was overlooked."""
        if not (self.board.numeric and self.personal):
            return False
        gaps = (abs(other.words[0].at - amount.words[0].at) for other in self.leftovers.amounts(self.line))
        return any(0 < gap < _ADJACENT for gap in gaps)

    @property
    def _bears_on_payoffs(self) -> bool:
        return self.late and (self.personal or self.about_payoffs or self.line.has("WHOEVER"))

    def alterations(self) -> Iterator[Finding]:
        """Like "There is also a fee". Before the outcomes, it may be one of the options."""
        words = [token for token in self.left if not (self.explained and token.entry.lemma == "deduct")]
        changes = self.leftovers.alterations(words)
        if changes and (self._bears_on_payoffs or (self.about_payoffs and not self.line.has("CAN", "OR"))):
            yield "word", changes

    def claims(self) -> Iterator[Finding]:
        """Like "Ann earns more from Left than from Right", which may contradict the payoffs."""
        line = self.line
        if not (self.late and line.named and line.has("THAN") and line.has("HIGHER", "LOWER")) or line.has("AIM"):
            return
        options = {self.board.stem(token) for token in self.left} & self.board.telling
        if len(options) > 1 and (self.receives or line.has("GAIN", "LOSE")):
            yield "word", tuple(line.tokens)

    def lost_rules(self) -> Iterator[Finding]:
        """A condition and a payment that made no rule."""
        line = self.line
        if not (line.iffy and line.pays):
            return
        stated = has_own(line.starts, "GET", "GAIN", "LOSE") or (line.has("PAYOFF_TERM") and line.sentence.amounts)
        if self.late or (line.sentence.starts("IF") and stated):
            yield "condition", tuple(token for token in line.tokens if token in line.conditional) or tuple(line.tokens)

    def harms(self) -> Iterator[Finding]:
        """Like "The figures are costs" and "Costs (Ann, Bob):"."""
        line = self.line
        harms = [token for token in self.unknown if "HARM" in token.own and "FROM" not in token.tags]
        if not harms or self.leftovers.framing.custody:
            return
        of_figures = line.has("NUMBER", "TABLE") and line.has("SHOWS") and not line.has("GAIN")
        heads = line.sentence.stop == ":" or any(remark.name == "pair_order" for remark in line.remarks)
        if of_figures or (heads and harms[0] is line.tokens[0]) or (line.has("PAYOFF") and _is_viewpoint(line)):
            yield "word", (harms[0],)

    def payments(self) -> Iterator[Finding]:
        """Like "The loser must also pay for lunch" and "These figures are gross"."""
        line = self.line
        if not self._bears_on_payoffs or line.offers or line.has("NOTHING", "AIM") or self._restates_charge():
            return
        paying = [*filter(self._pays, self.unknown), *filter(_is_gross, self.unknown)]
        if paying:
            yield "word", (paying[0],)

    def _pays(self, token: Token) -> bool:
        is_paid = token.word == "paid" and "GET" in token.tags
        return bool(token.own & {"PAY", "COST"}) and (not is_paid or bool(self.line.sentence.amounts))

    def _restates_charge(self) -> bool:
        """Like "The payoff is the benefit minus the cost", where the rules already deduct that cost."""
        if not self.charges or not self.line.has("GROSS"):
            return False
        tokens = self.line.tokens
        charged = {t.entry.stem for rule in self.charges for words in (rule.words, *rule.sources) for t in words}
        deducted = [tokens[at + 1 : at + 5] for at, t in enumerate(tokens) if "MINUS" in t.own and t.word != "-"]
        return all(
            any(t.entry.stem in charged or t.tags & {"HARM", "SPENDS"} for t in words if t.entry.noun)
            for words in deducted
        )


def _is_gross(token: Token) -> bool:
    return "GROSS" in token.tags and not token.own & {"BEFORE", "PAYOFF"}


def _is_viewpoint(line: Line) -> bool:
    return len(set(line.named.values())) < 2 and any(remark.name == "viewpoint" for remark in line.remarks)
