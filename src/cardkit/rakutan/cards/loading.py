"""Reading a set from a parsed file, and the shipped set."""

from functools import cache

import attrs

from cardkit.core.arguments import as_instance
from cardkit.core.errors import FieldError
from cardkit.core.io.toml import Document, shipped
from cardkit.core.messages import msg
from cardkit.rakutan.cards.card import Course, Department, Effort, Event
from cardkit.rakutan.cards.card_set import BrokenSetError, CardSet
from cardkit.rakutan.converter import converter

VERSION = 1


@attrs.frozen
class SetFile:
    """The schema of a set."""

    name: str = "Custom"
    departments: tuple[Department, ...] = ()
    courses: tuple[Course, ...] = ()
    efforts: tuple[Effort, ...] = ()
    events: tuple[Event, ...] = ()

    def __attrs_post_init__(self) -> None:
        if not (self.departments or self.courses or self.efforts or self.events):
            raise FieldError("courses", msg("there are no cards here"))

    def card_set(self) -> CardSet:
        """The set. Raises `BrokenSetError`."""
        return CardSet(self.name, self.departments, self.courses, self.efforts, self.events)


@cache
def standard_set() -> CardSet:
    """The shipped set: the box's shape, with our values where the makers published none."""
    (document,) = shipped("rakutan")
    return read_set(document)


def or_standard(cards: CardSet | None) -> CardSet:
    """The set that a `cards=` argument gives. `None` is the shipped one."""
    return standard_set() if cards is None else as_instance(cards, CardSet, "cards")


def read_set(document: Document) -> CardSet:
    """The set in a parsed file."""
    try:
        return document.structure(SetFile, converter, version=VERSION).card_set()
    except BrokenSetError as error:
        raise document.error(error.faults) from None
