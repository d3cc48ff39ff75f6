"""The changes that can come over the table, each with its triggers and its line in the log."""

from collections.abc import Iterator, Sequence

import attrs

from cardkit.core.game import Outcome
from cardkit.core.text import counted
from cardkit.rso.abilities.effects import Act, Permission, Place, Quota
from cardkit.rso.abilities.model import Trigger
from cardkit.rso.abilities.terms import Occasion, Ref, Source, Zone
from cardkit.rso.cards.card import Character
from cardkit.rso.decks.lineup import levels_of
from cardkit.rso.engine import continuous as now
from cardkit.rso.engine.compiling import carry_over, enforce, repeal, script_of
from cardkit.rso.engine.continuous import Clause
from cardkit.rso.engine.selectors import bounded, names, needs_met, occurs, tags
from cardkit.rso.engine.state import CHAIN_LIMIT, HIDDEN, SEATS, Frame, Happening, Piece, State
from cardkit.rso.kinds import Kind, SupportType

_BARRED = now.FORBID[Act.CARRY]
_ZONES = {Place.HAND: Zone.HAND, Place.DISCARD: Zone.DISCARD}
_WORDS = {
    Place.HAND: "to {}'s hand",
    Place.DISCARD: "to {}'s discard pile",
    Place.TOP: "on top of {}'s deck",
    Place.BOTTOM: "under {}'s deck",
    Place.DECK: "into {}'s deck",
}
_WHERE = [{place: words.format(seat) for place, words in _WORDS.items()} for seat in SEATS]
# Before Python 3.12, naming an enum's member costs as much as a call.
_PLAY, _HAND, _DECK, _DISCARD = Zone.PLAY, Zone.HAND, Zone.DECK, Zone.DISCARD
_SPELL, _SUPPORT, _EVENT = Kind.SPELL, Kind.SUPPORT, Kind.EVENT


def happen(state: State, happening: Happening) -> None:
    """Note what happens, and let the triggers that follow it wait their turn."""
    happening.stage = state.stage
    state.history.append(happening)
    for rule in state.rules.get(happening.event, ()):
        clause, frame = rule.clause, rule.frame
        trigger = clause.ability
        assert isinstance(trigger, Trigger)
        if (
            rule.in_time(state)
            and occurs(trigger.when)(state, frame, happening)
            and rule.works(state)
            and has_uses_left(state, clause, frame)
        ):
            count_use(state, clause, frame)
            state.waiting.append(waiting := frame.then(trigger.do))
            waiting.names[Ref.IT] = [happening.piece] if happening.piece else []
            if len(state.waiting) > CHAIN_LIMIT:
                state.halt("triggers pile up with no end: {}", (f.source for f in state.waiting))


def caused(
    state: State,
    event: Occasion,
    piece: Piece,
    frame: Frame,
    origin: Zone | None = None,
    to: Zone | None = None,
) -> None:
    """`happen`, for what an ability or a player does."""
    happen(state, Happening(event, piece, frame.you, frame.through, frame.source, origin, to))


def _user(frame: Frame) -> object:
    """Limits go by the card in play, and for events by name and player."""
    source = frame.source
    return (source.card.id if source.kind is _EVENT else source, frame.you)


def has_uses_left(state: State, clause: Clause, frame: Frame) -> bool:
    """Whether an ability is within its limits for the phase and the turn."""
    for span, limit in clause.limits:
        if state.uses.get((span, _user(frame), clause.number), 0) >= limit(state, frame, None):
            return False
    return True


def count_use(state: State, clause: Clause, frame: Frame) -> None:
    """Count a use towards the limits."""
    for span, _ in clause.limits:
        key = (span, _user(frame), clause.number)
        state.uses[key] = state.uses.get(key, 0) + 1


def check_defeat(state: State) -> None:
    """End the game if a player has lost. If both have, the attacker lost first."""
    for seat in (state.attacker, 1 - state.attacker):
        if state.hp[seat] <= 0 or not state.deck[seat]:
            reason = "hp" if state.hp[seat] <= 0 else "deck-out"
            state.outcome = Outcome((1 - seat,), reason)
            state.say("{} loses: {}.", SEATS[seat], "no HP" if reason == "hp" else "no deck")
            return


def reveal(state: State, pieces: list[Piece], *seats: int) -> None:
    """Let players see hidden cards."""
    for seat in seats:
        state.known[seat].update(pieces)
    if pieces:
        who = "Both players see" if len(seats) > 1 else f"{SEATS[seats[0]]} sees"
        shown = sorted(pieces, key=lambda piece: piece.card.id * (piece.zone is _HAND))
        state.tell(seats, "{} {}.", (who, shown), (who, counted(len(pieces), "card")))


def forget(state: State, seat: int, pieces: list[Piece]) -> None:
    """A player loses track of hidden cards."""
    state.known[seat].difference_update(pieces)


