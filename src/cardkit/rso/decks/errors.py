"""The error for a deck that cannot be read."""

from cardkit.core.errors import InputError


class DecklistError(InputError):
    """A deck that cannot be read. `problems` has every cause."""
