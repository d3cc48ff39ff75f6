"""Battle arithmetic: whether a spell hits, and for how much. It knows no game."""

import attrs

from cardkit.core.arguments import as_whole, check_fields
from cardkit.core.errors import FieldError
from cardkit.core.messages import msg
from cardkit.rso.cards.card import as_spell_type
from cardkit.rso.kinds import SpellType


@attrs.frozen(kw_only=True)
class Fighter:
    """One side of a battle, with every effect already counted in.

    With no spell, only `ev` and `bv` matter.
    """

    ev: int
    bv: int | None
    """The SP that a dodge costs, or `None` if the leader cannot dodge."""
    power: int = 0
    """The spell's AV when it attacks, and its IV when it intercepts."""
    hv: int = 0
    spell_type: SpellType = attrs.field(default=SpellType.NORMAL, converter=as_spell_type)
    protection: int = 0
    penetration: bool = False
    faith: int = 0
    unfocused: int = 0
    focused: int = 0
    guided: bool = False


@attrs.frozen(kw_only=True)
class Alteration:
    """What effects do to the damage that a leader takes."""

    plus: int = 0
    minus: int = 0
    halvings: int = 0
    prevented_from: int | None = None
    """Damage of this much or more is not taken."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        if self.halvings < 0:
            raise FieldError("halvings", msg("use 0 or more"))

    def of(self, damage: int) -> int:
        """The damage that is left: plus, minus, halve, prevent."""
        if as_whole(damage, "damage") < 1:
            return 0
        left = max(0, damage + self.plus - self.minus) >> self.halvings
        return 0 if self.prevented_from is not None and left >= self.prevented_from else left


UNALTERED = Alteration()


@attrs.frozen
class BaseStrike:
    """One spell against the opposing leader. `Strike` adds the reasoning in words."""

    striker: Fighter
    target: Fighter
    alteration: Alteration = UNALTERED
    dodged: bool = False
    """Whether the target pays BV, if it is offered."""

    @property
    def movement(self) -> int:
        """What the target's Movement adds to its EV."""
        if self.striker.guided or not (self.target.focused or self.target.unfocused):
            return 0
        if self.striker.spell_type is SpellType.CONCENTRATION:
            return self.target.unfocused
        return self.target.focused if self.striker.spell_type is SpellType.SPREAD else 0

    @property
    def margin(self) -> int:
        """HV less EV. Above 0 is a hit, and 0 is a tie."""
        return self.striker.hv - self.target.ev - self.movement

    @property
    def bv_offer(self) -> int | None:
        """The SP for which the target may dodge, if it may."""
        return self.target.bv if self.margin == 0 else None

    @property
    def hit(self) -> bool:
        """Whether the spell hits, even if for 0."""
        return self.margin >= 0 and not (self.dodged and self.bv_offer is not None)

    @property
    def after_protection(self) -> int:
        """The spell's damage, less the Protection that counts."""
        protection = 0 if self.striker.penetration else self.target.protection
        return max(0, self.striker.power - protection)

    @property
    def after_effects(self) -> int:
        """That damage, once effects have changed it."""
        return self.alteration.of(self.after_protection)

    @property
    def faith(self) -> int:
        """The most damage that the target's Faith stops."""
        return max(0, self.target.faith - self.striker.faith)

    @property
    def after_faith(self) -> int:
        """What the leader takes if the spell hits."""
        damage = self.after_effects
        return damage if damage > self.faith else 0

    @property
    def damage(self) -> int:
        """What the leader takes."""
        return self.after_faith if self.hit else 0

    @property
    def prevented(self) -> bool:
        """Whether an effect prevents damage, which comes before Faith could stop it."""
        if self.alteration.prevented_from is None or not self.hit:
            return False
        unprevented = attrs.evolve(self.alteration, prevented_from=None)
        return unprevented.of(self.after_protection) > self.after_effects
