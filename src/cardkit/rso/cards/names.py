"""From what people type to the cards that it names."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from unicodedata import normalize

from cardkit.core.messages import deferred, msg, one_of
from cardkit.core.names import Speller, fold
from cardkit.core.text import Lang, Text, quoted
from cardkit.rso.cards.card import Card, Character, Spell
from cardkit.rso.cards.errors import (
    AmbiguousCardError,
    CardMismatchError,
    CardNameError,
    UnknownCardError,
)

Matches = tuple[Card, ...]
Index = dict[str, Matches]

_BRACKETS = {"≪": "≫", "《": "》", "〈": "〉", "<": ">", "【": "】", "[": "]", "«": "»"}
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "『": "』"}
_CLOSERS = _BRACKETS | _QUOTES
_LONGEST_NAME = 40  # of a character
_fold_word = lru_cache(4096)(fold)
_WORD = r"[A-Za-z]+|\d+|\S"


class Names:
    """Looks names up by steps, and stops at the first step with a match.

    The steps: id, exact full name, folded full name, a character's short name, a spell's title.
    """

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(cards)
        self.ids = {id: card for card in self._cards for id in (card.id, *card.other_ids)}
        self._exact = _index(self._cards, _full_names, lambda name: normalize("NFKC", name))
        self._exact |= {id: (card,) for id, card in self.ids.items()}

    def find(self, text: str) -> Matches:
        """The cards that a name, an id, or both together could mean.

        Raises `CardMismatchError` for an id beside another card's name.
        """
        return (
            self._exact.get(text)
            or self._after_id(text)
            or self.by_name(text)
            or self._before_id(text)
        )

    def by_name(self, text: str) -> Matches:
        """The cards that a name or an id alone could mean."""
        inner = _unwrap(text)
        if text[:1] in _BRACKETS and (found := self._exact.get(inner)):
            return found
        if (found := self._folded.get(fold(text))) or inner == text:
            return found or ()
        # Quotes may hold a spell's title just as well as a full name.
        titled = self.by_title(inner) if text[0] in _QUOTES else ()
        return tuple(dict.fromkeys((*titled, *self._folded.get(fold(inner), ()))))

    def one(self, text: str) -> Card:
        """The one card that the text means."""
        return only(text, self.find(normalize("NFKC", text).strip()), self)

    def by_id(self, text: str) -> Card | None:
        """The card with this id, in any letter case."""
        return self.ids.get(text) or self._folded_ids.get(text.lower())

    def by_title(self, text: str) -> Matches:
        """The spells with this title between their quotes."""
        return self._titles.get(fold(text).strip('"≪≫《》'), ())

    def character(self, text: str) -> Matches:
        """The characters that the text could mean, whatever other cards it fits too."""
        found = self.find(text)
        for card in found:
            if not isinstance(card, Character):
                return self._character_names.get(fold(text), ())
        return found

    def group(self, text: str) -> Matches:
        """All the cards that share this name, such as the three of `Prismriver`."""
        cards = self._groups.get(fold(_unwrap(text)), ())
        return cards if len(cards) > 1 and _one_group(cards) else ()

    def character_opening(self, folded: str) -> str | None:
        """The longest name of a character that a folded text starts with."""
        starts = (folded[:end] for end in range(min(len(folded), _LONGEST_NAME), 0, -1))
        return next((start for start in starts if start in self._character_names), None)

    def after_printed_title(self, text: str) -> Matches:
        """The character whose full name ends a text: `The Scarlet Devil Remilia Scarlet`."""
        key = fold(_unwrap(text))
        for start in range(max(1, len(key) - _LONGEST_NAME), len(key)):
            if key[start:] in self._full_character_names:
                is_title = not (self.corrected(text) or key[:start] in self._character_names)
                return self._character_names[key[start:]] if is_title else ()
        return ()

    def within(self, text: str) -> list[tuple[int, int, Matches]]:
        """The start, the end and the cards of each name in a sentence. The longest name wins."""
        words = [word for word in re.finditer(_WORD, text) if _fold_word(word[0])]
        keys = [_fold_word(word[0]) for word in words]
        found, first = [], 0
        while first < len(words):
            count, cards = self._name_at(keys, first)
            if cards:
                start, end = words[first].start(), words[first + count - 1].end()
                if end > start + 1 or _is_lone_letter(text, start):
                    found.append((start, end, cards))
            first += count or 1
        return found

    def agrees(self, card: Card, name: str) -> bool:
        """Whether this is any name of the card."""
        if name not in self.ids and card in self._exact.get(name, ()):
            return True
        known = (*_full_names(card), *_short_names(card), *_titles(card))
        return fold(_unwrap(name)) in map(fold, known)

    def beside_id(self, card: Card, name: str) -> Matches:
        """The card if the name agrees with its id, and nothing if the name is unknown."""
        if name == card.name or self.agrees(card, name):
            return (card,)
        others = () if self.by_id(name) else self.by_name(name)
        if others:
            raise CardMismatchError(
                msg(
                    "{id} is {card}, but {name} is {others}; correct the id or the name",
                    id=card.id,
                    card=card,
                    name=quoted(name),
                    others=one_of(other.id for other in others),
                ),
                (card.id, *(other.id for other in others)),
            )
        return ()

    def suggest(self, text: str, limit: int) -> Matches:
        """The cards with the nearest names, best first."""
        keys = self._speller.nearest(text, 4 * limit)
        return tuple(dict.fromkeys(card for key in keys for card in self._by_spelling[key]))[:limit]

    def corrected(self, text: str) -> Matches:
        """The cards whose name the text is, but for a slip or two."""
        key = self._speller.corrected(_unwrap(text))
        return self._by_spelling[key] if key else ()

    def _name_at(self, keys: list[str], first: int) -> tuple[int, Matches]:
        """The number of words and the cards of the longest name, or plural, that starts here."""
        key = ""
        longest: tuple[int, Matches] = (0, ())
        for last in range(first, len(keys)):
            key += keys[last]
            if cards := self._folded.get(key) or self._folded.get(key.removesuffix("s")):
                longest = last + 1 - first, cards
            if key not in self._openings:
                break
        return longest

    def _after_id(self, text: str) -> Matches:
        """`0206 name`, `[v028] name`."""
        first, _, rest = text.partition(" ")
        card = self.by_id(first.strip("[]():")) if rest else None
        return self.beside_id(card, rest.removeprefix("- ").strip()) if card else ()

    def _before_id(self, text: str) -> Matches:
        """`name (0206)`."""
        rest, _, last = text.rpartition(" ")
        card = self.by_id(last.strip("[]()")) if rest else None
        return self.beside_id(card, rest.rstrip()) if card else ()

    @cached_property
    def shadowing(self) -> set[str]:
        """The ids of the cards, spells aside, that go by a name which is also a spell's title."""
        found = (card for title in self._titles for card in self._folded[title])
        return {card.id for card in found if not isinstance(card, Spell)}

    @cached_property
    def searchable(self) -> dict[str, str]:
        """By id, every name of the card, folded into one text."""
        return {
            c.id: fold("\0".join([c.name, c.name_ja or "", c.reading or "", *c.other_names]))
            for c in self._cards
        }

    @cached_property
    def ffo_ids(self) -> dict[int, Card]:
        """The cards by the online client's numbers."""
        return {card.ffo_id: card for card in self._cards if card.ffo_id is not None}

    @cached_property
    def _folded_ids(self) -> dict[str, Card]:
        return {id.lower(): card for id, card in self.ids.items()}

    @cached_property
    def _titles(self) -> Index:
        return _index(self._cards, _titles, fold)

    @cached_property
    def _groups(self) -> Index:
        return _index(self._cards, _group_names, fold)

    @cached_property
    def _character_names(self) -> Index:
        """Every folded name of a character. A group's name gives its first card."""
        characters = [card for card in self._cards if isinstance(card, Character)]
        firsts = {key: c[:1] if _one_group(c) else c for key, c in self._groups.items()}
        return (
            _index(characters, _short_names, fold) | firsts | _index(characters, _full_names, fold)
        )

    @cached_property
    def _full_character_names(self) -> set[str]:
        characters = [card for card in self._cards if isinstance(card, Character)]
        # The two Keines print one full name, which is therefore a name of the group.
        shared = (name for card in characters for name in card.group_names if " " in name)
        return set(map(fold, (*shared, *(name for c in characters for name in _full_names(c)))))

    @cached_property
    def _folded(self) -> Index:
        ids = {id: (card,) for id, card in self._folded_ids.items()}
        return self._titles | self._character_names | _index(self._cards, _full_names, fold) | ids

    @cached_property
    def _openings(self) -> set[str]:
        return {key[:end] for key in self._folded for end in range(1, len(key) + 1)}

    @cached_property
    def _by_spelling(self) -> Index:
        return {key: cards for key, cards in self._folded.items() if key not in self._folded_ids}

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._by_spelling)


