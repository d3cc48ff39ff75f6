"""RSO's cards as the commands show them."""

from cardkit import rso


def card_lines(card: rso.Card) -> list[str]:
    """A card in full."""
    facts = {"Name": card.name, "Japanese": card.name_ja or ""} | card.facts()
    lines = [f"{title:<13}{value}" for title, value in facts.items() if value]
    ruling = rso.abilities_of(card).ruling
    return [*lines, *rso.describe(card).splitlines(), *[f"Ruling: {ruling}"] * bool(ruling)]
