"""Lineups as people write them: `Marisa 2, Alice, Patchouli`, `霊3紫1`, `Leader Lv3 八雲 紫`."""

import attrs

from cardkit.core.lazy import lazy_pattern
from cardkit.core.names import fold
from cardkit.rso.names import Matches, Names

LEADER_MARK = r"(?:leader|リーダー|l)(?![a-z])"
LEVEL_MARK = r"(?:lvl?|level|レベル)\.?\ ?"

# Groups: a gap, a leader mark in brackets, one without, and a level. A level has at most two
# digits, so longer numbers stay in the names as ids. The first line only passes over letters.
_TOKEN = lazy_pattern(
    rf"""(?x) (?=[-\d(\[lLxXsSサレリ×*,/+、;&\t|:\ ]) (?!\ [^aA]|[sS][^uU]) (?i:
         ([,/+、;&\t|] | \ and\ ) | :
       | (?![-\d]) (?<![a-z'’-])
         (?: サポート | サブ | ([(\[]{LEADER_MARK}[)\]]) | ({LEADER_MARK}) | supports?(?=\ ?:) )
       | \(?+ (?: (?=[-\d]) | {LEVEL_MARK} | (?<![a-z])x\ ? | [×*]\ ? ) (?<!\d) (?<!\d-)
         (-?\d\d?) (?!\d) (?: 枚 | \ ?[×*] | x | \ x(?![a-z]) | ) \)?+ )"""
)
_FULL_LINEUP = 4


@attrs.define(eq=False, repr=False)
class Slot:
    """One name in a lineup, with its level and its leader mark."""

    name: str
    level: int | None = None
    leads: bool = False
    found: Matches = ()


def split_lineup(text: str, names: Names, *, titled: bool = False) -> list[Slot]:
    """Cut a line into its slots, or return none if it cannot be a lineup.

    With `titled`, words before a full name are the card's printed title.
    """
    pieces = _TOKEN().split(text + ",")
    # Plain words, such as a deck's name, have no token but that comma.
    if len(pieces) == 6 and not (titled or names.character_opening(fold(text)) or names.find(text)):
        return []
    slots = _slots(pieces)
    is_whole = True
    for slot in slots:
        slot.found = names.character(slot.name)
        if titled and not slot.found:
            slot.name = _without_title(slot.name, names)
            slot.found = names.character(slot.name)
        if not slot.found:
            is_whole = False
    if is_whole:
        return slots
    # Run-together markers (霊魔咲妖) could be any word, so they must make a whole lineup.
    parted = [part for slot in slots for part in _part(slot, names)]
    return parted if sum(slot.level or 1 for slot in parted) == _FULL_LINEUP else slots


def _without_title(text: str, names: Names) -> str:
    """`The Scarlet Devil Remilia Scarlet` gives the full name that it ends in."""
    if names.is_typo(text):
        return text
    for start in range(max(1, len(text) - 60), len(text)):
        title, name = text[:start], text[start:]
        if (title[-1] + name[0]).isascii() and title[-1].isalnum():
            continue
        if names.is_full_name(name) and not _names_in(title, names):
            return name.strip()
    return text


def _slots(pieces: list[str]) -> list[Slot]:
    slots: list[Slot] = []
    last: Slot | None = None  # the name that a following number belongs to
    level: int | None = None  # this and the mark wait for the next name
    leads = False
    for start in range(0, len(pieces) - 1, 5):
        words, gap, after, mark, number = pieces[start : start + 5]
        if name := words.strip(" ・"):
            slots.append(last := Slot(name, level, leads))
            level, leads = None, False
        if number:
            if last and last.level is None and not leads:
                last.level = int(number)
            elif level is None:
                level = int(number)
            else:
                return []
        elif after and last:
            last.leads = True
        elif mark or after:
            leads = True
        elif gap:
            if level is not None or (leads and not last):
                return []
            if last and leads:
                last.leads, leads = True, False
            last = None
    return slots


def _part(slot: Slot, names: Names) -> list[Slot]:
    words = () if slot.found else _names_in(slot.name, names)
    if len(words) < 2 or names.find(slot.name):
        return [slot]
    parts = [Slot(name, found=names.character(name)) for name in words]
    parts[0].leads, parts[-1].level = slot.leads, slot.level
    return parts


def _names_in(text: str, names: Names) -> list[str]:
    """The characters' names that make up the whole text, longest first."""
    rest = fold(text)
    found: list[str] = []
    while rest and len(found) < _FULL_LINEUP and (name := names.character_opening(rest)):
        found.append(name)
        rest = rest[len(name) :]
    return [] if rest else found
