"""Sets as TOML files, in which an owner types the printed values."""

from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document, dumps
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import VERSION, read_set
from cardkit.rakutan.converter import converter
from cardkit.rakutan.files.saving import save

_HEADER = """\
# Cards for Rakutan for Engineers. A card's `ours` lists the fields that cardkit invented.
# When you type in a printed value, take its field out of that list.
"""


def load_set(path: StrPath) -> CardSet:
    """Read a set. A fault is an `InputError` with its line."""
    return read_set(Document.load(path))


def format_set(cards: CardSet) -> str:
    """The text of a set's file."""
    return _HEADER + dumps(converter.unstructure(cards), version=VERSION)


def save_set(cards: CardSet, path: StrPath) -> None:
    """Write a set that `load_set` reads back."""
    save(format_set(cards), path)
