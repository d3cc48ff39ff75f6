"""When an ability works, and how often."""

from collections.abc import Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Ability, Passive, Trigger, Usable, parts
from cardkit.rso.abilities.terms import Cards, Condition, Exists, Not, Ref, Source, Status, When
from cardkit.rso.cards.card import Event
from cardkit.rso.kinds import Phase
from cardkit.rso.text.japanese.amounts import figure
from cardkit.rso.text.japanese.grammar import aside, each_of
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.words import PHASES, SPANS, TURNS
from cardkit.rso.text.logic import conjuncts, without
from cardkit.rso.text.timing import STRIKES, is_battle_ability, limits_of, needs_battle

_NOT_BATTLING = Not(Exists(Cards(Ref.THIS, status=Status.BATTLING)))


def phase_names(phases: Sequence[Phase]) -> str:
    """`充填フェイズ・戦闘フェイズ`."""
    return each_of(title for phase, title in PHASES.items() if phase in phases)


def heading_of(phases: Sequence[Phase], ability: Ability) -> str:
    """`[戦闘フェイズ／攻撃時]`."""
    turn = f"／{TURNS[ability.turn]}" if ability.turn else ""
    return f"[{phase_names(phases) or '全フェイズ'}{turn}]"


def is_strike(when: When) -> bool:
    """Whether it is what a battling spell does."""
    return when.event in STRIKES or bool(when.using and when.through == (Source.SPELL,))


def while_battling(scope: Scope, ability: Passive | Trigger | Usable) -> str:
    """`このスペルでの戦闘中`, where that is a limit that does not go without saying."""
    if not needs_battle(scope.card, ability):
        return ""
    found = [part for _, part in parts(ability)]
    strikes = any(
        isinstance(when, When) and is_strike(when) and Ref.THIS in (when.of, when.using)
        for when in found
    )
    on_itself = [rule.subject == Ref.THIS for rule in found if isinstance(rule, do.Lasting)]
    match ability:
        case Passive() if all(on_itself):
            return ""
        case Usable() if any(on_itself):
            return ""
    if strikes:
        return ""
    others = phase_names([phase for phase in ability.phases if phase is not Phase.BATTLE])
    return f"{others and f'{others}中か、'}このスペルでの戦闘中"


def battling_and_rest(scope: Scope, ability: Passive | Trigger) -> tuple[str, Condition | None]:
    """`…での戦闘中、` if the ability needs a spell of yours to battle, and its other conditions."""
    test = ability.only_if
    if battling := while_battling(scope, ability):
        # `戦闘中` would sound too late to keep another spell out of the battle.
        if any(isinstance(rule, do.Forbid) and rule.to is do.Act.BATTLE for rule in ability.do):
            return "このスペルで戦闘を行う場合、", test
        return f"{battling}、", test
    for first in conjuncts(test)[:1]:
        if first == Exists(Ref.YOUR_SPELL):
            return "自分のスペルでの戦闘中、", without(test, first)
        if first == Exists(Cards(Ref.HOST, status=Status.BATTLING)):
            return f"{scope.mention(Ref.HOST).words}での戦闘中、", without(test, first)
    return "", test


def limits(scope: Scope, ability: Ability) -> str:
    """How often an ability works, and whether its spell must battle."""
    verb = "使用可能" if isinstance(ability, Usable) else "効果を発揮する"
    same = "同名のイベントは、" if isinstance(scope.card, Event) else ""
    notes = [
        f"{same}{SPANS[span]}につき{figure(scope, limit)}回まで{verb}"
        for span, limit in limits_of(ability)
    ]
    # These cards say in their own words that the spell is not in the battle.
    stays_out = (_NOT_BATTLING, do.Forbid(Ref.THIS, do.Act.BATTLE))
    is_said = any(part in stays_out for _, part in parts(ability))
    if ability.idle and is_battle_ability(scope.card, ability) and not is_said:
        notes.append("このスペルが戦闘中でなくても有効")
    return scope.explained("".join(map(aside, notes)))
