"""A scene works once for each player. Where both halves are alike, they are said as one."""

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.model import Ability, Passive, Trigger, parts, references
from cardkit.rso.abilities.terms import Cards, KindFilter, Occasion, Ref, Whose, Zone
from cardkit.rso.cards.card import Card, Support
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.selectors import EVERY_LEADER


def is_scene(card: Card) -> bool:
    """Whether it is a support that lies on neither field."""
    return isinstance(card, Support) and card.support_type is SupportType.SCENE


def for_both_players(ability: Ability) -> Ability | None:
    """A scene's ability as it is said once, or `None` if each player must read it as `you`."""
    match ability:
        # Just one player is in that role, and the rules are not about a player.
        case Passive(turn=terms.Turn()) if not _has_sides(ability):
            return ability
        case Passive():
            return shared_passive(ability)
        case Trigger(
            when=terms.When(Occasion.PHASE_START | Occasion.PHASE_END),
            do=(do.Reserve(Cards(whose=Whose.YOU, choose=None) as spells) as reserve,),
            turn=None,
        ):
            everyones = do.with_subject(reserve, attrs.evolve(spells, whose=None))
            shared = attrs.evolve(ability, do=(everyones,))
            return None if _has_sides(shared) else shared
    return None


def _has_sides(ability: Ability) -> bool:
    if any(word not in (Ref.THIS, Ref.EACH) for _, word in references(ability)):
        return True
    return any(_is_one_sided(part) for _, part in parts(ability))


def shared_passive(passive: Passive) -> Passive | None:
    """The passive with no `you` in it, or `None` if it matters which player is meant."""
    shared = attrs.evolve(passive, do=tuple(map(_shared_rule, passive.do)))
    if shared.turn or _has_sides(shared):
        return None
    # A rule that was about both players' cards already counts twice.
    pairs = zip(passive.do, shared.do, strict=True)
    return shared if all(a != b or isinstance(a, do.Forbid) for a, b in pairs) else None


def _shared_rule(rule: do.Rule) -> do.Rule:
    cards = rule.subject
    if isinstance(rule, do.Forbid | do.Tax) and rule.to is do.Act.USE:
        return attrs.evolve(rule, by=None) if rule.by is Whose.YOU else rule
    if cards == Ref.YOU:
        cards = EVERY_LEADER
    elif isinstance(cards, Cards) and cards.whose is Whose.YOU and not _may_hold_the_scene(cards):
        cards = attrs.evolve(cards, whose=None)
    return do.with_subject(rule, cards)


def _may_hold_the_scene(cards: Cards) -> bool:
    """The scene is on neither side, so both players' supports are not all of them."""
    return not cards.support_type and (not cards.kind or KindFilter.SUPPORT in cards.kind)


def _is_one_sided(part: object) -> bool:
    if isinstance(part, Cards):
        return not set(part.zone) <= {Zone.PLAY, Zone.ANYWHERE}
    if isinstance(part, Whose):
        return part is not Whose.EITHER
    return isinstance(part, terms.Level | terms.During | terms.NeedsMet | do.Allow)
