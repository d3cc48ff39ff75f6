"""A table as someone states it, and setting it up."""

import re
from collections.abc import Iterable

import attrs

from cardkit.core.errors import CardkitError, FieldError, check_range
from cardkit.core.io.converter import faults, member
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import Card, DeckCard
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD
from cardkit.rso.engine import mutations, phases
from cardkit.rso.engine.actions import FILLER
from cardkit.rso.engine.state import BASE, BLANK_CARD, SEATS, Options, Piece, State
from cardkit.rso.kinds import Kind, Phase, SupportType

TURN_START = "turn"
"""What a record says for no phase."""
_MOST_CARDS = 200  # in one zone of a position


def _names(cards: Card | str | Iterable[Card | str]) -> tuple[str, ...]:
    each = [cards] if isinstance(cards, Card | str) else cards
    return tuple(card.id if isinstance(card, Card) else card for card in each)


@attrs.frozen(kw_only=True)
class Side:
    """One player's part of a position. Cards go by id or name, and `3x name` is three."""

    lineup: str
    """A name alone is that character at level 4."""
    hp: int | None = None
    """By default, full."""
    sp: int = 0
    active: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """`spell + support` puts a support on it, and `spell + their support` the opponent's."""
    reserve: tuple[str, ...] = attrs.field(default=(), converter=_names)
    leader: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """The supports on the leader."""
    scene: str | None = None
    """The scene, if this player placed it."""
    hand: tuple[str, ...] = attrs.field(default=(), converter=_names)
    discard: tuple[str, ...] = attrs.field(default=(), converter=_names)
    deck: tuple[str, ...] = attrs.field(default=(), converter=_names)
    """From the top down."""
    filler: int = 20
    """The cards under those, which do nothing and are of no kind."""


def _phase(word: str | None) -> Phase | None:
    return None if word in (None, TURN_START) else member(word, Phase)


@attrs.frozen(kw_only=True)
class Position:
    """A table as someone states it. A attacks, and it is not the game's first turn."""

    a: Side
    b: Side
    phase: Phase | None = attrs.field(default=Phase.BATTLE, converter=_phase)
    """The start of the Battle or Preparation Phase, the open window of the Replenishing Phase,
    or `None` for the start of the turn."""
    seed: int = 0
    options: Options = BASE


def arrange(state: State, position: Position, pool: Pool) -> None:
    """Set a position up on an empty table."""
    for seat, side in enumerate((position.a, position.b)):
        _Arranger(state, seat, pool).arrange(side)
    state.turn, state.became = 3, {}
    if position.phase is Phase.BATTLE:
        phases.start_battle(state)
    elif position.phase is Phase.PREPARATION:
        phases.start_preparation(state)
    else:
        state.phase = position.phase
        state.step = phases.window if position.phase else phases.start_turn


@attrs.define
class _Arranger:
    state: State
    seat: int
    pool: Pool
    field: str = ""

    def arrange(self, side: Side) -> None:
        try:
            self._arrange(side)
        except CardkitError as error:
            reason = "; ".join(reason for _, reason in faults(error))
            raise FieldError(f"{SEATS[self.seat].lower()}.{self.field}", reason) from None

    def _arrange(self, side: Side) -> None:
        state, seat = self.state, self.seat
        self.field = "lineup"
        characters = Deck.of(side.lineup, pool=self.pool).characters
        if len(characters) == 1 and not re.search(r"\D\s*1$", side.lineup.replace("-1", "")):
            characters *= STANDARD.characters
        if not characters:
            raise CardkitError("name the leader")
        mutations.seat_lineup(state, seat, characters)
        state.hp[seat] = self._number(
            "hp", state.hp[seat] if side.hp is None else side.hp, 1, state.hp[seat]
        )
        state.sp[seat] = self._number("sp", side.sp, 0, 999)
        for field in ("active", "reserve"):
            for entry in self._entries(field, getattr(side, field)):
                name, *supports = re.split(r"\s\+\s|(?<=\d)\+(?=\w)", entry)
                spell = self._piece(name, Kind.SPELL)
                spell = mutations.set_down(state, spell, seat, active=field == "active")
                self._attach(supports, spell, SupportType.SPELL)
        self._attach(self._entries("leader", side.leader), state.leader[seat], SupportType.LEADER)
        if side.scene and state.scene:
            self.field = "scene"
            raise CardkitError("there is only one scene")
        self._attach(
            self._entries("scene", [side.scene] if side.scene else []), None, SupportType.SCENE
        )
        filler = [FILLER] * self._number("filler", side.filler, 0 if side.deck else 1, _MOST_CARDS)
        for zone, entries in (
            (Zone.HAND, side.hand),
            (Zone.DISCARD, side.discard),
            (Zone.DECK, side.deck),
        ):
            names = self._entries(zone, entries)
            names = [*filler, *reversed(names)] if zone is Zone.DECK else names
            state.pile(seat, zone).extend(Piece(self._card(n), seat, seat, zone) for n in names)

    def _number(self, field: str, value: int, least: int, most: int) -> int:
        self.field = field
        check_range(field, value, least, most)
        return value

    def _entries(self, field: str, entries: Iterable[str]) -> list[str]:
        self.field = field
        names: list[str] = []
        for entry in entries:
            counted = re.fullmatch(r"(\d{1,3})x (.+)", entry.strip())
            names += [counted[2]] * int(counted[1]) if counted else [entry]
            if len(names) > _MOST_CARDS:
                raise CardkitError(f"a zone holds {_MOST_CARDS} cards at most")
        return names

    def _card(self, name: str) -> Card:
        card = BLANK_CARD if name.strip().lower() == FILLER else self.pool[name]
        if not isinstance(card, DeckCard):
            raise CardkitError(f"{card} is a character")
        return card

    def _piece(self, name: str, kind: Kind) -> Piece:
        own = name.strip().removeprefix("their ")
        card = self._card(own)
        if card.kind is not kind:
            raise CardkitError(f"{card} is no {kind}")
        owner = self.seat if own == name.strip() else 1 - self.seat
        return Piece(card, owner, owner, Zone.HAND)

    def _attach(self, names: Iterable[str], host: Piece | None, wanted: SupportType) -> None:
        for name in names:
            if len(self.state.host) == _MOST_CARDS:
                raise CardkitError(f"a position holds {_MOST_CARDS} supports at most")
            support = self._piece(name, Kind.SUPPORT)
            if support.card.support_type is not wanted:
                raise CardkitError(f"{support} is a {support.card.support_type} support")
            mutations.set_down(self.state, support, self.seat, host)
