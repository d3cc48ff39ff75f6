"""The rules of play: what may be done in a position, and what comes of it."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, Self

import attrs

from cardkit.core.chance import Chance
from cardkit.rakutan.cards.card import CourseKind, Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.effects import Do
from cardkit.rakutan.engine.actions import Action, Verb, maker
from cardkit.rakutan.engine.position import Pass, Position, Step, Task, clockwise
from cardkit.rakutan.table.attempts import attempt
from cardkit.rakutan.table.options import MARKET_SIZE, Options

NO_COURSES = "the courses ran out"
NO_EFFORT = "the effort cards ran out"

_take, _attempt, _play, _retake, _discard, _give = map(
    maker, (Verb.TAKE, Verb.ATTEMPT, Verb.PLAY, Verb.RETAKE, Verb.DISCARD, Verb.GIVE)
)
_DRAW, _DONE = Action(Verb.DRAW), Action(Verb.DONE)
_ASK_OR_NOT = (Action(Verb.ASK), Action(Verb.ALONE))
_OFFER_OR_NOT = (Action(Verb.OFFER), Action(Verb.DECLINE))
_ACCEPT_OR_NOT = (Action(Verb.ACCEPT), Action(Verb.REFUSE))

_EFFECT_STEPS = {
    Do.DRAW: Step.EXTRA_DRAW,
    Do.DISCARD: Step.DISCARD,
    Do.GIVE: Step.GIVE,
    Do.REFRESH_MARKET: Step.REFRESH,
}
_FROM_HAND = {Step.PLAY, Step.DISCARD, Step.GIVE}


@attrs.define
class Engine:
    """Moves a position from one decision to the next. It trusts its caller; `Game` checks."""

    position: Position
    cards: CardSet
    options: Options
    chance: Chance
    log: list[tuple[str, int, Any]] = attrs.Factory(list)
    legal: tuple[Action, ...] = ()
    ending: str = ""

    def copy(self) -> Self:
        """An independent copy."""
        state = self.position.copy(), self.cards, self.options, self.chance.copy()
        return type(self)(*state, self.log[:], self.legal, self.ending)

    def start(self) -> None:
        """Run up to the first decision."""
        if not self.position.pending:
            self._open_turn()
        self._settle()

    def perform(self, action: Action) -> None:
        """Take a legal action and run up to the next decision."""
        step, seat = self.position.pending.pop()
        _VERBS[action.verb](self, seat, action.card, step)
        self._settle()

    def _settle(self) -> None:
        position = self.position
        pending = position.pending
        while not self.ending:
            if not pending:
                position.turn = (position.turn + 1) % len(position.players)
                self._open_turn()
                continue
            step, seat = task = pending.pop()
            actions = _STEPS[step](self, seat)
            if not actions:
                continue
            if self._is_choice(task, actions):
                pending.append(task)
                self.legal = tuple(actions)
                return
            _VERBS[actions[0].verb](self, seat, actions[0].card, step)
        self.legal = ()

    def _is_choice(self, task: Task, actions: Sequence[Action]) -> bool:
        """Whether an onlooker could think so. Skipping more would show what a hand holds."""
        step, seat = task
        if step not in _FROM_HAND:
            return len(actions) > 1
        hand = len(self.position.players[seat].hand)
        if step is Step.PLAY:
            return hand > 1 or len(actions) > 1
        return hand > 1 + len(list(takewhile(task.__eq__, reversed(self.position.pending))))

    # Turns and terms

    def _open_turn(self) -> None:
        position = self.position
        # A market is empty only once its deck is.
        while not (position.course_market and position.effort_market):
            reason = NO_EFFORT if position.course_market else NO_COURSES
            if position.term == 2:
                self.ending = reason
                self.log.append(("end", position.turn, reason))
                return
            self._open_second_term(reason)
        position.pending.append((Step.TURN, position.turn))

    def _open_second_term(self, reason: str) -> None:
        position, shuffled = self.position, self.chance.shuffled
        courses = position.set_aside + position.course_deck + position.course_market
        efforts = position.discards + position.effort_market + position.effort_deck
        position.course_deck, position.effort_deck = shuffled(courses), shuffled(efforts)
        position.set_aside, position.course_market = [], []
        position.discards, position.effort_market = [], []
        position.term = 2
        self.log.append(("term", position.turn, reason))
        _refill(position.course_market, position.course_deck)
        _refill(position.effort_market, position.effort_deck)

    def _turn_choices(self, seat: int) -> Sequence[Action]:
        position = self.position
        player = position.players[seat]
        if player.held:
            position.discards.append(player.held.pop(0))
            self.log.append(("lose_turn", seat, position.discards[-1]))
            return ()
        actions = self._draw_choices(seat)
        if player.hand:
            actions += map(_attempt, player.not_passed(position.course_market))
        return actions

    # Drawing and events

    def _draw_choices(self, seat: int) -> list[Action]:
        actions = [_DRAW] if self.position.effort_deck else []
        actions += map(_take, dict.fromkeys(self.position.effort_market))
        return actions

    def _draw(self, seat: int, _: str, step: Step) -> None:
        name = self.position.effort_deck.pop(0)
        self.log.append(("draw", seat, name))
        self._receive(seat, name, step)

    def _take(self, seat: int, name: str, step: Step) -> None:
        position = self.position
        position.effort_market.remove(name)
        _refill(position.effort_market, position.effort_deck)
        self.log.append(("take", seat, name))
        self._receive(seat, name, step)

    def _receive(self, seat: int, name: str, step: Step) -> None:
        if step is Step.TURN:
            self.position.pending.append((Step.SECOND_DRAW, seat))
        if isinstance(card := self.cards.by_name[name], Event):
            self._fire(card, seat)
        else:
            self.position.players[seat].hand.append(name)

    def _fire(self, event: Event, seat: int) -> None:
        position = self.position
        self.log.append(("event", seat, event))
        resting_place = position.discards
        for effect in reversed(event.effects):
            if effect.do is Do.LOSE_TURN:
                resting_place = position.players[seat].held
            elif effect.do is Do.END_TURN:
                position.pending[:] = [t for t in position.pending if t != (Step.SECOND_DRAW, seat)]
            else:
                for other in reversed(effect.seats(clockwise(seat, len(position.players)))):
                    position.pending += [(_EFFECT_STEPS[effect.do], other)] * effect.count
        resting_place.append(event.name)

    def _refresh(self, seat: int) -> None:
        position = self.position
        self.log.append(("refresh", seat, tuple(position.effort_market)))
        position.discards += position.effort_market
        position.effort_market.clear()
        _refill(position.effort_market, position.effort_deck)

    def _discard_choices(self, seat: int) -> list[Action]:
        return list(map(_discard, dict.fromkeys(self.position.players[seat].hand)))

    def _discard(self, seat: int, name: str, _: Step) -> None:
        self.position.players[seat].hand.remove(name)
        self.position.discards.append(name)
        self.log.append(("discard", seat, name))

    def _give_choices(self, seat: int) -> list[Action]:
        return list(map(_give, dict.fromkeys(self.position.players[seat].hand)))

    def _give(self, seat: int, name: str, _: Step) -> None:
        players = self.position.players
        players[seat].hand.remove(name)
        players[(seat + 1) % len(players)].hand.append(name)
        self.log.append(("give", seat, name))

    # Attempts

    def _attempt(self, seat: int, name: str, _: Step) -> None:
        self.position.course = name
        self.position.pending += (Step.REVEAL, seat), (Step.GATHER, seat), (Step.ASK, seat)
        self.log.append(("attempt", seat, name))

    def _possible_helpers(self, seat: int) -> list[int]:
        players = self.position.players
        return [other for other in clockwise(seat, len(players))[1:] if players[other].hand]

    def _ask_choices(self, seat: int) -> Sequence[Action]:
        return _ASK_OR_NOT if self._possible_helpers(seat) else ()

    def _ask(self, seat: int, _: str, __: Step) -> None:
        offers = [(Step.OFFER, other) for other in reversed(self._possible_helpers(seat))]
        self.position.pending += (Step.ANSWER, seat), *offers
        self.log.append(("ask", seat, None))

    def _offer(self, seat: int, _: str, __: Step) -> None:
        self.position.offers.append(seat)
        self.log.append(("offer", seat, None))

    def _decline(self, seat: int, _: str, __: Step) -> None:
        self.log.append(("decline", seat, None))

    def _answer_choices(self, seat: int) -> Sequence[Action]:
        return _ACCEPT_OR_NOT if self.position.offers else ()

    def _accept(self, seat: int, _: str, step: Step) -> None:
        self.position.helpers.append(helper := self.position.offers.pop(0))
        self.position.pending.append((step, seat))
        self.log.append(("accept", seat, helper))

    def _refuse(self, seat: int, _: str, step: Step) -> None:
        self.position.pending.append((step, seat))
        self.log.append(("refuse", seat, self.position.offers.pop(0)))

    def _gather(self, seat: int) -> None:
        party = [seat, *self.position.helpers]
        self.position.pending += [(Step.PLAY, member) for member in reversed(party)]

    def _play_choices(self, seat: int) -> list[Action]:
        player = self.position.players[seat]
        actions = list(map(_play, dict.fromkeys(player.hand)))
        if player.face_down:
            actions.append(_DONE)
        return actions

    def _play(self, seat: int, name: str, step: Step) -> None:
        player = self.position.players[seat]
        player.hand.remove(name)
        player.face_down.append(name)
        self.position.pending.append((step, seat))
        self.log.append(("play", seat, name))

    def _reveal(self, seat: int) -> None:
        position = self.position
        player, course = position.players[seat], self.cards.course(position.course)
        played: list[str] = []
        for member in (seat, *position.helpers):
            face_down = position.players[member].face_down
            self.log.append(("reveal", member, tuple(face_down)))
            played += face_down
            face_down.clear()
        result = attempt(course, played, cards=self.cards, options=self.options)
        self.log.append(("result", seat, result))
        if result.passed:
            player.passed.append(Pass(course.name, tuple(position.helpers)))
            if course.kind is CourseKind.RETAKE:
                position.pending.append((Step.RETAKE, seat))
        else:
            player.failed.append(course.name)
        position.discards += played
        position.course, position.helpers = "", []
        position.course_market.remove(course.name)
        _refill(position.course_market, position.course_deck)

    def _retake_choices(self, seat: int) -> list[Action]:
        player = self.position.players[seat]
        actions = list(map(_retake, player.not_passed(player.failed)))
        return actions[:1] if self.options.retake_all else actions

    def _retake(self, seat: int, name: str, step: Step) -> None:
        player = self.position.players[seat]
        player.failed.remove(name)
        player.passed.append(Pass(name, retaken=True))
        self.log.append(("retake", seat, name))
        if self.options.retake_all:
            self.position.pending.append((step, seat))


def _refill(market: list[str], deck: list[str]) -> None:
    while deck and len(market) < MARKET_SIZE:
        market.append(deck.pop(0))


def _nothing(*_: Any) -> None:
    """Going alone and being done only end their step."""


# A step returns its choices, or does its own work and returns none.
_STEPS: dict[Step, Callable[[Engine, int], Sequence[Action] | None]] = {
    Step.TURN: Engine._turn_choices,
    Step.SECOND_DRAW: Engine._draw_choices,
    Step.EXTRA_DRAW: Engine._draw_choices,
    Step.ASK: Engine._ask_choices,
    Step.OFFER: lambda engine, seat: _OFFER_OR_NOT,
    Step.ANSWER: Engine._answer_choices,
    Step.PLAY: Engine._play_choices,
    Step.RETAKE: Engine._retake_choices,
    Step.DISCARD: Engine._discard_choices,
    Step.GIVE: Engine._give_choices,
    Step.GATHER: Engine._gather,
    Step.REVEAL: Engine._reveal,
    Step.REFRESH: Engine._refresh,
}
_VERBS: dict[Verb, Callable[[Engine, int, str, Step], None]] = {
    Verb.DRAW: Engine._draw,
    Verb.TAKE: Engine._take,
    Verb.ATTEMPT: Engine._attempt,
    Verb.ASK: Engine._ask,
    Verb.ALONE: _nothing,
    Verb.OFFER: Engine._offer,
    Verb.DECLINE: Engine._decline,
    Verb.ACCEPT: Engine._accept,
    Verb.REFUSE: Engine._refuse,
    Verb.PLAY: Engine._play,
    Verb.DONE: _nothing,
    Verb.RETAKE: Engine._retake,
    Verb.DISCARD: Engine._discard,
    Verb.GIVE: Engine._give,
}
