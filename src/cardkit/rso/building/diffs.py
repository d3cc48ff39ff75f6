"""How two decks differ."""

from collections.abc import Iterator
from typing import Any

import attrs

from cardkit.core import markup, plain
from cardkit.core.catalogues import check_language
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import msg
from cardkit.core.text import Lang, Localized
from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.decks.deck import Deck, as_deck


@plain.keys("count", "removed", "added", "leader")
@attrs.frozen
class Diff(Localized):
    """The copies to take out and to put in, characters included. It is false if there are none."""

    removed: FrozenMap[Card, int]
    added: FrozenMap[Card, int]
    leader: Character | None = None
    """The new leader, if the leader changes."""

    def __len__(self) -> int:
        return self.count

    @property
    def count(self) -> int:
        """The number of changes. One copy added, removed or swapped for another is one change."""
        characters = max(_count(self.removed, Character), _count(self.added, Character))
        cards = max(_count(self.removed, DeckCard), _count(self.added, DeckCard))
        if self.leader and not characters:
            return cards + 1
        return cards + characters

    def lines(self, lang: Lang = "en") -> Iterator[str]:
        """The changes, one card to a line."""
        return self._lines(check_language(lang))

    def _lines(self, lang: Lang) -> Iterator[str]:
        for sign, side in (("-", self.removed), ("+", self.added)):
            for card, copies in side.items():
                yield f"{sign}{copies} {card.id} {card.name_in(lang)}"
        if self.leader:
            yield msg("leader: {id} {card}", id=self.leader.id, card=self.leader).text_in(lang)

    def to_dict(self) -> dict[str, Any]:
        """The changes as plain data, by id, ready for JSON."""
        return plain.to_dict(self)

    def text_in(self, lang: Lang) -> str:
        """The lines as one text, which says so if there are none. `str()` gives it in English."""
        return "\n".join(self.lines(lang)) or msg("no changes").text_in(lang)

    def _repr_html_(self) -> str:
        return markup.render("rso/text/templates/notebook/diff.html", diff=self)


def _count(cards: FrozenMap[Card, int], kind: type[Card]) -> int:
    return sum(copies for card, copies in cards.items() if isinstance(card, kind))


def diff(old: Deck, new: Deck) -> Diff:
    """What turns one deck into another."""
    before, after = as_deck(old, "old").copies(), as_deck(new, "new").copies()
    leader = new.leader if new.leader != old.leader else None
    return Diff(FrozenMap(before - after), FrozenMap(after - before), leader)
