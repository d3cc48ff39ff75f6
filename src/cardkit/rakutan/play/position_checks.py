"""Checking a position that a user states, so that no game can break on it later."""

from collections import Counter
from collections.abc import Callable

import attrs

from cardkit.core.errors import CardkitError, FieldError, check_range
from cardkit.core.messages import msg, plural
from cardkit.rakutan.cards.card import Card, quoted_name
from cardkit.rakutan.cards.card_set import CardSet, UnknownCardError
from cardkit.rakutan.engine.position import EVENT_CARD_STEPS, Position, Step
from cardkit.rakutan.engine.results import results_of
from cardkit.rakutan.table.decks import checked_departments
from cardkit.rakutan.table.options import Options, check_seat
from cardkit.rakutan.table.scoring import score

_OUTSIDE_ATTEMPTS = {Step.SECOND_DRAW, Step.RETAKE, *EVENT_CARD_STEPS}


def checked_position(stated: Position, cards: CardSet, options: Options) -> Position:
    """A copy with every card under its exact name. Raises `CardkitError` if it cannot be played."""
    position = stated.copy()
    _name_cards(position, cards)
    check_range("term", position.term, 1, 2)
    if position.term == 2 and position.set_aside:
        raise FieldError("set_aside", msg("nothing is set aside in the second term"))
    for field, deck in (
        ("effort_market", position.effort_deck),
        ("course_market", position.course_deck),
    ):
        size, full = len(getattr(position, field)), options.market_size
        if size > full or (deck and size < full):
            raise FieldError(
                field, msg("it holds {count} cards, or fewer once its deck is empty", count=full)
            )
    seats = [position.turn, *position.offers, *position.helpers, *(s for _, s in position.pending)]
    for seat, player in enumerate(position.players):
        if len({entry.course for entry in player.passed}) < len(player.passed):
            raise FieldError("players", msg("seat {seat} has passed one name twice", seat=seat))
        for entry in player.passed:
            if len({seat, *entry.chips}) <= len(entry.chips):
                raise FieldError(
                    "players", msg("a course carries one chip of each helper, no more")
                )
            seats += entry.chips
    for seat in [*seats, *position.conceded]:
        check_seat(seat, len(position.players))
    _check_conceded(position)
    if len(position.causes) > sum(step in EVENT_CARD_STEPS for step, _ in position.pending):
        raise FieldError("causes", msg("there are more than the pending steps of event cards"))
    if not _could_be_pending(position):
        reason = msg("no turn leads here; state the start of the turn, and the rest as actions")
        raise FieldError("pending", reason)
    # Scoring refuses a retaken course that has no Retake.
    score(results_of(position.players, position.conceded, cards), options=options)
    return position


def _check_conceded(position: Position) -> None:
    conceded = set(position.conceded)
    if len(conceded) < len(position.conceded) or len(conceded) == len(position.players):
        raise FieldError("conceded", msg("name each seat once at most, and leave one player"))
    if position.has_one_player_left and position.pending:
        raise FieldError("conceded", msg("the game is over, so nothing can be pending"))
    acting = [seat for step, seat in position.pending if step is not Step.REFRESH]
    if involved := conceded.intersection(acting + position.offers + position.helpers):
        raise FieldError(
            "conceded", msg("seat {seat} has conceded, so it takes no part", seat=min(involved))
        )


def _name_cards(position: Position, cards: CardSet) -> None:
    used: Counter[str] = Counter()

    def name(field: str, find: Callable[[str], Card], zone: list[str]) -> list[str]:
        try:
            zone[:] = [find(text).name for text in zone]
        except UnknownCardError as error:
            raise FieldError(field, error.wording) from None
        used.update(zone)
        return zone

    for field in ("effort_market", "effort_deck", "discards"):
        name(field, cards.drawable, getattr(position, field))
    for field in ("course_market", "course_deck", "set_aside"):
        name(field, cards.course, getattr(position, field))
    departments = checked_departments([player.department for player in position.players], cards)
    if len(departments) < len(position.players):
        raise FieldError("players", msg("each player needs a department"))
    for player, department in zip(position.players, departments, strict=True):
        player.department = department
        name("players", cards.effort, player.hand)
        name("players", cards.effort, player.face_down)
        name("players", cards.course, player.failed)
        name("players", cards.event, player.held)
        courses = name("players", cards.course, [entry.course for entry in player.passed])
        pairs = zip(player.passed, courses, strict=True)
        player.passed = [attrs.evolve(entry, course=course) for entry, course in pairs]
    position.course = position.course and cards.course(position.course).name
    try:
        position.causes = [cards.event(text).name for text in position.causes]
    except UnknownCardError as error:
        raise FieldError("causes", error.wording) from None
    for card, number in used.items():
        if number > cards[card].copies:
            raise CardkitError(
                plural(
                    "the position has {used} of {card}; the set has {count} copy",
                    "the position has {used} of {card}; the set has {count} copies",
                    cards[card].copies,
                    used=number,
                    card=quoted_name(cards[card]),
                )
            )


def _could_be_pending(position: Position) -> bool:
    """Whether some turn leads to these steps, offers, helpers and face-down cards."""
    turn, pending = position.turn, position.pending
    down = {seat for seat, player in enumerate(position.players) if player.face_down}
    if not position.course:
        if position.offers or position.helpers or down:
            return False
        return pending == [(Step.TURN, turn)] or all(
            step in _OUTSIDE_ATTEMPTS for step, _ in pending
        )
    circle = position.playing_from(turn)
    asked = [seat for step, seat in reversed(pending) if step is Step.OFFER]
    others = position.helpers + position.offers + asked
    if others != [seat for seat in circle[1:] if seat in others]:
        return False
    party, reveal, gather = [turn, *position.helpers], (Step.REVEAL, turn), (Step.GATHER, turn)
    if gather in pending:
        answering = [(Step.ANSWER, turn), *((Step.OFFER, seat) for seat in reversed(asked))]
        rest = answering if others or (Step.ANSWER, turn) in pending else [(Step.ASK, turn)]
        fits = pending == [reveal, gather, *rest] and not down
    else:
        playing = [(Step.PLAY, seat) for seat in reversed(party)][: len(pending) - 1]
        fits = pending == [reveal, *playing] and not position.offers and down <= set(party)
    return fits and position.course in position.players[turn].not_passed(position.course_market)
