"""Better decks by results.

The search starts from the builder's values. Each trial game is played with some random swaps in the
deck, so one game corrects many cards' values a little. The best swaps are made round after round,
and the gain is then measured on seeds that played no part in the choice.
"""

import time
from collections.abc import Iterable
from concurrent.futures import Executor

import attrs

from cardkit.core.arguments import as_seconds, as_tuple, as_whole, check_function
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError, check_range
from cardkit.core.messages import all_of, joined, msg
from cardkit.core.simulation.batches import Job
from cardkit.core.simulation.rates import Rate, gain_margin, grouped_rate
from cardkit.core.simulation.results import Counts
from cardkit.core.simulation.runs import MAX_GAMES, Progress, play_all
from cardkit.core.simulation.workers import executor_for
from cardkit.core.text import Lang, Text, translate
from cardkit.rso.building.available import AvailableCards, Collection
from cardkit.rso.building.builder import DeckBuilder
from cardkit.rso.building.diffs import Diff, diff
from cardkit.rso.building.suggestions import additions
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import CardsLike, Deck, as_deck, counted_cards, pool_with
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.engine.options import BASE, OptionsLike, as_options
from cardkit.rso.simulation.matches import AgentsLike, as_agents, check_players
from cardkit.rso.simulation.regression import Regression
from cardkit.rso.simulation.swaps import Limits, best_deck
from cardkit.rso.simulation.trials import Comparison, Opposition, Trial

MAX_CHANGES = 12
"""By default, a proposal swaps at most this many copies."""

_ROUNDS = 5
_CHECK_SHARE = 0.3  # This share of the budget measures the gain.
_CHECK_GAMES = 600  # Fewer would turn down many real gains, so a small budget gives a larger share.
_MOST_CHECK_SHARE = 0.75
_PILOT_GAMES = 20  # These measure the pace, for a budget in seconds.
_MIN_BUDGET = 40
_MAX_BUDGET = MAX_GAMES // 2  # The other half of the seeds is kept for measuring the gain.
_CANDIDATES = 24


@attrs.frozen
class Tuning:
    """A proposal. If no gain exceeds the margin, `deck` is the original and `changes` is empty."""

    deck: Deck
    changes: Diff
    before: Rate
    after: Rate
    """The win rate of the best deck found, on the same fresh seeds as `before`."""
    margin: float
    """Half the 95% interval of the gain."""
    games: int
    interrupted: bool = False
    """Whether it was stopped early. `deck` is then the best so far, unless it proved worse."""

    @property
    def gain(self) -> float:
        """The rise in win rate."""
        return self.after.value - self.before.value

    def text_in(self, lang: Lang) -> str:
        """The changes and the measured gain, in this language."""
        lang = check_language(lang)
        return "\n".join([*self.changes.lines(lang), translate(self._verdict(), lang)])

    def _verdict(self) -> Text:
        if not self.after.trials:
            return msg("stopped before the gain was measured")
        measured = msg(
            "{before:.1%} to {after:.1%} on {seeds:,} fresh seeds, "
            "a gain of {gain:.1f} ± {margin:.1f} points",
            before=self.before.value,
            after=self.after.value,
            seeds=self.after.trials,
            gain=100 * self.gain,
            margin=100 * self.margin,
        )
        if self.changes:
            return measured
        return msg("no change beat noise: {measured}", measured=measured)

    def __str__(self) -> str:
        return self.text_in("en")


