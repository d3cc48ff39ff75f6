"""An organiser's pages: one for each entry, and one for the metagame."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from cardkit.core import markup
from cardkit.core.arguments import as_instance, as_text
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg, term
from cardkit.core.text import Lang, Text, without_addresses
from cardkit.rso.analysis.metagame import Metagame, Share
from cardkit.rso.building.repairs import repair
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.formats import Entry, code_of, format_deck

T = TypeVar("T")

_MOST_BARS = 30


def entry_page(
    entry: Entry,
    *,
    rules: RulesLike = STANDARD,
    lang: Lang = "en",
    pool: Pool | None = None,
    title: str = "",
) -> str:
    """An HTML page for the player: the verdict, what to fix, a repair, and how each line was read.

    It holds no mail address.
    """
    as_instance(entry, Entry, "entry")
    rules, lang, title = as_rules(rules), check_language(lang), as_text(title, "title")
    pool = or_standard(pool)
    report, deck = entry.validate(rules, lang=lang), entry.deck
    lineup = lineup_text(deck.characters, lang) if deck else ""
    repaired, no_repair, listed = None, "", ""
    if deck and not report.legal:
        try:
            repaired = repair(deck, rules=rules, pool=pool)
            deck = repaired.deck
        except CardkitError as error:
            no_repair = error.message_in(lang)
    with suppress(CardkitError):  # a name that is too long for a list
        listed = format_deck(deck, lang=lang) if deck else ""
    page = markup.render(
        "rso/text/templates/entry.html",
        title=title or entry.player or entry.name or term("page", "Entry"),
        lang=lang,
        entry=entry,
        lineup=lineup,
        rules=rules,
        report=report,
        repair=repaired,
        no_repair=no_repair,
        listed=listed,
        code=deck and code_of(deck),
    )
    return without_addresses(page)


def metagame_page(metagame: Metagame, *, lang: Lang = "en", note: str = "") -> str:
    """An HTML page with charts of every leader, and of the most played lineups and cards.

    `note` says which decks were counted.
    """
    as_instance(metagame, Metagame, "metagame")
    lang, note = check_language(lang), as_text(note, "note")

    def bars(shares: Mapping[T, Share], label: Callable[[T], str]) -> list[tuple[str, int, str]]:
        return [(label(key), share.decks, _figures(share)) for key, share in shares.items()]

    lineups = dict(islice(metagame.lineups.items(), _MOST_BARS))
    cards = dict(islice(metagame.cards.items(), _MOST_BARS))
    charts = {
        term("chart", "Leaders"): bars(metagame.leaders, lambda card: card.name_in(lang)),
        term("chart", "Most played lineups"): bars(
            lineups, lambda lineup: lineup_text(lineup, lang)
        ),
        term("chart", "Most played cards"): [
            (card.name_in(lang), share.decks, _card_figures(share)) for card, share in cards.items()
        ],
    }
    values = {"decks": metagame.decks, "note": note, "charts": charts}
    return markup.render(
        "rso/text/templates/metagame.html", title=term("page", "Metagame"), lang=lang, **values
    )


def _figures(share: Share) -> str:
    return f"{float(share.share):.1%} ({share.decks})"


def _card_figures(share: Share) -> Text:
    return msg(
        "{share}, {copies:.1f} copies each",
        share=_figures(share),
        copies=share.copies / share.decks,
    )
