"""Costs, in English."""

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Cost, Place
from cardkit.rso.abilities.terms import Cards, Whose
from cardkit.rso.text.english.clauses import act_words
from cardkit.rso.text.english.grammar import listed, serial
from cardkit.rso.text.english.nouns import head_noun
from cardkit.rso.text.english.numbers import card_count, number_words
from cardkit.rso.text.english.scope import Scope


def payment_words(cost: Cost, scope: Scope, payers: str = "your") -> str:
    """`pay 1 SP and discard 1 card from your hand`. `payers` may be `their`."""
    scope = attrs.evolve(scope, marks_targets=False, topic=None)
    steps = [f"pay {listed(points)}"] if (points := point_words(cost, scope)) else []
    if cost.hand:
        steps.append(f"discard {card_count(cost.hand, scope)} from {payers} hand")
    if cost.deck:
        top = "card" if cost.deck == 1 else card_count(cost.deck, scope)
        steps.append(f"discard the top {top} of {payers} deck")
    if cost.cards:
        steps.append(
            act_words(cost.cards, scope) if payers == "your" else _their_cards(cost.cards, scope)
        )
    return serial(steps) if len(steps) > 2 else listed(steps or ["pay nothing"])


def _their_cards(move: do.Move, scope: Scope) -> str:
    """A cost in cards for another player. It is quoted if it may hold a `you` that means them."""
    match move:
        case do.Move(Cards(choose=1) as cards, Place.DISCARD) if cards == Cards(
            whose=Whose.YOU, kind=cards.kind, status=cards.status, choose=1
        ):
            return f"discard one of their {head_noun(cards, scope, True)} in play"
    return f'pay the cost "{act_words(move, scope)}"'


def point_words(cost: Cost, scope: Scope) -> list[str]:
    """The SP and HP of a cost."""
    points = ((cost.sp, "SP"), (cost.hp, "HP"))
    return [f"{number_words(amount, scope)} {unit}" for amount, unit in points if amount]
