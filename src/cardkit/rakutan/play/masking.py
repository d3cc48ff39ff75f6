"""The cards that a seat cannot see: listing them, and dealing them afresh."""

from collections.abc import Sequence
from itertools import islice

from cardkit.core.chance import Chance
from cardkit.rakutan.cards.card import Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.position import Player, Position, Seat


def unseen_by(viewer: int | None, position: Position) -> tuple[str, ...]:
    """The effort deck and the other players' cards, sorted so that no place shows."""
    names = position.effort_deck[:]
    for seat, player in enumerate(position.players):
        if seat != viewer:
            names += player.hand + player.face_down
    return tuple(sorted(names))


def deal_unseen(
    unseen: Sequence[str], seats: Sequence[Seat], viewer: int | None, cards: CardSet, chance: Chance
) -> tuple[list[Player], list[str]]:
    """Players with random hidden cards, and the effort deck. The viewer is dealt nothing."""
    # No hand holds an event card, so those that are unseen are all in the deck.
    events = [name for name in unseen if isinstance(cards[name], Event)]
    efforts = iter(chance.shuffled(name for name in unseen if name not in events))
    players = []
    for seat, seen in enumerate(seats):
        player = Player(seen.department, [], list(seen.passed), list(seen.failed), list(seen.held))
        if seat != viewer:
            player.hand += islice(efforts, seen.hand_size)
            player.face_down += islice(efforts, seen.face_down)
        players.append(player)
    return players, chance.shuffled([*efforts, *events])
