"""RSO's cards as the commands show them."""

from cardkit import rso
from cardkit.core.text import Lang


def card_lines(card: rso.Card, pool: rso.Pool, lang: Lang) -> list[str]:
    """The lines that show a card in full."""
    facts = {"Name": card.name, "Japanese": card.name_ja or ""} | card.facts()
    lines = [f"{title:<13}{value}" for title, value in facts.items() if value]
    lines += rso.describe(card, pool=pool, lang=lang).splitlines()
    if ruling := rso.abilities_of(card).ruling:
        lines.append(f"Ruling: {ruling}")
    return lines
