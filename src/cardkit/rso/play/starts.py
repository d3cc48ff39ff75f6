"""How a game begins: from two decks and a seed, or from a stated position."""

from functools import lru_cache

import attrs

from cardkit.core.arguments import as_whole, check_fields, is_whole, unexpected
from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError, FieldError, IllegalError
from cardkit.core.game import Record
from cardkit.core.messages import joined, msg, one_of
from cardkit.core.report import Report
from cardkit.core.text import Text
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import OPENING_HAND, Deck
from cardkit.rso.decks.rulesets import STANDARD, Ruleset, as_rules
from cardkit.rso.decks.validation import validate
from cardkit.rso.engine import mutations, opening
from cardkit.rso.engine.options import BASE, Options, as_options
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

    @property
    def wording(self) -> Text:
        """Which deck it is, and a line for each problem."""
        problems = (p.wording_with_place for p in self.report.errors + self.report.warnings)
        return joined([msg("deck {which} is illegal", which=self.args[0]), *problems], "\n  ")


SeatLike = int | str
"""A seat: 0 or `"A"`, 1 or `"B"`."""


def as_seat(seat: object) -> int:
    """The number of a seat."""
    if is_whole(seat) and seat in (0, 1):
        return as_whole(seat, "seat")
    if isinstance(seat, str) and seat.upper() in tuple(SEATS):
        return SEATS.index(seat.upper())
    raise CardkitError(msg("there is no seat {seat}; A is 0 and B is 1", seat=repr(seat)))


def _as_first(seat: SeatLike | None) -> int | None:
    try:
        return None if seat is None else as_seat(seat)
    except CardkitError:
        raise FieldError("first", msg("the seat that starts is 0 or 1")) from None


@attrs.frozen(kw_only=True)
class Deal:
    """The start of a whole game."""

    a: Deck
    b: Deck
    seed: int
    first: int | None = attrs.field(default=None, converter=_as_first)
    rules: Ruleset = attrs.field(default=STANDARD, converter=as_rules)
    options: Options = attrs.field(default=BASE, converter=as_options)

    def __attrs_post_init__(self) -> None:
        check_fields(self)


def as_start(start: object, name: str) -> Deal | Position:
    """The start of a game that a caller gave."""
    if not isinstance(start, Deal | Position):
        raise unexpected(start, name, one_of(["rso.Deal", "rso.Position"]))
    return start


def check_record(record: object) -> None:
    """Refuse anything but a record of this game."""
    if not (isinstance(record, Record) and isinstance(record.start, Deal | Position)):
        raise unexpected(getattr(record, "start", record), "record", msg("a record of RSO"))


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
        raise CardkitError(msg("a game needs decks of more than {size} cards", size=OPENING_HAND))
    for seat, deck in enumerate((deal.a, deal.b)):
        if not (report := validate(deck, deal.rules)).legal:
            raise IllegalDeckError(SEATS[seat], report)
        mutations.set_lineup(state, seat, deck.characters)
        for card in deck.in_order():
            state.deck[seat] += [piece_of(card, seat, Zone.DECK) for _ in range(deck.cards[card])]
            if card.kind is not Kind.SPELL:
                state.least_cost = min(state.least_cost, card.cost)
    state.first, state.step = deal.first, opening.start_game
