"""Choosing the cards that complete a deck."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice

from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg
from cardkit.core.report import Severity
from cardkit.core.text import Text
from cardkit.rso.building.available import AvailableCards
from cardkit.rso.building.lineups import Lineup
from cardkit.rso.building.scoring import DeckRole, card_score, role_of, role_targets, usual_copies
from cardkit.rso.cards.card import Character, DeckCard, Spell
from cardkit.rso.decks.lineup import lineup_wording
from cardkit.rso.decks.prerequisites import missing_partners, unmet_prerequisites

_NOISE = 2.0  # A seed adds up to this much to each card's score.
_GOOD_SCORE = 1.0
_MAX_LINEUPS = 300
_SPELL_ROLES = (DeckRole.CHEAP_SPELL, DeckRole.MEDIUM_SPELL, DeckRole.COSTLY_SPELL)


def fill(
    lineups: Iterable[Lineup],
    kept: Callable[[Lineup], Mapping[DeckCard, int]],
    available: AvailableCards,
    seed: int,
) -> tuple[Lineup, dict[DeckCard, int]]:
    """Fill a deck for the first lineup that has enough cards. If none has, raise an error."""
    shortage: Text = ""
    for lineup in islice(lineups, _MAX_LINEUPS):
        completion = _Completion(lineup, kept(lineup), available, seed)
        if completion.fill():
            return lineup, completion.cards
        if not shortage:
            shortage = completion.shortage()
            if (
                sum(map(available.max_copies, available.pool.deck_cards))
                < available.rules.deck_size
            ):
                break  # No other lineup could have enough cards.
    raise CardkitError(shortage)


class _Completion:
    """One attempt to fill a deck for one lineup."""

    def __init__(
        self,
        characters: Sequence[Character],
        kept: Mapping[DeckCard, int],
        available: AvailableCards,
        seed: int,
    ) -> None:
        self.characters = characters
        self.cards = dict(kept)
        self.available = available
        self.room = available.rules.deck_size - sum(kept.values())
        self.wanted = role_targets(available.rules.deck_size)
        for card, copies in kept.items():
            self.wanted[role_of(card)] -= copies
        noise = Chance(seed, topic="builder").stream()
        choices = available.playable_by(characters, borrowing=False)
        scored = [(card_score(card, characters) + noise() * _NOISE, card) for card in choices]
        scored.sort(key=lambda pair: pair[0], reverse=True)
        self.ranked = [card for _, card in scored]
        # The deck gets one of the leader's spells, however good the others' spells are.
        who = characters[0].character
        own = (card for card in self.ranked if who in card.requires and isinstance(card, Spell))
        self.preferred = [*islice(own, 1), *(card for score, card in scored if score > _GOOD_SCORE)]

    def fill(self) -> bool:
        """Add cards, from the most suitable to the least. Return whether the deck is full."""
        for card in [card for card in self.cards if card.needs or card.relies_on]:
            self._add_partners(card)
        self._add_new(self.preferred, self._copies_for_role)
        self._add_new(self.ranked, self._copies_for_spell_share)
        self._add_new(self.ranked, self._copies_unless_spell)
        held = [card for card in self.ranked if card in self.cards]
        self._add_any(sorted(held, key=lambda card: isinstance(card, Spell)))
        self._add_any(self.ranked)
        if self.room:
            self._add_any(self._last_resort())
        return not self.room

    def _add(self, card: DeckCard, copies: int) -> bool:
        """Add up to this many copies, unless the deck could never use the card."""
        held = self.cards.get(card, 0)
        copies = min(copies, self.room, self.available.max_copies(card) - held)
        if copies <= 0 or unmet_prerequisites(card, self.characters, self.cards):
            return False
        self.cards[card] = held + copies
        self.room -= copies
        self.wanted[role_of(card)] -= copies
        return True

    def _add_partners(self, card: DeckCard) -> None:
        """Add the cards that a kept card needs, unless it also needs another leader."""
        who = self.characters[0].character  # Some cards ask for one of the leader's own.
        for other in sorted(self.ranked, key=lambda other: who not in other.requires):
            if not (partners := missing_partners(card, self.characters, self.cards)):
                return
            if any(partner.fits(other) for partner in partners):
                self._add(other, self._usual_copies(other) - self.cards.get(other, 0))

    def _add_new(self, choices: list[DeckCard], copies_of: Callable[[DeckCard], int]) -> None:
        """Add cards that the deck does not hold. A last place is left to a card that it holds."""
        for card in choices:
            if self.room < 2:
                return
            if card not in self.cards and (copies := copies_of(card)):
                self._add(card, copies)

    def _add_any(self, choices: list[DeckCard]) -> None:
        """Add all that fits. One card can make another usable, so this repeats."""
        while self.room:
            room_before = self.room
            for card in choices:
                self._add(card, self.room)
            if self.room == room_before:
                return

    def _copies_for_role(self, card: DeckCard) -> int:
        wanted = self.wanted[role_of(card)]
        if isinstance(card, Spell):
            wanted = min(wanted, self._spells_wanted())
        return self._copies_towards(card, wanted)

    def _copies_for_spell_share(self, card: DeckCard) -> int:
        return self._copies_towards(card, self._spells_wanted()) if isinstance(card, Spell) else 0

    def _copies_unless_spell(self, card: DeckCard) -> int:
        return 0 if isinstance(card, Spell) else self._usual_copies(card)

    def _copies_towards(self, card: DeckCard, wanted: float) -> int:
        """The copies to add when this many more are wanted. A new card never comes singly."""
        return max(2, min(self._usual_copies(card), int(wanted))) if wanted >= 1 else 0

    def _usual_copies(self, card: DeckCard) -> int:
        return usual_copies(card, self.characters[0])

    def _spells_wanted(self) -> float:
        return sum(self.wanted[role] for role in _SPELL_ROLES)

    def _last_resort(self) -> list[DeckCard]:
        """Cards that are legal, though the lineup cannot play them by itself."""
        if self.available.rules.unmet_levels is Severity.WARNING:
            return [
                *self.available.playable_by(self.characters, borrowing=True),
                *self.available.pool.deck_cards,
            ]
        return self.available.playable_by(self.characters, borrowing=True)

    def shortage(self) -> Text:
        """Why the deck could not be filled."""
        size, lineup = self.available.rules.deck_size, lineup_wording(self.characters)
        usable = size - self.room
        if self.available.has_collection:
            return msg(
                "the collection has only {usable} cards that {lineup} can use, and a deck needs "
                "{size}",
                usable=usable,
                lineup=lineup,
                size=size,
            )
        return msg(
            "the ruleset allows only {usable} cards that {lineup} can use, and a deck needs {size}",
            usable=usable,
            lineup=lineup,
            size=size,
        )
