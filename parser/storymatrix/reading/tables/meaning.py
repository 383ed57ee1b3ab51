"""What the entries mean: whose they are, whether less is better, and what the rival gets."""

import re
from fractions import Fraction

from storymatrix.reading.tables.amounts import SIZES
from storymatrix.reading.tables.labels import ROLE, follows
from storymatrix.reading.tables.plan import Answers, Plan
from storymatrix.reading.tables.remarks import FIRSTS, GAINS, LIKELY, SURE, UNLIKELY, Remarks
from storymatrix.reading.tables.scope import Scope
from storymatrix.reading.tables.vocabulary import holds
from storymatrix.reading.text.captions import CLASSES, Sentence, find, places
from storymatrix.result import Span

_HAVING = {"get", "take", "make", "score", "receive"}  # verbs that do not say whether more is better
_OTHER_REASONS = "ROWS", "COLUMNS", "RIVALS", "OPENS", "LEADS", "CHATS"
_KNOWN = frozenset().union(*(CLASSES[name] for name in ("good", "harm", "neutral", "lose", "gain"))) - _HAVING


def _unknown_measures(scope: Scope) -> list[Span]:
    """Sentences that say what is counted, in words that are not known to be wanted or unwanted."""
    found = []
    for sentence in (each for each in scope.describing if not each.find("GOOD", "PROFIT", "HARM")):
        words = [term.word for term in sentence.terms]
        phrases = [words[cue.at + len(cue.words) :] for cue in sentence.find("SHOWS") if cue.words[0] != "payoff"]
        subjects = (words[: cue.at] for cue in sentence.find("SHOWN") if words[cue.at - 1] not in ("@", "'s"))
        phrases += filter(_KNOWN.isdisjoint, subjects)
        start = 3 * (words[2:4] == ["#", ":"])  # after "Table 4:"
        titled = sentence.text[-1] not in ".?!" and ("each" in words or sentence.find("FIRST"))
        other = [cue for cue in sentence.find("TABLE", "GAME", "TASK", "CHATS", "ASIDE") if cue.at > start]
        caption = (
            (titled or sentence.text[-1] == ":") and len(words) - start < (11 if "@" in words else 9) and not other
        )
        phrases += [words[start:]] if caption else []
        heads = [set(re.split(" (?:for|in|when|if|under|and|[,;.]) ", " ".join(each))[0].split()) for each in phrases]
        found += [sentence.span for head in heads if head & {"_", *CLASSES["either"]} and not head & _KNOWN]
    return found if find(scope.statements, "VALUED", "WORST") else found + places(scope.statements, "MEASURE")


def _harms_in_passing(scope: Scope) -> list[Span]:
    """Those of a short statement before the table, which may or may not be its caption."""
    stated = (each for each in scope.describing if each.find("CLAUSE") and each.text.endswith("."))
    return places([each for each in stated if not each.find("TABLE", "SHOWN", "NEGATIVE", "LEADERS", "UNITS")], "HARM")


def _column_player_first(sentences: list[Sentence]) -> list[Span]:
    """Sentences that put the column player forward, for some reason other than to say who plays."""
    others = (each for each in sentences if not each.asks and not each.find(*_OTHER_REASONS))
    return [each.span for each in others if [term.side for term in each.terms if term.name][:1] == [1]]


