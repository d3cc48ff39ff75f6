"""The two editions of the rules."""

import attrs

from cardkit.core.arguments import as_instance, check_fields
from cardkit.core.messages import one_of
from cardkit.core.text import quoted


@attrs.frozen(kw_only=True)
class Options:
    """Where the Japanese sources differ from the rules in English."""

    place_any_spell: bool = False
    """Any spell may go into reserve; its requirement counts only to activate it."""
    optional_mulligan: bool = False
    """Only a hand of no spell may be redrawn, at will and again and again."""
    free_preparation: bool = False
    """Placing, activating and supports may come in any order."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)


BASE = Options()
"""The rules as the English edition gives them."""

JAPANESE = Options(place_any_spell=True, optional_mulligan=True, free_preparation=True)
"""The rules as the Japanese sources give them."""

OptionsLike = Options | str
"""Options, or `"base"` or `"japanese"`."""

_BUILT_IN = {"base": BASE, "japanese": JAPANESE}
_WANTED = one_of(["rso.Options", *map(quoted, _BUILT_IN)])


def as_options(options: OptionsLike) -> Options:
    """The options that a caller gave or named."""
    named = _BUILT_IN.get(options.lower(), options) if isinstance(options, str) else options
    return as_instance(named, Options, "options", _WANTED)
