"""Where an option starts and ends among the words around it. A `model` is the next item of its list."""

from storymatrix.reading.cleaning.nearby import DETERMINERS
from storymatrix.reading.cleaning.wordclasses import is_bare, is_finite, is_gerund, is_plural
from storymatrix.reading.listing.words import PRONOUNS, has
from storymatrix.reading.tokens import Names, Token, Words

_FRONT = {"TO", "BE", "OF", "CERTAINLY", "FROM", "LATER", "FIRST", "WHO", "AS", "POSS"}
_NO_OPTION = {"BE", "TO", "POSS", "WHETHER"}
_CUES = {"CAN", "EITHER", "BETWEEN", "UNSURE"}
_DIRECTIONS = {"PARTICLE", "FOR", "AGAINST"}
_BEFORE_OBJECT = {"TO", "WITH", "AGAINST", "FROM", "PLACE"}
_BEFORE_NOUN = DETERMINERS | {"OF", "PLACE"}
_TIMING = {"ATONCE", "AFTER", "BEFORE", "REGARDLESS", "LATER"}


def option_start(words: Words, model: Words, named: Names) -> int:
    """Where the option starts, past a subject and words of choosing."""
    model = without_front(model) or model
    cue = next((at + 1 for at in reversed(range(len(words))) if _is_cue(words, at, model)), 0)
    if len(words) > cue + 1 and _are_directions(words[-1], model):
        return len(words) - 1
    if cue and (owner := next((at for at in range(cue, len(words) - 2) if _ends_owner(words, at, named)), None)):
        return _at_number(words, owner + 2, model)
    if cue and (words[cue - 1].word != "whether" or has(words[cue : cue + 3], {"TO"})):
        return _at_number(words, cue, model)
    subject = next((at + 1 for at in range(len(words) - 1) if _ends_subject(words, at, named)), 0)
    start = max(cue, subject)
    verb = next((at for at in range(start, len(words)) if _is_main_verb(words, at, bool(subject))), None)
    if verb is None:
        return _at_number(words, start, model)
    if start:
        optional = verb == len(words) - 1 or is_like(words[verb], model)
        return verb if optional else _at_number(words, verb + 1, model)
    nominal = is_plural(words[verb]) and len(model) > 1
    return verb if is_like(words[verb], model) and not nominal else _at_number(words, 0, model)


def is_like(verb: Token, model: Words) -> bool:
    """Whether the next item opens with a verb in the same form."""
    first = next((token for token in model if "BEFORE_OPTION_VERB" not in token.tags), model[0])
    if is_finite(verb):
        return model[0].word == "does" or (is_finite(first) and not first.capital)
    if len(model) == 1 and first.entry.adjective:
        return False
    if is_gerund(verb):
        return is_gerund(first)
    return is_bare(verb) and (is_bare(first) or first is not model[0])


def _are_directions(last: Token, model: Words) -> bool:
    """Like "stand forward or back" and "vote for or against the bill"."""
    return len(model) <= 3 and bool(last.own & _DIRECTIONS) and bool(model[0].own & _DIRECTIONS)


def _is_cue(words: Words, at: int, model: Words) -> bool:
    """Whether a word announces the options."""
    token = words[at]
    if not token.tags or token.joined or (at and token.capital):
        return False
    if token.own & _CUES or "WHETHER" in token.tags or token.word == "must":
        return True
    if "OPTIONS" in token.own and _is_noun(words, at):
        return at > 0 and not (is_finite(token) and words[at - 1].capital)  # "Ann moves"
    return "CHOOSE" in token.own and _is_choosing(words, at, model)


def _is_noun(words: Words, at: int) -> bool:
    """Like "options" and "the choice of"."""
    if is_plural(words[at]):
        return True
    return not words[at].entry.verb and has(words[at + 1 : at + 2], {"BE", "OF", "TO"})


