"""The games that tuning plays. Each job takes a seed, and can be sent to a worker."""

from collections import Counter

import attrs

from cardkit.core.chance import Chance, pick, shuffled
from cardkit.core.simulation.results import Counts
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import Ruleset
from cardkit.rso.engine.options import Options
from cardkit.rso.simulation.matches import AgentMaker, Match, one_in_pair
from cardkit.rso.simulation.regression import game_products
from cardkit.rso.simulation.scores import Scored, scored
from cardkit.rso.simulation.swaps import Limits, swapped

_SWAPS = range(2, 8)
"""A trial swaps this many different cards."""


@attrs.frozen
class Opposition:
    """The opposing decks, which take turns by seed, and how the games are played."""

    opponents: tuple[Deck, ...]
    agents: tuple[str | AgentMaker, ...]
    rules: Ruleset
    options: Options

    def setting(self, seed: int) -> tuple[int, int]:
        """The opponent's index, and the seat that starts."""
        return divmod(seed % (2 * len(self.opponents)), 2)

    def play(self, deck: Deck, seed: int) -> Scored:
        """Play one game with a deck."""
        opponent = self.opponents[self.setting(seed)[0]]
        return scored(Match(deck, opponent, self.agents, self.rules, self.options), seed)


@attrs.frozen
class Trial:
    """A job that plays the best deck so far, with some random swaps."""

    opposition: Opposition
    limits: Limits
    deck: Deck
    room: tuple[tuple[DeckCard, int], ...]
    """The cards to try, and how many more of each may go in."""

    def __call__(self, seed: int) -> Counts:
        stream = Chance(seed, topic="neighbour").stream()
        free = [card for card in self.deck.in_order() if card not in self.limits.kept]
        outgoing = shuffled(free, stream)[: pick(_SWAPS, stream)]
        incoming = shuffled([entry for entry in self.room if entry[0] not in outgoing], stream)
        deck = self.deck
        for out, (card, room) in zip(outgoing, incoming, strict=False):
            trial = swapped(deck, out, card, min(deck.cards[out], room))
            deck = deck if self.limits.warnings(trial) else trial
        return game_products(deck, self.opposition.setting(seed), self.opposition.play(deck, seed))


@attrs.frozen
class Comparison:
    """A job that plays the old and the new deck on the same seed."""

    opposition: Opposition
    old: Deck
    new: Deck

    @property
    def games(self) -> int:
        """The number of games for each seed."""
        return 1 if self.new == self.old else 2

    def __call__(self, seed: int) -> Counts:
        old = self.opposition.play(self.old, seed).score > 0
        new = old if self.new == self.old else self.opposition.play(self.new, seed).score > 0
        one = one_in_pair(seed)
        return Counter({"games": one, "old": one if old else 0, "new": one if new else 0})
