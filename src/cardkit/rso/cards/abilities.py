"""The abilities that belong to a card. Importing this loads the whole vocabulary."""

from collections.abc import Iterator, Sequence

from cardkit.core.io.converter import KeyPath
from cardkit.core.messages import Message, msg
from cardkit.core.text import Text, quoted
from cardkit.rso.abilities.checks import CardType
from cardkit.rso.abilities.loading import printed_abilities
from cardkit.rso.abilities.model import Abilities, parts
from cardkit.rso.cards.card import Card, Character, DeckCard, Support
from cardkit.rso.kinds import SupportType

BLANK = Abilities()
RULING = "ruling"
"""The context of the printed cards' rulings in the catalogues."""


def abilities_of(card: Card) -> Abilities:
    """What a card does, as data."""
    if isinstance(card.abilities, Abilities):
        return card.abilities
    return (printed_abilities(card.id, type_of(card)) if card.set else None) or BLANK


def ruling_of(card: Card) -> Text | None:
    """The reading that we chose for a card, if any. A fan-made card's stays as it was written."""
    ruling = abilities_of(card).ruling
    if ruling and card.abilities is None:
        return Message(ruling, context=RULING)  # The catalogues take these from card_db.
    return ruling or None


def type_of(card: Card) -> CardType:
    """The facts about a card that its abilities are checked against."""
    is_scene = isinstance(card, Support) and card.support_type is SupportType.SCENE
    return CardType(card.kind, is_scene)


def unknown_references(
    abilities: Sequence[Abilities], pool: Sequence[Card]
) -> Iterator[tuple[int, KeyPath, Text]]:
    """Yield an index, a path and a reason for each name in the abilities that no card has."""
    ids = {card.id for card in pool}
    characters = [card for card in pool if isinstance(card, Character)]
    keys = {card.character for card in characters}
    tags = {tag for card in pool if isinstance(card, DeckCard) for tag in card.tags}
    designations = {word for card in characters for word in card.designations}
    known: dict[str | int, set[str]] = {
        "id": ids,
        "requires": keys,
        "level": keys,
        "character": ids | keys,
        "tag": tags,
        "designation": designations,
    }
    for index, own in enumerate(abilities):
        for path, value in parts(own):
            field = path[-1] if isinstance(path[-1], str) else path[-2]
            if type(value) is str and field in known and value not in known[field]:
                yield index, path, _unknown(field, quoted(value))


def _unknown(field: str | int, word: str) -> Text:
    match field:
        case "id":
            return msg("no card has the id {id}", id=word)
        case "tag":
            return msg("no card has the tag {tag}", tag=word)
        case "designation":
            return msg("no character has the designation {word}", word=word)
    return msg("no character is called {name}", name=word)
