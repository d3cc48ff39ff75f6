"""A table that is ready for the first turn."""

from collections.abc import Iterable
from typing import TypeAlias

import attrs

from cardkit.core import markup
from cardkit.core.arguments import as_instance, as_tuple, unexpected
from cardkit.core.chance import Chance, shuffled
from cardkit.core.errors import FieldError
from cardkit.core.messages import COMMA, msg
from cardkit.core.text import Lang, translate
from cardkit.rakutan.cards.card import Course, Effort, Event, as_name
from cardkit.rakutan.cards.card_set import DRAWABLE, CardSet, Copies, each_copy
from cardkit.rakutan.table.decks import (
    CourseDecks,
    Players,
    Specialists,
    cannot_fill,
    course_decks,
    with_rules,
)
from cardkit.rakutan.table.options import Options, as_seat, check_players, check_seat

_Drawables: TypeAlias = Copies[Effort] | Copies[Event] | Iterable[Effort | Event | str]


@attrs.frozen(init=False, repr=False)
class Table:
    """Decks, hands and markets. Decks have their top card first."""

    decks: CourseDecks
    hands: tuple[tuple[Effort, ...], ...]
    effort_market: tuple[Effort | Event, ...]
    effort_deck: tuple[Effort | Event, ...]
    first: int = 0
    """The seat that starts."""

    def __init__(
        self,
        decks: CourseDecks,
        hands: Iterable[Copies[Effort]],
        effort_market: _Drawables,
        effort_deck: _Drawables,
        first: int = 0,
    ) -> None:
        cards = as_instance(decks, CourseDecks, "decks").cards
        self.__attrs_init__(
            decks,
            # An event in a hand is a misdeal, which `validate` reports.
            tuple(_drawables(hand, cards, "hands") for hand in as_tuple(hands)),  # type: ignore[misc]
            _drawables(effort_market, cards, "effort_market"),
            _drawables(effort_deck, cards, "effort_deck"),
            as_seat(first, "first"),
        )

    def __repr__(self) -> str:
        return f"<Table of {', '.join(map(repr, self.departments))}: seat {self.first} starts>"

    def html_in(self, lang: Lang) -> str:
        """The hands, the markets and the course decks as HTML tables."""
        dealt = markup.render(
            "rakutan/text/templates/table.html", lang, dealt=self, comma=translate(COMMA, lang)
        )
        return dealt + self.decks.html_in(lang)

    def _repr_html_(self) -> str:
        return self.html_in("en")

    @property
    def cards(self) -> CardSet:
        """The set of its decks."""
        return self.decks.cards

    @property
    def options(self) -> Options:
        """The options of its decks."""
        return self.decks.options

    @property
    def departments(self) -> tuple[str, ...]:
        """Names, by seat."""
        return self.decks.departments

    @property
    def course_market(self) -> tuple[Course, ...]:
        """The top of the first-term deck, laid out."""
        return self.decks.first_term[: self.options.market_size]

    @property
    def course_deck(self) -> tuple[Course, ...]:
        """The rest of the first-term deck."""
        return self.decks.first_term[self.options.market_size :]


def _drawables(value: object, cards: CardSet, name: str) -> tuple[Effort | Event, ...]:
    return tuple(
        [
            item if isinstance(item, DRAWABLE) else cards.drawable(as_name(item, name))
            for item in each_copy(value, name)
        ]
    )


def setup(
    players: Players | CourseDecks | None = None,
    seed: int | None = None,
    *,
    decks: CourseDecks | None = None,
    first: int = 0,
    specialists: Specialists = (),
    cards: CardSet | None = None,
    options: Options | None = None,
) -> Table:
    """Deal a table for a number of players, for their departments, or around course decks.

    Decks keep their order, and bring their set and options unless others are given.
    """
    chance = Chance.of(seed, "effort")
    if isinstance(players, CourseDecks) and decks is None:
        players, decks = None, players
    if decks is not None:
        if players is not None or as_tuple(specialists):
            raise FieldError(
                "decks", msg("they already settle the players and the specialist courses")
            )
        decks = with_rules(as_instance(decks, CourseDecks, "decks"), cards, options)
    elif players is None or isinstance(players, CourseDecks):
        raise unexpected(players, "players", msg("a number, departments or course decks"))
    else:
        decks = course_decks(
            players, chance.seed, specialists=specialists, cards=cards, options=options
        )
    return _deal(decks, first, chance)


def check_effort_deck(seats: int, cards: CardSet, options: Options) -> None:
    """Refuse a set that has too few cards for the hands and the effort market."""
    dealt, market = seats * options.hand_size, options.market_size
    efforts = sum(card.copies for card in cards.efforts)
    if efforts < dealt or len(cards.effort_deck) < dealt + market:
        raise cannot_fill(
            msg(
                "{seats} hands need {dealt} effort cards, and the market {market} more "
                "cards; it has {count}",
                seats=seats,
                dealt=dealt,
                market=market,
                count=efforts,
            )
        )


def _deal(decks: CourseDecks, first: int, chance: Chance) -> Table:
    seats, cards, options = len(decks.departments), decks.cards, decks.options
    check_players(seats)
    check_seat(first, seats, "first")
    check_effort_deck(seats, cards, options)
    stream, dealt = chance.stream(), seats * options.hand_size
    # Dealing before the event cards go in equals redrawing each one and shuffling it back.
    efforts = shuffled([card for card in cards.effort_deck if isinstance(card, Effort)], stream)
    events = [card for card in cards.effort_deck if isinstance(card, Event)]
    hands = [efforts[seat:dealt:seats] for seat in range(seats)]
    rest: list[Effort | Event] = [*efforts[dealt:], *events]
    deck = shuffled(rest, stream)
    return Table(decks, hands, deck[: options.market_size], deck[options.market_size :], first)
