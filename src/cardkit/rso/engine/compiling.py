"""From a card's abilities to its script. Whatever needs no table is worked out here, once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import assert_never, get_args

import attrs

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.effects import Cost, Place
from cardkit.rso.abilities.model import (
    Ability,
    Keywords,
    Passive,
    Resolving,
    Trigger,
    Usable,
    parts,
    references,
)
from cardkit.rso.abilities.terms import (
    KEYWORDS,
    Amount,
    Attribute,
    Cards,
    Occasion,
    Ref,
    Selector,
    Source,
    Span,
    Turn,
    Zone,
)
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, Event
from cardkit.rso.engine import scripts
from cardkit.rso.engine.index import Key
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.scripts import (
    AimedStep,
    Block,
    Choice,
    Clause,
    CostField,
    DeferredStep,
    EffectStep,
    ExtraCost,
    IfStep,
    LastingStep,
    ModesStep,
    Number,
    RuleClause,
    Script,
    Selection,
    Timing,
    TriggerClause,
    UseClause,
)
from cardkit.rso.engine.selectors import (
    SINGLE_CARDS,
    condition,
    finder,
    matcher,
    number,
    occurs,
    piles,
)
from cardkit.rso.kinds import Phase

MOST_X = 99

_RuleKey = Key[RuleClause[effects.Lasting]]

_ALWAYS = Ability()
_COST_FIELDS: tuple[CostField, ...] = get_args(CostField)
_LASTING_REFS = (Ref.THIS, Ref.HOST, Ref.YOU, Ref.OPPONENT)
_BOOSTS: dict[_RuleKey, tuple[Attribute, ...]] = {
    scripts.STATS: ("av", "iv", "hv", "ev", "bv"),
    scripts.KEYWORDS: KEYWORDS,
    scripts.LEVEL_CHANGE: ("level",),
}
_IDENTITIES: dict[_RuleKey, str] = {
    scripts.AS_LEVEL: "level",
    scripts.AS_TAGGED: "tag",
    scripts.AS_CARRYING: "carrying",
    scripts.AS_NAMED: "named_like",
    scripts.AS_DESIGNATED_LIKE: "designations_of",
    scripts.AS_DESIGNATED: "designation",
}
"""The field of `Treat` behind each key."""


@lru_cache(8192)
def script_of(card: Card) -> Script:
    """Compile a card."""
    abilities = abilities_of(card)
    rules: list[RuleClause[effects.Lasting]] = []
    if abilities.keywords != Keywords():
        printed = effects.Boost(Ref.THIS, **attrs.asdict(abilities.keywords, recurse=False))
        rules.append(_rule_clause(printed, _ALWAYS, scripts.KEYWORDS, True))
    for passive in abilities.passive:
        rules += [clause for node in passive.do for clause in rule_clauses(node, passive)]
    triggers = tuple(_trigger(each, -n) for n, each in enumerate(abilities.trigger, 1))
    specials = tuple(_special(each, n) for n, each in enumerate(abilities.special, 1))
    filed: list[tuple[Key[object], Clause]] = [
        *((rule.key, rule) for rule in rules),
        *((trigger.key, trigger) for trigger in triggers),
        *((key, special) for special in specials for key in scripts.SPECIALS),
    ]
    price = card.cost if isinstance(card, Event) else 0
    return Script(
        rules=tuple(rules),
        triggers=triggers,
        specials=specials,
        filed_under=frozenset((phase, key) for key, c in filed for phase in c.timing.phases),
        event=_use_clause(abilities.event or Usable(do=()), 0, Source.EVENT, price),
        extras={act: _extra_cost(cost) for act, cost in abilities.extra_costs.items()},
    )


def _timing(ability: Ability) -> Timing:
    return Timing(
        phases=frozenset(ability.phases or [*Phase, None]),
        attacking=None if ability.turn is None else ability.turn is Turn.ATTACK,
        battling=bool(ability.phases) and not ability.idle,
    )


def _limits(ability: Resolving) -> tuple[tuple[Span, Number], ...]:
    limits = ((Span.PHASE, ability.per_phase), (Span.TURN, ability.per_turn))
    return tuple((span, number(limit)) for span, limit in limits if limit is not None)


@lru_cache(16384)
def rule_clauses(
    node: effects.Rule, ability: Ability = _ALWAYS
) -> tuple[RuleClause[effects.Lasting], ...]:
    """A clause for each kind of question that a rule bears on."""
    return tuple(_rule_clause(node, ability, key, False) for key in _keys(node))


def _keys(node: effects.Rule) -> list[_RuleKey]:
    match node:
        case effects.Boost():
            return [key for key, names in _BOOSTS.items() if any(getattr(node, n) for n in names)]
        case effects.Treat():
            keys = [key for key, name in _IDENTITIES.items() if getattr(node, name) is not None]
            return [*keys, scripts.SPELL_TYPE] if node.spell_type else keys
        case effects.Negate() if effects.Power.SPECIALS in node.abilities:
            return [scripts.NEGATE, scripts.SWITCH_OFF]
        case effects.Negate():
            return [scripts.NEGATE]
        case effects.Forbid():
            return [scripts.FORBID[node.to]]
        case effects.Tax():
            return [scripts.TAX[node.to]]
        case effects.Allow():
            return [scripts.ALLOW[node.to]]
        case effects.Raise():
            return [scripts.RAISE[node.quota]]
        case effects.Lock():
            return [scripts.LOCK]
        case effects.Alter():
            return [scripts.ALTER]
        case effects.Force():
            return [scripts.FORCE]
    assert_never(node)


def _rule_clause(
    node: effects.Rule, ability: Ability, key: _RuleKey, is_printed: bool
) -> RuleClause[effects.Lasting]:
    # What a card counts as comes before targeting, and a shield on a zone aims at no card.
    is_unaimed = key in _IDENTITIES or (isinstance(node, effects.Forbid) and bool(node.zones))
    subject = node.subject
    using = node.using if isinstance(node, effects.Against) else None
    copies = key in (scripts.AS_NAMED, scripts.AS_DESIGNATED_LIKE)
    amounts = ((name, getattr(node, name)) for name in _BOOSTS.get(key, ()))
    return RuleClause(
        recipe=(_rule_clause, (node, ability, key, is_printed)),
        timing=_timing(ability),
        holds=condition(ability.only_if) if ability.only_if else None,
        innate=is_printed or (isinstance(ability, Passive) and not ability.phases),
        key=key,
        node=node,
        covers=matcher(subject),
        sole_subject=SINGLE_CARDS[str(subject)] if subject in _LASTING_REFS else None,
        is_printed=is_printed,
        aims=not (node.untargeted or is_printed or is_unaimed),
        using=matcher(using, anywhere=True) if using else None,
        amounts=tuple((name, number(amount)) for name, amount in amounts if amount),
        like=finder(getattr(node, _IDENTITIES[key])) if copies else None,
        cost=_extra_cost(node.cost) if isinstance(node, effects.Tax) else None,
    )


def _trigger(trigger: Trigger, nth: int) -> TriggerClause:
    # At the start of a phase, no spell is battling yet.
    idle = trigger.idle or trigger.when.event is Occasion.PHASE_START
    return TriggerClause(
        recipe=(_trigger, (trigger, nth)),
        timing=_timing(attrs.evolve(trigger, idle=idle)),
        holds=condition(trigger.only_if) if trigger.only_if else None,
        number=nth,
        limits=_limits(trigger),
        key=scripts.TRIGGERS[trigger.when.event],
        occurs=occurs(trigger.when),
        steps=_steps(trigger.do),
    )


def _special(special: Usable, nth: int) -> UseClause:
    """A fixed amount of SP in a special's cost is its printed price."""
    price = special.cost.sp if isinstance(special.cost.sp, int) else 0
    if price:
        special = attrs.evolve(special, cost=attrs.evolve(special.cost, sp=0))
    return _use_clause(special, nth, Source.SPECIAL, price)


