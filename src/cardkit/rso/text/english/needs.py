"""What a card needs besides levels, in English."""

from collections.abc import Iterator

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Cards, Condition, KindFilter, Ref
from cardkit.rso.cards.card import DeckCard, Event, Needs, Support
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.english.cards import cards_words
from cardkit.rso.text.english.conditions import condition_words
from cardkit.rso.text.english.grammar import indefinite, listed, spaced
from cardkit.rso.text.english.nouns import Article
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.logic import all_of
from cardkit.rso.text.needs import needed_in_play, needed_leader, needed_spell
from cardkit.rso.text.selectors import EVERY_LEADER


def needs_condition(needs: Needs) -> Condition | None:
    """The needs, apart from a host spell, as a condition on the player's side."""
    return all_of(list(_conditions(needs)))


def _conditions(needs: Needs) -> Iterator[Condition]:
    if needs.leader:
        yield terms.Exists(Cards(Ref.YOU, character=(needs.leader,)))
    if needs.leader_level is not None:
        yield terms.Exists(Cards(Ref.YOU, level=terms.Range(exactly=needs.leader_level)))
    if needs.designations:
        yield terms.Exists(Cards(Ref.YOU, designation=needs.designations))
    if needs.no_designation:
        yield terms.Not(terms.Exists(Cards(Ref.YOU, designation=(needs.no_designation,))))
    yield from needed_in_play(needs)


def needs_words(card: DeckCard, needs: Needs, scope: Scope) -> str:
    """Where and when a card can be played. It is empty if nothing restricts that."""
    host = ""
    if isinstance(card, Support) and card.support_type is SupportType.LEADER:
        host = _leader(needs, scope)
        opposing = (
            Needs(tag=needs.tag, tagged=needs.tagged, opposing=True) if needs.opposing else Needs()
        )
        needs = attrs.evolve(opposing, spell_of=needs.spell_of, scene=needs.scene)
    elif needs.host or needs.host_level:
        spell = attrs.evolve(needed_spell(needs), kind=(KindFilter.SPELL,))
        host = cards_words(spell, scope, Article.A)
    limits = [f"only on {host}"] if host else []
    if test := needs_condition(needs):
        limits.append(f"only if {condition_words(test, scope)}")
    verb = "use" if isinstance(card, Event) else "place"
    return f"{verb} {listed(limits)}" if limits else ""


def _leader(needs: Needs, scope: Scope) -> str:
    """The leader that a support can go on, or nothing if any will do."""
    leader = attrs.evolve(needed_leader(needs), kind=(KindFilter.LEADER,))
    carried = [*map(scope.name_of, needs.partners)]
    if needs.tag and not needs.opposing:
        tagged = f"{needs.tag} support"
        carried.append(
            f"{needs.tagged} or more {tagged}s" if needs.tagged > 1 else indefinite(tagged)
        )
    if needs.leader and attrs.evolve(leader, character=()) == EVERY_LEADER:
        words = scope.name_of(needs.leader)
    elif carried or leader != EVERY_LEADER:
        words = cards_words(leader, scope, Article.A)
    else:
        return ""
    if carried and needs.leader:
        return f"{words}, if she carries {listed(carried)}"
    return spaced(words, f"carrying {listed(carried)}" if carried else "")
