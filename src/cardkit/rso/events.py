"""What happens in a game of RSO, a class for each kind. `Game.events` gives them."""

from cardkit.rso.engine.events import *  # noqa: F403
