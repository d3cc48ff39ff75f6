"""What a card relies on, as the thing that a deck lacks."""

from collections.abc import Iterable

from cardkit.core.messages import msg, one_of, term
from cardkit.core.text import Text
from cardkit.rso.cards.pool import name_of
from cardkit.rso.cards.reliances import CardFilter
from cardkit.rso.cards.terms import designation_name, tag_name
from cardkit.rso.kinds import Kind, SupportType
from cardkit.rso.words import SPELL_TYPES

_NOUNS = {
    Kind.SPELL: term("a card that a deck lacks", "a spell"),
    Kind.SUPPORT: term("a card that a deck lacks", "a support"),
    Kind.EVENT: term("a card that a deck lacks", "an event"),
    Kind.CHARACTER: term("a card that a deck lacks", "a character"),
}
_SUPPORTS = {
    SupportType.LEADER: term("a card that a deck lacks", "a leader support"),
    SupportType.SPELL: term("a card that a deck lacks", "a spell support"),
    SupportType.SCENE: term("a card that a deck lacks", "a scene"),
}


def leader_words(leaders: Iterable[str]) -> Text:
    """One of some characters as the leader."""
    return msg("{who} as the leader", who=_names(leaders))


def designation_words(designations: Iterable[str]) -> Text:
    """A leader with one of some designations."""
    names = one_of(map(designation_name, designations))
    return msg("a leader with the designation {names}", names=names)


def level_words(levels: Iterable[int], *, of_leader: bool) -> Text:
    """The leader, or another character, at one of some levels."""
    listed = one_of(map(str, levels))
    if of_leader:
        return msg("a leader of level {levels}", levels=listed)
    return msg("a character of level {levels} besides the leader", levels=listed)


def filter_words(wanted: CardFilter) -> Text:
    """A card that passes a filter."""
    if wanted.ids:
        return _names(wanted.ids)
    nouns = [_SUPPORTS[kind] for kind in wanted.support_types] or [_NOUNS[k] for k in wanted.kinds]
    card = one_of(nouns or [term("a card that a deck lacks", "another card")])
    if wanted.spell_types:
        types = one_of(SPELL_TYPES[kind] for kind in wanted.spell_types)
        card = msg("{card} of the type {types}", card=card, types=types)
    low, high = wanted.min_level, wanted.max_level
    if low == high:
        card = msg("{card} of level {level}", card=card, level=low)
    elif high is not None:
        card = msg("{card} of level {low} to {high}", card=card, low=low, high=high)
    elif low:
        card = msg("{card} of level {level} or more", card=card, level=low)
    if wanted.tags:
        card = msg("{card} with the tag {tags}", card=card, tags=one_of(map(tag_name, wanted.tags)))
    if wanted.requires:
        card = msg("{card} that requires {who}", card=card, who=_names(wanted.requires))
    if wanted.of_leader:
        card = msg("{card} that requires the leader", card=card)
    if wanted.team:
        card = msg("{card} that requires two characters or more", card=card)
    return card


def _names(words: Iterable[str]) -> Text:
    return one_of(map(name_of, words))
