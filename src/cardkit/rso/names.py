"""From what people type to the cards that it names."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar
from unicodedata import normalize

from cardkit.core.lazy import lazy_pattern
from cardkit.core.memo import remembering
from cardkit.core.names import Speller, fold, has_digit
from cardkit.core.text import listed, quoted
from cardkit.rso.cards import Card, Character, Spell
from cardkit.rso.errors import AmbiguousCardError, CardMismatchError, UnknownCardError

T = TypeVar("T")

Matches = tuple[Card, ...]
Index = dict[str, Matches]

_BRACKETS = {"≪": "≫", "《": "》", "〈": "〉", "<": ">", "【": "】", "[": "]", "«": "»"}
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "「": "」", "『": "』"}
_CLOSERS = _BRACKETS | _QUOTES
_WRAPPED = lazy_pattern(f"\0[{re.escape(''.join(_CLOSERS))}]")
_AROUND_IDS = "[]():"


class Names:
    """Looks names up by steps, and stops at the first step with a match.

    The steps: id, exact full name, folded full name, a character's short name, a spell's title.
    """

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(cards)
        self.ids = {id: card for card in self._cards for id in (card.id, *card.other_ids)}
        self.exact = _index(self._cards, _full_names, lambda name: normalize("NFKC", name))
        self.exact |= {id: (card,) for id, card in self.ids.items()}
        self._readers: dict[object, Callable[[str], Any]] = {}
        self._spelled = remembering(self._find)

    def find(self, text: str) -> Matches:
        """The cards that a name, an id, or both together could mean."""
        return self.exact.get(text) or self._spelled(text)

    def remembering(self, read: Callable[["Names", str], T]) -> Callable[[str], T]:
        """A reader of short texts that remembers them: lists have most of their lines in common."""
        if read not in self._readers:
            self._readers[read] = remembering(partial(read, self))
        return self._readers[read]

    def _find(self, text: str) -> Matches:
        first, _, rest = text.partition(" ")
        if first in self.ids and (found := self.beside_id(self.ids[first], rest)):
            return found
        found = self._find_name(text)
        return self._find_with_loose_id(text) if not found and self.could_hold_id(text) else found

    def could_find(self, texts: str) -> bool:
        """False only if `find` matches none of some lower-case texts, which each follow a NUL."""
        if _WRAPPED().search(texts) or not self._folded.keys().isdisjoint(fold(texts).split("\0")):
            return True
        for sign in "\0" + _AROUND_IDS:
            texts = texts.replace(sign, " ")
        return not self._folded_ids.keys().isdisjoint(texts.split())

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
        for name in self._by_opening.get(folded[:2], ()):
            if folded.startswith(name):
                return name
        return folded[:1] if folded[:1] in self._character_names else None

    def is_name(self, text: str) -> bool:
        """Whether the text alone, with no id beside it, names a card."""
        return bool(self._find_name(text))

    def is_full_name(self, text: str) -> bool:
        """Whether this is the full name of a character."""
        key = fold(text)
        cards = self._character_names.get(key, ())
        # The two Keines print one full name, which is therefore a name of the group.
        shared = (name for card in cards for name in _group_names(card) if " " in name)
        return key in map(fold, (*shared, *(name for c in cards for name in _full_names(c))))

    def agrees(self, card: Card, name: str) -> bool:
        """Whether this is any name of the card."""
        if name not in self.ids and card in self.exact.get(name, ()):
            return True
        key = fold(_unwrap(name))
        return key in map(fold, (*_full_names(card), *_short_names(card), *_titles(card)))

    def beside_id(self, card: Card, name: str) -> Matches:
        """The card if the name agrees with its id, and nothing if the name is unknown."""
        if name == card.name or self.agrees(card, name):
            return (card,)
        others = () if self.by_id(name) else self._find_name(name)
        if others:
            raise CardMismatchError(
                f"{card.id} is {card.name}, but {quoted(name)} is "
                f"{listed((other.id for other in others), 'or')}; correct the id or the name",
                (card.id, *(other.id for other in others)),
            )
        return ()

    def suggest(self, text: str, limit: int) -> Matches:
        """The cards with the nearest names, best first."""
        keys = self._speller.nearest(text, 4 * limit)
        return tuple(dict.fromkeys(card for key in keys for card in self._by_spelling[key]))[:limit]

    def is_typo(self, text: str) -> bool:
        """Whether the text is close to some card's name."""
        return self._speller.is_typo(_unwrap(text))

    def _find_with_loose_id(self, text: str) -> Matches:
        """`v028 name`, `[0206] name`, `name (0206)`."""
        first, _, rest = text.partition(" ")
        if not rest:
            return ()
        if card := self.by_id(first.strip(_AROUND_IDS)):
            return self.beside_id(card, rest.lstrip(" -"))
        rest, _, last = text.rpartition(" ")
        card = self.by_id(last.strip("[]()"))
        return self.beside_id(card, rest.rstrip()) if card else ()

    def _find_name(self, text: str) -> Matches:
        if text[:1] in _BRACKETS and (found := self.exact.get(text[1:-1])):
            return found if text[-1] == _BRACKETS[text[0]] else ()
        if found := self._folded.get(fold(text)):
            return found
        inner = _unwrap(text)
        if inner == text:
            return ()
        # Quotes may hold a spell's title just as well as a full name.
        titled = self.by_title(inner) if text[0] in _QUOTES else ()
        return tuple(dict.fromkeys((*titled, *self._folded.get(fold(inner), ()))))

    @cached_property
    def could_hold_id(self) -> Callable[[str], object]:
        """A quick test of a text. It needs a digit, unless some fan-made id has none."""
        return has_digit if all(map(has_digit, self.ids)) else bool

    @cached_property
    def shadowing(self) -> set[str]:
        """The ids of the cards, spells aside, that go by a name which is also a spell's title."""
        found = (card for title in self._titles for card in self._folded[title])
        return {card.id for card in found if not isinstance(card, Spell)}

    @cached_property
    def last_numbers(self) -> set[str]:
        """The numbers that names end in, like the 13 of `Apollo 13`."""
        ends = (key[len(key.rstrip("0123456789")) :] for key in self._by_spelling)
        return set(filter(None, ends))

    @cached_property
    def labels(self) -> set[str]:
        """What names have before a colon, folded: the `shikigami` of `Shikigami: Ran Yakumo`."""
        return {key.partition(":")[0] for key in self._by_spelling if ":" in key}

    @cached_property
    def after_commas(self) -> tuple[str, ...]:
        """What names have after a comma or semicolon, folded: `bound` in `Irresolute, Bound`."""
        return tuple(set(re.findall(r"[,;](?=([^,;\0]{0,5}))", "\0".join(self._folded))))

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
    def _by_opening(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in sorted(self._character_names, key=len, reverse=True):
            names.setdefault(name[:2], []).append(name)
        return names

    @cached_property
    def _folded(self) -> Index:
        ids = {id: (card,) for id, card in self._folded_ids.items()}
        return self._titles | self._character_names | _index(self._cards, _full_names, fold) | ids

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
    if found:
        message = f"{quoted(text)} could be {_choices(found)}; put the id before the name"
        raise AmbiguousCardError(message, tuple(card.id for card in found))
    near = names.suggest(text, 3) if names else ()
    advice = f"did you mean {_choices(near)}?" if near else "check the spelling or give its id"
    if re.match(r"(?i)[a-oq-uw-z]\d{3}\b", text):  # printed ids start with P, V or a digit
        advice = "if it is fan-made, give its file with --cards or pool="
    raise UnknownCardError(f"no card is called {quoted(text)}; {advice}", tuple(c.id for c in near))


def is_vague(card: Character, text: str) -> bool:
    """Whether the text is a group's name that cannot pick a leader."""
    return card.must_be_named and fold(_unwrap(text)) in _folded_group(card)


@lru_cache(64)
def _folded_group(card: Character) -> set[str]:
    return set(map(fold, card.group_names))


def _choices(cards: Matches) -> str:
    both = (f"{c.id} {c.name}" + (f" ({c.name_ja})" if c.name_ja else "") for c in cards)
    return listed(both, "or")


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
