"""Lists, tables, TOML and ids, as we write them. Each card has its id, which no new set blurs."""

import csv
import io
from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import Any
from unicodedata import normalize

from cardkit.core.io.toml import dumps
from cardkit.core.text import Lang, to_cell
from cardkit.rso.cards.card import Card
from cardkit.rso.decks.deck import Deck
from cardkit.rso.formats.lines.labels import write_name

TOML_VERSION = 1

_WORDS: dict[Lang, dict[str, str]] = {
    "en": {
        "name": "Name",
        "leader": "Leader",
        "spell": "Spells",
        "support": "Supports",
        "event": "Events",
    },
    "ja": {
        "name": "デッキ名",
        "leader": "リーダー",
        "spell": "スペル",
        "support": "サポート",
        "event": "イベント",
    },
}
_IDS_A_LINE = 100


def write_text(deck: Deck, lang: Lang) -> str:
    """A list for people to read."""
    words = _WORDS[lang]
    blocks = [[f"{words['name']}: {write_name(deck.name)}"]] if deck.name else []
    if lineup := [f"Lv{n} {_entry(card, lang)}" for card, n in Counter(deck.characters).items()]:
        blocks.append([f"{words['leader']} {lineup[0]}", *lineup[1:]])
    for kind, group in groupby(deck.in_order(), key=lambda card: card.kind):
        copies = {card: deck.cards[card] for card in group}
        total = sum(copies.values())
        counts = f"({len(copies)}種{total}枚)" if lang == "ja" else f" ({total}):"
        lines = [f"{n}x {_entry(card, lang)}" for card, n in copies.items()]
        # A heading's count has three digits at most, since four are an id.
        blocks.append([words[kind] + (counts if total < 1000 else ""), *lines])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def write_csv(deck: Deck, lang: Lang) -> str:
    """A table, with the deck's name in its first row."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["count", "id", "name", "kind", "deck"])
    name = to_cell(write_name(deck.name))
    for card, count in deck.copies().items():
        kind = "leader" if card is deck.leader else card.kind
        id = f"'{card.id}" if "-" in card.id else card.id  # Excel takes 1900-1 for a date
        writer.writerow([count, id, to_cell(card.name_in(lang)), kind, name])
        name = ""
    return text.getvalue()


def write_toml(deck: Deck, lang: Lang) -> str:
    """Our own deck file."""
    data = {
        "name": deck.name,
        "aliases": deck.labels.aliases,
        "tags": deck.labels.tags,
        "characters": _entries(Counter(deck.characters), lang),
        "cards": _entries({card: deck.cards[card] for card in deck.in_order()}, lang),
    }
    return dumps({key: value for key, value in data.items() if value}, version=TOML_VERSION)


def write_ids(deck: Deck) -> str:
    """An id for each copy, the leader first."""
    ids = [card.id for card in deck.characters]
    ids += [card.id for card in deck.in_order() for _ in range(deck.cards[card])]
    lines = (ids[start : start + _IDS_A_LINE] for start in range(0, len(ids), _IDS_A_LINE))
    return "".join(", ".join(line) + "\n" for line in lines)


def _entry(card: Card, lang: Lang) -> str:
    name = card.name_in(lang)
    would_be_cut = any(sign in normalize("NFKC", name) for sign in ("#", "//"))
    return f"{card.id} # {name}" if would_be_cut else f"{card.id} {name}"


def _entries(copies: Mapping[Card, int], lang: Lang) -> list[dict[str, Any]]:
    return [{"copies": n, "id": card.id, "name": card.name_in(lang)} for card, n in copies.items()]
