"""The numbers of the rules, and the rulings that a table may decide otherwise."""

import attrs

from cardkit.core.errors import CardkitError, FieldError, check_range

PLAYERS = range(3, 6)
HAND_SIZE = 4
MARKET_SIZE = 4
OWN_COURSES = 2
"""A department has this many required courses, and this many specialist ones."""


@attrs.frozen(kw_only=True)
class Options:
    """Rulings on what the makers' rules leave open."""

    pass_mark: int = 60
    """The fewest points that pass. The literal reading of the rules is 61."""
    absent_specialists: bool = False
    """Whether the specialist courses of departments that nobody plays join the second term."""
    retake_all: bool = False
    """Whether Retake turns over every face-down course, and not just one."""
    each_name_once: bool = True
    """Whether bonuses count a name once, however many of its copies one passed or helped with."""

    def __attrs_post_init__(self) -> None:
        check_range("pass_mark", self.pass_mark, 1, 200)


DEFAULTS = Options()


def check_players(players: int) -> None:
    """Refuse a table of the wrong size."""
    if type(players) is not int or players not in PLAYERS:
        raise CardkitError(f"Rakutan is for {PLAYERS[0]} to {PLAYERS[-1]} players, not {players}")


def check_seat(seat: int, players: int, field: str = "seat") -> None:
    """Refuse a seat that the table does not have."""
    if type(seat) is not int or not 0 <= seat < players:
        raise FieldError(field, f"there is no seat {seat}; the seats are 0 to {players - 1}")
