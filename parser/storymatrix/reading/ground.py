"""Settle each player's strategies from the declarations and the conditions together, and match phrases to them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import inf

from storymatrix.game import CHANCE, limits
from storymatrix.game.numbers import show
from storymatrix.reading import messages
from storymatrix.reading.cast import NATURE
from storymatrix.reading.decisions import decisions
from storymatrix.reading.forks import Forks
from storymatrix.reading.gathering import gathered
from storymatrix.reading.menus import Heard, Menu, Phrase, declared, phrase, stem, worded
from storymatrix.reading.offers import Offer
from storymatrix.reading.parts import Parts, pays
from storymatrix.reading.result import Assumption
from storymatrix.reading.tag import Parsed
from storymatrix.reading.terms import Effect, Link, Named, Pick, Ref, Says, Whoever
from storymatrix.reading.tokens import Words, span_of, text_of


@dataclass
class Board:
    players: tuple[str, ...]
    menus: list[Menu]
    ordered: bool = False
    payments: Sequence[int] = ()  # where in the text amounts are paid
    drifted: dict[tuple[int, frozenset[str]], int] = field(default_factory=dict)  # (menu, stems) -> option
    assumptions: list[Assumption] = field(default_factory=list)

    _picked: dict[object, frozenset[Pick]] = field(default_factory=dict, init=False)

    def of(self, player: int) -> list[int]:
        return [index for index, menu in enumerate(self.menus) if menu.player == player]

    def picks(self, words: Words, player: int | None = None, denied: bool = False) -> frozenset[Pick]:
        """The options that the words allow, of one player or of all."""
        key = (words, player, denied, len(self.drifted))
        if key not in self._picked:
            self._picked[key] = self._picks(words, player, denied)
        return self._picked[key]

    def _picks(self, words: Words, player: int | None, denied: bool) -> frozenset[Pick]:
        said = phrase(
            [t for t in words if t.word != "two"]
            if _counted(words) and not any("2" in menu.vocabulary for menu in self.menus)
            else words
        )
        said = replace(said, negated=said.negated != denied)
        found = {
            index: self._match(index, said)
            for index, menu in enumerate(self.menus)
            if player in (None, menu.player) or menu.by_chance
        }
        fit = {index: len(said.strong & self.menus[index].vocabulary) for index, options in found.items() if options}
        best = [i for i in fit if all(fit[i] >= fit[j] for j in fit if self.menus[j].player == self.menus[i].player)]
        if len(self.menus) > 2 or self.ordered and player is None and not self.alike:
            best = [i for i in best if fit[i] == max(fit.values())]
            begun = [i for i in best if (offer := self.menus[i].offer) and offer.words[0].at <= words[0].at]
            latest = max((self.menus[i].position for i in begun), default=None)
            best = [
                i
                for i in best
                if latest is None
                or self.menus[i].position == latest
                or player is None
                and i in begun
                and not self.told_between(i, latest)
                and not getattr(self.menus[i].offer, "inline", False)
            ]
        return frozenset((index, option) for index in best for option in found[index])

    def others(self, picks: frozenset[Pick]) -> frozenset[Pick]:
        """The remaining options of the same decisions."""
        return frozenset((m, k) for m in {m for m, _ in picks} for k in range(len(self.menus[m].options))) - picks

    def told_between(self, menu: int, position: int) -> bool:
        """Whether any outcome is told between a list and a later one."""
        return any(self.menus[menu].position < at < position for at in self.payments)

    def name(self, player: int) -> str:
        return self.players[player] if player < len(self.players) else CHANCE

    def _match(self, index: int, said: Phrase) -> frozenset[int]:
        menu = self.menus[index]
        placed = next((o for (m, stems), o in self.drifted.items() if m == index and stems & said.strong), None)
        found = menu.match(said)
        if placed is not None and (
            not found
            or menu.options[placed].negated
            and not said.negated
            and len(said.strong & menu.vocabulary) < len(said.strong - menu.vocabulary)
        ):
            return frozenset([1 - placed if said.negated else placed])
        return found

    def unknown(self, words: Words) -> set[str]:
        """The stems in the words that belong to no strategy."""
        known = [menu.vocabulary for menu in self.menus] + [stems for _, stems in self.drifted]
        return {
            s
            for token in words
            for s in phrase((token,)).strong
            if token.word not in ("one", "two")
            and "SEQUENTIAL" not in token.tags
            and not any(s in stems for stems in known)
            and not self.picks((token,))
        }

    def knows(self, words: Words) -> bool:
        return all(any(stem(token) in menu.vocabulary for menu in self.menus) for token in words)

    @property
    def numeric(self) -> bool:
        return all(option.amount for menu in self.menus for option in menu.options)

    @property
    def guessing(self) -> bool:
        return self.menus[0].options[0].guess is not None

    @property
    def alike(self) -> bool:
        """Whether the players have options in common, so that they can match."""
        return [menu.player for menu in self.menus] == [0, 1] and any(
            self.twin(k) is not None for k in range(len(self.menus[0].options))
        )

    def twin(self, option: int) -> int | None:
        """The second menu's option that is the same as this option of the first."""
        mine, theirs = self.menus[0].options[option], self.menus[1].options
        if mine.amount and all(other.amount for other in theirs):
            return next(
                (k for k, other in enumerate(theirs) if other.amount and other.amount.value == mine.amount.value), None
            )
        same = [k for k, other in enumerate(theirs) if other.label == mine.label]
        found = same or list(self.menus[1].match(phrase(mine.words)))
        return found[0] if len(found) == 1 else None


