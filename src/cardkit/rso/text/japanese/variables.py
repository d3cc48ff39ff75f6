"""X, the number that a player chooses."""

from itertools import pairwise
from typing import Any

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Usable, parts
from cardkit.rso.abilities.terms import Cards, Count, Range, Ref, Variable
from cardkit.rso.text.japanese.amounts import spelled_out, within
from cardkit.rso.text.japanese.cards import chooser
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.selectors import ANY_NUMBER


def with_x_for_a_choice(usable: Usable) -> Usable:
    """The ability with X for how many cards are chosen, if that number needs a letter anyway."""
    choices = [part for _, part in parts(usable) if isinstance(part, Cards) and part.up_to]
    if usable.x or len(choices) != 1 or chooser(choices[0]):
        return usable
    cards = choices[0]
    blocks = [usable.do, *(part.then for _, part in parts(usable) if isinstance(part, do.If))]
    is_counted = any(
        isinstance(first, do.Aimed)
        and first.subject == cards
        and any(part == Count(Ref.IT) for _, part in parts(second))
        for block in blocks
        for first, second in pairwise(block)
    )
    if not is_counted and (isinstance(cards.up_to, int) or not cards.choose):
        return usable
    effects = _replaced(usable.do, cards, attrs.evolve(cards, choose=Variable.X, up_to=None))
    if is_counted:
        effects = _replaced(effects, Count(Ref.IT), Variable.X)
    bounds = Range(cards.choose, None if cards.up_to == ANY_NUMBER else cards.up_to)
    return attrs.evolve(usable, x=bounds, do=effects)


def _replaced(value: Any, old: object, new: object) -> Any:
    if value == old:
        return new
    if isinstance(value, tuple):
        return tuple(_replaced(item, old, new) for item in value)
    if not attrs.has(type(value)):
        return value
    fields = attrs.asdict(value, recurse=False)
    return attrs.evolve(value, **{key: _replaced(v, old, new) for key, v in fields.items()})


def explain_x(scope: Scope, usable: Usable) -> None:
    """Note what X may be, unless it is free and so simply follows from the card that is chosen."""
    match usable.x:
        case None:
            return
        case Range(0 | None, None, None) if any(
            part == Range(exactly=Variable.X) for _, part in parts(usable)
        ):
            return
        case Range(exactly=None, at_most=int() | None) as bounds:
            meaning = f"{within(scope, Range(bounds.at_least or 0, bounds.at_most))}の好きな数"
        case Range(exactly=None) as bounds:
            least, most = (spelled_out(scope, n or 0) for n in (bounds.at_least, bounds.at_most))
            meaning = f"{least}以上の好きな数。ただし、{most}を最大値とする"
        case bounds:
            meaning = f"{spelled_out(scope, bounds.exactly or 0)}に等しい"
    scope.explain("X", meaning)
