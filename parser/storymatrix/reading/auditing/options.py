"""Lists of options that the game does not use as the story gives them."""

from collections.abc import Iterator, Sequence

from storymatrix.reading.auditing.account import Account, Finding
from storymatrix.reading.cleaning.nearby import has_tag
from storymatrix.reading.cleaning.phrases import phrase
from storymatrix.reading.evaluating.evaluate import depends_on, mentions
from storymatrix.reading.grounding.menus import Menu
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.scoping.cases import core
from storymatrix.reading.terms import Rule, Same, choices, tests_of
from storymatrix.reading.tokens import triples


def idle(account: Account) -> Iterator[Finding]:
    """A list that no rule depends on may be nobody's, and an option that no rule names may be no option."""
    board, rules, guards = account.board, account.rules, account.leftovers.statements.guards.values()
    for index, menu in enumerate(board.menus):
        guarded = any(mentions(guard, index, board) for guard in guards)
        if rules and not guarded and not any(depends_on(rule, index, board) for rule in rules):
            yield "gap", menu.offer.words if menu.offer else rules[0].words
        if len(menu.options) > 2 and menu.offer and not board.numeric and all(map(_names_choices, rules)):
            for option in _never_named(rules, index):
                yield "gap", menu.options[option].words or menu.offer.words


def _names_choices(rule: Rule) -> bool:
    return not rule.default and "REGARDLESS" not in rule.cues and any(choices(rule.condition))


def _never_named(rules: Sequence[Rule], menu: int) -> list[int]:
    """The options that get their payoffs only as some of those that "does not ..." leaves."""
    among = [{k for m, k in test.picks if m == menu} for rule in rules for test in choices(rule.condition)]
    return sorted(set().union(*among) - set().union(*(options for options in among if len(options) == 1)))


def misplaced(account: Account) -> Iterator[Finding]:
    """The players have swapped lists, or only one of them has the list that is for all."""
    menus = account.board.menus
    foreign = [menu.offer for menu in menus if menu.offer and menu.offer.cued and _is_borrowed(menu)]
    if len({offer.owner for offer in foreign}) > 1:
        yield "gap", foreign[0].words
    for menu in menus:
        if menu.offer and menu.offer.shared and any(not other.offer for other in menus if other.player != menu.player):
            yield "gap", menu.offer.words


def _is_borrowed(menu: Menu) -> bool:
    return menu.offer is not None and menu.offer.owner not in (None, menu.player)


def passed_over(account: Account) -> Iterator[Finding]:
    """No list of a player's own may be passed over for a borrowed or a guessed one, or be used only in part."""
    menus, taken = account.board.menus, account.taken
    borrowers = {menu.player for menu in menus if _is_borrowed(menu)}
    doubled = account.board.numeric and len(taken) < len(menus) and all(m.offer and not m.offer.shared for m in menus)
    for offer in account.parts.offers:
        if offer.cued and offer.numeric and not taken and any(option.negated for option in menus[0].options):
            yield "gap", offer.words  # numbers to choose from, passed over for doing something or not
        if offer in taken or not offer.cued or offer.or_not or not offer.items[0].words:
            continue
        if offer.numeric and doubled:
            yield "gap", offer.words
        if any(_displaces(menu, offer, borrowers) for menu in menus if offer.owner in (None, menu.player)):
            yield "gap", offer.words


def _displaces(menu: Menu, offer: Offer, borrowers: set[int]) -> bool:
    size = len(offer.items)
    if known := sum(bool(menu.allowed(phrase(item.words))) for item in offer.items):
        return 1 < known < size or size > len(menu.options)
    return offer.owner in borrowers or (offer.owner is not None and menu.offer is None and size > 2)


def partly_alike(account: Account) -> Iterator[Finding]:
    """Whether "they match" is unclear where an option has no twin, but is like one of the rival's: "red 5", "red 2"."""
    board = account.board
    matching = [rule for rule in account.rules if any(isinstance(core(t), Same) for t in tests_of(rule.condition))]
    if not matching or not board.pair or board.guessing:
        return
    mine, theirs = (board.menus[index] for index in board.pair)
    for k, telling in enumerate(mine.telling):
        if k not in board.twins and telling & theirs.all_telling:
            yield "condition", sum(matching[0].sources, ()) or matching[0].words


def clipped(account: Account) -> Iterator[Finding]:
    """A list of numbers that has lost its first item."""
    if account.board.numeric:
        for offer in filter(None, (menu.offer for menu in account.board.menus)):
            before = tuple(token for token in offer.lead[-2:] if token.word != ",")[-1:]
            if before and before[0].word.isdigit() and offer.words[0].word.isdigit():
                yield "number", before


def incomplete(account: Account) -> Iterator[Finding]:
    """Like "such as Red or Blue", "from 1 to 5, excluding 3", and "one of three doors" where two are named."""
    board = account.board
    sizes = {len(menu.options) for menu in board.menus}
    for line in account.story:
        for offer in account.taken.intersection(line.offers):
            is_range = not offer.items[0].words
            if has_tag(offer.words, "SUCH_AS") or (line.has("EXCLUDING") if is_range else _is_miscut(offer, account)):
                yield "gap", tuple(line.tokens)
        for of, count, noun in triples(line.tokens) if line.has("ONE") and not account.taken else ():
            if "OF" in of.own and count.amount and count.amount.value not in sizes and board.knows(noun):
                yield "gap", (count, noun)


def _is_miscut(offer: Offer, account: Account) -> bool:
    """Like "fish and chips, steak and salad, or soup" and "Paris, France or Rome, Italy", with items of two parts."""
    lead, rest = offer.lead, account.after(offer.words)
    if len(lead) > 2 and (lead[-3].word, lead[-1].word) == (",", "and") and lead[-2].entry.noun:
        return not lead[-2].own and not lead[-2].capital
    return len(offer.items) > 2 and len(rest) == 2 and rest[0].word == "," and rest[1].capital and not rest[1].own


def endless(account: Account) -> Iterator[Finding]:
    """Like "any real number from 0 to 5"."""
    for line in account.story:
        if account.board.numeric and line.offers and line.has("CONTINUOUS"):
            yield "word", tuple(token for token in line.tokens if "CONTINUOUS" in token.tags)
