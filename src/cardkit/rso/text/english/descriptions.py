"""What a card does in plain English, generated from its encoding."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardkit.rso.abilities.effects import Cost
from cardkit.rso.abilities.model import Abilities, Ability, Resolving, Trigger, Usable
from cardkit.rso.abilities.terms import Occasion
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, Event, Spell, Support
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.prerequisites import describe_needs
from cardkit.rso.kinds import Phase, SupportType
from cardkit.rso.text.english.clauses import gains_words, lettered, payment_words
from cardkit.rso.text.english.grammar import either, noted, sentence, spaced
from cardkit.rso.text.english.phrases import amount_words, condition_words, range_words
from cardkit.rso.text.english.sentences import provided, standing, steps, triggered

_TIMES = {"1": "once", "2": "twice"}


def describe(card: CardLike, *, pool: Pool | None = None) -> str:
    """What a card does, an ability to a line. A blank card gives no text."""
    return _described(or_standard(pool).resolve(card))


@lru_cache(4096)
def _described(card: Card) -> str:
    return "\n".join(_lines(card, abilities_of(card)))


def _lines(card: Card, abilities: Abilities) -> Iterator[str]:
    yield from map(sentence, _properties(card, abilities))
    if event := abilities.event:
        yield _line("", _timing(card, event), _usable(event, "extra cost"))
    for passive in abilities.passive:
        text = provided("while", passive.only_if, standing(passive.do))
        yield _line("", _timing(card, passive), [text])
    for trigger in abilities.trigger:
        yield _line("", _timing(card, trigger), triggered(trigger))
    for number, special in enumerate(abilities.special, 1):
        title = f"Special {number}" if len(abilities.special) > 1 else "Special"
        yield _line(title, _timing(card, special), _usable(special, "cost"))


def _line(title: str, timing: Iterable[str], sentences: Iterable[str]) -> str:
    return spaced(noted(title, timing, ", ") + "." * bool(title), *map(sentence, sentences))


def _properties(card: Card, abilities: Abilities) -> Iterator[str]:
    if isinstance(card, Support) and card.support_type is SupportType.SCENE:
        yield 'applies to each player as "you"'
    keywords, key = lettered(abilities.keywords)
    if gains := gains_words(keywords):
        yield ", ".join(gains) + key
    # A spell that a card needs is named in its cost or its target.
    if isinstance(card, DeckCard) and card.needs and not card.needs.spell_of:
        aside = " to last into a battle, but not to be played" * card.needs.to_battle
        yield f"needs {describe_needs(card.needs)}{aside}"
    if isinstance(card, Character) and card.stacks:
        yield f"can carry any number of each {card.stacks}"
    if isinstance(card, Character) and not card.can_lead:
        yield "cannot start a game as the leader"
    extras = {
        "activate": abilities.to_activate,
        "battle": abilities.to_battle,
        "place": abilities.to_place,
    }
    yield from (f"extra cost to {deed}: {_payment(cost)}" for deed, cost in extras.items() if cost)
    if abilities.placed_in:
        yield f"can be placed only in the {_phases(abilities.placed_in)}"
    if abilities.shares_host:
        yield "can go on a spell that already carries a support"


def _payment(cost: Cost) -> str:
    plain, key = lettered(cost)
    return payment_words(plain) + key


def _phases(phases: Sequence[Phase]) -> str:
    return either(phase.title() for phase in phases) + " Phase"


def _timing(card: Card, ability: Ability) -> Iterator[str]:
    """When an ability works, and how often."""
    phases = card.phases if isinstance(card, Event) else ability.phases
    if phases:
        yield "Any phase" if set(phases) == set(Phase) else _phases(phases)
    if ability.turn:
        yield f"on your {ability.turn}"
    starts = isinstance(ability, Trigger) and ability.when.event is Occasion.PHASE_START
    if isinstance(card, Spell) and Phase.BATTLE in phases and not starts:
        battling = "while battling" if len(phases) == 1 else "in battle only while battling"
        yield "even when not battling" if ability.idle else battling
    if isinstance(ability, Resolving):
        for span, limit in (("phase", ability.per_phase), ("turn", ability.per_turn)):
            if limit is not None:
                plain, key = lettered(limit)
                times = amount_words(plain)
                yield f"{_TIMES.get(times, f'{times} times')} a {span}{key}"


def _usable(ability: Usable, cost: str) -> Iterator[str]:
    if ability.only_if:
        yield f"use only if {condition_words(ability.only_if)}"
    if ability.x and ability.x.exactly is not None:
        yield f"X is {amount_words(ability.x.exactly)}"
    elif ability.x:
        yield f"choose a number X ({range_words(ability.x)})"
    if ability.cost != Cost():
        yield f"{cost}: {_payment(ability.cost)}"
    yield from steps(ability.do)
