"""Setting a stated position up on the table."""

import re
from collections.abc import Iterable
from typing import TypeVar

import attrs

from cardkit.core.errors import CardkitError, FieldError, check_range
from cardkit.core.io.converter import faults
from cardkit.core.messages import SEMICOLON, joined, msg
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD
from cardkit.rso.engine import mutations, phases
from cardkit.rso.engine.actions import FILLER
from cardkit.rso.engine.pieces import BLANK_CARD, Host, SpellPiece, SupportPiece, piece_of
from cardkit.rso.engine.state import SEATS, State
from cardkit.rso.kinds import Kind, Phase, SupportType
from cardkit.rso.play.positions import Position, Side
from cardkit.rso.words import KINDS, SUPPORT_TYPES

PieceT = TypeVar("PieceT", SpellPiece, SupportPiece)

_MOST_CARDS = 200  # in one zone
_TURN = 3  # any turn of A's but the game's first, which has no draw


def arrange(state: State, position: Position, pool: Pool) -> None:
    """Set a position up on an empty table."""
    for seat, side in enumerate((position.a, position.b)):
        _Arranger(state, seat, pool).arrange(side)
    state.turn, state.became = _TURN, {}
    match position.phase:
        case Phase.REPLENISHING:
            state.enter(position.phase)
            phases.open_window(state)
        case Phase.BATTLE:
            phases.start_battle(state)
        case Phase.PREPARATION:
            phases.start_preparation(state)
        case None:
            state.step = phases.start_turn


@attrs.define
class _Arranger:
    """Sets up one side."""

    state: State
    seat: int
    pool: Pool
    field: str = ""
    """The field being read, for the error."""

    def arrange(self, side: Side) -> None:
        try:
            self._characters(side)
            self._field(side)
            self._piles(side)
        except CardkitError as error:
            reason = joined((reason for _, reason in faults(error)), SEMICOLON)
            raise FieldError(f"{SEATS[self.seat].lower()}.{self.field}", reason) from None

    def _characters(self, side: Side) -> None:
        state, seat = self.state, self.seat
        self.field = "lineup"
        characters = Deck.of(side.lineup, pool=self.pool).characters
        says_level_1 = re.search(r"\D\s*1$", side.lineup.replace("-1", ""))
        if len(characters) == 1 and not says_level_1:
            characters *= STANDARD.characters
        if not characters:
            raise CardkitError(msg("name the leader"))
        mutations.set_lineup(state, seat, characters)
        full = state.hp[seat]
        state.hp[seat] = self._number("hp", full if side.hp is None else side.hp, 1, full)
        state.sp[seat] = self._number("sp", side.sp, 0, 999)

    def _field(self, side: Side) -> None:
        state, seat = self.state, self.seat
        for field, entries in (("active", side.active), ("reserve", side.reserve)):
            for entry in self._entries(field, entries):
                name, *supports = re.split(r"\s\+\s|(?<=\d)\+(?=\w)", entry)
                spell = mutations.set_spell(state, self._piece(name, SpellPiece, Kind.SPELL), seat)
                if field == "active":
                    state.active.add(spell)
                self._attach(supports, spell, SupportType.SPELL)
        self._attach(self._entries("leader", side.leader), state.leader[seat], SupportType.LEADER)
        scene = self._entries("scene", [side.scene] if side.scene else [])
        if scene and state.scene:
            raise CardkitError(msg("there is only one scene"))
        self._attach(scene, None, SupportType.SCENE)

    def _piles(self, side: Side) -> None:
        filler = [FILLER] * self._number("filler", side.filler, 0 if side.deck else 1, _MOST_CARDS)
        piles = ((Zone.HAND, side.hand), (Zone.DISCARD, side.discard), (Zone.DECK, side.deck))
        for zone, entries in piles:
            names = self._entries(zone, entries)
            names = [*filler, *reversed(names)] if zone is Zone.DECK else names
            pile = self.state.pile(self.seat, zone)
            pile.extend(piece_of(self._card(name), self.seat, zone) for name in names)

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
                raise CardkitError(msg("a zone holds {most} cards at most", most=_MOST_CARDS))
        return names

    def _card(self, name: str) -> DeckCard:
        card = BLANK_CARD if name.strip().lower() == FILLER else self.pool[name]
        if not isinstance(card, DeckCard):
            raise CardkitError(msg("{card} is a character", card=card))
        return card

    def _piece(self, name: str, wanted: type[PieceT], kind: Kind) -> PieceT:
        own = name.strip().removeprefix("their ")
        owner = self.seat if own == name.strip() else 1 - self.seat
        piece = piece_of(self._card(own), owner, Zone.HAND)
        if not isinstance(piece, wanted):
            raise CardkitError(msg("{card} is no {kind}", card=piece.card, kind=KINDS[kind]))
        return piece

    def _attach(self, names: Iterable[str], host: Host | None, wanted: SupportType) -> None:
        for name in names:
            if len(self.state.host) == _MOST_CARDS:
                raise CardkitError(
                    msg("a position holds {most} supports at most", most=_MOST_CARDS)
                )
            support = self._piece(name, SupportPiece, Kind.SUPPORT)
            if support.card.support_type is not wanted:
                type_ = SUPPORT_TYPES[support.card.support_type]
                raise CardkitError(msg("{card} is a {type} support", card=support.card, type=type_))
            mutations.set_support(self.state, support, self.seat, host)
