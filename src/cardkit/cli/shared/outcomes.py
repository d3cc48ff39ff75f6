"""The line that says how a game ended."""

from collections.abc import Sequence

from cardkit.core.game import Outcome
from cardkit.core.text import listed


def won_by(outcome: Outcome, names: Sequence[str]) -> str:
    """The winners and the reason. `names` has a name for each seat."""
    winners = listed([names[seat] for seat in outcome.winners] or ["nobody"])
    if outcome.reason == "conceded":  # Alone, the word would read as if the winner had.
        losers = listed(name for seat, name in enumerate(names) if seat not in outcome.winners)
        return f"Won by {winners} ({losers} conceded)."
    return f"Won by {winners} ({outcome.reason})."
