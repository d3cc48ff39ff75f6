"""The line that says how a game ended."""

from collections.abc import Sequence

from cardkit.core.game import Outcome
from cardkit.core.messages import all_of, msg, term
from cardkit.core.text import Text


def won_by(outcome: Outcome, names: Sequence[Text]) -> Text:
    """The winners and the reason. `names` has a name for each seat."""
    winners = [names[seat] for seat in outcome.winners] or [term("winners", "nobody")]
    losers = [name for seat, name in enumerate(names) if seat not in outcome.winners]
    match outcome.reason:
        case "conceded":
            reason: Text = msg("{losers} conceded", losers=all_of(losers))
        case "hp":
            reason = msg("{loser} has no HP left", loser=all_of(losers))
        case "deck-out":
            reason = msg("{loser} has no deck left", loser=all_of(losers))
        case _:
            reason = outcome.wording
    return msg("Won by {winners}: {reason}.", winners=all_of(winners), reason=reason)