def hear(sentences: Sequence[Parsed], offers: Sequence[Offer], nature: bool) -> list[Heard]:
    """The phrases that certainly name strategies: those in conditions."""
    offered = {token for offer in offers for token in offer.words}
    heard = []
    paying = [any(isinstance(c.meaning, Effect) for c in parsed.clauses) for parsed in sentences]
    for at, parsed in enumerate(sentences):
        if not (
            paying[at]
            or parsed.offers
            or parsed.sentence.stop == ":"
            or parsed.sentence.starts("IF")
            and any(paying[at : at + 3])
        ):
            continue
        labelled = (
            any(clause.meaning == Link("COLON") for clause in parsed.clauses)
            and any(isinstance(c.meaning, Effect) for c in parsed.clauses)
            or parsed.sentence.stop == ":"
            and len(parsed.clauses) == 2
        )
        inside = (
            labelled and not parsed.sentence.has("IF") or parsed.sentence.starts("AND") and parsed.sentence.numbered
        )
        for before, clause in zip([None, *parsed.clauses], parsed.clauses, strict=False):
            says = clause.meaning
            inside = inside and says != Link("COLON")
            unowned = says is None or isinstance(says, Says) and (says.who is None or isinstance(says.who, Whoever))
            if (
                nature and unowned and (clause.opener == "IF" or inside and before and before.meaning == Link("AND"))
            ):  # "and there is a frost"
                heard.append(
                    Heard(1, phrase(says.words if isinstance(says, Says) else clause.words), parsed.sentence.span[0])
                )
                continue
            inside = (
                clause.opener in ("IF", "UNLESS")
                or clause.words[0].word in ("should", "were")
                and bool(clause.opener)
                or inside
                and (
                    says in (Link("AND"), Link("BUT"), Link("OR"), Link("COMMA"))
                    or isinstance(says, Says)
                    and not (before and before.meaning == Link("COMMA") and not isinstance(says.who, Named))
                )
            )
            after_comma = before is not None and before.meaning == Link("COMMA") and not labelled
            if (
                inside
                and isinstance(says, Says)
                and (says.who or _counted(says.words))
                and not offered & set(says.words)
                and not _is_relation(says)
                and not (after_comma and not clause.opener)
            ):
                pronoun = (
                    isinstance(says.who, Whoever)
                    or isinstance(says.who, Ref)
                    and says.who.kind in ("it", "he", "she", "former", "latter")
                )
                said = phrase(says.words[-1:] if _counted(says.words) and not says.who else says.words)
                said = replace(said, negated=not said.negated) if getattr(says.who, "kind", "") == "neither" else said
                heard.append(
                    Heard(
                        says.who.index if isinstance(says.who, Named) else None,
                        said,
                        parsed.sentence.span[0],
                        not pronoun,
                    )
                )
    for parsed in sentences:
        loose = (
            [c.words for c in parsed.clauses if c.meaning is None or isinstance(c.meaning, Says) and not c.opener]
            if pays(parsed)
            else []
        )
        loose += [c.meaning.lead for c in parsed.clauses if isinstance(c.meaning, Effect) and c.meaning.lead]
        heard += [
            Heard(None, phrase(words), -len(heard) - 1, False)
            for words in loose
            if not offered & set(words) and len(words) < 6 and not set(words) & parsed.named.keys()
        ]
    return [item for item in heard if item.phrase.stems and not is_echo(item.phrase.words)]


