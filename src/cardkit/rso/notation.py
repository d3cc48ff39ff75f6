"""Lineups as people write them: `Marisa 2, Alice, Patchouli`, `霊3紫1`, `Leader Lv3 八雲 紫`."""

import re
from collections.abc import Iterator

import attrs

from cardkit.core.names import fold
from cardkit.rso.names import Matches, Names

LEADER_MARK = r"(?:leader|リーダー|l)(?![a-z])"
LEVEL_MARK = r"(?:lvl?|level|レベル)\.?\ ?"

# A level has at most two digits, so longer numbers stay in the names as ids.
_TOKEN = rf"""(?ix) (?=[-\d(\[lsxサレリ×*,/+、;&\t|: ]) (?:
         (?<![a-z'’-]) (?: (?P<after>[(\[]{LEADER_MARK}[)\]]) | (?P<mark>{LEADER_MARK})
                         | supports?(?=\ ?:) | サポート | サブ )
       | \(? (?:{LEVEL_MARK} | (?<![a-z])x\ ? | [×*]\ ?)? (?<!\d) (?<!\d-)
         (?P<level>-?\d\d?) (?!\d) (?:枚 | \ ?[×*] | x | \ x(?![a-z]))? \)?
       | (?P<gap>[,/+、;&\t|] | \ and\ ) | : )"""
_FULL_LINEUP = 4


@attrs.define
class Slot:
    """One name in a lineup, with its level and its leader mark."""

    name: str
    level: int | None = None
    leads: bool = False
    found: Matches = ()


def split_lineup(text: str, names: Names, *, titled: bool = False) -> list[Slot]:
    """Cut a line into its slots, or return none if its numbers and marks have no name.

    With `titled`, words before a full name are the card's printed title.
    """
    slots = _slots(text)
    for slot in slots:
        slot.found = names.character(slot.name)
        if titled and not slot.found:
            slot.name = _without_title(slot.name, names)
            slot.found = names.character(slot.name)
    if all(slot.found for slot in slots):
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


def _slots(text: str) -> list[Slot]:
    slots: list[Slot] = []
    last: Slot | None = None  # the name that a following number belongs to
    pending = Slot("")
    for kind, value in _tokens(text):
        if kind == "name":
            pending.name = value
            slots.append(last := pending)
            pending = Slot("")
        elif kind == "level":
            owner = last if last and last.level is None and not pending.leads else pending
            if owner.level is not None:
                return []
            owner.level = int(value)
        elif kind == "after" and last:
            last.leads = True
        elif kind in ("mark", "after"):
            pending.leads = True
        elif kind == "gap":
            if pending.level is not None or (pending.leads and not last):
                return []
            if last and pending.leads:
                last.leads, pending.leads = True, False
            last = None
    return slots


def _tokens(text: str) -> Iterator[tuple[str | None, str]]:
    end = 0
    for token in re.finditer(_TOKEN, text + ","):
        if name := text[end : token.start()].strip(" ・"):
            yield "name", name
        end = token.end()
        yield token.lastgroup, token["level"]


def _part(slot: Slot, names: Names) -> list[Slot]:
    parts = [Slot(name, found=names.character(name)) for name in _names_in(slot.name, names)]
    if slot.found or len(parts) < 2 or names.find(slot.name):
        return [slot]
    parts[0].leads, parts[-1].level = slot.leads, slot.level
    return parts


def _names_in(text: str, names: Names) -> list[str]:
    """The characters' names that make up the whole text, longest first."""
    rest = fold(text)
    found: list[str] = []
    while rest and len(found) < _FULL_LINEUP:
        heads = (rest[:end] for end in range(min(len(rest), 24), 0, -1))
        name = next((head for head in heads if head in names.character_names), None)
        if name is None:
            break
        found.append(name)
        rest = rest[len(name) :]
    return [] if rest else found
