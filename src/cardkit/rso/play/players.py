"""One side of the table, as a viewer sees it."""

import attrs

from cardkit.core.frozen import FrozenMap
from cardkit.rso.abilities.terms import KEYWORDS
from cardkit.rso.cards.card import Character, DeckCard, Spell, Support
from cardkit.rso.engine import battles, values
from cardkit.rso.engine.pieces import DeckPiece, Piece, SpellPiece
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import SpellType


@attrs.frozen
class Attached:
    """A support in play."""

    card: Support
    copy: int
    """Its number among the copies on this field, as actions name it."""
    owner: int


@attrs.frozen
class InPlay:
    """A spell in play, with its numbers as they stand in this phase."""

    card: Spell
    copy: int
    owner: int
    active: bool
    battling: bool
    supports: tuple[Attached, ...]
    av: int
    iv: int
    hv: int
    spell_type: SpellType
    keywords: FrozenMap[str, int]
    """The basic abilities that have effect, with their values."""


@attrs.frozen
class Player:
    """One side of the table."""

    leader: Character | None
    """The opponent's characters are face down until both hands are kept."""
    characters: tuple[Character, ...]
    levels: FrozenMap[str, int]
    hp: int
    sp: int
    ev: int
    bv: int | None
    supports: tuple[Attached, ...]
    """On the leader."""
    spells: tuple[InPlay, ...]
    hand: tuple[DeckCard | None, ...]
    """`None` is a card that the viewer has not seen."""
    deck: tuple[DeckCard | None, ...]
    """From the top down."""
    discard: tuple[DeckCard, ...]


def player(state: State, seat: int, viewer: int | None) -> Player:
    """A side as a viewer sees it. With `None`, every card shows."""

    def seen(pieces: list[DeckPiece]) -> tuple[DeckCard | None, ...]:
        return tuple(p.card if viewer is None or state.sees(viewer, p) else None for p in pieces)

    is_own = viewer in (None, seat)
    hand = seen(state.hand[seat])
    if not is_own:
        hand = tuple(sorted(hand, key=lambda card: card.id if card else "~"))
    piles = (hand, seen(state.deck[seat][::-1]), tuple(p.card for p in state.discard[seat]))
    if not (state.turn or is_own):
        return Player(None, (), FrozenMap(), 0, 0, 0, None, (), (), *piles)
    leader, own = state.leader[seat], battles.fighter(state, seat, None)
    characters, levels = tuple(p.card for p in state.lineup[seat]), values.levels(state, seat)
    return Player(
        leader.card,
        characters,
        FrozenMap({card.character: levels[card.character] for card in characters}),
        state.hp[seat],
        state.sp[seat],
        own.ev,
        own.bv,
        _attached(state, leader),
        tuple(in_play(state, spell) for spell in state.spells[seat]),
        *piles,
    )


def _attached(state: State, host: Piece) -> tuple[Attached, ...]:
    return tuple(Attached(piece.card, piece.copy, piece.owner) for piece in state.supports(host))


def in_play(state: State, spell: SpellPiece) -> InPlay:
    """A spell as it stands."""
    working = values.working_keywords(state, spell)
    return InPlay(
        spell.card,
        spell.copy,
        spell.owner,
        spell in state.active,
        spell in state.battling,
        _attached(state, spell),
        *values.spell_stats(state, spell),
        values.spell_type(state, spell),
        FrozenMap({name: working[name] for name in KEYWORDS if name in working}),
    )
