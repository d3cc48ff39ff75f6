"""What a card does in Japanese, generated from its encoding."""

from collections.abc import Iterator, Sequence
from itertools import compress

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Abilities, Ability, Passive, Trigger, Usable, parts
from cardkit.rso.abilities.terms import Condition, Ref, Selector, Variable
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, Event, Support
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.kinds import Phase
from cardkit.rso.text.japanese.actions import payment
from cardkit.rso.text.japanese.cards import phrase
from cardkit.rso.text.japanese.conditions import condition
from cardkit.rso.text.japanese.grammar import Clause
from cardkit.rso.text.japanese.needs import needs_condition, placing
from cardkit.rso.text.japanese.occasions import opening_of, set_off_by
from cardkit.rso.text.japanese.passives import grouped, line_of
from cardkit.rso.text.japanese.rules import extra_cost, keywords
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.sentences import sentences
from cardkit.rso.text.japanese.subjects import are_picks_alike
from cardkit.rso.text.japanese.timing import heading_of, limits, phase_names, while_battling
from cardkit.rso.text.japanese.traits import tag
from cardkit.rso.text.japanese.variables import explain_x, with_x_for_a_choice
from cardkit.rso.text.scenes import for_both_players, is_scene
from cardkit.rso.text.shortening import shortened

_FOR_EACH_PLAYER = "（以下の効果はお互いに適用される。「自分」は各プレイヤーを指す）"


class _Scope(Scope):
    def cards(self, cards: Selector) -> str:
        return phrase(self, cards)

    def condition(self, test: Condition) -> Clause:
        return condition(self, test)


def plain_scope(card: Card, pool: Pool) -> Scope:
    """The scope for a part of a card's text that stands alone."""
    return _Scope(card, pool)


def describe(card: CardLike, *, pool: Pool | None = None) -> str:
    """What a card does, with a line for each ability or option. A blank card gives no text."""
    pool = or_standard(pool)
    card = pool.resolve(card)
    abilities = abilities_of(card)
    lines = list(_properties(_Scope(card, pool), abilities))
    said = [
        *abilities.passive,
        *abilities.trigger,
        *filter(None, (abilities.event, *abilities.special)),
    ]
    if is_scene(card):
        shared = [for_both_players(ability) for ability in said]
        lines += _lines(card, pool, list(filter(None, shared)))
        said = [ability for ability, both in zip(said, shared, strict=True) if not both]
        lines += [_FOR_EACH_PLAYER] if said else []
    return "\n".join([*lines, *_lines(card, pool, said)])


def _lines(card: Card, pool: Pool, abilities: Sequence[Ability]) -> Iterator[str]:
    """A passive that is about the card's own damage follows the abilities that deal it."""
    passives = [ability for ability in abilities if isinstance(ability, Passive)]
    is_last = [isinstance(card, Support) and _fixes_its_damage(passive) for passive in passives]
    for group in grouped(
        [passive for passive, last in zip(passives, is_last, strict=True) if not last]
    ):
        yield line_of(_scope(card, pool, group[0]), group)
    for ability in abilities:
        if isinstance(ability, Trigger):
            yield _trigger(_scope(card, pool, ability), ability)
        elif isinstance(ability, Usable):
            usable = with_x_for_a_choice(attrs.evolve(ability, do=tuple(shortened(ability.do))))
            yield _usable(_scope(card, pool, usable), usable)
    for passive in compress(passives, is_last):
        yield line_of(_scope(card, pool, passive), [passive])


def _fixes_its_damage(passive: Passive) -> bool:
    match passive.do:
        case (do.Allow(Ref.THIS, do.Permission.FIXED_DAMAGE),):
            return True
    return False


def _scope(card: Card, pool: Pool, ability: Ability) -> Scope:
    scope = _Scope(card, pool, ability)
    picks = [part for _, part in parts(ability) if isinstance(part, do.Pick)]
    scope.numbers_picks = are_picks_alike(scope, picks)
    return scope


def _with_notes(scope: Scope, line: str) -> str:
    """A line that is no sentence, with any notes below it."""
    return "\n".join(filter(None, (line, scope.notes())))


def _properties(scope: Scope, abilities: Abilities) -> Iterator[str]:
    card = scope.card
    if isinstance(card, DeckCard) and card.tags:
        yield "".join(map(tag, card.tags))
    if found := keywords(scope, abilities.keywords):
        yield _with_notes(scope, " ".join(found))
    for act, cost in abilities.extra_costs.items():
        yield _with_notes(scope, extra_cost(scope, act, cost))
    needs = card.needs if isinstance(card, Support) else None
    if needs and not needs.to_battle and (place := placing(scope, needs)):
        yield f"このサポートは、{place}にのみ配置できる。"
    if abilities.placed_in:
        yield f"このサポートは、{phase_names(abilities.placed_in)}にのみ配置できる。"
    if abilities.shares_host:
        yield "このサポートは、サポートが配置されているスペルにも配置できる。"
    if isinstance(card, Character) and card.stacks:
        yield f"このリーダーには、同名の{tag(card.stacks)}を何枚でも配置できる。"
    if isinstance(card, Character) and not card.can_lead:
        yield "このキャラは、ゲーム開始時のリーダーにできない。"


def _trigger(scope: Scope, trigger: Trigger) -> str:
    opening = opening_of(scope, trigger)
    set_off_by(scope, trigger.when)
    text = "".join(sentences(scope, trigger.do, opening))
    return f"{heading_of(trigger.phases, trigger)}常時：{text}{limits(scope, trigger)}"


def _usable(scope: Scope, usable: Usable) -> str:
    card = scope.card
    # X is explained in the first notes after its first mention.
    is_x_paid = any(part is Variable.X for _, part in parts(usable.cost))
    if is_x_paid:
        explain_x(scope, usable)
    if isinstance(card, Event):
        heading = heading_of(card.phases, usable)
        if usable.cost != do.Cost():
            heading = f"{_with_notes(scope, extra_cost(scope, do.Act.USE, usable.cost))}\n{heading}"
    else:
        phases = usable.phases or (Phase.REPLENISHING, Phase.BATTLE)
        heading = f"{heading_of(phases, usable)}{payment(scope, usable.cost)}："
    if not is_x_paid:
        explain_x(scope, usable)
    text = _gate(scope, usable) + "".join(sentences(scope, usable.do))
    return heading + text + limits(scope, usable)


def _gate(scope: Scope, usable: Usable) -> str:
    """The conditions of use, a sentence for each."""
    card, tests = scope.card, [usable.only_if] if usable.only_if else []
    # A spell that an event needs is named in its cost or its target.
    if isinstance(card, Event) and card.needs and not card.needs.spell_of:
        tests.insert(0, needs_condition(scope))
    battling = while_battling(scope, usable)
    return (battling and f"{battling}にのみ使用できる。") + "".join(
        scope.sentence(f"{scope.condition(test).plain}場合にのみ使用できる", goes_on=True)
        for test in tests
    )
