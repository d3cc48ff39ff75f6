"""The arithmetic of a strike, in words."""

from collections.abc import Iterator

from cardkit.core.messages import msg
from cardkit.core.text import Text
from cardkit.rso.engine.strikes import BaseStrike


def strike_steps(strike: BaseStrike) -> Iterator[Text]:
    """The reasoning, a step to a sentence."""
    striker, target = strike.striker, strike.target
    if striker.guided and (target.focused or target.unfocused):
        yield msg("Guided Bullets cancel Movement.")
    yield _verdict(strike)
    if (price := strike.bv_offer) is None:
        if not strike.margin:
            yield msg("The leader cannot dodge.")
    elif strike.hit:
        yield msg("The dodge for {price} SP is not taken.", price=price)
    else:
        yield msg("The dodge for {price} SP is taken.", price=price)
    if strike.hit:
        yield from _damage_steps(strike)


def _verdict(strike: BaseStrike) -> Text:
    hv, ev = strike.striker.hv, strike.target.ev
    moving = msg("{ev} + {movement} for Movement", ev=ev, movement=strike.movement)
    evasion = moving if strike.movement else ev
    if strike.margin > 0:
        return msg("HV {hv} against EV {ev} is a hit.", hv=hv, ev=evasion)
    if strike.margin:
        return msg("HV {hv} against EV {ev} is a miss.", hv=hv, ev=evasion)
    return msg("HV {hv} against EV {ev} is a tie.", hv=hv, ev=evasion)


def _damage_steps(strike: BaseStrike) -> Iterator[Text]:
    striker, protection = strike.striker, strike.target.protection
    protected, altered = strike.after_protection, strike.after_effects
    if protection and striker.penetration:
        yield msg("Penetration ignores Protection ({protection}).", protection=protection)
    elif protection:
        yield msg(
            "Protection ({protection}) takes {before} down to {after}.",
            protection=protection,
            before=striker.power,
            after=protected,
        )
    if altered != protected:
        yield msg("Effects change {before} to {after}.", before=protected, after=altered)
    if strike.target.faith:
        yield _faith_step(strike)
    yield msg("The damage is {damage}.", damage=strike.damage)


def _faith_step(strike: BaseStrike) -> Text:
    own, opposing, damage = strike.target.faith, strike.striker.faith, strike.after_effects
    if opposing:
        faith = msg("Faith ({own}) less Faith ({opposing})", own=own, opposing=opposing)
    else:
        faith = msg("Faith ({own})", own=own)
    if damage <= strike.faith:
        return msg("{faith} stops {damage}.", faith=faith, damage=damage)
    return msg("{faith} does not stop {damage}.", faith=faith, damage=damage)
