"""Drawing cards, and the effects of the event cards among them."""

from collections.abc import Iterable
from itertools import repeat

from cardkit.rakutan import events
from cardkit.rakutan.cards.card import Effort, Event
from cardkit.rakutan.cards.effects import Do
from cardkit.rakutan.engine.actions import Action, Verb, maker
from cardkit.rakutan.engine.position import EFFECT_STEPS, Position, Step, Task
from cardkit.rakutan.engine.state import State, refill

_DRAW = Action(Verb.DRAW)
_take_action, _discard_action, _give_action = map(maker, (Verb.TAKE, Verb.DISCARD, Verb.GIVE))


def draw_choices(state: State, seat: int) -> list[Action]:
    """The top of the deck, and each name in the market."""
    actions = [_DRAW] if state.position.effort_deck else []
    actions += map(_take_action, dict.fromkeys(state.position.effort_market))
    return actions


def draw(state: State, task: Task, _: str) -> None:
    """Draw the top card of the deck."""
    card = state.cards.drawables_by_name[state.position.effort_deck.pop(0)]
    state.events.append(events.Drew(task[1], card, state.cause))
    _receive(state, task, card)


def take(state: State, task: Task, name: str) -> None:
    """Take a card from the market, and replace it."""
    position, card = state.position, state.cards.drawables_by_name[name]
    position.effort_market.remove(name)
    refill(position.effort_market, position.effort_deck, state.options.market_size)
    state.events.append(events.Took(task[1], card, state.cause))
    _receive(state, task, card)


def lose_draw(state: State, seat: int) -> None:
    """Record that no card was left for the turn's second draw."""
    state.events.append(events.DrawLost(seat, None))


def _receive(state: State, task: Task, card: Effort | Event) -> None:
    step, seat = task
    if step is Step.TURN:
        state.position.pending.append((Step.SECOND_DRAW, seat))
    if isinstance(card, Event):
        _fire(state, seat, card)
    else:
        state.position.players[seat].hand.append(card.name)


def _fire(state: State, seat: int, card: Event) -> None:
    position = state.position
    state.events.append(events.EventCardFired(seat, card))
    tasks: list[Task] = []
    is_kept = False
    for effect in card.effects:
        if step := EFFECT_STEPS.get(effect.do):
            for other in effect.seats(position.playing_from(seat)):
                tasks += repeat((step, other), effect.count)
        elif effect.do is Do.END_TURN:
            _end_turn(state, seat, card)
        elif effect.do is Do.LOSE_TURN:
            is_kept = True
    if is_kept:
        position.players[seat].held.append(card.name)
        state.events.append(events.EventCardKept(seat, card))
    else:
        position.discards.append(card.name)
    position.pending += reversed(tasks)
    position.causes += repeat(card.name, len(tasks))


def _end_turn(state: State, seat: int, card: Event) -> None:
    pending, second_draw = state.position.pending, (Step.SECOND_DRAW, seat)
    if second_draw in pending:
        pending[:] = [task for task in pending if task != second_draw]
        state.events.append(events.DrawLost(seat, card))
    else:
        state.events.append(events.EffectSkipped(seat, Do.END_TURN, card))


def skip_effect(state: State, seat: int, do: Do) -> None:
    """Record that an effect found no card, once however many cards it asked for."""
    event = events.EffectSkipped(seat, do, state.cause)
    if state.events[-1:] != [event]:
        state.events.append(event)


def refresh_market(state: State, seat: int) -> None:
    """Discard the effort market, and lay it out anew."""
    position = state.position
    discarded = tuple(map(state.cards.drawable, position.effort_market))
    state.events.append(events.MarketRefreshed(discarded, state.cause))
    position.discards += position.effort_market
    position.effort_market.clear()
    refill(position.effort_market, position.effort_deck, state.options.market_size)


def _to_part_with(position: Position, seat: int) -> Iterable[str]:
    """Each name in the hand. If the whole hand must go, its cards go one by one."""
    hand = position.players[seat].hand
    return dict.fromkeys(hand) if position.has_spare_cards() else hand[:1]


def discard_choices(state: State, seat: int) -> list[Action]:
    """The cards that can be discarded."""
    return list(map(_discard_action, _to_part_with(state.position, seat)))


def discard(state: State, task: Task, name: str) -> None:
    """Discard a card from the hand."""
    seat, card = task[1], state.cards.efforts_by_name[name]
    state.position.players[seat].hand.remove(name)
    state.position.discards.append(card.name)
    state.events.append(events.Discarded(seat, card, state.cause))


def give_choices(state: State, seat: int) -> list[Action]:
    """The cards that can be given."""
    return list(map(_give_action, _to_part_with(state.position, seat)))


def give(state: State, task: Task, name: str) -> None:
    """Hand a card to the next player."""
    position, seat, card = state.position, task[1], state.cards.efforts_by_name[name]
    receiver = position.seat_after(seat)
    position.players[seat].hand.remove(name)
    position.players[receiver].hand.append(card.name)
    state.events.append(events.Gave(seat, card, receiver, state.cause))
