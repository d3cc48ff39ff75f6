"""Building a deck, by hand or all at once."""

from collections import Counter
from typing import Self

import attrs

from cardkit.core.arguments import as_whole
from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import joined, msg, plural
from cardkit.core.report import Problem, Report
from cardkit.rso.building.available import AvailableCards, Collection
from cardkit.rso.building.fill import fill
from cardkit.rso.building.lineup_search import best_lineups
from cardkit.rso.building.suggestions import Suggestion, additions, cuts
from cardkit.rso.cards.card import CardLike, Character, DeckCard
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.collector import MAX_COPIES
from cardkit.rso.decks.deck import CardsLike, Deck, pool_with
from cardkit.rso.decks.lineup_parser import LineupLike
from cardkit.rso.decks.rulesets import STANDARD, RulesLike
from cardkit.rso.decks.validation import validate


class DeckBuilder:
    """An editable deck. Each edit changes the builder and returns it, so that edits chain.

    An illegal deck is allowed and shows in `report`. The builder never repairs it by itself.
    """

    def __init__(
        self,
        start: LineupLike | Deck = (),
        *,
        rules: RulesLike = STANDARD,
        collection: Collection | None = None,
        pool: Pool | None = None,
    ) -> None:
        self._available = AvailableCards(or_standard(pool), rules, collection)
        self._deck = start if isinstance(start, Deck) else Deck.of(start, pool=pool)

    @property
    def deck(self) -> Deck:
        """The deck as it stands."""
        return self._deck

    @property
    def report(self) -> Report:
        """What is wrong with the deck. Copies beyond the collection are `not-owned`."""
        problems = validate(self._deck, self._available.rules).problems
        for card, copies in self._deck.copies().items():
            owned = self._available.owned(card)
            if owned is not None and copies > owned:
                message = plural(
                    "{card} has {count} copy and the collection {owned}",
                    "{card} has {count} copies and the collection {owned}",
                    copies,
                    card=card,
                    owned=owned,
                )
                problems += (Problem("not-owned", message, (card.id,)),)
        return Report(problems)

    @property
    def addable(self) -> FrozenMap[DeckCard, int]:
        """The cards that the lineup can play, and how many more of each would be legal."""
        deck, available = self._deck, self._available
        room = available.rules.deck_size - deck.size
        cards = available.playable_by(deck.characters, borrowing=True)
        more = {
            card: min(room, available.max_copies(card) - deck.cards.get(card, 0)) for card in cards
        }
        return FrozenMap({card: copies for card, copies in more.items() if copies > 0})

    def best_to_add(self, count: int = 5) -> tuple[Suggestion, ...]:
        """The cards of which one more copy would help most, even if the deck is full."""
        return tuple(additions(self._deck, self._available)[: as_whole(count, "count", 0)])

    def best_to_cut(self, count: int = 5) -> tuple[Suggestion, ...]:
        """The cards of which a copy would be missed least. Those with a problem come first."""
        found = cuts(self._deck, self.report, self._available.rules.deck_size)
        return tuple(found[: as_whole(count, "count", 0)])

    def add(self, card: CardLike, copies: int = 1) -> Self:
        """Add copies of a card, or levels of a character."""
        return self._change(card, as_whole(copies, "copies", 1, MAX_COPIES))

    def remove(self, card: CardLike, copies: int = 1) -> Self:
        """Take out copies of a card. Taking out more than there are is an error."""
        return self._change(card, -as_whole(copies, "copies", 1, MAX_COPIES))

    def set_lineup(self, lineup: LineupLike) -> Self:
        """Replace the characters, and keep every card."""
        characters = Deck.of(lineup, pool=self._available.pool).characters
        self._deck = attrs.evolve(self._deck, characters=characters)
        return self

    def set_leader(self, leader: CardLike) -> Self:
        """Let another of the characters lead."""
        self._deck = self._deck.with_leader(leader)
        return self

    def complete(self, seed: int = 0) -> Self:
        """Fill the deck up sensibly, keeping all that is in it. With no lineup, choose one.

        If that cannot give a legal deck, `CardkitError` says why and nothing changes.
        """
        deck, available, seed = self._deck, self._available, as_whole(seed, "seed")
        if deck.size > available.rules.deck_size:
            room = available.rules.deck_size
            raise CardkitError(
                msg(
                    "there are {size} cards to keep, and a deck holds {room}",
                    size=deck.size,
                    room=room,
                )
            )
        conflicts = [
            problem.wording
            for problem in self.report.errors
            if problem.code != "deck-size"
            and (deck.characters or problem.code in ("too-many-copies", "not-owned"))
        ]
        if conflicts:
            raise CardkitError(joined([msg("no legal deck keeps all of this:"), *conflicts], "\n"))
        lineups = [deck.characters] if deck.characters else best_lineups(deck, available, seed)
        characters, cards = fill(lineups, lambda _: deck.cards, available, seed)
        self._deck = Deck(characters, cards, deck.name, deck.labels)
        return self

    def _change(self, given: CardLike, by: int) -> Self:
        card = pool_with(self._deck, self._available.pool).resolve(given)
        copies = self._deck.copies()
        if copies[card] + by < 0:
            raise CardkitError(
                msg(
                    "cannot remove {wanted} of {card}: the deck has {copies}",
                    wanted=-by,
                    card=card,
                    copies=copies[card],
                )
            )
        copies[card] += by
        characters = Counter({c: n for c, n in copies.items() if isinstance(c, Character)})
        cards = {c: n for c, n in copies.items() if isinstance(c, DeckCard) and n}
        self._deck = attrs.evolve(self._deck, characters=characters.elements(), cards=cards)
        return self

    def __repr__(self) -> str:
        return f"DeckBuilder({self._deck!r})"


def build_deck(
    lineup: LineupLike | None = None,
    *,
    seed: int = 0,
    keep: CardsLike = (),
    collection: Collection | None = None,
    rules: RulesLike = STANDARD,
    name: str = "",
    pool: Pool | None = None,
) -> Deck:
    """A sensible legal deck around the cards to keep. The same seed gives the same deck.

    With no lineup, one is chosen that can play those cards. If no legal deck exists,
    `CardkitError` says why.
    """
    start = Deck.of(() if lineup is None else lineup, keep, name=name, pool=pool)
    return DeckBuilder(start, rules=rules, collection=collection, pool=pool).complete(seed).deck
