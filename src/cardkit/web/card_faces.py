"""What is printed on an RSO card, in one language, for a client to draw."""

from collections.abc import Iterable
from typing import Self

from cardkit import Lang, Text, rso
from cardkit.messages import translate
from cardkit.web.models import Model


class Number(Model):
    """One of a card's numbers."""

    key: str
    """`av`, `iv` and `hv` for a spell, and `hp`, `ev` and `bv` for a character."""
    label: str
    value: int


class Level(Model):
    """A character at a level."""

    character: str
    """Her key, which is the same in every language."""
    name: str
    level: int


class CardFace(Model):
    """An RSO card."""

    id: str
    name: str
    kind: rso.Kind
    kind_name: str
    traits: list[str]
    """Its type or phases and its tags, or a character's designations."""
    set: int
    cost: int | None = None
    requires: list[Level] = []
    gives: Level | None = None
    """The level that a character card adds."""
    numbers: list[Number] = []
    text: str
    """What it does, an ability to a line."""

    @classmethod
    def of(cls, card: rso.Card, pool: rso.Pool, lang: Lang) -> Self:
        face = cls(
            id=card.id,
            name=card.name_in(lang),
            kind=card.kind,
            kind_name=translate(rso.words.KINDS[card.kind], lang),
            traits=[translate(trait, lang) for trait in _traits(card)],
            set=card.set,
            text=rso.describe(card, pool=pool, lang=lang),
        )
        if isinstance(card, rso.DeckCard):
            face.cost = card.cost
            face.requires = [_level(key, level, lang) for key, level in card.requires.items()]
        if isinstance(card, rso.Spell):
            face.numbers = _numbers(lang, av=card.av, iv=card.iv, hv=card.hv)
        if isinstance(card, rso.Character):
            face.numbers = _numbers(lang, hp=card.hp, ev=card.ev, bv=card.bv)
            face.gives = _level(card.character, 1, lang)
        return face


def _traits(card: rso.Card) -> Iterable[Text]:
    match card:
        case rso.Character():
            yield from map(rso.designation_name, card.designations)
        case rso.Spell():
            yield rso.words.SPELL_TYPES[card.spell_type]
        case rso.Support():
            yield rso.words.SUPPORT_TYPES[card.support_type]
        case rso.Event():
            yield from (rso.words.SHORT_PHASES[phase] for phase in card.phases)
    if isinstance(card, rso.DeckCard):
        yield from map(rso.tag_name, card.tags)


def _level(character: str, level: int, lang: Lang) -> Level:
    name = translate(rso.character_name(character), lang)
    return Level(character=character, name=name, level=level)


def _numbers(lang: Lang, **values: int) -> list[Number]:
    return [
        Number(key=key, label=translate(rso.words.STATS[key], lang), value=value)
        for key, value in values.items()
    ]
