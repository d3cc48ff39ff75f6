"""A table that is ready for the first turn."""

from collections.abc import Iterable

import attrs

from cardkit.core.chance import Chance, shuffled
from cardkit.core.errors import CardkitError
from cardkit.rakutan.cards.card import Course, Effort, Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.table.decks import CourseDecks, Players, course_decks
from cardkit.rakutan.table.options import DEFAULTS, HAND_SIZE, MARKET_SIZE, Options, check_seat


@attrs.frozen
class Table:
    """Decks, hands and markets. Decks have their top card first."""

    decks: CourseDecks
    hands: tuple[tuple[Effort, ...], ...]
    effort_market: tuple[Effort | Event, ...]
    effort_deck: tuple[Effort | Event, ...]
    first: int = 0
    """The seat that starts."""

    @property
    def departments(self) -> tuple[str, ...]:
        """Names, by seat."""
        return self.decks.departments

    @property
    def course_market(self) -> tuple[Course, ...]:
        """The top of the first-term deck, laid out."""
        return self.decks.first_term[:MARKET_SIZE]

    @property
    def course_deck(self) -> tuple[Course, ...]:
        """The rest of the first-term deck."""
        return self.decks.first_term[MARKET_SIZE:]


def setup(
    players: Players,
    seed: int | None = None,
    *,
    first: int = 0,
    specialists: str | Iterable[str | Course] = (),
    cards: CardSet | None = None,
    options: Options = DEFAULTS,
) -> Table:
    """Deal a table for a number of players, or for their departments."""
    cards, chance = or_standard(cards), Chance.of(seed, "effort")
    decks = course_decks(
        players, chance.seed, specialists=specialists, cards=cards, options=options
    )
    seats = len(decks.departments)
    check_seat(first, seats, "first")
    stream, dealt = chance.stream(), seats * HAND_SIZE
    # Dealing before the event cards go in equals redrawing each one and shuffling it back.
    efforts = shuffled((card for card in cards.effort_deck if isinstance(card, Effort)), stream)
    events = [card for card in cards.effort_deck if isinstance(card, Event)]
    if len(efforts) < dealt or len(cards.effort_deck) < dealt + MARKET_SIZE:
        need = f"{seats} hands need {dealt} effort cards, and the market {MARKET_SIZE} more cards"
        raise CardkitError(f"the set cannot fill a table: {need}; it has {len(efforts)}")
    hands = tuple(tuple(efforts[seat:dealt:seats]) for seat in range(seats))
    rest: list[Effort | Event] = [*efforts[dealt:], *events]
    deck = tuple(shuffled(rest, stream))
    return Table(decks, hands, deck[:MARKET_SIZE], deck[MARKET_SIZE:], first)
