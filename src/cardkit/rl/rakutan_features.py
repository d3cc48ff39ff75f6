"""A view of Rakutan and its actions as numbers. No name is among them, so any set fits."""

from collections.abc import Sequence
from functools import lru_cache

from cardkit.rakutan.cards.card import EFFORT_TYPES, Course, Effort, Event
from cardkit.rakutan.cards.effects import Do, Who
from cardkit.rakutan.engine.actions import Action, Verb
from cardkit.rakutan.engine.prompts import PromptKind
from cardkit.rakutan.play.game import View
from cardkit.rakutan.table.attempts import shortfall
from cardkit.rakutan.table.options import PLAYERS, Options
from cardkit.rakutan.table.scoring import Result, Standing, bonuses, counting, grade_of
from cardkit.rl.packing import clipped, one_hot

_MARKET_COURSES = 4
"""The table describes this many courses of the market, the nearest to passing first."""
_EFFECTS = [(do, who) for do in Do for who in Who]
_NO_EFFORTS = bytes(3 + 3 * len(EFFORT_TYPES))
_NO_EVENT = bytes(len(_EFFECTS))
_NO_SHORTFALL = bytes(len(EFFORT_TYPES) + 2)
_NO_COURSE = bytes(3 + len(EFFORT_TYPES) + len(Standing)) + _NO_SHORTFALL
_NO_SEAT = bytes(13 + len(Standing))


def describe(view: View, actions: Sequence[Action]) -> tuple[bytes, list[bytes]]:
    """The features of the table as one seat sees it, and those of each action."""
    assert view.seat is not None
    seat = _Viewer(view, view.seat)
    return seat.table(), [seat.row(action) for action in actions]


class _Viewer:
    """One seat, at one decision."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self.results = view, seat, view.results()
        self.cards = view.hand + view.face_down
        self.passed = {entry.course for entry in view.players[seat].passed}
        wanted = [course for course in view.course_market if course.name not in self.passed]
        self.goals = sorted(wanted, key=lambda course: self.distance(course, self.cards))
        del self.goals[_MARKET_COURSES:]

    def table(self) -> bytes:
        view, prompt = self.view, self.view.prompt
        piles = [view.effort_deck_size, len(view.course_deck), len(view.set_aside)]
        unseen = [view.cards.drawables_by_name[name] for name in view.unseen]
        count = len(view.players)
        seats = b"".join(self.player((self.seat + step) % count) for step in range(count))
        goals = b"".join(map(self.course, self.goals))
        parts = [
            one_hot(prompt and prompt.kind, PromptKind),
            clipped([prompt.at_least, prompt.at_most] if prompt else [0, 0]),
            clipped([view.term, view.options.pass_mark, *piles]),
            *map(_efforts, (view.hand, view.face_down, view.effort_market, unseen)),
            self.course(view.course) if view.course else _NO_COURSE,
            self.lacking(view.course, view.face_down),
            goals.ljust(_MARKET_COURSES * len(_NO_COURSE), b"\0"),
            seats.ljust(PLAYERS[-1] * len(_NO_SEAT), b"\0"),
        ]
        return b"".join(parts)

    def player(self, seat: int) -> bytes:
        """A seat's part in the turn, its piles and its score."""
        view, player, result = self.view, self.view.players[seat], self.results[seat]
        standings = _standings(result, view.options)
        part = [seat == view.turn, seat in view.offers[:1], seat in view.offers]
        part += [seat in view.helpers, seat in view.conceded]
        piles = [player.hand_size, player.face_down, len(player.failed), len(player.held)]
        credits = sum(grade.credits or 0 for grade in result.passed)
        score = [credits, *bonuses(standings, view.options), *map(standings.count, Standing)]
        return clipped([1, *part, *piles, *score])

    def course(self, course: Course) -> bytes:
        """A course, what it is to this seat, and what the seat's cards lack for it."""
        standing = grade_of(course, self.view.players[self.seat].department).kind
        numbers = clipped([1, course.name in self.passed, course.credits, *course.cost.amounts])
        return numbers + one_hot(standing, Standing) + self.lacking(course, self.cards)

    def lacking(self, course: Course | None, cards: tuple[Effort, ...]) -> bytes:
        """Whether cards pass a course, and the effort and points that are missing."""
        return _lacking(course, cards, self.view.options) if course else _NO_SHORTFALL

    def distance(self, course: Course, cards: tuple[Effort, ...]) -> tuple[int, int]:
        """The effort that is missing, and then the points."""
        _, *effort, points = self.lacking(course, cards)
        return sum(effort), points

    def row(self, action: Action) -> bytes:
        """The verb, the card, and for an effort card what is missing after the action."""
        card = self.view.cards.by_name.get(action.card)
        return b"".join(
            [
                one_hot(action.verb, Verb),
                self.course(card) if isinstance(card, Course) else _NO_COURSE,
                _event(card) if isinstance(card, Event) else _NO_EVENT,
                _efforts([card]) if isinstance(card, Effort) else _NO_EFFORTS,
                self.after(action.verb, card) if isinstance(card, Effort) else _NO_SHORTFALL,
            ]
        )

    def after(self, verb: Verb, card: Effort) -> bytes:
        """What the attempt would lack with a card put down, or else the nearest course."""
        if verb is Verb.PLAY:
            return self.lacking(self.view.course, (*self.view.face_down, card))
        place = len(self.cards) if verb is Verb.TAKE else self.cards.index(card)
        added = (card,) if verb is Verb.TAKE else ()
        cards = self.cards[:place] + added + self.cards[place + 1 :]
        nearest = min(self.goals, key=lambda course: self.distance(course, cards), default=None)
        return self.lacking(nearest, cards)


def _standings(result: Result, options: Options) -> list[Standing]:
    return counting(result.passed + result.helped, options)


@lru_cache(4096)
def _lacking(course: Course, cards: tuple[Effort, ...], options: Options) -> bytes:
    effort, points, _ = shortfall(course, cards, options)
    return clipped([not (any(effort) or points), *effort, points])


def _efforts(cards: Sequence[Effort | Event]) -> bytes:
    """The sum of some cards' numbers."""
    return clipped(map(sum, zip(_NO_EFFORTS, *map(_numbers, cards), strict=True)))


@lru_cache(1024)
def _numbers(card: Effort | Event) -> bytes:
    """Its kind and points, and for each type the least, the most and the sum of its ways."""
    if isinstance(card, Event):
        return b"\1".ljust(len(_NO_EFFORTS), b"\0")
    types = list(zip(*(way.amounts for way in card.counts_as), strict=True))
    return clipped([0, 1, card.points, *map(min, types), *map(max, types), *map(sum, types)])


def _event(card: Event) -> bytes:
    """How much an event does of each thing, to each group of players."""
    return clipped(
        sum(effect.count for effect in card.effects if (effect.do, effect.who) == kind)
        for kind in _EFFECTS
    )
