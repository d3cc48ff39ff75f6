"""A card's abilities as the engine runs them. `compiling` makes each of these once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal, TypeVar

import attrs

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.effects import Act, Permission, Quota
from cardkit.rso.abilities.terms import Attribute, Cards, Occasion, Selector, Source, Span, Zone
from cardkit.rso.engine.frames import Frame, Step
from cardkit.rso.engine.index import Key
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import Happening, State
from cardkit.rso.kinds import Phase

# The last argument of these three is the card that an ability calls `each`.
Finder = Callable[[State, Frame, Piece | None], Sequence[Piece]]
Number = Callable[[State, Frame, Piece | None], int]
Test = Callable[[State, Frame, Piece | None], object]
Matcher = Callable[[State, Frame, Piece], bool]

CostField = Literal["sp", "hp", "hand", "deck"]

NodeT = TypeVar("NodeT", bound=effects.Lasting, covariant=True)


@attrs.frozen(eq=False, kw_only=True, getstate_setstate=False)
class Compiled:
    """A value that holds closures. As those cannot be pickled, it is compiled again on loading."""

    recipe: tuple[Callable[..., object], tuple[object, ...]]
    """The function that made it, and the arguments."""

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return self.recipe


@attrs.frozen(eq=False)
class Choice:
    """How a player picks among the cards that a selector finds."""

    cards: Cards
    least: Number
    most: Number
    among: Finder | None
    """The earlier cards that it picks from, before any test."""
    is_untested: bool
    """Whether every card of its pile or group may be picked."""


@attrs.frozen(eq=False)
class Selection:
    """The cards that an effect acts on."""

    selector: Selector
    find: Finder
    choice: Choice | None
    piles: Sequence[Sequence[tuple[int, Zone]]]
    """By the ability's seat: the zones out of play that it looks into, each with its seat."""
    is_new: bool
    """Whether it targets afresh. What an ability has chosen before is its target already."""
    is_in_play: bool
    """Whether it finds only cards in play, and none by an earlier choice."""


@attrs.frozen(eq=False, kw_only=True)
class EffectStep(Compiled, Step):
    """An effect. A kind that holds cards or further effects has a subclass."""

    effect: effects.Effect


@attrs.frozen(eq=False, kw_only=True)
class AimedStep(EffectStep):
    """An effect on cards."""

    effect: effects.AimedEffect
    subject: Selection
    sets_it: bool
    """Whether later effects call its cards `it`."""
    other: Selection | None
    """The hosts that a move allows, or the cards whose name or designation a rule copies."""
    prompt: PromptKind


@attrs.frozen(eq=False, kw_only=True)
class LastingStep(AimedStep):
    """An effect that imposes a rule."""

    effect: effects.Rule
    clauses: tuple[RuleClause[effects.Lasting], ...]
    varying: tuple[tuple[str, Number], ...]
    """The fields whose amounts must be read when it resolves."""
    is_general: bool
    """Whether it is a rule of the game, which also fits cards that are yet to come."""


@attrs.frozen(eq=False, kw_only=True)
class IfStep(EffectStep):
    """Effects on a condition."""

    effect: effects.If
    holds: Test
    then: tuple[EffectStep, ...]
    otherwise: tuple[EffectStep, ...]


@attrs.frozen(eq=False, kw_only=True)
class ModesStep(EffectStep):
    """A choice among effects."""

    effect: effects.Modes
    options: tuple[Block, ...]


@attrs.frozen(eq=False, kw_only=True)
class DeferredStep(EffectStep):
    """Effects that wait for a moment of the turn, or for a trigger."""

    effect: effects.Later | effects.Whenever
    steps: tuple[EffectStep, ...]
    has_choice: bool
    trigger: TriggerClause | None


@attrs.frozen(eq=False)
class Block:
    """Effects that a player chooses to use."""

    steps: tuple[EffectStep, ...]
    targets: tuple[Selection | ModesStep, ...]
    """What must be there to be targeted, or else the use is illegal."""
    early_targets: tuple[Selection, ...]
    """What it targets at once, though it acts on it only later or on a condition."""


@attrs.frozen(eq=False)
class ExtraCost:
    """A cost other than the printed SP."""

    amounts: tuple[tuple[CostField, Number], ...]
    """Those that are not 0."""
    cards: AimedStep | None


@attrs.frozen(eq=False)
class Timing:
    """When an ability works."""

    phases: frozenset[Phase | None]
    attacking: bool | None
    """Whether only in its player's turns to attack, only in the others, or `None` for both."""
    battling: bool
    """Whether, in the Battle Phase, a spell that has it must be battling."""


