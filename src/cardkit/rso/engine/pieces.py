"""Cards as they lie on the table."""

from typing import Self, cast

import attrs

from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import Card, Character, DeckCard, Event, Spell, Support
from cardkit.rso.engine.actions import FILLER, Action, Verb, action
from cardkit.rso.engine.facts import Facts, facts_of
from cardkit.rso.kinds import Kind

HIDDEN = (Zone.HAND, Zone.DECK)


@attrs.frozen(kw_only=True, repr=False, eq=False)
class Filler(DeckCard):
    """A card that only takes up room: padding for a stated position, or the back of a card."""

    kind = cast(Kind, FILLER)  # it is of none of the four kinds


BLANK_CARD = Filler(id=FILLER, name="a filler card", cost=0)
BLANK_CHARACTER = Character(id=FILLER, name="a filler card", character=FILLER, hp=1, ev=0, bv=0)
"""The back of a character card."""


class Piece:
    """One copy of a card in one place. It is never changed: a card that moves is a new piece.

    So copies of a game share their pieces, and an effect that holds an old piece has lost its card.
    """

    __slots__ = ("card", "copy", "facts", "owner", "side", "zone")

    def __init__(self, facts: Facts, owner: int, side: int, zone: Zone, copy: int = 1) -> None:
        self.facts = facts
        self.card = facts.card
        self.owner = owner
        self.side = side
        """Whose field or pile it is in. For a scene, who placed it."""
        self.zone = zone
        self.copy = copy
        """Its number among the cards of its name on that field."""

    def moved(self, side: int, zone: Zone, copy: int = 1) -> Self:
        """The same card in another place."""
        return type(self)(self.facts, self.owner, side, zone, copy)

    def action(self, verb: Verb) -> Action:
        """Its player's action with a card of their hand or a spell of their field."""
        return (
            self.facts.actions[verb]
            if self.copy == 1
            else action(verb, self.card.id, copy=self.copy)
        )

    def __repr__(self) -> str:
        return f"<Piece {self.card.id} in {self.zone} of seat {self.side}>"


class CharacterPiece(Piece):
    """A leader, or a character of the lineup."""

    __slots__ = ()
    card: Character


class DeckPiece(Piece):
    """One of a deck's cards. A filler is of no subclass."""

    __slots__ = ()
    card: DeckCard


class SpellPiece(DeckPiece):
    """A spell."""

    __slots__ = ()
    card: Spell


class SupportPiece(DeckPiece):
    """A support."""

    __slots__ = ()
    card: Support


class EventPiece(DeckPiece):
    """An event card."""

    __slots__ = ()
    card: Event


Host = CharacterPiece | SpellPiece
"""What a support can be on."""

_CLASSES = {Kind.SPELL: SpellPiece, Kind.SUPPORT: SupportPiece, Kind.EVENT: EventPiece}


def piece_of(card: DeckCard, seat: int, zone: Zone) -> DeckPiece:
    """A player's own card in one of their piles."""
    return _CLASSES.get(card.kind, DeckPiece)(facts_of(card), seat, seat, zone)


def character_piece(card: Character, seat: int, zone: Zone) -> CharacterPiece:
    """A player's leader, or a character of their lineup."""
    return CharacterPiece(facts_of(card), seat, seat, zone)


def person(card: Card) -> str:
    """What makes two cards one name: the id, except for a character who has two cards."""
    return (isinstance(card, Character) and card.counts_as) or card.id


def required(card: Card) -> set[str]:
    """The characters that a card requires."""
    return set(card.requires) if isinstance(card, DeckCard) else set()
