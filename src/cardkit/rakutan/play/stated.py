"""A position as a user states it, turned into the plain lists that the engine uses."""

from cardkit.core.arguments import as_instance, as_member, as_tuple, as_whole, unexpected
from cardkit.core.messages import msg
from cardkit.rakutan.cards.card import Course, Department, as_name
from cardkit.rakutan.cards.card_set import each_copy
from cardkit.rakutan.engine.position import Pass, Player, Position, Step, Task
from cardkit.rakutan.table.options import as_seat


def as_position(value: Position | None) -> Position | None:
    """A copy with cards by name. A zone may hold any `Copies`, and a player may be a department."""
    if value is None:
        return None
    stated = as_instance(value, Position, "position")
    return Position(
        [_player(player) for player in as_tuple(stated.players)],
        turn=as_seat(stated.turn, "turn"),
        term=as_whole(stated.term, "term"),
        effort_market=_names(stated.effort_market, "effort_market"),
        effort_deck=_names(stated.effort_deck, "effort_deck"),
        discards=_names(stated.discards, "discards"),
        course_market=_names(stated.course_market, "course_market"),
        course_deck=_names(stated.course_deck, "course_deck"),
        set_aside=_names(stated.set_aside, "set_aside"),
        course=as_name(stated.course, "course"),
        offers=_seats(stated.offers, "offers"),
        helpers=_seats(stated.helpers, "helpers"),
        pending=[_task(task) for task in as_tuple(stated.pending)],
        causes=_names(stated.causes, "causes"),
        conceded=_seats(stated.conceded, "conceded"),
    )


def _player(value: object) -> Player:
    if isinstance(value, str | Department):
        return Player(str(value))
    player = as_instance(value, Player, "players")
    return Player(
        as_name(player.department, "department"),
        hand=_names(player.hand, "hand"),
        passed=[_pass(entry) for entry in as_tuple(player.passed)],
        failed=_names(player.failed, "failed"),
        held=_names(player.held, "held"),
        face_down=_names(player.face_down, "face_down"),
    )


def _pass(value: object) -> Pass:
    return Pass(value) if isinstance(value, str | Course) else as_instance(value, Pass, "passed")


def _task(value: object) -> Task:
    match value:
        case (step, seat):
            return as_member(step, Step, "pending"), as_seat(seat, "pending")
    raise unexpected(value, "pending", msg("a step and a seat"))


def _names(value: object, name: str) -> list[str]:
    return [as_name(card, name) for card in each_copy(value, name)]


def _seats(value: object, name: str) -> list[int]:
    return [as_seat(seat, name) for seat in as_tuple(value)]
