"""Numbers and sentences that stand beside a table and have no bearing on its payoffs."""

import re

from storymatrix.reading.tables.words import pattern

_NO_AMOUNTS = pattern(
    r"(?:<role>|<caption>|<choice>|\b(?:rows?|columns?|q\.?|no\.?))\s?[0-9]+(?:\.[0-9]+)?(?: (?:and|or) [0-9]\b)?"
    r"|\b(?:exercises|problems|questions|parts|hw) [0-9]+(?: ?(?:-|to|and) ?[0-9]+)?|^\W*[0-9.]+[.)]?\s"
    r"|[0-9]+ ?(?:x|×|by) ?[0-9]+|[0-9]+[- ](?:marks?|pts|person|players?|firms)\b|[(\[] ?[0-9]+ ?"
    r"(?:points?)? ?[)\]]|\b(?:19|20)[0-9]{2}\b"
    r"|\([^()]{0,12}\bpoints?\b[^()]{0,12}\)|^\W*[0-9]+ points|[0-9]+ (?:\w+ )?(?:<choice>|<role>|rows|columns"
    r"|words|sentences|decimal|rounds|times|periods)"
    r"|\b(?:with probability|discount (?:factor|rate))(?: \S+){0,2}? [0-9./]+|[0-9] (?:is |= |being |means |\()"
    r"(?:the )?"
    r"(?:best|worst)"
    r"|\b(?:in|of|x) ?(?:[$£€₹]|Rs\.? ?)?'?(?:10?0?,?)?000?'?s?\b|\b(?:zero|constant)[- ]?sum|\b(?:add(?:s"
    r"|ing)?(?: up)?(?= to [0-9])"
    r"|sums?) to \S+|\bpay[- ]?off (?:matrix|table)"
    r"|(?:Rs\.? ?|[$£€₹(] ?)'?000'?s?\b|\b(?:value(?: of the game)?|m[ai][xn]i?m[ai][nx]|[pqv])(?: is| as| of"
    r"| to be| ?=)? -?[0-9./]+"
)
_N = r"[0-9][0-9,.]{0,20}"
_MEASURING = pattern(
    # "per 100 sorties", "slide 12/30", "p. 117", "4th edition", "by 11:59 pm", "[7M]"
    rf"\b(?:per|out of(?: every)?|(?:for|in) every) {_N}|\b(?:slide|page|pp?\.)\s?[0-9]+(?: ?(?:/|of|-) ?[0-9]+)?"
    r"|\b[0-9]+(?:st|nd|rd|th)\b|\b[0-9]{1,2}(?::[0-9]{2}|(?= ?[ap]m\b))|[(\[][0-9]{1,2} ?M[)\]]"
    # "on a scale from 0 to 10", "4 = best", "from 1 (worst)"
    r"|\b(?:scale|ranked|rated|ranks?|ranging)(?: of| from)? -?[0-9]+(?: \(\w+\))? ?(?:to|-) ?[0-9]+"
    r"|\b[0-9]+ ?(?:-|to) ?[0-9]+ scale|[0-9]+ ?(?:is |= ?|being |means |for |\(|(?=the ))(?:the )?"
    r"(?:best|worst|highest|lowest|most|least)"
    # "2024-25", "Fig. 2", "has a 40% share", "net of the $2 million cost"
    r"|\b(?:19|20)[0-9]{2}[-/][0-9]{2}\b|\bfig\.? ?[0-9.]+|\b(?:has|have|holds?) (?:an? |about )?[0-9.]+% "
    r"(?=(?:market )?share|of the market)"
    r"|(?<!not )\bnet of (?:the |an? )?\S+(?: \w+)? (?:<loss>|<charge>)"
    # "charted 400 points", "a sample of 60"
    rf"|\b(?:<studied>|(?:data|records?|statistics) (?:from|on|of)|(?:sample|survey|study) of|based on)"
    rf"(?: over| about| the last)? {_N}(?: points)?"
    # "3 hours ago", "12 points · 4 comments", "2 bonus marks"
    r"|\b[0-9]+ \w+ ago\b|\b[0-9]+ points(?=\W+[0-9]+ comments)|\b[0-9]+ (?:bonus|extra) marks?\b"
    # "ECON 201", "ch. 3"
    r"|(?-i:\b(?!USD|INR|EUR|GBP|RS|PAYS?|WINS?|GETS?|FEE|TAX|OF)[A-Z]{2,5}[ -]?[0-9]{3,4}[A-Z]?\b)"
    r"|\b(?:ch|sec|ex)\. ?[0-9.]+"
    # "Profit 1 | Profit 2"
    r"|<gain> [12](?= \|)"
    # "£00", "in units of $10,000"
    r"|[$£€₹(] ?'?00+'?s?\b|\b(?:units|multiples) of (?:[$£€₹]|Rs\.? ?)?10[0,]*"
)
_SPAN_OF_TIME = pattern(
    # "over the next 5 years", "for more than 30 years", "a 10-year contract"
    rf"\b(?:(?:over|during|within|in|for) the (?:next|last|past|coming|first)|for (?:more than|over|nearly|almost)|over"
    rf"|within) {_N} <period>"
    rf"|{_N} <period> ago|(?<![\w.]){_N}-(?!<money>)[a-z]+ (?!<custody>|term|<loss>|<charge>|<gain>)(?=[a-z])"
)
_COUNT = pattern(
    rf"(?:\b(?:more|less|fewer) than )?(?<![\w.$£€₹])(?<!Rs\. )(?<!Rs ){_N} (?:million |thousand |lakh )?"
    r"(?!<function>|<money>|<period>|<adjustment>|<gain>|each\b|unless\b|always\b|regardless\b|towards\b|across\b)"
    r"(?:[a-z-]+ (?!<money>|<function>|<gains>|<loses>))??(?:[a-z]{2,}s|people|staff|men|women|children)\b"
    r"(?! (?:more|less|fewer|extra))"
)
_PASSES = pattern(
    r"(?:(?!serve|make|take)(?:<gains>|<loses>|<loss>|<adjustment>|\b(?:hands?|charge[sd]?|awarded|given|worth))"
    r"|[①②] (?:\w+ )?(?:takes?|gives?))(?: (?:[①②]|an?|another|the|of|by|over|back|up|them|him|her|it|its|his|their"
    r"|each|both|about|only|just))* $"
)
_DEPENDS = pattern(
    r"\b(?:if|when|whenever|unless|whoever|winner|loser|counted|included|comes? (?:off|out))\b|<charge>|<adjustment>"
)
_COURSEWORK = pattern("<coursework>")
_OF_THE_GAME = pattern(
    r"[①②]|<role>|\b(?:pay-?offs?|profits?|entry|entries|cells?|table|matrix|numbers)\b|<charge>|subtract|multipl"
    r"|\b(?:every|each) (?:number|figure)"
)
_OWN_WORKING = pattern(
    r"\b(?:I (?:think the answer|got|found|tried|calculated|computed|solved)|my (?:answer|solution|attempt"
    r"|working))\b(?! (?:a|that) )"
    r"|\bI (?:only )?(?:lost|scored|dropped) \S+ (?:points?|marks?) (?:on (?:this|it|the (?:last|test|exam|quiz))"
    r"|last time)"
    r"|\b(?:(?:text)?book|answer key|my (?:friend|classmate|teacher|professor|code|solver|LP"
    r"|calculator))\b.*\b(?:value|answer)\b"
)
_REPORTS = pattern(
    r"\b(?:I|we) (?:\w+ )?(?:get|getting|end up with|<works>)\b|^\w+(?: \w+)? (?:thinks|claims|argues|believes"
    r"|reckons) |\b(?:comes?|came) out (?:as|at|to|below|above|negative)|\b(?:my (?:\w+ )?\w+|solutions?(?: manual)?"
    r"|mark scheme|answers?(?: key| sheet)?)"
    r" (?:\w+ )?(?:says?|said|gets?|got|gives?|giving|returns?)\b"
)
_AMENDS = pattern(
    r"<charge>|<adjustment>|<correction>|<loss>|\b(?:if|when|whenever|must|has to|pays?|top|bottom|left|right|corner"
    r"|rows?|columns?)\b"
)
_COUNTED = pattern(
    r"(?<!not )(?<!n't )\balready (?:been )?(?:included?s?|counted|deducted|reflected|built|accounted"
    r"|taken into account)"
)
_EXCEPTS = pattern(r"\b(?:not|but|except|however|although|whereas)\b|n't|;")
_APOLOGY = pattern(
    r"\bany (?:typos|mistakes)|\b(?:think|maybe|must have|where) (?:\w+ ){0,3}(?:a|my) mistake\b"
    r"(?! (?:in|with|when|copying|typing))"
)
_SHIFTS = pattern(
    r"^\W*(?:hint|tip)\b.*\badd\w* (?:a constant|\S+) to (?:each|every|all)(?: of)?(?: the)? (?:entr|element|cell"
    r"|number)"
)


