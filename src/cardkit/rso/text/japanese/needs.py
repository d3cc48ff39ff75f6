"""What a card needs besides levels, in Japanese."""

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Cards, Condition, KindFilter, Ref
from cardkit.rso.cards.card import DeckCard, Needs
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.scope import Mention, Scope
from cardkit.rso.text.japanese.traits import tag
from cardkit.rso.text.logic import all_of
from cardkit.rso.text.needs import needed_in_play, needed_leader, needed_spell


def needs_condition(scope: Scope) -> Condition:
    """That the card, which is in play or in use, has all that it needs."""
    needs = (scope.card.needs if isinstance(scope.card, DeckCard) else None) or Needs()
    tests = _on_your_side(needs)
    if (spell := needed_spell(needs)) != Cards():
        tests.append(terms.Exists(attrs.evolve(spell, among=Ref.HOST)))
    return all_of(tests) or terms.AllOf(())


def placing(scope: Scope, needs: Needs) -> str:
    """Where and when a support may be placed, as the words before `にのみ配置できる`."""
    carried = ""
    if scope.support_type is SupportType.LEADER:
        host, kind = needed_leader(needs), KindFilter.LEADER
        if needs.partners and host != Cards():
            carried = "と".join(map(scope.name, needs.partners)) + "が配置されている"
            needs = attrs.evolve(needs, partners=())
        elif needs.tag and not needs.opposing:
            many = f"{needs.tagged}枚以上" if needs.tagged > 1 else ""
            carried = f"{tag(needs.tag)}が{many}配置されている"
            needs = attrs.evolve(needs, tag=None)
        tests = list(needed_in_play(needs, Ref.EACH))
    else:
        host, kind = needed_spell(needs), KindFilter.SPELL
        tests = _on_your_side(needs)
    with scope.about(Mention("配置先のリーダー", KindFilter.LEADER)):
        parts = [f"{scope.condition(test).plain}場合"] if (test := all_of(tests)) else []
    if carried or host != Cards():
        parts.append(carried + scope.cards(attrs.evolve(host, kind=(kind,))))
    return "に、".join(parts)


def _on_your_side(needs: Needs) -> list[Condition]:
    tests = list(needed_in_play(needs))
    if (leader := needed_leader(needs)) != Cards():
        tests.insert(0, terms.Exists(attrs.evolve(leader, among=Ref.YOU)))
    return tests
