"""Battles between profiles, worked out from their numbers alone."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, Self

from cardkit.rso.abilities.terms import Turn
from cardkit.rso.agents.profiles import Profile
from cardkit.rso.agents.tricks import Trick
from cardkit.rso.engine.strikes import BaseStrike, Fighter

Profiles = tuple[Profile, ...]

_GAIN = attrgetter("gain")


class Blow(NamedTuple):
    """A strike in brief."""

    margin: int
    damage: int
    """If it hits."""

    @classmethod
    def of(cls, striker: Fighter, target: Fighter, ev: int) -> Self:
        """One spell's strike against another, whose leader has this EV."""
        strike = BaseStrike(striker, target)
        return cls(strike.margin + target.ev - ev, strike.after_faith)

    @property
    def halves(self) -> int:
        """The damage to expect, in halves: all of a hit's, and half of a tie's."""
        return self.damage * ((self.margin >= 0) + (self.margin > 0))

    def added_by(self, trick: Trick) -> int:
        """What the striker's trick adds to the damage that cannot be dodged."""
        before = self.damage if self.margin > 0 else 0
        return (self.damage + trick.power if self.margin + trick.accuracy > 0 else 0) - before

    def saved_by(self, trick: Trick) -> int:
        """What the target's trick takes off the damage, if no dodge is paid for."""
        if self.margin < 0:
            return 0
        is_missed = self.margin < trick.evasion + trick.dodges
        return self.damage if is_missed else min(self.damage, trick.cover)


NO_BLOW = Blow(-9, 0)


class Duel(NamedTuple):
    """A battle, as its attacker sees it. A leader stands in for a spell that is not there."""

    attack: Profile
    intercept: Profile
    dealt: Blow
    taken: Blow
    gain: int
    """The damage to expect less that taken, in halves."""

    def blows(self, turn: Turn) -> tuple[Blow, Blow]:
        """The blow of the player who has this part in the battle, and the other's."""
        return (self.dealt, self.taken) if turn is Turn.ATTACK else (self.taken, self.dealt)


@lru_cache(1024)
def duel(attack: Profile, one: Profile, intercept: Profile, two: Profile) -> Duel:
    """The battle of two spells, each with its leader."""
    attacking, intercepting = attack.attacking, intercept.intercepting
    dealt = NO_BLOW if attack is one else Blow.of(attacking, intercepting, two.intercepting.ev)
    taken = NO_BLOW if intercept is two else Blow.of(intercepting, attacking, one.attacking.ev)
    return Duel(attack, intercept, dealt, taken, dealt.halves - taken.halves)


@lru_cache(1024)
def likely_duel(attackers: Profiles, one: Profile, defenders: Profiles, two: Profile) -> Duel:
    """The battle that two sides would have, if each sent the spell that gains most HP."""
    if not attackers:
        return duel(one, one, two, two)
    answered = [
        min([duel(attack, one, intercept, two) for intercept in defenders or [two]], key=_GAIN)
        for attack in attackers
    ]
    return max(answered, key=_GAIN)
