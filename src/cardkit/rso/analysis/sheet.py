"""The deck sheet: a page to hand in, and the cards' descriptions on its back."""

from collections import Counter
from itertools import groupby

from cardkit.core.errors import CardkitError
from cardkit.core.markup import bars, escape, page, table
from cardkit.core.text import Lang
from cardkit.rso.abilities.describing import describe
from cardkit.rso.analysis.stats import Stats, deck_stats, percent
from cardkit.rso.cards import Character, DeckCard, Spell, levels_text
from cardkit.rso.deck import Deck
from cardkit.rso.formats import format_deck
from cardkit.rso.lineup import lineup_text
from cardkit.rso.pool import Pool
from cardkit.rso.rulesets import STANDARD, Ruleset
from cardkit.rso.validation import validate

_STYLE = """
.blanks { display: flex; gap: 2em; margin: 1.2em 0 .4em }
.blanks span { flex: 1; border-bottom: 1px solid #555; color: #555 }
.cards table { table-layout: fixed }
.cards th:nth-child(1) { width: 2.5em } .cards th:nth-child(2) { width: 4em }
.cards th:nth-child(4) { width: 22% } .cards th:nth-child(5) { width: 3em }
.cards th:nth-child(6) { width: 22% }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(13em, 1fr)); gap: 0 1.5em }
.texts { break-before: page } .texts td { white-space: pre-line; vertical-align: top }
.Legal { color: #17602b } .Illegal { color: #a31515 }
"""


def deck_sheet(
    deck: Deck, *, rules: Ruleset = STANDARD, lang: Lang = "en", pool: Pool | None = None
) -> str:
    """A self-contained HTML page with the list, its report, its code and its charts."""
    report, stats = validate(deck, rules, lang=lang), deck_stats(deck, pool=pool)
    title = deck.name or lineup_text(deck.characters, lang) or "Deck"
    verdict = "Legal" if report.legal else "Illegal"
    problems = [(p.severity, p.message) for p in report.errors + report.warnings]
    characters = [
        (level, card.id, card.name_in(lang), "" if seat else "leader", "", _numbers(card))
        for seat, (card, level) in enumerate(Counter(deck.characters).items())
    ]
    lists = [table(characters, ["Lv", "Id", "Characters", "", "", ""])]
    for kind, group in groupby(deck.in_order(), key=lambda card: card.kind):
        heading = f"{kind.title()}s ({stats.kinds[kind]})"
        last = "AV/IV/HV" if kind == "spell" else "Type" if kind == "support" else "Phase"
        rows = [_row(card, deck.cards[card], lang) for card in group]
        lists.append(table(rows, ["", "Id", heading, "Requires", "Cost", last]))
    texts = [(card.name_in(lang), describe(card)) for card in deck.copies()]
    odds = [(percent(o.chance), o.event, o.assumes) for o in stats.opening]
    body = f"""<h1>{escape(title)}</h1>
<p><b class="{verdict}">{verdict}</b> under {escape(rules.name)} rules. {_code(deck)}</p>
{table(problems) if problems else ""}
<div class="blanks"><span>Player</span><span>Event</span><span>Date</span></div>
<div class="cards">{"".join(lists)}</div>
<div class="charts">{"".join(bars(*chart) for chart in stats.charts().items())}
{_accuracy(stats)}</div>
{table(odds, caption="Opening hands")}
<div class="texts">{table(texts, caption="What the cards do")}</div>"""
    return page(title, body, _STYLE, lang)


def _code(deck: Deck) -> str:
    try:
        return f"<code>{escape(format_deck(deck, 'code'))}</code>"
    except CardkitError:
        return "It has no deck code."


def _numbers(card: Character) -> str:
    return f"HP {card.hp}, EV {card.ev}, BV {card.bv}"


def _row(card: DeckCard, copies: int, lang: Lang) -> tuple[object, ...]:
    facts = card.facts()
    detail = facts.get("Type") or facts["Phases"]
    if isinstance(card, Spell):
        detail = f"{card.av}/{card.iv}/{card.hv} {detail}"
    return copies, card.id, card.name_in(lang), levels_text(card.requires), card.cost, detail


def _accuracy(stats: Stats) -> str:
    rows = ((ev, a.leaders, a.hit, a.tie, a.miss) for ev, a in stats.against_ev.items())
    return f"<div>{table(rows, ['EV', 'Leaders', 'Hit', 'Tie', 'Miss'], 'HV against EV')}</div>"
