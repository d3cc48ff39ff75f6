"""The steps of an attempt: asking for help, putting cards down, revealing them, and Retake."""

from collections.abc import Sequence

from cardkit.rakutan import events
from cardkit.rakutan.cards.card import Course, CourseKind, Effort
from cardkit.rakutan.engine import results
from cardkit.rakutan.engine.actions import Action, Verb, maker
from cardkit.rakutan.engine.position import Pass, Position, Step, Task
from cardkit.rakutan.engine.state import State, refill
from cardkit.rakutan.table.attempts import settle

_DONE = Action(Verb.DONE)
_ASK_OR_NOT = (Action(Verb.ASK), Action(Verb.ALONE))
_OFFER_OR_NOT = (Action(Verb.OFFER), Action(Verb.DECLINE))
_ACCEPT_OR_NOT = (Action(Verb.ACCEPT), Action(Verb.REFUSE))
_play_action, _retake_action = maker(Verb.PLAY), maker(Verb.RETAKE)


def begin(state: State, task: Task, name: str) -> None:
    """Name the course to attempt."""
    seat, course = task[1], state.cards.courses_by_name[name]
    state.position.course = course.name
    state.position.pending += (Step.REVEAL, seat), (Step.GATHER, seat), (Step.ASK, seat)
    state.events.append(events.Attempted(seat, course))


def _possible_helpers(position: Position, seat: int) -> list[int]:
    return [other for other in position.playing_from(seat)[1:] if position.players[other].hand]


def ask_choices(state: State, seat: int) -> Sequence[Action]:
    """Asking or going alone, if anyone has a card to help with."""
    return _ASK_OR_NOT if _possible_helpers(state.position, seat) else ()


def ask(state: State, task: Task, _: str) -> None:
    """Ask each other player, clockwise, for help."""
    position, seat = state.position, task[1]
    offers = [(Step.OFFER, other) for other in reversed(_possible_helpers(position, seat))]
    position.pending += (Step.ANSWER, seat), *offers
    state.events.append(events.AskedForHelp(seat))


def offer_choices(state: State, seat: int) -> Sequence[Action]:
    """Offering or declining."""
    return _OFFER_OR_NOT


def offer(state: State, task: Task, _: str) -> None:
    """Offer to help."""
    state.position.offers.append(task[1])
    state.events.append(events.OfferedHelp(task[1]))


def decline(state: State, task: Task, _: str) -> None:
    """Decline to help."""
    state.events.append(events.DeclinedToHelp(task[1]))


def answer_choices(state: State, seat: int) -> Sequence[Action]:
    """Accepting or refusing, while an offer is unanswered."""
    return _ACCEPT_OR_NOT if state.position.offers else ()


def accept(state: State, task: Task, _: str) -> None:
    """Accept the first unanswered offer."""
    position = state.position
    position.helpers.append(helper := position.offers.pop(0))
    position.pending.append(task)
    state.events.append(events.OfferAccepted(task[1], helper))


def refuse(state: State, task: Task, _: str) -> None:
    """Refuse the first unanswered offer."""
    state.position.pending.append(task)
    state.events.append(events.OfferRefused(task[1], state.position.offers.pop(0)))


def gather(state: State, seat: int) -> None:
    """Have the player, and then each helper, put cards down."""
    party = [seat, *state.position.helpers]
    state.position.pending += [(Step.PLAY, member) for member in reversed(party)]


def play_choices(state: State, seat: int) -> list[Action]:
    """Each name in the hand, and stopping once a card is down."""
    player = state.position.players[seat]
    actions = list(map(_play_action, dict.fromkeys(player.hand)))
    if player.face_down:
        actions.append(_DONE)
    return actions


def play(state: State, task: Task, name: str) -> None:
    """Put a card face down."""
    seat, card = task[1], state.cards.efforts_by_name[name]
    player = state.position.players[seat]
    player.hand.remove(name)
    player.face_down.append(card.name)
    state.position.pending.append(task)
    state.events.append(events.PutDown(seat, card))


def reveal(state: State, seat: int) -> None:
    """Turn up and discard the face-down cards, settle the attempt, and refill the market."""
    position = state.position
    course, helpers = state.cards.courses_by_name[position.course], tuple(position.helpers)
    played: list[Effort] = []
    for member in (seat, *helpers):
        face_down = position.players[member].face_down
        cards = tuple(map(state.cards.efforts_by_name.__getitem__, face_down))
        state.events.append(events.Revealed(member, cards))
        played += cards
        position.discards += face_down
        face_down.clear()
    result = settle(course, tuple(played), state.options)
    for card, use in zip(played, result.uses, strict=True):
        if len(card.counts_as) > 1:
            state.events.append(events.CountedAs(card, use))
    state.events.append(events.AttemptSettled(seat, result, helpers))
    if result.passed:
        _pass_course(state, seat, course, helpers)
    else:
        position.players[seat].failed.append(course.name)
    position.course, position.helpers = "", []
    position.course_market.remove(course.name)
    refill(position.course_market, position.course_deck, state.options.market_size)


def _pass_course(state: State, seat: int, course: Course, helpers: tuple[int, ...]) -> None:
    player = state.position.players[seat]
    for member in (seat, *helpers):
        results.note_gain(state, member, course, by_chip=member != seat)
    player.passed.append(Pass(course.name, helpers))
    if course.kind is not CourseKind.RETAKE:
        return
    if player.not_passed(player.failed):
        state.position.pending.append((Step.RETAKE, seat))
    else:
        state.events.append(events.RetakeSkipped(seat, course))


def retake_choices(state: State, seat: int) -> list[Action]:
    """Each failed name that is not yet passed. If Retake turns over all, they go one by one."""
    player = state.position.players[seat]
    actions = list(map(_retake_action, player.not_passed(player.failed)))
    return actions[:1] if state.options.retake_all else actions


def retake(state: State, task: Task, name: str) -> None:
    """Turn a failed course face up."""
    seat, course = task[1], state.cards.courses_by_name[name]
    state.events.append(events.Retook(seat, course))
    results.note_gain(state, seat, course, by_chip=False)
    player = state.position.players[seat]
    player.failed.remove(name)
    player.passed.append(Pass(course.name, retaken=True))
    if state.options.retake_all:
        state.position.pending.append(task)
