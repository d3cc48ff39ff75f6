"""Forms of words that several commands use."""

from cardkit.core.messages import joined, term
from cardkit.core.text import Text


def noted(name: Text, note: Text) -> Text:
    """A name with a note in brackets."""
    return term("a name and a note", "{name} ({note})", name=name, note=note)


def seat_name(seat: int) -> Text:
    """A seat, inside a sentence."""
    return term("a player", "seat {seat}", seat=seat)


def sentences(*texts: Text) -> Text:
    """Whole sentences on one line. An empty one is left out."""
    return joined(filter(None, texts), term("between sentences", " "))
