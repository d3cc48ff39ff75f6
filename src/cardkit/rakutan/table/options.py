"""The numbers of the rules, and what a table may decide otherwise."""

from collections.abc import Iterable

import attrs

from cardkit.core.arguments import as_instance, as_tuple, as_whole, check_fields, shown
from cardkit.core.errors import CardkitError, FieldError, check_range
from cardkit.core.messages import msg

PLAYERS = range(3, 6)
"""The numbers of players that a table may have."""


def _as_bonus_table(value: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], ...]:
    rows = [row if isinstance(row, tuple | list) else () for row in as_tuple(value)]
    if not rows or not all(rows) or len({len(row) for row in rows}) > 1:
        raise FieldError(
            "specialist_bonus", msg("give rows of one length, such as [[0, 0], [0, 5]]")
        )
    return tuple(tuple(as_whole(n, "specialist_bonus", 0, 99) for n in row) for row in rows)


@attrs.frozen(kw_only=True, repr=False)
class Options:
    """Rulings on what the makers' rules leave open, and numbers that a house variant changes."""

    pass_mark: int = 60
    """The fewest points that pass. The literal reading of the rules is 61."""
    absent_specialists: bool = False
    """Whether the specialist courses of departments that nobody plays join the second term."""
    retake_all: bool = False
    """Whether Retake turns over every face-down course, and not just one."""
    each_name_once: bool = True
    """Whether bonuses count a name once, however many of its copies one passed or helped with."""
    hand_size: int = 4
    """How many effort cards each player is dealt."""
    market_size: int = 4
    """How many cards lie face up in each of the two markets."""
    specialist_bonus: tuple[tuple[int, ...], ...] = attrs.field(
        default=((0, 0, 0), (0, 5, 10), (5, 10, 15)), converter=_as_bonus_table
    )
    """A row for each number of own specialist courses, and a column for each number of own required
    ones. Both count from 0, and the last serves for any more."""
    credit_maniac: int = 5
    """The bonus for a general course, and a specialist and a required one of other departments."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        check_range("pass_mark", self.pass_mark, 1, 200)
        check_range("hand_size", self.hand_size, 0, 20)
        check_range("market_size", self.market_size, 1, 20)
        check_range("credit_maniac", self.credit_maniac, 0, 99)

    def __repr__(self) -> str:
        values = attrs.asdict(self, recurse=False).items()
        changed = (
            f"{name}={value!r}" for name, value in values if value != getattr(DEFAULTS, name)
        )
        return f"Options({', '.join(changed)})"


DEFAULTS = Options()


def or_defaults(options: Options | None) -> Options:
    """The options that an `options=` argument gives. `None` is the defaults."""
    return DEFAULTS if options is None else as_instance(options, Options, "options")


def check_players(players: int) -> None:
    """Refuse a table of the wrong size."""
    if type(players) is not int or players not in PLAYERS:
        raise CardkitError(
            msg(
                "Rakutan is for {least} to {most} players, not {count}",
                least=PLAYERS[0],
                most=PLAYERS[-1],
                count=shown(players),
            )
        )


def as_seat(value: object, name: str) -> int:
    """A number that can be printed and stored. `check_seat` tells whether a table has that seat."""
    return as_whole(value, name, -999_999, 999_999)


def check_seat(seat: int, players: int, field: str = "seat") -> None:
    """Refuse a seat that the table does not have."""
    if type(seat) is not int or not 0 <= seat < players:
        reason = msg(
            "there is no seat {seat}; the seats are 0 to {last}", seat=shown(seat), last=players - 1
        )
        raise FieldError(field, reason)
