"""The four kinds of card."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, ClassVar
from unicodedata import normalize

import attrs

from cardkit.core import markup, plain
from cardkit.core.arguments import (
    as_instance,
    as_member,
    as_strings,
    as_whole,
    check_fields,
    is_whole,
    unexpected,
)
from cardkit.core.catalogues import check_language
from cardkit.core.errors import FieldError, check_range
from cardkit.core.frozen import FrozenMap, freeze
from cardkit.core.messages import COMMA, joined, msg, term
from cardkit.core.text import Lang, Text, printable, translate
from cardkit.rso.cards.reliances import Reliance
from cardkit.rso.cards.terms import character_name, designation_name, printed_title, tag_name
from cardkit.rso.kinds import Kind, Phase, SpellType, SupportType
from cardkit.rso.words import KINDS, SHORT_PHASES, SPELL_TYPES, SUPPORT_TYPES

if TYPE_CHECKING:
    from cardkit.rso.abilities.model import Abilities

    OwnAbilities = Abilities | None
else:
    OwnAbilities = object  # Importing the vocabulary would slow every start.

# A shorter id would be read as a count.
_ID = re.compile("[0-9A-Za-z][0-9A-Za-z-]{3,19}")


def levels_wording(levels: Mapping[str, int]) -> Text:
    """Levels, in no language yet."""
    each = (
        term("level", "{who} {level}", who=character_name(who), level=level)
        for who, level in levels.items()
    )
    return joined(each, COMMA)


def levels_text(levels: Mapping[str, int], lang: Lang = "en") -> str:
    """Levels as text: `Marisa 2, Alice 1`."""
    return translate(levels_wording(levels), lang)


def _as_phases(values: Phase | str | Iterable[Phase | str]) -> tuple[Phase, ...]:
    return tuple(as_member(value, Phase, "phases") for value in as_strings(values))


def as_spell_type(value: SpellType | str) -> SpellType:
    return as_member(value, SpellType, "spell_type")


def _as_support_type(value: SupportType | str) -> SupportType:
    return as_member(value, SupportType, "support_type")


@attrs.frozen(kw_only=True, cache_hash=True)
class Needs:
    """What a card needs besides levels. Without all of it, the card is of no use."""

    leader: str | None = None
    """A character (`marisa`) or the id of one card of hers."""
    designations: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The leader has one of these."""
    no_designation: str | None = None
    """The leader that the support goes on, who may be the opponent's, lacks this designation."""
    leader_level: int | None = None
    """The leader has exactly this level."""
    host: str | None = None
    """The spell that the support goes on requires this character."""
    host_level: int | None = None
    """That spell's required levels add up to this or more."""
    partners: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The ids of supports that are on the leader."""
    tag: str | None = None
    """Supports with this tag are on the leader, as many as `tagged`."""
    tagged: int = 1
    opposing: bool = False
    """Those supports are on the opponent's field instead."""
    spell_of: str | None = None
    """The player has a spell in play that requires this character."""
    scene: bool = False
    """The player placed the scene."""
    to_battle: bool = False
    """The card can be played without all this, but then does not last into a battle."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)


@plain.known_by("id")
@attrs.frozen(kw_only=True, repr=False)
class Card:
    """What every card has. Make a `Character`, `Spell`, `Support` or `Event`."""

    kind: ClassVar[Kind]
    _number_fields: ClassVar[tuple[str, ...]] = ("set",)

    id: str
    """The printed number, such as `0206`, `V028` or `1700-2`."""
    name: str
    name_ja: str | None = None
    name_ja_unchecked: bool = False
    """Whether nobody has checked `name_ja` against the printed card."""
    reading: str | None = None
    """The Japanese name in kana."""
    set: int = 0
    """The set that it came in, from 1. Fan-made cards are set 0."""
    other_ids: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """The numbers of reprints."""
    other_names: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """Other spellings to accept."""
    ffo_id: int | None = None
    """The card's number in the online client, Fantasy Festa Online."""
    ffo_name: str | None = None
    """The client's spelling of the name, where that is not `name_ja`."""
    copies_designations: bool = False
    """Whether it gives the leader designations of the opposing one."""
    abilities: OwnAbilities = None
    """What a fan-made card does, from its file. `abilities_of` gives this for any card."""

    # Each subclass names this again, or attrs would hash all of its fields.
    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.name}>"

    def __str__(self) -> str:
        return self.name

    def name_in(self, lang: Lang) -> str:
        """The name in `"en"` or `"ja"`. A card with no Japanese name gives its English one."""
        return (check_language(lang) == "ja" and self.name_ja) or self.name

    def facts(self, lang: Lang = "en") -> dict[str, str]:
        """The card's printed facts as text, each under its title."""
        check_language(lang)
        facts = ((translate(title, lang), translate(fact, lang)) for title, fact in self._facts())
        return {title: fact for title, fact in facts if fact}

    def _facts(self) -> Iterator[tuple[Text, Text]]:
        if self.name_ja_unchecked:
            yield (
                term("fact", "Note"),
                msg("the Japanese name is not checked against the printed card"),
            )
        yield term("fact", "Id"), self.id
        yield term("fact", "Kind"), KINDS[self.kind]
        yield (
            term("fact", "Set"),
            term("set", "{number}", number=self.set) if self.set else term("set", "fan-made"),
        )

    def _repr_html_(self) -> str:
        return markup.render("rso/text/templates/notebook/card.html", card=self)

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        if self.abilities is not None:
            from cardkit.rso.abilities.model import Abilities  # It is slow to import.

            as_instance(self.abilities, Abilities, "abilities")
        for id in (self.id, *self.other_ids):
            if not _ID.fullmatch(id):
                field = "id" if id == self.id else "other_ids"
                raise FieldError(
                    field, msg("use 4 to 20 letters, digits and hyphens, such as F001")
                )
        for field, name in (("name", self.name), ("name_ja", self.name_ja)):
            if name is not None and not _is_one_line(name):
                raise FieldError(field, msg("use one line of 1 to 200 characters"))
        for field in self._number_fields:
            check_range(field, getattr(self, field), 0, 999)


