"""A deck in the reading: every reader adds what it finds here, and all causes come out at once."""

from collections.abc import Iterable
from unicodedata import normalize

from cardkit.core.errors import PROBLEM_LIMIT, SUGGESTION_LIMIT
from cardkit.core.report import Problem
from cardkit.core.text import listed, quoted
from cardkit.rso.cards import Card, Character, DeckCard
from cardkit.rso.errors import CardNameError, DecklistError
from cardkit.rso.names import Matches, Names, is_vague, only
from cardkit.rso.notation import Slot, split_lineup

MAX_COPIES = 999

LineupLike = str | Iterable[Card | str]
"""A lineup as text, or its characters one by one with the leader first."""


_Seat = tuple[int | None, Character, int, str]
"""A character's line, her card, her level and the text that named her."""


class Draft:
    """The characters, the cards and the problems found so far."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.cards: dict[DeckCard, int] = {}
        self._problems: list[Problem] = []
        self._seats: list[_Seat] = []
        self._leader: _Seat | None = None

    @property
    def is_empty(self) -> bool:
        """Whether nothing has been read yet, good or bad."""
        return not (self.cards or self._seats or self._problems)

    def fail(self, code: str, message: str, line: int | None, *cards: Card) -> None:
        """Note a cause."""
        self.note(Problem(code, message, tuple(card.id for card in cards), line))

    def note(self, problem: Problem) -> None:
        """Note a cause, and raise with them all if that is the last one worth reporting."""
        self._problems.append(problem)
        if len(self._problems) >= PROBLEM_LIMIT:
            message = f"reading stopped here, after {PROBLEM_LIMIT:,} problems"
            self._problems.append(Problem("bad-file", message, line=problem.line))
            raise self._error()

    def add(
        self, found: Matches, copies: int, text: str, line: int | None, leads: bool = False
    ) -> None:
        """Add the card that `text` was found to mean, or note why it cannot be added."""
        try:
            (card,) = found
        except ValueError:
            self.unresolved(found, text, line)
            return
        if not 0 < copies <= MAX_COPIES:
            self._bad_count(card, copies, line)
        elif isinstance(card, DeckCard) and not leads:
            cards = self.cards
            distinct = len(cards)
            earlier = cards.setdefault(card, copies)  # hashes the card once
            if len(cards) == distinct:
                cards[card] = total = earlier + copies
                if earlier <= MAX_COPIES < total:
                    self._bad_count(card, total, line)
        elif isinstance(card, Character):
            self._seats.append(seat := (line, card, copies, text))
            if leads:
                self._mark(seat)
        else:
            self.fail("bad-line", f"{card} cannot lead: it is not a character", line, card)

    def unresolved(self, found: Matches, text: str, line: int | None, hint: str = "") -> None:
        """Note that `text` means no card, or several."""
        try:
            only(text, found, self.names if len(self._problems) < SUGGESTION_LIMIT else None)
        except CardNameError as error:
            self.note(Problem(error.code, f"{error}{hint}", error.cards, line))

    def add_named(
        self, card: Card | str, copies: int, line: int | None = None, leads: bool = False
    ) -> None:
        """Add a card, or whatever a name or an id means."""
        if isinstance(card, Card):
            self.add((card,), copies, card.id, line, leads)
            return
        text = normalize("NFKC", card).strip()
        try:
            self.add(self.names.find(text), copies, text, line, leads)
        except CardNameError as error:
            self.note(error.problem(line))

    def add_slots(self, slots: Iterable[Slot], line: int | None) -> None:
        """Add the characters of a lineup."""
        for slot in slots:
            if not slot.found and (others := self.names.find(slot.name)):
                self.fail("bad-line", f"{quoted(slot.name)} is not a character", line, *others)
            else:
                level = 1 if slot.level is None else slot.level
                self.add(slot.found, level, slot.name, line, slot.leads)

    def add_lineup(self, lineup: LineupLike) -> None:
        """Add a lineup that a caller gave."""
        for part in [lineup] if isinstance(lineup, str) else lineup:
            if isinstance(part, Character):
                self.add_named(part, 1)
                continue
            text = normalize("NFKC", part.id if isinstance(part, Card) else part).strip()
            try:
                whole = Slot(text, found=self.names.character(text))
                slots = [] if whole.found else split_lineup(text, self.names)
                self.add_slots(slots or ([whole] if text else []), None)
            except CardNameError as error:
                self.note(error.problem())

    def finish(self) -> list[Character]:
        """Return the characters with the leader first, or raise with every cause."""
        # Table rows are read last, so the first character goes by line.
        leader = self._leader
        if leader is None:
            for seat in self._seats:
                if leader is None or (seat[0] or 0) < (leader[0] or 0):
                    leader = seat
        if leader and leader[1].must_be_named:
            self._check_named(leader)
        if self._problems:
            raise self._error()
        characters: list[Character] = []
        for seat in self._seats:
            line, card, level, _ = seat
            if seat is leader:
                characters[:0] = [card] * level
            else:
                characters += [card] * level
            if len(characters) > MAX_COPIES:
                message = f"there are over {MAX_COPIES} character cards; a deck has 4"
                raise DecklistError([Problem("bad-line", message, (card.id,), line)])
        return characters

    def _error(self) -> DecklistError:
        return DecklistError(sorted(self._problems, key=lambda problem: problem.line or 0))

    def _mark(self, seat: _Seat) -> None:
        if self._leader is None:
            self._leader = seat
            return
        (_, first, *_), (line, second, *_) = self._leader, seat
        message = f"a second leader: {first} is already marked; keep one mark"
        self.fail("bad-line", message, line, first, second)

    def _check_named(self, seat: _Seat) -> None:
        line, leader, _, text = seat
        if is_vague(leader, text):
            group = [
                card
                for card in dict.fromkeys(self.names.ids.values())
                if isinstance(card, Character) and card.character == leader.character
            ]
            choices = listed((f"{card.id} {card}" for card in group), "or")
            message = f"{quoted(text)} does not say who leads; name {choices}"
            self.fail("ambiguous-card", message, line, *group)

    def _bad_count(self, card: Card, copies: int, line: int | None) -> None:
        message = f"{copies} of {card} is not a count; use 1 to {MAX_COPIES}"
        self.fail("bad-line", message, line, card)