def _counted(words: Words) -> bool:
    """ "there are two heads"."""
    return any(token.word == "two" for token in words[-3:-1]) and words[-1].word.endswith("s")


def _is_relation(says: Says) -> bool:
    ranked = any(token.own & {"HIGHER", "LOWER"} for token in says.words) and not any(
        "THAN" in t.own for t in says.words
    )
    return says.relation is not None and not ranked or all(token.own & {"WIN", "DEFEAT"} for token in says.words)


def is_echo(words: Words) -> bool:
    """Whether the words only point back at a choice: "does too", "does not", "does the opposite"."""
    return all(
        token.tags & {"LIKEWISE", "OPPOSITE", "CERTAINLY", "NOT", "BE", "ONLY"}
        or token.word in ("has", "have", "to", "one")
        or token.own & {"CHOOSE"}
        and len(words) > 1
        and not words[-1].number
        and words[-1].tags & {"LIKEWISE", "OPPOSITE"}
        for token in words
    ) and not (words[-1].number and len(words) == 1)


def ground(players: tuple[str, ...], parts: Parts, ordered: bool, whole: Words, forks: Forks) -> Board:
    offers = parts.offers
    heard = hear(parts.story, offers, nature=players[-1] == NATURE)
    payments = [
        c.words[0].at
        for parsed in parts.story
        for c in parsed.clauses
        if isinstance(c.meaning, Effect) and any(t.number for t in c.words) and pays(parsed)
    ]
    chosen = [offer for offer in offers if not offer.odds]
    menus = [menu for player in range(len(players)) for menu in _menus(player, chosen, heard, whole, forks)]
    if ordered:
        found = decisions(len(players), offers, heard, payments, forks)
        movers = {menu.player for menu in found}
        if movers >= set(range(len(players))) or len(movers) > 1 and len(players) in movers:
            return _board(players, found, heard, True, payments, whole)
    if len(menus) == 2 and not any(menu.offer for menu in menus):  # "neither testifies", "Bob stays silent"
        full = next((menu for menu in menus if not menu.options[-1].negated and len(menu.options) == 2), None)
        menus = [
            replace(full, player=m.player)
            if full and m.options[-1].negated and full.match(phrase(m.options[0].words))
            else m
            for m in menus
        ]
    for player in range(len(players)):
        if not any(menu.player == player for menu in menus):
            if not menus or len(players) > 2 or len(menus) > 1:
                raise messages.unread("game", whole)
            menus.append(Menu(player, menus[0].options, menus[0].offer, menus[0].shared, menus[0].vocabulary))
    return _board(players, [_with_guesses(menu, whole) for menu in menus], heard, ordered, payments, whole)


