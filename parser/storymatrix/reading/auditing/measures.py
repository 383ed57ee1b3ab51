"""Amounts that are not all on one footing: changes beside levels, losses as gains, a cost taken off twice."""

from collections.abc import Iterator
from itertools import pairwise

from storymatrix.reading.auditing.account import Account, Finding
from storymatrix.reading.auditing.leftovers import MOST_PLAYERS_COUNTED
from storymatrix.reading.cleaning.amounts import TIMES
from storymatrix.reading.cleaning.nearby import has_own, has_tag, has_word, peek
from storymatrix.reading.cleaning.wordclasses import is_plural
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import Rule
from storymatrix.reading.tokens import Amount, Token

_MOVING = {"UP", "DOWN"}
_LEAST_SHARE = 40  # per cent; less than this beside an even split is a gain rather than a share


def changes_beside_levels(account: Account) -> Iterator[Finding]:
    """A rule that says by how much a payoff moves, in a story that elsewhere says or asks where it stands."""
    changes = [rule for rule in account.rules if rule.value and rule.sign and rule.cues & _MOVING]
    if changes:
        yield from _beside_the_present(account, changes)
    if _states_levels(account) and not account.zero_sum:
        yield from _gains_beside_the_start(account)
        for rule, amount in account.stated:
            moves = (rule in changes and _says_how_far(rule)) or has_tag(rule.words, "FORGONE")
            if rule.kind == "amount" and (moves or _is_part_of_own(amount, account)):
                yield "overlap", rule.words
        if _present(account):
            yield from (("overlap", rule.words) for rule in account.rules if rule.kind == "level")  # no 0, but as now
        yield from _swings(account)
        yield from _additions_to_nothing(account)
        yield from _comparatives(account)


def _says_how_far(rule: Rule) -> bool:
    """Like "falls by 8" and "a drop of 8". To be "down 8" is to have lost that much."""
    return has_word(rule.words, "by") or any("DOWN" in a.own and "OF" in b.own for a, b in pairwise(rule.words))


def _is_part_of_own(amount: Amount, account: Account) -> bool:
    """Like "60% of its profit" and "25% of Bob's customers"."""
    after = account.after(amount.words)[:4]
    if amount.unit != "%" or not has_own(after[:1], "OF"):
        return False
    owners = (name for name, mark in pairwise(after) if "POSS" in mark.own)
    return has_own(after[1:2], "ITS") or any(name.capital or name.kind or "RIVAL" in name.own for name in owners)


def _states_levels(account: Account) -> bool:
    return any(_is_level(rule) and not amount.signed for rule, amount in account.stated)


def _is_level(rule: Rule) -> bool:
    return "GET" in rule.cues and not rule.sign and not rule.cues & _MOVING


def _present(account: Account) -> list[Line]:
    """The sentences that give figures for how things stand."""
    return [line for line in account.story if line.has("CURRENTLY") and line.sentence.amounts]


def _beside_the_present(account: Account, changes: list[Rule]) -> Iterator[Finding]:
    """Like "each earns 50 at present", if that is a payoff or the question asks for the resulting ones."""
    present = _present(account)
    for line in account.parts.asked[:1]:
        if present and line.has("RESULTING"):
            yield "word", tuple(token for token in line.tokens if "RESULTING" in token.tags)
    if any(rule.words[0] in line.tokens for line in present for rule in account.paying):
        yield "overlap", changes[0].words


def _gains_beside_the_start(account: Account) -> Iterator[Finding]:
    """Like "gains 5", where another outcome pays just what the players start with."""
    starting = (line for line in account.story if line.has("CURRENTLY", "ENDOWED"))
    starts = {
        amount.value
        for line in starting
        for _, _, amount in line.sentence.amounts
        if amount.value > MOST_PLAYERS_COUNTED
    }
    if any(_is_level(rule) and amount.value in starts for rule, amount in account.stated):
        yield from (("overlap", rule.words) for rule, _ in account.stated if rule.sign > 0 and "GAIN" in rule.cues)


def _swings(account: Account) -> Iterator[Finding]:
    """Like "it gains 20 and the other loses 20", where each otherwise earns more than that."""
    least = min(amount.value for rule, amount in account.stated if _is_level(rule) and not amount.signed)
    for (gain, first), (loss, second) in pairwise(account.stated):
        opposite = gain.sign * loss.sign < 0 and gain.sources == loss.sources
        if opposite and first.value == second.value < least:
            yield "overlap", gain.words


def _additions_to_nothing(account: Account) -> Iterator[Finding]:
    """Like "gains an extra 5", in an outcome with no level to add it to."""
    if account.board.numeric:
        return
    for cell in account.cells:
        based = {entry.player for entry in cell.entries if entry.rule.kind != "extra"}
        yield from (("overlap", entry.rule.words) for entry in cell.entries if entry.player not in based)


