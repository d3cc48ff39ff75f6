"""The files of Fantasy Festa Online, the community's client.

A `.dec` file is big-endian int32 throughout: the name (or -1, a count of aliases, the name and
the aliases), 4 characters, 40 cards, then tags to the end. A string is its length in bytes, then
UTF-16 with a byte-order mark.
"""

import codecs
import io
import re
import struct
from collections import Counter
from collections.abc import Iterator

from cardkit.core.errors import CardkitError
from cardkit.core.messages import all_of, msg
from cardkit.core.report import Problem
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import collect_or_raise, mention_of
from cardkit.rso.decks.deck import Deck, Labels
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.decks.mentions import NOWHERE, Fault, Statement

_CHARACTERS, _CARDS = 4, 40
_NUMBERS = struct.Struct(f">{_CHARACTERS + _CARDS}i")
_INT = struct.Struct(">i")
_HAS_ALIASES = -1

is_dec = re.compile(rb"\xff{4}|\0\0|\0...\xfe\xff", re.DOTALL).match


def read_dec(data: bytes, names: Names) -> Deck:
    """Read a `.dec` file."""
    stream = io.BytesIO(data)
    try:
        aliases = 0
        if data.startswith(_INT.pack(_HAS_ALIASES)):
            _, aliases = struct.unpack(">iI", stream.read(8))
        name = _read_string(stream)
        others = [_read_string(stream) for _ in range(aliases)]
        numbers = _NUMBERS.unpack(stream.read(_NUMBERS.size))
        tags = []
        while stream.tell() < len(data):
            tags.append(_read_string(stream))
    except (struct.error, ValueError):
        raise DecklistError.bad_file(msg("the .dec file is cut short or corrupt")) from None
    lineup = _mentions(numbers[:_CHARACTERS], names, characters=True)
    cards = _mentions(numbers[_CHARACTERS:], names, characters=False)
    return Deck(*collect_or_raise([*lineup, *cards], names), name, Labels(others, tags))


def write_dec(deck: Deck) -> bytes:
    """Write a `.dec` file."""
    _check_known(deck)
    if (len(deck.characters), deck.size) != (_CHARACTERS, _CARDS):
        raise CardkitError(
            msg(
                "a .dec file holds exactly {characters} characters and {cards} cards, and this "
                "deck has {has_characters} and {has_cards}; save it as .txt or .toml",
                characters=_CHARACTERS,
                cards=_CARDS,
                has_characters=len(deck.characters),
                has_cards=deck.size,
            )
        )
    aliases, tags = deck.labels.aliases, deck.labels.tags
    head = struct.pack(">ii", _HAS_ALIASES, len(aliases)) if aliases else b""
    cards = sorted(Counter(deck.cards).elements(), key=lambda card: card.ffo_id or 0)
    numbers = _NUMBERS.pack(*(card.ffo_id for card in (*deck.characters, *cards)))
    return b"".join([head, *map(_string, (deck.name, *aliases)), numbers, *map(_string, tags)])


def write_text(deck: Deck) -> str:
    """Write the text that the client imports."""
    _check_known(deck)
    lines = [f"Lv{level} {_name(card)}" for card, level in Counter(deck.characters).items()]
    if lines:
        lines[0] = f"Leader {lines[0]}"
    cards = sorted(deck.cards, key=lambda card: card.ffo_id or 0)
    lines += [f"{deck.cards[card]}x {_name(card)}" for card in cards]
    return "".join(f"{line}\r\n" for line in lines)


def _name(card: Card) -> str | None:
    return card.ffo_name or card.name_ja


def _mentions(numbers: tuple[int, ...], names: Names, *, characters: bool) -> Iterator[Statement]:
    for number, copies in Counter(numbers).items():
        # Old files number the team cards from 9900, not 9000.
        card = names.ffo_ids.get(number - 900 if 9900 <= number <= 9999 else number)
        if card is None:
            yield Fault(
                NOWHERE,
                Problem(
                    "unknown-card", msg("no card has the client's number {number}", number=number)
                ),
            )
        elif isinstance(card, Character) != characters:
            if characters:
                message = msg("the file has {card} among the characters", card=card)
            else:
                message = msg("the file has {card} among the 40 cards", card=card)
            yield Fault(NOWHERE, Problem("bad-file", message, (card.id,)))
        else:
            yield mention_of(card, copies, names)


def _check_known(deck: Deck) -> None:
    cards: list[Card] = [*dict.fromkeys(deck.characters), *deck.cards]
    if lacking := [card for card in cards if None in (card.ffo_id, card.name_ja)]:
        raise CardkitError(
            msg(
                "the online client has no set 9 and no fan-made cards, so it lacks {cards}; "
                "save the deck as .txt or .toml",
                cards=all_of(lacking),
            )
        )


def _read_string(stream: io.BytesIO) -> str:
    (length,) = _INT.unpack(stream.read(_INT.size))
    data = stream.read(max(length, 0))
    if len(data) != length or data[:2] not in (b"", codecs.BOM_UTF16_BE, codecs.BOM_UTF16_LE):
        raise ValueError
    return data.decode("utf-16")


def _string(text: str) -> bytes:
    # Even an empty string has its mark: the client takes a length of 0 for "aliases follow".
    data = f"\ufeff{text}".encode("utf-16-be")
    return _INT.pack(len(data)) + data
