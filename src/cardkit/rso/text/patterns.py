"""Patterns in an encoding that every language says in fewer words than it takes to encode them."""

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.terms import Amount, Cards, Keyword


def doubled(amount: Amount) -> Amount | None:
    """The amount that is added to itself, if a single letter can stand for it."""
    match amount:
        case terms.Sum((first, second), (), 1, None, None) if first == second:
            is_letter = not isinstance(first, int | terms.Negative) and doubled(first) is None
            return first if is_letter else None
    return None


def one_basic_ability(modes: do.Modes) -> do.Negate | None:
    """The first rule of a choice that negates any one basic ability that a card has."""
    options = [option.do for option in modes.options]
    match options:
        case [(do.If(then=(do.Negate(str(word)) as rule,)),), *_] if modes.choose == 1:
            cases = (
                do.If(
                    terms.Exists(Cards(word, keyword=(each,))),
                    (attrs.evolve(rule, abilities=(each,)),),
                )
                for each in Keyword
            )
            return rule if options == [(case,) for case in cases] else None
    return None