@attrs.frozen(eq=False, kw_only=True)
class Clause(Compiled):
    """One rule, trigger, special or event, as it is filed while it is in force."""

    timing: Timing
    holds: Test | None
    """Its `only_if`."""
    innate: bool = False
    """Whether nothing can switch it off: a keyword, or a rule such as what the card may carry."""


@attrs.frozen(eq=False, kw_only=True)
class RuleClause(Clause, Generic[NodeT]):
    """What a rule says on one question. A rule that bears on several has a clause for each."""

    key: Key[RuleClause[NodeT]]
    node: NodeT
    covers: Matcher
    sole_subject: Callable[[State, Frame, None], Piece | None] | None
    """Finds the one card that it is about, if that is the same while its own card is in play."""
    is_printed: bool
    """Whether it is the card's printed keywords."""
    aims: bool
    """Whether a shield keeps it from a card."""
    using: Matcher | None
    """The cards whose doing it is about, if not all."""
    amounts: tuple[tuple[Attribute, Number], ...]
    like: Finder | None
    """The cards whose names or designations it gives."""
    cost: ExtraCost | None


@attrs.frozen(eq=False, kw_only=True)
class LimitedClause(Clause):
    """An ability that resolves, as often as its limits allow."""

    number: int
    """Tells it from the card's others: a special's counts up from 1, a trigger's down from -1."""
    limits: tuple[tuple[Span, Number], ...]


@attrs.frozen(eq=False, kw_only=True)
class TriggerClause(LimitedClause):
    """A trigger."""

    key: Key[TriggerClause]
    occurs: Callable[[State, Frame, Happening], bool]
    steps: tuple[EffectStep, ...]


@attrs.frozen(eq=False, kw_only=True)
class UseClause(LimitedClause):
    """A special, or the effect of an event."""

    through: Source
    price: int
    """The printed SP."""
    extra: ExtraCost | None
    x: tuple[Number, Number] | None
    """The least and the most."""
    block: Block


@attrs.frozen(eq=False, kw_only=True)
class Script:
    """All that one card does."""

    rules: tuple[RuleClause[effects.Lasting], ...]
    triggers: tuple[TriggerClause, ...]
    specials: tuple[UseClause, ...]
    event: UseClause
    """It does nothing, on a card that is no event."""
    filed_under: frozenset[tuple[Phase | None, Key[object]]]
    """The places in the indexes where its clauses are, while the card is in play."""
    extras: Mapping[Act, ExtraCost]
    """What it costs besides SP to activate, battle with or place the card."""


STATS = Key[RuleClause[effects.Boost]]("stats")
KEYWORDS = Key[RuleClause[effects.Boost]]("keywords")
LEVEL_CHANGE = Key[RuleClause[effects.Boost]]("level change")
SPELL_TYPE = Key[RuleClause[effects.Treat]]("spell type")
AS_LEVEL = Key[RuleClause[effects.Treat]]("as level")
AS_TAGGED = Key[RuleClause[effects.Treat]]("as tagged")
AS_CARRYING = Key[RuleClause[effects.Treat]]("as carrying")
AS_NAMED = Key[RuleClause[effects.Treat]]("as named")
AS_DESIGNATED = Key[RuleClause[effects.Treat]]("as designated")
AS_DESIGNATED_LIKE = Key[RuleClause[effects.Treat]]("as designated like")
NEGATE = Key[RuleClause[effects.Negate]]("negate")
SWITCH_OFF = Key[RuleClause[effects.Negate]]("switch off")
LOCK = Key[RuleClause[effects.Lock]]("lock")
ALTER = Key[RuleClause[effects.Alter]]("alter")
FORCE = Key[RuleClause[effects.Force]]("force")
FORBID = {act: Key[RuleClause[effects.Forbid]](f"forbid {act}") for act in Act}
TAX = {act: Key[RuleClause[effects.Tax]](f"tax {act}") for act in Act}
ALLOW = {what: Key[RuleClause[effects.Allow]](f"allow {what}") for what in Permission}
RAISE = {quota: Key[RuleClause[effects.Raise]](f"raise {quota}") for quota in Quota}
TRIGGERS = {occasion: Key[TriggerClause](f"when {occasion}") for occasion in Occasion}
SPECIALS = (Key[UseClause]("specials of A"), Key[UseClause]("specials of B"))
SHIELD = FORBID[Act.TARGET]
TARGET_TAX = TAX[Act.TARGET]
