"""Sentences that contradict the table or may change it, and lists of strategies that the prose declares."""

import re
from fractions import Fraction

from storymatrix.reading.tables.cues import Sentence, find
from storymatrix.reading.tables.grid import Grid
from storymatrix.reading.tables.messages import assumption, problem
from storymatrix.reading.tables.plan import Plan
from storymatrix.reading.tables.players import side_of
from storymatrix.reading.tables.scope import Scope
from storymatrix.reading.tables.vocabulary import either, is_a
from storymatrix.reading.text.words import stem

_ITEM = r"(?:[A-Z][\w-]*(?: (?!and\b|or\b|respectively)[a-z]+(?=,| and| or|\W*$|\]))?|[a-z]\d)"
_LIST = rf"\b{_ITEM}(?:, {_ITEM})*(?:,? (?:and|or) |, ){_ITEM}(?![\w'])|(?<=\()[a-z][a-z ]+(?:, [a-z ]+)+(?=\))"
_INTRODUCES = rf"(?i)\b{either('offers')}\b\W*(?:are|is)?\W*$"


def name_strategies(plan: Plan, sentences: list[Sentence]) -> None:
    """Give a side without labels the list that the prose has for it, or else numbers."""
    shape = len(plan.tables[0]), max(map(len, plan.tables[0]))
    for sentence in sentences:
        text = sentence.text.replace('"', "")
        for found in re.finditer(_LIST, text):
            before, items = text[: found.start()], re.split(r",? (?:and|or) |, ", found[0])
            if not re.search(_INTRODUCES, before) or any(
                side_of(item, plan.players) is not None for item in items if not re.search(r"\d", item)
            ):
                continue
            stated = re.search(r"(?i)\b(row|column)s\W*(?:are)?\W*$", before)
            named = [
                plan.players.index(term.name)
                for term in sentence.terms
                if term.name and term.span[0] < sentence.span[0] + len(before)
            ]
            sides = (
                [int(stated[1].lower() == "column")]
                if stated
                else [1]
                if "against" in before[-12:]
                else [0, 1]
                if re.search(r"(?i)\b(?:each|both)\b", before)
                else named[-1:]
            )
            for side in (side for side in sides if side < 2 and not plan.strategies[side]):
                if len(items) == shape[side] == len(set(items)):
                    plan.strategies[side] = items
                    plan.assumptions += [assumption("listed-order")] * (
                        assumption("listed-order") not in plan.assumptions
                    )
                elif stated and len(items) > shape[side]:
                    plan.problems.append(
                        problem("size", sentence.span, words=found[0], height=shape[0], width=shape[1])
                    )
    for side in (0, 1):
        plan.strategies[side] = plan.strategies[side] or [f"{'RC'[side]}{k + 1}" for k in range(shape[side])]


def check_size(plan: Plan, scope: Scope, grid: Grid) -> None:
    height, width = grid.shape
    for sentence in (each for each in scope.story if each.span[0] < grid.span[0]):
        stated = re.search(r"(?<!to )(?<!to a )\b(\d) ?[x×] ?(\d)\b", sentence.text)
        if stated and int(stated[1]) * int(stated[2]) > height * width:
            plan.problems.append(problem("size", sentence.span, words=stated[0], height=height, width=width))
        for cue in sentence.find("OPTIONS"):
            if (cue.terms[2].value or 0) > len(plan.strategies[plan.players.index(cue.names[0])]):
                plan.problems.append(problem("size", cue.span, words=sentence.text, height=height, width=width))


def check_summaries(plan: Plan, grid: Grid) -> None:
    """A last row or column such as "All" or "Average" is no strategy if its numbers are the sums or means."""
    table = [
        [each.value for entry in row for each in entry.payoffs[:1] if isinstance(each.value, Fraction)]
        for row in plan.tables[0]
    ]
    for labels, lines in zip(grid.labels, (list(zip(*table, strict=False)), table), strict=True):
        if (
            len(labels) > 2
            and is_a("overall", labels[-1])
            and all(
                len(line) > 2 and (line[-1] == sum(line[:-1]) or abs(line[-1] * len(line) - sum(line)) < 0.2)
                for line in lines
            )
        ):
            plan.problems.append(problem("summary", grid.span, label=labels[-1]))


