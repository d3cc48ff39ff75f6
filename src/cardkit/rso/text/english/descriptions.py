"""What a card does in plain English, generated from its encoding."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

import attrs

from cardkit.rso.abilities.effects import Cost
from cardkit.rso.abilities.model import Abilities, Ability, Passive, Trigger, Usable, parts
from cardkit.rso.abilities.terms import Cards, Occasion, Range, Ref, When
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, Needs, Support
from cardkit.rso.cards.pool import Pool, or_standard, with_cards
from cardkit.rso.text.english.amounts import amount_words
from cardkit.rso.text.english.boosts import gains_words, increments
from cardkit.rso.text.english.conditions import condition_words
from cardkit.rso.text.english.default_scope import ALONE
from cardkit.rso.text.english.grammar import sentence, spaced
from cardkit.rso.text.english.headings import (
    heading,
    phase_edge_words,
    phase_words,
    varying_limits,
    without_status,
)
from cardkit.rso.text.english.needs import needs_condition, needs_words
from cardkit.rso.text.english.notes import closing_notes, finished
from cardkit.rso.text.english.numbers import term_words
from cardkit.rso.text.english.passives import in_lines, statements_words
from cardkit.rso.text.english.payments import payment_words
from cardkit.rso.text.english.preconditions import split_passive, with_gates
from cardkit.rso.text.english.referents import with_names
from cardkit.rso.text.english.scenes import in_third_person, with_player_introduced
from cardkit.rso.text.english.scope import Notes, Referent, Scope
from cardkit.rso.text.english.sentences import paragraph
from cardkit.rso.text.english.triggers import merged, triggered
from cardkit.rso.text.scenes import is_scene, shared_passive
from cardkit.rso.text.timing import phases_of


def describe(card: CardLike, *, pool: Pool | None = None) -> str:
    """What a card does, with its targets in square brackets. A blank card gives no text."""
    found = or_standard(pool).resolve(card)
    return _described(found, with_cards(or_standard(pool), [found]))


@lru_cache(4096)
def _described(card: Card, pool: Pool) -> str:
    """An ability to a line, and a line for each option of a choice."""
    return "\n".join(_lines(card, abilities_of(card), _scope_of(card, pool)))


def _scope_of(card: Card, pool: Pool) -> Scope:
    needs = needs_condition(card.needs) if isinstance(card, DeckCard) and card.needs else None
    scope = attrs.evolve(ALONE, pool=pool, marks_targets=not is_scene(card), needs=needs)
    noun = "leader" if isinstance(card, Character) else "scene" if is_scene(card) else card.kind
    scope = scope.naming(Ref.THIS, Referent(f"this {noun}", noun, is_in_play=True, is_target=True))
    if isinstance(card, Support):
        words = f"the host {card.support_type}"
        host = attrs.evolve(scope[Ref.HOST], words=words, noun=card.support_type)
        scope = scope.naming(Ref.HOST, host)
    return scope


def _lines(card: Card, abilities: Abilities, scope: Scope) -> Iterator[str]:
    yield from _properties(card, abilities, scope)
    printed = frozenset((Ref.THIS, added) for added in increments(abilities.keywords))
    scope = attrs.evolve(scope, given=printed)
    if abilities.event:
        yield from _event(card, abilities.event, scope)
    triggers = merged(abilities.trigger)
    first = [trigger for trigger in triggers if trigger.when == When(Occasion.PLACED, Ref.THIS)]
    yield from (_trigger(card, trigger, scope) for trigger in first)
    if is_scene(card):
        yield from _scene_passives(card, abilities, scope)
    else:
        yield from (line for line, _ in _passives(card, abilities.passive, scope))
    yield from (_trigger(card, trigger, scope) for trigger in triggers if trigger not in first)
    for number, special in enumerate(abilities.special, 1):
        title = f"Special {number}" if len(abilities.special) > 1 else "Special"
        yield _special(
            card, special, spaced(title, "for either player" if is_scene(card) else ""), scope
        )


def _scope_within(card: Card, ability: Ability, scope: Scope) -> Scope:
    chosen = _x_words(ability.x, scope) if isinstance(ability, Usable) and ability.x else ""
    scope = attrs.evolve(
        scope, notes=Notes(chosen), phases=phases_of(card, ability), turn=ability.turn
    )
    return with_names(ability, scope)


def _x_words(x: Range, scope: Scope) -> str:
    """What the `X` of an event or a special is."""
    if x.exactly is not None:
        return f"{amount_words(x.exactly, scope)} at the time of use"
    least = term_words(x.at_least or 0, scope)
    if x.at_most is not None:
        return f"any number from {least} to {term_words(x.at_most, scope)}"
    return f"any number you choose (at least {least})" if x.at_least else "any number you choose"


def _properties(card: Card, abilities: Abilities, scope: Scope) -> Iterator[str]:
    if isinstance(card, DeckCard):
        yield from (f"Tag: {tag}." for tag in card.tags)
    inner = attrs.evolve(scope, notes=Notes())
    if gains := gains_words(abilities.keywords, inner):
        yield spaced(finished(", ".join(gains), inner), closing_notes(inner))
    if isinstance(card, DeckCard) and (words := needs_words(card, _unsaid(card, abilities), scope)):
        yield sentence(words)
    if abilities.placed_in:
        yield f"Place only in the {phase_words(abilities.placed_in)}."
    if abilities.shares_host:
        yield "This support can be placed on a spell that already carries one."
    if isinstance(card, Character) and card.stacks:
        yield f"This leader can carry any number of copies of each {card.stacks} support."
    if isinstance(card, Character) and not card.can_lead:
        yield "This character cannot start a game as the leader."
    for act, cost in abilities.extra_costs.items():
        inner = attrs.evolve(scope, notes=Notes())
        words = finished(f"extra cost to {act}: {payment_words(cost, inner)}", inner)
        yield spaced(words, closing_notes(inner))


def _unsaid(card: DeckCard, abilities: Abilities) -> Needs:
    """What a card needs to be played, apart from a spell that its cost or target names already."""
    needs = card.needs
    if needs is None or needs.to_battle:
        return Needs()
    is_named = any(
        isinstance(part, Cards) and part.choose and part.requires == (needs.spell_of,)
        for _, part in parts(abilities)
    )
    return attrs.evolve(needs, spell_of=None) if is_named else needs


def _passives(
    card: Card, passives: Iterable[Passive], scope: Scope
) -> Iterator[tuple[str, Passive]]:
    """Each line, with a passive that has its timing and its first condition."""
    parted = (part for passive in passives for part in split_passive(passive))
    for (words, _), group in groupby(parted, lambda each: (heading(card, each, scope), each.turn)):
        alike = list(map(without_status, group))
        for line in in_lines(alike):
            inner = _scope_within(card, alike[0], scope)
            text = spaced(words, statements_words(line, inner), closing_notes(inner))
            yield text, attrs.evolve(alike[0], only_if=line[0].test)


def _scene_passives(card: Card, abilities: Abilities, scope: Scope) -> Iterator[str]:
    """Those that are alike for both players need to name neither."""
    shared = filter(None, map(shared_passive, abilities.passive))
    own = [passive for passive in abilities.passive if not shared_passive(passive)]
    yield from (line for line, _ in _passives(card, shared, scope))
    for line, passive in _passives(card, own, in_third_person(scope)):
        yield with_player_introduced(line, passive)


def _trigger(card: Card, trigger: Trigger, scope: Scope) -> str:
    scope = _scope_within(card, trigger, in_third_person(scope) if is_scene(card) else scope)
    words = triggered(trigger, phase_edge_words(card, trigger, scope), scope)
    limits = varying_limits(trigger, scope)
    line = spaced(heading(card, trigger, scope), words, *limits, closing_notes(scope))
    return with_player_introduced(line, trigger) if is_scene(card) else line


def _event(card: Card, ability: Usable, scope: Scope) -> Iterator[str]:
    ability = with_gates(ability)
    scope = _scope_within(card, ability, scope)
    yield from _terms_of_use(ability, "extra cost", scope)
    effects = paragraph(ability.do, scope)
    limits = varying_limits(ability, scope)
    yield spaced(heading(card, ability, scope), effects, *limits, closing_notes(scope))


def _special(card: Card, ability: Usable, title: str, scope: Scope) -> str:
    ability = with_gates(ability)
    scope = _scope_within(card, ability, scope)
    return spaced(
        f"{spaced(title, heading(card, ability, scope))}.",
        *_terms_of_use(without_status(ability), "cost", scope),
        paragraph(ability.do, scope, "effect:" if ability.cost != Cost() else ""),
        *varying_limits(ability, scope),
        closing_notes(scope),
    )


def _terms_of_use(ability: Usable, cost: str, scope: Scope) -> Iterator[str]:
    """The sentences for its condition and its cost."""
    if ability.only_if:
        yield finished(f"use only if {condition_words(ability.only_if, scope)}", scope)
    if ability.cost != Cost():
        yield finished(f"{cost}: {payment_words(ability.cost, scope)}", scope)
