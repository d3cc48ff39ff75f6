"""The story of a game, in words. Entries are kept as data, and worded only when asked for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from cardkit.core.text import listed

Entry = tuple[str, int, Any]
"""What happened, to which seat, and its detail."""

_WORDING = {
    "draw": "{who} draws {what} from the deck.",
    "take": "{who} takes {what} from the market.",
    "event": "{who} sets off {what}: {what.description}.",
    "lose_turn": "{who} spends the turn discarding {what}.",
    "refresh": "The effort market is discarded: {what}.",
    "discard": "{who} discards {what}.",
    "give": "{who} hands {what} to the next player.",
    "attempt": "{who} attempts {what}.",
    "ask": "{who} asks for help.",
    "offer": "{who} offers to help.",
    "decline": "{who} declines.",
    "accept": "{who} accepts the help of seat {what}.",
    "refuse": "{who} refuses the help of seat {what}.",
    "play": "{who} puts {what} face down.",
    "reveal": "{who} reveals {what}.",
    "result": "{what.course}: {what.verdict}.",
    "retake": "{who} turns {what} face up with Retake.",
    "term": "The second term begins: {what}.",
    "end": "The game ends: {what}.",
}
_WITNESSES = {"draw": (0,), "play": (0,), "give": (0, 1)}
"""Who sees the card, in seats clockwise from the player. Everyone sees the rest."""


def worded(entries: Iterable[Entry], departments: Sequence[str], seat: int | None) -> Iterator[str]:
    """The entries as this seat saw them, or as an onlooker did."""
    for kind, actor, what in entries:
        place = None if seat is None else (seat - actor) % len(departments)
        if kind in _WITNESSES and place not in _WITNESSES[kind]:
            what = "a card"
        elif isinstance(what, tuple):
            what = listed(what or ["nothing"])
        yield _WORDING[kind].format(who=f"Seat {actor} ({departments[actor]})", what=what)
