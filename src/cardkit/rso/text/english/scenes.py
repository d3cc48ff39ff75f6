"""A scene works once for each player. English says so without a `you` wherever it can."""

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act
from cardkit.rso.abilities.model import Abilities, Passive, Trigger, parts, references
from cardkit.rso.abilities.terms import Cards, KindFilter, Occasion, Ref, When, Whose
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.scenes import scene_passives


def for_both_players(abilities: Abilities) -> tuple[Abilities, bool]:
    """The abilities to describe, and whether a `you` remains for each player to read."""
    passives, _ = scene_passives(abilities)
    triggers = [_for_all_spells(trigger) for trigger in abilities.trigger]
    has_you = not all(_is_shared(each) or is_about_any_player(each) for each in abilities.passive)
    shared = attrs.evolve(
        abilities,
        passive=tuple(passives),
        trigger=tuple(both or own for both, own in zip(triggers, abilities.trigger, strict=True)),
    )
    return shared, has_you or None in triggers or bool(abilities.special)


def _is_shared(passive: Passive) -> bool:
    return not scene_passives(Abilities(passive=(passive,)))[1]


def _for_all_spells(trigger: Trigger) -> Trigger | None:
    """The trigger for both sides at once, if it only sends spells to reserve by a common test."""
    match trigger:
        case Trigger(
            when=When(Occasion.PHASE_START | Occasion.PHASE_END),
            turn=None,
            only_if=None,
            do=(do.Reserve(Cards(whose=Whose.YOU, kind=(KindFilter.SPELL,)) as cards) as effect,),
        ) if cards.choose is None:
            spells = attrs.evolve(cards, whose=None)
            is_relative = any(word != Ref.EACH for _, word in references(spells)) or any(
                isinstance(part, Whose | Cards | terms.Level) for _, part in parts(spells)
            )
            if not is_relative:
                return attrs.evolve(trigger, do=(do.with_subject(effect, spells),))
    return None


def is_about_any_player(passive: Passive) -> bool:
    """Whether it tests a leader's designation, and then only changes that player's cards."""
    test = passive.only_if
    match test.is_false if isinstance(test, terms.Not) else test:
        case terms.Exists(Cards(among=Ref.YOU) as leader) if leader == Cards(
            Ref.YOU, designation=leader.designation
        ):
            rules = tuple(map(_without_leader, passive.do))
            is_own = all(map(_changes_own_cards, rules))
            return is_own and _is_shared(attrs.evolve(passive, only_if=None, do=rules))
    return False


def _changes_own_cards(rule: do.Rule) -> bool:
    if isinstance(rule, do.Forbid | do.Tax) and rule.to not in (Act.BATTLE, Act.HEAL, Act.TARGET):
        return False
    cards = rule.subject
    is_own = cards == Ref.YOU or (isinstance(cards, Cards) and cards.whose is Whose.YOU)
    return is_own and not isinstance(rule, do.Raise)


def _without_leader(rule: do.Rule) -> do.Rule:
    cards = rule.subject
    if isinstance(cards, Cards) and cards.requires_like == Ref.YOU:
        return do.with_subject(rule, attrs.evolve(cards, requires_like=None))
    return rule


def of_any_player(scope: Scope, leader: str) -> Scope:
    """The scope in which `you` are either player, with these words for the leader."""
    scope = scope.naming(Ref.YOU, attrs.evolve(scope[Ref.YOU], words=leader))
    return attrs.evolve(scope, your="that player's")
