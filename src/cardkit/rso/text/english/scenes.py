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
    has_you = not (
        all(_is_shared(each) or is_about_any_player(each) for each in abilities.passive)
        and all(map(_for_all_spells, abilities.trigger))
    )
    return attrs.evolve(abilities, passive=tuple(passives)), has_you or bool(abilities.special)


def _is_shared(passive: Passive) -> bool:
    return not scene_passives(Abilities(passive=(passive,)))[1]


def shared_trigger(trigger: Trigger, scope: Scope) -> tuple[Trigger, Scope]:
    """The trigger and the scope to describe, which are for both sides at once if they can be."""
    if both := _for_all_spells(trigger):
        return both, of_any_player(scope, "their player's leader")
    return trigger, scope


def _for_all_spells(trigger: Trigger) -> Trigger | None:
    """The trigger for both sides, if it only reserves or boosts spells by a common test."""
    match trigger:
        case Trigger(
            when=When(Occasion.PHASE_START | Occasion.PHASE_END),
            turn=None,
            only_if=None,
            do=(do.Reserve(Cards(whose=Whose.YOU, kind=(KindFilter.SPELL,)) as cards) as effect,),
        ) if cards.choose is None:
            spells = attrs.evolve(cards, whose=None)
            if not _is_relative(_without_leader_test(spells)):
                return attrs.evolve(trigger, do=(do.with_subject(effect, spells),))
        # Each player has a limit of their own, so a trigger with a limit is not shared.
        case Trigger(
            when=When(of=Cards(whose=Whose.YOU, kind=(KindFilter.SPELL,)) as cards) as when,
            turn=None,
            only_if=None,
            per_phase=None,
            per_turn=None,
            do=(do.Boost(Ref.IT) as boost,),
        ):
            spells = attrs.evolve(cards, whose=None)
            cause = attrs.evolve(when, of=None)
            if not (_is_relative(spells) or _is_relative(cause) or _is_relative(boost)):
                return attrs.evolve(trigger, when=attrs.evolve(when, of=spells))
    return None


def _is_relative(whole: Cards | When | do.Boost) -> bool:
    """Whether it may mean something else to each player."""
    return any(word not in (Ref.EACH, Ref.IT) for _, word in references(whole)) or any(
        isinstance(part, Whose | Cards | terms.Level) for _, part in parts(whole)
    )


def is_about_any_player(passive: Passive) -> bool:
    """Whether it only changes one player's cards, and can be said of either player.

    It tests that player's leader for a designation, or else it only stops the other's targeting.
    """
    test, rules = passive.only_if, tuple(map(_without_opponent, passive.do))
    match test.is_false if isinstance(test, terms.Not) else test:
        case terms.Exists(Cards(among=Ref.YOU) as leader) if leader == Cards(
            Ref.YOU, designation=leader.designation
        ):
            rules = tuple(map(_without_leader, rules))
        case None if all(map(_stops_opponent, passive.do)):
            pass
        case _:
            return False
    is_own = all(map(_changes_own_cards, rules))
    return is_own and _is_shared(attrs.evolve(passive, only_if=None, do=rules))


def _stops_opponent(rule: do.Rule) -> bool:
    """Whether it keeps the opponent from targeting some cards."""
    match rule:
        case do.Forbid(Cards(), Act.TARGET, by=Whose.OPPONENT, zones=()):
            return True
    return False


def _without_opponent(rule: do.Rule) -> do.Rule:
    return (
        attrs.evolve(rule, by=None)
        if isinstance(rule, do.Forbid) and _stops_opponent(rule)
        else rule
    )


def _changes_own_cards(rule: do.Rule) -> bool:
    if isinstance(rule, do.Forbid | do.Tax) and rule.to not in (Act.BATTLE, Act.HEAL, Act.TARGET):
        return False
    cards = rule.subject
    is_own = cards == Ref.YOU or (isinstance(cards, Cards) and cards.whose is Whose.YOU)
    return is_own and not isinstance(rule, do.Raise)


def _without_leader(rule: do.Rule) -> do.Rule:
    cards = rule.subject
    return do.with_subject(rule, _without_leader_test(cards)) if isinstance(cards, Cards) else rule


def _without_leader_test(cards: Cards) -> Cards:
    """The cards, whether or not they require your leader's character."""
    if cards.unless == Cards(requires_like=Ref.YOU):
        return attrs.evolve(cards, unless=None)
    return attrs.evolve(cards, requires_like=None) if cards.requires_like == Ref.YOU else cards


def of_any_player(scope: Scope, leader: str, your: str = "that player's") -> Scope:
    """The scope in which `you` are either player, with these words for the leader and `your`."""
    scope = scope.naming(Ref.YOU, attrs.evolve(scope[Ref.YOU], words=leader))
    return attrs.evolve(scope, your=your, opponents="the other player's")
