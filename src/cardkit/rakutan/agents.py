"""A player of Rakutan that follows fixed heuristics."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from cardkit.core.arguments import as_instance, as_tuple
from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.messages import msg
from cardkit.rakutan.cards.card import EFFORT_TYPES, Cost, Course, CourseKind, Effort, Event
from cardkit.rakutan.cards.effects import Do, Who
from cardkit.rakutan.engine.actions import Action, Verb
from cardkit.rakutan.play.game import View
from cardkit.rakutan.table.attempts import cheapest_pass, settle, shortfall
from cardkit.rakutan.table.scoring import Result, Standing, bonuses, counting, grade_of

_POINTS_PER_CARD = 20
_LATER_BONUS = {Standing.OWN_SPECIALIST: 3, Standing.OWN_REQUIRED: 2}
"""The value of a course that earns no bonus yet, but brings one nearer."""
_TYPICAL_CARDS = [Effort(f"(any {kind})", [Cost(**{kind: 1})], 10) for kind in EFFORT_TYPES]
"""The cards that stand in for an unseen one."""
_LEAST_CHIP_GAIN = 2
"""The agent helps only if its chip gains this much."""


class HeuristicAgent:
    """An agent that draws towards the best course, and passes it with the least waste.

    Players cannot talk, so it keeps a convention: a helper brings a card of the type that the
    course needs most, and whoever asks counts on that.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._stream = Chance.of(seed, "heuristic agent").stream()

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        view = as_instance(view, View, "view")
        actions = [as_instance(action, Action, "actions") for action in as_tuple(actions)]
        if not actions:
            raise FieldError("actions", msg("there is no action to choose"))
        if len(actions) == 1:
            return actions[0]
        evaluation = _Evaluation(view)
        return max(actions, key=lambda action: (evaluation.action_value(action), self._stream()))


