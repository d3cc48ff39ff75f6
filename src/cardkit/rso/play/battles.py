"""A battle between given cards, with no game around it."""

import attrs

from cardkit.core.arguments import as_flag, check_fields
from cardkit.core.errors import CardkitError
from cardkit.core.messages import joined, msg
from cardkit.core.text import Lang, Localized, translate
from cardkit.rso.cards.card import Card, CardLike, card_text
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.lineup_parser import LineupLike, lineup_parts
from cardkit.rso.engine import strikes
from cardkit.rso.engine.battles import strike_with
from cardkit.rso.engine.pieces import SpellPiece
from cardkit.rso.engine.state import State
from cardkit.rso.engine.strikes import BaseStrike
from cardkit.rso.kinds import Phase
from cardkit.rso.play import starts
from cardkit.rso.play.positions import Position, Side, text_of_parts
from cardkit.rso.text.mentions import paragraph
from cardkit.rso.text.strikes import strike_steps


@attrs.frozen(kw_only=True)
class Fighter(strikes.Fighter):
    """One side of a battle, with every effect counted in. With no spell, give `ev` and `bv`."""

    # The engine makes its own fighters too often to check them.
    def __attrs_post_init__(self) -> None:
        check_fields(self)


@attrs.frozen
class Strike(BaseStrike):
    """One spell against the opposing leader, with its reasoning."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)

    @property
    def steps(self) -> tuple[str, ...]:
        """The reasoning, a step to a sentence."""
        return self.steps_in("en")

    def steps_in(self, lang: Lang) -> tuple[str, ...]:
        """The reasoning in this language."""
        return tuple(translate(step, lang) for step in strike_steps(self))


@attrs.frozen
class Battle(Localized):
    """The attack, and the intercept if there is one."""

    attack: Strike
    intercept: Strike | None

    def text_in(self, lang: Lang) -> str:
        """The reasoning in this language, a line for each strike. `str()` gives English."""
        lines = [msg("Attack: {steps}", steps=paragraph(strike_steps(self.attack)))]
        if self.intercept:
            lines.append(msg("Intercept: {steps}", steps=paragraph(strike_steps(self.intercept))))
        return translate(joined(lines, "\n"), lang)


def battle(
    attacker: LineupLike,
    defender: LineupLike,
    attack: CardLike,
    intercept: CardLike | None = None,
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
    as_flag(attacker_dodges, "attacker_dodges")
    as_flag(defender_dodges, "defender_dodges")
    lineups = [lineup_parts(attacker), lineup_parts(defender)]
    parts = [attack, intercept, *(part for lineup in lineups for part, _ in lineup)]
    given = [card for card in parts if isinstance(card, Card)]
    if made_up := [card for card in dict.fromkeys(given) if card not in pool]:
        pool = pool.extend(made_up)

    def side(seat: int, spell: CardLike | None) -> Side:
        active = "" if spell is None else card_text(spell, ("attack", "intercept")[seat])
        return Side(lineup=text_of_parts(lineups[seat]), active=active or ())

    position = Position(a=side(0, attack), b=side(1, intercept), phase=Phase.BATTLE)
    state = starts.begin(position, pool)
    state.battling = [spells[0] if spells else None for spells in state.spells]
    attacking, intercepting = state.battling
    if attacking is None:
        raise CardkitError(msg("a battle needs an attacking spell"))
    return battle_in(state, attacking, intercepting, attacker_dodges, defender_dodges)


def battle_in(
    state: State,
    attacking: SpellPiece,
    intercepting: SpellPiece | None,
    attacker_dodges: bool = False,
    defender_dodges: bool = False,
) -> Battle:
    """The strikes of a state's battling spells."""
    back = _strike(strike_with(state, intercepting), attacker_dodges) if intercepting else None
    return Battle(_strike(strike_with(state, attacking), defender_dodges), back)


def _strike(strike: BaseStrike, dodged: bool) -> Strike:
    striker, target = (Fighter(**attrs.asdict(side)) for side in (strike.striker, strike.target))
    return Strike(striker, target, strike.alteration, dodged)