def without_incidental_numbers(words: str, names_a_strategy: bool) -> str:
    """The sentence without numbers that count the question's parts, give a unit or describe the setting."""
    words = _NO_AMOUNTS.sub(" ", _MEASURING.sub(" ", words))
    words = _SPAN_OF_TIME.sub(_unless_paid, words)
    if names_a_strategy or _DEPENDS.search(_COUNT.sub(" ", words)):
        return words
    return _COUNT.sub(_unless_paid, words)


def _unless_paid(count: re.Match[str]) -> str:
    """ "Loses 300 customers" may be a payoff, and "a town of 300 households" is not."""
    return count[0] if _PASSES.search(count.string, max(count.start() - 60, 0), count.start()) else " "


def is_about_the_exercise(marked: str) -> bool:
    """Whether the sentence speaks of marks, deadlines or sources, and not of the game."""
    return bool(_COURSEWORK.search(marked)) and not _OF_THE_GAME.search(marked)


def is_about_the_answer(words: str, may_report: bool) -> bool:
    """Whether the sentence reports what somebody made of the table, or hints at how to solve it."""
    reported = may_report and _REPORTS.search(words) and not _AMENDS.search(without_apologies(words))
    return bool(reported or _OWN_WORKING.search(words) or _SHIFTS.search(words))


def is_already_counted(words: str) -> bool:
    """Whether the sentence says that the table has taken in what it speaks of."""
    return bool(_COUNTED.search(words)) and not _EXCEPTS.search(words)


def without_apologies(words: str) -> str:
    return _APOLOGY.sub("", words)
