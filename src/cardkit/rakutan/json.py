"""Rakutan's values as JSON. A card inside another value goes by its name."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

import attrs
import cattrs

from cardkit.core import plain
from cardkit.core.arguments import as_instance, unexpected
from cardkit.core.errors import CardkitError
from cardkit.core.game import Record
from cardkit.core.io.converter import expect
from cardkit.core.io.json import Form, JsonConverter, at, inner_converter, plain_form
from cardkit.core.json_forms import add_properties, record_form, report_forms, tag_subclasses
from cardkit.core.messages import msg, one_of
from cardkit.core.text import quoted
from cardkit.rakutan.cards.card import Card, Course, Department, Effort, Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import SetFile, or_standard, standard_set
from cardkit.rakutan.engine.actions import Action
from cardkit.rakutan.engine.position import Position
from cardkit.rakutan.events import GameEvent
from cardkit.rakutan.play.game import View
from cardkit.rakutan.play.start import Start
from cardkit.rakutan.table.attempts import Attempt
from cardkit.rakutan.table.dealing import Table
from cardkit.rakutan.table.decks import CourseDecks
from cardkit.rakutan.table.options import DEFAULTS, Options
from cardkit.rakutan.table.scoring import Result

T = TypeVar("T")

_Writers = Mapping[type[Card], plain.Hook]
"""For each class of card, the hook that gives all its fields."""

_CLASSES: dict[str, type[Card]] = {cls.__name__: cls for cls in (Department, Course, Effort, Event)}


def make_converter(*, cards: CardSet | None = None) -> JsonConverter:
    """A cattrs converter with `dumps(value)` and `loads(text, cls)`.

    It dumps every value. It loads cards, sets, course decks, tables, reports, actions, results and
    records. Inside a value, `cards` and the shipped set go by name, and any other set goes whole.
    """
    inner = inner_converter()
    writers = {cls: plain.fields_hook(cls, inner) for cls in _CLASSES.values()}
    write_set = partial(_write_set, writers)
    _add_hooks(inner, or_standard(cards), write_set)
    as_is = (CourseDecks, Table, Options, Action, Position, Result)
    forms = dict.fromkeys(as_is, plain_form(inner)) | report_forms(inner)
    forms[Card] = _card_form(inner, writers)
    forms[CardSet] = Form(write_set, lambda data, _: _read_set(data, inner))
    forms[Record] = record_form(
        "rakutan",
        inner,
        lambda start: inner.unstructure(as_instance(start, Start, "record")),
        lambda data: _playable(inner.structure(data, Start)),
    )
    return JsonConverter.of("rakutan", inner, forms)


def _add_hooks(inner: cattrs.Converter, cards: CardSet, write_set: plain.Hook) -> None:
    known = {each.name: each for each in (cards, standard_set())}  # The shipped set owns its name.

    def read_set(data: Any, _: Any) -> CardSet:
        if not isinstance(data, str):
            return _read_set(data, inner)
        if data not in known:
            raise CardkitError(msg("give the set {name} as cards=", name=quoted(data)))
        return known[data]

    inner.register_unstructure_hook(
        CardSet, lambda own: own.name if known.get(own.name) == own else write_set(own)
    )
    inner.register_structure_hook(CardSet, read_set)
    inner.register_structure_hook(
        CourseDecks, lambda data, _: inner.structure(data, _StoredDecks).decks()
    )
    inner.register_structure_hook(
        Table, lambda data, _: inner.structure(data, _StoredTable).table()
    )
    tag_subclasses(inner, GameEvent)
    add_properties(inner, View, "to_act", "effort_deck_size")
    add_properties(inner, Attempt, "passed")


def _card_form(inner: cattrs.Converter, writers: _Writers) -> Form:
    """A card by itself has all its fields, and its class as `type`."""

    def write(card: Card) -> dict[str, Any]:
        return {"type": type(card).__name__, **writers[type(card)](card)}

    def read(data: dict[str, Any], wanted: type[Card]) -> Card:
        names = [name for name, cls in _CLASSES.items() if issubclass(cls, wanted)]
        if (name := data.pop("type", None)) not in names:
            raise unexpected(name, "type", one_of(map(quoted, names)))
        return inner.structure(data, _CLASSES[name])

    return Form(write, read)


def _write_set(writers: _Writers, cards: CardSet) -> dict[str, Any]:
    kinds = ("departments", "courses", "efforts", "events")
    lists = {kind: [writers[type(c)](c) for c in getattr(cards, kind)] for kind in kinds}
    return {"name": cards.name, **lists}


def _read_set(data: Any, inner: cattrs.Converter) -> CardSet:
    return inner.structure(expect(data, dict), SetFile).card_set()


@attrs.frozen
class _StoredDecks:
    departments: tuple[str, ...]
    first_term: tuple[str, ...]
    second_term: tuple[str, ...]
    cards: CardSet
    options: Options = DEFAULTS

    def decks(self) -> CourseDecks:
        return CourseDecks(
            _found("departments", self.cards.department, self.departments),
            _found("first_term", self.cards.course, self.first_term),
            _found("second_term", self.cards.course, self.second_term),
            self.cards,
            self.options,
        )


@attrs.frozen
class _StoredTable:
    decks: CourseDecks
    hands: tuple[tuple[str, ...], ...]
    effort_market: tuple[str, ...]
    effort_deck: tuple[str, ...]
    first: int = 0

    def table(self) -> Table:
        cards = self.decks.cards
        return Table(
            self.decks,
            [_found("hands", cards.effort, hand) for hand in self.hands],
            _found("effort_market", cards.drawable, self.effort_market),
            _found("effort_deck", cards.drawable, self.effort_deck),
            self.first,
        )


def _found(field: str, find: Callable[[str], T], names: Iterable[str]) -> list[T]:
    return at(field, lambda: list(map(find, names)))


def _playable(start: Start) -> Start:
    start.opening()
    return start
