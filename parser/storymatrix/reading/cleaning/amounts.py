"""Find amounts in a sentence: digits or words, with their sign, currency, scale and per cent."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from storymatrix.reading.cleaning.forms import NUMBERS
from storymatrix.reading.cleaning.numerals import ARTICLES, NUMERAL_OPENERS, spelled
from storymatrix.reading.cleaning.wordclasses import is_plural
from storymatrix.reading.tokens import Amount, Token, is_digits

SCALES: dict[str, int] = NUMBERS["scales"]
COINS: dict[str, int] = NUMBERS["coins"]
TIMES: dict[str, Fraction] = {unit: 1 / Fraction(count) for unit, count in NUMBERS["times"].items()}  # in years

_BUNDLES: dict[str, int] = NUMBERS["bundles"]
_SIGNS: dict[str, int] = NUMBERS["signs"]
_CURRENCY_SIGNS: dict[str, str] = NUMBERS["currency-signs"]
_CURRENCIES: dict[str, str] = NUMBERS["currencies"]
_UNITS: dict[str, str] = _CURRENCIES | NUMBERS["hundredths"]
_CHANGE = {"cents", "paise", "pence"}
_OPENERS = {*NUMERAL_OPENERS, *_SIGNS, *_CURRENCY_SIGNS}

_BEFORE_SIGN = {"BE", "GET", "OF", "GAIN"}
_BEFORE_SPELLED_SIGN = _BEFORE_SIGN | {"AND", "BUT", "WORTH", "HIM", "EACH", "WITH", "GIVE"}
_COUNTABLE = {"CONTEST", "ASK", "PAYOFF", "KIND"}  # the closed words that may say what an amount counts
_PADDING = [""] * 6  # as far as any rule looks past the last token
_GROUP = 3  # digits between the separators of thousands


def currency(word: str) -> str:
    """The sign of the currency that a word names, if it does."""
    return _CURRENCY_SIGNS.get(word) or _CURRENCIES.get(word.removesuffix("s"), "")


def unit_named(word: str) -> str:
    """The currency or the hundredth that a word names, if it does."""
    return _UNITS.get(word.removesuffix("s"), "")


def factor(amount: Amount) -> Fraction:
    """The size of its scale and unit, in whole money or in years."""
    return amount.scale * (Fraction(1, 100) if amount.unit in _CHANGE else TIMES.get(amount.unit, Fraction(1)))


def multiplier(token: Token) -> Fraction:
    """What a word that is tagged TWICE multiplies by."""
    return Fraction(NUMBERS["multipliers"].get(token.word) or NUMBERS["multipliers"][token.entry.lemma])


def find_amounts(tokens: Sequence[Token]) -> Iterator[tuple[int, int, Amount]]:
    """Each longest amount as (start, end, amount). After a word, a sign may also be an operator, so both are given."""
    scanner, done = _Scanner(tokens), 0
    for start, token in enumerate(tokens):
        if token.word not in _OPENERS and not token.word[-1].isdecimal():
            continue
        if start < done or "ZEROSUM" in token.tags or not (found := scanner.amount(start)):
            continue
        end, amount = found
        if done := scanner.label_end(start, end, amount):
            continue
        for part in tokens[start:end]:
            part.amount, part.number = amount, str(amount.value)
        yield start, end, amount
        if token.word in NUMBERS["operators"] and (unsigned := scanner.amount(start + 1)):
            yield start + 1, *unsigned
        done = end


class _Scanner:
    """Reads the parts of an amount. A method that starts at a token returns where it ended, then what it found."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.words = [token.word for token in tokens] + _PADDING

    def amount(self, start: int) -> tuple[int, Amount] | None:
        tokens, words = self.tokens, self.words
        at, sign, money = self._prefix(start)
        if self._is_coin(at):
            return at + 2, Amount(Fraction(COINS[words[at + 1]]), tuple(tokens[at : at + 2]), unit="cents")
        if not (number := self._number(at, money)):
            return None
        at, value = number
        if bundle := _BUNDLES.get(words[at].removesuffix("s")):
            at, value = at + 1, value * bundle
        at, scale = self._scale(at, money)
        at, unit = self._unit(at, money, scale)
        noun = words[at] if words[at].isalpha() and tokens[at].own <= _COUNTABLE else ""
        amount = Amount(-value if sign < 0 else value, tuple(tokens[start:at]), scale, unit, noun, signed=bool(sign))
        if unit == "₹" and words[at].isdigit() and _UNITS.get(words[at + 1]) == "paise":
            return at + 2, replace(amount, value=amount.value + (sign or 1) * Fraction(int(words[at]), 100))
        return at, amount

    def _touches(self, at: int) -> bool:
        """Whether no space parts a token from the one before."""
        return 0 < at < len(self.tokens) and self.tokens[at].at == self.tokens[at - 1].end

    def _prefix(self, at: int) -> tuple[int, int, str]:
        """A sign and a currency, in either order."""
        sign, money = 0, ""
        while True:
            word = self.words[at]
            if word in _SIGNS and not sign and self._is_sign(at):
                sign = _SIGNS[word]
            elif word in _CURRENCY_SIGNS and not money:
                money = _CURRENCY_SIGNS[word]
            else:
                return at, sign, money
            at += 1

    def _is_sign(self, at: int) -> bool:
        """A dash is a sign if it touches its number and does not join two numbers, or if it follows a verb."""
        word, before = self.words[at], self.tokens[at - 1]
        if word.isalpha() and word in NUMBERS["operators"]:
            return not at or bool(before.own & _BEFORE_SPELLED_SIGN)
        if word != "-":
            return True
        if self._touches(at) and before.word[-1].isdigit():
            return False
        follows_verb = before.word in "(,=" or bool(before.own & _BEFORE_SIGN)
        return self._touches(at + 1) or (at > 0 and follows_verb)

    def _is_coin(self, at: int) -> bool:
        """Like "pays a quarter", but not "pays a quarter of"."""
        if self.words[at + 1] not in COINS or self.words[at] != "a" or self.words[at + 2] == "of":
            return False
        return any(token.own & {"PAY", "GAIN", "LOSE"} for token in self.tokens[max(0, at - 3) : at])

    def _number(self, at: int, money: str) -> tuple[int, Fraction] | None:
        if is_digits(self.words[at]):
            return self._fraction(at) or self._decimal_comma(at, money) or self._grouped(at)
        return (at + 1, Fraction(1)) if self._means_one(at) else spelled(self.words, at)

    def _means_one(self, at: int) -> bool:
        """Like the "a" of "a million", "a dollar" and "serves a year"."""
        if self.words[at] not in ARTICLES:
            return False
        unit = self.words[at + 1]
        if unit in TIMES:
            return self.words[at - 1] in NUMBERS["before-a-time"]
        return unit in SCALES or unit in _CURRENCIES or (unit in _BUNDLES and self._follows_getting(at))

    def _fraction(self, at: int) -> tuple[int, Fraction] | None:
        """Like "3/4" and "2 1/2"."""
        mixed = is_digits(self.words[at + 1])
        end = at + (4 if mixed else 3)
        above, bar, below = self.words[end - 3 : end]
        if bar != "/" or not is_digits(below) or not _value(below):
            return None
        return end, _value(above) / _value(below) + (_value(self.words[at]) if mixed else 0)

    def _decimal_comma(self, at: int, money: str) -> tuple[int, Fraction] | None:
        """Like "€2,50" and "gains 2,5", but not "(2,5)" or "2,5 or 7"."""
        whole, comma, decimals = self.words[at : at + 3]
        if comma != "," or not (whole.isdecimal() and decimals.isdecimal()) or len(decimals) >= _GROUP:
            return None
        if not (self._touches(at + 1) and self._touches(at + 2)) or self._continues_list(at + 3):
            return None
        if money or self._is_measure(at + 3) or self._follows_getting(at):
            return at + 3, _value(whole) + _value(decimals) / 10 ** len(decimals)
        return None

    def _continues_list(self, at: int) -> bool:
        word, following = self.words[at : at + 2]
        if word == ",":
            return following[:1].isdigit() or following == "or"
        return word in (")", "or", "and")

    def _is_measure(self, at: int) -> bool:
        word = self.words[at]
        return word in ("%", "€") or word in SCALES or word.removesuffix("s") in _CURRENCIES

    def _follows_getting(self, at: int) -> bool:
        """A word that may be a noun ("profits 2,5") may have a pair after it, but "gain" is taken for a verb."""
        if self.words[at - 1].removesuffix("s") == "gain":
            return True
        before = self.tokens[at - 1].own
        return at > 0 and bool(before & {"GAIN", "LOSE", "GET"}) and "PAYOFF" not in before

    def _grouped(self, at: int) -> tuple[int, Fraction]:
        """Like "12" and "12 000", but not "pays Player 2 100"."""
        words, end, value = self.words, at + 1, _value(self.words[at])
        before = self.tokens[at - 1]
        names_player = at > 0 and before.capital and "KIND" in before.own and words[at] in ("1", "2")
        if words[at].isdecimal() and len(words[at]) <= _GROUP and (words[end] == "000" or not names_player):
            while words[end].isdecimal() and len(words[end]) == _GROUP:
                end, value = end + 1, value * 10**_GROUP + int(words[end])
        return end, value

    def _scale(self, at: int, money: str) -> tuple[int, int]:
        scale = 1
        while name := self._scale_name(at, money):
            scale, at = scale * SCALES[name], at + 1
        return at, scale

    def _scale_name(self, at: int, money: str) -> str | None:
        """A single letter is a scale in "5m" and "$5 m", but not in "5 m" or "$5 M"."""
        word = self.words[at].removesuffix("s")
        if word in SCALES:
            return word
        if name := NUMBERS["short-scales"].get(word):
            priced = money and not self.tokens[at].capital
            return name if len(word) > 1 or priced or self._touches(at) else None
        return NUMBERS["glued-scales"].get(word) if money and self._touches(at) else None

    def _unit(self, at: int, money: str, scale: int) -> tuple[int, str]:
        word, following = self.words[at : at + 2]
        singular = word.removesuffix("s")
        if (word, following) == ("per", "cent"):
            return at + 2, "%"
        if singular in _UNITS:
            return at + 1, _UNITS[singular]
        if singular in NUMBERS["glued-hundredths"] and scale == 1 and self._touches(at):
            return at + 1, NUMBERS["glued-hundredths"][singular]
        if money:
            return at, money
        if word in _CURRENCY_SIGNS and not following[:1].isdigit():
            return at + 1, _CURRENCY_SIGNS[word]
        return (at + 1, singular) if singular in TIMES else (at, "")

    def label_end(self, start: int, end: int, amount: Amount) -> int:
        """The end of a number that is no amount, and 0 for one that is."""
        if self._is_dimension(end):
            return end + 2
        if self.words[end] == "s" and amount.value in (1000, 0):  # "in $1000s", "in '000s"
            return end
        if self.words[end] in NUMBERS["clock"] and not amount.unit:
            return end
        return end if self._numbers_part(start, amount) or self._describes(start, end, amount) else 0

    def _is_dimension(self, end: int) -> bool:
        """Like "a 2 x 2 table"."""
        if self.words[end] not in NUMBERS["by"] or not self.words[end + 1].isalnum():
            return False
        return any("TABLE" in token.own or token.word in NUMBERS["grids"] for token in self.tokens[end + 2 : end + 5])

    def _numbers_part(self, start: int, amount: Amount) -> bool:
        """Like "question 4", but not "per unit 4" or "in which case 4"."""
        heading = self.tokens[start - 1]
        if not start or "HEADING" not in heading.own or is_plural(heading):
            return False
        if amount.unit or amount.scale != 1 or not self.words[start][0].isdigit():
            return False
        if start == 1:
            return True
        determined = self.tokens[start - 2].own & {"PER", "THE", "OTHERWISE", "THAT"}
        return not determined and not heading.tags & {"IF", "OTHERWISE", "THEREUPON", "REGARDLESS"}

    def _describes(self, start: int, end: int, amount: Amount) -> bool:
        """Like "on zero discount"."""
        if self.words[start] != "zero" or not amount.noun:
            return False
        before, noun = self.tokens[start - 1], self.tokens[end]
        if not noun.entry.noun or noun.own or is_plural(noun):
            return False
        if not start:
            return True
        return bool(before.own & {"WITH", "PLACE", "CHOOSE", "OR", "AGAINST"}) and "GET" not in before.tags


def _value(digits: str) -> Fraction:
    """The comma of "0,125" can only mark decimals."""
    decimal = digits.startswith("0,") and digits.count(",") == 1 and "." not in digits
    return Fraction(digits.replace(",", "." if decimal else ""))
