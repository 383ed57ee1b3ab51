"""Find the parties that a story names, and credit each with the parts that it plays."""

from collections.abc import Sequence

from storymatrix.reading.casting.merging import merged
from storymatrix.reading.casting.names import Spot, Spotter
from storymatrix.reading.casting.pairing import has_verb, pairs
from storymatrix.reading.casting.parts_played import parts_played, predicate
from storymatrix.reading.casting.party import Party
from storymatrix.reading.cleaning.nearby import has_own, has_word, peek, spans
from storymatrix.reading.cleaning.sentences import Sentence
from storymatrix.reading.cleaning.wordclasses import is_gerund, is_plural, is_verb
from storymatrix.reading.listing.offers import Offer
from storymatrix.reading.listing.owners import find_offers
from storymatrix.reading.tokens import Token

_BEFORE_OBJECT = {"TO", "WITH", "FROM", "OF", "FOR"}  # "lend to Bob or keep the money"
_INTRODUCTION = 2  # sentences in which even a question introduces the players
_LONGEST_OPTION = 4  # a list's first item may begin with words that are not its own


def parties(sentences: Sequence[Sentence], nouns: Sequence[str]) -> list[Party]:
    """Likeliest first."""
    spotter = Spotter(sentences, nouns)
    rows = [
        [spot for spot in spotter.spots(sentence) if not _is_generic(spot, nouns) and not _introduces(spot)]
        for sentence in sentences
    ]
    found = merged(rows, nouns)
    home = {spot: party for party in found for spot in party.spots}
    listed = _listed(find_offers([(sentence, {}) for sentence in sentences if _may_list(sentence)]))
    topic = Party()  # whom "if she ..." is taken to be about
    for at, (sentence, row) in enumerate(zip(sentences, rows, strict=True)):
        question, general = _asks(sentence), _speaks_of_anyone(sentence)
        for spot in row:
            if spot.form != "role" or not (general or _is_whoever_chose(spot, listed)):
                home[spot].credit(parts_played(spot), question)
        announced = _pair_up(row, home, question and at >= _INTRODUCTION)
        for spot in row:
            if (part := listed.get(spot.tokens[-1])) and spot not in announced and _is_an_item(spot):
                home[spot].parts[part] += 1
        if _supposes_of_pronoun(sentence):
            topic.parts["condition"] += 1
        if row and _is_topic(row[0]) and (not topic.spots or home[row[0]].plays("chooses")):
            topic = home[row[0]]
    return sorted(found, key=lambda party: -party.score)


def _pair_up(row: list[Spot], home: dict[Spot, Party], question: bool) -> set[Spot]:
    """Credit the names that are introduced together, and return those that are announced as players."""
    announced: set[Spot] = set()
    for how, first, second in pairs(row):
        if how == "announced":
            announced |= {first, second}
        if home[first] is not home[second]:
            for party, partner in ((home[first], home[second]), (home[second], home[first])):
                party.credit([how], question)
                party.partners.append(partner)
    return announced


def _is_generic(spot: Spot, nouns: Sequence[str]) -> bool:
    """Like "a firm" and "the two rival bakeries"."""
    head, single = spot.tokens[-1], len(spot.tokens) == 1
    if single and (head.own & {"SUFFIX", "HEADING", "ROWS", "COLUMNS"} or "NEVER_A_NAME" in head.tags):
        return True
    is_kind = head.entry.lemma in nouns or "PLAYER_NOUN" in head.tags
    if spot.form == "role" and is_plural(head):
        return is_kind or "KIND" in head.own
    return is_kind and single and (spot.form == "role" or head.entry.known)


def _introduces(spot: Spot) -> bool:
    """Like "Its competitor" before a name: each is the other's competitor."""
    if "RIVAL" not in spot.tokens[-1].own or spot.form != "role" or spot.opening > 1:
        return False
    tokens = spot.sentence.tokens
    return peek(tokens, spot.end + 1 if peek(tokens, spot.end).word == "," else spot.end).capital


def _is_topic(spot: Spot) -> bool:
    return not spot.opening and is_verb(peek(predicate(spot), 0))


def _is_an_item(spot: Spot) -> bool:
    """Whether a spot in a list is one of its items, and not the subject or the object of one."""
    return not spot.before.own & _BEFORE_OBJECT and not has_verb(spot)


def _asks(sentence: Sentence) -> bool:
    if sentence.stop == "?" or (sentence.starts("ASK") and not sentence.has("IF")):
        return True
    return any("DOES" in peek(sentence.tokens, end).own for _, end in spans(sentence, "MIDWAY_QUESTION"))


def _supposes_of_pronoun(sentence: Sentence) -> bool:
    """Like "if she waits"."""
    return any(peek(sentence.tokens, end).own & {"HE", "SHE"} for _, end in spans(sentence, "IF"))


def _speaks_of_anyone(sentence: Sentence) -> bool:
    """Like "if one cheats" and "a firm that cheats": a role there ("the cheater") is whoever does so."""
    tokens = sentence.tokens
    if sentence.has("IF_ANYONE") or (sentence.has("ONE") and sentence.has("OTHER") and sentence.has("IF", "BUT")):
        return True
    if "AN" in tokens[0].own and peek(tokens, 1).kind and "WHO" in peek(tokens, 2).own:
        return True
    following = (peek(tokens, end) for _, end in spans(sentence, "ONLY_ANYONE"))
    return any(is_verb(token) or token.word == "of" for token in following) and sentence.has("IF")


def _is_whoever_chose(role: Spot, listed: dict[Token, str]) -> bool:
    """Like "otherwise the waiting firm gets 0", where waiting is an option."""
    modifier = peek(role.tokens, len(role.tokens) - 2)
    if not is_gerund(modifier) or not role.sentence.has("IF", "OTHERWISE"):
        return False
    return any(token.entry.lemma == modifier.entry.lemma for token in listed)


def _may_list(sentence: Sentence) -> bool:
    """A question lists no options, nor does a condition with its outcome, unless it goes on to alternatives."""
    if sentence.starts("IF") and not sentence.has("OR", "BETWEEN", "OVER", "WHETHER"):
        return False
    return not _asks(sentence)


def _listed(offers: Sequence[Offer]) -> dict[Token, str]:
    """The part that each word of a list plays: "option" or "item"."""
    found: dict[Token, str] = {}
    for offer in offers:
        alternatives = offer.alternative or _is_choice_between(offer)
        if alternatives or _is_enumeration(offer):
            runs = (run for item in offer.items for run in (item.words[-_LONGEST_OPTION:], *item.names))
            part = "option" if alternatives and not offer.or_not else "item"
            found |= {token: part for run in runs for token in run}
    return found


def _is_choice_between(offer: Offer) -> bool:
    return has_word(offer.lead[-2:], "between") and has_own(offer.lead[-4:], "CHOOSE", "OPTIONS")


def _is_enumeration(offer: Offer) -> bool:
    """Unlike "Ann, a baker, sells bread"."""
    return len(offer.items) > 2 and not any(is_verb(item.words[0]) for item in offer.items[1:] if item.words)
