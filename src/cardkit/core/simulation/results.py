"""What simulated games add up to: counts and failures."""

from collections import Counter
from collections.abc import Callable, Hashable

import attrs

from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError
from cardkit.core.messages import joined, msg
from cardkit.core.text import Lang, Text, translate

Counts = Counter[Hashable]


@attrs.frozen
class Failure:
    """A game that raised, or lost its worker. It counts as neither a win nor a loss."""

    seed: int
    error: str
    _wording: Text | None = attrs.field(default=None, eq=False, repr=False)

    @classmethod
    def because(cls, seed: int, wording: Text) -> "Failure":
        """A failure whose error can be put into any language."""
        return cls(seed, translate(wording, "en"), wording)

    @classmethod
    def of(cls, seed: int, error: Exception) -> "Failure":
        """Keep the error as text, since not every exception can be pickled."""
        wording = error.wording if isinstance(error, CardkitError) else str(error)
        return cls.because(seed, joined([type(error).__name__, wording], ": "))

    @property
    def wording(self) -> Text:
        """The seed and the error, in no language yet."""
        error = self._wording or self.error
        return msg("the game of seed {seed} failed: {error}", seed=self.seed, error=error)

    def text_in(self, lang: Lang) -> str:
        """The seed and the error, in this language."""
        return translate(self.wording, check_language(lang))

    def __str__(self) -> str:
        return self.text_in("en")


@attrs.define
class Tally:
    """What the games of one job added up to."""

    counts: Counts = attrs.Factory(Counter)
    failures: list[Failure] = attrs.Factory(list)

    def add(self, other: "Tally") -> None:
        """Add more games. The counts are summed in a copy, so Ctrl-C never leaves a partial sum."""
        counts = self.counts.copy()
        counts.update(other.counts)
        self.counts = counts
        self.failures += other.failures


def failure_in(play: Callable[[], object], seed: int) -> Failure | None:
    """Play one seed's game, and return what it raises."""
    try:
        play()
    except Exception as error:
        return Failure.of(seed, error)
    return None