class _Evaluation:
    """The values of actions, courses and cards to one player, at one decision."""

    def __init__(self, view: View) -> None:
        if view.seat is None:
            raise CardkitError(msg("an agent needs a player's view, and this is an onlooker's"))
        self.view, self.seat = view, view.seat
        self.me = view.players[view.seat]
        self.cards = view.hand + view.face_down
        self.passed = {entry.course for entry in self.me.passed}

    @cached_property
    def results(self) -> tuple[Result, ...]:
        return self.view.results()

    @cached_property
    def goals(self) -> list[tuple[Course, int, float]]:
        """Each course on offer, with its value and the hand's shortfall."""
        courses = [c for c in self.view.course_market if c.name not in self.passed]
        return [(c, self.course_value(c), self.shortfall(c, self.view.hand)) for c in courses]

    @cached_property
    def to_play(self) -> Counter[str]:
        return self.to_put_down(self.view.course) if self.view.course else Counter()

    def action_value(self, action: Action) -> float:
        """A number that ranks the actions of one decision. Higher is better."""
        view, course = self.view, self.view.course
        match action.verb:
            case Verb.DRAW:
                return 0.8 * self.mean_card_value
            case Verb.TAKE:
                card = view.cards.drawable(action.card)
                return (
                    self.mean_card_value * _event_value(card)
                    if isinstance(card, Event)
                    else self.card_value(card)
                )
            case Verb.ATTEMPT:
                return self.attempt_value(view.cards.course(action.card))
            case Verb.ASK if course:
                return -1 if self.passes(course, self.cards) else 1
            case Verb.OFFER if course:
                return 1 if self.wants_chip(self.seat, course) and self.to_play else -1
            case Verb.ACCEPT if course:
                return -1 if self.passes(course, self.cards + self.expected_help(course)) else 1
            case Verb.PLAY if self.to_play[action.card]:
                return 1
            case Verb.PLAY | Verb.DISCARD | Verb.GIVE:
                return -1 - self.card_value(view.cards.effort(action.card), held=True)
            case Verb.RETAKE:
                return self.course_value(view.cards.course(action.card))
        return 0

    def bonus_gain(self, seat: int, course: Course) -> int:
        result, options = self.results[seat], self.view.options
        grades, new = result.passed + result.helped, grade_of(course, result.name)
        before, after = counting(grades, options), counting((*grades, new), options)
        if len(after) == len(before):
            return 0
        gain = sum(bonuses(after, options)) - sum(bonuses(before, options))
        return max(gain, _LATER_BONUS.get(new.kind, 0 if new.kind in before else 1))

    def course_value(self, course: Course) -> int:
        if course.kind is CourseKind.RETAKE:
            failed = [self.view.cards.course(n) for n in self.me.failed if n not in self.passed]
            return max(
                (self.course_value(c) for c in failed if c.kind is not course.kind), default=0
            )
        return course.credits + self.bonus_gain(self.seat, course)

    def wants_chip(self, seat: int, course: Course) -> bool:
        return self.bonus_gain(seat, course) >= _LEAST_CHIP_GAIN

    def passes(self, course: Course, cards: Sequence[Effort]) -> bool:
        return settle(course, tuple(cards), self.view.options).passed

    def shortfall(self, course: Course, cards: Sequence[Effort]) -> float:
        """An estimate of how many more cards the course needs."""
        effort, points, _ = shortfall(course, cards, self.view.options)
        return sum(effort) + points / _POINTS_PER_CARD

    def attempt_value(self, course: Course) -> float:
        """A value above every draw's if the course can be passed now, and below them if not."""
        gain = self.course_value(course)
        # A player with over ten cards passes even a course that gains nothing.
        if self.passes(course, self.cards) and (gain or len(self.cards) > 10):
            return 1000 + gain
        others = ((s, p) for s, p in enumerate(self.view.players) if s != self.seat)
        willing = any(p.hand_size >= 4 and self.wants_chip(s, course) for s, p in others)
        if willing and gain and self.passes(course, (*self.cards, _helpers_card(course))):
            return 500 + gain
        return -1000

    def card_value(self, card: Effort, *, held: bool = False) -> float:
        """How much nearer a card brings the market's courses. Near and valuable ones weigh most."""
        changed = list(self.view.hand)
        if held:
            changed.remove(card)
        else:
            changed.append(card)
        value = card.points / 200 + max(way.total for way in card.counts_as) / 10
        for course, gain, now in self.goals:
            then = self.shortfall(course, changed)
            value += gain * abs(now - then) / (1 + min(now, then)) ** 2
        return value

    @cached_property
    def mean_card_value(self) -> float:
        return sum(map(self.card_value, _TYPICAL_CARDS)) / len(_TYPICAL_CARDS)

    def expected_help(self, course: Course) -> tuple[Effort, ...]:
        return (_helpers_card(course),) * len(self.view.helpers)

    def to_put_down(self, course: Course) -> Counter[str]:
        """The names of the cards still to play."""
        view = self.view
        if view.seat != view.turn:
            need = _helpers_card(course).counts_as[0]
            share = Course(course.name, CourseKind.GENERAL, 0, need)
            fitting = [c for c in view.hand if not settle(share, (c,), view.options).missing]
            best = max(fitting, key=lambda card: card.points, default=None)
            return Counter([best.name] if best and not view.face_down else [])
        # Sorted, so that the answer stays the same while the cards go down one by one.
        cards = sorted(self.cards, key=str)
        if self.passes(course, cards):
            found = cheapest_pass(course, cards, options=view.options)
        else:
            found = cheapest_pass(
                course, [*self.expected_help(course), *cards], options=view.options
            )
        return Counter(map(str, found.cards if found else ())) - Counter(map(str, view.face_down))


def _helpers_card(course: Course) -> Effort:
    amounts = course.cost.amounts
    return _TYPICAL_CARDS[amounts.index(max(amounts))]


def _event_value(event: Event) -> float:
    """What an event is worth to the one who draws it, in cards."""
    cards = {Do.DRAW: 1, Do.DISCARD: -1, Do.GIVE: -1, Do.END_TURN: -0.5, Do.LOSE_TURN: -2}
    mine = {Who.YOU: 1, Who.EVERYONE: 0.3, Who.OTHERS: -0.7}
    return sum(cards.get(e.do, 0) * e.count * mine.get(e.who, -0.5) for e in event.effects)
