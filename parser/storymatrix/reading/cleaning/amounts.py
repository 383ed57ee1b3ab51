"""Find amounts in a sentence: digits or words, with their sign, currency, scale and per cent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from storymatrix.reading.cleaning.wordclasses import is_plural
from storymatrix.reading.tokens import Amount, Token, is_digits

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_WORDS = {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_TENS = {
    word: 10 * n
    for n, word in enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"], 2)
}
_PARTS = {
    "half": 2,
    "halves": 2,
    "third": 3,
    "quarter": 4,
    "fourth": 4,
    "fifth": 5,
    "sixth": 6,
    "eighth": 8,
    "tenth": 10,
}
SCALES = {
    "hundred": 100,
    "thousand": 10**3,
    "lakh": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "billion": 10**9,
    "trillion": 10**12,
}
_SHORT_SCALES = {
    "k": "thousand",
    "lac": "lakh",
    "m": "million",
    "mn": "million",
    "mil": "million",
    "cr": "crore",
    "bn": "billion",
}
_GLUED_SCALES = {"b": "billion", "l": "lakh"}
_SIGNS = {
    "$": "$",
    "£": "£",
    "€": "€",
    "₹": "₹",
    "¥": "¥",
    "rs": "₹",
    "re": "₹",
    "inr": "₹",
    "usd": "$",
    "gbp": "£",
    "eur": "€",
}
_MONEY = {"dollar": "$", "buck": "$", "pound": "£", "euro": "€", "rupee": "₹", "yen": "¥"}
_CHANGE = {"cent": "cents", "¢": "cents", "paise": "paise", "paisa": "paise", "pence": "pence"}
COINS = {"penny": 1, "nickel": 5, "dime": 10, "quarter": 25}
TIMES = {"year": Fraction(1), "month": Fraction(1, 12), "week": Fraction(1, 52), "day": Fraction(1, 365)}
TIMES |= {"hour": Fraction(1, 365 * 24), "minute": Fraction(1, 365 * 24 * 60)}


_OPENERS = {*_WORDS, *_TENS, *_SIGNS, "minus", "negative", "plus", "half", "a", "an"}


def currency(word: str) -> str:
    """The sign of the currency that a word names, if it does."""
    return _SIGNS.get(word) or _MONEY.get(word.removesuffix("s"), "")


def find_amounts(tokens: Sequence[Token]) -> Iterator[tuple[int, int, Amount]]:
    """Each longest amount as (start, end, amount). After a word, a sign may also be an operator, so both are given."""
    words = [token.word for token in tokens] + [""] * 6
    start = 0
    while start < len(tokens):
        found = _amount(tokens, words, start) if words[start] in _OPENERS or not words[start].isalpha() else None
        if found is None or "ZEROSUM" in tokens[start].tags:
            start += 1
            continue
        if label := _label_end(tokens, words, start, *found):
            start = label
            continue
        end, amount = found
        for token in tokens[start:end]:
            token.amount, token.number = amount, str(amount.value)
        yield start, end, amount
        if words[start] in ("+", "-", "minus", "plus") and (unsigned := _amount(tokens, words, start + 1)):
            yield start + 1, *unsigned
        start = end


def _label_end(tokens: Sequence[Token], words: list[str], start: int, end: int, amount: Amount) -> int:
    """The end of a number that only numbers something: "question 4", "at 6 a.m.", "a 2 x 2 table", "in $1000s"."""
    if (
        words[end] in ("x", "×", "by")
        and words[end + 1].isalnum()
        and any(t.own & {"TABLE"} or t.word in ("grid", "bimatrix") for t in tokens[end + 2 : end + 5])
    ):
        return end + 2
    if (
        words[end] == "s"
        and amount.value in (1000, 0)
        or words[end] in ("am", "pm", "a.m.", "p.m.")
        and not amount.unit
    ):
        return end
    describes = (
        words[start] == "zero"
        and amount.noun
        and tokens[end].entry.noun
        and not tokens[end].own
        and not is_plural(tokens[end])
    )
    if describes and (
        not start
        or tokens[start - 1].own & {"WITH", "PLACE", "CHOOSE", "OR", "AGAINST"}
        and not tokens[start - 1].tags & {"GET"}
    ):
        return end  # "on zero discount"
    headed = (
        start > 0
        and "HEADING" in tokens[start - 1].own
        and not is_plural(tokens[start - 1])
        and words[start][0].isdigit()
    )
    counted = start > 1 and (
        tokens[start - 2].own & {"PER", "THE", "OTHERWISE", "THAT"}
        or tokens[start - 1].tags & {"IF", "OTHERWISE", "THEREUPON", "REGARDLESS"}
    )
    return end if headed and not counted and not amount.unit and amount.scale == 1 else 0


def _amount(tokens: Sequence[Token], words: list[str], start: int) -> tuple[int, Amount] | None:
    at, sign, unit = start, 0, ""
    for _ in range(3):
        if words[at] in ("-", "+", "minus", "negative", "plus") and not sign and _is_sign(tokens, at):
            sign = 1 if words[at] in ("+", "plus") else -1
        elif words[at] in _SIGNS and not unit:
            unit = _SIGNS[words[at]]
        else:
            break
        at += 1
    coin = words[at + 1] if words[at] == "a" and words[at + 2] != "of" else ""
    if coin in COINS and any(token.own & {"PAY", "GAIN", "LOSE"} for token in tokens[max(0, at - 3) : at]):
        return at + 2, Amount(Fraction(COINS[coin]), tuple(tokens[at : at + 2]), unit="cents")
    found = _digits(tokens, words, at, bool(unit)) or _spelled(words, at)
    if found is None:
        return None
    at, value = found
    scale, after_digits = 1, at
    while name := _scale(tokens, words, at, bool(unit)):
        scale, at = scale * SCALES[name], at + 1
    word = words[at].removesuffix("s")
    glued = at == after_digits and at < len(tokens) and tokens[at].at == tokens[at - 1].end
    if words[at : at + 2] == ["per", "cent"]:
        unit, at = "%", at + 2
    elif word in ("%", "percent", "percentage", "pc"):
        unit, at = "%", at + 1
    elif word in _CHANGE or (glued and word in ("p", "c")):
        unit, at = _CHANGE.get(word) or ("pence" if word == "p" else "cents"), at + 1
    elif word in _MONEY or (not unit and words[at] in _SIGNS and not words[at + 1][:1].isdigit()):
        unit, at = _MONEY.get(word) or _SIGNS[words[at]], at + 1
    elif word in TIMES and not unit:
        unit, at = word, at + 1
    noun = words[at] if words[at].isalpha() and not tokens[at].own - {"CONTEST", "ASK", "PAYOFF", "KIND"} else ""
    amount = Amount(value * (sign or 1), tuple(tokens[start:at]), scale, unit, noun, signed=bool(sign))
    if unit == "₹" and words[at].isdigit() and words[at + 1] in ("paise", "paisa"):
        return at + 2, replace(amount, value=amount.value + Fraction(int(words[at]), 100))
    return at, amount


def _is_sign(tokens: Sequence[Token], at: int) -> bool:
    """A dash is a sign if it touches its number and does not join two numbers, or if it follows a verb."""
    if tokens[at].word in ("minus", "plus"):
        return at == 0 or bool(
            tokens[at - 1].own & {"BE", "GET", "OF", "GAIN", "AND", "BUT", "WORTH", "HIM", "EACH", "WITH", "GIVE"}
        )
    if tokens[at].word != "-" or at + 1 == len(tokens):
        return True
    before = tokens[at - 1] if at else None
    if before and before.end == tokens[at].at and before.word[-1].isdigit():
        return False
    follows_verb = before is not None and (before.word in "(,=" or bool(before.own & {"BE", "GET", "OF", "GAIN"}))
    return tokens[at + 1].at == tokens[at].end or follows_verb


def _scale(tokens: Sequence[Token], words: list[str], at: int, money: bool) -> str | None:
    word = words[at].removesuffix("s")
    if word in SCALES:
        return word
    glued = at < len(tokens) and tokens[at].at == tokens[at - 1].end
    if word in _SHORT_SCALES and (glued or len(word) > 1 or (money and not tokens[at].capital)):
        return _SHORT_SCALES[word]
    return _GLUED_SCALES.get(word) if glued and money else None


def _number(token: Token) -> Fraction:
    """The comma of "0,125" can only mark decimals."""
    decimal = token.word.startswith("0,") and token.word.count(",") == 1 and "." not in token.word
    return Fraction(token.word.replace(",", "." if decimal else ""))


def _digits(tokens: Sequence[Token], words: list[str], at: int, money: bool) -> tuple[int, Fraction] | None:
    if not is_digits(words[at]):
        return None
    value = _number(tokens[at])
    if words[at + 1] == "/" and is_digits(words[at + 2]) and _number(tokens[at + 2]):
        return at + 3, value / _number(tokens[at + 2])
    if is_digits(words[at + 1]) and words[at + 2] == "/" and is_digits(words[at + 3]) and _number(tokens[at + 3]):
        return at + 4, value + _number(tokens[at + 1]) / _number(tokens[at + 3])
    if words[at].isdecimal() and words[at + 1] == "," and words[at + 2].isdecimal() and len(words[at + 2]) < 3:
        touching = tokens[at + 2].at == tokens[at].end + 1
        after_verb = (
            at > 0
            and bool(tokens[at - 1].own & {"GAIN", "LOSE", "GET"})
            and "PAYOFF" not in tokens[at - 1].own - {"GAIN"}
            or words[at - 1] in ("gains", "gain")
        )
        measured = words[at + 3] in ("%", "€", *SCALES) or words[at + 3].removesuffix("s") in _MONEY
        if (
            touching
            and (money or after_verb or measured)
            and words[at + 3] != ")"
            and not (words[at + 3] == "," and (words[at + 4][:1].isdigit() or words[at + 4] == "or"))
            and words[at + 3] not in ("or", "and")
        ):
            return at + 3, value + _number(tokens[at + 2]) / 10 ** len(words[at + 2])
    end = at + 1
    while words[end].isdecimal() and len(words[end]) == 3 and words[at].isdecimal() and len(words[at]) <= 3:
        value, end = value * 1000 + int(words[end]), end + 1  # 12 000
    return end, value


def _spelled(words: list[str], at: int) -> tuple[int, Fraction] | None:
    if words[at] == "half":
        return at + 1 + (words[at + 1] in ("a", "an")), Fraction(1, 2)
    if words[at] in ("a", "an"):
        following = words[at + 1]
        if following in _PARTS and (following == "half" or words[at + 2] == "of"):
            return at + 2, Fraction(1, _PARTS[following])
        counted = following in SCALES or following in _MONEY
        timed = (
            following in TIMES
            and at > 0
            and words[at - 1]
            in ("for", "get", "gets", "serve", "serves", "to", "of", "receive", "receives", "just", "only")
        )
        return (at + 1, Fraction(1)) if counted or timed else None
    whole = _whole(words, at)
    if whole is None:
        return None
    end, value = whole
    if words[end : end + 3] == ["and", "a", "half"]:
        return end + 3, value + Fraction(1, 2)
    part = _PARTS.get(words[end]) or _PARTS.get(words[end].removesuffix("s"))
    return (end + 1, Fraction(value, part)) if part else (end, Fraction(value))


def _whole(words: list[str], at: int) -> tuple[int, int] | None:
    """A whole number in words. A scale that ends it ("two million") is left to be the unit."""
    if words[at] in _TENS:
        units = _WORDS.get(words[at + 1], 0)
        at, value = (at + 2, _TENS[words[at]] + units) if 0 < units < 10 else (at + 1, _TENS[words[at]])
    elif words[at] in _WORDS:
        at, value = at + 1, _WORDS[words[at]]
    else:
        return None
    if words[at] in ("hundred", "thousand"):
        value *= SCALES[words[at]]
        rest = _whole(words, at + 1 + (words[at + 1] == "and"))
        if rest and rest[1] < SCALES[words[at]] and words[rest[0]] != words[at]:
            return rest[0], value + rest[1]
        return (at + 1, value) if words[at] == "hundred" else (at, value // 1000)
    return at, value
