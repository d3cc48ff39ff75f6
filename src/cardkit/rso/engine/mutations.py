"""Moving and turning cards, each change with its triggers and its event."""

from typing import TypeVar

import attrs

from cardkit.rso.abilities.effects import Act, Place
from cardkit.rso.abilities.terms import Occasion, Zone
from cardkit.rso.cards.card import Character
from cardkit.rso.decks.lineup import levels_of
from cardkit.rso.engine import events, knowledge
from cardkit.rso.engine.continuous import forbidden_by
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.lifetimes import carry_over, enforce, follow_leader, repeal
from cardkit.rso.engine.pieces import (
    CharacterPiece,
    DeckPiece,
    Host,
    Piece,
    SpellPiece,
    SupportPiece,
    character_piece,
)
from cardkit.rso.engine.state import VIEWERS, Secret, State, Waiting
from cardkit.rso.engine.triggers import happen

PieceT = TypeVar("PieceT", bound=DeckPiece)
InPlayT = TypeVar("InPlayT", SpellPiece, SupportPiece)

_ZONES = {
    Place.HAND: Zone.HAND,
    Place.DISCARD: Zone.DISCARD,
    **dict.fromkeys([Place.TOP, Place.BOTTOM, Place.DECK], Zone.DECK),
}


def is_prevented(state: State, act: Act, piece: Piece, frame: Frame | None = None) -> bool:
    """Whether a rule bars what is being done to a card in play. If so, an event names its card."""
    if cause := forbidden_by(state, act, piece, frame):
        state.events.append(events.Prevented(piece.side, piece.card, piece.copy, act, cause))
    return cause is not None


def shuffle(state: State, seat: int, keep: int = 0) -> None:
    """Shuffle a deck, except for so many cards on top."""
    deck = state.deck[seat]
    rest = deck[: len(deck) - keep]
    deck[: len(rest)] = state.chance.shuffled(rest)
    knowledge.forget(state, VIEWERS, rest)
    state.events.append(events.DeckShuffled(seat))


def _take_out(state: State, piece: DeckPiece, to: Zone, frame: Frame) -> None:
    """Take a card from where it is. A spell's supports are discarded."""
    if piece.zone is not Zone.PLAY:
        _take_from_pile(state, piece, to)
        return
    happen(state, Occasion.LEFT, piece, frame, piece.zone, to)
    for support in state.supports(piece):
        send(state, support, Place.DISCARD, frame)
    _clear(state, piece)


def _take_from_pile(state: State, piece: DeckPiece, to: Zone) -> None:
    pile = state.pile(piece.side, piece.zone)
    pile.remove(piece)
    if pile is state.hand[piece.side]:
        knowledge.left_hand(state, piece, to)


def _clear(state: State, piece: DeckPiece) -> None:
    """Take a piece off the field, with no trigger."""
    repeal(state, piece)
    if piece is state.scene:
        state.scene = None
    elif isinstance(piece, SupportPiece):
        del state.host[piece]
    elif isinstance(piece, SpellPiece):
        state.spells[piece.side].remove(piece)
        state.active.discard(piece)
        if state.battling[piece.side] is piece:
            state.battling[piece.side] = None


def send(state: State, piece: DeckPiece, place: Place, frame: Frame) -> DeckPiece:
    """Move a card to its owner's hand, deck or discard pile."""
    zone, owner = _ZONES[place], piece.owner
    _take_out(state, piece, zone, frame)
    new = state.became[piece] = piece.moved(owner, zone)
    pile = state.pile(owner, zone)
    pile.insert(0 if place is Place.BOTTOM else len(pile), new)
    moved = events.CardMoved(owner, new.card, piece.zone, place)
    if zone is Zone.DISCARD:
        state.events.append(moved)
        happen(state, Occasion.DISCARDED, new, frame, piece.zone)
        return new
    viewers = state.viewers_of(piece)
    for viewer in viewers:
        state.known[viewer].add(new)
    state.events.append(Secret(moved, (*viewers, owner) if zone is Zone.HAND else viewers))
    return new


def take_from_hand(state: State, piece: PieceT) -> PieceT:
    """Show a card from the hand that is about to be used or placed."""
    state.played.append(new := piece.moved(piece.side, Zone.PLAYED))
    _take_from_pile(state, piece, new.zone)
    return new


def _renumbered(state: State, old: InPlayT, side: int, others: list[InPlayT]) -> InPlayT:
    """A piece in play for a card, with the lowest number that its name has free on that field."""
    taken = [other.copy for other in others if other.card == old.card and other.side == side]
    copy = 1
    while copy in taken:
        copy += 1
    new = state.became[old] = old.moved(side, Zone.PLAY, copy)
    return new