def shuffle(state: State, seat: int, keep: int = 0) -> None:
    """Shuffle a deck, but for so many cards on top."""
    deck = state.deck[seat]
    rest = deck[: len(deck) - keep]
    deck[: len(rest)] = state.chance.shuffled(rest)
    forget(state, 0, rest)
    forget(state, 1, rest)


def _lift(state: State, piece: Piece, to: Zone, frame: Frame) -> None:
    """Take a card from where it is."""
    if piece.zone is not _PLAY:
        state.pile(piece.side, piece.zone).remove(piece)
        if piece.zone is _HAND and (known := state.known[1 - piece.side]):
            # Which of the cards in a hand left it must not show through what the other knows.
            hand = state.hand[piece.side]
            twins = [other for other in hand if other.card is piece.card and other in known]
            if to in HIDDEN:
                known.difference_update([*hand, piece])
            elif piece not in known:
                known.difference_update(twins[:1])
        return
    caused(state, Occasion.LEFT, piece, frame, _PLAY, to)
    for support in state.supports(piece):
        send(state, support, Place.DISCARD, frame)
    _unseat(state, piece)


def _unseat(state: State, piece: Piece) -> None:
    repeal(state, piece)
    if piece is state.scene:
        state.scene = None
    elif piece.kind is _SPELL:
        state.spells[piece.side].remove(piece)
        state.active.discard(piece)
        if state.battling[piece.side] is piece:
            state.battling[piece.side] = None
    else:
        state.host.pop(piece, None)


def send(state: State, piece: Piece, place: Place, frame: Frame) -> Piece:
    """Move a card to a zone of its owner's."""
    zone, owner = _ZONES.get(place, _DECK), piece.owner
    _lift(state, piece, zone, frame)
    new = state.became[piece] = Piece(piece.card, owner, owner, zone)
    pile = state.pile(owner, zone)
    pile.insert(0 if place is Place.BOTTOM else len(pile), new)
    where = _WHERE[owner][place]
    if zone is _DISCARD:
        state.say("{} goes {}.", new, where)
        caused(state, Occasion.DISCARDED, new, frame, piece.zone)
        return new
    readers = []
    for seat in (0, 1):
        if state.sees(seat, piece):
            state.known[seat].add(new)
        if state.sees(seat, new):
            readers.append(seat)
    state.tell(readers, "{} goes {}.", (new, where), ("A card", where))
    return new


def take_up(state: State, piece: Piece, frame: Frame) -> Piece:
    """Show a card from the hand that is about to be used or placed."""
    _lift(state, piece, Zone.PLAYED, frame)
    state.played.append(new := Piece(piece.card, piece.owner, piece.side, Zone.PLAYED))
    return new


def _seat(state: State, old: Piece, side: int, host: Piece | None, active: bool) -> Piece:
    """Make a piece in play of a card, with the lowest number that its name has free there."""
    others = state.spells[side] if old.kind is _SPELL else state.host
    taken = [other.copy for other in others if other.card is old.card and other.side == side]
    copy = next(n for n in range(1, len(taken) + 2) if n not in taken) if taken else 1
    new = state.became[old] = Piece(old.card, old.owner, side, _PLAY, copy)
    if old.kind is _SPELL:
        state.spells[side].append(new)
        if active:
            state.active.add(new)
    elif host:
        state.host[new] = host
    else:
        state.scene = new
    enforce(state, new)
    return new


def set_down(
    state: State, piece: Piece, side: int, host: Piece | None = None, *, active: bool = False
) -> Piece:
    """Put a card into play with no trigger, as a stated position or a change of sides does."""
    supports = state.supports(piece) if piece.zone is _PLAY else []
    if piece.zone is _PLAY:
        _unseat(state, piece)
    new = _seat(state, piece, host.side if host else side, host, active)
    carry_over(state, piece, new)
    if piece.zone is _PLAY:
        state.delayed = [(at, frame.following(piece, new)) for at, frame in state.delayed]
        state.waiting = [frame.following(piece, new) for frame in state.waiting]
    for support in supports:
        set_down(state, support, side, new)
    return new


def put_in_play(
    state: State,
    piece: Piece,
    side: int,
    frame: Frame,
    host: Piece | None = None,
    *,
    active: bool = False,
) -> Piece:
    """Put a spell on a field, a support on its host, or a new scene in place of the old."""
    if piece.zone is not _PLAY:
        _lift(state, piece, _PLAY, frame)
    if piece.kind is _SUPPORT and host is None and state.scene not in (None, piece):
        assert state.scene is not None
        send(state, state.scene, Place.DISCARD, Frame(piece, frame.you))
    new = set_down(state, piece, side, host)
    active = active and not now.forbidden(state, Act.ACTIVATE, new, frame)
    if active:
        state.active.add(new)
    if host:
        state.say("{} goes on {}'s {}.", new, SEATS[host.side], host)
    elif piece.kind is _SPELL:
        state.say(
            "{} goes on {}'s field, {}.", new, SEATS[side], "active" if active else "in reserve"
        )
    else:
        state.say("{} is the scene.", new)
    caused(state, Occasion.PLACED, new, frame, piece.zone)
    if active:
        caused(state, Occasion.ACTIVATED, new, frame, piece.zone)
    return new


