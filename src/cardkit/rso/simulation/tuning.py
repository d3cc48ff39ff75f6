"""Better decks by results.

Each trial game is played with a random neighbour of the deck, so one game tells a little about
many cards at once. Cards that did well replace cards that did badly, round after round, and the
gain is then measured on seeds that played no part in the choice.
"""

import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from itertools import filterfalse
from math import inf, sqrt

import attrs

from cardkit.core.chance import Chance, pick, shuffled
from cardkit.core.errors import CardkitError, check_range
from cardkit.core.simulation.results import Counts, Rate
from cardkit.core.simulation.runs import MAX_GAMES, Progress, play_all
from cardkit.core.simulation.workers import executor_for
from cardkit.rso.agents.card_values import strength
from cardkit.rso.building.available import AvailableCards, Collection
from cardkit.rso.building.builder import DeckBuilder
from cardkit.rso.building.diffs import Diff, diff
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.prerequisites import unmet_prerequisites
from cardkit.rso.decks.rulesets import STANDARD, Ruleset
from cardkit.rso.engine.state import BASE, Options
from cardkit.rso.simulation.matchups import AgentMaker, Match, check_ready
from cardkit.rso.simulation.regression import Evidence, observed

_ROUNDS = 5
_CHECKING = 0.2  # of the budget
_PILOT = 20  # games that set the pace of a budget in seconds
_LEAST, _MOST = 40, MAX_GAMES // 2  # games: the other half of the seeds stays fresh
_CANDIDATES = 24
_SWAPS = range(2, 8)  # kinds of card that a neighbour changes
_MOST_CHANGES = 6  # copies, in one round
_LEAST_GAIN = 0.2  # in score, for which a copy is swapped


@attrs.frozen
class Tuning:
    """A proposal. If nothing beat noise, `deck` is the original and `changes` is empty."""

    deck: Deck
    changes: Diff
    before: Rate
    after: Rate
    """Of the best deck found, on the same fresh seeds as `before`."""
    margin: float
    """Half the 95% interval of the gain."""
    games: int

    @property
    def gain(self) -> float:
        """In win rate."""
        return self.after.value - self.before.value

    def __str__(self) -> str:
        measured = (
            f"{self.before.value:.1%} to {self.after.value:.1%} on {self.after.trials:,} fresh "
            f"seeds, a gain of {100 * self.gain:.1f} ± {100 * self.margin:.1f} points"
        )
        return (
            f"{self.changes}\n{measured}" if self.changes else f"no change beat noise: {measured}"
        )


@attrs.frozen
class _Field:
    """The opponents, who take turns by seed."""

    opponents: tuple[Deck, ...]
    agents: tuple[str | AgentMaker, ...]
    rules: Ruleset
    options: Options

    def setting(self, seed: int) -> tuple[int, int]:
        """The opponent's place, and who starts."""
        return divmod(seed % (2 * len(self.opponents)), 2)

    def score(self, deck: Deck, seed: int) -> int:
        """Above 0 for a win, and about as wide as points of win rate.

        The lead in HP counts too, since it tells a better deck in fewer games than wins alone.
        """
        opponent = self.opponents[self.setting(seed)[0]]
        game = Match(deck, opponent, self.agents, self.rules, self.options).game(seed)
        mine, theirs = game.table().hp
        won = game.outcome is not None and game.outcome.winners == (0,)
        return (31 if won else -31) + 2 * max(-15, min(15, mine - theirs))


def _swapped(deck: Deck, out: DeckCard, card: DeckCard, copies: int) -> Deck | None:
    """The deck after a swap, or `None` if that leaves a card without its host or partner."""
    cards = Counter(deck.cards)
    cards[out] -= copies
    cards[card] += copies
    new = attrs.evolve(deck, cards=+cards)
    return new if _stranded(new) <= _stranded(deck) else None


def _stranded(deck: Deck) -> set[DeckCard]:
    return {card for card in deck.cards if unmet_prerequisites(card, deck.characters, deck.cards)}


@attrs.frozen
class _Explore:
    """Plays a neighbour of the best deck so far."""

    field: _Field
    original: Deck
    deck: Deck
    round: int
    room: tuple[tuple[DeckCard, int], ...]
    """The cards to try, and how many more of each may go in."""

    def __call__(self, seed: int) -> Counts:
        stream = Chance(seed, topic="neighbour").stream()
        # With always as many swaps, nothing would show whether swapping as such does good.
        going = shuffled(self.deck.in_order(), stream)[: pick(_SWAPS, stream)]
        coming = shuffled([entry for entry in self.room if entry[0] not in going], stream)
        deck, change = self.deck, dict[DeckCard, int]()
        for out, (card, room) in zip(going, coming, strict=False):
            copies = min(deck.cards[out], room)
            if (trial := _swapped(deck, out, card, copies)) is not None:
                deck, change[card], change[out] = trial, copies, -copies
        setting = (self.round, self.field.setting(seed))
        return observed(change, self.original, setting, self.field.score(deck, seed))


@attrs.frozen
class _Compare:
    """Plays the old and the new deck on one seed."""

    field: _Field
    old: Deck
    new: Deck

    def __call__(self, seed: int) -> Counts:
        old = self.field.score(self.old, seed) > 0
        new = old if self.new is self.old else self.field.score(self.new, seed) > 0
        return Counter({"games": 1, "old": old, "new": new, "differ": old != new})