def _board(
    players: tuple[str, ...],
    menus: list[Menu],
    heard: Sequence[Heard],
    ordered: bool,
    payments: list[int],
    whole: Words,
) -> Board:
    for menu in menus:
        if len(menu.options) > limits.MAX_STORY_STRATEGIES:
            raise messages.Refusal(
                messages.too_large("A list", limits.MAX_STORY_STRATEGIES, "strategies", span_of(whole))
            )
        if len({option.label for option in menu.options}) < len(menu.options):
            raise messages.unread("game", menu.offer.words if menu.offer else whole)
    board = Board(players, menus if len(menus) > 2 else sorted(menus, key=lambda menu: menu.player), ordered, payments)
    for index in range(len(menus)):
        _eliminate(board, index, heard)
    return board


def _menus(player: int, offers: Sequence[Offer], heard: Sequence[Heard], whole: Words, forks: Forks) -> Iterator[Menu]:
    if any(offer.numbers and (offer.cued or offer.shared) for offer in offers):
        heard = [h for h in heard if not any(token.own & {"ODD", "EVEN"} for token in h.phrase.words)]
    own = [h.phrase for h in heard if h.player == player or (h.player is None and h.sure)]
    everything = [h.phrase for h in heard if h.player in (player, None)]
    arithmetic = any(token.own & {"SUM", "PRODUCT", "DIFFERENCE", "HIGHER", "LOWER", "ODD"} for token in whole)
    ranked = []
    for place, offer in enumerate(offers):
        menu = declared(player, offer, everything)
        matches = [menu.match(said) for said in everything]
        matched = sum(bool(menu.match(said)) for said in own)
        covered = len({match for match in matches if match})
        mine = offer.owner == player or offer.shared
        numeric = all(option.amount for option in menu.options)
        spoken = _spoken(offer, whole)
        echoed = sum(bool(spoken & menu.own(k)) for k in range(len(menu.options)))
        plausible = (
            offer.cued
            or (numeric or echoed == len(menu.options))
            and mine
            or numeric
            and arithmetic
            or echoed == len(menu.options)
        )
        contradicted = any(h.player == player for h in heard) if offer.owner == player and offer.cued else bool(own)
        if (2 * matched >= len(own) and matched) or (not contradicted and plausible and (mine or offer.owner is None)):
            ranked.append(
                (
                    (
                        offer.owner == player and offer.cued and not contradicted and not offer.or_not and bool(own),
                        matched,
                        mine or offer.owner is None,
                        covered,
                        numeric and arithmetic,
                        offer.cued,
                        mine,
                        echoed == len(menu.options),
                        offer.cued,
                        not offer.or_not,
                        -place,
                    ),
                    menu,
                )
            )
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    chosen = [menu for _, menu in ranked[:1]]
    fallback = [
        declared(player, offer, everything)
        for offer in offers
        if not chosen and offer.cued and (offer.shared or offer.owner == player)
    ]
    if (
        not chosen
        and fallback
        and (
            len({said.strong for said in own}) < 2
            or any(fallback[0].match(said) for said in own)
            and fallback[0].options[-1].negated
        )
    ):
        chosen = fallback[:1]
    yield from chosen or ([gathered(player, own, forks)] if own else [])


def _with_guesses(menu: Menu, whole: Words) -> Menu:
    """Where each player shows a number and also guesses the rival's, a strategy is a pair."""
    offer = menu.offer
    later = [token for token in offer.sentence.tokens if token.at > offer.words[0].at] if offer and offer.shared else []
    guesses = [
        b
        for a, b in pairwise(whole)
        if b.entry.lemma in ("guess", "call", "predict")
        and (b in later or a.own & {"EACH", "BOTH"} and b.entry.lemma != "call")
    ]
    if not guesses or not all(option.amount for option in menu.options) or offer and guesses[0] in offer.lead[-3:]:
        return menu
    verb = next(
        (
            t.entry.lemma
            for t in reversed(offer.lead if offer else ())
            if t.entry.verb and not t.own & {"CERTAINLY", "CAN"}
        ),
        "show",
    )
    pairs = [
        replace(
            shown,
            guess=guessed.amount,
            label=f"{verb.capitalize()} {show(shown.amount.value)}, {guesses[0].entry.lemma} {show(guessed.amount.value)}",
        )
        for shown in menu.options
        for guessed in menu.options
        if shown.amount and guessed.amount
    ]
    return replace(menu, options=pairs)


