"""Amounts that are not worth what the game takes them for: their whole, unit, aim or payer is another."""

from collections.abc import Iterator

from storymatrix.reading.auditing.account import Account, Finding
from storymatrix.reading.cleaning.amounts import COINS, SCALES, TIMES, currency, unit_named
from storymatrix.reading.cleaning.nearby import has_own, peek
from storymatrix.reading.cleaning.wordclasses import is_plural
from storymatrix.reading.parsing.meaning import halved
from storymatrix.reading.tokens import Token, Words, text_of, triples

_NEUTRAL_UNITS = ("points", "units", "utils")


def fractions_as_amounts(account: Account) -> Iterator[Finding]:
    """Like "half as much" and "a third of the profit", where there is nothing that it is known to be a part of."""
    if account.leftovers.explained or max(map(abs, account.payoffs), default=0) <= 1:
        return
    for rule, amount in account.stated:
        if 0 < amount.value < 1 and amount.words[0].word.isalpha() and not amount.unit and amount.scale == 1:
            after = account.after(amount.words)[:1]
            if has_own(after, "AS", "OF", "THE", "ITS") or text_of(amount.words) == "half":
                yield "value", (*rule.words[: rule.words.index(amount.words[0])], *amount.words, *after)


def mixed_units(account: Account) -> Iterator[Finding]:
    """Like "$900 a week" beside "$100 a day", and "the sum in dollars" beside "the sum in cents"."""
    periods: dict[str, Words] = {}
    for _, amount in account.stated:
        after = account.after(amount.words)[:2]
        if len(after) == 2 and "PER" in after[0].own and after[1].word in TIMES:
            periods[after[1].word] = (*amount.words, *after)
    moneys: dict[str, Words] = {}
    for rule in account.paying if account.board.numeric else ():
        after = account.after(rule.words)[:2]
        if len(after) == 2 and after[0].word == "in" and (unit := _measure(after[1])):
            moneys[unit] = after
    if moneys:
        moneys |= {amount.unit: amount.words for _, amount in account.stated if amount.unit}
    yield from (("unit", words) for found in (periods, moneys) for words in list(found.values())[1:])


def _measure(token: Token) -> str:
    """The currency, coin or scale that a word names."""
    singular = token.word.removesuffix("s")
    return unit_named(token.word) or (singular if singular in COINS or singular in SCALES else "")


def mixed_measures(account: Account) -> Iterator[Finding]:
    """Like "30 customers" beside "$2,500", and "they split it 3:1" beside "each earns 5"."""
    amounts = [amount for _, amount in account.stated]
    if any(currency(amount.unit) for amount in amounts):
        for amount in amounts:
            noun = account.after(amount.words)[:1]
            if not amount.unit and any(is_plural(token) and token.own <= {"HEADING", "CONTEST"} for token in noun):
                yield "unit", (*amount.words, *noun)
    if account.unit == "%" and any(rule.kind == "amount" and not a.unit for rule, a in account.stated):
        yield from (("unit", rule.words) for rule, _ in account.stated if "RATIO" in rule.cues)


def halved_among_more(account: Account) -> Iterator[Finding]:
    """Like "they split $90 equally", where "they" may be two of three players or all of them."""
    for rule in account.paying if len(account.board.players) > 2 else ():
        if halved(rule.value):
            yield "value", rule.words


def own_stakes(account: Account) -> Iterator[Finding]:
    """Like "wins the $10 pot" after "each puts in $5": half of it was the winner's already."""
    if any(line.has("COMMON_POT") for line in account.story):
        pots = {amount.value * len(account.board.players) for amount in account.leftovers.spare}
        yield from (("overlap", rule.words) for rule, amount in account.stated if amount.value in pots)


def other_aims(account: Account) -> Iterator[Finding]:
    """Like "each cares only about joint profit", and "each maximises revenue" where customers are counted."""
    for line in account.story:
        if line in account.leftovers.statements.ruled or not line.has("AIM", "AIMS_HIGH"):
            continue
        if line.has("BEYOND_OWN") and not account.opposed:
            yield "word", tuple(token for token in line.tokens if "BEYOND_OWN" in token.tags)
        counted = account.unit and not any(amount.unit for _, amount in account.stated) and not unit_named(account.unit)
        if line.has("MONEY_MADE") and ((counted and account.unit not in _NEUTRAL_UNITS) or _ignores_prices(account)):
            yield "unit", tuple(token for token in line.tokens if "MONEY_MADE" in token.tags)


def _ignores_prices(account: Account) -> bool:
    """Whether sums of money are chosen, and all that is paid is plain numbers of something: "sells 100 units"."""
    options = (option.amount for menu in account.board.menus for option in menu.options)
    if not all(amount and currency(amount.unit) for amount in options) or len(account.stated) < len(account.paying):
        return False
    return any(not amount.unit and any(map(is_plural, account.after(amount.words)[:1])) for _, amount in account.stated)


def paid_from_outside(account: Account) -> Iterator[Finding]:
    """Like "wins $1 from the bank", where it is only assumed that the other player loses it."""
    framing = account.leftovers.framing
    told = framing.zero_sum or framing.hinted or any(rule.other or rule.sign < 0 for rule in account.rules)
    for line in account.story if account.opposed and not told else ():
        for at, (link, the, noun) in enumerate(triples(line.tokens)):
            outsider = "THE" in the.own and noun.own <= {"GET"} and not noun.kind
            if outsider and _leads_to_payer(peek(line.tokens, at - 1), link) and noun in account.leftovers.words(line):
                yield "payee", (link, the, noun)


def unopposed(account: Account) -> Iterator[Finding]:
    """Like "identical interests" and "you get 5 years", where it is only assumed that the other has the opposite."""
    framing = account.leftovers.framing
    payees = {rule.who for rule in account.paying}
    if not account.zero_sum or framing.zero_sum or framing.hinted or len(payees) != 1:
        return
    doubtful = account.unit in ("years", "months") or any(line.has("ON_ONE_SIDE") for line in account.story)
    if doubtful and not any(rule.other for rule in account.rules):
        yield "sum", account.paying[0].words


def _leads_to_payer(before: Token, link: Token) -> bool:
    """Like "paid by" and "$1 from"."""
    return "PAY" in before.own if link.word == "by" else link.word == "from" and bool(before.amount)
