"""What the prose declares, against the table: its strategies and size, and sentences that contradict or change it."""

import re

from storymatrix.reading.tables.plan import Plan
from storymatrix.reading.tables.players import side_of
from storymatrix.reading.tables.remarks import Remarks
from storymatrix.reading.tables.scope import Scope
from storymatrix.reading.tables.vocabulary import either, holds, is_a
from storymatrix.reading.text.captions import Cue, Sentence, find, stems

_ITEM = r"(?:[A-Z][\w-]*(?: \d+\b| (?!and\b|or\b|respectively)[a-z]+(?=,| and| or|\W*$|\]))?|[a-z]\d)"
_ASIDE = r"(?<=\()[a-z][a-z ]+(?:(?:,| or) [a-z ]+)+(?=\))"
_LIST = rf"\b{_ITEM}(?:, ?{_ITEM})*(?:,? (?:and|or) |, ?){_ITEM}(?![\w'])|{_ASIDE}"
_OFFER = re.compile(rf"\b({either('offers')})\b\W*?(?:are|is)?\W*?({_LIST})")


def name_strategies(plan: Plan, scope: Scope) -> None:
    """Give a side without labels the list that the prose has for it, or else numbers."""
    shape = len(plan.tables[0]), max(map(len, plan.tables[0]))
    offers = ((each, found) for each in scope.told for found in _OFFER.finditer(each.text.replace('"', "")))
    for sentence, offer in offers:
        items, before = re.split(r",? (?:and|or) |, ?", offer[2]), offer.string[: offer.start(2)].lower()
        stated = {"rows": [0], "index": [0], "columns": [1], "cols": [1], "against": [1]}.get(offer[1].lower(), [])
        named = [term.side for term in sentence.terms if term.name and term.span[0] < sentence.span[0] + len(before)]
        sides = stated or ([0, 1] if re.search(r"\b(?:each|both)\b", before) else named[-1:])
        if any(side_of(item, plan.players) is not None for item in items if item[-1].islower()):
            continue
        offered, labels = {*map(str.lower, items)}, [{*map(str.lower, side)} for side in plan.strategies[:2]]
        extra = [x for x in offered.difference(*labels) if not is_a("role", x) and side_of(x, plan.players) is None]
        if extra and any(labels[k] and labels[k] < offered for k in sides if k < 2):
            plan.refuse("size", sentence.span, words=offer[2])
        for side in (side for side in sides if side < 2 and not labels[side]):
            if len(items) == shape[side] == len(set(items)):
                plan.strategies[side] = items
                plan.assume("listed-order")
            elif stated and len(items) > shape[side]:
                plan.refuse("size", sentence.span, words=offer[2])
    if shape[0] == shape[1] and find(scope.told, "LIKEWISE"):
        plan.strategies[1] = plan.strategies[1] or plan.strategies[0]
    for side in (0, 1):
        plan.strategies[side] = plan.strategies[side] or [f"{'RC'[side]}{k + 1}" for k in range(shape[side])]


def check_claims(plan: Plan, scope: Scope) -> None:
    for sentence in scope.before:
        stated = re.search(r"(?<!to )(?<!to a )\b(\d) ?[x×] ?(\d)\b", sentence.text)
        if stated and int(stated[1]) * int(stated[2]) > len(plan.entries):
            plan.refuse("size", sentence.span, words=stated[0])
        counts = [(c.amount, k) for c in sentence.find("OPTIONS") for k in (0, 1) if k == c.side or "@" not in c.words]
        if any(count > len(plan.strategies[side]) for count, side in counts):
            plan.refuse("size", sentence.span, words=sentence.text)
    said = find([each for each in scope.story if not each.find("CHATS", "NOTZERO", "VARIES")], "CONSTANT")
    claims = [cue.span for cue in said if not cue.sentence.asks or cue.words[0] in ("this", "the")]
    numbers = plan.numbers if claims and not plan.questions else []
    if len(numbers) == 2 * len(plan.entries) and len({*map(sum, zip(numbers[::2], numbers[1::2], strict=True))}) > 1:
        plan.ask("not-constant", claims[0])


