"""Moves that the story has and the game lacks, or that the game gives to a player who does not make them."""

from collections.abc import Iterator
from itertools import dropwhile, pairwise, takewhile

from storymatrix.reading.auditing.account import Account, Finding
from storymatrix.reading.cleaning.nearby import has_word, peek
from storymatrix.reading.cleaning.wordclasses import is_finite
from storymatrix.reading.grounding.board import Board
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.surveying.lines import Line
from storymatrix.reading.terms import choices
from storymatrix.reading.tokens import Words, triples

_PERSONAL = {"HE", "SHE", "IT", "THEY", "EACH", "BOTH", "OTHER", "RIVAL", "OPTIONS", "FORMER", "LATTER", "TURN"}


def unused_moves(account: Account) -> Iterator[Finding]:
    """In a tree, each choice that the story offers is a move."""
    if account.board.ordered:
        taken = account.taken
        for line in account.story:
            lost = any(_is_choice(offer) for offer in line.offers if offer not in taken)
            if lost or (taken.isdisjoint(line.offers) and _sounds_like_a_choice(line)):
                yield "order", tuple(line.tokens)


def earlier_stage(account: Account) -> Iterator[Finding]:
    """In a matrix, no choice may come before the one that the players make "then"."""
    taken = account.taken
    for line, following in pairwise(() if account.board.ordered else account.story):
        lost = [offer for offer in line.offers if offer not in taken and _is_choice(offer)]
        if lost and following.sentence.starts("LATER") and not taken.isdisjoint(following.offers):
            yield "order", lost[0].words


def no_choices(account: Account) -> Iterator[Finding]:
    """A list that is somebody else's, or that tells what may happen and not what a player may do."""
    board = account.board
    taken = account.taken
    for line in account.story:
        for offer in line.offers:
            if offer in taken and not offer.odds and not offer.shared:
                clause = _clause_before(offer, line)
                if _is_outsiders(clause, line, board) or (board.ordered and _is_event(offer, clause, line)):
                    yield "chooser", (*clause, *offer.words)


def _clause_before(offer: Offer, line: Line) -> Words:
    lead = takewhile(lambda token: token.word not in ",;:" and token not in line.conditional, reversed(offer.lead))
    return tuple(dropwhile(lambda token: token.own & {"AND", "BUT", "LATER"}, reversed(list(lead))))


def _is_outsiders(clause: Words, line: Line, board: Board) -> bool:
    """Like "the judge chooses" and, in a tree, "the weather is"."""
    if len(clause) < 2 or any(token in line.named or token.kind or token.own & _PERSONAL for token in clause):
        return False
    first = clause[0]
    subject = bool(first.own & {"THE", "AN"}) or (first.capital and first.own <= {"CHANCE"} and not first.entry.verb)
    chooses = any("PLAIN_CHOOSING" in token.tags and is_finite(token) for token in clause)
    passive = any(token in line.named and token.at > clause[-1].at for token in line.tokens) and line.has("BY")
    return subject and (chooses or (board.ordered and not passive))


def _is_event(offer: Offer, clause: Words, line: Line) -> bool:
    """Like "demand is high or low" and "she either wins or loses"."""
    words = [token for token in clause if "EITHER" not in token.own]
    if len(words) > 1 and words[-2] in line.named and "BE" in words[-1].own:
        return True
    return all(len(item.words) == 1 and item.words[0].own & {"WIN", "DEFEAT"} for item in offer.items)


def _is_choice(offer: Offer) -> bool:
    return offer.cued and offer.owner is not None and (offer.alternative or offer.or_not)


def _sounds_like_a_choice(line: Line) -> bool:
    free = [token for token in line.tokens if token not in line.conditional]
    return any("OFFERS" in token.tags for token in free) and any(t.word == "or" or t.word == "between" for t in free)


def further_moves(account: Account) -> Iterator[Finding]:
    """Something that a player "can" do, and that the game does not have; or an option that one "cannot" take."""
    board, leftovers = account.board, account.leftovers
    for line in account.story:
        if line.offers or not line.has("CAN", "NOT", "ANOTHER_OPTION", "AN_EXTRA"):
            continue
        late = line.tokens[0].at > leftovers.first_rule and line not in leftovers.statements.ruled
        if late or line.has("ALSO", "AN_EXTRA") or (has_word(line.tokens, "cannot") and board.numeric):
            yield from _afterthoughts(line, account)
        elif board.ordered:
            for at, (player, can, verb) in enumerate(triples(line.tokens)):
                if player in line.named and can.word == "can" and _is_new_move(line, at + 2, board):
                    yield "order", (player, can, verb)


def _afterthoughts(line: Line, account: Account) -> Iterator[Finding]:
    """Like "Either firm may also leave", "Bob has the option of leaving" and "Bob cannot play Left"."""
    if line.has("ANOTHER_OPTION", "AN_EXTRA") and (line.named or line.has("EACH", "BOTH")):
        yield "word", tuple(line.tokens)
    for at, (player, can, _) in enumerate(triples(line.tokens)):
        anyone = player.kind or (player.own & {"THEY", "EACH", "BOTH"} and line.has("ALSO"))
        if player in line.named or (anyone and not line.has("NEITHER", "NOT")):
            rest = line.tokens[at + 2 :]
            barred = can.word == "cannot" and not line.has("SEES") and any(map(account.leftovers.names_option, rest))
            if barred or ("CAN" in can.own and not line.has("ONLY") and _is_new_move(line, at + 2, account.board)):
                yield "word", (player, can, *rest)


def _is_new_move(line: Line, at: int, board: Board) -> bool:
    """Unlike "before Bob can reply", "Bob can see" and "Bob can earn"."""
    verb = line.tokens[at]
    narrated = peek(line.tokens, at - 3).word == "before" or verb.tags & {"SEES", "NOT", "GET", "GAIN"}
    return not narrated and not board.knows(verb)


def invented(account: Account) -> Iterator[Finding]:
    """In a tree, a decision that no list offers is real only if the story speaks of each way that it can go."""
    if not account.board.ordered or any(rule.default for rule in account.rules):
        return
    tests = [*(rule.condition for rule in account.rules), *account.leftovers.statements.guards.values()]
    named = {pick for test in tests for choice in choices(test) for pick in choice.picks}
    for index, menu in enumerate(account.board.menus):
        if not menu.offer and any(option.negated and (index, k) not in named for k, option in enumerate(menu.options)):
            yield "order", menu.options[0].words or account.rules[0].words


def repeated(account: Account) -> Iterator[Finding]:
    """A tree that the story says goes on."""
    for line in account.story if account.board.ordered else ():
        if line.has("GOES_ON") and not line.offers:
            yield "order", tuple(token for token in line.tokens if "GOES_ON" in token.tags)
