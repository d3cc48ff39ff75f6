"""Playing both games: starting one, its seats, moves and live updates."""

from cardkit.messages import term
from cardkit.web.feature import Feature, Link
from cardkit.web.features.games import rso_steps
from cardkit.web.features.games.routes import router

router.include_router(rso_steps.router)
FEATURE = Feature(router, (Link("/play", term("page", "Play"), 25),))
