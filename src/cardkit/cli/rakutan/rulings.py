"""The arguments for `rakutan.Options` and the starting seat, declared once for every command."""

import re
from argparse import Namespace
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from cardkit import CardkitError, rakutan
from cardkit.cli.usage import Arguments
from cardkit.core.errors import FieldError
from cardkit.core.messages import joined, msg
from cardkit.core.text import Text


def _bonus_table(text: str) -> list[list[int]]:
    try:
        return [[int(cell) for cell in row.split(",")] for row in re.split("[/;]", text)]
    except ValueError:
        raise CardkitError(msg("write rows of numbers, such as 0,0,0/0,5,10/5,10,15")) from None


def _number(help: Text) -> dict[str, object]:
    return {"type": int, "metavar": "N", "help": help}


def _switch(value: bool, help: Text) -> dict[str, object]:
    return {"action": "store_const", "const": value, "help": help}


_FLAGS: Mapping[str, tuple[str, Mapping[str, Any]]] = {
    "pass_mark": ("--pass-mark", _number(msg("the fewest points that pass: 60, or literally 61"))),
    "absent_specialists": (
        "--absent-specialists",
        _switch(
            True,
            msg("the specialist courses of departments that nobody plays join the second term"),
        ),
    ),
    "retake_all": ("--retake-all", _switch(True, msg("Retake turns over every face-down course"))),
    "each_name_once": ("--count-copies", _switch(False, msg("bonuses count each copy of a name"))),
    "hand_size": ("--hand-size", _number(msg("the cards dealt to each player: 4 by default"))),
    "market_size": (
        "--market-size",
        _number(msg("the face-up cards of each market: 4 by default")),
    ),
    "specialist_bonus": (
        "--specialist-bonus",
        {
            "type": _bonus_table,
            "metavar": "ROWS",
            "help": msg("by own specialist (rows) and required courses, as 0,0,0/0,5,10/5,10,15"),
        },
    ),
    "credit_maniac": ("--credit-maniac", _number(msg("the credit maniac bonus: 5 by default"))),
}
"""The flag of each field of `Options`."""

ALL = tuple(_FLAGS)
OF_ATTEMPTS = ("pass_mark",)
OF_SCORES = ("retake_all", "each_name_once", "specialist_bonus", "credit_maniac")


def add(parser: Arguments, fields: Iterable[str] = ALL, *, first: bool = False) -> None:
    """Add the flags of some options, and perhaps `--first`."""
    group = parser.add_argument_group(msg("rulings and house rules"))
    if first:
        group.add_argument("--first", type=int, metavar="SEAT", help=msg("who starts, from 0"))
    for field in fields:
        flag, settings = _FLAGS[field]
        group.add_argument(flag, dest=field, **settings)


def given(args: Namespace) -> dict[str, Any]:
    """The options that the command line sets."""
    return {field: value for field in ALL if (value := getattr(args, field, None)) is not None}


def options_of(args: Namespace, base: rakutan.Options | None = None) -> rakutan.Options:
    """The default options, or those of a file, as the command line changes them."""
    try:
        return attrs.evolve(base or rakutan.Options(), **given(args))
    except FieldError as error:
        raise CardkitError(joined([_FLAGS[error.field][0], error.reason], ": ")) from None