def settle_payee(plan: Plan, scope: Scope, remarks: Remarks, seats_known: bool) -> None:
    """Whose gain a single number is."""
    stated = [each for each in scope.describing if not each.asks or each.find("SHOWS")]
    said = find(stated, "GAINS", "LOSES") or find(scope.describing, "GAINS", "LOSES")
    said += find(scope.statements, "HIGH", "LOW")
    harms = [cue for cue in find(scope.describing, "HARM") + find(scope.statements, "LESS") if not cue.negated]
    gains = [cue for cue in said if cue.label == "GAINS" and not cue.negated]
    gained = any(cue is said[0] or ("'s" in cue.words and not CLASSES["harm"] & {*said[0].words}) for cue in gains)
    if gained and seats_known and said[0].words[0] == "pay":  # one who pays the other keeps the rows
        gained = not any(term.name for term in said[0].sentence.terms[: said[0].at])
    plan.payee = said[0].favours if said else int(bool(harms))
    if max(plan.numbers, default=1) <= 0 and not gained and (harms or (said and said[0].label == "LOSES")):
        plan.payee = 0  # losses that already bear their minus signs
    plan.rows = plan.payee * gained
    vague = all(cue.words[-1] in _HAVING and "'s" not in cue.words for cue in said)
    doubts = _unknown_measures(scope) if vague else []
    against = [cue for cue in said if cue.favours != said[0].favours and not find(scope.told, "MIRRORED")]
    doubts += places(scope.describing, "EITHER") + _harms_in_passing(scope) + [cue.span for cue in against]
    if said:
        doubts += [cue.span for cue in harms if gained and cue.sentence is said[0].sentence and "pay" not in cue.words]
        transfer = said[0].words[-1] == "pay" or "from" in said[0].words[1:] or said[0].label == "LOW"
        doubts += [said[0].span] if plan.payee and not seats_known and transfer else []
    else:
        plain = [each for each in scope.statements if not each.amounts and not each.find("SUPPOSES")]
        doubts += [cue.span for cue in find(plain, "GAINS", "LOSES") if cue.favours]
        doubts += _column_player_first([each for each in scope.describing if each.find("TABLE")])
        doubts += places([each for each in scope.describing if each.find("SHOWS")], "STRANGER", "BETWEEN")
        doubts += [] if all(map(ROLE.fullmatch, plan.players)) else places(stated, "GOOD")
    if max(plan.numbers, default=1) > 0:
        owned = said or remarks.of(scope.stating, GAINS[plan.payee])
        contrary = () if owned else ("unclear",) if harms else ("unclear", "less")
        doubts += remarks.of(scope.stating, GAINS[1 - plan.payee], *contrary, least=SURE if said else LIKELY)
    if doubts:
        twice = any(cue.words == said[0].words and cue.sentence is not said[0].sentence for cue in against)
        answers: Answers = {f"They are {name}'s gains": {"payee": k, "rows": k} for k, name in enumerate(plan.players)}
        swapped = {"players": plan.players[::-1], "payee": 0, "rows": 0}
        answers |= {} if seats_known else {f"They are {plan.players[1]}'s gains, in the rows": swapped}
        plan.ask("two-owners" if twice else "whose", doubts[0], answers)
    elif not said or plan.payee > plan.rows:
        plan.assume("losses" if plan.payee else "table-owner", player=plan.players[0])


def settle_rival(plan: Plan, scope: Scope, remarks: Remarks) -> None:
    """What the other player gets, where a cell has one number. Like choices and like signs suggest like payoffs."""
    (rows, columns), numbers, told = plan.strategies, plan.numbers, scope.opening
    square = len(rows) == len(columns) and len(numbers) == len(rows) ** 2 and not plan.problems
    turned = [each for j in range(len(rows)) for each in numbers[j :: len(rows)]]
    skew = square and numbers == [-each for each in turned]
    general, shared = places(scope.told, "NOTZERO"), places(scope.told, "SHARED", "SAME")
    opposed = skew or (find(told, "ZEROSUM", "NOBODY") and not general)
    shared += [each.span for each in told if holds("second-matrix", each.text)]
    if square and rows == columns and not follows(*rows[:2]):
        nash = find(told, "NASH") and numbers != turned
        against = find(told, "AGAINST", "HIGH", "LOW", "REST", "TOTAL") + find(scope.describing, "SHARE", "LOSES")
        against = [cue for cue in against if not (nash and cue.words[0] == "to")]
        shared += plan.entries[0].spans if not against and (nash or min(numbers) * max(numbers) >= 0) else []
    if not find(scope.statements, "TOTAL", "REST") + find(scope.describing, "SHARE"):
        shared += remarks.of(scope.stating, "rival")
    alike = {"losers": (0, 1) if plan.payee > plan.rows else (), "payee": plan.rows}
    if not opposed and square and find(scope.told, "MIRRORED"):
        vars(plan).update(alike, rival="mirror")
        plan.assume("symmetric")
    elif not opposed and find(scope.describing, "SAME"):
        vars(plan).update(alike, rival="same", rows=0)
    elif general:
        plan.refuse("one-side", general[0])
    elif shared and not opposed:
        answers: Answers = {"The game is symmetric": alike | {"rival": "mirror"}} if square else {}
        answers |= {"One's gain is the other's loss": {}, "Both get the number": alike | {"rival": "same"}}
        plan.ask("rival", shared[0], answers)
    else:
        _settle_total(plan, scope)
        plan.assume("constant-sum" if plan.total else "zero-sum", total=plan.total)


def _settle_total(plan: Plan, scope: Scope) -> None:
    least, most = min(plan.numbers, default=0), max(plan.numbers, default=0)
    stated, rest = [cue.amount for cue in find(scope.statements, "TOTAL")], places(scope.statements, "REST")
    counting = [each for each in scope.describing if not each.asks or each.find("SHOWS", "SHOWN")]
    share = find(counting, "SHARE") and not find(scope.describing, "CHANGE") and plan.payee == plan.rows
    wholes = {value for each in scope.statements for value in each.amounts if value >= most}
    if (share or (rest and plan.unit == "%")) and 0 <= least <= most <= 100:
        plan.total = Fraction(1 if most <= 1 and plan.unit != "%" else 100)
    elif stated and 0 <= least <= most <= stated[0]:
        plan.total = stated[0]
    elif rest and len(wholes) == 1:
        plan.total = wholes.pop()
    elif rest:
        plan.ask("whole", rest[0], {"Count one's gain as the other's loss": {}})


