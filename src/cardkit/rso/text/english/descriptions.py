"""What a card does in plain English, generated from its encoding."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Cost
from cardkit.rso.abilities.model import (
    Abilities,
    Ability,
    Passive,
    Resolving,
    Trigger,
    Usable,
    parts,
)
from cardkit.rso.abilities.terms import Cards, Condition, Occasion, Ref, Source
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, Event, Needs, Spell, Support
from cardkit.rso.cards.pool import Pool, or_standard, with_cards
from cardkit.rso.kinds import Phase, SupportType
from cardkit.rso.text.english.amounts import amount_words
from cardkit.rso.text.english.clauses import payment_words
from cardkit.rso.text.english.conditions import condition_words
from cardkit.rso.text.english.default_scope import ALONE
from cardkit.rso.text.english.grammar import either, sentence, spaced
from cardkit.rso.text.english.needs import needs_condition, needs_words
from cardkit.rso.text.english.numbers import number_words, range_words
from cardkit.rso.text.english.openings import opening, topic_of
from cardkit.rso.text.english.preconditions import conjuncts, split_passive, with_gates
from cardkit.rso.text.english.referents import with_names
from cardkit.rso.text.english.rules import gains_words, gifts
from cardkit.rso.text.english.scenes import (
    for_both_players,
    is_about_any_player,
    of_any_player,
    shared_trigger,
)
from cardkit.rso.text.english.scope import Letters, Referent, Scope
from cardkit.rso.text.english.sentences import meanings, paragraph, standing
from cardkit.rso.text.english.triggers import triggered

_TIMES = {1: "once", 2: "twice"}


def describe(card: CardLike, *, pool: Pool | None = None) -> str:
    """What a card does, with its targets in square brackets. A blank card gives no text."""
    found = or_standard(pool).resolve(card)
    return _described(found, with_cards(or_standard(pool), [found]))


@lru_cache(4096)
def _described(card: Card, pool: Pool) -> str:
    """An ability to a line, and a line for each option of a choice."""
    return "\n".join(_lines(card, abilities_of(card), _scope_of(card, pool)))


def _is_scene(card: Card) -> bool:
    return isinstance(card, Support) and card.support_type is SupportType.SCENE


def _scope_of(card: Card, pool: Pool) -> Scope:
    needs = needs_condition(card.needs) if isinstance(card, DeckCard) and card.needs else None
    scope = attrs.evolve(ALONE, pool=pool, marks_targets=not _is_scene(card), needs=needs)
    noun = "leader" if isinstance(card, Character) else "scene" if _is_scene(card) else card.kind
    scope = scope.naming(Ref.THIS, Referent(f"this {noun}", noun, is_in_play=True, is_target=True))
    if isinstance(card, Support):
        host = attrs.evolve(
            scope[Ref.HOST], words=f"the host {card.support_type}", noun=card.support_type
        )
        scope = scope.naming(Ref.HOST, host)
    return scope


def _lines(card: Card, abilities: Abilities, scope: Scope) -> Iterator[str]:
    yield from _properties(card, abilities, scope)
    if _is_scene(card):
        abilities, has_you = for_both_players(abilities)
        if has_you:
            yield 'This scene applies to both players, and each reads "you" as themselves.'
    if abilities.event:
        yield _usable(card, abilities.event, "", scope)
    passives = (part for passive in abilities.passive for part in split_passive(passive))
    for _, alike in groupby(passives, lambda passive: _timing(card, passive, scope)):
        yield from (_passives(card, line, scope) for line in _in_lines(alike))
    for trigger in abilities.trigger:
        inner = _scope_within(card, trigger, scope)
        said, inner = shared_trigger(trigger, inner) if _is_scene(card) else (trigger, inner)
        yield _line("", _timing(card, said, inner), [triggered(said, inner)], inner)
    for number, special in enumerate(abilities.special, 1):
        title = f"Special {number}" if len(abilities.special) > 1 else "Special"
        yield _usable(card, special, title, scope)


def _scope_within(card: Card, ability: Ability, scope: Scope) -> Scope:
    letters = Letters(taken=1 if isinstance(ability, Usable) and ability.x else 0)
    return with_names(
        ability, attrs.evolve(scope, letters=letters, phases=_phases_of(card, ability))
    )


def _line(title: str, timing: Sequence[str], sentences: Iterable[str], scope: Scope) -> str:
    """The sentences behind their heading, and then what their letters mean."""
    heading = spaced(title, f"({', '.join(timing)})" if timing else "")
    text = spaced(f"{heading}." if title else heading, *sentences)
    return spaced(text, meanings(scope))


def _properties(card: Card, abilities: Abilities, scope: Scope) -> Iterator[str]:
    if isinstance(card, DeckCard):
        yield from (f"This {card.kind} has the tag {tag}." for tag in card.tags)
    inner = attrs.evolve(scope, letters=Letters())
    if gains := gains_words(abilities.keywords, inner):
        yield _line("", (), [sentence(", ".join(gains))], inner)
    if isinstance(card, DeckCard) and (words := needs_words(card, _unsaid(card, abilities), scope)):
        yield sentence(words)
    if abilities.placed_in:
        yield f"Place only in the {_phases(abilities.placed_in)}."
    if abilities.shares_host:
        yield "This support can be placed on a spell that already carries one."
    if isinstance(card, Character) and card.stacks:
        yield f"This leader can carry any number of each {card.stacks}."
    if isinstance(card, Character) and not card.can_lead:
        yield "This character cannot start a game as the leader."
    for act, cost in abilities.extra_costs.items():
        inner = attrs.evolve(scope, letters=Letters())
        yield _line("", (), [f"Extra cost to {act}: {payment_words(cost, inner)}."], inner)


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


def _phases(phases: Sequence[Phase]) -> str:
    return either(phase.title() for phase in phases) + " Phase"


def _phases_of(card: Card, ability: Ability) -> tuple[Phase, ...]:
    return card.phases if isinstance(card, Event) else ability.phases


def _timing(card: Card, ability: Ability, scope: Scope) -> list[str]:
    """When an ability works, and how often."""
    phases = _phases_of(card, ability)
    words = ["Any phase" if set(phases) == set(Phase) else _phases(phases)] if phases else []
    notes = [f"on your {ability.turn}"] if ability.turn else []
    if isinstance(card, Spell) and Phase.BATTLE in phases and not _precedes_battle(ability):
        if ability.idle:
            notes.append("even when not battling")
        elif others := [phase for phase in phases if phase is not Phase.BATTLE]:
            words = [_phases(others), "or Battle Phase while battling"]
        elif not _implies_battle(ability):
            notes.append("while battling")
    if isinstance(ability, Resolving):
        for span, limit in (("phase", ability.per_phase), ("turn", ability.per_turn)):
            if limit is not None:
                times = _TIMES.get(limit) if isinstance(limit, int) else None
                notes.append(f"{times or f'{number_words(limit, scope)} times'} a {span}")
    return words + notes


def _implies_battle(ability: Ability) -> bool:
    """Whether what sets it off already says that its spell is battling."""
    match ability:
        case Trigger(when=terms.When(Occasion.BATTLED | Occasion.HIT | Occasion.MISSED, Ref.THIS)):
            return True
        case Trigger(when=terms.When(Occasion.DAMAGED, using=Ref.THIS, through=(Source.SPELL,))):
            return True
    return False


def _precedes_battle(ability: Ability) -> bool:
    """Whether it can matter only before its spell battles."""
    match ability:
        case Trigger(when=terms.When(Occasion.PHASE_START)):
            return True
        case Passive(do=(do.Forbid(Ref.THIS, Act.BATTLE),), idle=True):
            return True
    return False


def _in_lines(passives: Iterable[Passive]) -> list[list[Passive]]:
    """Passives share a line, unless one with no condition would seem to be under another's."""
    lines: list[list[Passive]] = []
    for passive in passives:
        if not lines or (lines[-1][-1].only_if and not passive.only_if):
            lines.append([])
        lines[-1].append(passive)
    return lines


