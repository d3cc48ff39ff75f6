"""A deck, legal or not."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Self

import attrs

from cardkit.core import markup
from cardkit.core.arguments import (
    as_instance,
    as_strings,
    as_text,
    as_tuple,
    as_whole,
    check_fields,
    unexpected,
)
from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import msg
from cardkit.core.text import quoted
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, card_or_text, card_text
from cardkit.rso.cards.names import Names, is_vague, only
from cardkit.rso.cards.pool import Pool, or_standard, with_cards
from cardkit.rso.decks.collector import MAX_COPIES, collect_or_raise, mention_of
from cardkit.rso.decks.copies import Copies, as_deck_copies
from cardkit.rso.decks.lineup import (
    leader_first,
    led_by,
    levels_of,
    lineup_text,
    lineup_wording,
    unplayable,
)
from cardkit.rso.decks.lineup_parser import LineupLike, lineup_mentions
from cardkit.rso.kinds import Kind

CardsLike = CardLike | Iterable[CardLike] | Mapping[CardLike, int]
"""Cards or their names, mapped to their copies or else repeated for each copy."""

OPENING_HAND = 6

_KINDS = list(Kind)


@attrs.frozen
class Labels:
    """What a list says about a deck besides its name."""

    aliases: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    tags: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    name_is_first_line: bool = False
    """Whether the name is an unmarked first line, which might have been meant as a card."""
    passed_over: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The lines that were taken for prose, which might have been meant as cards."""
    left_out: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The spare cards, such as a sideboard's, as `2 Kedama`."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)


NO_LABELS = Labels()


def _as_characters(cards: Iterable[Character]) -> tuple[Character, ...]:
    characters: tuple[Character, ...] = as_tuple(cards)
    for card in characters:
        if not isinstance(card, Character):
            raise unexpected(card, "characters", msg("character cards (Deck.of takes names)"))
    return leader_first(characters)


@attrs.frozen(repr=False)
class Deck:
    """Character cards and the cards to draw. It may be illegal: `validate` says.

    Two decks are equal if they have the same leader, characters and cards, whatever their names.
    """

    characters: tuple[Character, ...] = attrs.field(converter=_as_characters)
    """The leader first."""
    cards: FrozenMap[DeckCard, int] = attrs.field(converter=as_deck_copies)
    """The copies of each spell, support and event. A name or an id does as a key."""
    name: str = attrs.field(default="", eq=False)
    labels: Labels = attrs.field(default=NO_LABELS, eq=False)

    def __attrs_post_init__(self) -> None:
        # `check_fields` would double the time that a deck code takes to read.
        as_text(self.name, "name")
        as_instance(self.labels, Labels, "labels")
        for card, copies in self.cards.items():
            if not isinstance(card, DeckCard):
                raise unexpected(
                    card, "cards", msg("spells, supports and events (Deck.of takes names)")
                )
            if type(copies) is not int or not 0 < copies <= MAX_COPIES:
                raise CardkitError(
                    msg(
                        "a deck holds 1 to {most} of a card, not {copies}",
                        most=MAX_COPIES,
                        copies=repr(copies),
                    )
                )

    @classmethod
    def of(
        cls, lineup: LineupLike, cards: CardsLike = (), *, name: str = "", pool: Pool | None = None
    ) -> Self:
        """Make a deck from names: `Deck.of("Marisa 2, Alice 2", {"Master Spark": 3})`.

        Raises `DecklistError` with everything that it cannot read.
        """
        names = or_standard(pool).names
        named = (mention_of(card, copies, names) for card, copies in counted_cards(cards))
        characters, copies = collect_or_raise([*lineup_mentions(lineup, names), *named], names)
        return cls(characters, copies, name)

    @property
    def leader(self) -> Character | None:
        """The character whose stats and abilities count. It is `None` with no characters."""
        return self.characters[0] if self.characters else None

    @property
    def levels(self) -> FrozenMap[str, int]:
        """Each character's level: `{"marisa": 2, "alice": 2}`."""
        return FrozenMap(levels_of(self.characters))

    @property
    def lineup(self) -> str:
        """The characters as short text, the leader first: `Marisa 2, Alice 2`."""
        return lineup_text(self.characters)

    @property
    def size(self) -> int:
        """The number of cards, characters aside."""
        return sum(self.cards.values())

    def copies(self) -> Counter[Card]:
        """The copies of every card, characters first, in the order of a list."""
        copies: dict[Card, int] = {card: self.characters.count(card) for card in self.characters}
        return Copies(copies | {card: self.cards[card] for card in self.in_order()})

    def in_order(self) -> list[DeckCard]:
        """The distinct cards as a list shows them: spells, supports and events, each by id."""
        return sorted(self.cards, key=lambda card: (_KINDS.index(card.kind), card.id))

    def can_play(self, card: CardLike, *, pool: Pool | None = None) -> bool:
        """Whether the characters' own levels meet what the card requires."""
        card = pool_with(self, pool).resolve(card)
        return isinstance(card, DeckCard) and not unplayable(levels_of(self.characters), [card])

    def with_leader(self, leader: CardLike) -> Self:
        """The same deck, led by another of its characters."""
        text = card_text(leader, "leader")
        own = sorted(set(self.characters), key=lambda card: card.id)
        found = Names(own).find(text)
        if not found:
            raise CardkitError(
                msg(
                    "{name} is not in the lineup: {lineup}",
                    name=quoted(text),
                    lineup=lineup_wording(self.characters),
                )
            )
        vague = tuple(card for card in own if is_vague(card, text))
        chosen = only(text, vague or found, None)
        return attrs.evolve(self, characters=led_by(chosen, self.characters))

    def _repr_html_(self) -> str:
        return markup.render("rso/text/templates/notebook/deck.html", deck=self)

    def __repr__(self) -> str:
        name = f" {self.name!r}" if self.name else ""
        return f"<Deck{name}: {self.lineup or 'no characters'}; {self.size} cards>"


def as_deck(deck: object, name: str = "deck") -> Deck:
    """The deck that a caller gave. Text is refused, since it could be a list or a path."""
    if isinstance(deck, Deck):
        return deck
    raise unexpected(deck, name, msg("a deck from load_deck, parse_deck or Deck.of"))


def as_lineup(lineup: LineupLike) -> tuple[Character, ...]:
    """The characters of a lineup that a caller gave. A deck's own need no reading."""
    if isinstance(lineup, tuple) and all(isinstance(card, Character) for card in lineup):
        return lineup
    return Deck.of(lineup).characters


def pool_with(deck: Deck, pool: Pool | None) -> Pool:
    """The pool in which to look up a name beside a deck, whose own cards may be fan-made."""
    return with_cards(or_standard(pool), (*deck.characters, *deck.cards))


def counted_cards(cards: CardsLike | Deck, name: str = "cards") -> list[tuple[Card | str, int]]:
    """Pair each card that a caller gave with its copies. A deck gives those that it draws."""
    cards = cards.cards if isinstance(cards, Deck) else cards
    if not isinstance(cards, Mapping):
        return [(card_or_text(card, name), 1) for card in as_tuple(cards)]
    return [(card_or_text(card, name), as_whole(n, name, 0)) for card, n in cards.items()]
