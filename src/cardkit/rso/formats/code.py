"""Deck codes: `RSO1.` and then URL-safe Base64.

The bytes are big-endian 16-bit words and a CRC-32 of them. The first word is the number of
characters, whose numbers follow. Each other word is a card's number times four, plus its copies
less one; more than four copies take several words. A number follows from the printed id alone,
so a new set changes no code.
"""

import binascii
import re
import struct
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

from cardkit.core.errors import CardkitError
from cardkit.core.report import Problem
from cardkit.core.text import listed
from cardkit.rso.cards import Card, Character, DeckCard
from cardkit.rso.deck import Deck, checked_deck
from cardkit.rso.errors import DecklistError
from cardkit.rso.pool import standard_pool

PREFIX = "RSO1."

find_code = re.compile(r"(?s)[\s`\ufeff]*+[Rr]\s*+[Ss]\s*+[Oo]\s*+(\d++)\s*+\.(.*+)").match
"""Matches text that starts as a code. Groups: the version, the rest."""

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
        fan_made = listed(c.name for c in (*set(deck.characters), *deck.cards) if c not in numbers)
        raise CardkitError(f"a deck code cannot hold fan-made cards: {fan_made}") from None
    words += sorted(cards)
    data = struct.pack(f">{len(words)}H", *words)
    data += binascii.crc32(data).to_bytes(4)
    return PREFIX + binascii.b2a_base64(data).translate(_TO_URL, b"=\n").decode()


def decode(code: re.Match[str]) -> Deck:
    """The deck of a code, which may hold spaces and line breaks."""
    version, body = code.groups()
    if version != "1":
        raise DecklistError.bad_file("this deck code needs a newer cardkit")
    try:
        # Whatever is not Base64 is passed over here, and the checksum has the last word.
        data = binascii.a2b_base64(f"{body}==".encode("ascii", "ignore").translate(_FROM_URL))
        words = _layout(len(data)).unpack(data)
    except (ValueError, struct.error):
        words = ()
    if len(words) < 3 or words[-1] != binascii.crc32(data[:-4]) or words[0] > len(words) - 2:
        raise DecklistError.bad_file("the deck code is cut short or mistyped; copy it again")
    split = words[0] + 1
    entries = words[split:-1]
    characters, meanings = _meanings()
    cards: dict[DeckCard, int] = {}
    for word in entries:
        cards |= meanings[word]
    lineup = map(characters, words[1:split])
    try:
        if len(cards) == len(entries):
            return checked_deck(lineup, cards)
        cards = Counter()  # some card has over four copies, or is unknown
        for word in entries:
            if not meanings[word]:
                raise KeyError(word)
            cards.update(meanings[word])
        return Deck(lineup, cards)
    except KeyError:
        message = "the code holds a card that needs a newer cardkit"
        raise DecklistError([Problem("unknown-card", message)]) from None
    except CardkitError as error:
        raise DecklistError.bad_file(str(error)) from None


@lru_cache(64)
def _layout(size: int) -> struct.Struct:
    return struct.Struct(f">{size // 2 - 2}HI")


def _number(id: str) -> int:
    """0206 is 206, V028 is 9028 and 1700-2 is 10172."""
    if id[0] == "V":
        return 9000 + int(id[1:])
    return 10000 + int(id[:2] + id[5:]) if "-" in id else int(id)


@cache
def _numbers() -> dict[Card, int]:
    return {card: _number(card.id) for card in standard_pool()}


@cache
def _meanings() -> tuple[Callable[[int], Character], list[dict[DeckCard, int]]]:
    """What each word stands for. Copies come as a dict, since merging those hashes no card."""
    numbers = _numbers().items()
    characters = {number: card for card, number in numbers if isinstance(card, Character)}
    meanings: list[dict[DeckCard, int]] = [{}] * 2**16
    for card, number in numbers:
        if isinstance(card, DeckCard):
            meanings[4 * number : 4 * number + 4] = ({card: copies} for copies in (1, 2, 3, 4))
    return characters.__getitem__, meanings
