"""What a card needs besides levels, restated as an ability would, so that it is worded alike."""

from collections.abc import Iterator

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Cards, Condition, KindFilter, Range, Ref, Whose
from cardkit.rso.cards.card import Needs
from cardkit.rso.kinds import SupportType


def needed_leader(needs: Needs) -> Cards:
    """The tests of the leader herself."""
    return Cards(
        character=(needs.leader,) if needs.leader else (),
        designation=needs.designations,
        level=None if needs.leader_level is None else Range(exactly=needs.leader_level),
        unless=Cards(designation=(needs.no_designation,)) if needs.no_designation else None,
    )


def needed_spell(needs: Needs) -> Cards:
    """The tests of the host spell."""
    return Cards(
        requires=(needs.host,) if needs.host else (),
        level=Range(at_least=needs.host_level) if needs.host_level else None,
    )


def needed_in_play(needs: Needs, leader: Ref = Ref.YOU) -> Iterator[Condition]:
    """That the other cards are in play. `leader` is the word for who must carry the supports."""
    for id in needs.partners:
        yield terms.Exists(Cards(id=(id,), on=leader))
    if needs.tag:
        tagged = Cards(kind=(KindFilter.SUPPORT,), tag=(needs.tag,))
        if needs.opposing:
            tagged = attrs.evolve(tagged, whose=Whose.OPPONENT)
        else:
            tagged = attrs.evolve(tagged, on=leader)
        many = terms.Compare(terms.Count(tagged), at_least=needs.tagged)
        yield terms.Exists(tagged) if needs.tagged == 1 else many
    if needs.spell_of:
        spell = Cards(kind=(KindFilter.SPELL,), whose=Whose.YOU, requires=(needs.spell_of,))
        yield terms.Exists(spell)
    if needs.scene:
        yield terms.Exists(Cards(whose=Whose.YOU, support_type=(SupportType.SCENE,)))
