"""The environment of each game."""

from collections.abc import Iterable
from functools import partial

from cardkit import rakutan, rso
from cardkit.core.arguments import as_tuple
from cardkit.core.chance import Chance, pick
from cardkit.core.errors import FieldError
from cardkit.core.game import Agent
from cardkit.core.messages import msg
from cardkit.rakutan.simulation import AGENTS as RAKUTAN_AGENTS
from cardkit.rakutan.table.decks import Players, as_players
from cardkit.rl import rakutan_features, rso_features
from cardkit.rl.env import SEEDS, Env
from cardkit.rso.decks.deck import as_deck
from cardkit.rso.decks.rulesets import STANDARD, RulesLike
from cardkit.rso.engine.options import BASE, OptionsLike
from cardkit.rso.simulation.matches import AGENTS as RSO_AGENTS


def rso_env(
    deck_a: rso.Deck | Iterable[rso.Deck] | None = None,
    deck_b: rso.Deck | Iterable[rso.Deck] | None = None,
    *,
    rules: RulesLike = STANDARD,
    options: OptionsLike = BASE,
    pool: rso.Pool | None = None,
    slots: int = 16,
    max_steps: int = 2000,
    render_mode: str | None = "ansi",
) -> Env[rso.Game, rso.View, rso.Action]:
    """RSO, in which `player_0` has `deck_a` and either player may start.

    Of several decks, each game draws one. With none, each game has a new one from `build_deck`.
    """
    decks = _choices(deck_a, "deck_a", rules), _choices(deck_b, "deck_b", rules)
    return Env(
        "rso_v0",
        partial(_deal_rso, decks, rules, options, pool),
        rso_features.describe,
        {name: partial(_without_opposing_deck, name) for name in RSO_AGENTS},
        slots=slots,
        max_steps=max_steps,
        render_mode=render_mode,
    )


def _choices(given: object, name: str, rules: RulesLike) -> list[rso.Deck]:
    """A seat's decks. All are validated now, so that none stops a later game."""
    if given is None:
        return []
    decks = [as_deck(deck, name) for deck in as_tuple(given)]
    if not decks:
        raise FieldError(name, msg("give at least one deck"))
    for deck in decks:
        if not (report := rso.validate(deck, rules)).legal:
            raise rso.IllegalDeckError(deck.name or name, report)
    return decks


def _deal_rso(
    choices: Iterable[list[rso.Deck]],
    rules: RulesLike,
    options: OptionsLike,
    pool: rso.Pool | None,
    seed: int,
) -> rso.Game:
    stream = Chance(seed, topic="decks").stream()
    a, b = (
        pick(decks, stream)
        if decks
        else rso.build_deck(seed=int(stream() * SEEDS), rules=rules, pool=pool)
        for decks in choices
    )
    return rso.Game(a, b, seed=seed, rules=rules, options=options, pool=pool)


def _without_opposing_deck(name: str, seed: int) -> Agent[rso.View, rso.Action]:
    return RSO_AGENTS[name](seed, None)


def rakutan_env(
    players: Players = 4,
    *,
    cards: rakutan.CardSet | None = None,
    options: rakutan.Options | None = None,
    slots: int = 16,
    max_steps: int = 2000,
    render_mode: str | None = "ansi",
) -> Env[rakutan.Game, rakutan.View, rakutan.Action]:
    """Rakutan for a number of players, or for their departments. `player_0` starts."""
    return Env(
        "rakutan_v0",
        partial(rakutan.Game, as_players(players), cards=cards, options=options),
        rakutan_features.describe,
        RAKUTAN_AGENTS,
        slots=slots,
        max_steps=max_steps,
        render_mode=render_mode,
    )