def _comparatives(account: Account) -> Iterator[Finding]:
    """Like "earns 5 more"."""
    used = account.leftovers.statements.used
    for line in account.story:
        for number, word in pairwise(line.tokens):
            if word.word == "more" and number.amount and number in used and word not in line.conditional:
                yield "word", (number, word)


def shares_as_gains(account: Account) -> Iterator[Finding]:
    """Like "gets 70%" beside an even split or "loses 30%", in a game that was completed to sum to zero."""
    if not any(rule.kind == "split" or rule.sign for rule in account.rules) or not _states_levels(account):
        return
    if account.zero_sum:
        for rule, amount in account.stated:
            if "GET" in rule.cues and not rule.sign and amount.unit == "%" and amount.value > _LEAST_SHARE:
                yield "overlap", rule.words


def losses_as_gains(account: Account) -> Iterator[Finding]:
    """Figures of which less is better, read as if more were; or the reverse, beside time served."""
    if account.leftovers.framing.custody and any(amount.unit in TIMES for _, amount in account.stated):
        yield from (("time", rule.words) for rule, amount in account.stated if amount.value < 0 and not amount.unit)
    if any(_counts_a_harm(rule, amount) for rule, amount in account.stated):
        bare = (rule for rule, amount in account.stated if _is_level(rule) and _is_bare(rule, amount))
        yield from (("time", rule.words) for rule in bare)
    for line in account.story:
        if line in account.leftovers.statements.ruled:
            yield from _unwelcome(line, account)
        elif _prefers_less(line) and min(account.payoffs, default=-1) >= 0 and not account.opposed:
            yield "time", tuple(line.tokens)


def _counts_a_harm(rule: Rule, amount: Amount) -> bool:
    """Like "takes 20 casualties" and "is sentenced to 5", whose noun a later "takes 9" or "gets 9" may leave out."""
    if rule.sign >= 0 or amount.unit or rule.kind != "amount":
        return False
    counted = rule.words[rule.words.index(amount.words[-1]) + 1 :][:1] if amount.words[-1] in rule.words else ()
    return has_tag(rule.words, "CUSTODY") or any("HARM" in noun.own and is_plural(noun) for noun in counted)


def _is_bare(rule: Rule, amount: Amount) -> bool:
    return not (amount.unit or amount.noun or amount.signed or "PAYOFF" in rule.cues)


def _unwelcome(line: Line, account: Account) -> Iterator[Finding]:
    """Like "has 7 complaints", with no word to say whether that is good or bad."""
    if not line.has("UNWELCOME", "CUSTODY"):
        return
    for rule, amount in account.stated:
        if rule.words[0] in line.tokens and rule.sign >= 0 and not amount.signed and rule.other is None:
            end = line.tokens.index(rule.words[-1]) + 1
            near = (*rule.words, *line.tokens[end : end + 2])
            counts_custody = not amount.unit and has_own(account.after(amount.words)[:1], "CUSTODY")
            if counts_custody or any("UNWELCOME" in token.tags and not account.board.knows(token) for token in near):
                yield "time", near


def _prefers_less(line: Line) -> bool:
    """Like "The numbers are years in jail", "Lower is better" and "Each minimises its figure"."""
    if line.has("AIMS_LOW"):
        return not line.has("AIMS_HIGH")
    if line.has("LOWER") and not line.has("HIGHER") and any(token.word == "better" for token in line.tokens):
        return True
    if not (line.has("NUMBER", "PAYOFF") and line.has("SHOWS")):
        return False
    return line.has("UNWELCOME") or (line.has("CUSTODY") and any(t.entry.lemma in TIMES for t in line.tokens))


def deducted_twice(account: Account) -> Iterator[Finding]:
    """A cost that may be in the figures: "earns 3 after paying 2", "payoffs are net of costs", "share the cost"."""
    charges = {rule.words[0] for rule, _ in account.stated if rule.kind == "charge"}
    for line in account.story if charges else ():
        for at, token in enumerate(line.tokens):
            following = line.tokens[at + 1 : at + 4]
            shared = "SPLIT" in token.own and has_own(following, "HARM")
            if shared or (("NET" in token.tags or token.word == "after") and _says_deducted(line, at, charges)):
                yield "overlap", (token, *following)


def _says_deducted(line: Line, at: int, charges: set[Token]) -> bool:
    word = line.tokens[at].word
    if word == "net":
        return "BE" in peek(line.tokens, at - 1).own and not line.has("NOT", "GROSS")
    if word == "after" and has_own(line.tokens[at + 1 : at + 4], "HARM", "PAY"):
        return not line.has("GROSS") and bool(line.sentence.amounts)
    return word in ("already", "after") and "NET" in line.tokens[at].tags and not charges.isdisjoint(line.tokens)