def _use_clause(ability: Usable, nth: int, through: Source, price: int) -> UseClause:
    x = None
    if bounds := ability.x:
        least, most = bounds.at_least or 0, MOST_X if bounds.at_most is None else bounds.at_most
        if bounds.exactly is not None:
            least = most = bounds.exactly
        x = number(least), number(most)
    return UseClause(
        recipe=(_use_clause, (ability, nth, through, price)),
        timing=_timing(ability),
        holds=condition(ability.only_if) if ability.only_if else None,
        number=nth,
        limits=_limits(ability),
        through=through,
        price=price,
        extra=None if ability.cost == Cost() else _extra_cost(ability.cost),
        x=x,
        block=_block(ability.do),
    )


def _extra_cost(cost: Cost) -> ExtraCost:
    cards = aimed_step(cost.cards, PromptKind.PAYMENT) if cost.cards else None
    amounts = ((name, getattr(cost, name)) for name in _COST_FIELDS)
    return ExtraCost(tuple((name, number(amount)) for name, amount in amounts if amount), cards)


def _block(todo: tuple[effects.Effect, ...]) -> Block:
    steps = _steps(todo)
    nested = tuple(step for step in steps if not isinstance(step, AimedStep))
    early = (target for target in _targets(nested) if isinstance(target, Selection))
    return Block(
        steps,
        tuple(dict.fromkeys(_targets(steps))),
        tuple(target for target in early if not target.choice or target.piles[0]),
    )


def _targets(steps: tuple[EffectStep, ...]) -> Iterator[Selection | ModesStep]:
    for step in steps:
        match step:
            case ModesStep():
                yield step
            case IfStep():
                yield from _targets(step.then + step.otherwise)
            case DeferredStep():
                yield from _targets(step.steps)
            case AimedStep() if not step.effect.untargeted:
                onto = step.other if isinstance(step.effect, effects.Move) else None
                yield from (each for each in (step.subject, onto) if each and _must_exist(each))


