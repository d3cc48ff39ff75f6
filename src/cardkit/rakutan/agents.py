"""A player of Rakutan that follows rules of thumb."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from cardkit.core.chance import Chance
from cardkit.rakutan.cards.card import EFFORT_TYPES, Cost, Course, CourseKind, Effort, Event
from cardkit.rakutan.cards.effects import Do, Who
from cardkit.rakutan.engine.actions import Action, Verb
from cardkit.rakutan.play.game import View
from cardkit.rakutan.table.attempts import attempt, cheapest_pass, shortfall
from cardkit.rakutan.table.scoring import Grade, Result, Standing, bonuses, tally

_POINTS_PER_CARD = 20
_PROMISE = {Standing.OWN_SPECIALIST: 3, Standing.OWN_REQUIRED: 2}
"""What a course is worth before it earns any bonus, for the bonus that it brings nearer."""
_PLAIN_CARDS = [Effort(f"(any {kind})", [Cost(**{kind: 1})], 10) for kind in EFFORT_TYPES]
"""What to expect of a card that is not in sight."""
_WORTH_A_CARD = 2
"""The least gain from a chip for which to help."""


class HeuristicAgent:
    """Draws towards the course that is worth most, and passes it with the least waste.

    Players cannot talk, so it keeps a convention: a helper brings a card of the type that the
    course needs most, and whoever asks counts on that.
    """

    def __init__(self, seed: int | None = None) -> None:
        self._stream = Chance.of(seed, "heuristic agent").stream()

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        if len(actions) == 1:
            return actions[0]
        plan = _Plan(view)
        return max(actions, key=lambda action: (plan.merit(action), self._stream()))


class _Plan:
    """The worth of things to one player, at one decision."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.me = view.players[view.seat]
        self.cards = view.hand + view.face_down
        self.passed = {entry.course for entry in self.me.passed}

    @cached_property
    def results(self) -> tuple[Result, ...]:
        return self.view.results()

    @cached_property
    def goals(self) -> list[tuple[Course, int, float]]:
        """Each course on offer, with its worth and the hand's shortfall."""
        courses = [c for c in self.view.course_market if c.name not in self.passed]
        return [(c, self.worth(c), self.shortfall(c, self.view.hand)) for c in courses]

    @cached_property
    def spend(self) -> Counter[str]:
        return self.to_put_down(self.view.course) if self.view.course else Counter()

    def merit(self, action: Action) -> float:
        """Higher is better, among the actions of one decision."""
        view, course = self.view, self.view.course
        match action.verb:
            case Verb.DRAW:
                return 0.8 * self.mean_use
            case Verb.TAKE:
                card = view.cards.drawable(action.card)
                return self.mean_use * _luck(card) if isinstance(card, Event) else self.use(card)
            case Verb.ATTEMPT:
                return self.prospect(view.cards.course(action.card))
            case Verb.ASK if course:
                return -1 if self.passes(course, self.cards) else 1
            case Verb.OFFER if course:
                return 1 if self.wants_chip(view.seat, course) and self.spend else -1
            case Verb.ACCEPT if course:
                return -1 if self.passes(course, self.cards + self.help(course)) else 1
            case Verb.PLAY if self.spend[action.card]:
                return 1
            case Verb.PLAY | Verb.DISCARD | Verb.GIVE:
                return -1 - self.use(view.cards.effort(action.card), held=True)
            case Verb.RETAKE:
                return self.worth(view.cards.course(action.card))
        return 0

    def bonus_gain(self, seat: int, course: Course) -> int:
        result, options = self.results[seat], self.view.options
        grades, new = result.passed + result.helped, Grade.of(course, result.name)
        before, after = tally(grades, options), tally((*grades, new), options)
        if after.total() == before.total():
            return 0
        gain = sum(bonuses(after)) - sum(bonuses(before))
        return max(gain, _PROMISE.get(new.kind, not before[new.kind]))

    def worth(self, course: Course) -> int:
        if course.kind is CourseKind.RETAKE:
            failed = [self.view.cards.course(n) for n in self.me.failed if n not in self.passed]
            return max((self.worth(c) for c in failed if c.kind is not course.kind), default=0)
        return course.credits + self.bonus_gain(self.view.seat, course)

    def wants_chip(self, seat: int, course: Course) -> bool:
        return self.bonus_gain(seat, course) >= _WORTH_A_CARD

    def passes(self, course: Course, cards: Sequence[Effort]) -> bool:
        return attempt(course, cards, options=self.view.options).passed

    def shortfall(self, course: Course, cards: Sequence[Effort]) -> float:
        """About how many more cards it takes."""
        effort, points, _ = shortfall(course, cards, self.view.options)
        return sum(effort) + points / _POINTS_PER_CARD

    def prospect(self, course: Course) -> float:
        """Far above any draw if the course can be had now, and below all of them if not."""
        worth = self.worth(course)
        # A course that brings nothing is still worth passing to one with cards to burn.
        if self.passes(course, self.cards) and (worth or len(self.cards) > 10):
            return 1000 + worth
        others = ((s, p) for s, p in enumerate(self.view.players) if s != self.view.seat)
        willing = any(p.hand_size >= 4 and self.wants_chip(s, course) for s, p in others)
        if willing and worth and self.passes(course, (*self.cards, _expected_help(course))):
            return 500 + worth
        return -1000

    def use(self, card: Effort, *, held: bool = False) -> float:
        """How much nearer a card brings the courses on offer, the nearest and best above all."""
        changed = list(self.view.hand)
        if held:
            changed.remove(card)
        else:
            changed.append(card)
        use = card.points / 200 + max(way.total for way in card.counts_as) / 10
        for course, worth, now in self.goals:
            then = self.shortfall(course, changed)
            use += worth * abs(now - then) / (1 + min(now, then)) ** 2
        return use

    @cached_property
    def mean_use(self) -> float:
        return sum(map(self.use, _PLAIN_CARDS)) / len(_PLAIN_CARDS)

    def help(self, course: Course) -> tuple[Effort, ...]:
        return (_expected_help(course),) * len(self.view.helpers)

    def to_put_down(self, course: Course) -> Counter[str]:
        """The names of the cards still to play."""
        view = self.view
        if view.seat != view.turn:
            need = _expected_help(course).counts_as[0]
            share = Course(course.name, CourseKind.GENERAL, 0, need)
            fitting = [card for card in view.hand if not attempt(share, [card]).missing]
            best = max(fitting, key=lambda card: card.points, default=None)
            return Counter([best.name] if best and not view.face_down else [])
        # Sorted, so that the answer stays the same while the cards go down one by one.
        cards = sorted(self.cards, key=str)
        if self.passes(course, cards):
            found = cheapest_pass(course, cards, options=view.options)
        else:
            found = cheapest_pass(course, [*self.help(course), *cards], options=view.options)
        return Counter(map(str, found.cards if found else ())) - Counter(map(str, view.face_down))


def _expected_help(course: Course) -> Effort:
    amounts = course.cost.amounts
    return _PLAIN_CARDS[amounts.index(max(amounts))]


def _luck(event: Event) -> float:
    """What an event is worth to the one who draws it, in cards."""
    cards = {Do.DRAW: 1, Do.DISCARD: -1, Do.GIVE: -1, Do.END_TURN: -0.5, Do.LOSE_TURN: -2}
    mine = {Who.YOU: 1, Who.EVERYONE: 0.3, Who.OTHERS: -0.7}
    return sum(cards.get(e.do, 0) * e.count * mine.get(e.who, -0.5) for e in event.effects)
