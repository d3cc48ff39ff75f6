"""Where a game starts: a deal from a seed, or a stated position."""

import attrs

from cardkit.core.arguments import as_instance, check_fields
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.game import Record
from cardkit.core.messages import all_of, msg
from cardkit.rakutan.cards.card import as_department_names, quoted_name
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import standard_set
from cardkit.rakutan.engine.position import Player, Position
from cardkit.rakutan.play.position_checks import checked_position
from cardkit.rakutan.play.stated import as_position
from cardkit.rakutan.table.dealing import Table, setup
from cardkit.rakutan.table.options import DEFAULTS, Options, as_seat


@attrs.frozen
class Start:
    """The start of a record. It has either `departments` and `first`, or a `position`."""

    seed: int = 0
    """It deals the table if no position is stated, and shuffles for the second term."""
    departments: tuple[str, ...] = attrs.field(default=(), converter=as_department_names)
    first: int = 0
    position: Position | None = attrs.field(default=None, converter=as_position, hash=False)
    options: Options = DEFAULTS
    cards: CardSet = attrs.Factory(standard_set)

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        as_seat(self.first, "first")

    def opening(self) -> Position:
        """A new copy of the first position. Raises `CardkitError` if there can be no game."""
        if blank := [quoted_name(event) for event in self.cards.events if not event.effects]:
            raise CardkitError(
                msg("a game needs every event's effects; fill in {events}", events=all_of(blank))
            )
        if self.position is None:
            table = setup(
                self.departments,
                self.seed,
                first=self.first,
                cards=self.cards,
                options=self.options,
            )
            return position_of(table)
        if self.departments or self.first:
            raise FieldError("position", msg("it states the departments and the turn by itself"))
        return checked_position(self.position, self.cards, self.options)


def start_of(record: Record[Start]) -> Start:
    """The start of a record. One of the other game is refused."""
    return as_instance(as_instance(record, Record, "record").start, Start, "record.start")


def position_of(table: Table) -> Position:
    """The position before a table's first turn."""
    seats = zip(table.departments, table.hands, strict=True)
    return Position(
        [Player(department, [card.name for card in hand]) for department, hand in seats],
        turn=table.first,
        effort_market=[card.name for card in table.effort_market],
        effort_deck=[card.name for card in table.effort_deck],
        course_market=[card.name for card in table.course_market],
        course_deck=[card.name for card in table.course_deck],
        set_aside=[card.name for card in table.decks.second_term],
    )
