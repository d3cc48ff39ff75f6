"""Choosing the rest of a deck as a player would."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice

from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError
from cardkit.core.report import Severity
from cardkit.rso.building.available import Stock
from cardkit.rso.building.lineups import Lineup
from cardkit.rso.building.scoring import Role, merit, plan_for, role_of, usual_copies
from cardkit.rso.cards.card import Character, DeckCard, Spell
from cardkit.rso.decks.lineup import lineup_text
from cardkit.rso.decks.prerequisites import Partner, lacks

_WHIM = 2.0  # of merit: how far a seed can lift one card over another
_TRIES = 300
_SPELL_ROLES = (Role.OPENER, Role.MAINSTAY, Role.FINISHER)


def fill(
    lineups: Iterable[Lineup],
    kept: Callable[[Lineup], Mapping[DeckCard, int]],
    stock: Stock,
    seed: int,
) -> tuple[Lineup, dict[DeckCard, int]]:
    """Fill a deck for the first lineup that has cards enough, or say why the first has not."""
    shortage = ""
    for lineup in islice(lineups, _TRIES):
        filler = _Filler(lineup, kept(lineup), stock, seed)
        if filler.fill():
            return lineup, filler.cards
        if not shortage:
            shortage = filler.shortage()
            if sum(map(stock.most, stock.pool.deck_cards)) < stock.rules.deck_size:
                break  # no other lineup would fare better
    raise CardkitError(shortage)


class _Filler:
    def __init__(
        self, characters: Sequence[Character], kept: Mapping[DeckCard, int], stock: Stock, seed: int
    ) -> None:
        self.characters = characters
        self.cards = dict(kept)
        self.stock = stock
        self.room = stock.rules.deck_size - sum(kept.values())
        self.wanted = plan_for(stock.rules.deck_size)
        for card, copies in kept.items():
            self.wanted[role_of(card)] -= copies
        whim = Chance(seed, topic="builder").stream()
        choices = stock.cards(characters, borrowing=False)
        scores = [merit(card, characters) + whim() * _WHIM for card in choices]
        order = sorted(range(len(choices)), key=scores.__getitem__, reverse=True)
        self.ranked = [choices[index] for index in order]
        # However good the others' spells are, the leader brings one of hers.
        who = characters[0].character
        own = (card for card in self.ranked if who in card.requires and isinstance(card, Spell))
        self.liked = [*islice(own, 1), *self.ranked[: sum(score > 1 for score in scores)]]

    def fill(self) -> bool:
        for card in list(self.cards):
            self._bring_partners(card)
        # First by the plan, then spells up to their share, then other cards, then anything.
        self._add_by_role(spells_together=False)
        self._add_by_role(spells_together=True)
        self._add_usual()
        held = {card.id for card in self.cards}
        more = [card for card in self.ranked if card.id in held]
        self._add_any(sorted(more, key=lambda card: isinstance(card, Spell)))
        self._add_any(self.ranked)
        if self.room:
            self._add_any(self._last_resort())
        return not self.room

    def _add(self, card: DeckCard, copies: int) -> bool:
        """Add up to so many copies, unless the deck could never use the card."""
        held = self.cards.get(card, 0)
        copies = min(copies, self.room, self.stock.most(card) - held)
        if copies <= 0 or (card.needs and lacks(card, self.characters, self.cards)):
            return False
        self.cards[card] = held + copies
        self.room -= copies
        self.wanted[role_of(card)] -= copies
        return True

    def _bring_partners(self, card: DeckCard) -> None:
        for other in self.ranked if card.needs else ():
            lacking = lacks(card, self.characters, self.cards)
            partners = [need for need in lacking if isinstance(need, Partner)]
            if not lacking or partners != lacking:
                return
            if any(partner.fits(other) for partner in partners):
                self._add(other, usual_copies(other, self.characters[0]) - self.cards.get(other, 0))

    def _add_by_role(self, *, spells_together: bool) -> None:
        for card in self.ranked if spells_together else self.liked:
            if self.room < 2:  # a last place goes to a card that is in already
                return
            wanted = 0 if spells_together else self.wanted[role_of(card)]
            if isinstance(card, Spell):
                spells = sum(map(self.wanted.__getitem__, _SPELL_ROLES))
                wanted = spells if spells_together else min(wanted, spells)
            if wanted >= 1 and card not in self.cards:
                self._add(card, max(2, min(usual_copies(card, self.characters[0]), int(wanted))))

    def _add_usual(self) -> None:
        for card in self.ranked:
            if self.room < 2:
                return
            if card.kind != "spell" and card not in self.cards:
                self._add(card, usual_copies(card, self.characters[0]))

    def _add_any(self, choices: list[DeckCard]) -> None:
        # One card can make another usable, so go round until nothing more fits.
        while self.room and [card for card in choices if self.room and self._add(card, self.room)]:
            pass

    def _last_resort(self) -> list[DeckCard]:
        """Cards that are legal, though the lineup cannot play them by itself."""
        if self.stock.rules.unmet_levels is Severity.WARNING:
            return [*self.stock.cards(self.characters, borrowing=True), *self.stock.pool.deck_cards]
        return self.stock.cards(self.characters, borrowing=True)

    def shortage(self) -> str:
        size, source = self.stock.rules.deck_size, "the ruleset allows"
        if self.stock.has_collection:
            source = "the collection has"
        return (
            f"{source} only {size - self.room} cards that {lineup_text(self.characters)} can use, "
            f"and a deck needs {size}"
        )
