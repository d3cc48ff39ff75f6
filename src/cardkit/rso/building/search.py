"""Finding cards."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from typing import Generic, Self, TypeVar, overload

import attrs

from cardkit.core import markup
from cardkit.core.arguments import (
    as_flag,
    as_member,
    as_text,
    as_tuple,
    as_whole,
    check_function,
    unexpected,
)
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError
from cardkit.core.messages import all_of, msg, term
from cardkit.core.names import fold
from cardkit.core.text import Lang, quoted
from cardkit.rso.building.available import AvailableCards, Collection, playable
from cardkit.rso.building.effect_words import Query, key_of, parse_query
from cardkit.rso.cards.card import (
    Card,
    CardLike,
    Character,
    DeckCard,
    Event,
    Spell,
    Support,
    card_text,
)
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.cards.terms import TAGS_JA, tag_name
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.lineup_parser import LineupLike
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules
from cardkit.rso.kinds import Kind, SpellType, SupportType
from cardkit.rso.text.descriptions import describe

C_co = TypeVar("C_co", bound=Card, covariant=True)
K = TypeVar("K", bound=Card)
S = TypeVar("S", bound="Search[DeckCard]")


_TARGET_MARKS = str.maketrans("", "", "[]【】")


class SortField(StrEnum):
    """What a search can be sorted by."""

    ID = "id"
    NAME = "name"
    KIND = "kind"
    SET = "set"
    COST = "cost"
    LEVEL = "level"
    AV = "av"
    IV = "iv"
    HV = "hv"


@attrs.frozen(repr=False)
class Search(Sequence[C_co], Generic[C_co]):
    """Cards, at first in order of id. Each filter gives a new, narrower search.

    A filter on a number takes the value, or `at_least` and `at_most`.
    """

    _cards: tuple[C_co, ...]
    _pool: Pool = attrs.field(eq=False)

    def where(self, test: Callable[[C_co], object]) -> Self:
        """Cards that pass a test of your own."""
        check_function(test, "test")
        return attrs.evolve(self, cards=tuple(filter(test, self._cards)))

    def named(self, text: CardLike) -> Self:
        """Cards with this text in a name of either language, or with this id."""
        id = card_text(text, "text")
        key = fold(text if isinstance(text, str) else id)
        names, by_id = self._pool.names.searchable, self._pool.names.by_id(id)
        return self.where(lambda card: card is by_id or key in names[card.id])

    def matching(self, text: str, *, lang: Lang = "en") -> Self:
        """Cards that fit what a player types into one field: `marisa spell cost<=2`, `命中5以上`.

        A word may be in a name or on the card in `lang`, or be a phrase of `does`. Cards with the
        whole text in a name come first.
        """
        from cardkit.rso.building.typed_search import typed_test  # It is slow to import.

        found = self.where(typed_test(as_text(text, "text"), self._pool, check_language(lang)))
        return attrs.evolve(self, cards=tuple(dict.fromkeys([*self.named(text), *found])))

    def kind(self, *kinds: str | Iterable[str]) -> Self:
        """Cards of any of these kinds. `spells()` and the like also narrow the static type."""
        wanted = [as_member(kind, Kind, "kinds") for kind in _each(kinds)]
        return self.where(lambda card: card.kind in wanted)

    def characters(self) -> "Search[Character]":
        """The character cards."""
        return self._of(Character)

    def spells(self, *types: str | Iterable[str]) -> "Search[Spell]":
        """The spells, or those of any of these types."""
        wanted = [as_member(name, SpellType, "types") for name in _each(types or (SpellType,))]
        return self._of(Spell).where(lambda card: card.spell_type in wanted)

    def supports(self, *types: str | Iterable[str]) -> "Search[Support]":
        """The supports, or those of any of these types."""
        wanted = [as_member(name, SupportType, "types") for name in _each(types or (SupportType,))]
        return self._of(Support).where(lambda card: card.support_type in wanted)

    def events(self) -> "Search[Event]":
        """The events."""
        return self._of(Event)

    def character(self, *names: CardLike | Iterable[CardLike]) -> Self:
        """The cards of any of these characters: her own, and those that require her."""
        wanted = {self._pool.character(card_text(name)).character for name in _each(names)}
        return self.where(
            lambda card: (
                (isinstance(card, Character) and card.character in wanted)
                or (isinstance(card, DeckCard) and not wanted.isdisjoint(card.requires))
            )
        )

    def in_set(self, *sets: int | Iterable[int]) -> Self:
        """Cards of any of these sets."""
        wanted = {as_whole(number, "sets") for number in _each(sets)}
        return self.where(lambda card: card.set in wanted)

    @overload
    def tag(self: S, tag: str) -> S: ...
    @overload
    def tag(self, tag: str) -> "Search[DeckCard]": ...
    def tag(self, tag: str) -> "Search[DeckCard]":
        """Cards with a tag, such as `Doll`."""
        known = sorted({name for card in self._pool.deck_cards for name in card.tags})
        key = fold(as_text(tag, "tag"))
        wanted = {name for name in known if key in (fold(name), fold(TAGS_JA.get(name, name)))}
        if not wanted:
            tags = all_of([*map(tag_name, known)] or [term("tags", "none")])
            raise CardkitError(
                msg("no card has the tag {tag}; there are {tags}", tag=quoted(tag), tags=tags)
            )
        return self._of(DeckCard).where(lambda card: not wanted.isdisjoint(card.tags))

    @overload
    def cost(
        self: S,
        value: int | None = None,
        *,
        at_least: int = 0,
        at_most: int | None = None,
    ) -> S: ...
    @overload
    def cost(
        self, value: int | None = None, *, at_least: int = 0, at_most: int | None = None
    ) -> "Search[DeckCard]": ...
    def cost(
        self, value: int | None = None, *, at_least: int = 0, at_most: int | None = None
    ) -> "Search[DeckCard]":
        """Cards by their cost in SP."""
        return self._of(DeckCard)._between("cost", value, at_least, at_most)

    @overload
    def level(
        self: S,
        value: int | None = None,
        *,
        at_least: int = 0,
        at_most: int | None = None,
    ) -> S: ...
    @overload
    def level(
        self, value: int | None = None, *, at_least: int = 0, at_most: int | None = None
    ) -> "Search[DeckCard]": ...
    def level(
        self, value: int | None = None, *, at_least: int = 0, at_most: int | None = None
    ) -> "Search[DeckCard]":
        """Cards by the sum of their required levels. Neutral cards have level 0."""
        return self._of(DeckCard)._between("level", value, at_least, at_most)

    def av(
        self, value: int | None = None, *, at_least: int = 0, at_most: int | None = None
    ) -> "Search[Spell]":
        """Spells by their damage in attack."""
        return self._of(Spell)._between("av", value, at_least, at_most)

    def iv(
        self, value: int | None = None, *, at_least: int = 0, at_most: int | None = None
    ) -> "Search[Spell]":
        """Spells by their damage in intercept."""
        return self._of(Spell)._between("iv", value, at_least, at_most)

    def hv(
        self, value: int | None = None, *, at_least: int = 0, at_most: int | None = None
    ) -> "Search[Spell]":
        """Spells by their accuracy."""
        return self._of(Spell)._between("hv", value, at_least, at_most)

    def does(
        self,
        *verbs: str | Iterable[str],
        whose: str | None = None,
        of: str | None = None,
        as_cost: bool = False,
    ) -> Self:
        """Cards that do any of these things: `draw`, `destroy the opponent's support`, `回復`.

        A phrase is one of `search_words`, and may say whose cards, what kind, and `as a cost`. The
        other arguments say the same for each phrase that does not. Costs count only if asked for.
        """
        # The vocabulary is slow to import, and only this filter and the descriptions need it.
        from cardkit.rso.building.effect_index import deeds_of

        whose = None if whose is None else key_of(as_text(whose, "whose"), "whose")
        of = None if of is None else key_of(as_text(of, "of"), "of")
        as_cost = as_flag(as_cost, "as_cost")
        queries = [
            Query(query.does, query.whose or whose, query.of or of, query.as_cost or as_cost)
            for query in (parse_query(as_text(verb, "verbs")) for verb in _each(verbs))
        ]
        return self.where(
            lambda card: any(deed.fits(q) for deed in deeds_of(card, self._pool) for q in queries)
        )

    def described(self, text: str) -> Self:
        """Cards with this text in their description: in English, or else in Japanese."""
        key = fold(as_text(text, "text")).translate(_TARGET_MARKS)
        texts = self.descriptions("en" if key.isascii() else "ja")
        return self.where(lambda card: key in fold(texts[card]).translate(_TARGET_MARKS))

    def descriptions(self, lang: Lang = "en") -> dict[C_co, str]:
        """Each card with what it does, in order."""
        lang = check_language(lang)
        return {card: describe(card, pool=self._pool, lang=lang) for card in self._cards}

    def sorted_by(self, field: str, *, reverse: bool = False, lang: Lang = "en") -> Self:
        """In order of `id`, `name`, `kind`, `set`, `cost`, `level`, `av`, `iv` or `hv`.

        Cards without that number come last, and ties keep their order. Names sort as in `lang`.
        """
        order, is_japanese = as_member(field, SortField, "field"), check_language(lang) == "ja"

        def value(card: Card) -> tuple[int, str]:
            if order is SortField.NAME:
                return 0, fold((is_japanese and (card.reading or card.name_ja)) or card.name)
            found: int | str = getattr(card, order)
            return (found, "") if isinstance(found, int) else (0, found)

        kind = {"cost": DeckCard, "level": DeckCard, "av": Spell, "iv": Spell, "hv": Spell}
        having = [card for card in self._cards if isinstance(card, kind.get(order, Card))]
        lacking = [card for card in self._cards if not isinstance(card, kind.get(order, Card))]
        having.sort(key=value, reverse=as_flag(reverse, "reverse"))
        return attrs.evolve(self, cards=(*having, *lacking))

    @overload
    def playable_by(self: S, lineup: LineupLike | Deck, rules: RulesLike = STANDARD) -> S: ...
    @overload
    def playable_by(
        self, lineup: LineupLike | Deck, rules: RulesLike = STANDARD
    ) -> "Search[DeckCard]": ...
    def playable_by(
        self, lineup: LineupLike | Deck, rules: RulesLike = STANDARD
    ) -> "Search[DeckCard]":
        """Cards that the rules allow and whose levels the lineup meets, or Satori can borrow."""
        deck = lineup if isinstance(lineup, Deck) else Deck.of(lineup, pool=self._pool)
        cards = playable(deck.characters, self._of(DeckCard), as_rules(rules))
        return Search(tuple(cards), self._pool)

    def owned(self, collection: Collection) -> Self:
        """Cards of which a collection has a copy. One that lists no character has them all."""
        if collection is None:
            raise unexpected(collection, "collection", msg("a mapping to numbers, or a list"))
        available = AvailableCards(self._pool, STANDARD, collection)
        return self.where(lambda card: available.owned(card) != 0)

    def __contains__(self, card: object) -> bool:
        """Whether a card, or the one that a name or an id means, is among these."""
        return card in self._pool and self._pool[card_text(card)] in self._cards

    def count(self, value: CardLike) -> int:
        """1 if a card is among these, and otherwise 0."""
        return self._cards.count(self._pool.resolve(value))

    def index(self, value: CardLike, start: int = 0, stop: int = sys.maxsize) -> int:
        """The place of a card. As in any sequence, it raises `ValueError` if it is not there."""
        card = self._pool.resolve(value)
        return self._cards.index(card, as_whole(start, "start"), as_whole(stop, "stop"))

    @overload
    def __getitem__(self, index: int) -> C_co: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[C_co]: ...
    def __getitem__(self, index: int | slice) -> C_co | Sequence[C_co]:
        return self._cards[index if isinstance(index, slice) else as_whole(index, "index")]

    def __iter__(self) -> Iterator[C_co]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __repr__(self) -> str:
        return f"<Search of {len(self)} cards>"

    def _repr_html_(self) -> str:
        return markup.render("rso/text/templates/notebook/search.html", cards=self)

    def _of(self, kind: type[K]) -> "Search[K]":
        return Search(tuple(card for card in self._cards if isinstance(card, kind)), self._pool)

    def _between(self, field: str, value: int | None, least: int, most: int | None) -> Self:
        least = as_whole(least, "at_least")
        most = None if most is None else as_whole(most, "at_most")
        value = None if value is None else as_whole(value, field)

        def fits(card: Card) -> bool:
            number: int = getattr(card, field)
            return value in (None, number) and least <= number and (most is None or number <= most)

        return self.where(fits)


def _each(arguments: Iterable[object]) -> list[object]:
    """The items of some arguments, each of which is one item or several."""
    return [item for argument in arguments for item in as_tuple(argument)]


def search(*, pool: Pool | None = None) -> Search[Card]:
    """Every card, to be narrowed: `search().character("Marisa").spells().cost(at_most=3)`."""
    pool = or_standard(pool)
    return Search(tuple(pool), pool)
