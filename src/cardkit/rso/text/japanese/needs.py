"""What a card needs besides levels, restated in the vocabulary so that it is worded alike."""

from collections.abc import Iterator

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Cards, Condition, KindFilter, Range, Ref, Whose
from cardkit.rso.cards.card import DeckCard, Needs
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.scope import Mention, Scope
from cardkit.rso.text.japanese.traits import tag

_SPELLS, _SUPPORTS = (KindFilter.SPELL,), (KindFilter.SUPPORT,)


def needs_condition(scope: Scope) -> Condition:
    """That the card, which is in play or in use, has all that it needs."""
    needs = (scope.card.needs if isinstance(scope.card, DeckCard) else None) or Needs()
    tests = list(_of_the_table(needs, Ref.YOU))
    if (leader := _leader(needs)) != Cards():
        tests.insert(0, terms.Exists(attrs.evolve(leader, among=Ref.YOU)))
    if (spell := _spell(needs)) != Cards():
        tests.append(terms.Exists(attrs.evolve(spell, among=Ref.HOST)))
    return _all_of(tests)


def placing(scope: Scope, needs: Needs) -> str:
    """Where and when a support may be placed, as the words before `にのみ配置できる`."""
    carried = ""
    if scope.support_type is SupportType.LEADER:
        host, kind = _leader(needs), KindFilter.LEADER
        if needs.partners and host != Cards():
            carried = "と".join(map(scope.name, needs.partners)) + "が配置されている"
            needs = attrs.evolve(needs, partners=())
        elif needs.tag and not needs.opposing:
            many = f"{needs.tagged}枚以上" if needs.tagged > 1 else ""
            carried = f"{tag(needs.tag)}が{many}配置されている"
            needs = attrs.evolve(needs, tag=None)
        tests = list(_of_the_table(needs, Ref.EACH))
    else:
        host, kind = _spell(needs), KindFilter.SPELL
        tests = list(_of_the_table(needs, Ref.YOU))
        if (leader := _leader(needs)) != Cards():
            tests.insert(0, terms.Exists(attrs.evolve(leader, among=Ref.YOU)))
    with scope.about(Mention("配置先のリーダー", KindFilter.LEADER)):
        parts = [f"{scope.condition(_all_of(tests)).plain}場合"] if tests else []
    if carried or host != Cards():
        parts.append(carried + scope.cards(attrs.evolve(host, kind=(kind,))))
    return "に、".join(parts)


def _all_of(tests: list[Condition]) -> Condition:
    return tests[0] if len(tests) == 1 else terms.AllOf(tuple(tests))


def _leader(needs: Needs) -> Cards:
    return Cards(
        character=(needs.leader,) if needs.leader else (),
        designation=needs.designations,
        level=None if needs.leader_level is None else Range(exactly=needs.leader_level),
        unless=Cards(designation=(needs.no_designation,)) if needs.no_designation else None,
    )


def _spell(needs: Needs) -> Cards:
    return Cards(
        requires=(needs.host,) if needs.host else (),
        level=Range(at_least=needs.host_level) if needs.host_level else None,
    )


def _of_the_table(needs: Needs, leader: Ref) -> Iterator[Condition]:
    for id in needs.partners:
        yield terms.Exists(Cards(id=(id,), on=leader))
    if needs.tag:
        tagged = Cards(kind=_SUPPORTS, tag=(needs.tag,))
        if needs.opposing:
            tagged = attrs.evolve(tagged, whose=Whose.OPPONENT)
        else:
            tagged = attrs.evolve(tagged, on=leader)
        many = terms.Compare(terms.Count(tagged), at_least=needs.tagged)
        yield terms.Exists(tagged) if needs.tagged == 1 else many
    if needs.spell_of:
        yield terms.Exists(Cards(kind=_SPELLS, whose=Whose.YOU, requires=(needs.spell_of,)))
    if needs.scene:
        yield terms.Exists(Cards(whose=Whose.YOU, support_type=(SupportType.SCENE,)))
