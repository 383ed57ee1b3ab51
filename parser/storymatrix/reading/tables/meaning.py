"""What the entries mean: whose they are, whether less is better, and what the rival gets."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from storymatrix.reading.resources import data
from storymatrix.reading.tables.cues import CLASSES, Cue, Sentence, find
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.plan import Plan
from storymatrix.reading.tables.scope import Scope
from storymatrix.result import Span

_CLAUSE_ENDS = {"^", ",", ";", "and", "while", "but", "(", ")"}
_PHRASE_ENDS = {"for", "in", "when", "if", "under", "and", ",", ";", "."}
_KNOWN = (
    CLASSES["good"]
    | CLASSES["harm"]
    | CLASSES["neutral"]
    | CLASSES["lose"]
    | CLASSES["gain"] - {"get", "take", "make", "score"}
)
_NUMBERS = data("numbers.yaml")


def _negated(sentence: Sentence, cue: Cue) -> bool:
    """Whether the cue's clause is about the negative entries."""
    marks = [each.at for each in sentence.find("NEGATIVE")]
    between = (sentence.terms[min(at, cue.at) + 1 : max(at, cue.at)] for at in marks)
    return any(not _CLAUSE_ENDS & {term.word for term in terms} for terms in between)


def _unknown_measure(scope: Scope) -> Span | None:
    """A sentence that says what is counted, in words that are not known to be wanted or unwanted."""
    for sentence in scope.describing:
        words = [term.word for term in sentence.terms]
        phrases = [words[cue.at + len(cue.terms) :] for cue in sentence.find("SHOWS") if cue.terms[0].word != "payoff"]
        phrases += [
            words[: cue.at]
            for cue in sentence.find("SHOWN")
            if not sentence.find("TABLE") or "table" in words[cue.at :]
        ]
        phrases += (
            [words] if sentence.text.endswith(":") and not sentence.find("TABLE", "GAME") and len(words) < 9 else []
        )
        for phrase in phrases:
            head = phrase[: next((at for at, word in enumerate(phrase) if word in _PHRASE_ENDS and at), None)]
            if (
                {"_", "score"} & set(head)
                and not _KNOWN & set(head)
                and not sentence.find("FIRST", "SECOND", "GOOD", "HARM")
            ):
                return sentence.span
    return None


def settle_single(plan: Plan, scope: Scope, payees: Sequence[int], seats_known: bool) -> None:
    """One number a cell."""
    told = [*scope.story, *scope.notes]
    statements = [each for each in told if not each.asks]
    said = [(each, cue) for each in scope.describing for cue in each.find("GAINS", "LOSES")]
    said = [(each, cue) for each, cue in said if not each.asks] or said
    said += [(each, cue) for each in statements for cue in each.find("HIGH", "LOW")]
    votes = [
        plan.players.index(cue.names[0]) ^ (cue.label in ("LOSES", "LOW")) ^ _negated(each, cue) for each, cue in said
    ]
    harms = [cue for each in scope.describing for cue in each.find("HARM") if not _negated(each, cue)]
    harms = harms or find(statements, "LESS")
    plan.payee = [*payees, *votes, int(bool(harms))][0]
    if plan.payee and max(plan.numbers, default=1) <= 0 and not payees and (harms or said[0][1].label == "LOSES"):
        plan.payee = 0
    elif plan.payee and said and said[0][1].label == "GAINS" and not _negated(*said[0]):
        plan.rows = 1
    goods = [
        cue
        for cue in find(scope.describing, "GOOD")
        if cue.terms[0].word not in ("gain", "profit", "winning", "winnings", "return")
    ]
    unread = _unknown_measure(scope) if all(cue.terms[-1].word in ("get", "take", "make") for _, cue in said) else None
    stray = [
        cue
        for each in statements
        if not each.amounts and not each.find("SUPPOSES")
        for cue in each.find("GAINS", "LOSES")
        if plan.players.index(cue.names[0]) ^ (cue.label == "LOSES")
    ]
    unseated = not seats_known and plan.payee and said and said[0][1].terms[-1].word == "pay"
    unowned = (
        []
        if votes
        else [
            *goods,
            *stray,
            *[
                cue
                for each in scope.describing
                if "_" in (t.word for t in each.terms)
                for cue in each.find("GOOD")
                if cue.terms[0].word == "gain" and each.terms[cue.at - 1].word == "_"
            ],
        ]
    )
    mixed = [
        cue
        for cue in harms
        if any(
            cue in each.cues and vote.label == "GAINS" and "pay" not in (t.word for t in cue.terms)
            for each, vote in said[:1]
        )
    ]
    if not payees and (len(set(votes)) > 1 or unread or unowned or unseated or mixed):
        span = unread or [*unowned, *mixed, *(cue for _, cue in said)][0].span
        plan.ask(
            problem("whose", span),
            {f"They are {name}'s gains": {"payee": k, "rows": k} for k, name in enumerate(plan.players)},
        )
    elif not votes and not payees:
        plan.assumptions.append(assumption("table-owner", player=plan.players[0]))
    _settle_rival(plan, scope)


