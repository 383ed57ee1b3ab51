"""A model's script as a reading of the question: a game if it passes every check, and otherwise a draft."""

import re
from collections.abc import Iterator, Set

from storymatrix.assisting.agreeing import disagreements
from storymatrix.assisting.auditing import Audit, Doubt, within
from storymatrix.assisting.quotations import Source
from storymatrix.game import AnyGame, outcomes
from storymatrix.game.tree import Path
from storymatrix.reading.given import blanked
from storymatrix.reading.replies import MARK
from storymatrix.reading.scripted import Line, compiled
from storymatrix.result import Assumption, Choice, Problem, Reading, Span
from storymatrix.script import compile_script, to_script
from storymatrix.script.syntax import Let, Name

_MOST_DOUBTS = 20
_HEDGE_WORDS = 6  # as in "somewhere between 3 and 5"
_COMPARE = "Compare the restatement with the question. Accept it if it is right; if not, mend its script."


def restated(question: str, script: str, offline: Reading, row_player: str | None, author: str) -> Reading:
    """`offline` is our own reading of the question, and `author` names the model in a sentence."""
    lines = [line.rstrip() for line in script.strip().splitlines()]
    lines = lines if lines[0].startswith(MARK) else [MARK, *lines]
    script = "\n".join(lines) + "\n"
    own, said = compile_script(script, row_player), f"{author} restated the question as a script"
    if not (game := own.game or own.draft):
        note = Assumption(code="restated", message=f"{said}, which has errors.")
        return own.model_copy(update={"problems": tuple(map(_error, own.problems)), "assumptions": (note,)})
    audit = Audit(script, Source(question))
    reading = _pointed(lines, audit, row_player)
    doubts = list(audit.doubts())
    suspect = {doubt.line for doubt in doubts}
    cells = {each.at for each in own.evidence if any(script.count("\n", 0, at) in suspect for at, _ in each.spans)}
    for doubt, cell in _against(offline, own, audit.source):
        doubts.append(doubt)
        cells |= {cell} if cell else set(outcomes(game))
    verdict = "failed the checks against" if doubts else "was checked against"
    said = f"{said}, which {verdict} the question's words. The checks cannot see every misreading."
    notes = (Assumption(code="restated", message=said), *_unused(audit), *own.assumptions)
    reading = reading.model_copy(update={"assumptions": notes})
    if not own.game and not re.search(r"(?m)^\s*(?:unknown\s+\w|ranks\b)", script):  # those are solved as they are
        reading = reading.model_copy(update={"problems": tuple(map(_error, own.problems))})
    return _doubted(reading, doubts, set(outcomes(game)) if None in suspect else cells) if doubts else reading


def _error(problem: Problem) -> Problem:
    """A fault of the script, which is no fault of the question and has no place in it."""
    return Problem(
        code="unread", message=f"In the restatement: {problem.message}", span=(0, 0), suggestion=problem.suggestion
    )


def _pointed(lines: list[str], audit: Audit, row_player: str | None) -> Reading:
    """The reading whose evidence is each rule's quotation, with those of the `let` lines that it uses."""
    spans: dict[int, tuple[Span, ...]] = {}
    named: dict[str, tuple[Span, ...]] = {}
    for line in sorted(audit.lines, key=lambda line: not isinstance(line.statement, Let)):
        names = {part.text for part in within(line.statement) if isinstance(part, Name)}
        spans[line.number] = (*line.spans, *(span for name in names for span in named.get(name, ())))
        if isinstance(line.statement, Let):
            named[line.statement.name.text] = spans[line.number]
    return compiled([Line(text, spans.get(k, ())) for k, text in enumerate(lines)], audit.source.question, row_player)


def _against(offline: Reading, own: Reading, source: Source) -> Iterator[tuple[Doubt, Path | None]]:
    """What the offline reader was sure of and the restatement denies, with the restatement's cell if there is one."""
    sure, game = offline.game or offline.draft, own.game or own.draft
    if own.game and offline.problems and _is_the_question_s_fault(first := offline.problems[0], sure, source):
        yield Doubt(f"It settles what the question does not. {first.message}", (first.span,)), None
    if not sure or not game:
        return
    if offline.draft and not any(None in payoffs for payoffs in outcomes(sure).values()):
        return  # a doubt that is at no cell may be at any
    if offline.game and (sure.form, len(outcomes(sure))) != (game.form, len(outcomes(game))):
        yield Doubt(f"The offline reader has a {sure.form} with {len(outcomes(sure))} outcomes.", ()), None
    words = {each.at: each.spans for each in offline.evidence}
    for ours, theirs, message in disagreements(sure, game):
        yield Doubt(message, words.get(ours, ())), theirs


def _is_the_question_s_fault(problem: Problem, draft: AnyGame | None, source: Source) -> bool:
    """A reader that asks, or that finds payoffs missing where it followed none, has only met its own limits."""
    if problem.code != "missing":
        return problem.code in ("conflict", "ambiguous") and not problem.choices
    followed = draft is not None and any(None not in payoffs for payoffs in outcomes(draft).values())
    vague = len(source.words([problem.span])) <= _HEDGE_WORDS and any(a.value for a in source.amounts([problem.span]))
    return followed or vague


def _unused(audit: Audit) -> Iterator[Assumption]:
    if unused := dict.fromkeys(audit.source.text.quote(each.start, each.end) for each in audit.unused()):
        yield Assumption(code="unused-amounts", message=f"No rule uses these numbers: {'; '.join(unused)}.")


def _doubted(reading: Reading, doubts: list[Doubt], cells: Set[Path]) -> Reading:
    """A draft without the doubtful cells. One yes accepts the whole restatement."""
    game = reading.game or reading.draft
    assert game and reading.script
    draft = blanked(game, cells)
    accept = (Choice(label="The restatement is right", script=reading.script),) if reading.game else ()
    problems = [
        Problem(
            code="unread",
            message=f"The restatement failed a check. {doubt.message}",
            span=doubt.spans[0] if doubt.spans else (0, 0),
            suggestion="" if number else _COMPARE,
            choices=() if number else accept,
        )
        for number, doubt in enumerate(doubts[:_MOST_DOUBTS])
    ]
    script = f"{MARK}\n{to_script(draft)}"
    return reading.model_copy(
        update={"game": None, "draft": draft, "script": script, "problems": (*problems, *reading.problems)}
    )