def tune(
    deck: Deck,
    opponents: Sequence[Deck],
    *,
    games: int = 4000,
    seconds: float | None = None,
    seed: int = 0,
    agents: Sequence[str | AgentMaker] = ("heuristic", "heuristic"),
    rules: Ruleset = STANDARD,
    options: Options = BASE,
    collection: Collection | None = None,
    pool: Pool | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Search legal swaps for a deck that wins more often against these opponents.

    The budget is about so many `games`, which gives the same result every time, or else about so
    many `seconds`. The lineup stays.
    """
    if not opponents:
        raise CardkitError("tuning needs an opponent")
    check_range("games", games, _LEAST, _MOST)
    if seconds is not None and not 0 < seconds < inf:
        raise CardkitError("a budget in time must be a number above 0")
    check_ready([deck, *opponents], rules, agents)
    if errors := DeckBuilder(deck, rules=rules, collection=collection, pool=pool).report.errors:
        raise CardkitError("\n".join(problem.message for problem in errors))
    field = _Field(tuple(opponents), tuple(agents), rules, options)
    with executor_for(workers, executor) as runner:
        available = AvailableCards(or_standard(pool), rules, collection)
        tuner = _Tuner(field, available, runner, progress, Evidence(deck))
        return tuner.tune(deck, seed * MAX_GAMES, games, seconds)


@attrs.define
class _Tuner:
    field: _Field
    available: AvailableCards
    runner: Executor | None
    progress: Progress | None
    evidence: Evidence
    played: int = 0
    budget: int = 0

    def tune(self, deck: Deck, first_seed: int, games: int, seconds: float | None) -> Tuning:
        best, started = deck, time.monotonic()
        self.budget = games if seconds is None else _LEAST
        # Round -1 only sets the pace: so few games would swap cards on noise.
        for number in range(0 if seconds is None else -1, _ROUNDS):
            if not (room := self._candidates(best)):
                break
            left = self.budget * (1 - _CHECKING) - self.played
            size = _PILOT if number < 0 else max(2, int(left / (_ROUNDS - number)))
            job = _Explore(self.field, deck, best, number, room)
            counts = self._run(job, first_seed, size)
            if seconds is not None:
                pace = self.played / max(time.monotonic() - started, 1e-6)
                self.budget = int(max(_LEAST, min(_MOST, pace * seconds)))
            if number >= 0:
                self.evidence.add(counts)
                best = self._improved(best, dict(room))
        fresh = first_seed + MAX_GAMES // 2
        counts = self._run(
            _Compare(self.field, deck, best), fresh, int(self.budget * _CHECKING / 2)
        )
        n, gained = max(1, counts["games"]), counts["new"] - counts["old"]
        margin = 1.96 * sqrt(max(counts["differ"] - gained**2 / n, 1)) / n
        best = best if gained / n > margin else deck
        before, after = Rate(counts["old"], n), Rate(counts["new"], n)
        return Tuning(best, diff(deck, best), before, after, margin, self.played)

    def _run(self, job: _Explore | _Compare, first_seed: int, size: int) -> Counts:
        each, before = 1 + (isinstance(job, _Compare) and job.new is not job.old), self.played
        seeds = range(first_seed + before, first_seed + before + max(1, size))

        def report(done: int, _: int) -> None:
            if self.progress:
                self.progress(before + each * done, max(self.budget, before + each * len(seeds)))

        (tally,), interrupted = play_all([job], seeds, self.runner, report)
        if interrupted:
            raise KeyboardInterrupt
        for failure in tally.failures[:1]:
            raise CardkitError(str(failure))
        self.played += each * len(seeds)
        return tally.counts

    def _candidates(self, deck: Deck) -> tuple[tuple[DeckCard, int], ...]:
        """The cards that have done best so far, and as many of the likeliest untried ones."""
        room = {
            card: more
            for card in self.available.playable_by(deck.characters, borrowing=False)
            if (more := self.available.max_copies(card) - deck.cards.get(card, 0)) > 0
            and not unmet_prerequisites(card, deck.characters, deck.cards)
        }
        tried = sorted(filter(self.evidence.has_tried, room), key=self.evidence.worth, reverse=True)
        untried = sorted(filterfalse(self.evidence.has_tried, room), key=_looks, reverse=True)
        kept = _CANDIDATES // 2
        best = [*tried[:kept], *untried, *tried[kept:]][:_CANDIDATES]
        return tuple((card, room[card]) for card in best)

    def _improved(self, deck: Deck, room: dict[DeckCard, int]) -> Deck:
        worth = self.evidence.worth
        coming = sorted(Counter(room).elements(), key=worth, reverse=True)
        going = sorted(Counter(deck.cards).elements(), key=lambda card: (worth(card), card.id))
        for out, card in zip(going[:_MOST_CHANGES], coming, strict=False):
            better = worth(card) - worth(out) > _LEAST_GAIN
            if better and (trial := _swapped(deck, out, card, 1)) is not None:
                deck = trial
        return deck


def _looks(card: DeckCard) -> float:
    """How good a card seems before any game."""
    power = strength(card) * (0.6 if card.kind == "spell" else 1) - 0.25 * card.cost
    return 0.3 * power + 0.4 * bool(card.requires or card.staple)
