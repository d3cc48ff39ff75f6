"""The two editions of the rules."""

import attrs


@attrs.frozen(kw_only=True)
class Options:
    """Where the Japanese sources differ from the rules in English."""

    place_any_spell: bool = False
    """Any spell may go into reserve; its requirement counts only to activate it."""
    optional_mulligan: bool = False
    """Only a hand of no spell may be redrawn, at will and again and again."""
    free_preparation: bool = False
    """Placing, activating and supports may come in any order."""


BASE = Options()
"""The rules as the English edition gives them."""

JAPANESE = Options(place_any_spell=True, optional_mulligan=True, free_preparation=True)
"""The rules as the Japanese sources give them."""