def settle_order(plan: Plan, scope: Scope, remarks: Remarks, stacked: bool) -> None:
    """Whose number comes first, or stands above the other."""
    if plan.size == 3:
        listed = [tuple(term.side for term in cue.terms if term.name) for cue in find(scope.told, "TRIPLE")]
        plan.order = next((sides for sides in listed if len(set(sides)) == 3), plan.order)
        return
    told = [each for each in scope.told if each in scope.describing or not each.asks]
    said = find([each for each in told if each.find("TABLE") or not each.find("LEADS")], "FIRST", "SECOND")
    firsts = {cue.favours for cue in (find(told, "UPPER", "LOWER") if stacked else said)}
    firsts |= {plan.leader} if plan.leader is not None and find(told, "LEADERS") else set()
    hints = [cue.span for cue in said] + places(told, "UPPER", "LOWER", "TURNED")
    hints += _column_player_first([each for each in told if each.find("PLACES")])
    if examples := [cue for cue in find(told, "PAYS") if cue.words[0] == "@"]:
        own = [{entry.payoffs[side].value for entry in plan.entries if entry.payoffs[1:]} for side in (0, 1)]
        hints += [cue.span for cue in examples if cue.amount in own[1 - cue.side] and cue.amount not in own[cue.side]]
    hints = remarks.of(scope.stating, FIRSTS[1]) + hints
    unheard = firsts == {1} and said and not stacked and not remarks.of(scope.opening, FIRSTS[1], least=UNLIKELY)
    if len(firsts) > 1 or unheard or (not firsts and (stacked or hints)):
        place = "upper" if stacked else "first"
        answers = {f"The {place} is {name}'s": {"order": (k, 1 - k)} for k, name in enumerate(plan.players)}
        plan.ask("order", [*hints, *plan.entries[0].spans][0], answers)
    elif firsts == {1}:
        plan.order = (1, 0)
    elif not firsts:
        plan.assume("pair-order", player=plan.players[0])


def settle_direction(plan: Plan, scope: Scope, remarks: Remarks, scoreline: bool) -> None:
    """Whether more or less is better, where each player has a number."""
    harms = [cue.span for cue in find(scope.describing, "HARM", "LOSES") if not cue.negated]
    goods = [cue for cue in find(scope.describing, "GOOD", "PROFIT", "GAINS") if CLASSES["good"] & set(cue.words)]
    best = [cue.amount for cue in find(scope.statements, "BEST")]
    worst = any(cue.amount >= max(plan.numbers, default=0) for cue in find(scope.statements, "WORST"))
    less = find(scope.statements, "LESS") or worst or (best and best[0] <= min(plan.numbers, default=0))
    if max(plan.numbers, default=0) <= 0 or (not less and not harms and (best or find(scope.statements, "MORE"))):
        return
    timed = plan.unit.endswith("s") and plan.unit in SIZES
    named = {term.name for each in scope.describing if each.find("LOSES") for term in each.terms if term.name}
    uneven = harms if goods or (len(named) == 1 and not find(scope.describing, "HARM", "FIRST", "SECOND")) else []
    doubts = places(scope.describing, "UNCLEAR") + uneven + _harms_in_passing(scope)
    stated, wanted = bool(harms), remarks.of(scope.stating, "more", least=0.5)
    timing = find(scope.told, "TIME")
    if not harms and not goods and (harms := places(scope.opening, "CUSTODY")):
        payoffs = any(cue.words == ["payoff"] for cue in find(scope.describing, "TABLE"))
        doubts += harms if min(plan.numbers) < 0 or (payoffs and not timed and not timing) else []
    elif not harms and not scoreline:
        harms = [*plan.entries[0].spans] if timed and not goods else []  # time that nothing explains is time lost
        doubts += _unknown_measures(scope) + (harms if timing or plan.unit not in ("years", "months") else [])
    doubts += remarks.of(
        scope.stating, "unclear", "more" if harms else "less", least=SURE if stated or wanted else LIKELY
    )
    unheard = (less or stated) and not remarks.of(scope.opening, "less", *GAINS, least=UNLIKELY)
    opposed = places(scope.statements, "LOW") if find(scope.statements, "HIGH") else []
    everyone = tuple(range(len(plan.players)))
    if opposed or unheard or (doubts and not less):
        answers: Answers = {"More is better": {}, "Less is better": {"losers": everyone}}
        alone = {f"Less is better for {name} alone": {"losers": (k,)} for k, name in enumerate(plan.players)}
        plan.ask(
            "better",
            [*doubts, *opposed, *harms, *plan.entries[0].spans][0],
            answers | alone if opposed or uneven else answers,
        )
    elif less or harms:
        plan.losers = everyone
        plan.assume("losses")