def _follow(state: State, old: Piece, new: Piece) -> None:
    """Lasting effects and pending work follow a card that has moved within play."""
    carry_over(state, old, new)
    if old.zone is Zone.PLAY:

        def swap(piece: Piece) -> Piece:
            return new if piece is old else piece

        state.delayed = [(moment, frame.replacing(swap)) for moment, frame in state.delayed]
        state.waiting = [Waiting(w.frame.replacing(swap), w.was_delayed) for w in state.waiting]


def set_spell(state: State, spell: SpellPiece, side: int) -> SpellPiece:
    """Put a spell in reserve with no trigger, as a stated position or a change of sides does."""
    supports = []
    if spell.zone is Zone.PLAY:
        supports = state.supports(spell)
        _clear(state, spell)
    new = _renumbered(state, spell, side, state.spells[side])
    state.spells[side].append(new)
    enforce(state, new)
    _follow(state, spell, new)
    for support in supports:
        set_support(state, support, side, new)
    return new


def set_support(state: State, support: SupportPiece, seat: int, host: Host | None) -> SupportPiece:
    """Put a support on its host, or make it the scene, with no trigger."""
    if support.zone is Zone.PLAY:
        _clear(state, support)
    new = _renumbered(state, support, host.side if host else seat, list(state.host))
    if host:
        state.host[new] = host
    else:
        state.scene = new
    enforce(state, new)
    _follow(state, support, new)
    return new


def place_spell(
    state: State, spell: SpellPiece, side: int, frame: Frame, *, active: bool = False
) -> SpellPiece:
    """Put a spell on a field."""
    if spell.zone is not Zone.PLAY:
        _take_out(state, spell, Zone.PLAY, frame)
    new = set_spell(state, spell, side)
    active = active and not is_prevented(state, Act.ACTIVATE, new, frame)
    if active:
        state.active.add(new)
    state.events.append(events.SpellPlaced(side, new.card, new.copy, active))
    happen(state, Occasion.PLACED, new, frame, spell.zone)
    if active:
        happen(state, Occasion.ACTIVATED, new, frame, spell.zone)
    return new


def place_support(
    state: State, support: SupportPiece, host: Host | None, frame: Frame
) -> SupportPiece:
    """Put a support on its host, or a new scene in place of the old."""
    if support.zone is not Zone.PLAY:
        _take_out(state, support, Zone.PLAY, frame)
    if host is None and state.scene and state.scene is not support:
        send(state, state.scene, Place.DISCARD, Frame(support, frame.you))
    new = set_support(state, support, frame.you, host)
    state.events.append(
        events.SupportPlaced(new.side, new.card, new.copy, host.card, host.copy)
        if host
        else events.ScenePlaced(new.side, new.card)
    )
    happen(state, Occasion.PLACED, new, frame, support.zone)
    return new


def activate(state: State, spell: SpellPiece, frame: Frame) -> None:
    """Make a spell in reserve active, unless a rule holds it there."""
    if spell not in state.active and not is_prevented(state, Act.ACTIVATE, spell, frame):
        state.active.add(spell)
        state.events.append(events.SpellActivated(spell.side, spell.card, spell.copy))
        happen(state, Occasion.ACTIVATED, spell, frame)


def reserve(state: State, spell: SpellPiece) -> None:
    """Send an active spell to reserve, unless a rule keeps it active."""
    if spell in state.active and not is_prevented(state, Act.RESERVE, spell):
        state.active.remove(spell)
        state.events.append(events.SpellReserved(spell.side, spell.card, spell.copy))


def _replace_leader(state: State, new: CharacterPiece) -> CharacterPiece:
    """Put a leader in the place of her player's present one, and return that one."""
    old, state.leader[new.side] = state.leader[new.side], new
    repeal(state, old)
    state.host.update(dict.fromkeys(state.supports(old), new))
    follow_leader(state, old, new)
    enforce(state, new)
    return old


def set_lineup(state: State, seat: int, characters: tuple[Character, ...]) -> None:
    """Give a player their characters, at full HP."""
    _replace_leader(state, character_piece(characters[0], seat, Zone.PLAY))
    distinct = dict.fromkeys(characters)
    state.lineup[seat] = [character_piece(card, seat, Zone.LINEUP) for card in distinct]
    state.levels[seat] = frozenset(levels_of(characters).items())
    state.hp[seat] = characters[0].hp


def change_leader(state: State, character: CharacterPiece) -> None:
    """A character of the lineup leads. Supports and effects stay, and HP is cut to her maximum."""
    seat = character.side
    if character.card == state.leader[seat].card:
        return
    new = character.moved(seat, Zone.PLAY)
    old = _replace_leader(state, new)
    state.became[old] = new
    # What happened to the leader happened to her player.
    state.history = [attrs.evolve(h, piece=new) if h.piece is old else h for h in state.history]
    carry_over(state, old, new)
    state.hp[seat] = min(state.hp[seat], new.card.hp)
    state.events.append(events.LeaderChanged(seat, new.card, state.hp[seat]))
