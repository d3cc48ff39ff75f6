"""The results of simulating and tuning, as JSON."""

from typing import Self

from cardkit import Lang, Rate, rso
from cardkit.web.features.builder import Changes, Proposal
from cardkit.web.models import DeckData, Model

_MOST_FAILURES = 20


class RateData(Model):
    """A share of games, with its 95% interval."""

    value: float
    low: float
    high: float
    games: int

    @classmethod
    def of(cls, rate: Rate) -> Self:
        low, high = rate.interval
        return cls(value=rate.value, low=low, high=high, games=rate.trials)


class MatchupData(Model):
    """The games against one opponent."""

    win_rate: RateData
    wins: int
    losses: int
    unfinished: int
    failed: int
    mean_turns: float
    first_player: RateData
    """How often whoever started won."""
    endings: dict[str, int]
    """The games that ended by `hp` and by `deck-out`."""

    @classmethod
    def of(cls, matchup: rso.Matchup) -> Self:
        return cls(
            win_rate=RateData.of(matchup.win_rate),
            wins=matchup.wins[0],
            losses=matchup.wins[1],
            unfinished=matchup.unfinished,
            failed=len(matchup.failures),
            mean_turns=matchup.mean_turns,
            first_player=RateData.of(matchup.first_player),
            endings=matchup.endings,
        )


class CardResultData(Model):
    """How one card of the deck did, against all the opponents."""

    card: str
    played: float
    """Copies used or placed from the hand, in an average game."""
    won_when_drawn: RateData


class SimulationData(Model):
    """How a deck did."""

    win_rate: RateData
    matchups: list[MatchupData]
    """In the order of the opponents."""
    cards: list[CardResultData]
    failures: list[str]
    """Why games failed, for the first few."""
    interrupted: bool

    @classmethod
    def of(cls, simulation: rso.Simulation, lang: Lang) -> Self:
        matchups = simulation.matchups.values()
        failures = [failure for matchup in matchups for failure in matchup.failures]
        return cls(
            win_rate=RateData.of(simulation.win_rate(0)),
            matchups=[MatchupData.of(matchup) for matchup in matchups],
            cards=[
                CardResultData(
                    card=card.id, played=one.played, won_when_drawn=RateData.of(one.won_when_drawn)
                )
                for card, one in simulation.cards(0).items()
            ],
            failures=[failure.text_in(lang) for failure in failures[:_MOST_FAILURES]],
            interrupted=simulation.interrupted,
        )


class TuningData(Proposal):
    """What tuning found. Unless it is stopped, it changes cards only for a gain over the margin."""

    before: RateData
    after: RateData
    """The win rate of the best deck found, on the same fresh seeds as `before`."""
    gain: float
    margin: float
    """Half the 95% interval of the gain."""
    games: int
    interrupted: bool

    @classmethod
    def found(cls, tuning: rso.Tuning) -> Self:
        return cls(
            deck=DeckData.of(tuning.deck),
            changes=Changes.model_validate(tuning.changes.to_dict()),
            before=RateData.of(tuning.before),
            after=RateData.of(tuning.after),
            gain=tuning.gain,
            margin=tuning.margin,
            games=tuning.games,
            interrupted=tuning.interrupted,
        )
