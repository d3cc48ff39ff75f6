"""A battle between given cards, with no game around it."""

import attrs

from cardkit.core.errors import CardkitError
from cardkit.rso.cards.card import Card
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.engine.battles import strike_with
from cardkit.rso.engine.strikes import BaseStrike
from cardkit.rso.kinds import Phase
from cardkit.rso.play import starts
from cardkit.rso.play.positions import Position, Side
from cardkit.rso.text.english.strikes import strike_steps


@attrs.frozen
class Strike(BaseStrike):
    """One spell against the opposing leader, with its reasoning."""

    @property
    def steps(self) -> tuple[str, ...]:
        """The reasoning, a step to a sentence."""
        return tuple(strike_steps(self))


@attrs.frozen
class Battle:
    """The attack, and the intercept if there is one."""

    attack: Strike
    intercept: Strike | None

    def __str__(self) -> str:
        strikes = (("Attack", self.attack), ("Intercept", self.intercept))
        return "\n".join(f"{title}: {' '.join(s.steps)}" for title, s in strikes if s)


def battle(
    attacker: Card | str,
    defender: Card | str,
    attack: Card | str,
    intercept: Card | str | None = None,
    *,
    attacker_dodges: bool = False,
    defender_dodges: bool = False,
    pool: Pool | None = None,
) -> Battle:
    """Work out two leaders and one or two spells, passives included.

    A leader is a character, who then has level 4, or a lineup. A spell may carry a support:
    `"0802 + 0109"`. A dodge is taken only where it is offered. Both leaders are at full HP, and
    nothing triggers. For numbers of your own, make a `Strike` of two `Fighter`s.
    """
    pool = or_standard(pool)
    given = [card for card in (attacker, defender, attack, intercept) if isinstance(card, Card)]
    if made_up := [card for card in dict.fromkeys(given) if card not in pool]:
        pool = pool.extend(made_up)

    def side(leader: Card | str, spell: Card | str | None) -> Side:
        return Side(lineup=leader.id if isinstance(leader, Card) else leader, active=spell or ())

    position = Position(a=side(attacker, attack), b=side(defender, intercept), phase=Phase.BATTLE)
    state = starts.begin(position, pool)
    state.battling = [spells[0] if spells else None for spells in state.spells]
    attacking, intercepting = state.battling
    if attacking is None:
        raise CardkitError("a battle needs an attacking spell")
    back = _strike(strike_with(state, intercepting), attacker_dodges) if intercepting else None
    return Battle(_strike(strike_with(state, attacking), defender_dodges), back)


def _strike(strike: BaseStrike, dodged: bool) -> Strike:
    return Strike(strike.striker, strike.target, strike.alteration, dodged)
