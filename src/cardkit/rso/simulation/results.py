"""The results of matchups."""

from typing import Any

import attrs

from cardkit.core import plain
from cardkit.core.arguments import as_whole
from cardkit.core.frozen import FrozenMap
from cardkit.core.simulation.rates import Rate, by_group, grouped_rate, opposite, pooled
from cardkit.core.simulation.results import Failure, Tally
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.simulation.matches import Match


@attrs.frozen
class CardResult:
    """How one card of a deck did."""

    played: float
    """Copies used or placed from the hand, in an average game."""
    won_when_drawn: Rate


@plain.keys(
    "games",
    "wins",
    "unfinished",
    "failures",
    "win_rate",
    "first_player",
    "mean_turns",
    "endings",
    "cards",
)
@attrs.frozen
class Matchup:
    """The games between two decks."""

    match: Match
    wins: tuple[int, int]
    unfinished: int
    """The number of games that reached `max_turns`."""
    failures: tuple[Failure, ...]
    mean_turns: float
    endings: FrozenMap[str, int]
    first_player: Rate
    cards: tuple[FrozenMap[DeckCard, CardResult], ...]
    """The results of the cards, for each of the two decks."""
    win_rate: Rate
    """The first deck's share of the finished games."""

    @property
    def games(self) -> int:
        """The number of games: finished, unfinished and failed."""
        return sum(self.wins) + self.unfinished + len(self.failures)

    def to_dict(self) -> dict[str, Any]:
        """The results as plain data, ready for JSON."""
        return plain.to_dict(self)


@attrs.frozen
class Simulation:
    """The matchups between every pair of some decks."""

    decks: tuple[Deck, ...]
    matchups: FrozenMap[tuple[int, int], Matchup]
    """The key is the indexes of the two decks, the lower first."""
    interrupted: bool
    """Whether Ctrl-C, or an executor that broke, cut it short."""

    def win_rate(self, deck: Deck | int, against: Deck | int | None = None) -> Rate:
        """One deck's win rate, against another deck or against all."""
        deck = self._place(deck, "deck")
        against = None if against is None else self._place(against, "against")
        return pooled(
            [
                matchup.win_rate if deck == pair[0] else opposite(matchup.win_rate)
                for pair, matchup in self.matchups.items()
                if deck in pair and against in (None, pair[1 - pair.index(deck)])
            ]
        )

    def cards(self, deck: Deck | int) -> FrozenMap[DeckCard, CardResult]:
        """How each card of one deck did, against them all."""
        deck = self._place(deck, "deck")
        sides = [m.cards[pair.index(deck)] for pair, m in self.matchups.items() if deck in pair]

        def result(card: DeckCard) -> CardResult:
            rate = pooled([side[card].won_when_drawn for side in sides])
            return CardResult(sum(side[card].played for side in sides) / len(sides), rate)

        return FrozenMap({card: result(card) for card in sides[0]})

    def _place(self, deck: Deck | int, name: str) -> int:
        """The index of a deck. One that plays in two places has to be given by its index."""
        if isinstance(deck, Deck) and self.decks.count(deck) == 1:
            return self.decks.index(deck)
        return as_whole(deck, name, 0, len(self.decks) - 1)


def matchup_of(match: Match, tally: Tally) -> Matchup:
    """Turn the counts of a match's games into its results."""
    counts = tally.counts
    wins = sum(by_group(counts["won", 0])), sum(by_group(counts["won", 1]))
    trials = counts["won", 0] + counts["won", 1]
    finished, played = sum(wins), max(1, sum(wins) + counts["unfinished"])

    def result(seat: int, card: DeckCard) -> CardResult:
        rate = grouped_rate(counts["won with", seat, card.id], counts["drawn", seat, card.id])
        return CardResult(counts["played", seat, card.id] / played, rate)

    return Matchup(
        match,
        wins,
        counts["unfinished"],
        tuple(sorted(tally.failures, key=lambda failure: failure.seed)),
        counts["turns"] / max(1, finished),
        FrozenMap({reason: counts["ending", reason] for reason in ("hp", "deck-out")}),
        grouped_rate(counts["first won"], trials),
        tuple(
            FrozenMap({card: result(seat, card) for card in deck.in_order()})
            for seat, deck in enumerate((match.a, match.b))
        ),
        grouped_rate(counts["won", 0], trials),
    )
