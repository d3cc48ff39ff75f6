"""Choosing the cards that complete a deck."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from cardkit.core.chance import Chance, Stream
from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg
from cardkit.core.report import Severity
from cardkit.core.text import Text
from cardkit.rso.building.available import AvailableCards, playable
from cardkit.rso.building.features import SPELL_ROLES, DeckRole, role_of
from cardkit.rso.building.lineups import Lineup
from cardkit.rso.building.values import Crowding, card_value
from cardkit.rso.cards.card import DeckCard, Spell
from cardkit.rso.decks.lineup import lineup_wording
from cardkit.rso.decks.prerequisites import Partner, missing_partners, unmet_prerequisites
from cardkit.rso.kinds import Kind

_NOISE = 0.5  # A seed adds up to this much to each card's value.
_MAX_LINEUPS = 300
# Whatever the weights say, a deck keeps to players' shares, and leans to its own characters.
_LEAST_SPELLS, _MOST_SPELLS, _LEAST_SUPPORTS = 17 / 40, 24 / 40, 2 / 40
_NEUTRAL_HANDICAP = 0.15


def fill(
    lineups: Iterable[Lineup],
    kept: Callable[[Lineup], Mapping[DeckCard, int]],
    available: AvailableCards,
    seed: int,
) -> tuple[Lineup, dict[DeckCard, int]]:
    """Fill a deck for the first lineup that has enough cards. If none has, raise an error."""
    shortage: Text = ""
    size = available.rules.deck_size
    for lineup in islice(lineups, _MAX_LINEUPS):
        completion = _Completion(lineup, kept(lineup), size, available.max_copies)
        choices = available.playable_by(lineup, borrowing=False)
        completion.add_best(choices, Chance(seed, topic="builder").stream())
        if completion.room:
            completion.add_any(_last_resort(lineup, available))
        if not completion.room:
            return lineup, completion.cards
        if not shortage:
            shortage = _shortage(lineup, size - completion.room, available)
            if sum(map(available.max_copies, available.pool.deck_cards)) < size:
                break  # No other lineup could have enough cards.
    raise CardkitError(shortage)


def trimmed(
    cards: Mapping[DeckCard, int], lineup: Lineup, available: AvailableCards
) -> Mapping[DeckCard, int]:
    """As many of these copies as a deck holds. The useless ones go first, and then the worst."""
    size = available.rules.deck_size
    if sum(cards.values()) <= size:
        return cards
    completion = _Completion(lineup, {}, size, cards.__getitem__)
    completion.add_best(playable(lineup, cards, available.rules), lambda: 0)
    best = Counter(completion.cards)
    return best + Counter(islice((Counter(cards) - best).elements(), completion.room))


class _Offer(NamedTuple):
    """Copies that may go in. Offers sort from the best down."""

    minus_value: float
    id: str
    up_to: int
    card: DeckCard


class _Completion:
    """One attempt to fill a deck for one lineup."""

    def __init__(
        self,
        characters: Lineup,
        kept: Mapping[DeckCard, int],
        size: int,
        max_copies: Callable[[DeckCard], int],
    ) -> None:
        self.characters, self.size, self.max_copies = characters, size, max_copies
        self.cards = dict(kept)
        self.room = size - sum(kept.values())
        self.kinds = Counter(card.kind for card in Counter(kept).elements())
        self.crowding = Crowding(kept, characters[0], size)

    def add_best(self, choices: list[DeckCard], noise: Stream) -> None:
        """Add cards, from the most valuable to the least."""
        leader = self.characters[0]

        def value(card: DeckCard) -> float:
            handicap = 0 if card.requires else _NEUTRAL_HANDICAP
            return card_value(card, leader) - handicap + _NOISE * noise()

        # A new card comes as two copies, as in players' decks, and a third is offered after them.
        offers = sorted(_Offer(-value(card), card.id, 2, card) for card in choices)
        ranked = [offer.card for offer in offers]
        own = [card for card in ranked if leader.character in card.requires]
        for card in [card for card in self.cards if card.needs or card.relies_on]:
            self._add_partners(card, [*own, *ranked])  # Some ask for one of the leader's own.
        # The deck gets one of the leader's spells, however good the others' spells are.
        if self.room > 1 and not any(isinstance(c, Spell) and c in self.cards for c in own):
            for card in own:
                if isinstance(card, Spell) and self._add(card, 2):
                    break
        self._take(offers)
        if self.room:
            self.add_any(sorted(ranked, key=self._last_places))

    def _last_places(self, card: DeckCard) -> tuple[bool, ...]:
        """A key that puts further copies before new cards, unless they would be too many spells."""
        is_spell = isinstance(card, Spell)
        has_enough = self.kinds[Kind.SPELL] >= _MOST_SPELLS * self.size
        return is_spell and has_enough, card not in self.cards, is_spell

    def add_any(self, choices: Sequence[DeckCard]) -> None:
        """Add all that fits. One card can make another usable, so this repeats."""
        while self.room:
            room_before = self.room
            for card in choices:
                self._add(card, self.size)
            if self.room == room_before:
                return

    def _add(self, card: DeckCard, up_to: int) -> bool:
        """Bring a card up to this many copies, unless the deck could never use it."""
        held = self.cards.get(card, 0)
        copies = min(self.room, min(up_to, self.max_copies(card)) - held)
        if copies <= 0 or unmet_prerequisites(card, self.characters, self.cards):
            return False
        self.cards[card] = held + copies
        self.room -= copies
        self.kinds[card.kind] += copies
        self.crowding.add(role_of(card), copies)
        return True

    def _add_partners(self, card: DeckCard, choices: list[DeckCard]) -> None:
        """Add the cards that a kept card needs, unless it also needs another leader."""
        for other in choices:
            if not (partners := missing_partners(card, self.characters, self.cards)):
                return
            if wanted := [partner.copies for partner in partners if partner.fits(other)]:
                self._add(other, max(2, *wanted))

    def _take(self, offers: list[_Offer]) -> None:
        """Take the best offer each time, given the cards of its role that are in by then."""
        heaps: dict[DeckRole, list[_Offer]] = {role: [] for role in DeckRole}
        for offer in offers:
            heaps[role_of(offer.card)].append(offer)
        waiting: dict[_Offer, list[Partner]] = {}
        crowding = self.crowding.by_role
        while self.room and (roles := self._open_roles([role for role in heaps if heaps[role]])):
            role = max(roles, key=lambda role: crowding[role] - heaps[role][0].minus_value)
            minus_value, id, up_to, card = offer = heappop(heaps[role])
            if self.room == 1 and card not in self.cards:
                continue
            if self._add(card, up_to):
                for other in [each for each in waiting if any(p.fits(card) for p in waiting[each])]:
                    del waiting[other]
                    heappush(heaps[role_of(other.card)], other)
            elif partners := missing_partners(card, self.characters, self.cards):
                waiting[offer] = partners
            if up_to == 2 and card in self.cards:
                # A third copy is in two pairs, where each of the first two had half of one.
                third = minus_value - 1.5 * self.crowding.by_copy(card)
                heappush(heaps[role], _Offer(third, id, 3, card))

    def _open_roles(self, roles: list[DeckRole]) -> list[DeckRole]:
        """Those of the roles in which two more copies would keep the shares within their bounds."""
        if self.kinds[Kind.SPELL] + 2 > _MOST_SPELLS * self.size:
            roles = [role for role in roles if role not in SPELL_ROLES]
        spells = max(0, _LEAST_SPELLS * self.size - self.kinds[Kind.SPELL])
        supports = max(0, _LEAST_SUPPORTS * self.size - self.kinds[Kind.SUPPORT])
        if self.room - 2 >= spells + supports:
            return roles
        lacking = [role for role in roles if role in SPELL_ROLES] if spells else []
        lacking += [role for role in roles if role is DeckRole.SUPPORT] if supports else []
        return lacking or roles


def _last_resort(lineup: Lineup, available: AvailableCards) -> list[DeckCard]:
    """Cards that are legal, though the lineup cannot play them by itself."""
    borrowed = available.playable_by(lineup, borrowing=True)
    if available.rules.unmet_levels is Severity.WARNING:
        return [*borrowed, *available.pool.deck_cards]
    return borrowed


def _shortage(characters: Lineup, usable: int, available: AvailableCards) -> Text:
    """Why a deck could not be filled."""
    size, lineup = available.rules.deck_size, lineup_wording(characters)
    if available.has_collection:
        return msg(
            "the collection has only {usable} cards that {lineup} can use, and a deck needs {size}",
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
