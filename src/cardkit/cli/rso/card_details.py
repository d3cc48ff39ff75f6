"""RSO's cards as the commands show them."""

from cardkit import rso
from cardkit.cli.columns import padded
from cardkit.core.messages import msg, term
from cardkit.core.text import Lang, translate


def card_lines(card: rso.Card, pool: rso.Pool, lang: Lang) -> list[str]:
    """The lines that show a card in full."""
    names = {
        term("name of a card", "Name"): card.name,
        term("name of a card", "Japanese"): card.name_ja or "",
    }
    facts = {translate(title, lang): name for title, name in names.items()} | card.facts(lang)
    lines = [f"{padded(title, 13)}{value}" for title, value in facts.items() if value]
    lines += rso.describe(card, pool=pool, lang=lang).splitlines()
    if ruling := rso.abilities_of(card).ruling:
        lines.append(translate(msg("Ruling: {ruling}", ruling=ruling), lang))
    return lines
