"""The limits on games and connections. docs/web-play.md states them."""

import attrs


@attrs.frozen
class Limits:
    """How much one server takes."""

    games: int = 5000
    """With this many stored, a new game is refused."""
    kept_games: int = 1000
    """With fewer stored, none is removed."""
    finished_days: float = 30
    abandoned_days: float = 90
    live_games: int = 400
    """How many are in memory. Any other is replayed from the database when it is asked for."""
    moves: int = 10_000
    """After this many in one game, its players can only undo or concede."""
    streams: int = 800
    """Many systems let a process have only 1,024 files and connections."""
    streams_of_seat: int = 4
    streams_of_onlookers: int = 50
    """In one game."""
