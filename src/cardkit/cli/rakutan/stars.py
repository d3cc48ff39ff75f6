"""The stars that mark the values that cardkit invented."""

from collections.abc import Iterable

from cardkit import rakutan
from cardkit.cli import output
from cardkit.core.messages import msg
from cardkit.core.text import Lang


def marked(card: rakutan.Card, field: str, value: object) -> str:
    """A value, with a star if it is one that we invented."""
    return f"{value}*" if field in card.ours else str(value)


def name_of(card: rakutan.Card, lang: Lang) -> str:
    """A card's name in a language, with a star if we invented it."""
    japanese = lang == "ja" and card.name_ja
    return marked(card, "name_ja" if japanese else "name", card.name_in(lang))


def print_footnote(cards: Iterable[rakutan.Card], lang: Lang) -> None:
    """Explain the stars, if there are any."""
    if rakutan.provenance(cards):
        output.print_lines(
            ["", msg("* Invented by cardkit: the makers have not published it.")], lang
        )
