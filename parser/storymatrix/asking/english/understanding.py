"""From the passages of a question to answered parts. Whatever is only half understood is listed, not answered."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from storymatrix.asking.english import payoffs, supposing
from storymatrix.asking.english.finding import Finder, Passage, Sentence, tells_of_repetition
from storymatrix.asking.english.options import results
from storymatrix.asking.english.queries import (
    CHANGES,
    Supposed,
    queries,
    require_followed,
    require_used,
    seeks_amount,
    supposes,
)
from storymatrix.asking.english.requests import UNNAMED, Request, is_aside, requests_of
from storymatrix.asking.english.scene import Scene, not_followed
from storymatrix.asking.english.symbols import Names
from storymatrix.asking.english.wording import CHANGING, Clause
from storymatrix.asking.normal_form import actions
from storymatrix.asking.query import CannotAnswer, Game, Levy, Part, Query
from storymatrix.asking.replying import NO_GAME, Subject, answer
from storymatrix.asking.seating import turned, turned_options
from storymatrix.game import PayoffMatrix
from storymatrix.result import Span

_REPETITION = ("repeated", "finite", "rounds", "discounts")
_ABOUT_ORDER = {"subgame-perfect", "threat", "tree", "subgames", "strategies"}
_ABOUT_PLAY = {"expected-payoff", "chances", "best-reply", UNNAMED}
_MOST_PARTS = 60
_MOST_CLAUSES = 30  # of one part


def _listed(asks: str, reason: object) -> Part:
    return Part(asks="other" if asks == UNNAMED else asks, answered=False, answer=str(reason))


def _is_plain(requests: Sequence[Request], request: Request) -> bool:
    """Whether it can be answered with its neighbours. One that names nothing needs a supposition to lean on."""
    supposing = any(
        clause.role != "request" or clause.labels("terms") & CHANGING for each in requests for clause in each.clauses
    )
    return bool(request.asks) and (request.asks != [UNNAMED] or supposing)


def _is_rubric(requests: Sequence[Request], leading: bool) -> bool:
    """Such as "Explain your answers" or, `leading` labelled parts, "Use the table to answer questions 1 to 4"."""
    (request, *others), clauses = requests, requests[0].clauses
    empty = request.asks == [UNNAMED] or (request.asks in (["matrix"], ["tree"]) and clauses[-1].signs("using"))
    points_on = leading and empty and any(clause.has("rubrics") for clause in clauses)
    return not others and (points_on or all(map(is_aside, clauses)))


class Examiner:
    """Goes through the parts in order, and remembers what the earlier ones supposed."""

    def __init__(self, text: str, evidence: Sequence[Span], subject: Subject, told: Game | None) -> None:
        """`told` is the subject's game with the players in the order of the text."""
        self.text, self.subject, self.game = text, subject, told
        self.is_turned = isinstance(told, PayoffMatrix) and told != subject.sample
        names = [*self.game.players, *sum(actions(self.game).values(), ())] if self.game else []
        self.finder = Finder(text, evidence, frozenset(word for name in names for word in name.split()))
        self.earlier: Supposed = {}
        self.lost = False  # whether the latest supposition was not understood
        self.described = False  # whether the latest change has only been drawn, and not yet solved
        self.lasting = False  # whether it was told as a fact, and not in an "if" within one request
        self.levies: tuple[Levy, ...] = ()
        if self.game and (self.finder.passages or self.finder.repetition):
            self.names = Names(self.game, subject.family.symbol if subject.family else None)
            self.scale = payoffs.scale_of(self.game.unit, text[: self.finder.game_end])

    def parts(self) -> list[Part]:
        found = list(self._asked())
        if self.finder.repetition and self.game and not any(part.answered for part in found):
            found.insert(0, self._repetition_alone(self.finder.repetition[0]))
        return found

    def _asked(self) -> Iterator[Part]:
        for number, passage in enumerate(passages := self.finder.passages):
            requests = requests_of(passage, self.finder.story)
            if not passage.label and _is_rubric(requests, leading=any(each.label for each in passages[number:])):
                continue
            runs = [list(run) for _, run in groupby(requests, key=partial(_is_plain, requests))]
            starts = [passage.span[0], *(run[0].clauses[0].span[0] for run in runs[1:]), passage.span[1]]
            for run, start, end in zip(runs, starts, starts[1:], strict=False):
                setting = [c for each in requests for c in each.clauses if c.span[0] < start and c.role != "request"]
                too_many = _listed("other", f"Only {_MOST_PARTS} parts are answered at a time.")
                part = self._part(passage, run, setting) if number < _MOST_PARTS else too_many
                yield self._placed(part, passage.label, (start, end), run[0].clauses[0])

    def _placed(self, part: Part, label: str, span: Span, first: Clause) -> Part:
        end = span[0] + len(self.text[slice(*span)].rstrip())
        words = " ".join(self.text[len(self.text[: first.span[0]].rstrip("\"“‘'")) : end].split())
        return part.model_copy(update={"label": label, "span": (span[0], end), "text": words})

    def _repetition_alone(self, sentence: Sentence) -> Part:
        """Where the game is said to be repeated and no part is answered, the answer is about that."""
        try:
            part = answer(self.subject, [Query(asks="repeated", **self._shared([]))])
        except CannotAnswer as error:
            part = _listed("repeated", error)
        return self._placed(part, "", (sentence[0].span[0], sentence[-1].span[1]), sentence[0])

    def _scene(self, clauses: Sequence[Clause]) -> Scene:
        if self.game is None:
            raise CannotAnswer(NO_GAME)
        if len(clauses) > _MOST_CLAUSES:
            raise CannotAnswer("It is too long to follow.")
        return Scene(clauses, self.game, self.names, self.scale)

    def _shared(self, sentences: Sequence[Sentence]) -> Supposed:
        """What the story itself supposes, or a paragraph that stands before several parts."""
        found: Supposed = {}
        for sentence in (*self.finder.repetition, *sentences)[-_MOST_CLAUSES:]:
            scene = self._scene(sentence)
            if tells_of_repetition(sentence):
                found |= supposing.repetition(scene, already=True) | supposing.value(scene)
            elif any(clause.has("suppositions") for clause in sentence) or scene.find("setting"):
                found |= self._supposed(scene, [], found)
                require_used(scene, "")
                if scene.signs & {"beyond", "talk"}:
                    raise not_followed(sentence[0])
        return found

    def _supposed(self, scene: Scene, asks: Sequence[str], shared: Supposed) -> Supposed:
        found = supposing.value(scene)
        already = shared.get("repeated") or ("sustain" in scene.signs and self.earlier.get("repeated"))
        found |= supposing.repetition(scene, bool(already) and "once" not in scene.signs)
        if levies := tuple(payoffs.levies(scene, "parameter" in asks, self.levies)):
            found["levies"] = self.levies = levies
        seeking = not (levies or found.get("repeated") or self.subject.family)
        if changed := (
            *payoffs.transfers(scene),
            *payoffs.new_payoffs(scene),
            *(payoffs.sought_payoff(scene) if seeking else ()),
        ):
            found["payoffs"] = changed
        if found.get("repeated"):
            return found
        if "first-mover" not in asks and not ("threat" in asks and scene.sequential):
            found |= supposing.order(scene, self.earlier.get("first"))
        if not ("threat" in asks or ("parameter" in asks and self.subject.family) or levies or changed) and (
            mixes := supposing.mixes(scene)
        ):
            found["mixes"] = mixes
        return found

    def _part(self, passage: Passage, run: list[Request], setting: list[Clause]) -> Part:
        asks = list(dict.fromkeys(each for request in run for each in request.asks))
        clauses = [*setting, *(clause for request in run for clause in request.clauses)]
        try:
            if not asks:
                raise CannotAnswer("It asks for a discussion, or for a concept that is not worked out here.")
            scene, shared = self._scene(clauses), self._shared(passage.shared)
            if passage.new_table:
                raise CannotAnswer("It brings a table of its own; ask about that one separately.")
            if "once" in scene.signs:
                shared = {key: value for key, value in shared.items() if key not in _REPETITION}
            own = self._supposed(scene, asks, shared)
            require_followed(scene, own, asks, self.finder.story, bool(self.levies))
            return self._answer(scene, asks, shared, own, passage)
        except CannotAnswer as error:
            if any(clause.role != "request" and not clause.concepts and len(clause.at) > 3 for clause in clauses):
                self.earlier, self.lost = {}, True
            return _listed(asks[0] if asks else "other", error)

    def _answer(self, scene: Scene, asks: list[str], shared: Supposed, own: Supposed, passage: Passage) -> Part:
        """A part keeps the last one's changes if it says so or needs them. If it might, both answers are given."""
        changes = supposes(own, "repeated")
        afresh = bool(scene.signs & {"original", "once"} or own.get("at_once"))
        continues = not afresh and self._continues(scene, asks, changes, bool(passage.label))
        if self.lost and continues and not (changes or own.get("mixes")):
            raise CannotAnswer("It builds on a supposition that could not be followed.")
        keys = {"value"} if "parameter" not in asks or own.get("repeated") else set()
        if continues:
            keys |= {"first", "at_once", "payoffs", *_REPETITION} | ({"levies"} if "parameter" not in asks else set())
            keys |= {"mixes"} if set(asks) <= _ABOUT_PLAY else set()
            keys -= {"first"} if asks == ["game-name"] else set()  # the classic names are those of matrices
        supposed = shared | {key: value for key, value in self.earlier.items() if key in keys} | own
        ordered = scene.sequential or supposed.get("first") or {"first-mover", "iterated-dominance"} & set(asks)
        if "in-turn" in scene.signs and not ordered:
            raise CannotAnswer("It does not say who moves first.")
        part = self._checked(scene, asks, supposed, passage)
        pending = {key: value for key, value in self.earlier.items() if key in CHANGES and value and self.lasting}
        if part.answered and (pending or self.lost) and not (changes or continues or afresh):
            other = self._checked(scene, asks, supposed | pending, None) if pending else None
            also = f" If the last change still holds: {other.answer}" if other and other.answered else ""
            return part.model_copy(update={"answer": f"This is for the game as first given. {part.answer}{also}"})
        if own or afresh:
            telling = [each.clause for each in scene.claimed] or scene.clauses
            self.lasting = any(clause.role == "statement" or clause.has("suppositions") for clause in telling)
            self.described = set(asks) <= {"matrix", "tree", "strategies", "subgames"}
            self.earlier, self.lost = (
                supposed | ({"levies": (), "payoffs": ()} if seeks_amount(supposed) else {}),
                False,
            )
        return part

    def _continues(self, scene: Scene, asks: list[str], changes: bool, labelled: bool) -> bool:
        if self.earlier.get("first") and (_ABOUT_ORDER & set(asks) or "in-turn" in scene.signs):
            return True
        if any(each.has("FINE", "SUBSIDY") for each in scene.find()):
            return True
        if changes:
            return "addition" in scene.signs or bool(self.earlier.get("repeated") and "sustain" in scene.signs)
        return self.described or "same" in scene.signs or not (labelled or "lastly" in scene.signs)

    def _checked(self, scene: Scene, asks: list[str], supposed: Supposed, passage: Passage | None) -> Part:
        """Without its `passage`, it is a second reply: it names no option, and makes no comparison."""
        asked = queries(scene, asks, supposed, self.subject.family is not None)
        options = (
            results(scene, {k: self._scene(each) for k, each in passage.offered.items()}, asked) if passage else {}
        )
        if self.is_turned:
            asked, options = [*map(turned, asked)], turned_options(options)
        part = answer(self.subject, asked, options, compared=passage is not None)
        if part.answered:
            require_used(scene, part.answer)
        return part
