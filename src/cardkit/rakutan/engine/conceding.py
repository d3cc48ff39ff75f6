"""Taking a player out of the game, whatever is under way."""

from cardkit.rakutan import events
from cardkit.rakutan.engine.position import Player, Position, Step
from cardkit.rakutan.engine.state import State


def concede(state: State, seat: int) -> None:
    """Drop the seat's pending steps and its part in an attempt. Its cards stay where they are."""
    position = state.position
    position.conceded.append(seat)
    state.events.append(events.Conceded(seat))
    if position.course and (seat == position.turn or position.has_one_player_left):
        _abandon_attempt(state)
    if position.has_one_player_left:
        position.pending, position.causes = [], []
    _pick_up(position.players[seat])
    position.offers = [other for other in position.offers if other != seat]
    position.helpers = [other for other in position.helpers if other != seat]
    _drop_steps(position, seat)


def _abandon_attempt(state: State) -> None:
    position = state.position
    state.events.append(events.AttemptAbandoned(position.turn, state.cards.course(position.course)))
    for player in position.players:
        _pick_up(player)
    position.course, position.offers, position.helpers, position.pending = "", [], [], []


def _pick_up(player: Player) -> None:
    player.hand += player.face_down
    player.face_down.clear()


def _drop_steps(position: Position, seat: int) -> None:
    # The market is refreshed for everyone, whoever drew the event card.
    kept = [
        ((step, other), cause)
        for (step, other), cause in position.upcoming()
        if other != seat or step is Step.REFRESH
    ]
    position.pending = [task for task, _ in reversed(kept)]
    position.causes = [cause for _, cause in reversed(kept) if cause]