def _spoken(offer: Offer, whole: Words) -> set[str]:
    """The stems of the story outside a list."""
    inside = set(offer.words)
    return {stem(token) for token in whole if token not in inside}


def _eliminate(board: Board, index: int, heard: Sequence[Heard]) -> None:
    """Place an unclear phrase on the one option of two that no phrase names, unless it looks like a third option."""
    menu = board.menus[index]
    own = [h.phrase for h in heard if h.player in (menu.player, None) and h.sure]
    if len(menu.options) != 2 or (menu.offer is None and not menu.options[1].negated):
        return
    if board.ordered:
        following = min(
            (other.position for other in board.menus if other.position > menu.position and other.player == menu.player),
            default=inf,
        )
        own = [
            h.phrase
            for h in heard
            if h.player in (menu.player, None) and h.condition >= 0 and menu.position < h.phrase.words[0].at < following
        ]
        own = [
            said
            for said in own
            if menu.match(said)
            or not any(
                other.options[-1].negated and menu.position < other.position < said.words[0].at for other in board.menus
            )
        ]
    pairs = [
        (a.phrase, b.phrase)
        for a, b in pairwise(heard)
        if a.condition == b.condition and a.player is None and b.player is None and a.sure and b.sure
    ]
    doubled = [
        max(pair, key=lambda said: len(said.strong - menu.vocabulary))
        for pair in pairs
        if menu.match(pair[0])
        and menu.match(pair[0]) == menu.match(pair[1])
        and pair[0].strong != pair[1].strong
        and menu.options[1].negated
    ]
    if doubled and doubled[0].strong - menu.vocabulary and len(doubled) == 1:
        board.drifted[index, doubled[0].strong - menu.vocabulary] = (
            1  # "one slings mud and the other runs a clean campaign"
        )
    unclear = [said for said in own if said.strong and not any(other.match(said) for other in board.menus)]
    named = {option for said in own if not said.negated for option in menu.match(said)}
    negative = [k for k, option in enumerate(menu.options) if option.negated]
    spare = negative if negative and named - set(negative) else list({0, 1} - named)
    contrasted = [
        h.phrase
        for a, b in pairwise(heard)
        for h, mate in ((a, b), (b, a))
        if a.condition == b.condition and h.player is None and mate.player is None and menu.match(mate.phrase)
    ]
    if len(spare) != 1 and unclear and all(said in contrasted for said in unclear):
        spare = list(
            {0, 1}
            - {
                k
                for a, b in pairwise(heard)
                if a.condition == b.condition and (a.phrase in unclear or b.phrase in unclear)
                for h in (a, b)
                for k in menu.match(h.phrase)
            }
        )
    if (
        len(spare) != 1
        or not unclear
        or not (frozenset.intersection(*(said.strong for said in unclear)) or not negative and len(unclear) == 2)
    ):
        return
    frames = {said.stems[0] for said in own if menu.match(said)} | menu.vocabulary
    for said in unclear:
        rival_option = (
            said.strong & menu.vocabulary
            or said.stems[0] in frames
            or said.stems[0] not in said.strong
            and "CHOOSE" in said.words[0].own
            and said.words[0].entry.lemma != "go"
        )
        if not negative and (rival_option or any(token.capital or token.number for token in said.words)):
            return
    board.drifted[index, frozenset.union(*(said.strong for said in unclear)) - menu.vocabulary] = spare[0]
    meaning = menu.options[spare[0]].label
    if negative and not any(said.negated for said in own):
        menu.options[spare[0]].label = worded(unclear[0].words)
    note = messages.assumed("by-elimination", text_of(unclear[0].words), meaning)
    board.assumptions += [] if note in board.assumptions else [note]