def _is_one_line(text: str) -> bool:
    return 0 < len(text.strip()) <= 200 and printable(text) == text


@attrs.frozen(kw_only=True, repr=False)
class Character(Card):
    """One of a deck's four character cards."""

    kind = Kind.CHARACTER
    _number_fields: ClassVar[tuple[str, ...]] = ("set", "hp", "ev", "bv")
    __hash__ = Card.__hash__

    character: str
    """The character whose level it adds to, in lower case. Several cards may share one."""
    title: str = ""
    designations: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    hp: int
    ev: int
    """Evasion."""
    bv: int
    """The SP that it costs to dodge a spell whose HV equals EV."""
    short_names: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """Given names, nicknames and one-letter abbreviations."""
    group_names: tuple[str, ...] = attrs.field(default=(), converter=as_strings)
    """Names shared with other cards of the character. By itself, such a name means the first."""
    must_be_named: bool = False
    """Whether a group name is too vague to make this card the leader."""
    counts_as: str | None = None
    """The id of another card that is the same person, when different characters are counted."""
    can_lead: bool = True
    """Whether a game may start with this card as the leader."""
    borrows_levels: bool = False
    """Whether, as the leader, she plays spells up to her level on the opponent's levels."""
    stacks: str | None = None
    """As the leader, she can carry any number of copies of a support with this tag."""
    changes_leader: bool = False
    """Whether she can hand the lead to another card of her character during a game."""

    def _facts(self) -> Iterator[tuple[Text, Text]]:
        yield from super()._facts()
        yield term("fact", "Title"), printed_title(self.title) if self.set else self.title
        yield term("fact", "Designations"), joined(map(designation_name, self.designations), COMMA)
        yield term("fact", "HP / EV / BV"), f"{self.hp} / {self.ev} / {self.bv}"

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if not _is_one_line(self.character) or self.character != self.character.lower():
            raise FieldError("character", msg("use a name in lower case, such as marisa"))
        if not all(map(_is_one_line, self.designations)):
            raise FieldError("designations", msg("use one line of 1 to 200 characters for each"))


