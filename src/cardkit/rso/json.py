"""RSO's values as JSON. A card inside another value goes by its id."""

from typing import Any

import attrs
import cattrs

from cardkit.core import plain
from cardkit.core.errors import CardkitError
from cardkit.core.game import Record
from cardkit.core.io import limits
from cardkit.core.io.converter import Hook, expect, member
from cardkit.core.io.json import Form, JsonConverter, at, inner_converter, plain_form
from cardkit.core.json_forms import add_properties, record_form, report_forms, tag_subclasses
from cardkit.core.messages import msg
from cardkit.core.text import quoted
from cardkit.rso.abilities import loading
from cardkit.rso.abilities.model import Abilities
from cardkit.rso.building.search import Search
from cardkit.rso.cards.abilities import type_of
from cardkit.rso.cards.card import Card, Character, Event, Spell, Support
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import Ruleset, stored_ruleset, with_names_resolved
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.events import GameEvent
from cardkit.rso.engine.options import Options
from cardkit.rso.formats import Entry
from cardkit.rso.kinds import Kind
from cardkit.rso.play.game import View
from cardkit.rso.play.positions import Position, Side
from cardkit.rso.play.records import as_start, read_start
from cardkit.rso.play.starts import Deal

_CLASSES: dict[Kind, type[Card]] = {cls.kind: cls for cls in (Character, Spell, Support, Event)}


def make_converter(*, pool: Pool | None = None) -> JsonConverter:
    """A cattrs converter with `dumps(value)` and `loads(text, cls)`.

    It dumps every value. It loads cards, decks, rulesets, reports, actions, positions and records,
    and looks their ids up in `pool`.
    """
    inner = _inner(pool := or_standard(pool))
    as_is = (Deck, Ruleset, Options, Action, Deal, Position, Side)
    forms = dict.fromkeys(as_is, plain_form(inner)) | report_forms(inner)
    forms[Card] = _card_form(inner)
    forms[Record] = record_form(
        "rso",
        inner,
        lambda start: inner.unstructure(as_start(start)),
        lambda data: read_start(data, inner, pool),
    )
    converter = JsonConverter.of("rso", inner, forms)
    for cards in (Pool, Search):
        converter.register_unstructure_hook(cards, lambda cards: converter.unstructure([*cards]))
    return converter


def _inner(pool: Pool) -> cattrs.Converter:
    inner = inner_converter()
    tag_subclasses(inner, GameEvent)
    add_properties(inner, View, "players")
    add_properties(inner, Entry, "lines")
    inner.register_unstructure_hook_func(_is_of_vocabulary, loading.plain_data)
    inner.register_structure_hook_factory(_is_card, lambda cls: _by_id_hook(cls, pool))
    inner.register_structure_hook(
        Ruleset, lambda data, _: with_names_resolved(stored_ruleset(data), pool)
    )
    return inner


def _is_of_vocabulary(kind: Any) -> bool:
    return attrs.has(kind) and kind.__module__.startswith("cardkit.rso.abilities")


def _is_card(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Card)


def _by_id_hook(cls: type[Card], pool: Pool) -> Hook:
    # A reprint's id is not taken, since it would let a deck name one card twice.
    cards = {card.id: card for card in pool if isinstance(card, cls)}

    def by_id(id: Any, _: Any) -> Card:
        try:
            return cards[id]
        except (KeyError, TypeError):
            raise _bad_id(expect(id, str), pool) from None

    return by_id


def _bad_id(id: str, pool: Pool) -> CardkitError:
    if card := next((card for card in pool if card.id == id), None):
        return _wrong_kind(card)
    return CardkitError(msg("no card has the id {id}; give fan-made cards as pool=", id=quoted(id)))


def _wrong_kind(card: Card) -> CardkitError:
    return CardkitError(msg("{card} is of the wrong kind for this place", card=card))


def _card_form(inner: cattrs.Converter) -> Form:
    """A card by itself has all its fields, as in a card file, and its kind."""
    writers = {cls: plain.fields_hook(cls, inner, "abilities") for cls in _CLASSES.values()}
    readers = {
        cls: cattrs.gen.make_dict_structure_fn(cls, inner, abilities=cattrs.override(omit=True))
        for cls in writers
    }

    def write(card: Card) -> dict[str, Any]:
        abilities = inner.unstructure(card.abilities)
        return {"kind": card.kind.value, **writers[type(card)](card), "abilities": abilities}

    def read(data: dict[str, Any], wanted: type[Card]) -> Card:
        cls = _CLASSES[at("kind", lambda: member(data.pop("kind", None), Kind))]
        table = data.pop("abilities", None)
        card: Card = readers[cls](data, cls)
        if not isinstance(card, wanted):
            raise _wrong_kind(card)
        if table is None:
            return card
        return attrs.evolve(card, abilities=at("abilities", lambda: _abilities(card, table)))

    return Form(write, read)


def _abilities(card: Card, table: Any) -> Abilities:
    limits.check_depth(expect(table, dict))
    return loading.checked_abilities(type_of(card), table)
