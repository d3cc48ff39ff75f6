"""What a card does, in the language that is asked for."""

from importlib import import_module

from cardkit.core.catalogues import check_language
from cardkit.core.text import Lang
from cardkit.rso.cards.card import CardLike
from cardkit.rso.cards.pool import Pool

# Each package has a `descriptions.describe(card, *, pool)`, and loads only when it is asked for.
_PACKAGES = {
    "en": "cardkit.rso.text.english",
    "ja": "cardkit.rso.text.japanese",
}


def describe(card: CardLike, *, pool: Pool | None = None, lang: Lang = "en") -> str:
    """What a card does, an ability to a line, in `"en"` or `"ja"`. A blank card gives no text."""
    describer = import_module(f"{_PACKAGES[check_language(lang)]}.descriptions")
    text: str = describer.describe(card, pool=pool)
    return text