@attrs.frozen(kw_only=True, repr=False)
class DeckCard(Card):
    """What the 40 cards of a deck have: spells, supports and events."""

    _number_fields: ClassVar[tuple[str, ...]] = ("set", "cost")
    __hash__ = Card.__hash__

    requires: FrozenMap[str, int] = attrs.field(default=FrozenMap(), converter=freeze)
    """The level that each character must reach: `{"marisa": 2}`."""
    needs: Needs | None = None
    relies_on: tuple[Reliance, ...] = ()
    """With any of these, a deck must meet one, or the card can be played but does nothing."""
    cost: int
    """In SP."""
    staple: bool = False
    """Whether, in our opinion, any deck can use this neutral card. The builder weighs this."""
    tags: tuple[str, ...] = attrs.field(default=(), converter=as_strings)

    @property
    def level(self) -> int:
        """The sum of the required levels."""
        return sum(self.requires.values())

    def _facts(self) -> Iterator[tuple[Text, Text]]:
        yield from super()._facts()
        yield (
            term("fact", "Requires"),
            levels_wording(self.requires) if self.requires else term("needs", "nothing"),
        )
        yield term("fact", "Cost"), term("cost", "{cost} SP", cost=self.cost)
        if self.tags:
            yield term("fact", "Tags"), joined(map(tag_name, self.tags), COMMA)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if any(level < 1 for level in self.requires.values()):
            raise FieldError("requires", msg("a level is 1 or more"))


@attrs.frozen(kw_only=True, repr=False)
class Spell(DeckCard):
    """A spell card, which attacks and intercepts."""

    kind = Kind.SPELL
    _number_fields: ClassVar[tuple[str, ...]] = ("set", "cost", "av", "iv", "hv")
    __hash__ = Card.__hash__

    av: int
    """Damage when it attacks."""
    iv: int
    """Damage when it intercepts."""
    hv: int
    """Accuracy."""
    spell_type: SpellType = attrs.field(default=SpellType.NORMAL, converter=as_spell_type)

    def _facts(self) -> Iterator[tuple[Text, Text]]:
        yield from super()._facts()
        yield term("fact", "Type"), type_wording(self)
        yield term("fact", "AV / IV / HV"), f"{self.av} / {self.iv} / {self.hv}"


@attrs.frozen(kw_only=True, repr=False)
class Support(DeckCard):
    """A card that stays in play on a leader, on a spell or as the scene."""

    kind = Kind.SUPPORT
    __hash__ = Card.__hash__

    support_type: SupportType = attrs.field(converter=_as_support_type)
    grants_tag: str | None = None
    """A tag that it gives to supports on spells."""

    def _facts(self) -> Iterator[tuple[Text, Text]]:
        yield from super()._facts()
        yield term("fact", "Type"), type_wording(self)


@attrs.frozen(kw_only=True, repr=False)
class Event(DeckCard):
    """A card that acts once and is discarded."""

    kind = Kind.EVENT
    __hash__ = Card.__hash__

    phases: tuple[Phase, ...] = attrs.field(converter=_as_phases)
    """When it may be used."""

    def _facts(self) -> Iterator[tuple[Text, Text]]:
        yield from super()._facts()
        yield term("fact", "Phases"), type_wording(self)


if TYPE_CHECKING:

    class AnyCard(Character, Spell, Support, Event):
        """The type of a card that is looked up by name, whose kind only the caller knows.

        Type checkers allow the fields of every kind on it. When the program runs, it is `Card`.
        """
else:
    AnyCard = Card

CardLike = Card | str | int
"""A card, any of its names, or an id. The number 206 is the id `0206`."""


def card_or_text(card: object, name: str = "card") -> Card | str:
    """The card that a caller gave, or the text to look it up by."""
    if isinstance(card, Card):
        return card
    text = str(as_whole(card, name, 0, 10**9)) if is_whole(card) else card
    if not isinstance(text, str):
        raise unexpected(card, name, msg("a card of RSO, its name or its id"))
    text = normalize("NFKC", text).strip()
    return text.zfill(4) if text.isdecimal() else text


def card_text(card: object, name: str = "card") -> str:
    """The text to look a card up by, which for a card is its id."""
    given = card_or_text(card, name)
    return given.id if isinstance(given, Card) else given


def type_wording(card: Card) -> Text:
    """A spell's or a support's type, or an event's phases. A character has none."""
    if isinstance(card, Spell):
        return SPELL_TYPES[card.spell_type]
    if isinstance(card, Support):
        return SUPPORT_TYPES[card.support_type]
    phases = card.phases if isinstance(card, Event) else ()
    return joined((SHORT_PHASES[phase] for phase in phases), COMMA)


def type_text(card: Card, lang: Lang = "en") -> str:
    """`type_wording` in a language."""
    return translate(type_wording(card), lang)