def check_sentences(plan: Plan, scope: Scope, grid: Grid) -> None:
    printed = {abs(number) for number in plan.numbers}
    labels = [label for side in plan.strategies for label in side]
    for sentence in [*scope.story, *scope.notes]:
        if plan.opening and plan.opening.span[0] <= sentence.span[0] < grid.span[0]:
            continue
        new = {abs(amount) for amount in sentence.amounts[sentence.numbered :]} - printed
        own = sentence in scope.story and not (sentence.asks and ("?" in sentence.text or sentence.find("VARIES")))
        states = own and not sentence.asks and not sentence.find("CHATS")
        labelled = any(
            re.search(rf"(?<!\w){re.escape(label)}(?![\w'])(?! ?=)", sentence.text[1:]) for label in labels[:40]
        )
        after = sentence.span[0] > grid.span[0]
        if states and sentence.find("PAYS") and _contradicts(plan, sentence):
            plan.problems.append(problem("contradicted", sentence.span))
        elif (
            (sentence.find("CORRECTS") and not sentence.asks)
            or (own and sentence.find("CHANGES"))
            or (own and plan.size > 1 and sentence.find("REPEATS"))
            or (
                states
                and sentence.find("ADJUSTS")
                and sentence.amounts[sentence.numbered :]
                and (after or sentence.find("PAYS") or (labelled and "=" not in sentence.text))
            )
            or (own and labelled and sentence.find("REMOVES") and not sentence.find("ANSWERS"))
            or (
                own
                and not sentence.asks
                and sentence.find("PAYS")
                and not sentence.find("ANSWERS")
                and (after or labelled)
                and (
                    new
                    or (
                        after
                        and len(sentence.amounts) < 3
                        and len(sentence.find("PAYS")) < 2
                        and not sentence.find("SUPPOSES")
                        and "would" not in sentence.text
                    )
                )
            )
        ):
            plan.ask(problem("changed", sentence.span))
            return
    if (stated := find(scope.story, "ZEROSUM")) and plan.size == 2 and not find(scope.story, "NOTZERO"):
        sums = {sum(each.value for each in entry.payoffs if isinstance(each.value, Fraction)) for entry in plan.entries}
        claims = [
            each
            for each in scope.story
            if stated[0] in each.cues and not each.asks and stated[0].terms[0].word == "zero"
        ]
        if len(sums) > 1 and claims and len(plan.numbers) == 2 * len(plan.entries) and not claims[0].find("CHATS"):
            plan.problems.append(problem("not-zero-sum", stated[0].span))


def _contradicts(plan: Plan, sentence: Sentence) -> bool:
    """Whether the sentence names one cell, and gives a player something that the cell does not."""
    said = {stem(word) if len(word) > 1 else word for word in re.findall(r"\w+", sentence.text[1:])}
    named = [
        [
            k
            for k, label in enumerate(side[:20])
            if {stem(word) if len(word) > 1 else word for word in label.split()} <= said
        ]
        for side in plan.strategies[:2]
    ]
    if plan.problems or plan.questions or len(plan.tables) > 1 or not all(0 < len(side) <= 2 for side in named):
        return False
    cells = [[each.value for each in plan.tables[0][i][j].payoffs] for i in named[0] for j in named[1]]
    for cue in sentence.find("PAYS"):
        amount = cue.terms[-1].value or Fraction(0)
        allowed = {amount, -amount, plan.total - amount}
        if plan.size == 1 and not plan.total and cue.terms[0].name and cue.terms[1].word in ("win", "gain", "lose"):
            allowed = {
                amount if (cue.names[0] == plan.players[plan.payee]) != (cue.terms[1].word == "lose") else -amount
            }
        if not any(allowed & set(cell) for cell in cells):
            return True
    return False