def is_time_to_place(state: State, support: Piece) -> bool:
    """Whether a support that may be placed only in some phases is in one of them."""
    phases = script_of(support.card).abilities.placed_in
    return not phases or state.phase in phases


def hosts(state: State, support: Piece, seat: int) -> Iterator[Piece | None]:
    """Where a player may put a support just now. `None` stands for the scene."""
    card = support.card
    if not is_time_to_place(state, support) or now.forbidden(state, Act.PLACE, support):
        return
    places: Sequence[Piece | None] = state.leader
    if card.support_type is not SupportType.LEADER:
        on_spell = card.support_type is SupportType.SPELL
        places = state.spells[0] + state.spells[1] if on_spell else [None]
    binding = card.needs and not card.needs.to_battle
    for host in places:
        has_room = host is None or _has_room(state, host, support, seat)
        if has_room and (not binding or needs_met(state, support, seat, host)):
            yield host


def _has_room(state: State, host: Piece, support: Piece, seat: int) -> bool:
    if _BARRED in state.rules and now.against(state, _BARRED, host, seat, None, support):
        return False
    if host not in state.host.values():
        return True
    carried = state.supports(host)
    if support in carried:
        return False
    if host.kind is _SPELL:
        has_room = script_of(support.card).abilities.shares_host
    else:
        has_room = host.card.stacks in tags(state, support) or not any(
            support.card.id in names(state, other) for other in carried
        )
    return has_room or now.allowed(state, Permission.CARRY_ANY_NUMBER, host, support)


def activate(state: State, spell: Piece, frame: Frame) -> None:
    """Make a spell in reserve active, unless a rule holds it there."""
    if spell not in state.active and not now.forbidden(state, Act.ACTIVATE, spell, frame):
        state.active.add(spell)
        state.say("{}'s {} is active.", SEATS[spell.side], spell)
        caused(state, Occasion.ACTIVATED, spell, frame)


def reserve(state: State, spell: Piece) -> None:
    """Send an active spell to reserve, unless a rule keeps it active."""
    if spell in state.active and not now.forbidden(state, Act.RESERVE, spell):
        state.active.remove(spell)
        state.say("{}'s {} goes to reserve.", SEATS[spell.side], spell)


def set_hp(state: State, seat: int, hp: int, why: str) -> None:
    """HP stays between 0 and the printed value."""
    state.hp[seat] = max(0, min(hp, state.leader[seat].card.hp))
    state.say("{} {} and has {} HP.", SEATS[seat], why, state.hp[seat])


def wound(state: State, seat: int, damage: int, through: Source, using: Piece, by: int) -> None:
    """Deal damage that has been worked out in full."""
    if damage > 0:
        set_hp(state, seat, state.hp[seat] - damage, f"takes {damage} damage")
        happen(state, Happening(Occasion.DAMAGED, state.leader[seat], by, through, using))


def heal(state: State, seat: int, amount: int, frame: Frame) -> None:
    """Recover HP, unless a rule forbids it."""
    if amount > 0 and not now.forbidden(state, Act.HEAL, state.leader[seat], frame):
        amount += now.bonus(state, Quota.HEALING, seat)
        set_hp(state, seat, state.hp[seat] + amount, f"recovers {amount}")


def change_sp(state: State, seat: int, amount: int, frame: Frame | None = None) -> None:
    """Gain SP, or lose it down to 0, unless a rule forbids it."""
    deed = Act.GAIN_SP if amount > 0 else Act.LOSE_SP
    if amount and not now.forbidden(state, deed, state.leader[seat], frame):
        state.sp[seat] = max(0, bounded(state.sp[seat] + amount))
        verb = "gains" if amount > 0 else "loses"
        state.say("{} {} {} SP and has {}.", SEATS[seat], verb, abs(amount), state.sp[seat])


def seat_lineup(state: State, seat: int, characters: tuple[Character, ...]) -> None:
    """Give a player their characters, at full HP."""
    leader = Piece(characters[0], seat, seat, Zone.PLAY)
    state.leader[seat : seat + 1] = [leader]
    state.lineup[seat] = [Piece(c, seat, seat, Zone.LINEUP) for c in dict.fromkeys(characters)]
    state.levels[seat] = levels_of(characters)
    state.hp[seat] = characters[0].hp
    enforce(state, leader)


def crown(state: State, seat: int, card: Character) -> None:
    """Change the leader. Supports and effects stay, and HP is cut to the new maximum."""
    old = state.leader[seat]
    if card is old.card:
        return
    repeal(state, old)
    new = state.leader[seat] = state.became[old] = Piece(card, seat, seat, _PLAY)
    state.host.update(dict.fromkeys(state.supports(old), new))
    # What happened to the leader happened to her player.
    state.history = [attrs.evolve(h, piece=new) if h.piece is old else h for h in state.history]
    enforce(state, new)
    carry_over(state, old, new)
    set_hp(state, seat, state.hp[seat], f"is led by {card}")
