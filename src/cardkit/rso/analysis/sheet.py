"""The deck sheet: a page to hand in, and the cards' descriptions on its back."""

from collections import Counter
from itertools import groupby

from cardkit.core import markup
from cardkit.core.catalogues import check_language
from cardkit.core.messages import msg, term
from cardkit.core.text import Lang, Text
from cardkit.rso.analysis.stats import deck_stats, percent
from cardkit.rso.cards.card import Character, DeckCard, Spell, levels_text, type_text
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.decks.validation import validate
from cardkit.rso.formats import code_of
from cardkit.rso.text.descriptions import describe


def deck_sheet(
    deck: Deck, *, rules: RulesLike = STANDARD, lang: Lang = "en", pool: Pool | None = None
) -> str:
    """A self-contained HTML page with the list, its report, its code and its charts."""
    rules, lang = as_rules(rules), check_language(lang)
    report, stats = validate(deck, rules, lang=lang), deck_stats(deck, pool=pool)
    characters = [
        (
            level,
            card.id,
            card.name_in(lang),
            term("sheet", "leader") if card == deck.leader else "",
            "",
            _numbers(card),
        )
        for card, level in Counter(deck.characters).items()
    ]
    kinds = groupby(deck.in_order(), key=lambda card: card.kind)
    charts = stats.charts(lang).items()
    return markup.render(
        "rso/text/templates/sheet.html",
        title=deck.name or lineup_text(deck.characters, lang) or term("sheet", "Deck"),
        lang=lang,
        rules=rules,
        report=report,
        problems=[(p.severity.wording, p.message) for p in report.errors + report.warnings],
        code=code_of(deck),
        characters=characters,
        cards={
            kind: [_row(card, deck.cards[card], lang) for card in group] for kind, group in kinds
        },
        stats=stats,
        charts={title: [(label, n, n) for label, n in bars.items()] for title, bars in charts},
        accuracy=[(ev, a.leaders, a.hit, a.tie, a.miss) for ev, a in stats.against_ev.items()],
        odds=[
            (percent(odds.chance), odds.event_wording, odds.assumes_wording)
            for odds in stats.opening
        ],
        has_unchecked_names=lang == "ja" and any(card.name_ja_unchecked for card in deck.cards),
        texts=[
            (card.name_in(lang), describe(card, pool=pool, lang=lang)) for card in deck.copies()
        ],
    )


def _numbers(card: Character) -> Text:
    return msg("HP {hp}, EV {ev}, BV {bv}", hp=card.hp, ev=card.ev, bv=card.bv)


def _row(card: DeckCard, copies: int, lang: Lang) -> tuple[object, ...]:
    detail = type_text(card, lang)
    if isinstance(card, Spell):
        detail = f"{card.av}/{card.iv}/{card.hv} {detail}"
    return copies, card.id, card.name_in(lang), levels_text(card.requires, lang), card.cost, detail