def only(text: str, found: Matches, names: Names | None) -> Card:
    """The one match, or the error that says why there is not one. `names` adds suggestions."""
    if len(found) == 1:
        return found[0]
    raise name_error(text, found, names)


def name_error(text: str, found: Matches, names: Names | None) -> CardNameError:
    """The error for a text that means no card, or several."""
    if found:
        message = msg(
            "{name} could be {cards}; put the id before the name",
            name=quoted(text),
            cards=_choices(found),
        )
        return AmbiguousCardError(message, tuple(card.id for card in found))
    near = names.suggest(text, 3) if names else ()
    if re.match(r"(?i)[a-oq-uw-z]\d{3}\b", text):  # printed ids start with P, V or a digit
        message = msg(
            "no card is called {name}; if it is fan-made, give its file with --cards or pool=",
            name=quoted(text),
        )
    elif near:
        message = msg(
            "no card is called {name}; did you mean {cards}?",
            name=quoted(text),
            cards=_choices(near),
        )
    else:
        message = msg(
            "no card is called {name}; check the spelling or give its id", name=quoted(text)
        )
    return UnknownCardError(message, tuple(card.id for card in near))


def is_vague(card: Card, text: str) -> bool:
    """Whether the text is a group's name that cannot pick a leader."""
    return isinstance(card, Character) and card.must_be_named and is_group_name(card, text)


