"""RSO's cards as the commands show them."""

from cardkit import rso
from cardkit.cli.columns import padded, width_of
from cardkit.core.messages import msg, term
from cardkit.core.text import Lang, translate
from cardkit.rso.cards.abilities import ruling_of

_TITLE_WIDTH = 12


def card_lines(card: rso.Card, pool: rso.Pool, lang: Lang) -> list[str]:
    """The lines that show a card in full."""
    names = {
        term("name of a card", "Name"): card.name,
        term("name of a card", "Japanese"): card.name_ja or "",
    }
    facts = {translate(title, lang): name for title, name in names.items()} | card.facts(lang)
    width = max(_TITLE_WIDTH, *map(width_of, facts))
    lines = [f"{padded(title, width)} {value}" for title, value in facts.items() if value]
    lines += rso.describe(card, pool=pool, lang=lang).splitlines()
    if ruling := ruling_of(card):
        lines.append(translate(msg("Ruling: {ruling}", ruling=ruling), lang))
    return lines
