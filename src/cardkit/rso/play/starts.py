"""How a game begins: from two decks and a seed, or from a stated position."""

from functools import lru_cache

import attrs

from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError, FieldError, IllegalError
from cardkit.core.report import Report
from cardkit.core.text import printable
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import OPENING_HAND, Deck
from cardkit.rso.decks.rulesets import STANDARD, Ruleset
from cardkit.rso.decks.validation import validate
from cardkit.rso.engine import mutations, opening
from cardkit.rso.engine.options import BASE, Options
from cardkit.rso.engine.pieces import piece_of
from cardkit.rso.engine.state import SEATS, State
from cardkit.rso.kinds import Kind
from cardkit.rso.play.arranging import arrange
from cardkit.rso.play.positions import Position


class IllegalDeckError(IllegalError):
    """A deck that may not be played."""

    def __init__(self, which: str, report: Report) -> None:
        super().__init__(which, report)
        self.report: Report = report

    def __str__(self) -> str:
        return f"deck {printable(self.args[0])} is {self.report}"


@attrs.frozen(kw_only=True)
class Deal:
    """The start of a whole game."""

    a: Deck
    b: Deck
    seed: int
    first: int | None = None
    rules: Ruleset = STANDARD
    options: Options = BASE

    def __attrs_post_init__(self) -> None:
        if self.first not in (None, 0, 1):
            raise FieldError("first", "the seat that starts is 0 or 1")


def begin(start: Deal | Position, pool: Pool) -> State:
    """The state at a start, before anything has run."""
    state = State(Chance(start.seed), start.options, _least_cost(pool))
    if isinstance(start, Deal):
        _deal(state, start)
    else:
        arrange(state, start, pool)
    return state


@lru_cache(8)
def _least_cost(pool: Pool) -> int:
    return min((card.cost for card in pool.deck_cards if card.kind is not Kind.SPELL), default=0)


def _deal(state: State, deal: Deal) -> None:
    if deal.rules.deck_size <= OPENING_HAND:
        raise CardkitError(f"a game needs decks of more than {OPENING_HAND} cards")
    for seat, deck in enumerate((deal.a, deal.b)):
        if not (report := validate(deck, deal.rules)).legal:
            raise IllegalDeckError(SEATS[seat], report)
        mutations.set_lineup(state, seat, deck.characters)
        for card in deck.in_order():
            state.deck[seat] += [piece_of(card, seat, Zone.DECK) for _ in range(deck.cards[card])]
            if card.kind is not Kind.SPELL:
                state.least_cost = min(state.least_cost, card.cost)
    state.first, state.step = deal.first, opening.start_game