def check_sentences(plan: Plan, scope: Scope, remarks: Remarks) -> None:
    read = range(*plan.opening.span) if plan.opening else ()
    goods = {word for cue in find(scope.describing, "GOOD", "PROFIT") for word in cue.words}
    seeming = remarks.of([each for each in scope.stating if not each.find("CONSTANT")], "changes")
    for sentence in (each for each in scope.told if each.span[0] not in read):
        own = sentence in scope.story and not (sentence.asks and ("?" in sentence.text or sentence.find("VARIES")))
        worked = sentence.find("REMOVES") and find(scope.story, "STEPS")
        costs = own and goods and goods <= {"revenue", "sale"} and sentence.amounts and "cost" in stems(sentence.text)
        corrects = (sentence.find("CORRECTS") or costs or holds("reassigned", sentence.text)) and not sentence.asks
        if own and not sentence.asks and not sentence.find("CHATS") and _contradicts(plan, sentence):
            plan.refuse("contradicted", sentence.span)
        elif (
            corrects
            or sentence.span in seeming
            or (own and not worked and _changes(plan, sentence, sentence not in scope.before))
        ):
            plan.ask("changed", sentence.span)
            return


def _changes(plan: Plan, sentence: Sentence, after: bool) -> bool:
    """Before the table, amounts are background unless they are tied to a strategy."""
    labels = "|".join(re.escape(label) for side in plan.strategies for label in side[:20])
    labelled = re.search(rf"(?<!\w)(?:{labels})(?![\w'])(?! ?=)", sentence.text[1:])
    pays, works = sentence.find("PAYS"), sentence.find("ANSWERS")
    repeats = plan.size > 1 and sentence.find("REPEATS") and not re.search("stage|below", sentence.text)
    cues = sentence.find("CHANGES") + (sentence.find("REMOVES") if labelled and not works else [])
    if repeats or not all(_is_label(plan, cue) for cue in cues):
        return True
    if sentence.asks or not sentence.amounts:
        return False
    adjusts = sentence.find("ADJUSTS", "EXTRA") if after or pays else labelled and sentence.find("ADJUSTS")
    if adjusts and not sentence.find("CHATS"):
        return True
    new = {*map(abs, sentence.amounts)} - {*map(abs, plan.numbers)}
    lone = after and len(pays) == 1 and not sentence.find("SUPPOSES") and "would" not in sentence.text
    return bool(pays and not works and (after or labelled) and (new or lone))


def _is_label(plan: Plan, cue: Cue) -> bool:
    """Whether the cue is only a strategy's own name, as in "can Limit its catch" or "the choices are Restrict or"."""
    word = cue.sentence.text[cue.terms[-1].span[0] - cue.sentence.span[0] : cue.span[1] - cue.sentence.span[0]]
    names = {label.lower().partition(" ")[0] for side in plan.strategies for label in side}
    return cue.at > 1 and cue.words[:-1] in ([], ["be"]) and word.lower() in names


def _contradicts(plan: Plan, sentence: Sentence) -> bool:
    """Whether the sentence names a cell, and gives a player something that the cell does not."""
    said = stems(sentence.text[1:])
    rows, columns = ([k for k, label in enumerate(side[:20]) if stems(label) <= said] for side in plan.strategies[:2])
    unsure = plan.problems or (plan.questions and plan.size == 1)
    if unsure or len(plan.tables) > 1 or not 0 < len(rows) * len(columns) <= 4:
        return False
    printed = {each.value for i in rows for j in columns for each in plan.tables[0][i][j].payoffs}
    for cue in sentence.find("PAYS"):
        allowed = {cue.amount, -cue.amount, plan.total - cue.amount}
        if plan.size == 1 and not plan.total and cue.words[:2] in (["@", "win"], ["@", "gain"], ["@", "lose"]):
            allowed = {cue.amount if (cue.side == plan.payee) != ("lose" in cue.words) else -cue.amount}
        if not allowed & printed:
            return True
    return False