def _passives(card: Card, passives: Sequence[Passive], scope: Scope) -> str:
    """A line of passives with the same timing."""
    scope = _scope_within(card, passives[0], scope)
    sentences = []
    for number, passive in enumerate(passives):
        given = frozenset(
            (rule.subject, gift)
            for earlier in passives[:number]
            if passive.only_if and _implies(passive.only_if, earlier.only_if)
            for rule in earlier.do
            for gift in gifts(rule)
        )
        outer = inner = scope
        if _is_scene(card) and is_about_any_player(passive):
            your = "that player's" if passive.only_if else "each player's"
            outer = of_any_player(scope, "a player's leader")
            inner = of_any_player(scope, "that leader", your)
        words = standing(
            passive.do, attrs.evolve(inner, given=given, topic=topic_of(passive.only_if))
        )
        words = f"{opening(passive.only_if, outer)}, {words}" if passive.only_if else words
        sentences += [sentence(words), meanings(scope)]
    return _line("", _timing(card, passives[0], scope), sentences, scope)


def _implies(test: Condition, other: Condition | None) -> bool:
    """Whether `other` plainly holds whenever `test` does."""
    match test, other:
        case terms.Compare(a, int(high), None, None), terms.Compare(b, int(low), None, None):
            return a == b and high >= low
        case terms.Compare(a, None, int(low), None), terms.Compare(b, None, int(high), None):
            return a == b and low <= high
    return set(conjuncts(other)) <= set(conjuncts(test))


def _usable(card: Card, ability: Usable, title: str, scope: Scope) -> str:
    ability = with_gates(ability)
    scope = _scope_within(card, ability, scope)
    timing, sentences, ending = _timing(card, ability, scope), [], ""
    if ability.only_if:
        sentences.append(f"Use only if {condition_words(ability.only_if, scope)}.")
    if ability.x and ability.x.exactly is not None:
        ending = f"X is {amount_words(ability.x.exactly, scope)} at the time of use."
    elif ability.x:
        sentences.append(
            f"Choose a number X ({range_words(ability.x, attrs.evolve(scope, letters=None))})."
        )
    if ability.cost != Cost():
        sentences.append(
            f"{'Cost' if title else 'Extra cost'}: {payment_words(ability.cost, scope)}."
        )
        sentences.append(meanings(scope))
    return _line(title, timing, [*sentences, paragraph(ability.do, scope), ending], scope)
