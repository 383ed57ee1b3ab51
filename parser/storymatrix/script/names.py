"""Everything that a script declares: its settings, players, choices, options and quantities."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from storymatrix.game import CHANCE, limits
from storymatrix.result import Mark
from storymatrix.script.faults import Fault, Faults, not_one_of, too_large
from storymatrix.script.statements import written
from storymatrix.script.syntax import Choose, Expression, Item, Let, Name, Number, Place, Repeat, Script, Setting
from storymatrix.script.values import NATURE, ROUND, Option, Slot, labelled

ME, OTHER, EACH = -2, -3, -4  # seats that depend on who is asking
_PRONOUNS = {"i": ME, "me": ME, "other": OTHER, "each": EACH, "both": EACH, "chance": NATURE, "nature": NATURE}
PERSONAL = ME, OTHER
_RESERVED = ("me", "other", "each", CHANCE)


def seat_of(who: int, me: int) -> int:
    """The seat that is meant when `me` asks."""
    return me if who == ME else 1 - me if who == OTHER else who


def spelled(text: str, known: Collection[str]) -> str | None:
    """The known name that is meant: the same, or the only one that differs just in letter case."""
    if text in known:
        return text
    alike = [name for name in known if name.casefold() == text.casefold()]
    return alike[0] if len(alike) == 1 else None


def require_names(names: Iterable[Name], place: Place) -> None:
    seen = set()
    for name in names:
        if len(name.text) > limits.MAX_NAME_CHARACTERS:
            raise too_large("A name", limits.MAX_NAME_CHARACTERS, "characters", place.of(name.span))
        if not name.text.strip():
            raise Fault("missing", "A name cannot be blank.", place.of(name.span), "Give it a name.")
        if name.text in seen:
            raise Fault("conflict", f'"{name.text}" is listed twice.', place.of(name.span), "Rename or delete one.")
        seen.add(name.text)


class Names:
    def __init__(self, script: Script, faults: Faults) -> None:
        first, place = script[0]
        if not isinstance(first, Setting) or first.word != "players":
            raise Fault("missing", "A script starts with its players.", place, "Add a first line: players Ann, Bob")
        require_names(first.names, place)
        if len(first.names) > limits.MAX_STRATEGIES:
            raise too_large("The game", limits.MAX_STRATEGIES, "players", place)
        self.players = [name.text for name in first.names]
        self.marks = [Mark(kind="player", span=place.of(name.span)) for name in first.names]
        self.settings: dict[str, tuple[Setting, Place]] = {}
        self.lets: dict[str, dict[int | None, tuple[Expression, Place]]] = {}  # by name, then by owner
        self.unknowns: dict[str, Place] = {}
        self.choices: dict[int, set[str]] = {}  # the names of each seat's choices
        self.slots: dict[Slot, set[str]] = {}  # the labels that a choice or attribute can have
        self.shared: set[str] = set()  # the choices that each player makes
        self.options: dict[str, Option] = {}
        for statement, place in faults.until_full(script):
            with faults.noted():
                if isinstance(statement, Setting):
                    self._set(statement, place)
                elif isinstance(statement, Let):
                    self._let(statement, place)
                elif isinstance(statement, Choose):
                    self.declare(statement, place)
                elif isinstance(statement, Repeat):
                    self.slots[ROUND] = set()

    def seat(self, name: Name, personal: bool = False) -> int | None:
        """The seat that a name or pronoun stands for. In a `personal` rule, `I` is a pronoun whoever is playing."""
        pronoun = None if name.quoted else _PRONOUNS.get(name.text.lower())
        if pronoun is None or not (name.text in _RESERVED or (personal and name.text == "I")):
            player = spelled(name.text, self.players)
            if player is not None:
                return self.players.index(player)
        return pronoun

    def who(self, name: Name, place: Place, allowed: Collection[int] = (), personal: bool = False) -> int:
        """The seat of a player, or one of the `allowed` seats that are not a player's."""
        seat = self.seat(name, personal)
        if seat is None or (seat < 0 and seat not in allowed):
            raise not_one_of(name.text, "one of the players", self.players, place.of(name.span))
        if seat == OTHER and len(self.players) != 2:
            message = f'"{name.text}" needs a game of two players.'
            raise Fault("ambiguous", message, place.of(name.span), "Name the player, or use count, total or max.")
        return seat

    def actors(self, name: Name, place: Place) -> list[int]:
        seat = self.who(name, place, (NATURE, ME, EACH))
        return list(range(len(self.players))) if seat in (ME, EACH) else [seat]

    def label(self, part: Expression, place: Place) -> str:
        """The label of the option that a path or a table names."""
        if isinstance(part, Number):
            return written(part.value)
        if not isinstance(part, Name):
            suggestion = "Start a test with `if`. A name with signs goes in double quotes."
            raise Fault("unread", "This is not the name of an option.", place.of(part.span), suggestion)
        if (label := spelled(part.text, self.options)) is not None:
            return label
        if part.text.lower() == "else":
            raise Fault("unread", '"else" cannot start a rule.', place.of(part.span), 'Did you mean "otherwise"?')
        if (number := labelled(part.text).worth) is None:
            raise not_one_of(part.text, "an option", [*self.options, "otherwise"], place.of(part.span))
        return written(number)

    def declare(self, choose: Choose, place: Place) -> None:
        seats = self.actors(choose.who, place)
        only = choose.menus[0].name if len(choose.menus) == 1 else None
        for seat in seats:
            self.choices.setdefault(seat, set()).add(only.text if only else "")
        for menu in choose.menus:
            items = [item for item in menu.items if isinstance(item, Item)]
            self._fill(seats, menu.name.text if menu.name else "", list(self._options(items)))
            for item in items:
                self.marks.append(Mark(kind="strategy", span=place.of(item.label.span)))
                for name, value in item.attributes:
                    self._fill(seats, name.text, [Option(value.text)] if isinstance(value, Name) else [])
            require_names((item.label for item in items if isinstance(item.label, Name)), place)

    def _options(self, items: list[Item]) -> Iterator[Option]:
        worths = Counter(item.worth.value for item in items if isinstance(item.worth, Number))
        for item in items:
            if isinstance(item.label, Name) and isinstance(item.worth, Number):
                yield Option(item.label.text, item.worth.value, by_label=worths[item.worth.value] > 1)
            elif isinstance(item.label, Name):
                yield labelled(item.label.text)

    def _fill(self, seats: list[int], name: str, options: list[Option]) -> None:
        if len(seats) > 1:
            self.shared.add(name)
        for seat in seats:
            self.slots.setdefault((seat, name), set()).update(option.label for option in options)
        for option in options:
            if self.options.setdefault(option.label, option) != option:
                self.options[option.label] = Option(option.label)

    def _set(self, setting: Setting, place: Place) -> None:
        if setting.word == "unknown":
            self.unknowns |= dict.fromkeys((name.text for name in setting.names), place)
        elif setting.word != "end" and self.settings.setdefault(setting.word, (setting, place))[0] != setting:
            raise Fault("conflict", "An earlier line already settles this.", place, "Delete one of the two.")

    def _let(self, let: Let, place: Place) -> None:
        owner = self.who(let.owner, place) if let.owner else None
        if owner in (owners := self.lets.setdefault(let.name.text, {})):
            message = f'"{let.name.text}" is defined twice.'
            raise Fault("conflict", message, place.of(let.name.span), "Rename or delete one.")
        owners[owner] = let.value, place
