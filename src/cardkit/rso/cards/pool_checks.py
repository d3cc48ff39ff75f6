"""The checks between cards: ids are unique, and what a card refers to exists."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardkit.core.errors import CardkitError
from cardkit.core.io.converter import KeyPath
from cardkit.core.messages import joined, msg
from cardkit.core.text import Text, quoted
from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.cards.card_files import CardSource

_RESERVED_IDS = ("leader", "filler")


class _Fault(NamedTuple):
    source: CardSource
    field: KeyPath
    reason: Text


def check_additions(known: Sequence[Card], additions: Sequence[CardSource]) -> None:
    """Raise an error unless the cards can join the known ones. It covers the first faulty file."""
    cards = [*known, *(source.card for source in additions)]
    faults = [
        *_bad_ids(known, additions),
        *_unknown_requirements(cards, additions),
        *_unknown_in_abilities(cards, additions),
    ]
    if not faults:
        return
    if document := faults[0].source.document:
        raise document.error(
            ((*source.path, *field), reason)
            for source, field, reason in faults
            if source.document is document
        )
    lines = (
        msg("card {id}, {field}: {reason}", id=source.card.id, field=field[-1], reason=reason)
        for source, field, reason in faults
    )
    raise CardkitError(joined(lines, "\n"))


def _bad_ids(known: Sequence[Card], additions: Sequence[CardSource]) -> Iterator[_Fault]:
    taken = {id.lower(): card for card in known for id in (card.id, *card.other_ids)}
    for source in additions:
        card = source.card
        for id in (card.id, *card.other_ids):
            if other := taken.get(id.lower()):
                field = "id" if id == card.id else "other_ids"
                reason = msg("duplicate id: {id} is already {card}", id=id, card=other)
                yield _Fault(source, (field,), reason)
            elif id.lower() in _RESERVED_IDS:
                reason = msg(
                    "{id} is a word of actions and positions; choose another id", id=quoted(id)
                )
                yield _Fault(source, ("id",), reason)
            taken.setdefault(id.lower(), card)


def _unknown_requirements(
    cards: Sequence[Card], additions: Sequence[CardSource]
) -> Iterator[_Fault]:
    characters = {card.character for card in cards if isinstance(card, Character)}
    characters_and_ids = characters | {card.id for card in cards}
    for source in additions:
        if not isinstance(card := source.card, DeckCard):
            continue
        for character in card.requires:
            if character not in characters:
                reason = msg("no character card has character = {key}", key=quoted(character))
                yield _Fault(source, ("requires",), reason)
        for field, name in _names_needed(card):
            if name and name not in characters_and_ids:
                reason = msg("{name} is neither a character nor an id", name=quoted(name))
                yield _Fault(source, (field,), reason)


def _names_needed(card: DeckCard) -> Iterator[tuple[str, str | None]]:
    """Each character or id that a card needs or relies on, with its field."""
    if needs := card.needs:
        for name in (needs.leader, needs.host, needs.spell_of, *needs.partners):
            yield "needs", name
    for reliance in card.relies_on:
        of_cards = (name for wanted in reliance.cards for name in (*wanted.ids, *wanted.requires))
        for name in (*reliance.leaders, *of_cards):
            yield "relies_on", name


def _unknown_in_abilities(
    cards: Sequence[Card], additions: Sequence[CardSource]
) -> Iterator[_Fault]:
    if sources := [source for source in additions if source.card.abilities]:
        # The vocabulary is slow to import, and only fan-made abilities need it here.
        from cardkit.rso.cards.abilities import abilities_of, unknown_references

        abilities = [abilities_of(source.card) for source in sources]
        for index, path, reason in unknown_references(abilities, cards):
            yield _Fault(sources[index], ("abilities", *path), reason)