def _settle_rival(plan: Plan, scope: Scope) -> None:
    told = [*scope.story, *scope.notes]
    table = [[entry.payoffs[0].value if entry.payoffs else None for entry in row] for row in plan.tables[0]]
    square = len(table) == len(table[0]) and not plan.problems
    skew = square and all(
        isinstance(a, Fraction) and -a == table[j][i] for i, row in enumerate(table) for j, a in enumerate(row)
    )
    harm = (0, 1) if plan.payee and not plan.rows else ()
    mirror: dict[str, Any] = {"rival": "mirror", "losers": harm, "payee": plan.rows}
    if (find([*told, *scope.first_part], "ZEROSUM", "NOBODY") and not find(told, "NOTZERO")) or skew:
        _settle_total(plan, scope)
    elif square and find(told, "MIRRORED"):
        plan.rival, plan.losers, plan.payee = "mirror", harm, plan.rows
        plan.assumptions.append(assumption("symmetric"))
    elif general := find(told, "NOTZERO"):
        plan.problems.append(problem("one-side", general[0].span))
    elif (shared := find(told, "SHARED")) or re.search(r"(?i)\b(?:cooperate|confess)\b", " ".join(plan.strategies[0])):
        answers = {"The game is symmetric": mirror} if square else {}
        answers |= {"One's gain is the other's loss": {}, "Both get the number": mirror | {"rival": "same"}}
        plan.ask(problem("rival", shared[0].span if shared else plan.entries[0].spans[0]), answers)
    else:
        _settle_total(plan, scope)


def _settle_total(plan: Plan, scope: Scope) -> None:
    statements = [each for each in [*scope.story, *scope.notes] if not each.asks]
    numbers = plan.numbers or [Fraction(0)]
    stated = [term.value for cue in find(statements, "TOTAL") for term in cue.terms if term.value is not None]
    rest = find(statements, "REST")
    share = find(scope.describing, "SHARE") and not find(scope.describing, "CHANGE")
    if (share or (rest and plan.unit == "%")) and 0 <= min(numbers) <= max(numbers) <= 100:
        plan.total = Fraction(1 if max(numbers) <= 1 and plan.unit != "%" else 100)
    elif stated and min(numbers) >= 0 and stated[0] >= max(numbers):
        plan.total = stated[0]
    elif rest:
        wholes = {value for each in statements for value in each.amounts if value >= max(numbers)}
        if len(wholes) == 1:
            plan.total = wholes.pop()
        else:
            plan.ask(problem("whole", rest[0].span), {"Count one's gain as the other's loss": {}})
    plan.assumptions.append(assumption("constant-sum", total=plan.total) if plan.total else assumption("zero-sum"))


def settle_order(plan: Plan, scope: Scope, stacked: bool) -> None:
    """Whose number comes first, or stands above the other."""
    told = [
        each
        for each in [*scope.story, *scope.notes]
        if each in scope.describing or not (each.asks or each.find("LEADS", "FOLLOWS", "CHATS"))
    ]
    corners = find(told, "UPPER", "LOWER")
    said = corners if stacked else find(told, "FIRST", "SECOND")
    if plan.size == 3:
        listed = [
            names
            for each in told
            if len(names := [term.name for term in each.terms if term.name]) == 3
            and each.find("TABLE")
            and not each.find("ROWS")
        ]
        if (listed and len(set(listed[0])) == 3 and "order" in (term.word for each in told for term in each.terms)) or (
            listed and re.search(r"\([^()]*,[^()]*,", " ".join(each.text for each in told)) and len(set(listed[0])) == 3
        ):
            plan.order = tuple(map(plan.players.index, listed[0]))
        return
    firsts = {plan.players.index(cue.names[0]) ^ (cue.label in ("SECOND", "LOWER")) for cue in said}
    firsts |= {plan.leader} if plan.leader is not None and find(told, "LEADERS") else set()
    if len(firsts) > 1 or (not firsts and (stacked or corners)):
        span = [*(cue.span for cue in [*said, *corners]), plan.entries[0].spans[0]][0]
        place = "upper" if stacked else "first"
        plan.ask(
            problem("order", span),
            {f"The {place} is {name}'s": {"order": (k, 1 - k)} for k, name in enumerate(plan.players)},
        )
    elif firsts == {1}:
        plan.order = (1, 0)
    elif not firsts:
        plan.assumptions.append(assumption("pair-order", player=plan.players[0]))