def tune(
    deck: Deck,
    opponents: Deck | Iterable[Deck],
    *,
    keep: CardsLike = (),
    max_changes: int = MAX_CHANGES,
    games: int = 4000,
    seconds: float | None = None,
    seed: int = 0,
    agents: AgentsLike = ("heuristic", "heuristic"),
    rules: RulesLike = STANDARD,
    options: OptionsLike = BASE,
    collection: Collection | None = None,
    pool: Pool | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Tuning:
    """Search legal swaps for a deck that wins more often against these opponents.

    The lineup stays, and so does every copy of the cards to `keep`. The budget is about this many
    `games`, which gives the same result every time, or else about this many `seconds`. Ctrl-C, or a
    `KeyboardInterrupt` that `progress` raises, ends it with the best proposal so far.
    """
    deck, opponents = as_deck(deck), [as_deck(one, "opponents") for one in as_tuple(opponents)]
    rules, options, agents = as_rules(rules), as_options(options), as_agents(agents)
    seed = as_whole(seed, "seed")
    limits = Limits(rules, _kept(keep, deck, pool), as_whole(max_changes, "max_changes", 1))
    if progress is not None:
        check_function(progress, "progress")
    if not opponents:
        raise CardkitError(msg("tuning needs an opponent"))
    check_range("games", games, _MIN_BUDGET, _MAX_BUDGET)
    seconds = None if seconds is None else as_seconds(seconds)
    check_players([deck, *opponents], rules, agents)
    if errors := DeckBuilder(deck, rules=rules, collection=collection, pool=pool).report.errors:
        raise CardkitError(joined((problem.wording for problem in errors), "\n"))
    opposition = Opposition(tuple(opponents), agents, rules, options)
    available = AvailableCards(or_standard(pool), rules, collection)
    with executor_for(workers, executor) as runner:
        tuner = _Tuner(deck, opposition, limits, available, runner, progress, games, seconds)
        return tuner.tune(seed * MAX_GAMES)


def _kept(keep: CardsLike, deck: Deck, pool: Pool | None) -> frozenset[DeckCard]:
    known = pool_with(deck, pool)
    cards = [known.resolve(card) for card, copies in counted_cards(keep, "keep") if copies]
    if absent := [card for card in dict.fromkeys(cards) if card not in deck.copies()]:
        raise CardkitError(msg("cannot keep what the deck lacks: {cards}", cards=all_of(absent)))
    return frozenset(card for card in cards if isinstance(card, DeckCard))


class _Tuner:
    def __init__(
        self,
        original: Deck,
        opposition: Opposition,
        limits: Limits,
        available: AvailableCards,
        executor: Executor | None,
        progress: Progress | None,
        games: int,
        seconds: float | None,
    ) -> None:
        self.original, self.opposition = original, opposition
        self.limits, self.available = limits, available
        self.executor, self.progress = executor, progress
        self.regression = Regression()
        self.played = 0
        self.budget = games if seconds is None else _MIN_BUDGET
        self.seconds, self.started = seconds, time.monotonic()
        self.interrupted = False
        self.best = self._best_deck()
        if warnings := limits.warnings(self.best):
            title = msg("the swaps that are allowed cannot end these warnings:")
            raise CardkitError(joined([title, *(problem.wording for problem in warnings)], "\n"))

    def tune(self, first_seed: int) -> Tuning:
        try:
            self._search(first_seed)
        except KeyboardInterrupt:  # It came between two rounds.
            self.interrupted = True
        before, after = self._measure(first_seed + _MAX_BUDGET)
        margin = gain_margin(before, after)
        least_gain = -margin if self.interrupted else margin
        best = self.best if after.value - before.value > least_gain else self.original
        changes = diff(self.original, best)
        return Tuning(best, changes, before, after, margin, self.played, self.interrupted)

    def _search(self, first_seed: int) -> None:
        """Play the rounds of trials, and update the best deck after each."""
        # Round -1 only measures the pace, since its games are too few to choose cards by.
        for number in range(0 if self.seconds is None else -1, _ROUNDS):
            if self.interrupted or not (room := self._candidates()):
                return
            left = self.budget - self._check_games() - self.played
            size = _PILOT_GAMES if number < 0 else max(2, int(left / (_ROUNDS - number)))
            trial = Trial(self.opposition, self.limits, self.best, room)
            counts = self._run(trial, first_seed, size)
            if number >= 0 and counts:
                self.regression.add(counts)
                best = self._best_deck()
                self.best = self.best if self.limits.warnings(best) else best

    def _measure(self, first_seed: int) -> tuple[Rate, Rate]:
        """The win rates of the original deck and of the best one."""
        if self.interrupted:
            return Rate(0, 0), Rate(0, 0)
        comparison = Comparison(self.opposition, self.original, self.best)
        size = self._check_games() // 2
        counts = self._run(comparison, first_seed, size, comparison.games)
        # The workers' start makes the first pace too low, so there may be time for more games.
        while self.seconds and self.best != self.original and not self.interrupted:
            if (left := self.budget - self.played) < _PILOT_GAMES:
                break
            counts += self._run(comparison, first_seed, left // 2, comparison.games)
        before, after = (grouped_rate(counts[key], counts["games"]) for key in ("old", "new"))
        return before, after

    def _check_games(self) -> int:
        wanted = max(_CHECK_GAMES, self.budget * _CHECK_SHARE)
        return int(min(wanted, self.budget * _MOST_CHECK_SHARE))

    def _run(self, job: Job, first_seed: int, size: int, games_per_seed: int = 1) -> Counts:
        """Play a job on `size` unused seeds. A game that fails stops the tuning."""
        before = self.played
        seeds = range(first_seed + before, first_seed + before + max(1, size))

        def report(done: int, _: int) -> None:
            self.played = before + games_per_seed * done
            if self.progress:
                self.progress(self.played, max(self.budget, before + games_per_seed * len(seeds)))

        (tally,), self.interrupted = play_all([job], seeds, self.executor, report)
        if tally.failures:
            raise CardkitError(tally.failures[0].wording)
        if self.seconds is not None:
            pace = self.played / max(time.monotonic() - self.started, 1e-6)
            self.budget = int(max(_MIN_BUDGET, min(_MAX_BUDGET, pace * self.seconds)))
        return tally.counts

    def _best_deck(self) -> Deck:
        return best_deck(self.original, self.limits, self.available, self.regression.correction)

    def _candidates(self) -> tuple[tuple[DeckCard, int], ...]:
        """The likeliest cards to go in, and how many more of each may."""
        deck = self.best
        found = additions(deck, self.available)
        found.sort(key=lambda each: -each.value - self.regression.correction(each.card))
        cards = [each.card for each in found]
        return tuple(
            (card, self.available.max_copies(card) - deck.cards.get(card, 0))
            for card in cards[:_CANDIDATES]
        )
