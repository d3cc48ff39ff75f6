"""The arithmetic of a strike, in English."""

from collections.abc import Iterator

from cardkit.rso.engine.strikes import BaseStrike


def strike_steps(strike: BaseStrike) -> Iterator[str]:
    """The reasoning, a step to a sentence."""
    striker, target = strike.striker, strike.target
    moving = f" + {strike.movement} for Movement" if strike.movement else ""
    if striker.guided and (target.focused or target.unfocused):
        yield "Guided Bullets cancel Movement."
    verdict = "a hit" if strike.margin > 0 else "a miss" if strike.margin else "a tie"
    yield f"HV {striker.hv} against EV {target.ev}{moving} is {verdict}."
    if strike.bv_offer is not None:
        yield f"The dodge for {target.bv} SP is {'not taken' if strike.hit else 'taken'}."
    elif not strike.margin:
        yield "The leader cannot dodge."
    if strike.hit:
        yield from _damage_steps(strike)


def _damage_steps(strike: BaseStrike) -> Iterator[str]:
    striker, target = strike.striker, strike.target
    protected, altered = strike.after_protection, strike.after_effects
    if target.protection and striker.penetration:
        yield f"Penetration ignores Protection ({target.protection})."
    elif target.protection:
        yield f"Protection ({target.protection}) takes {striker.power} down to {protected}."
    if altered != protected:
        yield f"Effects change {protected} to {altered}."
    if target.faith:
        less = f" less Faith ({striker.faith})" if striker.faith else ""
        stops = "stops" if altered <= strike.faith else "does not stop"
        yield f"Faith ({target.faith}){less} {stops} {altered}."
    yield f"The damage is {strike.damage}."
