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
from cardkit.rso.simulation.swaps import Limits, changed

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

    def score(self, deck: Deck, seed: int) -> int:
        """Play one game. Its score is above 0 for a win, on a scale like points of win rate.

        The lead in HP counts too, since it tells a better deck in fewer games than wins alone.
        """
        opponent = self.opponents[self.setting(seed)[0]]
        game = Match(deck, opponent, self.agents, self.rules, self.options).game(seed)
        view = game.view(0)
        lead = view.me.hp - view.opponent.hp
        won = game.outcome is not None and game.outcome.winners == (0,)
        return (31 if won else -31) + 2 * max(-15, min(15, lead))


@attrs.frozen
class Trial:
    """A job that plays the best deck so far, with some random swaps."""

    opposition: Opposition
    limits: Limits
    original: Deck
    deck: Deck
    round: int
    room: tuple[tuple[DeckCard, int], ...]
    """The cards to try, and how many more of each may go in."""

    def __call__(self, seed: int) -> Counts:
        stream = Chance(seed, topic="neighbour").stream()
        # The number of swaps varies, or the regression could not tell what swapping itself does.
        free = [card for card in self.deck.in_order() if card not in self.limits.kept]
        outgoing = shuffled(free, stream)[: pick(_SWAPS, stream)]
        incoming = shuffled([entry for entry in self.room if entry[0] not in outgoing], stream)
        deck, change = self.deck, dict[DeckCard, int]()
        for out, (card, room) in zip(outgoing, incoming, strict=False):
            copies = min(deck.cards[out], room)
            trial = changed(changed(deck, out, -copies), card, copies)
            if not self.limits.warnings(trial):
                deck, change[card], change[out] = trial, copies, -copies
        setting = (self.round, self.opposition.setting(seed))
        return game_products(change, self.original, setting, self.opposition.score(deck, seed))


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
        old = self.opposition.score(self.old, seed) > 0
        new = old if self.new == self.old else self.opposition.score(self.new, seed) > 0
        one = one_in_pair(seed)
        return Counter({"games": one, "old": one if old else 0, "new": one if new else 0})
