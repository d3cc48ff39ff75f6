"""Better decks by results.

Each trial game is played with some random swaps in the deck, so one game tells a little about
many cards at once. Cards that did well replace cards that did badly, round after round, and the
gain is then measured on seeds that played no part in the choice.
"""

import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from itertools import filterfalse

import attrs

from cardkit.core.arguments import as_seconds, as_tuple, as_whole, check_function
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError, check_range
from cardkit.core.messages import joined, msg
from cardkit.core.simulation.batches import Job
from cardkit.core.simulation.rates import Rate, gain_margin, grouped_rate
from cardkit.core.simulation.results import Counts
from cardkit.core.simulation.runs import MAX_GAMES, Progress, play_all
from cardkit.core.simulation.workers import executor_for
from cardkit.core.text import Lang, translate
from cardkit.rso.building.available import AvailableCards, Collection
from cardkit.rso.building.builder import DeckBuilder
from cardkit.rso.building.diffs import Diff, diff
from cardkit.rso.building.scoring import card_score
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.decks.prerequisites import unmet_prerequisites
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.engine.options import BASE, OptionsLike, as_options
from cardkit.rso.simulation.matches import AgentsLike, as_agents, check_players
from cardkit.rso.simulation.regression import Regression
from cardkit.rso.simulation.trials import Comparison, Opposition, Trial, swapped

_ROUNDS = 5
_CHECK_SHARE = 0.2  # This share of the budget measures the gain.
_PILOT_GAMES = 20  # These measure the pace, for a budget in seconds.
_MIN_BUDGET = 40
_MAX_BUDGET = MAX_GAMES // 2  # The other half of the seeds is kept for measuring the gain.
_CANDIDATES = 24
_MAX_CHANGES = 6  # One round swaps at most this many copies.
_MIN_GAIN = 0.2  # A swap must add more than this to the score.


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

    @property
    def gain(self) -> float:
        """The rise in win rate."""
        return self.after.value - self.before.value

    def text_in(self, lang: Lang) -> str:
        """The changes and the measured gain, in this language."""
        lang = check_language(lang)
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
            return "\n".join([*self.changes.lines(lang), translate(measured, lang)])
        return translate(msg("no change beat noise: {measured}", measured=measured), lang)

    def __str__(self) -> str:
        return self.text_in("en")


def tune(
    deck: Deck,
    opponents: Deck | Iterable[Deck],
    *,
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

    The budget is about this many `games`, which gives the same result every time, or else about
    this many `seconds`. The lineup stays.
    """
    deck, opponents = as_deck(deck), [as_deck(one, "opponents") for one in as_tuple(opponents)]
    rules, options, agents = as_rules(rules), as_options(options), as_agents(agents)
    seed = as_whole(seed, "seed")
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
    with executor_for(workers, executor) as runner:
        available = AvailableCards(or_standard(pool), rules, collection)
        tuner = _Tuner(opposition, available, runner, progress, Regression(deck))
        return tuner.tune(deck, seed * MAX_GAMES, games, seconds)


@attrs.define
class _Tuner:
    opposition: Opposition
    available: AvailableCards
    executor: Executor | None
    progress: Progress | None
    regression: Regression
    played: int = 0
    budget: int = 0

    def tune(self, deck: Deck, first_seed: int, games: int, seconds: float | None) -> Tuning:
        self.budget = games if seconds is None else _MIN_BUDGET
        best = self._search(deck, first_seed, seconds)
        comparison = Comparison(self.opposition, deck, best)
        fresh_seed, size = first_seed + _MAX_BUDGET, int(self.budget * _CHECK_SHARE / 2)
        counts = self._run(comparison, fresh_seed, size, comparison.games)
        before, after = (grouped_rate(counts[key], counts["games"]) for key in ("old", "new"))
        margin = gain_margin(before, after)
        best = best if after.value - before.value > margin else deck
        return Tuning(best, diff(deck, best), before, after, margin, self.played)

    def _search(self, deck: Deck, first_seed: int, seconds: float | None) -> Deck:
        """Play the rounds of trials, and return the best deck."""
        best, started = deck, time.monotonic()
        # Round -1 only measures the pace, since its games are too few to choose cards by.
        for number in range(0 if seconds is None else -1, _ROUNDS):
            if not (room := self._candidates(best)):
                break
            left = self.budget * (1 - _CHECK_SHARE) - self.played
            size = _PILOT_GAMES if number < 0 else max(2, int(left / (_ROUNDS - number)))
            counts = self._run(Trial(self.opposition, deck, best, number, room), first_seed, size)
            if seconds is not None:
                pace = self.played / max(time.monotonic() - started, 1e-6)
                self.budget = int(max(_MIN_BUDGET, min(_MAX_BUDGET, pace * seconds)))
            if number >= 0:
                self.regression.add(counts)
                best = self._improved(best, dict(room))
        return best

    def _run(self, job: Job, first_seed: int, size: int, games_per_seed: int = 1) -> Counts:
        """Play a job on `size` unused seeds. A game that fails, or Ctrl-C, stops the tuning."""
        before = self.played
        seeds = range(first_seed + before, first_seed + before + max(1, size))

        def report(done: int, _: int) -> None:
            if self.progress:
                self.progress(
                    before + games_per_seed * done,
                    max(self.budget, before + games_per_seed * len(seeds)),
                )

        (tally,), interrupted = play_all([job], seeds, self.executor, report)
        if tally.failures:
            raise CardkitError(tally.failures[0].wording)
        if interrupted:
            raise KeyboardInterrupt
        self.played += games_per_seed * len(seeds)
        return tally.counts

    def _candidates(self, deck: Deck) -> tuple[tuple[DeckCard, int], ...]:
        """The cards that have done best so far, and as many of the likeliest untried ones."""
        room = {
            card: more
            for card in self.available.playable_by(deck.characters, borrowing=False)
            if (more := self.available.max_copies(card) - deck.cards.get(card, 0)) > 0
            and not unmet_prerequisites(card, deck.characters, deck.cards)
        }
        tried = sorted(
            filter(self.regression.has_tried, room), key=self.regression.value, reverse=True
        )
        untried = sorted(
            filterfalse(self.regression.has_tried, room),
            key=lambda card: card_score(card, deck.characters),
            reverse=True,
        )
        kept = _CANDIDATES // 2
        best = [*tried[:kept], *untried, *tried[kept:]][:_CANDIDATES]
        return tuple((card, room[card]) for card in best)

    def _improved(self, deck: Deck, room: dict[DeckCard, int]) -> Deck:
        value = self.regression.value
        incoming = sorted(Counter(room).elements(), key=value, reverse=True)
        outgoing = sorted(Counter(deck.cards).elements(), key=lambda card: (value(card), card.id))
        for out, card in zip(outgoing[:_MAX_CHANGES], incoming, strict=False):
            better = value(card) - value(out) > _MIN_GAIN
            if better and (trial := swapped(deck, out, card, 1)) is not None:
                deck = trial
        return deck
