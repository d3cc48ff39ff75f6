"""Choices whose options are alike enough to share a clause."""

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.kinds import SpellType
from cardkit.rso.text.japanese.actions import deck_of
from cardkit.rso.text.japanese.grammar import RU, SHORT_ICHIDAN, SURU, Clause, either
from cardkit.rso.text.japanese.rules import gains
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.subjects import remember, subject_of
from cardkit.rso.text.japanese.words import SPANS, SPELL_TYPES
from cardkit.rso.text.mirrors import is_for_a_player
from cardkit.rso.text.patterns import one_basic_ability


def _boosts(modes: do.Modes) -> list[do.Boost]:
    """The options, if each is just a boost, and all are for the same cards and span."""
    boosts = [e for option in modes.options for e in option.do if isinstance(e, do.Boost)]
    is_plain = modes.choose == 1 and all(len(option.do) == 1 for option in modes.options)
    is_plain = is_plain and not any(boost.bv or boost.level for boost in boosts)
    manners = {(boost.boost, boost.until, boost.untargeted) for boost in boosts}
    return boosts if is_plain and len(manners) == 1 and len(boosts) == len(modes.options) else []


def _spell_types(modes: do.Modes) -> dict[SpellType, do.Treat]:
    """The options, if each just gives the same card another spell type for the same span."""
    found = {}
    for option in modes.options:
        match option.do:
            case (do.Treat(treat=str(), spell_type=SpellType() as spell_type) as rule,):
                found[spell_type] = rule
    plain = {do.Treat(r.treat, until=r.until, untargeted=r.untargeted) for r in found.values()}
    rest = {attrs.evolve(rule, spell_type=None) for rule in found.values()}
    is_plain = modes.choose == len(rest) == 1 and rest == plain
    return found if is_plain and len(found) == len(modes.options) else {}


def is_list(modes: do.Modes) -> bool:
    """Whether the options are too unlike to share one clause."""
    are_alike = _boosts(modes) or _spell_types(modes) or one_basic_ability(modes)
    return not (are_alike or is_for_a_player(modes))


def in_one_clause(scope: Scope, modes: do.Modes) -> Clause | None:
    """The choice with `または` between its options, if they are alike enough."""

    def opening_of(rule: do.Rule) -> str:
        return f"{SPANS[rule.until]}終了時まで、{subject_of(scope, rule)}"

    if rule := one_basic_ability(modes):
        return Clause(
            f"{opening_of(rule)}が持つ基本能力のうち、選んだ1つは効果を発揮", SURU, negated=True
        )
    if types := _spell_types(modes):
        choices = either(SPELL_TYPES[each] for each in types)
        return Clause(f"{opening_of(next(iter(types.values())))}は{choices}にな", RU)
    if boosts := _boosts(modes):
        first = boosts[0]
        opening = f"{opening_of(first)}は"
        with scope.about(that(scope.kind_of(first.boost))):
            options = [gains(scope, boost) for boost in boosts]
        remember(scope, first)
        # Among several gains, `または` could be taken to join just its neighbours.
        joint = "を得るか、" if any("」「" in option for option in options) else "または"
        return Clause(f"{opening}{joint.join(options)}を得", SHORT_ICHIDAN)
    match modes:
        case do.Modes(
            (do.Option((do.Shuffle() as one,)), do.Option((do.Shuffle() as other,))), choose=1
        ):
            return Clause(
                f"{either(deck_of(scope, each) for each in (one, other))}をシャッフル", SURU
            )
    return None
