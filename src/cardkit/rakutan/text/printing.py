"""A page of cards to print, cut out and play with."""

from collections.abc import Iterable

from cardkit.core import markup
from cardkit.core.catalogues import check_language
from cardkit.core.messages import term
from cardkit.core.text import Lang
from cardkit.rakutan.cards.card import Card, Department
from cardkit.rakutan.cards.card_set import CardSet, as_cards, every_copy
from cardkit.rakutan.cards.loading import or_standard

_OUR_NAMES = {
    "cardkit's reconstruction": term("Rakutan set", "cardkit's reconstruction"),
    "Custom": term("Rakutan set", "Custom"),
}
"""How the names that cardkit gives to sets are shown. Files store the English."""


def cards_page(
    cards: CardSet | None = None,
    *,
    only: str | Card | Iterable[str | Card] = (),
    lang: Lang = "en",
) -> str:
    """HTML with every copy of a set's cards, or of `only` some, at 63 by 88 mm on A4.

    Each department also gets chips. A star marks each value that cardkit invented.
    """
    cards = or_standard(cards)
    shown = list(as_cards(only, Card, cards, "only")) or list(cards)
    return markup.render(
        "rakutan/text/templates/cards.html",
        check_language(lang),
        cards=cards,
        set_name=_OUR_NAMES.get(cards.name, cards.name),
        copies=[(type(card).__name__.lower(), card) for card in every_copy(shown)],
        departments=[card for card in shown if isinstance(card, Department)],
    )
