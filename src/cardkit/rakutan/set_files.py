"""Sets as TOML: ours in `card_db`, and an owner's copy with the real values."""

from functools import cache
from typing import Any

import attrs

from cardkit.core.errors import FieldError
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document, dumps, shipped
from cardkit.core.names import fold
from cardkit.rakutan.card_set import BrokenSetError, CardSet
from cardkit.rakutan.cards import Course, Department, Effort, Event
from cardkit.rakutan.conversion import converter, save

VERSION = 1

_HEADER = """\
# Cards for Rakutan for Engineers. A card's `ours` lists the fields that cardkit invented.
# When you type in a printed value, take its field out of that list.
"""


@attrs.frozen
class SetFile:
    """The schema of a set. A course may call a department by either name."""

    name: str = "Custom"
    departments: tuple[Department, ...] = ()
    courses: tuple[Course, ...] = ()
    efforts: tuple[Effort, ...] = ()
    events: tuple[Event, ...] = ()

    def __attrs_post_init__(self) -> None:
        if not (self.departments or self.courses or self.efforts or self.events):
            raise FieldError("courses", "there are no cards here")

    def card_set(self) -> CardSet:
        """The set. Raises `BrokenSetError`."""
        names = {fold(name): d.name for d in self.departments for name in (d.name_ja, d.name)}
        courses = [
            attrs.evolve(course, departments=[names.get(fold(d), d) for d in course.departments])
            for course in self.courses
        ]
        return CardSet(self.name, self.departments, courses, self.efforts, self.events)


@cache
def standard_set() -> CardSet:
    """The shipped set: the box's shape, with our values where the makers published none."""
    (document,) = shipped("rakutan")
    return read_set(document)


def or_standard(cards: CardSet | None) -> CardSet:
    """What a `cards=` argument means."""
    return standard_set() if cards is None else cards


def read_set(document: Document) -> CardSet:
    """The set in a parsed file."""
    try:
        return document.structure(SetFile, converter, version=VERSION).card_set()
    except BrokenSetError as error:
        raise document.error(error.faults) from None


def load_set(path: StrPath) -> CardSet:
    """Read a set. A fault is an `InputError` with its line."""
    return read_set(Document.load(path))


def set_data(cards: CardSet) -> dict[str, Any]:
    """A set as plain data."""
    data: dict[str, Any] = converter.unstructure(cards)
    return data


def format_set(cards: CardSet) -> str:
    """The text of a set's file."""
    return _HEADER + dumps(set_data(cards), version=VERSION)


def save_set(cards: CardSet, path: StrPath) -> None:
    """Write a set that `load_set` reads back."""
    save(format_set(cards), path)
