"""When an ability works, and how often."""

from collections.abc import Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import (
    Ability,
    Passive,
    Resolving,
    Trigger,
    Usable,
    parts,
)
from cardkit.rso.abilities.terms import (
    AllOf,
    Cards,
    Condition,
    Exists,
    Not,
    Occasion,
    Ref,
    Span,
    Status,
)
from cardkit.rso.cards.card import Event, Spell
from cardkit.rso.kinds import Phase
from cardkit.rso.text.japanese.amounts import figure
from cardkit.rso.text.japanese.grammar import aside, each_of
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.words import PHASES, SPANS, TURNS

OF_A_STRIKE = (Occasion.BATTLED, Occasion.HIT, Occasion.MISSED)
_NOT_BATTLING = Not(Exists(Cards(Ref.THIS, status=Status.BATTLING)))


def phase_names(phases: Sequence[Phase]) -> str:
    """`充填フェイズ・戦闘フェイズ`."""
    return each_of(title for phase, title in PHASES.items() if phase in phases)


def heading_of(phases: Sequence[Phase], ability: Ability) -> str:
    """`[戦闘フェイズ／攻撃時]`."""
    turn = f"／{TURNS[ability.turn]}" if ability.turn else ""
    return f"[{phase_names(phases) or '全フェイズ'}{turn}]"


def _is_battle_ability(scope: Scope, ability: Ability) -> bool:
    """Whether it is a spell's, and works in the Battle Phase once the spells are declared."""
    starts = isinstance(ability, Trigger) and ability.when.event is Occasion.PHASE_START
    return isinstance(scope.card, Spell) and Phase.BATTLE in ability.phases and not starts


def while_battling(scope: Scope, ability: Passive | Trigger | Usable) -> str:
    """`このスペルでの戦闘中`, where that is a limit that does not go without saying."""
    if not _is_battle_ability(scope, ability) or ability.idle or len(set(ability.phases)) > 1:
        return ""
    if isinstance(ability, Trigger):
        when = ability.when
        is_plain = when.using == Ref.THIS or (when.of == Ref.THIS and when.event in OF_A_STRIKE)
    else:
        rules = [part for _, part in parts(ability) if isinstance(part, do.Aimed | do.GainSp)]
        is_plain = all(
            isinstance(rule, do.Boost | do.Treat) and rule.subject == Ref.THIS for rule in rules
        )
    return "" if is_plain else "このスペルでの戦闘中"


def battling_and_rest(scope: Scope, ability: Passive | Trigger) -> tuple[str, Condition | None]:
    """`…での戦闘中、` if the ability needs a spell of yours to battle, and its other conditions."""
    test = ability.only_if
    if battling := while_battling(scope, ability):
        return f"{battling}、", test
    first, *others = test.all_of if isinstance(test, AllOf) and test.all_of else (test,)
    rest = AllOf(tuple(filter(None, others))) if len(others) > 1 else next(iter(others), None)
    if first == Exists(Ref.YOUR_SPELL):
        return "自分のスペルでの戦闘中、", rest
    if first == Exists(Cards(Ref.HOST, status=Status.BATTLING)):
        return f"{scope.mention(Ref.HOST).words}での戦闘中、", rest
    return "", test


def limits(scope: Scope, ability: Ability) -> str:
    """How often an ability works, and whether its spell must battle."""
    notes = []
    if isinstance(ability, Resolving):
        verb = "使用可能" if isinstance(ability, Usable) else "効果を発揮する"
        same = "同名のイベントは、" if isinstance(scope.card, Event) else ""
        for span, limit in ((Span.PHASE, ability.per_phase), (Span.TURN, ability.per_turn)):
            if limit is not None:
                notes.append(f"{same}{SPANS[span]}につき{figure(scope, limit)}回まで{verb}")
    bars_itself = isinstance(ability, Passive) and ability.do == (
        do.Forbid(Ref.THIS, do.Act.BATTLE),
    )
    if _is_battle_ability(scope, ability) and not bars_itself:
        if ability.idle:
            if all(part != _NOT_BATTLING for _, part in parts(ability)):
                notes.append("このスペルが戦闘中でなくても有効")
        elif len(set(ability.phases)) > 1:
            notes.append("戦闘フェイズでは、このスペルでの戦闘中のみ有効")
    return scope.explained("".join(map(aside, notes)))
