"""What a card does, in the language that is asked for."""

from importlib import import_module
from types import ModuleType

from cardkit.core.catalogues import check_language
from cardkit.core.text import Lang
from cardkit.rso.cards.card import CardLike
from cardkit.rso.cards.pool import Pool

# Each package has the modules `descriptions` and `quotes`, and loads only when it is asked for.
_PACKAGES = {
    "en": "cardkit.rso.text.english",
    "ja": "cardkit.rso.text.japanese",
}


def describe(card: CardLike, *, pool: Pool | None = None, lang: Lang = "en") -> str:
    """What a card does, an ability to a line, in `"en"` or `"ja"`. A blank card gives no text."""
    text: str = describer_module(lang, "descriptions").describe(card, pool=pool)
    return text


def describer_module(lang: Lang, name: str) -> ModuleType:
    """A module of a language's describer."""
    return import_module(f"{_PACKAGES[check_language(lang)]}.{name}")