def _is_choosing(words: Words, at: int, model: Words) -> bool:
    """A verb of choosing is itself an option in "can play or pass" and "to go negative or stay positive"."""
    verb = words[at]
    if "PLAIN_CHOOSING" in verb.tags:
        return True
    if verb.entry.lemma == "go" or not 0 < at < len(words) - 1 or words[at - 1].own & DETERMINERS:
        return False
    labelled = len(model) == 1 and (model[0].capital or model[0].entry.adjective)
    return labelled or not is_like(verb, model)


def _ends_owner(words: Words, at: int, named: Names) -> bool:
    """Like the Ann of "the strategies open to Ann are"."""
    return words[at] in named and "BE" in words[at + 1].own


def _ends_subject(words: Words, at: int, named: Names) -> bool:
    token, following = words[at : at + 2]
    if following in named or following.word == "other":
        return False
    if token.own & PRONOUNS and (token.word != "it" or not at):
        return True
    if token not in named:
        return False
    before = next((t for t in reversed(words[:at]) if t not in named and "THE" not in t.own), None)
    return before is None or not (before.own & _BEFORE_OBJECT or is_bare(before))


def _is_main_verb(words: Words, at: int, has_subject: bool) -> bool:
    token, before = words[at], words[at - 1]
    if "BE" in token.own:
        return at + 1 < len(words)
    if not at:
        return is_finite(token)
    if token.capital or before.own & _BEFORE_NOUN:
        return False
    if not has_subject:
        return is_finite(token) and not before.number
    if is_bare(token) and not token.own & _FRONT:
        return before.capital or "ATONCE" in before.own or bool(before.own & PRONOUNS)
    return is_finite(token)


def _at_number(words: Words, start: int, model: Words) -> int:
    """Before a number, the item starts at its own number."""
    if not model[0].amount or not (amounts := [token.amount for token in words[start:] if token.amount]):
        return start
    return next(at for at, token in enumerate(words) if token.amount is amounts[-1])


def without_front(words: Words) -> Words:
    """Without the small words that lead to an option: "one of", "they wish to", "to simultaneously"."""
    if len(words) > 2 and (words[0].word, words[1].word) == ("one", "of"):
        words = words[2:]
    if len(words) > 3 and words[0].own & {"THEY", "HE", "SHE", "IT"}:
        words = words[3:] if words[2].word == "to" else words[1:]
    while len(words) > 1 and _is_front(*words[:2]):
        words = words[1:]
    if len(words) == 1 and (words[0].own & _NO_OPTION or words[0].word == "first"):
        return ()
    return words


def _is_front(token: Token, following: Token) -> bool:
    if token.word == "do" and following.own & {"NOT", "IT", "NOTHING", "THE"}:
        return False
    return bool(token.own & _FRONT) or ("ATONCE" in token.tags and not token.entry.verb)


def without_tail(words: Words) -> Words:
    """Without what is said of the whole choice after its last option."""
    for at in range(1, len(words)):
        if words[at].tags and (_says_when(words, at) or _says_outcome(words, at) or _says_how(words, at)):
            return words[:at]
    return words


def _says_when(words: Words, at: int) -> bool:
    """Like "Low at the same time", but not "move later" or "the next day"."""
    token = words[at]
    if not token.tags & _TIMING:
        return False
    if token.word == "at" and "ATONCE" in token.tags:
        return True
    return not is_bare(token) and not words[at - 1].own & DETERMINERS and (at > 1 or not token.own)


def _says_outcome(words: Words, at: int) -> bool:
    """Like "Out ending the game", but not "keep earning"."""
    token = words[at]
    return "INTERRUPT" in token.own and "WITHIN_OPTION" not in token.tags and (at > 1 or words[0].capital)


def _says_how(words: Words, at: int) -> bool:
    """Like "Low without seeing", "Low for each firm", "Low that is binding" and "Low during the sale"."""
    token, following = words[at], words[at + 1 : at + 2]
    if "AFTER_OPTION_HOW" in token.tags:
        return any(later.word.endswith(("that", "ing", "tion")) for later in words[at:])
    if token.own & {"BY", "FOR"}:
        return has(following, {"BOTH", "EACH"})
    if token.word == "that":
        return has(following, {"BE"})
    return "AFTER_OPTION" in token.tags