def _must_exist(selection: Selection) -> bool:
    """`All of` may be none, and what depends on an earlier choice cannot be known yet."""
    selector = selection.selector
    if isinstance(selector, str):
        return selector in SINGLE_CARDS
    if selection.piles[0]:
        return bool(selection.choice) or selector.zone != (Zone.LINEUP,)
    if any(word not in SINGLE_CARDS for _, word in references(selector)):
        return False
    return not selector.zone if selector.among else bool(selection.choice)


@lru_cache(16384)
def _selection(selector: Selector) -> Selection:
    word = selector if isinstance(selector, str) else selector.among
    is_new = word is None or word in SINGLE_CARDS
    return Selection(
        selector,
        finder(selector),
        _choice(selector) if isinstance(selector, Cards) else None,
        (piles(selector, 0), piles(selector, 1)),
        is_new,
        is_in_play=is_new and (isinstance(selector, str) or not selector.zone),
    )


def _choice(cards: Cards) -> Choice | None:
    if cards.choose is None:
        return None
    bare = Cards(cards.among, cards.zone, cards.whose, choose=cards.choose, chooser=cards.chooser)
    return Choice(
        cards,
        least=number(cards.choose),
        most=number(cards.choose if cards.up_to is None else cards.up_to),
        among=finder(cards.among) if cards.among else None,
        is_untested=cards == bare,
    )


def _steps(todo: tuple[effects.Effect, ...]) -> tuple[EffectStep, ...]:
    return tuple(map(step_of, todo))


@lru_cache(16384)
def step_of(effect: effects.Effect) -> EffectStep:
    """Compile an effect."""
    recipe = (step_of, (effect,))
    match effect:
        case effects.Aimed():
            return aimed_step(effect, PromptKind.CARDS)
        case effects.If():
            return IfStep(
                recipe=recipe,
                effect=effect,
                holds=condition(effect.only_if),
                then=_steps(effect.then),
                otherwise=_steps(effect.otherwise),
            )
        case effects.Modes():
            options = tuple(_block(option.do) for option in effect.options)
            return ModesStep(recipe=recipe, effect=effect, options=options)
        case effects.Later() | effects.Whenever():
            trigger = None
            if isinstance(effect, effects.Whenever):
                trigger = Trigger(when=effect.whenever, do=effect.do, only_if=effect.only_if)
            inside = (part for inner in effect.do for _, part in parts(inner))
            return DeferredStep(
                recipe=recipe,
                effect=effect,
                steps=_steps(effect.do),
                has_choice=any(isinstance(p, Cards) and p.choose is not None for p in inside),
                trigger=_trigger(trigger, -1) if trigger else None,
            )
    return EffectStep(recipe=recipe, effect=effect)


def aimed_step(effect: effects.AimedEffect, prompt: PromptKind) -> AimedStep:
    """Compile an effect on cards, with the prompt under which a player chooses them."""
    recipe, cards = (aimed_step, (effect, prompt)), effect.subject
    sets_it = isinstance(cards, Cards) and (cards.choose is not None or not cards.among)
    if not isinstance(effect, effects.Lasting):
        onto = effect.onto if isinstance(effect, effects.Move) else None
        return AimedStep(
            recipe=recipe,
            effect=effect,
            subject=_selection(cards),
            sets_it=sets_it,
            other=_selection(onto) if onto else None,
            prompt=prompt,
        )
    rule, model = effect, None
    if isinstance(effect, effects.Treat):
        model = effect.one_designation_of or effect.named_like
        # The name is read when the effect resolves, and kept in the rule's own frame.
        rule = attrs.evolve(effect, named_like=Ref.IT) if effect.named_like else effect
    return LastingStep(
        recipe=recipe,
        effect=effect,
        subject=_selection(cards),
        sets_it=sets_it,
        other=_selection(model) if model else None,
        prompt=prompt,
        clauses=rule_clauses(rule),
        varying=tuple((name, number(amount)) for name, amount in _varying(effect)),
        is_general=isinstance(cards, Cards) and Zone.ANYWHERE in cards.zone,
    )


def _varying(rule: effects.Rule) -> list[tuple[str, Amount]]:
    """The amounts of a boost or a tax that are no plain numbers."""
    amounts: list[tuple[str, Amount]] = []
    if isinstance(rule, effects.Boost):
        amounts = [(name, getattr(rule, name)) for names in _BOOSTS.values() for name in names]
    elif isinstance(rule, effects.Tax):
        amounts = [(name, getattr(rule.cost, name)) for name in _COST_FIELDS]
    return [(name, amount) for name, amount in amounts if not isinstance(amount, int)]


@lru_cache(256)
def discarding(cards: int, prompt: PromptKind) -> AimedStep:
    """The step of discarding so many cards of one's choice from the hand."""
    return aimed_step(effects.Move(Cards(zone=(Zone.HAND,), choose=cards), Place.DISCARD), prompt)
