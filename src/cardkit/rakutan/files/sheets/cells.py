"""The values of a card as the text of cells, and back."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from unicodedata import normalize

from cardkit.core.errors import CardkitError
from cardkit.core.io.tables import letters
from cardkit.core.messages import msg
from cardkit.core.text import Lang, printable, quoted
from cardkit.rakutan.cards.card import EFFORT_TYPES, Cost
from cardkit.rakutan.cards.effects import Do, Effect, Who
from cardkit.rakutan.files.sheets.words import (
    DOINGS,
    NOTHING,
    PLAYERS,
    TITLES,
    choices_of,
    meanings,
    written,
)

STARS = ("*", "＊")
"""A star at the end of a cell marks a value that cardkit invented."""

_SEPARATORS = ",;/、，；／\n"
_LISTED_NAME = re.compile(
    rf'\s*+("(?:[^"\\]|\\.)*+"(?=\s*+(?:[{_SEPARATORS}]|$))|[^{_SEPARATORS}]++)'
)
_NUMBER = re.compile(r"[x×]?\s*+(-?\d{1,9})(?:[.,]0++)?\s*+(?:枚|点|単位)?")
_AMOUNT = re.compile(r"(\d{1,9}+)\s*+([^\W\d]++)|([^\W\d]++)\s*+[x×]?\s*+(\d{0,9}+)")
_EFFORT_TYPES = meanings({kind: TITLES[kind] for kind in EFFORT_TYPES})
_DOINGS, _PLAYERS = meanings(DOINGS), meanings(PLAYERS)
# This matches the letters of `others discard 2 cards` and of `全員が2枚引く`.
_EFFECT = re.compile(
    f"(?P<who>{'|'.join(_PLAYERS)})?(?:{letters('が')}|は)?枚?"
    f"(?P<do>{'|'.join(_DOINGS)})(?:a?cards?|枚)?"
)


def write_name(name: str, *, in_list: bool = False) -> str:
    """A name as it is, or as a JSON string where reading it from a cell would change it."""
    is_plain = (
        name == printable(name).strip()
        and not name.startswith(('"', "'"))
        and not name.endswith(STARS)
        and not (in_list and any(sign in name for sign in _SEPARATORS))
    )
    return name if is_plain else printable(json.dumps(name, ensure_ascii=False))


def read_name(text: str, *, in_list: bool = False) -> str:
    """Undo `write_name`. Any other quotation marks belong to the name."""
    if text.startswith('"'):
        with suppress(ValueError):
            name = str(json.loads(text))
            if write_name(name, in_list=in_list) == text:
                return name
    return " ".join(text.splitlines())


def write_names(names: Iterable[str]) -> str:
    """Several names in one cell."""
    return ", ".join(write_name(name, in_list=True) for name in names)


def read_names(text: str) -> list[str]:
    """Undo `write_names`."""
    names = (name.strip() for name in _LISTED_NAME.findall(text))
    return [read_name(name, in_list=True) for name in names if name]


def read_number(text: str) -> int:
    """A whole number in either width, with or without a unit."""
    if match := _NUMBER.fullmatch(normalize("NFKC", text)):
        return int(match[1])
    if not text:
        raise CardkitError(msg("type a number"))
    raise CardkitError(msg("expected a whole number, found {text}", text=quoted(text)))


def write_ways(ways: Iterable[Cost], lang: Lang) -> str:
    """Ways in which an effort card counts: `2 exams; 1 attendance + 1 exam`."""
    return "; ".join(str(way) if lang == "en" else _japanese_cost(way) for way in ways)


def _japanese_cost(cost: Cost) -> str:
    amounts = zip(EFFORT_TYPES, cost.amounts, strict=True)
    parts = [f"{written(TITLES[kind], 'ja')}{amount}" for kind, amount in amounts if amount]
    return " + ".join(parts) or written(NOTHING, "ja")


def read_ways(text: str) -> list[Cost]:
    """Undo `write_ways`. A comma could mean "and" or "or", and is refused."""
    ways = re.split(r"[;/\n]|\bor\b|または", normalize("NFKC", text).lower())
    return [_read_way(way.strip()) for way in ways if way.strip()]


def _read_way(text: str) -> Cost:
    amounts = dict.fromkeys(EFFORT_TYPES, 0)
    for part in () if text in NOTHING else re.split(r"[+&]|\band\b|と", text):
        match = _AMOUNT.fullmatch(part.strip())
        kind = _EFFORT_TYPES.get(letters(match[2] or match[3])) if match else None
        if not (match and kind):
            raise CardkitError(
                msg(
                    "cannot read {text}; write it like '2 exams; 1 attendance + 1 exam'",
                    text=quoted(text),
                )
            )
        amounts[kind] += int(match[1] or match[4] or 1)
    return Cost(**amounts)


def write_effects(effects: Iterable[Effect], lang: Lang) -> str:
    """An event's effects: `others discard 2; end turn`."""
    return "; ".join(_write_effect(effect, lang) for effect in effects)


def _write_effect(effect: Effect, lang: Lang) -> str:
    do = written(DOINGS[effect.do], lang)
    if effect.do not in (Do.DRAW, Do.DISCARD, Do.GIVE):
        return do
    who = written(PLAYERS[effect.who], lang)
    if lang == "ja":
        return f"{who}が{effect.count}枚{do}"
    ending = "" if effect.who in (Who.YOU, Who.OTHERS) else "s"
    return f"{who} {do}{ending} {effect.count}"


def read_effects(text: str) -> list[Effect]:
    """Undo `write_effects`."""
    parts = re.split(f"[{_SEPARATORS}。]", normalize("NFKC", text))
    return [_read_effect(part.strip()) for part in parts if part.strip()]


def _read_effect(text: str) -> Effect:
    found = _EFFECT.fullmatch(letters(text.replace("1回休み", "一回休み")))
    counts = re.findall(r"-?\d{1,9}", text)
    if found is None or len(counts) > 1:
        choices = choices_of(DOINGS)
        raise CardkitError(
            msg(
                "cannot read the effect {text}; use {choices}, as in 'others discard 2'",
                text=quoted(text),
                choices=choices,
            )
        )
    count = int(counts[0]) if counts else 1
    return Effect(_DOINGS[found["do"]], count, _PLAYERS.get(found["who"], Who.YOU))
