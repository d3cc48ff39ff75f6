"""What one game tells about the cards of its decks."""

from typing import NamedTuple

from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.engine import events
from cardkit.rso.play.game import Game
from cardkit.rso.simulation.matches import Match


class Scored(NamedTuple):
    """How a game went for the first deck."""

    score: int
    """It is above 0 for a win, on a scale like points of win rate."""
    drawn: tuple[tuple[str, ...], ...]
    """The ids of the cards that each seat drew by chance."""


def scored(match: Match, seed: int) -> Scored:
    """Play one game. The lead in HP counts too, since it tells more than the win alone."""
    game = match.game(seed)
    view = game.view(0)
    lead = view.me.hp - view.opponent.hp
    won = game.outcome is not None and game.outcome.winners == (0,)
    sign = 1 if won else -1
    score = sign * (14 + 3 * max(0, min(sign * lead, 20)))
    return Scored(score, (_drawn(game, 0), _drawn(game, 1)))


def _drawn(game: Game, seat: int) -> tuple[str, ...]:
    """The opening hand and each turn's draw. Any other card is to the credit of what fetched it."""
    drawn, is_due = list[str](), False
    for event in game.events(seat):
        match event:
            case events.HandDealt() if event.seat == seat:
                drawn = [card.id for card in event.cards if card]
            case events.TurnStarted():
                is_due = event.seat == seat and event.turn > 1
            case events.CardMoved(origin=Zone.DECK, to=Place.HAND) if is_due and event.card:
                drawn.append(event.card.id)
                is_due = False
    return tuple(drawn)
