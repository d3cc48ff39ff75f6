"""Course decks and whole tables as TOML. A file holds its set, unless that is the shipped one."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import attrs

from cardkit.core.arguments import unexpected
from cardkit.core.errors import SUGGESTION_LIMIT
from cardkit.core.io.converter import KeyPath
from cardkit.core.io.files import StrPath, write_atomically
from cardkit.core.io.toml import Document, dumps
from cardkit.core.messages import one_of
from cardkit.core.text import Text
from cardkit.rakutan.cards.card_set import BrokenSetError, CardSet, UnknownCardError, provenance
from cardkit.rakutan.cards.loading import SetFile, or_standard, standard_set
from cardkit.rakutan.converter import converter
from cardkit.rakutan.files.notes import with_note
from cardkit.rakutan.table.dealing import Table
from cardkit.rakutan.table.decks import CourseDecks
from cardkit.rakutan.table.options import DEFAULTS, Options

T = TypeVar("T")

VERSION = 1


@attrs.frozen
class _SetupFile:
    departments: tuple[str, ...]
    first_term: tuple[str, ...]
    second_term: tuple[str, ...]
    first: int = 0
    hands: tuple[tuple[str, ...], ...] = ()
    effort_market: tuple[str, ...] = ()
    effort_deck: tuple[str, ...] = ()
    options: Options = DEFAULTS
    cards: SetFile | None = None


def read_setup(document: Document, cards: CardSet | None) -> Table | CourseDecks:
    """The setup in a parsed file, with its own set unless another is given."""
    file = document.structure(_SetupFile, converter, version=VERSION)
    try:
        cards = file.cards.card_set() if file.cards and cards is None else or_standard(cards)
    except BrokenSetError as error:
        raise document.error([(("cards", *path), why) for path, why in error.faults]) from None
    faults: list[tuple[KeyPath, Text]] = []

    def found(find: Callable[[str], T], names: Iterable[str], *path: str | int) -> tuple[T, ...]:
        result = []
        for index, name in enumerate(names):
            try:
                result.append(find(name))
            except UnknownCardError as error:
                faults.append(((*path, index), error.wording))
                if len(faults) == SUGGESTION_LIMIT:
                    raise document.error(faults) from None
        return tuple(result)

    decks = CourseDecks(
        found(cards.department, file.departments, "departments"),
        found(cards.course, file.first_term, "first_term"),
        found(cards.course, file.second_term, "second_term"),
        cards,
        file.options,
    )
    hands = tuple(found(cards.effort, hand, "hands", n) for n, hand in enumerate(file.hands))
    market = found(cards.drawable, file.effort_market, "effort_market")
    deck = found(cards.drawable, file.effort_deck, "effort_deck")
    if faults:
        raise document.error(faults)
    dealt = hands or market or deck or file.first
    return Table(decks, hands, market, deck, file.first) if dealt else decks


def load_setup(path: StrPath, *, cards: CardSet | None = None) -> Table | CourseDecks:
    """Read a table, or only its `CourseDecks` if the file has no more. It need not be legal."""
    return read_setup(Document.load(path), cards)


def parse_setup(data: str | bytes, *, cards: CardSet | None = None) -> Table | CourseDecks:
    """`load_setup` for the text of a file."""
    return read_setup(Document.of(data), cards)


def setup_data(setup: Table | CourseDecks) -> dict[str, object]:
    """A setup as plain data."""
    decks = setup.decks if isinstance(setup, Table) else setup
    data: dict[str, object] = {
        "departments": list(decks.departments),
        "first_term": list(map(str, decks.first_term)),
        "second_term": list(map(str, decks.second_term)),
    }
    if isinstance(setup, Table):
        data["first"] = setup.first
        data["hands"] = [list(map(str, hand)) for hand in setup.hands]
        data["effort_market"] = list(map(str, setup.effort_market))
        data["effort_deck"] = list(map(str, setup.effort_deck))
    return data


def format_setup(setup: Table | CourseDecks) -> str:
    """A table or its course decks as the text of their file."""
    if not isinstance(setup, Table | CourseDecks):
        raise unexpected(setup, "setup", one_of(["Table", "CourseDecks"]))
    note = provenance((setup.decks if isinstance(setup, Table) else setup).first_term)
    data = setup_data(setup)
    if setup.options != DEFAULTS:
        data["options"] = converter.unstructure(setup.options)
    if setup.cards != standard_set():
        data["cards"] = converter.unstructure(setup.cards)
    return with_note(note, dumps(data, version=VERSION))


def save_setup(setup: Table | CourseDecks, path: StrPath) -> None:
    """Write a table or its course decks, so that `load_setup` reads them back."""
    write_atomically(path, format_setup(setup).encode())