def settle_direction(plan: Plan, scope: Scope) -> None:
    """Whether more or less is better, where each player has a number."""
    told = [*scope.story, *scope.first_part, *scope.notes]
    statements = [each for each in [*scope.story, *scope.notes] if not each.asks]
    said = [
        cue
        for each in scope.describing
        for cue in each.find("HARM", "LOSES", "GOOD", "GAINS", "UNCLEAR")
        if not _negated(each, cue)
    ]
    harms = [cue for cue in said if cue.label in ("HARM", "LOSES")]
    goods = [
        cue for cue in said if cue.label in ("GOOD", "GAINS") and CLASSES["good"] & {term.word for term in cue.terms}
    ]
    best = [term.value for cue in find(statements, "BEST") for term in cue.terms if term.value is not None]
    less = find(statements, "LESS") or (best and best[0] <= min(plan.numbers, default=0))
    timed = plan.unit.endswith(("years", "months")) or re.search(
        r"(?i)\b(?:years|months)\b", " ".join(each.text for each in scope.describing)
    )
    custody = [] if goods else find(told, "CUSTODY") or (find(told, "ACCUSED") if timed else [])
    opposed = find(statements, "LOW") and find(statements, "HIGH")
    named = {term.name for each in scope.describing if each.find("LOSES") for term in each.terms if term.name}
    lone = len(named) == 1 and not find(scope.describing, "HARM", "FIRST", "SECOND")
    unclear = [cue.span for cue in [*find(scope.describing, "UNCLEAR"), *(harms if goods or lone else [])]]
    unclear += [span] if not harms and not custody and (span := _unknown_measure(scope)) else []
    unclear += (
        [custody[0].span]
        if custody
        and not harms
        and not timed
        and find(scope.describing, "TABLE")
        and any(t.word == "payoff" for each in scope.describing for t in each.terms)
        else []
    )
    unclear += (
        [plan.entries[0].spans[0]]
        if plan.unit.endswith(tuple(f"{time}s" for time in _NUMBERS["times"]))
        and not (custody or harms or goods)
        and not re.search(r"(?i)confess", " ".join(plan.strategies[0]))
        else []
    )
    everyone = tuple(range(len(plan.players)))
    if max(plan.numbers, default=0) <= 0 or (not less and not harms and (best or find(statements, "MORE"))):
        return
    if opposed or (not less and (unclear or (custody and min(plan.numbers) < 0))):
        answers: dict[str, dict[str, Any]] = {"More is better": {}, "Less is better": {"losers": everyone}}
        answers |= {
            f"Less is better for {name} alone": {"losers": (k,)}
            for k, name in enumerate(plan.players)
            if opposed or lone or (harms and goods)
        }
        plan.ask(problem("better", [*unclear, *(cue.span for cue in [*find(statements, "LOW"), *custody])][0]), answers)
    elif less or harms or custody or (timed and not goods and plan.unit):
        plan.losers = everyone
        plan.assumptions.append(assumption("losses"))


def unit_of(scope: Scope) -> str:
    """The unit that the description gives: "in millions of dollars", "(Rs. lakh)", "£000"."""
    text = " ".join(each.text for each in scope.describing).lower()
    text = re.sub(
        r"(?<=[$£€₹]) ?(?:m|bn|k)\b",
        lambda m: _NUMBERS["short-scales"][m[0].strip()],
        re.sub(r"(?<![\d,])'?000s?\b", "thousand", text),
    )
    found = [
        word.removesuffix("s") if len(word) > 2 else word
        for word in re.findall(r"(?<!\d)(?<!\d )(?:[a-z]+|[$£€₹%])(?!\.? ?\d)", text)
    ]
    signs = _NUMBERS["currency-signs"] | _NUMBERS["currencies"] | {"%": "%", "percent": "%", "percentage": "%"}
    signs |= (
        {"year": "years", "month": "months"} if re.search(r"(?:years|months) (?:in|of) (?:prison|jail)", text) else {}
    )
    parts = [
        next((table[word] for word in found if word in table and word != "re"), "")
        for table in (signs, {scale: scale for scale in _NUMBERS["scales"]})
    ]
    return " ".join(parts).strip()
