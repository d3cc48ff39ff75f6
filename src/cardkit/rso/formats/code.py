"""Deck codes: `RSO1.` and then URL-safe Base64.

The bytes are big-endian 16-bit words and a CRC-32 of them. The first word is the number of
characters, whose numbers follow. Each other word is a card's number times four, plus its copies
less one; more than four copies take several words. A number follows from the printed id alone,
so a new set changes no code.
"""

import binascii
import re
import struct
from functools import cache
from itertools import islice

from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import all_of, msg
from cardkit.core.report import Problem
from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.cards.pool import standard_pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.errors import DecklistError

PREFIX = "RSO1."

CODE = re.compile(r"(?<![A-Za-z])[Rr]\s*+[Ss]\s*+[Oo]\s*+(\d++)\s*+\.([A-Za-z0-9_=\s-]*+)")
"""The start of a code, its version, and all that could be the rest of it."""

_MOST_BREAKS = 200  # in a code that other words follow
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def encode(deck: Deck) -> str:
    """The deck's one code."""
    numbers = _numbers()
    try:
        words = [len(deck.characters), *map(numbers.__getitem__, deck.characters)]
        cards = []
        for card, copies in deck.cards.items():
            word = numbers[card] * 4
            while copies > 4:
                cards.append(word + 3)
                copies -= 4
            cards.append(word + copies - 1)
    except KeyError:
        fan_made = all_of(c for c in (*set(deck.characters), *deck.cards) if c not in numbers)
        raise CardkitError(
            msg("a deck code cannot hold fan-made cards: {cards}", cards=fan_made)
        ) from None
    words += sorted(cards)
    data = struct.pack(f">{len(words)}H", *words)
    data += binascii.crc32(data).to_bytes(4)
    return PREFIX + binascii.b2a_base64(data).translate(_TO_URL, b"=\n").decode()


def decode(code: re.Match[str]) -> tuple[Deck, int]:
    """The deck of a code, and where in the text the code ends.

    A code may hold spaces and line breaks, so it ends where its checksum fits.
    """
    version, body = code.groups()
    if version != "1":
        raise DecklistError.bad_file(msg("this deck code needs a newer cardkit"))
    if words := _words(body):
        return _deck(words), code.end()
    for piece in islice(re.finditer(r"\S+", body), _MOST_BREAKS):
        if words := _words(body[: piece.end()]):
            return _deck(words), code.start(2) + piece.end()
    raise DecklistError.bad_file(msg("the deck code is cut short or mistyped; copy it again"))


def _words(body: str) -> tuple[int, ...]:
    """The words of a code, or none if its checksum does not fit."""
    try:
        data = binascii.a2b_base64(f"{body}==".encode("ascii", "ignore").translate(_FROM_URL))
    except ValueError:
        return ()
    if len(data) < 8 or len(data) % 2 or binascii.crc32(data[:-4]).to_bytes(4) != data[-4:]:
        return ()
    words = struct.unpack_from(f">{len(data) // 2 - 2}H", data)
    return words if words[0] < len(words) else ()


def _deck(words: tuple[int, ...]) -> Deck:
    characters, cards = _by_number()
    split = words[0] + 1
    copies: dict[int, int] = {}
    for word in words[split:]:
        number = word // 4
        copies[number] = copies.get(number, 0) + word % 4 + 1
    try:
        counted = FrozenMap(zip(map(cards.__getitem__, copies), copies.values(), strict=False))
        return Deck(tuple(map(characters.__getitem__, words[1:split])), counted)
    except KeyError:
        message = msg("the code holds a card that needs a newer cardkit")
        raise DecklistError([Problem("unknown-card", message)]) from None
    except CardkitError as error:
        raise DecklistError.bad_file(error.wording) from None


def _number(id: str) -> int:
    """0206 is 206, V028 is 9028 and 1700-2 is 10172."""
    if id[0] == "V":
        return 9000 + int(id[1:])
    return 10000 + int(id[:2] + id[5:]) if "-" in id else int(id)


@cache
def _numbers() -> dict[Card, int]:
    return {card: _number(card.id) for card in standard_pool()}


@cache
def _by_number() -> tuple[dict[int, Character], dict[int, DeckCard]]:
    pool = standard_pool()
    return {_number(c.id): c for c in pool.characters}, {_number(c.id): c for c in pool.deck_cards}