def is_group_name(card: Card, text: str) -> bool:
    """Whether the text is a name that the card shares with others of her character."""
    return isinstance(card, Character) and fold(_unwrap(text)) in map(fold, card.group_names)


def _is_lone_letter(text: str, at: int) -> bool:
    """Whether a name of one letter is no part of a longer word. Hiragana are too common."""
    around = text[max(0, at - 1) : at + 2]
    return any([text[at]] == re.findall(script, around) for script in ("[一-龥]", "[ァ-ー]"))


def _choices(cards: Matches) -> Text:
    return one_of(deferred(_choice, card) for card in cards)


def _choice(card: Card, lang: Lang) -> str:
    """A card's id and name, and also its Japanese name, which the reader may have typed."""
    name = card.name_in(lang)
    return f"{card.id} {name}" + (f" ({card.name_ja})" if card.name_ja not in (None, name) else "")


def _unwrap(text: str) -> str:
    return text[1:-1].strip() if text[-1:] == _CLOSERS.get(text[:1]) else text


def _index(
    cards: Iterable[Card], names: Callable[[Card], Iterable[str]], key: Callable[[str], str]
) -> Index:
    index: Index = {}
    for card in cards:
        for name in map(key, names(card)):
            found = index.get(name)
            if found is None:
                index[name] = (card,)
            elif found[-1] is not card:
                index[name] = (*found, card)
    return index


def _full_names(card: Card) -> list[str]:
    names = [card.name, card.name_ja] if card.name_ja else [card.name]
    names += card.other_names
    if isinstance(card, Character):
        names += [" ".join(reversed(re.split("[ ・]", name))) for name in names]
    return names


def _short_names(card: Card) -> tuple[str, ...]:
    if not isinstance(card, Character):
        return ()
    return (*card.short_names, *(card.group_names or (card.character,)))


def _group_names(card: Card) -> tuple[str, ...]:
    return (card.group_names or (card.character,)) if isinstance(card, Character) else ()


def _one_group(cards: Matches) -> bool:
    return len({card.character for card in cards if isinstance(card, Character)}) == 1


def _titles(card: Card) -> Iterator[str]:
    if isinstance(card, Spell):
        for name in _full_names(card):
            if name[-1:] in ('"', "」"):
                yield name[:-1].partition('"' if name[-1] == '"' else "「")[2]
