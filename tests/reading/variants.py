"""A story as people type, paste and save it."""

import re
import unicodedata

VARIANTS = {
    "crlf": lambda text: text.replace(". ", ".\n").replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order-mark": lambda text: "\ufeff" + text,
    "smart-quotes": lambda text: re.sub(r"\b(High|Top|Park|Heads|Enter|Big)\b", r"“\1”", text).replace("'", "’"),
    "non-breaking-spaces": lambda text: text.replace(" ", "\u00a0"),
    "narrow-spaces": lambda text: re.sub(r"(?<=[a-z.]) (?=\d)", "\u202f", text),
    "unicode-minus": lambda text: re.sub(r"-(?=\d)", "−", text),
    "en-dash-minus": lambda text: re.sub(r"-(?=\d)", "–", text),
    "full-width-digits": lambda text: re.sub(r"\d", lambda digit: chr(0xFF10 + int(digit[0])), text),
    "trailing-spaces": lambda text: text.replace("\n", "  \n") + "  \n\n",
    "title": lambda text: "Problem Set 3\n\n" + text,
    "upper-case": lambda text: text.upper(),
    "lower-case": lambda text: text.lower(),
}
RENAMINGS = {
    "accents": ("Zoë", "Éric"),
    "combining-accents": tuple(unicodedata.normalize("NFD", name) for name in ("Zoë", "Éric")),
    "cyrillic": ("Анна", "Иван"),
    "greek": ("Νίκη", "Άρης"),
    "chinese": ("小明", "小红"),
    "devanagari": ("सीता", "राम"),
    "arabic": ("ليلى", "عمر"),
}
